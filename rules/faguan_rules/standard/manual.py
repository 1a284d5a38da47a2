"""What `/规则` says of each role and board."""

from collections import Counter
from collections.abc import Sequence

from faguan_engine.contract import Options
from faguan_rules.standard import texts
from faguan_rules.standard.deck import BOARDS
from faguan_rules.standard.options import rules_for
from faguan_rules.standard.roles import CARDS, OTHER_NAMES, Role


def topics(options: Options) -> dict[str, str]:
    roles = {role.value: _role(role) for role in Role}
    others = {name: roles[role] for name, role in OTHER_NAMES.items()}
    boards = {name: _board(name, options) for name in BOARDS}
    return roles | others | boards | texts.TOPICS | {texts.BOARDS: "\n".join(map(_board_heading, BOARDS))}


def _role(role: Role) -> str:
    card = CARDS[role]
    lines = [texts.ROLE.format(role=role, side=texts.SIDES[card.side]), card.text, texts.FINE_PRINT.get(role, "")]
    return "\n".join(filter(None, lines))


def _board_heading(name: str) -> str:
    counts = Counter(BOARDS[name])
    deck = " ".join(f"{role}{count}" if count > 1 else role for role, count in counts.items())
    return texts.BOARD.format(name=name, players=counts.total(), deck=deck)


def _board(name: str, options: Options) -> str:
    special = [Role(role) for role in dict.fromkeys(BOARDS[name]) if role != Role.VILLAGER]
    lines = [_board_heading(name), house_rules(BOARDS[name], options)]
    lines += [f"{role}：{CARDS[role].text}" for role in special]
    return "\n".join([*lines, texts.HOW_TO_OPEN.format(name=name)])


def house_rules(deck: Sequence[str], options: Options) -> str:
    """What the options come to at this table."""
    rules = rules_for(len(deck), options)
    parts = [texts.SETUP_SHERIFF if rules.sheriff else texts.NO_SHERIFF, texts.GOALS[rules.goal]]
    if Role.WITCH in deck:
        parts.append(Role.WITCH + texts.SELF_HEAL[rules.self_heal])
    if rules.reveal:
        parts.append(texts.REVEAL)
    return "；".join(parts) + "。"

"""What `/规则` says of each role and board."""

from collections.abc import Sequence

from faguan_engine.contract import Length, Option, Options
from faguan_rules import common
from faguan_rules.standard import cast, deck, glossary, texts
from faguan_rules.standard.boards import BOARDS, Board
from faguan_rules.standard.options import OPTIONS, rules_for
from faguan_rules.standard.role import Company, Role
from faguan_rules.standard.roles import ALIASES, ROLES, villager, witch
from faguan_rules.standard.state import Kind


def topics(options: Options) -> dict[str, str]:
    found = {name: _role(role) for name, role in ROLES.items()}
    found |= {word: found[role.name] for role in ROLES.values() for word in role.nicknames}
    found |= {alias: found[name] for alias, name in ALIASES.items()}
    for board in BOARDS.values():
        role = ALIASES.get(board.name, board.name)
        # A board that is named after a role explains that role first, and in full.
        lines = [found[role]] if role in ROLES else []
        told = "\n".join([*lines, _board(board, options, without=role)])
        found |= dict.fromkeys((board.name, *board.aliases), told)
    by_size = sorted(BOARDS.values(), key=lambda board: board.seats)
    found[texts.BOARDS] = "\n".join(map(_heading, by_size))
    found[texts.ROLES] = texts.ROLE_LIST.format(
        wolves=_names(Kind.WOLF), gods=_names(Kind.GOD), villagers=_names(Kind.VILLAGER)
    )
    return glossary.WORDS | found | texts.TOPICS


def _names(kind: Kind) -> str:
    return " ".join(role.name for role in ROLES.values() if role.kind is kind)


def _role(role: Role) -> str:
    side = texts.side(wolf=role.kind is Kind.WOLF, in_pack=role.in_pack)
    if role.goal:
        side = common.GOAL.format(goal=role.goal)
    boards = "" if role.company is Company.ANY else texts.ON_BOARDS.format(boards=deck.boards_with(role.name))
    if role.company is Company.MIXED and not deck.boards_with(role.name):
        boards = ""
    return "\n".join(filter(None, [texts.ROLE.format(role=role.name, side=side), role.text, role.fine_print, boards]))


def _heading(board: Board) -> str:
    return texts.BOARD.format(name=board.name, players=board.seats, deck=board.written)


def _board(board: Board, options: Options, without: str) -> str:
    named = BOARDS.get(options.values.get(texts.BOARDS, ""))
    if named is not board:
        # What the board in play changed says nothing of this one.
        usual = {option.name: _default(option) for option in OPTIONS if named and option.name in named.options}
        options = Options({**options.values, **usual, **board.options})
    special = [role for role in cast.in_order(board.deck) if role.name not in (villager.ROLE.name, without)]
    lines = [_heading(board), house_rules(board.deck, options)]
    lines += [f"{role.name}：{role.text}" for role in special]
    return "\n".join([*lines, texts.HOW_TO_OPEN.format(name=board.name)])


def _default(option: Option | Length) -> str:
    return option.quick if isinstance(option, Length) else option.default


def house_rules(cards: Sequence[str], options: Options) -> str:
    """What the options come to at this table."""
    spares = deck.spare_cards(cards)
    rules = rules_for(len(cards) - spares, options)
    may_concede = rules.concession and not any(ROLES[role].bars_concession for role in cards)
    parts = {
        texts.WITH_SPARES.format(count=spares): spares,
        texts.WITH_SHERIFF if rules.sheriff else texts.WITHOUT_SHERIFF: True,
        texts.WITH_SECOND_CHANCE: rules.sheriff and rules.election_resumes,
        texts.WITH_FROM_THE_DEAD: rules.sheriff and rules.from_the_dead,
        texts.GOALS[rules.goal]: True,
        witch.ROLE.name + texts.SELF_HEAL[rules.self_heal]: witch.ROLE.name in cards,
        texts.WITH_REVEAL: rules.reveal,
        texts.WITH_CONCESSION: may_concede,
    }
    return "；".join(part for part, holds in parts.items() if holds) + "。"

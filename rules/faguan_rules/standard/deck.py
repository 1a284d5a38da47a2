"""The deck for a table that names no board, and which decks can be played."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations

from faguan_engine.contract import Options, Refusal
from faguan_rules.standard import cast, texts
from faguan_rules.standard.boards import BOARDS, cards
from faguan_rules.standard.role import Company
from faguan_rules.standard.roles import ROLES, villager, wolf
from faguan_rules.standard.state import Kind

_BY_SIZE = {
    6: "狼人2 预言家 守卫 平民2",
    7: "狼人2 预言家 女巫 平民3",
    8: "狼人3 预言家 女巫 猎人 平民2",
    9: BOARDS["预女猎"].written,
    10: "狼人3 预言家 女巫 猎人 平民4",
    11: "狼人4 预言家 女巫 猎人 守卫 平民3",
    12: BOARDS["预女猎白"].written,
}
_IDIOT_FROM = 15

_ORDINARY = frozenset((wolf.ROLE.name, villager.ROLE.name))
_MIXING = frozenset(role.name for role in ROLES.values() if role.company in (Company.ANY, Company.MIXED))
_COMPANIES = [_MIXING, *(_ORDINARY.union(board.deck) for board in BOARDS.values())]


def for_table(players: int) -> list[str]:
    if players in _BY_SIZE:
        return list(cards(_BY_SIZE[players]))
    special = cards(f"狼人{players // 3 - 1} 狼王 预言家 女巫 猎人 守卫" + (" 白痴" if players >= _IDIOT_FROM else ""))
    return [*special, *[villager.ROLE.name] * (players - len(special))]


def check(deck: Sequence[str], options: Options) -> None:
    roles = cast.in_order(deck)
    if len({role.side for role in roles}) < 2:
        raise Refusal(texts.ONE_SIDED)
    newer = [role for role in roles if role.company is not Company.ANY]
    if not newer:
        return
    for role in newer:
        if role.company is Company.WHOLE_BOARD:
            _require_whole_board(role.name, deck, options)
    if repeated := [role.name for role in roles if deck.count(role.name) > 1 and role.name not in _ORDINARY]:
        raise Refusal(texts.REPEATED_ROLES.format(role=newer[0].name, repeated="、".join(repeated)))
    if clash := _smallest_clash([role.name for role in roles]):
        choosiest = min(clash, key=lambda name: sum(name in company for company in _COMPANIES))
        raise Refusal(texts.ROLES_CLASH.format(roles="、".join(clash), role=choosiest, boards=boards_with(choosiest)))


def _require_whole_board(role: str, deck: Sequence[str], options: Options) -> None:
    board = next(board for board in BOARDS.values() if role in board.deck)
    if options[texts.OWN_DECK] != texts.AUTOMATIC or Counter(deck) != Counter(board.deck):
        raise Refusal(texts.WHOLE_BOARD_ONLY.format(role=role, board=board.name, deck=board.written))


def _go_together(roles: Collection[str]) -> bool:
    return any(company.issuperset(roles) for company in _COMPANIES)


def _smallest_clash(roles: Sequence[str]) -> tuple[str, ...]:
    if _go_together(roles):
        return ()
    groups = (group for size in range(2, len(roles) + 1) for group in combinations(roles, size))
    return next(group for group in groups if not _go_together(group))


def boards_with(role: str) -> str:
    return "、".join(board.name for board in BOARDS.values() if role in board.deck)


def spare_cards(deck: Sequence[str]) -> int:
    return sum(ROLES[role].spare_cards for role in set(deck) if role in ROLES)


def may_be_spare(names: Sequence[str]) -> bool:
    """Whether these may be the spare cards. Whoever picks must take a wolf, so two would leave one out of the game."""
    roles = [ROLES[name] for name in names]
    return not any(role.never_spare for role in roles) and sum(role.kind is Kind.WOLF for role in roles) < 2

"""The deck for a table of any size."""

from collections.abc import Sequence
from itertools import cycle, islice

from faguan_rules.werewolf.state import Player, Role

_SIZE = 16
_WOLVES = 4
_VILLAGERS = 5

# In the order in which a growing table gains them. Those that add deaths to a night come late enough
# that the first night cannot end the game.
_SPECIALS = (Role.SEER, Role.GUARD, Role.HUNTER, Role.WITCH, Role.SCAPEGOAT, Role.TREE, Role.CUPID)
_WOLVES_FOR_A_WITCH = 3  # one bitten by the pack and one poisoned must leave a wolf


def scaled(players: int) -> list[Role]:
    wolves = _share(_WOLVES, players)
    villagers = _share(_VILLAGERS, players)
    pool = [role for role in _SPECIALS if role is not Role.WITCH or wolves >= _WOLVES_FOR_A_WITCH]
    specials = islice(cycle(pool), players - wolves - villagers)
    deck = [Role.WOLF] * wolves + list(specials) + [Role.VILLAGER] * villagers
    return sorted(deck, key=list(Role).index)


def _share(count: int, players: int) -> int:
    """In proportion to the reference table, a half rounding up."""
    return (count * players + _SIZE // 2) // _SIZE


def seat_players(deck: Sequence[str]) -> list[Player]:
    return [Player(seat, Role(role)) for seat, role in enumerate(deck, 1)]

"""Leaving the game."""

from collections.abc import Iterable

from faguan_engine.contract import Seat, Turn
from faguan_rules.classic import texts
from faguan_rules.classic.state import Game
from faguan_rules.xuetang.options import REVEAL


def put_out(game: Game, seats: Iterable[Seat], turn: Turn) -> str:
    """Put players out, and return their names as the group is to be told them."""
    names = []
    for seat in seats:
        player = game[seat]
        player.alive = False
        if turn.options.on(REVEAL):
            player.shown = player.role
        names.append(texts.named(turn.roster.label(seat), player.shown))
    return "、".join(names)

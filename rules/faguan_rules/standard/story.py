"""Keeps the chronicle, under the heading of the day or night."""

from collections.abc import Iterable

from faguan_engine.contract import Turn
from faguan_rules.standard.state import Game
from faguan_rules.standard.texts import chronicle as say


def record(game: Game, lines: Iterable[str], turn: Turn) -> None:
    turn.record((say.NIGHT if game.dark else say.DAY).format(round=game.round), lines)


def publish(game: Game, told: str, turn: Turn) -> None:
    """Tell the group too."""
    turn.announce(told)
    record(game, [told], turn)

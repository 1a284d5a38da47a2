"""Keeps the chronicle, under the heading of the day or night, and the chart."""

from collections.abc import Iterable, Mapping

from faguan_engine.contract import Seat, Turn
from faguan_rules.standard.state import Fates, Game, Phase
from faguan_rules.standard.texts import chronicle as say


def record(game: Game, lines: Iterable[str], turn: Turn) -> None:
    turn.record((say.NIGHT if game.dark else say.DAY).format(round=game.round), lines)


def publish(game: Game, told: str, turn: Turn) -> None:
    """Tell the group too."""
    turn.announce(told)
    record(game, [told], turn)


def chart_votes(game: Game, votes: Mapping[Seat, Seat], turn: Turn) -> None:
    turn.chart_votes(_column(game), {voter: [target] if target else [] for voter, target in votes.items()})


def chart_exits(game: Game, fates: Fates, turn: Turn) -> None:
    causes = {seat: "、".join(say.CAUSES[cause] for cause in fate) for seat, fate in fates.items()}
    turn.chart_exits(_column(game), causes)


def _column(game: Game) -> str:
    if game.dark:
        return say.NIGHT.format(round=game.round)
    if game.phase is Phase.ELECTION:
        return say.RUNOFF if game.race.runoff else say.ELECTION
    return (say.PK if game.day.tied else say.DAY).format(round=game.round)

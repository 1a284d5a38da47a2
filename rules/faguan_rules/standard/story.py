"""Keeps the chronicle, under the heading of the day or night, and the chart."""

from collections.abc import Iterable, Mapping

from faguan_engine.contract import Seat, Turn
from faguan_rules.standard import texts
from faguan_rules.standard.state import Fates, Game, Phase


def record(game: Game, lines: Iterable[str], turn: Turn) -> None:
    turn.record((texts.NIGHT if game.dark else texts.DAY).format(round=game.round), lines)


def publish(game: Game, told: str, turn: Turn) -> None:
    """Tell the group too."""
    turn.announce(told)
    record(game, [told], turn)


def chart_votes(game: Game, votes: Mapping[Seat, Seat], turn: Turn) -> None:
    turn.chart_votes(_column(game), {voter: [target] if target else [] for voter, target in votes.items()})


def chart_exits(game: Game, fates: Fates, turn: Turn) -> None:
    causes = {seat: "、".join(texts.CAUSES[cause] for cause in fate) for seat, fate in fates.items()}
    turn.chart_exits(_column(game), causes)


def _column(game: Game) -> str:
    if game.dark:
        return texts.NIGHT.format(round=game.round)
    if game.phase is Phase.ELECTION:
        return texts.RUNOFF if game.race.runoff else texts.ELECTION
    return (texts.PK if game.day.tied else texts.DAY).format(round=game.round)

"""Keeps the chronicle, under the heading of the day or night, and the chart."""

from collections.abc import Iterable, Mapping

from faguan_engine.contract import Roster, Seat, Turn
from faguan_rules.standard import texts
from faguan_rules.standard.state import Cause, Fates, Game, Phase


def record(game: Game, lines: Iterable[str], turn: Turn) -> None:
    turn.record((texts.NIGHT if game.dark else texts.DAY).format(round=game.round), lines)


def publish(game: Game, told: str, turn: Turn) -> None:
    """Announce a line to the group, and keep it in the chronicle."""
    turn.announce(told)
    record(game, [told], turn)


def with_role(game: Game, seat: Seat, roster: Roster) -> str:
    return f"{roster.label(seat)}（{game[seat].role}）"


def why(causes: Iterable[Cause]) -> str:
    return "、".join(dict.fromkeys(cause.word for cause in causes))


def chart_votes(game: Game, votes: Mapping[Seat, Seat], turn: Turn) -> None:
    turn.chart_votes(_column(game), {voter: [target] if target else [] for voter, target in votes.items()})


def chart_exits(game: Game, fates: Fates, turn: Turn) -> None:
    for seat, causes in fates.items():
        left = game[seat].exit
        column = texts.NIGHT.format(round=game.round) if left and left.seen_as == "night" else _column(game)
        turn.chart_exits(column, {seat: why(causes)})


def _column(game: Game) -> str:
    if game.phase is Phase.ELECTION:
        return texts.RUNOFF if game.race.runoff else texts.ELECTION
    return (texts.PK if game.day.tied else texts.DAY).format(round=game.round)

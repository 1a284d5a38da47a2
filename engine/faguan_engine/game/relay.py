"""Passes the sender's words on, marked as theirs so that the outbox can keep one person from crowding out the rest."""

from collections.abc import Iterable

from faguan_engine.contract import Seat
from faguan_engine.game.context import Step
from faguan_engine.model.effects import Part, Purpose


def to_group(step: Step, text: str) -> None:
    step.announce(Part(text, Purpose.RELAY))


def to_seats(step: Step, seats: Iterable[Seat], text: str) -> None:
    for seat in seats:
        step.send(step.game.players[seat - 1].account, Part(text, Purpose.RELAY), seat=seat)


def to_judges(step: Step, text: str) -> None:
    """Pass words on to the judges who do not play."""
    for judge in filter(step.game.sees_secrets, step.game.desk.judges):
        step.send(judge, Part(text, Purpose.RELAY))

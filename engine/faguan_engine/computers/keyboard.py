"""Types a computer's messages into the step, for the reader that takes everyone's."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from faguan_engine.acting import hearing
from faguan_engine.computers import texts
from faguan_engine.contract import Move, Refusal, Seat
from faguan_engine.game.context import Step
from faguan_engine.game.savepoint import Savepoint
from faguan_engine.model.inputs import Said
from faguan_engine.reading.reader import slashed

_MERGE = "computers"


def is_talk(move: Move) -> bool:
    return not move.private and not slashed(move.text)


def type_in(step: Step, seat: Seat, moves: Sequence[Move]) -> None:
    for move in moves:
        if not step.playing:
            return
        # That a computer has finished speaking needs no line of its own.
        unanswered = slashed(move.text) and " " not in move.text
        with _as_sender(step, seat, private=move.private, unanswered=unanswered), _dropped_if_refused(step):
            if not is_talk(move):
                hearing.said(step, Said(step.now, step.sender, move.text, move.private))
            elif step.game.policy.hears_group:
                step.announce(texts.SAYS.format(who=step.turn.roster.label(seat), text=move.text), merge=_MERGE)
                # It gives its orders with a slash, so its talk is never to be taken for a loosely typed one.
                hearing.take_talk(step, move.text)


@contextmanager
def _as_sender(step: Step, seat: Seat, *, private: bool, unanswered: bool) -> Iterator[None]:
    sender, was_private, message, ours = step.sender, step.private, step.message, step.ours
    step.sender = step.game.players[seat - 1].account
    step.private = private
    step.message = ""
    step.unanswered = unanswered
    yield
    step.sender = sender
    step.private = was_private
    step.message = message
    step.ours = ours
    step.unanswered = False


@contextmanager
def _dropped_if_refused(step: Step) -> Iterator[None]:
    """A person's refused message takes its whole step with it. A computer's must leave the rest of the step be."""
    point = Savepoint(step)
    try:
        yield
    except Refusal:
        point.roll_back()

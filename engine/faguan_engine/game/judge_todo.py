"""Adds items to the judge's `/待办` list, and removes those that have been dealt with."""

from faguan_engine.contract import Seat
from faguan_engine.contract.roster import visible
from faguan_engine.game import texts
from faguan_engine.game.context import Step
from faguan_engine.views import wording

_QUESTIONS_A_SEAT = 3
_EXCERPT = 60


def _drop(step: Step, start: str) -> None:
    step.game.desk.flags = [flag for flag in step.game.desk.flags if not flag.startswith(start)]


def _questions_of(seat: Seat) -> str:
    return texts.UNANSWERED.format(seat=seat)


def question_asked(step: Step, seat: Seat, text: str) -> None:
    """List a player's question. Only a seat's last few are kept, so that nobody can crowd out the other items."""
    flags = step.game.desk.flags
    start = _questions_of(seat)
    earlier = [flag for flag in flags if flag.startswith(start)]
    while len(earlier) >= _QUESTIONS_A_SEAT:
        flags.remove(earlier.pop(0))
    flags.append(start + " ".join(visible(text).split())[:_EXCERPT])


def question_answered(step: Step, seat: Seat) -> None:
    _drop(step, _questions_of(seat))


def reached(step: Step, seat: Seat) -> None:
    """Drop the item about a message that did not reach this player, who has now fetched it."""
    _drop(step, texts.UNDELIVERED.format(who=step.turn.roster.label(seat)).partition("。")[0])


def seat_dealt_with(step: Step, seat: Seat) -> None:
    """Drop every item about a seat. Call it before the seat changes hands, or once its player is removed."""
    _drop(step, texts.LEFT_GROUP.format(who=wording.holder(step.turn, seat)))
    reached(step, seat)
    question_answered(step, seat)

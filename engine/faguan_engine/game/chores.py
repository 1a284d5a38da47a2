"""What waits for the judge in `/待办`, and leaves it once it is done."""

from faguan_engine.contract import Seat
from faguan_engine.game.context import Step
from faguan_engine.texts import play
from faguan_engine.texts import talk as say
from faguan_engine.views import wording

_QUESTIONS_A_SEAT = 3
_EXCERPT = 60


def _drop(step: Step, start: str) -> None:
    step.game.flags = [flag for flag in step.game.flags if not flag.startswith(start)]


def _questions_of(seat: Seat) -> str:
    return say.UNANSWERED.format(seat=seat)


def question_asked(step: Step, seat: Seat, text: str) -> None:
    """Only a seat's last few are kept, so that nobody can push the other chores off the list."""
    flags = step.game.flags
    start = _questions_of(seat)
    earlier = [flag for flag in flags if flag.startswith(start)]
    while len(earlier) >= _QUESTIONS_A_SEAT:
        flags.remove(earlier.pop(0))
    flags.append(start + " ".join(text.split())[:_EXCERPT])


def question_answered(step: Step, seat: Seat) -> None:
    _drop(step, _questions_of(seat))


def reached(step: Step, seat: Seat) -> None:
    """The player has fetched whatever did not reach them."""
    _drop(step, play.UNDELIVERED.format(who=step.turn.roster.label(seat)))


def seat_dealt_with(step: Step, seat: Seat) -> None:
    """Call it before the seat changes hands, or once its player is removed."""
    _drop(step, play.LEFT_GROUP.format(who=wording.holder(step.turn, seat)))
    reached(step, seat)
    question_answered(step, seat)

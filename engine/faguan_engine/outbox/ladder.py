"""What to do about a send that did not go through. It is pure: `sender` carries the remedy out."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from faguan_engine.outbox.link import Sent
from faguan_engine.reading.times import HOUR


class Worth(IntEnum):
    """How much is lost with a message. One that carries several letters has the highest of theirs."""

    PASSING = auto()  # an answer to a look-up, a refusal, a reminder, a receipt in the group
    LASTING = auto()  # a result, a secret, someone's words
    PROMPT = auto()  # its reader's time is running
    ANNOUNCEMENT = auto()  # the phase's clock waits for it


class Action(Enum):
    WAIT = auto()  # until the link says that it can go
    KEEP = auto()  # through the outage
    DROP_PICTURES = auto()
    SEND_FEWER = auto()  # half as many pieces in a message, so that a bad one does not cost the others
    CUT = auto()  # the one piece, in two
    RETRY = auto()  # in its place: the chat's later messages wait
    SET_ASIDE = auto()  # to be retried while later messages pass it
    GIVE_UP = auto()


class Remedy(NamedTuple):
    action: Action
    after: float = 0  # seconds until the next try, which is then counted as one
    warn: bool = False  # the room is to be told that it has not arrived


@dataclass(frozen=True, kw_only=True)
class Failure:
    fate: Sent
    private: bool
    worth: Worth
    earlier: int = 0  # failed tries before this one
    outage: bool = False
    pictures: bool = False
    several: bool = False  # the message had more than one piece
    chat_is_down: bool = False  # another of its messages has been set aside already
    long: bool = False  # enough to be cut in two


class Tries(NamedTuple):
    """The seconds before each retry."""

    in_place: tuple[float, ...]
    aside: tuple[float, ...]


# Up to the longest phase. A send of unknown fate may show each time, so the gaps soon grow long.
_EVER_RARER = (30, 60, 120, 300, 600, 1800, *[HOUR] * (14 * 24))

TRIES = {
    Worth.PASSING: Tries(in_place=(2, 4), aside=(60,)),
    Worth.LASTING: Tries(in_place=(2, 4), aside=(8, 15, *_EVER_RARER)),
    Worth.PROMPT: Tries(in_place=(0, 1), aside=(2, 3, 5, 5, 10, 10, 15, *_EVER_RARER)),
    Worth.ANNOUNCEMENT: Tries(in_place=(2, 10, 60), aside=_EVER_RARER),
}


def counts(fate: Sent, *, private: bool) -> bool:
    """Whether a fate may mean that the account cannot send, rather than that it has to wait or say less."""
    return fate in (Sent.REFUSED, Sent.UNKNOWN, Sent.OFFLINE) or (fate is Sent.MUTED and private)


def remedy(failure: Failure) -> Remedy:
    """What to do about a failure. The first case that fits decides."""
    match failure:
        case Failure(fate=Sent.LATER) | Failure(fate=Sent.MUTED, private=False):
            return Remedy(Action.WAIT)
        case Failure(outage=True) if counts(failure.fate, private=failure.private):
            return Remedy(Action.KEEP)
        case Failure(fate=Sent.TOO_LONG, several=True):
            return Remedy(Action.SEND_FEWER)
        case Failure(fate=Sent.TOO_LONG, long=True):
            return Remedy(Action.CUT)
        case Failure(pictures=True):
            return Remedy(Action.DROP_PICTURES)
        case Failure(fate=Sent.SCREENED, several=True):
            return Remedy(Action.SEND_FEWER)
        case Failure(fate=Sent.SCREENED):
            return Remedy(Action.GIVE_UP, warn=True)
        case Failure(fate=Sent.REFUSED, private=False, several=True, earlier=1):
            return Remedy(Action.SEND_FEWER)
        case Failure(fate=Sent.REFUSED, private=True, worth=Worth.PASSING):
            return Remedy(Action.GIVE_UP)
        case Failure(several=True, earlier=2, chat_is_down=False) if failure.worth is not Worth.PASSING:
            return Remedy(Action.SEND_FEWER)
        case _:
            return _back_off(failure.worth, failure.earlier)


def _back_off(worth: Worth, earlier: int) -> Remedy:
    in_place, aside = TRIES[worth]
    if earlier < len(in_place):
        # The whole table is waiting for an announcement, so its judge hears of the second failure.
        return Remedy(Action.RETRY, in_place[earlier], warn=worth is Worth.ANNOUNCEMENT and earlier == 1)
    tries_aside = earlier - len(in_place)
    if tries_aside < len(aside):
        return Remedy(Action.SET_ASIDE, aside[tries_aside], warn=worth is not Worth.PASSING and not tries_aside)
    return Remedy(Action.GIVE_UP)

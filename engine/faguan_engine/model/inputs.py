"""What can happen to a room. These are the journal's rows, so their fields are part of the storage format."""

import re

from msgspec import Raw, Struct

from faguan_engine.contract import Move, Post, Seat
from faguan_engine.model.snapshot import NOTHING, Account, Room, Stall

MENTION = re.compile("\ue000([^\ue000\ue001]*)\ue001")
"""An @ inside a message's text. Whoever builds a `Said` removes these two marks from what was typed."""


def mention(account: Account) -> str:
    return f"\ue000{account}\ue001"


class Event(Struct, frozen=True, tag=True, omit_defaults=True):
    at: int  # Unix seconds


class Said(Event, frozen=True):
    sender: Account
    text: str  # without the quoted message; any command prefix at its start has become "/"
    private: bool
    message: str = ""  # the id that a recall will name
    name: str = ""  # the sender's card or nickname, as it came
    bot: Account = ""  # which of our accounts heard it
    addressed: bool = False  # it has an @ of the bot, which is left out of the text
    alone: bool = False  # no other plugin is there to answer it
    late: bool = False  # it was sent before the present phase began
    exact: bool = False  # the text is what was meant, as `reading/exact` writes it, and is not read loosely
    meaning: str = ""  # from a computer: its `Move.meaning`
    only_presence: bool = False  # all that a replay needs of it is that its sender was there: see `Appeared`
    seat_page: bool = False  # it came from a seat page, which acts for its holder only as a player
    from_old_export: bool = False  # 0.1.0 exported it as it was typed, and not as what it meant


class Recalled(Event, frozen=True):
    """The sender took back a message of their own."""

    sender: Account
    message: str
    private: bool = False


class Appeared(Event, frozen=True):
    """A player wrote something that did nothing else. An exported script has this in the message's place."""

    sender: Account


class Tick(Event, frozen=True):
    """Fires the one timer that is due at `at`."""


class Delivered(Event, frozen=True):
    """Every notice with this gate has gone out, or is no longer waited for."""

    gate: int


class Undelivered(Event, frozen=True):
    """A notice has not gone out. With a gate the clock no longer waits for it, and that gate's `Delivered` follows."""

    to: Account  # "" for the group
    gate: int = 0
    screened: bool = False  # the service refused it for what it says


class Arrived(Event, frozen=True):
    """All that may have been reported as `Undelivered` to this chat has now gone out."""

    to: Account
    gate: int = 0  # of the last of it


class PromptMissed(Event, frozen=True):
    """A player's prompt could not be delivered before its phase was over."""

    to: Account


class Gap(Event, frozen=True):
    """Players could not reach the bot from `since` until `at`. It comes before any tick that is overdue."""

    since: int


class Stalled(Event, frozen=True):
    """The bot or the players cannot speak, from `at` until `Resumed`."""

    why: Stall


class Resumed(Event, frozen=True):
    """A stall is over."""


class ClockSet(Event, frozen=True):
    """The system's clock was set back by some seconds. `at` is by the corrected one."""

    back: int


class Left(Event, frozen=True):
    """Someone left the group."""

    account: Account


class Befriended(Event, frozen=True):
    """Someone can now be written to in private."""

    account: Account


class Expelled(Event, frozen=True):
    """The bot was removed from the group, or the group was disbanded."""


class Halted(Event, frozen=True):
    """The game cannot go on by itself, and is paused. The journal has this for whatever caused it."""


class Deserted(Event, frozen=True):
    """Everyone has left, and the game is paused. The journal has this for the tick that found so."""


class TalkExpired(Event, frozen=True):
    """What people wrote up to `until` is no longer to be kept."""

    until: int


class Decision(Struct, frozen=True):
    """What a computer is about to do."""

    seat: Seat
    moves: tuple[Move, ...] = ()
    passes: bool = False  # the floor passes afterwards


class Thought(Event, frozen=True):
    """The computers have thought. The journal keeps only its time, since each move is an input of its own."""

    minds: Raw = NOTHING
    decision: Decision | None = None  # None if they have nothing to send


class Understood(Event, frozen=True):
    """A language model has read a person's post, which comes here with its meaning."""

    post: Post


class FloorPassed(Event, frozen=True):
    """The speaker's turn is over, though they have not said so."""


class ComputersDone(Event, frozen=True):
    """The computers have nothing more to send, so a phase that waited for their last moves can close."""


class Hurried(Event, frozen=True):
    """The one person at a practice table would rather not wait."""


class Abandoned(Event, frozen=True):
    """A deserted game ends. Only scripts have it: a stored game notes this in `Clock.abandoned`."""


class Arranged(Event, frozen=True):
    """A game that starts with its roles given: a script's opening lines."""

    version: str
    options: str
    seats: tuple[tuple[Account, str], ...]  # each player's account, which is also their name, and role
    judges: tuple[Account, ...]
    seed: int
    spares: tuple[str, ...] = ()  # the cards that are dealt to no seat
    practice: Account = ""  # at a practice table, our account that judges there


Input = (
    Said
    | Recalled
    | Appeared
    | Tick
    | Delivered
    | Undelivered
    | Arrived
    | PromptMissed
    | Gap
    | Stalled
    | Resumed
    | ClockSet
    | Left
    | Befriended
    | Expelled
    | Halted
    | Deserted
    | TalkExpired
    | Abandoned
    | Thought
    | Understood
    | FloorPassed
    | ComputersDone
    | Hurried
    | Arranged
)


def moment(room: Room, sent: int, arrived: int) -> int:
    """The time at which a message counts: a straggler that was sent before an unfired deadline is still in time."""
    due = room.due
    return due - 1 if due is not None and sent < due <= arrived else arrived

"""What a step asks for. All of one outcome is committed together, or none of it."""

from enum import StrEnum

from msgspec import Struct

from faguan_engine.contract import Entry, Priority, Seat, Sheet
from faguan_engine.model.inputs import Input
from faguan_engine.model.snapshot import Account, Game, Room

GROUP = ""
"""The addressee of a notice for the group."""


class Button(Struct, frozen=True, array_like=True):
    label: str
    command: str  # what pressing it types


class Notice(Struct, omit_defaults=True):
    to: Account
    text: str  # plain text, never CQ code
    priority: Priority = Priority.RESULT
    merge: str = ""  # notices for one chat with one key may wait a few seconds and go out as one
    seat: Seat = 0  # it is for this seat, and follows the seat to a substitute
    sheets: tuple[Sheet, ...] = ()
    pings: tuple[Account, ...] = ()  # whom to @ after the text
    gate: int = 0  # the phase's clock waits for it: see `Delivered`
    expires: int = 0  # not worth sending after this time
    prompt: str = ""  # the part of the text that asks for an order, and is dropped once the phase has passed
    reply: bool = False  # all of it answers the sender
    awaited: bool = False  # the clock waits for it, up to a limit, even if its addressee has to write first
    buttons: tuple[Button, ...] = ()  # for a service that has them. The text says all that they do


class Mute(Struct, frozen=True):
    account: Account
    seconds: int  # 0 lifts it


class Kind(StrEnum):
    CHRONICLE = "chronicle"
    POST = "post"  # what a seat said and cast in public; key: the seat
    VOTE = "vote"  # key: the day
    TEAM = "team"  # one row for each seat that heard it; key: the seat
    KEPT = "kept"  # key: the version's own
    CHECKPOINT = "checkpoint"  # key: its number. Its `secret` is what players were told at that close


class Record(Struct, omit_defaults=True):
    """A row kept beside a game's snapshot, and only ever appended."""

    kind: Kind
    key: str
    at: int
    title: str = ""
    lines: tuple[str, ...] = ()
    secret: tuple[str, ...] = ()


class Outcome(Struct):
    room: Room  # the very room that the step was given, if nothing changed
    event: Input  # as it is to be journalled
    ours: bool = True  # False: other plugins get the message too
    refused: bool = False
    replay: bool = False  # an exported script needs this event
    lookup: bool = False  # it did nothing but answer the sender
    blank_turns: int = 0  # empty turns of the outbox that the clock waits for, which hide the number of prompts
    notices: list[Notice] = []  # those for the group come first
    records: list[Record] = []  # they belong to `room.game`
    entries: list[Entry] = []
    mutes: list[Mute] = []
    reseated: dict[Seat, Account] = {}  # unsent notices for these seats go to these accounts now
    abandoned: Game | None = None  # a game that this step ended and replaced with `room.game`

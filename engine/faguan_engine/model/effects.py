"""What a step asks for. All of one outcome is committed together, or none of it."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from faguan_engine.contract import Entry, Priority, Seat, Sheet
from faguan_engine.model.inputs import Input
from faguan_engine.model.snapshot import Account, Game, Room

GROUP = ""
"""The addressee of a notice for the group."""


class Button(Struct, frozen=True, array_like=True):
    label: str
    command: str  # what pressing it types


class Purpose(StrEnum):
    """What a part of a notice is, so that nobody has to tell from its words."""

    NEWS = "news"
    OPENING = "opening"  # announces the phase that has just opened
    CARD = "card"  # tells a player their role at the deal
    PROMPT = "prompt"  # asks for an order
    FILLER = "filler"  # stands in for a prompt where everyone has to get a message
    SPEECH = "speech"  # a computer player's talk
    RELAY = "relay"  # a person's words, passed on
    TABLE = "table"  # left out where the notice's picture of it is sent
    HEADER = "header"  # names the game, for someone who is in several


class Part(Struct, frozen=True, omit_defaults=True):
    """One or more whole lines of a notice."""

    text: str  # as it is shown in a chat: plain text, never CQ code
    purpose: Purpose = Purpose.NEWS
    speaker: Seat = 0  # of a speech
    words: str = ""  # the speech alone, without its speaker's name
    on_page: str | Sheet | None = None  # shown there in place of `text`, since a page has buttons, seats and a clock


class Notice(Struct, omit_defaults=True):
    to: Account
    parts: tuple[Part, ...]
    priority: Priority = Priority.RESULT
    merge: str = ""  # notices for one chat with one key may wait a few seconds and go out as one
    seat: Seat = 0  # it is for this seat, and follows the seat to a substitute
    sheets: tuple[Sheet, ...] = ()
    pings: tuple[Account, ...] = ()  # whom to @ after the text
    gate: int = 0  # the phase's clock waits for it: see `Delivered`
    expires: int = 0  # not worth sending after this time
    reply: bool = False  # all of it answers the sender
    awaited: bool = False  # the clock waits for it, up to a limit, even if its addressee has to write first
    buttons: tuple[Button, ...] = ()  # for a service that has them. The text says all that they do
    answers: str = ""  # whom it answers in the group, if its text does not say. Shown when it shares a message

    @classmethod
    def saying(cls, to: Account, text: str) -> "Notice":
        return cls(to, (Part(text),))

    @property
    def text(self) -> str:
        return "\n".join(part.text for part in self.parts)

    @property
    def prompt(self) -> bool:
        """Whether it holds a prompt, or a filler in the place of one."""
        return self.has(Purpose.PROMPT, Purpose.FILLER)

    def has(self, *purposes: Purpose) -> bool:
        return any(part.purpose in purposes for part in self.parts)

    def without(self, *purposes: Purpose) -> "Notice":
        return replace(self, parts=tuple(part for part in self.parts if part.purpose not in purposes))


def joined(notices: Iterable[Notice]) -> list[Notice]:
    """One notice for each chat and priority, the group's first. The first of each is changed in place."""
    wholes: dict[tuple[Account, Priority], Notice] = {}
    for notice in notices:
        whole = wholes.setdefault((notice.to, notice.priority), notice)
        if whole is not notice:
            whole.parts += notice.parts
            whole.merge = whole.merge if whole.merge == notice.merge else ""
            whole.seat = whole.seat or notice.seat
            whole.reply = whole.reply and notice.reply
            whole.answers = whole.answers if whole.reply else ""
            whole.sheets += notice.sheets
            whole.pings += notice.pings
            whole.expires = min(whole.expires, notice.expires)
    return sorted(wholes.values(), key=lambda notice: (notice.to != GROUP, notice.priority))


class Line(Struct, frozen=True, omit_defaults=True):
    """An entry in the timeline that a game's pages show."""

    to: Account  # who may read it; `GROUP` for everyone
    text: str
    name: str = ""  # of whoever speaks; "" for the bot
    seat: Seat = 0  # theirs, if everyone may know it
    sender: Account = ""
    sheets: tuple[Sheet, ...] = ()
    opening: bool = False  # it opens a phase, and is mostly about what to type
    card: bool = False  # it stands for the role card, which a page keeps covered
    refused: bool = False
    message: str = ""  # the id of the page's message that it shows or refuses
    at: int = 0
    step: int = 0  # the stamp of the step that wrote it


class Mute(Struct, frozen=True):
    account: Account
    seconds: int  # 0 lifts it
    former_end: int = 0  # when the mute that it replaces or lifts would lapse by itself


class Kind(StrEnum):
    CHRONICLE = "chronicle"
    POST = "post"  # what a seat said and cast in public; key: the seat
    VOTE = "vote"  # key: the day
    TEAM = "team"  # one row for each seat that heard it; key: the seat
    KEPT = "kept"  # key: the version's own
    LINE = "line"  # a `Line`, as JSON
    CHECKPOINT = "checkpoint"  # key: its number. The last one's `secret` is what players were told at that close


class Record(Struct, omit_defaults=True):
    """A row kept beside a game's snapshot, and only ever appended."""

    kind: Kind
    key: str
    at: int
    title: str = ""
    lines: tuple[str, ...] = ()
    secret: tuple[str, ...] = ()
    meaning: str = ""  # of a computer's post: see `Move.meaning`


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
    displaced: Game | None = None  # a finished game that this step replaced with `room.game`

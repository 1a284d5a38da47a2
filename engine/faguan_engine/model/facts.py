"""What a step may need to know that is not in its room.

A step does no I/O, so it asks. If the answer is not at hand, `Missing` unwinds the step, and whoever drives it looks
the answer up and runs the step again.
"""

from collections.abc import Iterable
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from faguan_engine.contract import Entry, Person, Ratings, Season, Total
from faguan_engine.model.effects import Kind, Part, Record
from faguan_engine.model.snapshot import Account, Game

A = TypeVar("A")


class Question(Struct, Generic[A], frozen=True):
    """A hashable question about the room's group, whose answer is an `A`."""


class Records(Question[list[Record]], frozen=True):
    """A game's records of one kind, oldest first."""

    serial: int
    kind: Kind
    key: str | None = None


class History(Question[list[Record]], frozen=True):
    """A game's posts and checkpoints, in the order in which they were made."""

    KINDS = (Kind.POST, Kind.CHECKPOINT)

    serial: int


class Ledger(Question[list[Entry]], frozen=True):
    """The group's entries that match every field given, oldest first."""

    account: Account | None = None
    game: int | None = None
    kind: str | None = None

    def matches(self, entry: Entry) -> bool:
        wanted = (self.account, entry.account), (self.game, entry.game), (self.kind, entry.kind)
        return all(value is None or value == actual for value, actual in wanted)


class LatestEntries(Question[list[Entry]], frozen=True):
    """Someone's last few entries of these kinds, oldest first."""

    account: Account
    kinds: tuple[str, ...]
    count: int

    def among(self, entries: Iterable[Entry]) -> list[Entry]:
        own = [entry for entry in entries if entry.account == self.account and entry.kind in self.kinds]
        return own[-self.count :]


class Totals(Question[list[Total]], frozen=True):
    """The sums of the ledger's standing entries, as `Books.totals` describes them."""

    accounts: tuple[Account, ...] | None = None
    version: str | None = None
    period: tuple[int, int] | None = None
    season: int | None = None
    seasons: tuple[Season, ...] = ()  # the group's, by which `among` tells an entry's

    def among(self, entries: Iterable[Entry]) -> list[Total]:
        return [
            Total(entry.account, entry.kind, entry.amount, entry.version, entry.detail)
            for entry in entries
            if (self.accounts is None or entry.account in self.accounts)
            and self.version in (None, entry.version)
            and entry.within(self.period)
            and self.season in (None, entry.season(self.seasons))
        ]


class People(Question[list[Person]], frozen=True):
    """Everyone in the ledger under each name that they have had, as `Books.people` describes them."""

    def among(self, entries: Iterable[Entry]) -> list[Person]:
        return [Person(entry.account, entry.name) for entry in entries if not entry.reverses]


class RatingsUntil(Question[Ratings], frozen=True):
    """The league's ratings after the finished games up to this number."""

    number: int


class PastGame(Question[Game | None], frozen=True):
    """The game that was dealt as 第N期."""

    number: int


class Strangers(Question[frozenset[Account] | None], frozen=True):
    """Which of these are not on the bot's friend list, fetched afresh. None if it could not be fetched."""

    accounts: tuple[Account, ...]


class Unsent(Question[bool], frozen=True):
    """Whether a part of a notice still waits in the outbox. One that is on its way does not."""

    to: Account
    part: Part


class PageWithCode(Question[str | None], frozen=True):
    """The digest of the key of the page that shows this code. The first to be asked about has the code for good."""

    code: str
    sender: Account


class Obstacle(Question[str], frozen=True):
    """What the group's owner has to change before a game can be judged there. Empty if nothing."""


class Membership(Struct, frozen=True):
    name: str
    admin: bool  # the owner, an admin or a superuser


class Member(Question[Membership | None], frozen=True):
    """Someone's standing in the group, fetched afresh. None if they are not in it, or the service would not say."""

    account: Account


class Admins(Question[frozenset[Account]], frozen=True):
    """The group's owner and admins, as far as the service tells."""


class WhoIs(Question[Account | None], frozen=True):
    """The one member with this account, card or nickname."""

    text: str


class Missing(Exception):
    def __init__(self, question: Question[Any]) -> None:
        super().__init__(type(question).__name__)
        self.question = question


class Contact(Struct, frozen=True, kw_only=True):
    """The service's own words for how someone comes within reach of our private messages."""

    ask: str = "允许我私聊你"  # what they are asked to do
    lacking: str = "还收不到我的私聊"  # said of someone who has not done it
    unknown: str = "暂时查不到谁能收到私聊"  # said when `Strangers` has no answer


class Platform(Struct, frozen=True, kw_only=True):
    """What a step has to know of the chat service. The defaults are those of an ordinary account, and of scripts."""

    patience: float = 0  # where secrets may have to be fetched: the seconds that a night waits for that
    how_to_fetch: str = ""  # what the group is told as that wait begins
    buttons: bool = False
    beats: bool = True  # computers speak a beat apart. False where messages are too scarce to spend one on each line
    has_obstacles: bool = False  # `Obstacle` is worth asking
    contact: Contact = Contact()
    in_browser: bool = False  # everyone is on a page, so notices are filed and not sent
    seat_pages: bool = False  # a chat's players may move their private side to a page


class Facts(Protocol):
    chance: Random  # the system's, except in scripts and simulations
    awaits_delivery: bool  # the driver reports `Delivered`, so the clocks of new games wait for it
    platform: Platform

    def ask(self, question: Question[A]) -> A: ...

"""What a league provides: the policy of prizes, fines and medals. The engine keeps only its ledger."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import tzinfo
from typing import Any

from msgspec import Struct

from faguan_engine.contract.options import Options
from faguan_engine.contract.orders import Seat, Verb
from faguan_engine.contract.turn import Offence, Result, Sheet


class Season(Struct, frozen=True):
    """It lasts until the next one starts. A game belongs to the season in which it was dealt."""

    name: str
    started: int
    first_game: int  # no game of it has a lower number
    first_entry: int  # nor any entry a lower id


class Entry(Struct, frozen=True, omit_defaults=True):
    """A line of a group's ledger. Nothing is ever changed or removed: a mistake gets a reversing entry.

    Only imported history is changed, by a later import.
    """

    id: int  # counts from 1 in each group. Imported history is below 0
    at: int
    account: str
    name: str
    kind: str  # what is counted, such as 金币
    amount: int
    reason: str
    game: int = 0  # 第N期
    version: str = ""
    detail: str = ""  # the league's own
    reverses: int = 0  # the id of the entry that this one cancels
    by_hand: bool = False  # a person's ruling, which undo leaves standing

    @property
    def imported(self) -> bool:
        """It sums up a community's earlier records, so it belongs to no game and no period."""
        return self.id < 0

    def within(self, period: tuple[int, int] | None) -> bool:
        return period is None or (not self.imported and period[0] <= self.at < period[1])

    def season(self, seasons: Sequence[Season]) -> int:
        """The place among `seasons`, counted from 1, of the one that it belongs to. 0 if it is older than all."""
        for place in range(len(seasons), 0, -1):
            season = seasons[place - 1]
            if self.id >= season.first_entry and (not self.game or self.game >= season.first_game):
                return place
        return 0


def standing(entries: Sequence[Entry]) -> list[Entry]:
    """The entries that neither reverse another nor have been reversed."""
    cancelled = {entry.reverses for entry in entries}
    return [entry for entry in entries if not entry.reverses and entry.id not in cancelled]


class Total(Struct, frozen=True):
    """The sum of some of one person's standing entries of one kind."""

    account: str
    kind: str
    amount: int
    version: str = ""
    detail: str = ""


class Person(Struct, frozen=True):
    account: str
    name: str
    seat: Seat = 0


class Match(Struct, frozen=True, kw_only=True):
    """A game that has been decided, as a rating needs it."""

    version: str
    casual: bool
    deck: Sequence[str]  # the roles as they were dealt
    winner: str
    accounts: Sequence[str]  # by seat, each seat's last holder
    results: Sequence[Result]


class Rating(Struct, frozen=True, array_like=True):
    skill: float
    doubt: float  # the standard deviation of `skill`
    games: int


Ratings = dict[str, dict[str, Rating]]
"""The league's tables of ratings by name, each by account or by a key of the league's own."""


class Review(Struct, frozen=True):
    """What became of a finished game in the books."""

    annulled: bool = False
    lost_wins: frozenset[str] = frozenset()  # the accounts whose win was struck out
    notes: tuple[str, ...] = ()  # for whoever looks back at it


class Books(ABC):
    """A league's context: the group's ledger, and its current or latest game."""

    now: int
    zone: tzinfo
    sender: Person
    private: bool  # where the sender spoke
    version: str
    number: int  # of the game, 第N期; 0 if the group has had none
    live: bool  # it has been dealt and has not ended
    phase: str  # the phase's title
    ranked_as: str | None  # None for a game that is unranked and unpaid
    options: Options
    players: Sequence[Person]
    judge: Person | None
    judge_played: bool = False  # has or had a seat in this game
    results: Sequence[Result]  # one a seat, once the game has been decided
    match: Match | None  # likewise
    masked: bool  # masks are in force: `players` is empty, and `find` gives a seat only to a judge's verb, by its mask
    as_admin: bool  # the sender uses a judge's verb as an admin
    seasons: Sequence[Season]  # oldest first

    @property
    @abstractmethod
    def mostly_computers(self) -> bool:
        """Whether computers were dealt half of the seats or more."""

    @property
    @abstractmethod
    def day(self) -> int:
        """The day that is open, or at night the one that closed last. 0 before the first."""

    @property
    @abstractmethod
    def notes(self) -> dict[str, Any]:
        """The league's own JSON on this game, to change in place. Keep it small."""

    @abstractmethod
    def entries(self, account: str | None = None, game: int | None = None, kind: str | None = None) -> list[Entry]:
        """Those that match, oldest first, this step's included. It costs a database read."""

    @abstractmethod
    def totals(
        self,
        accounts: Sequence[str] | None = None,
        version: str | None = None,
        period: tuple[int, int] | None = None,
        season: int | None = None,
    ) -> list[Total]:
        """The standing entries that match, partly summed: add up the rest. It is quick however long the ledger is.

        `period` is from one time up to another, and `season` a place among `seasons`, from 1: give at most one of
        them. Versions and details are told apart only for the whole history of the `accounts` that are named.
        """

    @abstractmethod
    def latest(self, account: str, kinds: Sequence[str], count: int) -> list[Entry]:
        """Someone's last few entries of these kinds, reversals too, oldest first."""

    @abstractmethod
    def ratings(self, until: int | None = None) -> Ratings:
        """What `League.rate` makes of the stored games, or of those up to a number. Do not change it."""

    @abstractmethod
    def people(self) -> list[Person]:
        """Everyone in the ledger, under each name that they have had there, the latest last."""

    @abstractmethod
    def name_of(self, account: str) -> str:
        """What to call someone who is in the ledger. It tells nothing of a game in progress."""

    @abstractmethod
    def is_out(self, who: Person) -> bool:
        """Whether this player is out of the game in progress, as everyone knows."""

    @abstractmethod
    def predates_deal(self, entry: Entry) -> bool:
        """Whether an entry was in the ledger when this game was dealt."""

    @abstractmethod
    def has_ended(self, number: int) -> bool:
        """Whether the group has a game of this number that is over."""

    @abstractmethod
    def start_season(self, name: str) -> None:
        """Start one with the next deal. If the current season has had no game, it takes this name instead."""

    @abstractmethod
    def adjust(self, who: Person, kind: str, amount: int, reason: str, detail: str = "", game: int = 0) -> Entry:
        """Append an entry, by hand, that belongs to no game or to a past one."""

    @abstractmethod
    def book_again(self, entry: Entry) -> None:
        """Append a copy of an entry that was reversed."""

    @abstractmethod
    def book(self, who: Person, kind: str, amount: int, reason: str, detail: str = "", by_hand: bool = False) -> Entry:
        """Append an entry for this game."""

    @abstractmethod
    def reverse(self, entry: Entry, reason: str, by_hand: bool = False) -> None:
        """Append the entry that cancels this one."""

    @abstractmethod
    def find(self, text: str, *, by_seat: bool = True) -> tuple[Person, str]:
        """The player or member whom `text` starts with, and the rest of it. A mask is never looked through."""

    @abstractmethod
    def announce(self, text: str, *, sheet: Sheet | None = None) -> None: ...

    @abstractmethod
    def publish(self, text: str) -> None:
        """Announce something, and repeat it to a sender who spoke in private."""

    @abstractmethod
    def reply(self, text: str, *, sheet: Sheet | None = None) -> None: ...

    @abstractmethod
    def tell(self, who: Person, text: str) -> None:
        """Tell a player in private."""

    @abstractmethod
    def flag(self, text: str, raised: bool = True) -> bool:
        """Put something before the judges and on their to-do list, or take it off. True if it was there."""


class League(ABC):
    """Found through the entry-point group `faguan.leagues`. It is as pure as a version, and hears no masked game."""

    verbs: Sequence[Verb]  # `By.JUDGE` ones are a playing judge's only once the game is over
    for_admins_too: Sequence[str] = ()  # the `By.JUDGE` verbs that an admin may send without judging a game
    rating_method: str = ""  # names how `rate` works; empty for no rating. Ratings stored under another name are redone
    rated_kinds: Sequence[str] = ()  # the kinds of entry that `rate` reads

    @abstractmethod
    def command(self, verb: str, text: str, books: Books) -> None: ...

    @abstractmethod
    def bar(self, who: Person, books: Books) -> str:
        """Why this person may not take a seat; empty if they may. Asked for masked games too."""

    @abstractmethod
    def absent(self, who: Sequence[Person], books: Books) -> None:
        """These missed the check-in."""

    @abstractmethod
    def talk(self, text: str, books: Books) -> None:
        """The sender, who is no judge without a seat, posted in the group during a game."""

    def message(self, books: Books) -> None:
        """A player sent the group something that is not passed to `talk`: a ballot, a command or an offence."""
        return

    @abstractmethod
    def recall(self, books: Books) -> None:
        """A player took back a post that was no ballot."""

    @abstractmethod
    def offences(self, found: Sequence[tuple[Person, Offence]], books: Books) -> None:
        """What the rules reported in one step."""

    @abstractmethod
    def settle(self, books: Books) -> None:
        """The game has ended. If it was aborted it has no results."""

    def rate(self, rated: Ratings, match: Match, entries: Sequence[Entry]) -> None:
        """Add a game to the ratings, given its entries. The engine calls it for each game in the order of numbers."""
        return

    def review(self, entries: Sequence[Entry]) -> Review:
        """Given all the entries of a finished game."""
        return Review()

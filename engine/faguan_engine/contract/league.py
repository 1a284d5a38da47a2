"""What a league provides: the policy of prizes, fines and medals. The engine keeps only its ledger."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import tzinfo
from typing import Any

from msgspec import Struct

from faguan_engine.contract.options import Options
from faguan_engine.contract.orders import Seat, Verb
from faguan_engine.contract.turn import Offence, Result, Sheet


class Entry(Struct, frozen=True, omit_defaults=True):
    """A line of a group's ledger. Nothing is ever changed or removed: a mistake gets a reversing entry.

    Only imported history is replaced, whole, by the next import.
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

    @property
    @abstractmethod
    def notes(self) -> dict[str, Any]:
        """The league's own JSON on this game, to change in place. Keep it small."""

    @abstractmethod
    def entries(self, account: str | None = None, game: int | None = None, kind: str | None = None) -> list[Entry]:
        """Those that match, oldest first, this step's included. It costs a database read."""

    def totals(
        self, accounts: Sequence[str] | None = None, version: str | None = None, period: tuple[int, int] | None = None
    ) -> list[Total]:
        """The standing entries that match, partly summed: add up the rest. It is quick however long the ledger is.

        `period` is from one time up to another. Versions and details are told apart only for the whole history of
        the `accounts` that are named.
        """
        return [
            Total(entry.account, entry.kind, entry.amount, entry.version, entry.detail)
            for entry in standing(self.entries())
            if (accounts is None or entry.account in accounts)
            and version in (None, entry.version)
            and entry.within(period)
        ]

    def latest(self, account: str, kinds: Sequence[str], count: int) -> list[Entry]:
        """Someone's last few entries of these kinds, reversals too, oldest first."""
        return [entry for entry in self.entries(account) if entry.kind in kinds][-count:]

    def people(self) -> list[Person]:
        """Everyone in the ledger, under each name that they have had there, the latest last."""
        return [Person(entry.account, entry.name) for entry in self.entries() if not entry.reverses]

    def is_out(self, who: Person) -> bool:
        """Whether this player is out of the game in progress, as everyone knows."""
        return False

    def adjust(self, who: Person, kind: str, amount: int, reason: str) -> Entry:
        """Append an entry, by hand, that belongs to no game."""
        return self.book(who, kind, amount, reason, by_hand=True)

    @abstractmethod
    def book(self, who: Person, kind: str, amount: int, reason: str, detail: str = "", by_hand: bool = False) -> Entry:
        """Append an entry for this game."""

    @abstractmethod
    def reverse(self, entry: Entry, reason: str, by_hand: bool = False) -> None:
        """Append the entry that cancels this one."""

    @abstractmethod
    def find(self, text: str) -> tuple[Person, str]:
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
    """Found through the entry-point group `faguan.leagues`. It is as pure as a version, and sees no masked game."""

    verbs: Sequence[Verb]  # `By.JUDGE` ones are a playing judge's only once the game is over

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

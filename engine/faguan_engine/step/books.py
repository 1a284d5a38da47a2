"""The context that the league is handed: it keeps the ledger for the league's policy."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any
from zoneinfo import ZoneInfo

import msgspec
from msgspec.structs import replace

from faguan_engine import names, registry
from faguan_engine.contract import Books, Entry, League, Options, Person, Refusal, Sheet
from faguan_engine.facts import Ledger
from faguan_engine.options import ZONE
from faguan_engine.step import people
from faguan_engine.step.work import Work
from faguan_engine.texts import reading as say


class GroupBooks(Books):
    def __init__(self, work: Work) -> None:
        self.work, self.now = work, work.now
        game = work.room.game
        self.game, self.private, self.version = game, work.private, game.version if game else ""
        self.zone = ZoneInfo(game.options[ZONE.name] if game else ZONE.default)
        self.options = Options(game.options if game else {})
        self.number = game.number if game else 0
        self.live = bool(game and game.playing)
        self.phase = game.play.title if game and game.play else ""
        self.results = game.play.results if game and game.play else []
        self.ranked_as = self._ranked_as()
        seated = game.players if game and not game.masked else []
        self.players = [Person(p.account, p.known_as or p.name, seat) for seat, p in enumerate(seated, 1)]
        self.judge = Person(game.judges[0], game.names.get(game.judges[0], "")) if game else None
        own = next((player for player in self.players if player.account == work.sender), None)
        self.sender = own or Person(work.sender, names.adapted(work.sender_name, ()))

    def _ranked_as(self) -> str | None:
        game = self.game
        if not game or not game.deal or game.deal.assigned or self.work.group.practice:
            return None
        return registry.version(game.version).ranked_as if game.playing or self.results else None

    @cached_property
    def _notes(self) -> dict[str, Any]:
        return (msgspec.json.decode(self.game.league) if self.game else None) or {}

    @property
    def notes(self) -> dict[str, Any]:
        return self._notes

    def save(self) -> None:
        if self.game and self.__dict__.get("_notes"):
            self.game.league = msgspec.Raw(msgspec.json.encode(self._notes))

    def entries(self, account: str | None = None, game: int | None = None, kind: str | None = None) -> list[Entry]:
        question = Ledger(account, game, kind)
        stored = self.work.facts.ask(question) if self.work.before.group.booked else []
        return stored + [entry for entry in self.work.entries if question.matches(entry)]

    def book(self, who: Person, kind: str, amount: int, reason: str, detail: str = "", by_hand: bool = False) -> Entry:
        version = (registry.version(self.game.version).ranked_as or self.game.version) if self.game else ""
        entry = Entry(0, 0, who.account, who.name, kind, amount, reason, self.number, version, detail, 0, by_hand)
        return self._append(entry)

    def reverse(self, entry: Entry, reason: str, by_hand: bool = False) -> None:
        self._append(replace(entry, amount=-entry.amount, reason=reason, reverses=entry.id, by_hand=by_hand))

    def _append(self, entry: Entry) -> Entry:
        self.work.group.booked += 1
        self.work.entries.append(replace(entry, id=self.work.group.booked, at=self.now))
        return self.work.entries[-1]

    def find(self, text: str) -> tuple[Person, str]:
        if not text.strip():
            raise Refusal(say.SAY_WHO)
        if self.players and (found := self.work.act.roster.match(people.plain(text, self.game))):
            return self.players[found[0] - 1], found[1]
        word, *rest = text.split(maxsplit=1)
        for entry in reversed(self.entries()):
            if word in (entry.name, entry.account):
                return Person(entry.account, entry.name), "".join(rest)
        return people.take_member(self.work, text)

    def announce(self, text: str, *, sheet: Sheet | None = None) -> None:
        self.work.announce(text, sheet=sheet)

    def publish(self, text: str) -> None:
        self.work.publish(text)

    def reply(self, text: str, *, sheet: Sheet | None = None) -> None:
        self.work.reply(text, sheet=sheet)

    def tell(self, who: Person, text: str) -> None:
        self.work.send(who.account, text, seat=who.seat)

    def flag(self, text: str, raised: bool = True) -> bool:
        was_raised = text in self.work.game.flags
        if raised:
            self.work.flag(text)
        elif was_raised:
            self.work.game.flags.remove(text)
        return was_raised


@contextmanager
def open_books(work: Work) -> Iterator[tuple[League | None, GroupBooks]]:
    books = GroupBooks(work)
    yield registry.league(), books
    books.save()


def bar(work: Work, who: Person) -> str:
    """Why the league keeps this person from a seat, if it does."""
    with open_books(work) as (league, books):
        return league.bar(who, books) if league else ""

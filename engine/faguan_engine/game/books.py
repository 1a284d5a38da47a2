"""The context that the league is handed: it keeps the ledger for the league's policy."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any
from zoneinfo import ZoneInfo

import msgspec
from msgspec.structs import replace

from faguan_engine.contract import Books, Entry, League, Options, Person, Ratings, Refusal, Review, Season, Sheet, Total
from faguan_engine.contract.roster import SEPARATORS
from faguan_engine.game import people, texts
from faguan_engine.game.context import Step, Uniform
from faguan_engine.model import matches, registry
from faguan_engine.model.effects import Kind
from faguan_engine.model.facts import LatestEntries, Ledger, PastGame, People, RatingsUntil, Records, Totals
from faguan_engine.model.snapshot import Game, Player, is_computer
from faguan_engine.reading import names
from faguan_engine.reading.options import ZONE
from faguan_engine.views.scene import Scene


class GroupBooks(Books):
    def __init__(self, step: Step, game: Game | None) -> None:
        self.step = step
        self.game = game
        self.now = step.now
        self.private = step.private
        self.seasons = step.group.seasons
        self.version = game.version if game else ""
        self.zone = ZoneInfo(game.options[ZONE.name] if game else ZONE.default)
        self.options = Options(game.options if game else {})
        self.number = game.number if game else 0
        self.live = bool(game and game.playing)
        self.masked = bool(game and game.policy.hides_accounts)
        self.phase = game.play.title if game and game.play else ""
        self.results = game.play.results if game and game.play else []
        self.match = matches.match_of(game) if game else None
        self.ranked_as = self._ranked_as()
        self.as_admin = False
        self.sees_masks = False  # `find` takes a mask for its wearer
        seated = game.players if game and not self.masked else []
        self.players = [Person(p.account, p.own_name, seat) for seat, p in enumerate(seated, 1)]
        judges = game.desk.judges if game else []
        self.judge = Person(judges[0], game.desk.names.get(judges[0], "")) if game and judges else None
        self.judge_played = bool(game and self.judge and not game.sees_secrets(self.judge.account))
        own = next((player for player in self.players if player.account == step.sender), None)
        self.sender = own or Person(step.sender, names.adapted(step.sender_name, ()))

    @property
    def mostly_computers(self) -> bool:
        dealt = self.game.deal.accounts if self.game and self.game.deal else ()
        return 2 * sum(map(is_computer, dealt)) >= len(dealt)

    @property
    def day(self) -> int:
        if not self.game or not self.game.play:
            return 0
        in_title = int("".join(filter(str.isdecimal, self.phase)) or 0)
        if not self.game.play.dark:
            return in_title
        # Some versions open with a day and some with a night, so a night's own number does not tell.
        votes = self.step.facts.ask(Records(self.game.serial, Kind.VOTE))
        return min(in_title, int(votes[-1].key)) if votes else 0

    def _ranked_as(self) -> str | None:
        game = self.game
        if not game or not game.deal or game.deal.assigned or game.had_computer or self.step.group.practice:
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
        # A group that has booked nothing has nothing on any game, though it may have imported its history.
        blank = game and not self.step.before.group.booked
        stored = [] if blank else self.step.facts.ask(question)
        return stored + [entry for entry in self.step.entries if question.matches(entry)]

    def totals(
        self,
        accounts: Sequence[str] | None = None,
        version: str | None = None,
        period: tuple[int, int] | None = None,
        season: int | None = None,
    ) -> list[Total]:
        question = Totals(None if accounts is None else tuple(accounts), version, period, season, tuple(self.seasons))
        return self.step.facts.ask(question) + question.among(self.step.entries)

    def ratings(self, until: int | None = None) -> Ratings:
        return self.step.facts.ask(RatingsUntil(self.step.group.dealt if until is None else until))

    def latest(self, account: str, kinds: Sequence[str], count: int) -> list[Entry]:
        question = LatestEntries(account, tuple(kinds), count)
        return question.among(self.step.facts.ask(question) + self.step.entries)

    def people(self) -> list[Person]:
        return self.step.facts.ask(People()) + People().among(self.step.entries)

    def is_out(self, who: Person) -> bool:
        return bool(self.live and who.seat) and not self.step.turn.is_in(who.seat)

    @cached_property
    def _names(self) -> dict[str, str]:
        return matches.names(self.step.facts.ask(People()), self.step.room.game)

    def name_of(self, account: str) -> str:
        return self._names.get(account, account)

    def predates_deal(self, entry: Entry) -> bool:
        deal = self.game.deal if self.game else None
        if not deal:
            return True
        if entry.imported or deal.booked is None:
            return entry.at <= deal.at and entry.game < self.number
        return entry.id <= deal.booked

    def has_ended(self, number: int) -> bool:
        game = self.step.facts.ask(PastGame(number)) if number <= self.step.group.dealt else None
        return bool(game and not game.live)

    def start_season(self, name: str) -> None:
        group = self.step.group
        name = people.spell_mentions(name, self.game)
        if group.seasons and group.seasons[-1].first_game > group.dealt:
            group.seasons = [*group.seasons[:-1], replace(group.seasons[-1], name=name)]
        else:
            group.seasons = [*group.seasons, Season(name, self.now, group.dealt + 1, group.booked + 1)]
        self.seasons = group.seasons

    def adjust(self, who: Person, kind: str, amount: int, reason: str, detail: str = "", game: int = 0) -> Entry:
        return self._append(replace(self._entry(who, kind, amount, reason), game=game, detail=detail, by_hand=True))

    def book(self, who: Person, kind: str, amount: int, reason: str, detail: str = "", by_hand: bool = False) -> Entry:
        version = (registry.version(self.game.version).ranked_as or self.game.version) if self.game else ""
        entry = self._entry(who, kind, amount, reason)
        return self._append(replace(entry, game=self.number, version=version, detail=detail, by_hand=by_hand))

    def book_again(self, entry: Entry) -> None:
        self._append(entry)

    def reverse(self, entry: Entry, reason: str, by_hand: bool = False) -> None:
        reason = people.spell_mentions(reason, self.game)
        self._append(replace(entry, amount=-entry.amount, reason=reason, reverses=entry.id, by_hand=by_hand))

    def _entry(self, who: Person, kind: str, amount: int, reason: str) -> Entry:
        reason = people.spell_mentions(reason, self.game)
        name = who.name
        if self.game and self.masked and who.seat:
            # Never the mask, nor a name that is new to the ledger: a ranking that showed it would tell who was fined.
            name = self._names.get(who.account) or self.game.players[who.seat - 1].own_name
        return Entry(id=0, at=self.now, account=who.account, name=name, kind=kind, amount=amount, reason=reason)

    def _append(self, entry: Entry) -> Entry:
        if is_computer(entry.account):
            return entry
        self.step.group.booked += 1
        self.step.entries.append(replace(entry, id=self.step.group.booked, at=self.now))
        return self.step.entries[-1]

    def find(self, text: str, *, by_seat: bool = True) -> tuple[Person, str]:
        if not text.strip():
            raise Refusal(texts.SAY_WHO)
        game = self.game
        if game and by_seat and (self.players or self.sees_masks):
            if found := Scene(game, self.now).roster.match(people.spell_mentions(text, game)):
                seat, rest = found
                player = game.players[seat - 1]
                return Person(player.account, player.name if self.masked else player.own_name, seat), rest
            if self.masked and not self.private:
                raise Uniform(texts.NAME_THE_MASK)
        return self._in_ledger(text.strip()) or people.take_member(self.step, text)

    def _in_ledger(self, text: str) -> tuple[Person, str] | None:
        """Someone whom `text` starts with, by their account or by any name that they have had in the ledger."""
        everyone = self.people()
        latest = {who.account: who for who in everyone}
        called = [(who.name, who.account) for who in everyone] + [(account, account) for account in latest]
        fits = [(word, account) for word, account in called if people.after_word(text, word) is not None]
        if not fits:
            return None
        word = max((word for word, _ in fits), key=len)
        accounts = [account for name, account in fits if name == word]
        namesakes = {account for account in accounts if latest[account].name == word}
        if word in latest:
            namesakes = {word}
        if len(namesakes) > 1:
            raise Refusal(texts.NAMESAKES.format(name=word))
        return latest[next(iter(namesakes), accounts[-1])], text[len(word) :].lstrip(SEPARATORS)

    def announce(self, text: str, *, sheet: Sheet | None = None) -> None:
        self.step.announce(text, sheet=sheet)

    def publish(self, text: str) -> None:
        self.step.publish(people.spell_mentions(text, self.game))

    def reply(self, text: str, *, sheet: Sheet | None = None) -> None:
        self.step.reply(text, sheet=sheet)

    def tell(self, who: Person, text: str) -> None:
        self.step.send(who.account, text, seat=who.seat)

    def flag(self, text: str, raised: bool = True) -> bool:
        was_raised = text in self.step.game.desk.flags
        if raised:
            self.step.flag(text)
        elif was_raised:
            self.step.game.desk.flags.remove(text)
        return was_raised


class EarlierBooks(GroupBooks):
    """The books of a game that another has followed. They hide the later games, since a fine can tell a secret."""

    def entries(self, account: str | None = None, game: int | None = None, kind: str | None = None) -> list[Entry]:
        return [entry for entry in super().entries(account, game, kind) if entry.game <= self.number]

    def publish(self, text: str) -> None:
        super().publish(texts.OF_GAME.format(number=self.number, text=text))

    def flag(self, text: str, raised: bool = True) -> bool:
        return False


class AdminBooks(GroupBooks):
    """The books of an admin who uses a judge's verb outside any game. They hide the game in progress."""

    def __init__(self, step: Step) -> None:
        game = step.room.game
        super().__init__(step, game if game and game.deal and not game.live and game.policy.formal else None)
        self.as_admin = True
        self._hidden = game.number if game and game.playing else None

    def entries(self, account: str | None = None, game: int | None = None, kind: str | None = None) -> list[Entry]:
        return [entry for entry in super().entries(account, game, kind) if entry.game != self._hidden]

    def book(self, who: Person, kind: str, amount: int, reason: str, detail: str = "", by_hand: bool = False) -> Entry:
        """An admin's penalty belongs to no game, so annulling the game that led to it does not lift it."""
        return self.adjust(who, kind, amount, reason, detail)

    def flag(self, text: str, raised: bool = True) -> bool:
        return False


@contextmanager
def open_books(step: Step) -> Iterator[tuple[League | None, GroupBooks]]:
    """Give the league, if one is installed, and the group's books. The league's notes are saved afterwards."""
    books = GroupBooks(step, step.room.game)
    yield registry.league(), books
    books.save()


def may_be_fined(game: Game, player: Player | None) -> bool:
    """Anyone can open a member's game, so its discipline binds only those who have joined it themselves."""
    return game.desk.hosted or bool(player and not player.drafted)


def sender_may_be_fined(step: Step) -> bool:
    return may_be_fined(step.game, step.game.players[step.seat - 1] if step.seat else None)


def bar(step: Step, who: Person) -> str:
    """Why the league keeps this person from a seat, if it does."""
    with open_books(step) as (league, books):
        return league.bar(who, books) if league else ""


def review(step: Step, game: Game) -> Review:
    """What became of a finished game in the books."""
    return matches.review_of(registry.league(), GroupBooks(step, game).entries(game=game.number))

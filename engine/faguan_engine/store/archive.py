"""Reading what is stored. Every method raises `Unavailable` if the database fails."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, cast

import msgspec
from sqlalchemy import Column, Executable, Select, func, select
from sqlalchemy.ext.asyncio import AsyncEngine

from faguan_engine.contract import Entry, Person, Total
from faguan_engine.model import matches, registry
from faguan_engine.model.effects import Kind, Record
from faguan_engine.model.facts import (
    A,
    History,
    LatestEntries,
    Ledger,
    PastGame,
    People,
    Question,
    RatingsUntil,
    Records,
    Totals,
)
from faguan_engine.model.inputs import Input
from faguan_engine.model.snapshot import Account, Game, Room
from faguan_engine.model.upgrade import read_game, read_room
from faguan_engine.outbox.letter import Letter
from faguan_engine.store import memos, ratings, texts, totals
from faguan_engine.store.connect import translated
from faguan_engine.store.errors import Unreadable
from faguan_engine.store.schema import (
    accounts,
    games,
    journal,
    ledger,
    members,
    names,
    outbox,
    records,
    rooms,
    set_aside,
)

_record = msgspec.json.Decoder(Record).decode
_letter = msgspec.json.Decoder(Letter).decode
_event = msgspec.json.Decoder(Input).decode


class _OptionsAlone(msgspec.Struct):
    options: dict[str, str]


def _readable(snapshot: str) -> Room | None:
    try:
        return read_room(snapshot)
    except msgspec.DecodeError:
        return None


class Archive:
    def __init__(self, engine: AsyncEngine, *, judging: bool = False) -> None:
        """`judging` is for the process that holds the groups' locks, which alone may cache their ratings."""
        self.engine = engine
        self._judging = judging

    async def _rows(self, query: Executable) -> Sequence[Any]:
        with translated():
            async with self.engine.connect() as connection:
                return (await connection.execute(query)).all()

    async def _column(self, query: Executable) -> list[Any]:
        return [row[0] for row in await self._rows(query)]

    async def room(self, group: str) -> tuple[Room, int] | None:
        """The room and its revision. Raises `Unreadable` if it will not load."""
        found = await self._rows(select(rooms.c.snapshot, rooms.c.revision).where(rooms.c.group_id == group))
        if not found:
            return None
        room = _readable(found[0].snapshot)
        if not room:
            raise Unreadable(texts.UNREADABLE.format(group=group))
        return room, found[0].revision

    async def unreadable_groups(self) -> list[str]:
        """The groups whose game in progress will not load, and has yet to be set aside."""
        query = select(rooms.c.group_id, rooms.c.snapshot).where(rooms.c.live, ~rooms.c.practice)
        return sorted(row.group_id for row in await self._rows(query) if not _readable(row.snapshot))

    async def set_aside(self) -> dict[str, int]:
        """The groups of which a snapshot has been set aside, and when that last happened."""
        return dict(map(tuple, await self._rows(select(set_aside.c.group_id, set_aside.c.at).order_by(set_aside.c.at))))

    async def live_groups(self, bot: Account | None = None) -> list[str]:
        query = select(rooms.c.group_id).where(rooms.c.live)
        return await self._column(query if bot is None else query.where(rooms.c.bot == bot))

    async def live_rooms(self, count: int) -> list[Room]:
        """Real games in progress, by group. One that will not load is left out."""
        query = select(rooms.c.snapshot).where(rooms.c.live, ~rooms.c.practice).order_by(rooms.c.group_id)
        return [room for room in map(_readable, await self._column(query.limit(count))) if room]

    async def rooms_with_complaints(self) -> list[Room]:
        query = select(rooms.c.snapshot).where(rooms.c.snapshot.contains('"complaints":[{'))
        return [room for room in map(_readable, await self._column(query)) if room]

    async def groups_of(self, account: Account) -> list[str]:
        """The groups in which someone has played or judged."""
        return await self._column(select(members.c.group_id).where(members.c.account == account).order_by("group_id"))

    async def game(self, group: str, number: int) -> Game | None:
        """The game of this number, if it has ended."""
        found = await self._column(select(games.c.snapshot).where(games.c.group_id == group, games.c.number == number))
        return read_game(found[0]) if found else None

    async def games(self, group: str, ended_after: int = -1) -> AsyncIterator[Game]:
        query = select(games.c.number, games.c.snapshot).where(games.c.group_id == group, games.c.ended > ended_after)
        async for page in self._pages(query, games.c.number, 50):
            for row in page:
                yield read_game(row.snapshot)

    async def options_of_games(self, group: str) -> AsyncIterator[tuple[int, Mapping[str, str]]]:
        """The number and the options of each finished game that can be read."""
        query = select(games.c.number, games.c.snapshot).where(games.c.group_id == group)
        async for page in self._pages(query, games.c.number, 50):
            for row in page:
                with suppress(msgspec.DecodeError):
                    yield row.number, msgspec.json.decode(row.snapshot, type=_OptionsAlone).options

    async def as_booked(self, group: str, game: Game) -> Game:
        """A finished game to show, without the wins that an admin has annulled or struck out."""
        entries = await self.entries(group, Ledger(game=game.number))
        return matches.as_booked(game, matches.review_of(registry.league(), entries))

    async def whole_ledger(self, group: str, until: int) -> AsyncIterator[list[Entry]]:
        """The group's entries a page at a time, oldest first, up to the one whose id is `until`."""
        query = select(*totals.ENTRY_COLUMNS).where(ledger.c.group_id == group, ledger.c.id <= until)
        async for page in self._pages(query, ledger.c.id, 2000):
            yield [Entry(*row) for row in page]

    async def _pages(self, query: Select[Any], key: Column[int], size: int) -> AsyncIterator[Sequence[Any]]:
        """A query's rows in the order of `key`, its first column. Each page is its own read, so none holds a lock."""
        query = query.order_by(key).limit(size)
        page = await self._rows(query)
        while page:
            yield page
            page = await self._rows(query.where(key > page[-1][0]))

    async def latest_games(self, count: int) -> list[tuple[str, int, str, int]]:
        """The group, number, version and end of the real games that ended last."""
        real = select(rooms.c.group_id).where(~rooms.c.practice)
        query = select(games.c.group_id, games.c.number, games.c.version, games.c.ended)
        found = await self._rows(query.where(games.c.group_id.in_(real)).order_by(games.c.ended.desc()).limit(count))
        return [tuple(row) for row in found]

    async def records(self, group: str, serial: int, kind: Kind, key: str | None = None) -> list[Record]:
        query = select(records.c.body).filter_by(group_id=group, serial=serial, kind=kind.value)
        query = query if key is None else query.where(records.c.name == key)
        return list(map(_record, await self._column(query.order_by(records.c.stamp))))

    async def _history(self, group: str, serial: int) -> list[Record]:
        kinds = records.c.kind.in_([kind.value for kind in History.KINDS])
        query = select(records.c.body).filter_by(group_id=group, serial=serial).where(kinds)
        return list(map(_record, await self._column(query.order_by(records.c.stamp))))

    async def entries(self, group: str, question: Ledger) -> list[Entry]:
        wanted = {name: value for name, value in msgspec.structs.asdict(question).items() if value is not None}
        # SQLite cannot know that a game has few entries, and would walk a larger index to match more or save a sort.
        if question.game is not None:
            wanted = {"game": question.game}
        found = await self._rows(select(*totals.ENTRY_COLUMNS).filter_by(group_id=group, **wanted))
        return sorted(filter(question.matches, (Entry(*row) for row in found)), key=lambda entry: entry.id)

    async def _latest_entries(self, group: str, question: LatestEntries) -> list[Entry]:
        own = select(*totals.ENTRY_COLUMNS).filter_by(group_id=group, account=question.account)
        latest = own.order_by(ledger.c.id.desc()).limit(question.count)
        found = [Entry(*row) for kind in question.kinds for row in await self._rows(latest.filter_by(kind=kind))]
        return question.among(sorted(found, key=lambda entry: entry.id))

    async def _totals(self, group: str, question: Totals) -> list[Total]:
        rows = [row for query in totals.queries(group, question) for row in await self._rows(query)]
        return [Total(account, kind, int(amount), *parts) for account, kind, amount, *parts in rows if amount]

    async def _people(self, group: str) -> list[Person]:
        query = select(names.c.account, names.c.name).filter_by(group_id=group).order_by(names.c.last_entry)
        return [Person(*row) for row in await self._rows(query)]

    async def answer(self, group: str, question: Question[A]) -> A:
        """The answer to a step's question about what is stored."""
        return cast("A", await self._answer(group, question))

    async def _answer(self, group: str, question: Question[Any]) -> object:
        match question:
            case Records(serial, kind, key):
                return await self.records(group, serial, kind, key)
            case History(serial):
                return await self._history(group, serial)
            case PastGame(number):
                return await self.game(group, number)
            case Ledger():
                return await self.entries(group, question)
            case LatestEntries():
                return await self._latest_entries(group, question)
            case Totals():
                return await self._totals(group, question)
            case RatingsUntil(number):
                return await ratings.until(self.engine, group, number, saving=self._judging)
            case People():
                return await self._people(group)
        raise TypeError(question)

    async def memos(self, bot: Account, prefix: str, now: float) -> dict[str, str]:
        """An account's memos whose keys start with `prefix`, by their whole keys. Those that have expired are gone."""
        return {row.key: row.value for row in await self._rows(memos.current(bot, prefix, int(now)))}

    async def replay(self, group: str, serial: int, revision: int) -> list[Input]:
        """What a replay of a game needs after its deal, up to that revision of its room."""
        query = select(journal.c.event).filter_by(group_id=group, serial=serial, replay=True)
        return list(map(_event, await self._column(query.where(journal.c.stamp <= revision).order_by(journal.c.stamp))))

    async def is_forgotten(self, group: str, game: Game) -> bool:
        """Whether a game has ended, and `retention` has since deleted what was said in it."""
        kept = select(journal.c.stamp).filter_by(group_id=group, serial=game.serial).where(journal.c.event != "")
        return not game.live and not await self._rows(kept.where(journal.c.at <= game.ended).limit(1))

    async def latest_messages(self, bot: Account, count: int) -> list[tuple[str, int]]:
        """The keys and times of what an account took last, oldest first."""
        query = select(journal.c.message, journal.c.at).where(journal.c.bot == bot, journal.c.message.is_not(None))
        return [tuple(row) for row in reversed(await self._rows(query.order_by(journal.c.stamp.desc()).limit(count)))]

    async def has_message(self, key: str) -> bool:
        return bool(await self._rows(select(journal.c.at).where(journal.c.message == key)))

    async def last_stamp(self, group: str) -> int:
        found = await self._column(select(func.max(journal.c.stamp)).where(journal.c.group_id == group))
        return found[0] or 0

    async def last_bot(self, group: str) -> Account:
        """Which of our accounts took the group's latest input."""
        query = select(journal.c.bot).where(journal.c.group_id == group).order_by(journal.c.stamp.desc())
        return next(iter(await self._column(query.limit(1))), "")

    async def letters(self, bot: Account) -> list[Letter]:
        found = []
        for row in await self._rows(select(outbox.c.recipient, outbox.c.body).where(outbox.c.bot == bot)):
            with suppress(msgspec.DecodeError):  # one damaged row must not silence the account
                letter = _letter(row.body)
                letter.notice.to = row.recipient
                found.append(letter)
        return found

    async def last_seen(self) -> dict[Account, int]:
        return {row.bot: row.seen for row in await self._rows(select(accounts))}

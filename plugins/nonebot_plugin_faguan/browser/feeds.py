"""The rooms that pages are looking at, as last committed, with their timelines."""

import asyncio
import time
from collections.abc import Sequence

from faguan_engine.model.effects import GROUP, Kind, Line
from faguan_engine.model.snapshot import Account, Room
from faguan_engine.reading.times import MINUTE
from faguan_engine.runtime import Runtime, timeline
from nonebot_plugin_faguan.browser.screen import Public

_UNWATCHED = 5 * MINUTE


class Feed:
    def __init__(self, group: str) -> None:
        self.group = group
        self.room: Room | None = None
        self.changed = asyncio.Event()  # set and replaced at each change
        self.used = time.monotonic()
        self.loading = asyncio.Lock()
        self.serial: int | None = None  # of the game whose earlier lines have been read
        self._lines: list[Line] = []
        self._seen_by: dict[Account, list[Line]] = {}
        self._public: Public | None = None

    @property
    def current(self) -> bool:
        return bool(self.room and self.room.game and self.room.game.serial == self.serial)

    def wake(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()

    def public(self) -> Public:
        """What every screen of this room has in common, worked out once."""
        assert self.room and self.room.game
        if not self._public or self._public.game is not self.room.game:
            self._public = Public(self.room.game)
        return self._public

    def lines_for(self, account: Account) -> Sequence[Line]:
        if account not in self._seen_by:
            self._seen_by[account] = [line for line in self._lines if line.to in (GROUP, account)]
        return self._seen_by[account]

    def commit(self, room: Room, lines: Sequence[Line]) -> None:
        if self.room and self.room.game and room.game and room.game.serial != self.room.game.serial:
            self.serial = None
            self._lines = []
            self._seen_by = {}
        self.room = room
        # A step's lines may have been read from the database before we are told of its commit.
        if not (lines and self._lines and lines[0].step <= self._lines[-1].step):
            self.add(lines)
        self.wake()

    def add(self, lines: Sequence[Line]) -> None:
        self._lines += lines
        for account, seen in self._seen_by.items():
            seen += (line for line in lines if line.to in (GROUP, account))

    def put_first(self, serial: int, stored: Sequence[Line]) -> None:
        """Take a game's lines from the database. Those that were committed meanwhile may be among them."""
        latest = stored[-1].step if stored else 0
        self._lines = [*stored, *(line for line in self._lines if line.step > latest)]
        self._seen_by = {}
        self.serial = serial


class Feeds:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._feeds: dict[str, Feed] = {}

    async def of(self, group: str) -> Feed | None:
        """None if the room has no game."""
        if group not in self._feeds:
            self._feeds[group] = Feed(group)
        feed = self._feeds[group]
        feed.used = time.monotonic()
        async with feed.loading:
            while not feed.current:
                found = feed.room or await self._runtime.room(group)
                feed.room = feed.room or found
                if not feed.room or not feed.room.game:
                    return None
                serial = feed.room.game.serial
                records = await self._runtime.archive.records(group, serial, Kind.LINE)
                if feed.room.game.serial == serial:
                    feed.put_first(serial, timeline.lines_in(records))
        return feed

    def committed(self, room: Room, lines: Sequence[Line]) -> None:
        if feed := self._feeds.get(room.group.id):
            feed.commit(room, lines)

    def show(self, group: str, line: Line) -> None:
        """Add a line that is not stored."""
        if feed := self._feeds.get(group):
            feed.add([line])
            feed.wake()

    def wake(self, group: str) -> None:
        """Something outside the room has changed, such as who is at the table."""
        if feed := self._feeds.get(group):
            feed.wake()

    def drop_unwatched(self) -> None:
        self._feeds = {group: feed for group, feed in self._feeds.items() if time.monotonic() - feed.used < _UNWATCHED}

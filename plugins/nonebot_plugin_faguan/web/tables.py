"""The practice tables that are open, and the requests that reach them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cachetools import LRUCache
from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request

from faguan_engine.contract import Refusal
from faguan_engine.runtime import Runtime
from faguan_engine.views import wording
from nonebot_plugin_faguan.web import lobby, messages, table_view, texts
from nonebot_plugin_faguan.web.practice import Table

MOST_TABLES = 20


class Skip(Struct):
    moment: str = ""  # the table's, as the visitor saw it. With none, whichever it is


class Speech(Struct):
    text: str
    private: bool
    moment: str = ""


class Tables:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._tables = LRUCache[str, Table](MOST_TABLES)
        self._listed: list[Table] = []  # newest first. Reading the cache would count as using them all

    async def listing(self, _: Request) -> object:
        return [table_view.summary(table) for table in self._listed]

    async def open(self, request: Request) -> object:
        wish = await messages.body(request, lobby.Wish)
        table = Table(self._runtime, judging=wish.judge)
        try:
            await table.deal(wish)
        except Refusal:
            await self._runtime.discard(table.id)
            raise
        unused = self._tables.popitem()[1] if len(self._tables) == MOST_TABLES else None
        self._tables[table.id] = table
        self._listed.insert(0, table)
        if unused:
            self._listed.remove(unused)
            async with unused.lock:
                await self._runtime.discard(unused.id)
        return table_view.seen_by(table, 0)

    async def look(self, request: Request) -> object:
        async with self._at(request.path_params["table"]) as table:
            return table_view.seen_by(table, _eyes(request))

    async def say(self, request: Request) -> object:
        speech = await messages.body(request, Speech)
        async with self._at(request.path_params["table"]) as table:
            _require_moment(table, speech.moment)
            taken = await table.say(speech.text, private=speech.private)
            return table_view.seen_by(table, _eyes(request)) | {"taken": taken}

    async def skip(self, request: Request) -> object:
        skip = await messages.body(request, Skip)
        async with self._at(request.path_params["table"]) as table:
            _require_moment(table, skip.moment)
            await table.skip()
            return table_view.seen_by(table, _eyes(request))

    async def time_at(self, name: str) -> int | None:
        """What a table's own clock says. None if there is no such table."""
        if name not in self._tables:
            return None
        async with self._at(name) as table:
            return table.now

    @asynccontextmanager
    async def _at(self, name: str) -> AsyncIterator[Table]:
        """One visitor at a time, with the table's clock up to date."""
        table = self._tables.get(name)
        if not table:
            raise HTTPException(404, texts.NO_SUCH_TABLE)
        async with table.lock:
            await table.catch_up()
            yield table


def _eyes(request: Request) -> int:
    return messages.number(request.query_params.get("eyes", "0"))


def _require_moment(table: Table, moment: str) -> None:
    if moment not in ("", table.moment):
        title = table.scene.play.title if table.game.live else wording.verdict(table.scene)
        raise HTTPException(409, texts.STALE.format(title=title))

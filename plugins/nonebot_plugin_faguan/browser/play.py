"""What a page asks for and sends: its screen, its news, its messages."""

import asyncio
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.websockets import WebSocket, WebSocketDisconnect

from faguan_engine.contract import Refusal, Seat, Sheet
from faguan_engine.model import limits as game_limits
from faguan_engine.model.effects import GROUP, Line
from faguan_engine.model.inputs import Hurried, Said
from faguan_engine.model.snapshot import Room
from faguan_engine.reading.reader import slashed
from faguan_engine.reading.vocabulary import DONE
from faguan_engine.runtime import FromPage, Runtime
from faguan_engine.store.errors import StoreError
from faguan_engine.views import wording
from faguan_engine.views.scene import Scene
from nonebot_plugin_faguan.browser import limits, screen, texts
from nonebot_plugin_faguan.browser.screen import Reader, Screen
from nonebot_plugin_faguan.browser.tables import ACCOUNT, Tables
from nonebot_plugin_faguan.browser.visitors import Door, Visitor
from nonebot_plugin_faguan.typed import clean
from nonebot_plugin_faguan.web import access, boards, messages

_LINES_AT_ONCE = 200
_PARTS_OF_A_NIGHT = 3
_HEARTBEAT = 15  # seconds
_TIME_TO_GREET = 10


class Hello(Struct):
    """A socket's first message. A browser cannot give it a header, and an address may be logged."""

    key: Annotated[str, Meta(max_length=access.LONGEST_KEY)]
    eyes: Annotated[Seat, Meta(ge=0)] = 0


class Sending(Struct):
    id: Annotated[str, Meta(pattern=r"\A[0-9a-z]{1,40}\Z")]  # the same in every retry
    text: str = ""
    private: bool = True
    phase: int | None = None  # that it was meant for
    draft: str = ""  # the part of `text` that the reader typed, if any
    ends_turn: bool = False  # it follows a speech, whose own last word may have ended the turn already
    hurry: str = ""  # in place of a text: the moment to skip


class Shown(Struct):
    text: str
    name: str
    seat: Seat
    mine: bool
    message: str  # its id, if it is the reader's own
    private: bool
    refused: bool
    opening: bool
    card: bool
    sheets: Sequence[Sheet]


class News(Struct):
    screen: Screen | None
    start: int  # how many of this reader's lines come before these. A count of everyone's would tell of secret ones
    lines: list[Shown]
    now: float


class Play:
    def __init__(self, runtime: Runtime, door: Door, tables: Tables, commands_per_minute: int) -> None:
        self._runtime = runtime
        self._door = door
        self._tables = tables
        self._requests = limits.Budget(limits.REQUESTS_A_MINUTE if commands_per_minute else 0)
        self._messages = limits.Budget(commands_per_minute)
        self._characters = limits.Budget(limits.CHARACTERS_A_MINUTE)
        self._drawing = asyncio.Lock()
        self._sockets = Counter[tuple[str, str]]()

    async def _admit(self, connection: HTTPConnection, key: str) -> Visitor:
        visitor = await self._door.admit(connection, key)
        if not self._requests.spend(_who(visitor)):
            raise HTTPException(429, texts.TOO_FAST)
        return visitor

    def news(self, visitor: Visitor, eyes: Seat = 0, *, start: int | None = None, before: int | None = None) -> News:
        """The screen, with the lines from `start` on, or else the last few. With `before`, only earlier lines."""
        feed = visitor.feed
        assert feed.room
        public = feed.public()
        game = public.game
        if eyes and not (screen.judges(game, visitor.account, visitor.table) and eyes <= len(game.players)):
            raise HTTPException(403, texts.ONLY_AS_JUDGE)
        account = game.players[eyes - 1].account if eyes else visitor.account
        lines = feed.lines_for(account)
        end = len(lines) if before is None else min(before, len(lines))
        start = max(0, end - _LINES_AT_ONCE) if start is None else start
        whose = "" if visitor.table else texts.WHOSE_PAGE.format(name=visitor.name)
        reader = Reader(
            account=visitor.account,
            table=visitor.table,
            place=" · ".join(filter(None, (whose, self._runtime.group_name(feed.room)))),
            now=lines[-1].at if lines else 0,
            stop=self._runtime.why_stopped(feed.room),
            eyes=eyes,
        )
        drawn = screen.draw(public, reader) if before is None else None
        return News(drawn, start, [_shown(line, account) for line in lines[start:end]], time.time())

    async def look(self, request: Request) -> object:
        visitor = await self._admit(request, access.key_of(request))
        before = request.query_params.get("before")
        eyes = messages.number(request.query_params.get("eyes", "0"))
        return self.news(visitor, eyes, before=messages.number(before) if before else None)

    async def rules(self, request: Request) -> object:
        """Of each role in the deck, where the version tells them apart, and then of the game."""
        visitor = await self._admit(request, access.key_of(request))
        scene = visitor.feed.public().scene(0)
        version = scene.version
        topics = version.topics(scene.options)
        roles = [topics[role] for role in dict.fromkeys(scene.deck) if role in topics]
        preview = version.preview(scene.deck, scene.options) if scene.deck else []
        return [*roles, wording.lines(version.describe(scene.options), preview)]

    async def replay(self, request: Request) -> object:
        feed = (await self._admit(request, access.key_of(request))).feed
        game = feed.public().game
        if game.live or not game.deal:
            raise Refusal(texts.NOT_OVER)
        return await boards.replay_of(self._runtime, feed.group, game)

    async def listen(self, socket: WebSocket) -> None:
        await socket.accept()
        try:
            async with asyncio.timeout(_TIME_TO_GREET):
                hello = msgspec.json.decode((await socket.receive()).get("text") or "", type=Hello)
            who = _who(await self._admit(socket, hello.key))
        except (TimeoutError, msgspec.DecodeError, HTTPException, StoreError):
            await _hang_up(socket)
            return
        if self._sockets[who] >= limits.SOCKETS:
            await _hang_up(socket)
            return
        self._sockets[who] += 1
        pushing = asyncio.create_task(self._push(socket, hello))
        try:
            await socket.receive()  # a page says nothing more, so this is its leaving
        finally:
            pushing.cancel()
            self._sockets -= Counter([who])

    async def _push(self, socket: WebSocket, hello: Hello) -> None:
        """Send what is new to this reader. A step that shows them nothing sends nothing, and moves no heartbeat."""
        loop = asyncio.get_running_loop()
        beat = loop.time() + _HEARTBEAT
        last: News | None = None
        try:
            while True:
                # One screen to a turn of the event loop, or sixty at once would hold up every other game.
                async with self._drawing:
                    await asyncio.sleep(0)
                visitor = await self._door.admit(socket, hello.key)
                changed = visitor.feed.changed
                same_game = last and last.screen and last.screen.serial == visitor.feed.serial
                news = self.news(
                    visitor, hello.eyes, start=last.start + len(last.lines) if last and same_game else None
                )
                if not last or news.lines or news.screen != last.screen:
                    await socket.send_text(msgspec.json.encode(news).decode())
                    last = news
                try:
                    async with asyncio.timeout_at(beat):
                        await changed.wait()
                except TimeoutError:
                    await socket.send_text("{}")
                    beat = loop.time() + _HEARTBEAT
        except (HTTPException, Refusal, StoreError, WebSocketDisconnect):
            pass  # the page asks again, and is told why
        finally:
            await _hang_up(socket)

    async def send(self, request: Request) -> object:
        """Answers once the message is stored: with the game's refusal, or with none."""
        visitor = await self._admit(request, access.key_of(request))
        sending = await messages.body(request, Sending)
        table = visitor.table
        feed = visitor.feed
        assert feed.room
        if table:
            self._tables.note_use(table)
        now = int(time.time())
        key = f"{ACCOUNT}{feed.group}:{visitor.account}:{sending.id}"
        if sending.hurry:
            await self._hurry(visitor, sending.hurry, key)
            return {"refusal": ""}
        if sending.ends_turn and not _has_turn(visitor, sending.phase):
            return {"refusal": ""}

        def still_meant(room: Room) -> bool:
            assert room.game
            return sending.phase in (None, screen.phase_of(room.game))

        event = self._said(visitor, sending, now)
        page = FromPage(fits=still_meant, typed=bool(sending.draft))
        await self._runtime.from_page(feed.group, ACCOUNT if table else feed.room.group.bot, event, page, key=key)
        # From the timeline, which knows it after a lost answer too.
        answers = reversed(feed.lines_for(visitor.account)[-_LINES_AT_ONCE:])
        return {"refusal": next((line.text for line in answers if line.refused and line.message == sending.id), "")}

    async def _hurry(self, visitor: Visitor, moment: str, key: str) -> None:
        """Skip that moment, and then the rest of a night in which the visitor has no part."""
        if not (visitor.table and visitor.table.practice):
            raise Refusal(texts.ONLY_IN_PRACTICE)
        feed = visitor.feed

        def in_the_night(room: Room) -> bool:
            return bool(room.game and room.game.playing and room.game.play and room.game.play.dark)

        def is_the_moment(room: Room) -> bool:
            return room.game is not None and moment == screen.moment_of(room.game)

        def has_no_part(room: Room) -> bool:
            assert room.game
            seat = room.game.seat_of(visitor.account)
            return in_the_night(room) and bool(seat) and not wording.suggested(Scene(room.game, now), seat)

        now = int(time.time())
        assert feed.room
        goes_on = is_the_moment(feed.room) and in_the_night(feed.room)
        await self._runtime.from_page(feed.group, ACCOUNT, Hurried(now), FromPage(fits=is_the_moment), key=key)
        for _ in range(_PARTS_OF_A_NIGHT - 1 if goes_on else 0):
            await self._runtime.from_page(feed.group, ACCOUNT, Hurried(now), FromPage(fits=has_no_part))

    def _said(self, visitor: Visitor, sending: Sending, now: int) -> Said:
        assert visitor.feed.room
        text = clean(sending.text).strip()
        private = sending.private or not visitor.table
        if not text:
            raise Refusal(texts.EMPTY)
        if len(text) > game_limits.MESSAGE:
            raise Refusal(texts.TOO_LONG.format(most=game_limits.MESSAGE))
        if not (self._messages.spend(_who(visitor)) and self._characters.spend(_who(visitor), len(text))):
            raise HTTPException(429, texts.TOO_FAST)
        muted = visitor.feed.public().game.desk.muted.get(visitor.account, 0) > now
        if muted and not private and (not slashed(text) or "\n" in text):
            raise Refusal(texts.MUTED)
        bot = ACCOUNT if visitor.table else visitor.feed.room.group.bot
        return Said(
            now,
            visitor.account,
            text,
            private=private,
            message=sending.id,
            name=visitor.name,
            bot=bot,
            alone=True,
            seat_page=not visitor.table,
        )


def _who(visitor: Visitor) -> tuple[str, str]:
    return visitor.feed.group, visitor.account


def _has_turn(visitor: Visitor, phase: int | None) -> bool:
    public = visitor.feed.public()
    seat = public.game.seat_of(visitor.account)
    if not seat or phase != screen.phase_of(public.game):
        return False
    return any(offer.verb == DONE and not offer.closed for offer in public.scene(0).offers(seat))


def _shown(line: Line, reader: str) -> Shown:
    return Shown(
        text=line.text,
        name=line.name,
        seat=line.seat,
        mine=line.sender == reader,
        message=line.message if line.sender == reader else "",
        private=line.to != GROUP,
        refused=line.refused,
        opening=line.opening,
        card=line.card,
        sheets=line.sheets,
    )


async def _hang_up(socket: WebSocket) -> None:
    with suppress(RuntimeError, WebSocketDisconnect):  # it may be closed already
        await socket.close()

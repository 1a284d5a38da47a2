"""Carries out the inbox's decisions, keeping each sender's messages and recalls in order."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from cachetools import TTLCache

from faguan_engine.model.effects import GROUP
from faguan_engine.model.inputs import Recalled
from faguan_engine.model.snapshot import Account
from faguan_engine.reading.times import HOUR
from faguan_engine.runtime import texts
from faguan_engine.runtime.accounts import BotAccount
from faguan_engine.runtime.clock import Clock
from faguan_engine.runtime.heard import Heard
from faguan_engine.runtime.inbox import Decision, Inbox
from faguan_engine.runtime.job import Job
from faguan_engine.runtime.live_games import LiveGames
from faguan_engine.runtime.rooms import Rooms
from faguan_engine.runtime.which_game import WhichGame
from faguan_engine.store.archive import Archive
from faguan_engine.store.errors import StoreError

T = TypeVar("T")

_MOST_EARLY_RECALLS = 2000


def settled(ours: bool) -> asyncio.Future[bool]:
    future = asyncio.get_running_loop().create_future()
    future.set_result(ours)
    return future


class Dispatcher:
    def __init__(
        self, *, inbox: Inbox, which_game: WhichGame, rooms: Rooms, games: LiveGames, archive: Archive, clock: Clock
    ) -> None:
        self._inbox = inbox
        self._which_game = which_game
        self._rooms = rooms
        self._games = games
        self._archive = archive
        self._clock = clock
        # Recalls of messages that have not been seen yet.
        self._early: TTLCache[str | None, bool] = TTLCache(_MOST_EARLY_RECALLS, HOUR, clock.elapsed)
        self._slow: dict[tuple[Account, Account], asyncio.Task[object]] = {}  # each sender's last slow look-up

    def close(self) -> None:
        for task in self._slow.values():
            task.cancel()

    def hear(self, account: BotAccount, heard: Heard) -> asyncio.Future[bool]:
        """The future says whether the message was ours."""
        decision = None
        if heard.group or (heard.bot, heard.sender) not in self._slow:
            decision = self._inbox.decide(account, heard)
            if not decision.search:
                return self._carry_out(account, heard, decision)
        handed_over = self._in_line(heard, partial(self._hear_slowly, account, heard, decision))
        return asyncio.create_task(_in_the_end(handed_over))

    async def _hear_slowly(self, account: BotAccount, heard: Heard, decision: Decision | None) -> asyncio.Future[bool]:
        decision = decision or self._inbox.decide(account, heard)
        if decision.search:
            self._reply(account, heard, decision.reply)
            try:
                groups = await self._which_game.search(account.link, heard, decision.search)
                decision = self._inbox.found(account, heard, groups)
            except StoreError:
                decision = Decision(reply=texts.NOT_STORED)
        return self._carry_out(account, heard, decision)

    def _reply(self, account: BotAccount, heard: Heard, text: str) -> None:
        if text:
            account.say(heard.group, GROUP if heard.group else heard.sender, text)

    def _carry_out(self, account: BotAccount, heard: Heard, decision: Decision) -> asyncio.Future[bool]:
        self._reply(account, heard, decision.reply)
        if not decision.job:
            return settled(decision.ours)
        ours = self._rooms.worker(decision.group).submit(decision.job)
        if heard.key in self._early:
            self._pass_on_recall(account, heard)
        return ours

    def _in_line(self, heard: Heard, work: Callable[[], Awaitable[T]]) -> asyncio.Task[T]:
        """Run something slow after whatever the sender has waiting already."""
        who = heard.bot, heard.sender
        earlier = self._slow.get(who)

        async def run() -> T:
            try:
                if earlier:
                    await asyncio.wait([earlier])
                return await work()
            finally:
                if self._slow.get(who) is task:
                    del self._slow[who]

        task = asyncio.create_task(run())
        self._slow[who] = task
        return task

    def recall(self, account: BotAccount, heard: Heard) -> None:
        """`heard` names the message, without its text."""
        if not self._games.of(heard.bot, heard.sender):
            return
        if heard.key in account.recent and (heard.bot, heard.sender) not in self._slow:
            self._pass_on_recall(account, heard)
        else:
            self._early[heard.key] = True
            self._in_line(heard, partial(self._recall_if_known, account, heard))

    async def _recall_if_known(self, account: BotAccount, heard: Heard) -> None:
        self._which_game.withdraw(heard)
        try:
            known = heard.key in account.recent or await self._archive.has_message(heard.key or "")
        except StoreError:
            account.say("", heard.sender, texts.NOT_STORED)
            return
        if known and heard.key in self._early:
            self._pass_on_recall(account, heard)

    def _pass_on_recall(self, account: BotAccount, heard: Heard) -> None:
        now = int(self._clock.now())
        self._early.pop(heard.key, None)
        self._which_game.withdraw(heard)
        for live in self._games.of(heard.bot, heard.sender):
            key = f"recall:{live.group}:{heard.key}"
            if heard.group in ("", live.group) and key not in account.recent:
                account.recent.add(key, now)
                recalled = Recalled(now, heard.sender, heard.message, private=not heard.group)
                self._rooms.worker(live.group).submit(Job(event=recalled, at=now, bot=heard.bot, key=key))


async def _in_the_end(handed_over: asyncio.Task[asyncio.Future[bool]]) -> bool:
    return await (await handed_over)

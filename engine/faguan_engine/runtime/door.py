"""Lets messages and recalls in: once each, in order for each sender, and not too many from one person."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from functools import partial

from msgspec.structs import replace

from faguan_engine.commands import routing
from faguan_engine.contract import Verb
from faguan_engine.model import limits
from faguan_engine.model.effects import GROUP
from faguan_engine.model.inputs import Recalled, Said
from faguan_engine.model.snapshot import Account
from faguan_engine.runtime.heard import Heard
from faguan_engine.runtime.presence import Presence
from faguan_engine.runtime.private import Router
from faguan_engine.runtime.rooms import Rooms
from faguan_engine.runtime.slot import Job
from faguan_engine.store.archive import Archive
from faguan_engine.store.errors import StoreError
from faguan_engine.texts import runtime as say

log = logging.getLogger(__name__)

_EARLY_RECALLS = 2000


class Door:
    def __init__(self, rooms: Rooms, archive: Archive, commands_per_minute: int) -> None:
        self._rooms, self._archive, self._most = rooms, archive, commands_per_minute
        self._router = Router(rooms, archive)
        self._early: OrderedDict[str | None, None] = OrderedDict()  # recalls of messages not seen yet
        self.lines: dict[tuple[Account, Account], asyncio.Task[None]] = {}  # each sender's last slow lookup

    def hear(self, account: Presence, heard: Heard, ours: asyncio.Future[bool]) -> None:
        if (heard.bot, heard.sender) in self.lines and not heard.group:
            self._in_line(heard, ours, partial(self._admit_later, account, heard, ours))
        elif search := self._admit(account, heard, ours):
            self._in_line(heard, ours, search)

    async def _admit_later(self, account: Presence, heard: Heard, ours: asyncio.Future[bool]) -> None:
        if search := self._admit(account, heard, ours):
            await search()

    def _in_line(self, heard: Heard, ours: asyncio.Future[bool] | None, work: Callable[[], Awaitable[None]]) -> None:
        """Run something slow after whatever the sender has waiting already."""
        who = heard.bot, heard.sender
        earlier = self.lines.get(who)

        async def run() -> None:
            try:
                if earlier:
                    await asyncio.wait([earlier])
                await work()
            except StoreError:
                self._rooms.post.aside(heard.bot, "", heard.sender, say.NOT_STORED)
                if ours and not ours.done():
                    ours.set_result(True)
            finally:
                if self.lines.get(who) is task:
                    del self.lines[who]

        task = self.lines[who] = asyncio.create_task(run())

    def _admit(
        self, account: Presence, heard: Heard, ours: asyncio.Future[bool]
    ) -> Callable[[], Awaitable[None]] | None:
        """Returns what is left to do, if the message's game has to be searched for."""
        private, key = not heard.group, heard.key
        verb = routing.verb_of(heard.text, private, heard.addressed)
        if key in account.memory:
            ours.set_result(private or bool(verb))
            return None
        answer = self._router.answered(heard) if private else None
        groups = [heard.group] if heard.group else [answer[1]] if answer else self._router.own(heard, verb)
        if not groups and not verb:
            ours.set_result(False)
            return None
        if key:
            account.memory.add(key, heard.sent or int(time.time()))
        meant, flooding = private or bool(verb), self._flooding(heard)
        if meant and flooding:
            self._warn(heard)
            ours.set_result(True)
            return None
        if meant:
            self._rooms.limiter.count(heard.sender)
        if answer and not answer[1]:
            ours.set_result(True)
        elif answer:
            self._pass_on(account, replace(answer[0], sent=heard.sent), groups, ours, counted=True)
        elif groups:
            self._pass_on(account, heard, groups, ours, counted=meant, hushed=flooding)
        else:
            assert verb
            return partial(self._search, account, heard, verb, ours)
        return None

    async def _search(self, account: Presence, heard: Heard, verb: Verb, ours: asyncio.Future[bool]) -> None:
        self._pass_on(account, heard, await self._router.search(account, heard, verb) or [""], ours, counted=True)

    def _limit(self, heard: Heard) -> int:
        games = self._rooms.post.games_of(heard.bot, heard.sender)
        judging = any(slot.room.game and heard.sender in slot.room.game.judges for slot in games)
        return self._most * (limits.JUDGES_SHARE if judging else 1)

    def _flooding(self, heard: Heard) -> bool:
        over = self._rooms.limiter.over
        return over(heard.sender, self._most) and over(heard.sender, self._limit(heard))

    def _warn(self, heard: Heard) -> None:
        if self._rooms.limiter.warn(heard.sender):
            text = say.TOO_FAST.format(most=self._limit(heard))
            self._rooms.post.aside(heard.bot, heard.group, GROUP if heard.group else heard.sender, text)

    def _pass_on(
        self,
        account: Presence,
        heard: Heard,
        groups: list[str],
        ours: asyncio.Future[bool],
        *,
        counted: bool,
        hushed: bool = False,
    ) -> None:
        if len(groups) > 1:
            self._router.ask(heard, groups)
            ours.set_result(True)
            return
        now = int(time.time())
        said = Said(
            now,
            heard.sender,
            heard.text,
            private=not heard.group,
            message=heard.message,
            name=heard.name,
            bot=heard.bot,
            addressed=heard.addressed,
            alone=heard.alone,
        )
        self._rooms.enqueue(groups[0], Job(said, now, heard.bot, heard.key, heard.sent, ours, hushed, counted))
        if heard.key in self._early:
            del self._early[heard.key]
            self._pass_on_recall(account, heard)

    def recall(self, account: Presence, heard: Heard) -> None:
        """`heard` names the message, without its text."""
        if heard.key in account.memory and (heard.bot, heard.sender) not in self.lines:
            self._pass_on_recall(account, heard)
        else:
            self._early[heard.key] = None
            if len(self._early) > _EARLY_RECALLS:
                self._early.popitem(last=False)
            self._in_line(heard, None, partial(self._recall_old, account, heard))

    async def _recall_old(self, account: Presence, heard: Heard) -> None:
        known = heard.key in account.memory or await self._archive.has_message(heard.key or "")
        if known and heard.key in self._early:
            del self._early[heard.key]
            self._pass_on_recall(account, heard)

    def _pass_on_recall(self, account: Presence, heard: Heard) -> None:
        now = int(time.time())
        self._router.withdraw(heard)
        games = self._rooms.post.games_of(heard.bot, heard.sender)
        for slot in games:
            key = f"recall:{slot.group}:{heard.key}"
            if heard.group in ("", slot.group) and key not in account.memory:
                account.memory.add(key, now)
                recalled = Recalled(now, heard.sender, heard.message, not heard.group)
                self._rooms.enqueue(slot.group, Job(recalled, now, heard.bot, key))

"""Our accounts come and go: what is restored when one is back, and what waits until then."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from functools import partial

from faguan_engine.model.inputs import Undelivered
from faguan_engine.model.snapshot import Account
from faguan_engine.outbox.courier import Courier, Progress
from faguan_engine.outbox.letter import Letter
from faguan_engine.outbox.link import Link
from faguan_engine.runtime.presence import REMEMBERED, Presence
from faguan_engine.runtime.rooms import Rooms
from faguan_engine.runtime.slot import Job
from faguan_engine.store.archive import Archive
from faguan_engine.store.errors import Unavailable

_RETRY = 2.0


class Attendance:
    def __init__(
        self, accounts: dict[Account, Presence], rooms: Rooms, archive: Archive, send_interval: float | None
    ) -> None:
        self._accounts, self._rooms, self._archive, self._interval = accounts, rooms, archive, send_interval
        self.tasks: set[asyncio.Task[None]] = set()

    def _spawn(self, work: Coroutine[object, object, None]) -> None:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    def up(self, account: Presence, link: Link) -> None:
        if not account.up:
            account.link, account.since = link, time.time()
            account.courier = Courier(link, self._interval, account.tally, self._follow_letter)
            self._spawn(self._welcome(account, account.courier))

    def down(self, account: Presence, since: float | None = None) -> None:
        if not account.courier:
            return
        account.courier.close()
        if account.ready:
            account.seen = since or (time.time() if account.awake else account.seen)
            self._rooms.writer.mark_seen(account.link.account, account.seen)
        account.courier, account.ready, account.since = None, False, time.time()

    def hand_in(self, account: Presence, action: Callable[[Presence], object]) -> None:
        """Do it now, or in its turn once the account is ready."""
        if self._attending(account):
            action(account)
        else:
            account.backlog.append(partial(action, account))

    def call_roll(self) -> None:
        """Note who is still here, so that a crash is dated, and try again for games that could not be loaded."""
        for bot, account in list(self._accounts.items()):
            if self._attending(account):
                account.seen = time.time()
                if account.unclaimed:
                    self._spawn(self._adopt(account))
                elif any(slot.owner == bot and slot.room.live for slot in self._rooms.slots.values()):
                    self._rooms.writer.mark_seen(bot, account.seen)

    def _attending(self, account: Presence) -> bool:
        """Whether the account is ready. If our own process has stalled, that was an outage like any other."""
        if account.ready and not account.awake:
            self.down(account)
            self.up(account, account.link)
        return account.ready

    async def _welcome(self, account: Presence, courier: Courier) -> None:
        bot = account.link.account
        while account.courier is courier:
            try:
                await self._rooms.writer.flush()
                since = await self._rooms.hosting.last_seen(bot)
                for key, at in await self._archive.latest_messages(bot, REMEMBERED):
                    account.memory.add(key, at)
                letters, groups = await self._archive.letters(bot), await self._archive.live_groups(bot)
            except Unavailable:
                await asyncio.sleep(_RETRY)
                continue
            if account.courier is courier:
                courier.open(letters)
                account.unclaimed = dict.fromkeys(groups, since)
                await self._adopt(account)
            if account.courier is courier:
                account.ready, account.seen = True, time.time()
                backlog, account.backlog = account.backlog, []
                for hand_in in backlog:
                    hand_in()
            return

    async def _adopt(self, account: Presence) -> None:
        """Load the account's games. One that another process still holds is tried again later."""
        slots = []
        for group, since in account.unclaimed.items():
            slot = self._rooms.enqueue(group, Job(None, since))
            slot.lost_since = slot.lost_since or since
            slots.append(slot)
        if working := [slot.task for slot in slots if slot.task]:
            await asyncio.wait(working)
        await self._rooms.writer.flush()
        account.unclaimed = {s.group: s.lost_since for s in slots if not s.loaded and s.lost_since}

    def _follow_letter(self, letter: Letter, progress: Progress) -> None:
        if letter.stamp and progress is not Progress.DELAYED:
            self._rooms.writer.mark_sent(letter)
        if not letter.stamp or letter.group not in self._rooms.slots or letter.mute_until is not None:
            return
        now, gate = int(time.time()), letter.notice.gate * (progress is not Progress.DELAYED)
        if progress is not Progress.SENT:
            self._rooms.enqueue(letter.group, Job(Undelivered(now, letter.notice.to, gate), now - 1))
        elif gate:
            self._rooms.enqueue(letter.group)

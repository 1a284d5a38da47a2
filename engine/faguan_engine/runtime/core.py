"""The runtime: the one object that transports and web pages talk to."""

import asyncio
import logging
import time
from contextlib import suppress

from faguan_engine.commands import routing
from faguan_engine.model import limits
from faguan_engine.model.effects import Outcome
from faguan_engine.model.inputs import Expelled, Input, Left
from faguan_engine.model.snapshot import Account, Group, Room
from faguan_engine.outbox.link import Link
from faguan_engine.runtime.attendance import Attendance
from faguan_engine.runtime.door import Door
from faguan_engine.runtime.health import AccountHealth, Health
from faguan_engine.runtime.heard import Heard
from faguan_engine.runtime.presence import Presence
from faguan_engine.runtime.rooms import Rooms
from faguan_engine.runtime.slot import Job
from faguan_engine.store.database import Database
from faguan_engine.store.errors import StoreError, Unavailable
from faguan_engine.store.location import Location

log = logging.getLogger(__name__)

_BEAT = 2.0
_IDLE_SECONDS = 600  # after which a room without a game leaves memory


class Runtime:
    """Judges every group's game. Methods that are not `async` never block, and take effect in the order called."""

    def __init__(
        self,
        location: Location,
        send_interval: float | None = None,
        commands_per_minute: int = limits.COMMANDS_A_MINUTE,
    ) -> None:
        self._database = Database(location)
        self.archive = self._database.archive
        self._interval, self._most = send_interval, commands_per_minute
        self._accounts: dict[Account, Presence] = {}
        self._started = int(time.time())
        self._open = False

    async def start(self) -> None:
        """Lock, back up and migrate the database. Raises `StoreError`, whose text is for the host."""
        await self._database.open()
        self._rooms = Rooms(self._database, self._accounts)
        self._attendance = Attendance(self._accounts, self._rooms, self.archive, self._interval)
        self._door = Door(self._rooms, self.archive, self._most)
        for group in await self.archive.practice_groups():
            if await self._database.locks.claim(group):
                self._rooms.writer.discard(group)
                await self._database.locks.release(group)
        self._open = True
        self._watcher = asyncio.create_task(self._keep_watch())

    async def stop(self) -> None:
        """Commit what is in hand and close. Unsent messages go out after the next start."""
        if not self._open:
            return
        self._open = False
        self._rooms.alarms.close()
        working = [slot.task for slot in self._rooms.slots.values() if slot.task]
        with suppress(TimeoutError):
            async with asyncio.timeout(3):
                if working:
                    await asyncio.wait(working, timeout=0.5)
                for bot in self._accounts:
                    self.account_down(bot)
                await self._rooms.writer.flush()
        for task in (self._watcher, *self._attendance.tasks, *working, *self._door.lines.values()):
            task.cancel()
        await self._rooms.writer.close()
        await self._database.close()

    def account_up(self, link: Link) -> None:
        """An account can be reached: its games get their lost time back, and its unsent messages go out.

        Call it before handing in anything that the account hears, which may follow at once.
        """
        account = self._accounts.setdefault(link.account, Presence(link))
        if self._open:
            self._attendance.up(account, link)

    def account_down(self, bot: Account, since: float | None = None) -> None:
        """An account cannot be reached, since now or since an earlier Unix time. Its deadlines wait."""
        if account := self._accounts.get(bot):
            self._attendance.down(account, since)

    async def _keep_watch(self) -> None:
        while True:
            await asyncio.sleep(_BEAT)
            try:
                await self._watch()
            except StoreError:
                continue
            except Exception:
                log.exception("The runtime's watch failed")

    async def _watch(self) -> None:
        rooms = self._rooms
        self._attendance.call_roll()
        rooms.limiter.sweep()
        lost = await self._database.locks.lost()
        for slot in list(rooms.slots.values()):
            slot.loaded &= slot.group not in lost
            host, real = self._accounts.get(slot.owner), not slot.room.group.practice
            stale = not slot.room.live and time.monotonic() - slot.used > _IDLE_SECONDS
            if real and slot.idle and rooms.slots.get(slot.group) is slot and (stale or not host or not host.up):
                await rooms.evict(slot)

    def wants(self, bot: Account, group: str, text: str, addressed: bool = False) -> bool:
        """A cheap test of a group message: if False, `hear` would do nothing with it."""
        account, slot = self._accounts.get(bot), self._rooms.slots.get(group)
        if not self._open or not account:
            return False
        if account.courier:
            account.courier.barred.discard(group)
        if not account.ready or (slot and (slot.room.live or slot.task)):
            return True
        return routing.may_be_ours(text, addressed)

    def hear(self, heard: Heard) -> asyncio.Future[bool]:
        """Take a message. The future, which never fails and need not be awaited, says whether it was ours."""
        ours: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        if self._open:
            self._attendance.hand_in(self._accounts[heard.bot], lambda account: self._door.hear(account, heard, ours))
        else:
            ours.set_result(False)
        return ours

    def recall(self, bot: Account, group: str, sender: Account, message: str) -> None:
        """Someone took back a message of their own; `group` is "" in private. The message may still be to come."""

        def hand_in(account: Presence) -> None:
            if self._rooms.post.games_of(bot, sender):
                self._door.recall(account, Heard(bot, group, sender, "", message))

        self._attendance.hand_in(self._accounts[bot], hand_in)

    def _notify(self, bot: Account, group: str, event: Input) -> None:
        def hand_in(_: Presence) -> None:
            if (slot := self._rooms.slots.get(group)) and slot.owner == bot:
                if slot.room.live:
                    self._rooms.enqueue(group, Job(event, event.at, bot))
                elif isinstance(event, Expelled):
                    slot.owner = ""

        self._attendance.hand_in(self._accounts[bot], hand_in)

    def member_left(self, bot: Account, group: str, account: Account) -> None:
        self._notify(bot, group, Left(int(time.time()), account))

    def expelled(self, bot: Account, group: str) -> None:
        """Our account was removed from a group, or the group was disbanded."""
        if courier := self._accounts[bot].courier:
            courier.barred.add(group)
        self._notify(bot, group, Expelled(int(time.time())))

    def tell(self, bot: Account, group: str, text: str, to: Account = "") -> None:
        """Have an account say something of the transport's own, in a group or else `to` someone. It is not stored."""
        self._attendance.hand_in(self._accounts[bot], lambda _: self._rooms.post.aside(bot, group, to, text))

    def health(self) -> Health:
        writer = self._rooms.writer
        accounts = [
            AccountHealth(
                bot,
                account.up,
                int(account.since),
                sum(1 for _ in account.courier.queue.letters()) if account.courier else 0,
                account.tally.sent,
                account.tally.retried,
                account.tally.given_up,
            )
            for bot, account in self._accounts.items()
        ]
        dialect = self._database.engine.dialect.name
        return Health(
            self._started, dialect, writer.healthy, writer.steps, writer.commits, self._rooms.mishaps, accounts
        )

    async def room(self, group: str) -> Room | None:
        """A group as last committed. None if nothing is stored of it."""
        slot = self._rooms.slots.get(group)
        if slot and slot.loaded and slot.revision:
            if slot.unstored:
                await self._rooms.writer.flush()
            return slot.stored
        found = await self.archive.room(group)
        return found[0] if found else None

    async def open_practice(self, group: str) -> None:
        """Make a room that no chat can reach. It has no alarms: its clock is whatever its inputs say."""
        slot = self._rooms.slot(group)
        slot.room = slot.stored = Room(Group(group, practice=True))
        slot.loaded = await self._database.locks.claim(group)

    async def practise(self, group: str, at: int, event: Input | None = None) -> list[Outcome]:
        """Fire a practice room's timers up to `at`, apply the event, and return the outcomes once they are stored."""
        job = Job(event, at, ours=asyncio.get_running_loop().create_future(), outcomes=[])
        assert job.ours and job.outcomes is not None
        slot = self._rooms.enqueue(group, job)
        failures = slot.failures
        await job.ours
        await self._rooms.writer.flush()
        if slot.failures != failures:
            raise Unavailable
        return job.outcomes

    async def discard(self, group: str) -> None:
        """Delete all that is stored of a practice room."""
        if slot := self._rooms.slots.get(group):
            await self._rooms.writer.flush()
            self._rooms.writer.discard(group)
            await self._rooms.evict(slot)

"""Applies each room's inputs one at a time, commits them, and only then passes their messages on."""

import asyncio
import logging
import time
from functools import partial

from msgspec.structs import replace

from faguan_engine.model.effects import GROUP, Outcome
from faguan_engine.model.inputs import Delivered, Gap, Input, Said, Tick, moment
from faguan_engine.model.snapshot import Account, Group, Room
from faguan_engine.runtime.alarms import Alarms
from faguan_engine.runtime.answers import Answers
from faguan_engine.runtime.hosting import Hosting
from faguan_engine.runtime.post import Post
from faguan_engine.runtime.presence import Limiter, Presence
from faguan_engine.runtime.slot import Job, Slot
from faguan_engine.store.change import STAMPS_A_STEP, Change, changes_hands
from faguan_engine.store.database import Database
from faguan_engine.store.errors import StoreError, Unavailable
from faguan_engine.store.writer import Writer
from faguan_engine.texts import runtime as say

log = logging.getLogger(__name__)

GRACE = 1.0
"""How long a deadline waits for messages that were sent before it."""

_RETRY = 3.0


class Rooms:
    def __init__(self, database: Database, accounts: dict[Account, Presence]) -> None:
        self._database, self._accounts = database, accounts
        self.writer = Writer(database.engine)
        self.alarms = Alarms(self._wake)
        self.limiter = Limiter()
        self.slots: dict[str, Slot] = {}
        self.post = Post(accounts)
        self.hosting = Hosting(accounts, database.archive, self.post, self.limiter)
        self.mishaps = 0
        self._stamp = 0

    def slot(self, group: str) -> Slot:
        if group not in self.slots:
            self.slots[group] = Slot(group)
        return self.slots[group]

    def enqueue(self, group: str, job: Job | None = None) -> Slot:
        slot = self.slot(group)
        if job:
            slot.inbox.append(job)
        if not slot.task:
            slot.task = asyncio.create_task(self._drain(slot))
        return slot

    async def evict(self, slot: Slot) -> None:
        del self.slots[slot.group]
        self.post.index(slot, live=False)
        self.alarms.set(slot.group, None)
        await self._database.locks.release(slot.group)

    async def _wake(self, group: str) -> None:
        slot = self.slots.get(group)
        host = slot and self.hosting.reachable(slot.owner)
        if not slot or not host:
            return
        # A long silence of our own, as when the machine sleeps, is an outage that the runtime has yet to notice.
        if host.ready and host.awake and await host.link.alive():
            self.enqueue(group, Job(None, int(time.time() - GRACE)))
        elif host.up:
            self.alarms.set(group, time.time() + GRACE)

    async def _drain(self, slot: Slot) -> None:
        job = None
        try:
            while job := slot.inbox.popleft() if slot.inbox else self._delivery(slot):
                await self._take(slot, job)
                if len(slot.inbox) % 16 == 15:
                    await asyncio.sleep(0)  # one busy room must not starve the others
        finally:
            slot.task, slot.used = None, time.monotonic()
            if job:
                job.answer(False)

    def _delivery(self, slot: Slot) -> Job | None:
        """The input that starts a phase's clock, once its announcement is out."""
        game, stored, host = slot.room.game, slot.stored.game, self.hosting.reachable(slot.owner)
        if not slot.loaded or not game or not game.gate or not stored or stored.gate != game.gate:
            return None
        if not host or not host.courier or host.courier.holds(slot.group, game.gate):
            return None
        return Job(Delivered(int(time.time()), game.gate), int(time.time()))

    async def _take(self, slot: Slot, job: Job) -> None:
        try:
            if not slot.loaded and not await self._load(slot):
                job.answer(True)  # another process judges here
            elif not await self._repeats(job) and await self.hosting.admits(slot, job):
                await self._catch_up(slot, job)
        except Exception as error:
            if not isinstance(error, StoreError):
                log.exception("Group %s could not be served", slot.group)
            await self.writer.flush()
            self._fail(slot, job, ours=job.counted)
        job.answer(job.counted)

    async def _load(self, slot: Slot) -> bool:
        room, archive = Room(Group(slot.group)), self._database.archive
        if slot.group:
            if not await self._database.locks.claim(slot.group):
                return False
            room, slot.revision = await archive.room(slot.group) or (room, 0)
            self._stamp = max(self._stamp, await archive.last_stamp(slot.group))
        slot.room = slot.stored = room
        slot.loaded = True
        self._follow(slot)
        return True

    async def _repeats(self, job: Job) -> bool:
        if not job.key or not job.sent or self._accounts[job.bot].memory.covers(job.sent):
            return False
        return await self._database.archive.has_message(job.key)

    async def _catch_up(self, slot: Slot, job: Job) -> None:
        """Give lost time back, settle what was overdue when the message was sent, and then read it."""
        if not slot.room.group.practice:
            if not job.bot and not self.hosting.reachable(slot.owner):
                return
            since, slot.lost_since = slot.lost_since, 0
            if since and slot.room.live:
                await self._apply(slot, job, Gap(max(job.at, int(time.time())), since))
        at = moment(slot.room, job.sent, job.at) if job.sent else job.at
        while (due := slot.room.due) is not None and due <= at:
            await self._apply(slot, job, Tick(due))
        if job.event:
            outcome = await self._apply(slot, job, replace(job.event, at=at), own=True)
            if isinstance(job.event, Said):
                if outcome.ours and not job.counted:
                    self.limiter.count(job.event.sender)
                job.answer(outcome.ours)
        else:
            self._follow(slot)

    async def _apply(self, slot: Slot, job: Job, event: Input, *, own: bool = False) -> Outcome:
        bot, before, failures = job.bot or slot.owner, slot.room, slot.failures
        if not slot.loaded:
            raise Unavailable
        account = None if before.group.practice else self._accounts.get(bot)
        answers = Answers(self._database.archive, account.link if account else None, partial(self._settled, slot))
        outcome = await answers.step(before, event)
        unsent = []
        if changes_hands(before, outcome.room):
            await self.writer.flush()
            unsent = [old for old in await self._database.archive.letters(before.group.bot) if old.group == slot.group]
        if slot.failures != failures:
            raise Unavailable
        self.mishaps += answers.failed
        if job.hushed and outcome.refused:
            outcome.notices = []
        if job.outcomes is not None:
            job.outcomes.append(outcome)
        if outcome.room is before and not (outcome.notices or outcome.records or outcome.replay):
            return outcome

        # By the clock, so that processes do not collide on the messages that belong to no group.
        self._stamp = max(self._stamp + STAMPS_A_STEP, time.time_ns())
        letters = self.post.letters(slot, bot, outcome, self._stamp) if account else []
        change = Change(slot.group, bot, self._stamp, before, slot.revision, outcome, job.key if own else None, letters)
        change.inherited = sorted(unsent, key=lambda letter: letter.stamp)
        if change.alters_room:
            slot.room, slot.revision = outcome.room, change.stamp
            self._follow(slot)
        slot.unstored += 1
        self.writer.submit(change, partial(self._committed, slot, job if own else None), urgent=bool(letters))
        return outcome

    async def _settled(self, slot: Slot) -> None:
        if slot.unstored:
            await self.writer.flush()

    def _follow(self, slot: Slot) -> None:
        """Bring the index and the alarm in line with the room."""
        room = slot.room
        if not room.group.practice:
            slot.owner = room.group.bot if room.live else slot.owner
            self.post.index(slot, live=room.live)
            self.alarms.set(slot.group, room.due and room.due + GRACE)

    def _committed(self, slot: Slot, job: Job | None, change: Change, stored: bool) -> None:
        slot.unstored -= 1
        if stored:
            slot.stored = change.outcome.room
            self.post.dispatch(change)
            return
        event = change.outcome.event
        if isinstance(event, Gap):
            slot.lost_since = event.since
        self._fail(slot, job, ours=change.outcome.ours, at=event.at)

    def _fail(self, slot: Slot, job: Job | None, *, ours: bool, at: int = 0) -> None:
        """Nothing was stored. Whoever was waiting is told, and the time until storage works again is an outage."""
        slot.loaded, slot.room, slot.failures = False, slot.stored, slot.failures + 1
        slot.lost_since = slot.lost_since or at or int(time.time())
        self.alarms.set(slot.group, time.time() + _RETRY)
        if job and job.bot:
            self._accounts[job.bot].memory.discard(job.key)
            if isinstance(job.event, Said) and ours:
                self.post.aside(job.bot, slot.group, job.event.sender if job.event.private else GROUP, say.NOT_STORED)

"""Sends one account's letters at its pace, and decides what a failed send means."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Protocol

from msgspec.structs import replace

from faguan_engine.model.snapshot import Account, Stall
from faguan_engine.outbox.letter import Letter
from faguan_engine.outbox.link import Abilities, Chat, Link, Sent
from faguan_engine.outbox.patience import Patience
from faguan_engine.outbox.scheduler import STUCK_SECONDS, Scheduler
from faguan_engine.outbox.trouble import FailureRun, Silences
from faguan_engine.outbox.waiting import Batch, Part, Pending

log = logging.getLogger(__name__)

# Seconds before each retry. A send of unknown fate may have arrived, so most get only one. A game cannot go on
# without its phase's announcement, which is worth the risk of repeats.
RETRIES = (2.0,)
ANNOUNCEMENT_RETRIES = (2.0, 10.0, 60.0)
# These too have an end, or one message that the service never takes would hold up all of its reader's others.
INSISTENT_RETRIES = (2.0, 2.0, 10.0, 60.0)
# In an outage one send at a time is tried, at intervals that grow with its length.
_SOONEST_PROBE = 2.0
_LATEST_PROBE = 60.0
_PROBES_AN_OUTAGE = 8


@dataclass
class Tally:
    sent: int = 0
    retried: int = 0
    given_up: int = 0


class Listener(Protocol):
    def letter_done(self, letter: Letter) -> None:
        """The letter has been sent or dropped, so its row can be deleted."""

    def letter_failed(self, letter: Letter, *, given_up: bool, screened: bool = False) -> None:
        """The letter was given up, or else has failed twice and will be tried again."""

    def look_again(self, bot: Account, group: str | None) -> None:
        """`holds` or `stall` may have changed for this room; with None, for any."""


def paced(abilities: Abilities, interval: float | None) -> Abilities:
    """The host's `interval` takes the place of the link's own pause, and 0 turns all pacing off."""
    if interval is None:
        return abilities
    if not interval:
        return replace(abilities, account_pause=(0, 0), chat_pause=0)
    # A service that paces by chat has no use for it.
    if abilities.chat_pause and not any(abilities.account_pause):
        return abilities
    return replace(abilities, account_pause=(interval, interval))


class Sender:
    """One account's sender. It lasts while the account is up, and sends nothing before `open`."""

    def __init__(
        self,
        link: Link,
        *,
        interval: float | None,
        wall_time: Callable[[], float],
        dice: Random,
        tally: Tally,
        silences: Silences,
        listener: Listener,
    ) -> None:
        self.abilities = paced(link.abilities, interval)
        self._link = link
        self._wall_time = wall_time
        self._dice = dice
        self._tally = tally
        self._silences = silences
        self._listener = listener
        self._loop = asyncio.get_running_loop()
        self._scheduler = Scheduler(
            self.abilities, timer=self._loop.time, delay=self._delay, finished=self._finished, dice=dice
        )
        self._patience = Patience(self.abilities.platform.patience, partial(listener.look_again, link.account))
        self._run = FailureRun()
        self._doubtful: list[Part] = []  # given up in this run of failures, which may yet prove to be an outage
        self._early: dict[tuple[str, int], Letter] | None = {}
        self._in_flight: dict[Batch, float] = {}
        self._mutes: dict[tuple[str, Account], asyncio.Task[None]] = {}
        self._last_success = 0.0
        self._retrying_until = 0.0
        self._next_send = 0.0
        self._timer: asyncio.Handle | None = None
        self._timer_at = 0.0  # uvloop does not always tell
        self._tasks: set[asyncio.Task[None]] = set()
        self._pumping = False
        self._closed = False

    @property
    def waiting(self) -> int:
        return len(self._scheduler)

    def open(self, stored: Iterable[Letter]) -> None:
        """Start with the letters that an earlier run left. Those posted meanwhile may be among them."""
        letters = {(letter.group, letter.stamp): letter for letter in stored} | (self._early or {})
        self._early = None
        self.post(sorted(letters.values(), key=lambda letter: letter.stamp))

    def post(self, letters: Iterable[Letter]) -> None:
        for letter in letters:
            if self._early is not None:
                self._early[letter.group, letter.stamp or -len(self._early)] = letter
            elif letter.mute_until is None:
                self._scheduler.add(letter, latest_retry=self._loop.time() + RETRIES[0])
            else:
                self._queue_mute(letter)
        self.wake()

    def add_blanks(self, room: str, count: int) -> None:
        """Add empty turns, which the room's clock waits for as it does for prompts."""
        self._scheduler.add_blanks(room, count)

    def phase_passed(self, room: str) -> None:
        self._patience.forget(room)
        self._scheduler.phase_passed(room)
        for part in [part for part in self._doubtful if part.letter.group == room and part.letter.perishable]:
            self._doubtful.remove(part)
            self._scheduler.settle(part)

    def reseat(self, room: str, seat: int, old: Account, new: Account) -> None:
        self._stop_doubting(room)
        self._scheduler.reseat(room, seat, old, new)

    def forget(self, room: str) -> None:
        self._stop_doubting(room)
        self._scheduler.forget(room)

    def _stop_doubting(self, room: str) -> None:
        for part in [part for part in self._doubtful if part.letter.group == room]:
            self._doubtful.remove(part)
            self._scheduler.settle(part)

    def holds(self, room: str, gate: int) -> bool:
        """Whether a phase's clock still has to wait."""
        if self._early is not None or self._scheduler.holds(room, gate):
            return True
        if self._scheduler.awaits(room, gate):
            return self._patience.lasts(room, gate)
        self._patience.forget(room)
        return False

    def secrets_for(self, account: Account) -> set[str]:
        return self._scheduler.secrets_for(account)

    def stall(self, group: str) -> tuple[Stall, float] | None:
        """Why the group's game cannot go on, and for how many seconds that has been so."""
        now = self._loop.time()
        if self._silences.everyone_since(group) is not None:
            return Stall.GROUP_MUTED, 0
        if self._silences.account_muted(group, now):
            return Stall.BOT_MUTED, 0
        if self._run.outage:
            return Stall.SENDS_FAIL, now - self._run.since
        return None

    @property
    def in_doubt(self) -> bool:
        """Whether sends hang or are being retried, and none has gone out since. A deadline waits to see why."""
        now = self._loop.time()
        if self._run.since and (self._in_flight or now < self._retrying_until):
            return True
        return any(self._last_success < began <= now - STUCK_SECONDS for began in self._in_flight.values())

    def wake(self) -> None:
        """Something may have become able to go."""
        if not self._pumping and self._scheduler:
            self._pumping = True
            self._loop.call_soon(self._pump)

    def close(self) -> None:
        self._closed = True
        self._patience.close()
        if self._timer:
            self._timer.cancel()
        for task in self._tasks:
            task.cancel()

    def _delay(self, chat: Chat, *, urgent: bool = True) -> float:
        if chat.private:
            return self._link.delay(chat, urgent=urgent)
        return max(self._link.delay(chat, urgent=urgent), self._silences.delay(chat.id, self._loop.time()))

    def _finished(self, pending: Pending) -> None:
        letter = pending.letter
        self._listener.letter_done(letter)
        if letter.notice.gate:
            self._listener.look_again(self._link.account, letter.group)

    def _spawn(self, work: Coroutine[object, object, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _pump(self) -> None:
        self._pumping = False
        if self._closed:
            return
        now = self._loop.time()
        if now >= self._next_send:
            # Before the look as well as after it: a wait may end between the look and the next reading of the clock.
            self._wake_at(self._scheduler.next_change())
            self._scheduler.drop_expired(self._wall_time())
            self._send_some(now)
        if self._scheduler:
            self._wake_at(self._next_send if self._next_send > now else self._scheduler.next_change())

    def _wake_at(self, at: float | None) -> None:
        if at is None or (self._timer and self._timer_at <= at):
            return
        if self._timer:
            self._timer.cancel()
        self._timer_at = at
        self._timer = self._loop.call_at(at, self._ring)

    def _ring(self) -> None:
        self._timer = None
        self._pump()

    def _send_some(self, now: float) -> None:
        if self._run.outage:
            if not self._in_flight and (batch := self._scheduler.probe()):
                self._launch(batch)
        elif not any(self.abilities.account_pause):
            for batch in self._scheduler.ready():
                self._launch(batch)
        else:
            batch, blank = self._scheduler.take_turn()
            if batch or blank:
                self._next_send = now + self._dice.uniform(*self.abilities.account_pause)
            if batch:
                self._launch(batch)
            if blank:
                self._listener.look_again(self._link.account, blank)

    def _launch(self, batch: Batch) -> None:
        self._in_flight[batch] = self._loop.time()
        self._spawn(self._deliver(batch))

    async def _deliver(self, batch: Batch) -> None:
        chat = batch.message.chat
        if not chat.private and self._silences.expelled(chat.id):
            del self._in_flight[batch]
            self._give_up(self._scheduler.answered(batch), doubtful=False)
            self.wake()
            return
        try:
            fate = await self._link.send(batch.message)
        except Exception as error:
            log.error("A send raised %s", type(error).__name__)
            fate = Sent.UNKNOWN
        began = self._in_flight.pop(batch)
        if fate is Sent.SENT:
            self._succeeded(batch)
        elif fate is Sent.LATER or (fate is Sent.MUTED and not chat.private):
            self._kept(batch, fate)
        elif fate is Sent.SCREENED:
            self._screened(batch)
        else:
            self._failed(batch, fate, began)
        self.wake()

    def _succeeded(self, batch: Batch) -> None:
        chat = batch.message.chat
        self._tally.sent += 1
        self._last_success = self._loop.time()
        for part in self._scheduler.answered(batch):
            part.pending.begun = True
            self._scheduler.take_out(part)
            self._scheduler.settle(part)
        was_outage = self._run.outage
        self._run.succeeded(chat)
        while self._doubtful:
            self._scheduler.settle(self._doubtful.pop())
        if was_outage:
            self._next_send = self._last_success + self._dice.uniform(*self.abilities.account_pause)
            self._scheduler.retry_now()
            self._listener.look_again(self._link.account, None)
        if not chat.private and self._silences.spoke(chat.id):
            self._listener.look_again(self._link.account, chat.id)

    def _kept(self, batch: Batch, fate: Sent) -> None:
        chat = batch.message.chat
        now = self._loop.time()
        if fate is Sent.MUTED:
            self._silences.refused(chat.id, now)
        # The wait keeps a link that names no delay from being asked in a tight loop.
        self._scheduler.answered(batch, not_before=0 if self._delay(chat) else now + RETRIES[0])
        for room in {letter.group for letter in batch.letters}:
            self._listener.look_again(self._link.account, room)

    def _screened(self, batch: Batch) -> None:
        """After a refusal for its content, try the message without its pictures or in halves, or else give it up."""
        parts = self._scheduler.answered(batch)
        if batch.message.sheets:
            for part in parts:
                if part.sheets:
                    self._scheduler.without_pictures(part.pending, failures=0)
        elif len(batch.parts) > 1:
            for part in parts:
                part.most_together = len(batch.parts) // 2
        else:
            self._give_up(parts, doubtful=False, screened=True)

    def _failed(self, batch: Batch, fate: Sent, began: float) -> None:
        chat = batch.message.chat
        was_outage = self._run.outage
        self._run.failed(chat, fate, began)
        if self._run.outage:
            self._keep_through_outage(batch, fate, first=not was_outage)
        elif batch.message.sheets:  # pictures get one try
            for part in self._scheduler.answered(batch):
                if part.sheets:
                    self._scheduler.without_pictures(part.pending, failures=1 if fate is Sent.UNKNOWN else 0)
        elif fate is Sent.REFUSED and not chat.private and len(batch.parts) > 1:
            # One line that the service will not take must not cost the others.
            for part in self._scheduler.answered(batch):
                part.most_together = len(batch.parts) // 2
        else:
            self._retry_or_give_up(batch, fate)

    def _keep_through_outage(self, batch: Batch, fate: Sent, *, first: bool) -> None:
        now = self._loop.time()
        self._scheduler.answered(batch, repeat=fate is Sent.UNKNOWN)
        pause = (now - self._run.since) / _PROBES_AN_OUTAGE
        self._next_send = now + min(_LATEST_PROBE, max(_SOONEST_PROBE, pause, *self.abilities.account_pause))
        if first:
            while self._doubtful:
                part = self._doubtful.pop()
                part.failures = 0
                self._scheduler.put_back([part])
            self._scheduler.retry_now()
            self._listener.look_again(self._link.account, None)

    def _retry_or_give_up(self, batch: Batch, fate: Sent) -> None:
        announces = not batch.message.chat.private and any(letter.notice.gate for letter in batch.letters)
        insists = fate is Sent.UNKNOWN and batch.message.chat.private and self.abilities.insists_in_private
        waits: tuple[float, ...] = ()
        if announces:
            waits = ANNOUNCEMENT_RETRIES
        elif insists:
            waits = INSISTENT_RETRIES
        elif fate is Sent.UNKNOWN:
            waits = RETRIES
        failures = min(part.failures for part in batch.parts)
        if failures >= len(waits):
            parts = self._scheduler.answered(batch)
            if announces:  # the rest of it would make no sense alone
                parts = [each for part in parts for each in self._scheduler.parts_of(part.pending)]
            self._give_up(parts, doubtful=fate is Sent.UNKNOWN and bool(self._run.since))
            return
        self._tally.retried += 1
        retry_at = self._loop.time() + waits[failures]
        self._retrying_until = self._loop.time() + RETRIES[0] + max(self.abilities.account_pause)
        for part in self._scheduler.answered(batch, repeat=True, not_before=retry_at):
            part.failures += 1
            if insists and failures:  # so that later messages neither prolong its tries nor share its fate
                part.most_together = 1
        if failures == 1:
            self._listener.letter_failed(batch.letters[0], given_up=False)

    def _give_up(self, parts: list[Part], *, doubtful: bool, screened: bool = False) -> None:
        """Drop these parts. A letter's other parts still go, since they may be other people's essays."""
        self._tally.given_up += 1
        for part in parts:
            if not self._scheduler.take_out(part):
                continue
            if not part.pending.lost_a_part:
                part.pending.lost_a_part = True
                self._listener.letter_failed(part.letter, given_up=True, screened=screened)
            if doubtful:
                self._doubtful.append(part)
            else:
                self._scheduler.settle(part)

    def _queue_mute(self, letter: Letter) -> None:
        """Start a mute at once, since mutes are not paced. Those of one person keep their order."""
        key = letter.group, letter.notice.to
        self._mutes[key] = self._spawn(self._mute(letter, after=self._mutes.get(key)))

    async def _mute(self, letter: Letter, after: asyncio.Task[None] | None) -> None:
        if after:
            await asyncio.wait([after])
        key = letter.group, letter.notice.to
        for wait in (0, *RETRIES):
            await asyncio.sleep(wait)
            seconds = max(0, (letter.mute_until or 0) - int(self._wall_time()))
            if self._silences.expelled(letter.group) or await self._link.mute(*key, seconds) is not Sent.UNKNOWN:
                break
        if self._mutes[key] is asyncio.current_task():
            del self._mutes[key]
        self._listener.letter_done(letter)

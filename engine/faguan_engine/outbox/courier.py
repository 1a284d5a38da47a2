"""Sends one account's letters: paced, split, retried a little, and with no chat holding up another."""

import asyncio
import logging
import random
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto

from faguan_engine.model.effects import GROUP
from faguan_engine.outbox.letter import Letter, split, without
from faguan_engine.outbox.link import Link, Sent
from faguan_engine.outbox.queue import Parcel, Queue

log = logging.getLogger(__name__)

USUAL_PACE = (1.0, 3.0)
# Seconds before each retry. A send of unknown fate may have arrived, so most get only one. A game cannot go on
# without its phase's announcement, which is worth the risk of repeats.
RETRIES, ANNOUNCEMENT_RETRIES = (2.0,), (2.0, 10.0, 60.0)
_POLL_SECONDS = 0.1


@dataclass
class Tally:
    sent: int = 0
    retried: int = 0
    given_up: int = 0


class Progress(Enum):
    SENT = auto()
    DELAYED = auto()  # it has failed twice, and will be tried again
    GIVEN_UP = auto()


Report = Callable[[Letter, Progress], None]


class Courier:
    def __init__(self, link: Link, interval: float | None, tally: Tally, report: Report) -> None:
        """An `interval` of None is the usual pace."""
        self._link, self._interval, self._tally, self._report = link, interval, tally, report
        self.queue = Queue(paced=interval != 0)
        self.barred: set[str] = set()  # groups that the account has been removed from
        self._early: dict[tuple[str, int], Letter] | None = {}
        self._next_send = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._pumping = self._closed = False

    def open(self, stored: Iterable[Letter]) -> None:
        """Start with the letters that an earlier run left. Those posted meanwhile may be among them."""
        letters = {(letter.group, letter.stamp): letter for letter in stored} | (self._early or {})
        self._early = None
        self.post(sorted(letters.values(), key=lambda letter: letter.stamp))

    def post(self, letters: Iterable[Letter]) -> None:
        for letter in letters:
            if self._early is None:
                self.queue.add(letter)
                self.queue.hasten(letter, time.monotonic() + RETRIES[0])
            else:
                self._early[letter.group, letter.stamp or -len(self._early)] = letter
        self._soon()

    def holds(self, group: str, gate: int) -> bool:
        """Whether a phase's clock still has to wait."""
        return self._early is not None or any(letter.notice.gate == gate for letter in self.queue.letters(group))

    def close(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()

    def _soon(self) -> None:
        if not self._pumping:
            self._pumping = True
            asyncio.get_running_loop().call_soon(self._pump)

    def _pump(self) -> None:
        self._pumping = False
        if self._closed:
            return
        now = time.monotonic()
        for parcel in self.queue.ready(now):
            notice = parcel.first.notice
            if notice.expires and notice.expires < time.time() and not parcel.parts:
                self._settle(parcel, Progress.SENT)
                self._soon()
            elif self._interval == 0 or parcel.first.mute_until is not None:
                self._launch(parcel, now)
        if self._interval != 0 and now >= self._next_send and (best := self.queue.best(now)):
            self._next_send = now + (self._interval or random.uniform(*USUAL_PACE))
            self._launch(best, now)
        if self.queue and not self._timer:
            wait = self._next_send - now if self._next_send > now else _POLL_SECONDS
            self._timer = asyncio.get_running_loop().call_later(wait, self._poll)

    def _poll(self) -> None:
        self._timer = None
        self._pump()

    def _launch(self, parcel: Parcel, now: float) -> None:
        self.queue.start(parcel, now)
        task = asyncio.create_task(self._deliver(parcel))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _deliver(self, parcel: Parcel) -> None:
        sheets = parcel.first.notice.sheets
        parcel.pictures = parcel.pictures and bool(sheets) and self._link.draws
        parcel.parts = parcel.parts or split(without(parcel.text, sheets) if parcel.pictures else parcel.text)
        try:
            fate = await self._send(parcel)
        except Exception as error:
            log.error("A send raised %s", type(error).__name__)
            fate = Sent.UNKNOWN
        self.queue.stop(parcel)
        if self.queue.holds(parcel):
            self._advance(parcel, fate)
        self._soon()

    async def _send(self, parcel: Parcel) -> Sent:
        letter, notice = parcel.first, parcel.first.notice
        sheets = notice.sheets if parcel.pictures else ()
        if letter.group in self.barred and letter.chat[0] != "private":
            return Sent.REFUSED
        if letter.mute_until is not None:
            return await self._link.mute(letter.group, notice.to, max(0, letter.mute_until - int(time.time())))
        if notice.to != GROUP:
            return await self._link.send_private(notice.to, parcel.parts[0], sheets)
        pings = dict.fromkeys(ping for each in parcel.letters for ping in each.notice.pings if len(parcel.parts) == 1)
        return await self._link.send_group(letter.group, parcel.parts[0], list(pings), sheets)

    def _advance(self, parcel: Parcel, fate: Sent) -> None:
        pictured, parcel.pictures = parcel.pictures, False  # they ride on the first part, and get one try
        if fate is Sent.SENT:
            self._tally.sent += parcel.first.mute_until is None
            parcel.parts, parcel.attempts = parcel.parts[1:], 0
            if not parcel.parts:
                self._settle(parcel, Progress.GIVEN_UP if parcel.holed else Progress.SENT)
            return
        letter = parcel.first
        vital = letter.notice.to == GROUP and letter.group not in self.barred and parcel.gated
        waits = ANNOUNCEMENT_RETRIES if vital else RETRIES if fate is Sent.UNKNOWN else ()
        if pictured:
            parcel.parts, parcel.attempts = split(parcel.text), int(fate is Sent.UNKNOWN)
        elif parcel.attempts < len(waits):
            self._tally.retried += 1
            parcel.not_before = time.monotonic() + waits[parcel.attempts]
            parcel.attempts += 1
            if parcel.attempts == 2:
                self._report(letter, Progress.DELAYED)
        else:
            self._tally.given_up += 1
            # One part that QQ will not take must not cost the others, which may be other people's essays.
            parcel.parts, parcel.attempts, parcel.holed = parcel.parts[1:], 0, True
            if vital or not parcel.parts:
                self._settle(parcel, Progress.GIVEN_UP)

    def _settle(self, parcel: Parcel, progress: Progress) -> None:
        self.queue.remove(parcel)
        for letter in parcel.letters:
            self._report(letter, progress)

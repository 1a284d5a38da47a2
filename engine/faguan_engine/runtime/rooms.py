"""The rooms that are in memory: wakes them, tells them what became of their letters, and lets idle ones go."""

import asyncio
from random import Random

from faguan_engine.model.inputs import Arrived, PromptMissed, Undelivered
from faguan_engine.model.snapshot import Account
from faguan_engine.outbox.letter import Letter
from faguan_engine.reading.times import MINUTE
from faguan_engine.runtime.accounts import Accounts
from faguan_engine.runtime.clock import Clock, Corrections
from faguan_engine.runtime.job import Job
from faguan_engine.runtime.language_model import LanguageModel
from faguan_engine.runtime.limiter import Limiter
from faguan_engine.runtime.live_games import LiveGames
from faguan_engine.runtime.pages import Pages
from faguan_engine.runtime.storage import Storage
from faguan_engine.runtime.worker import GRACE, RoomWorker, Services
from faguan_engine.store.locks import Locks
from faguan_engine.store.writer import Writer

_IDLE_SECONDS = 10 * MINUTE  # after which a room without a game leaves memory


class Rooms:
    def __init__(
        self,
        *,
        storage: Storage,
        writer: Writer,
        locks: Locks,
        accounts: Accounts,
        games: LiveGames,
        limiter: Limiter,
        clock: Clock,
        dice: Random,
        model: LanguageModel | None,
        pages: Pages,
    ) -> None:
        self._writer = writer
        self._locks = locks
        self._accounts = accounts
        self._clock = clock
        self._corrections = Corrections(clock)
        self._alarms = clock.alarms(self._wake)
        self._services = Services(
            storage=storage,
            accounts=accounts,
            games=games,
            alarms=self._alarms,
            limiter=limiter,
            clock=clock,
            dice=dice,
            model=model,
            pages=pages,
        )
        self._workers: dict[str, RoomWorker] = {}

    def find(self, group: str) -> RoomWorker | None:
        return self._workers.get(group)

    def worker(self, group: str) -> RoomWorker:
        if group not in self._workers:
            self._workers[group] = RoomWorker(group, self._services)
        return self._workers[group]

    def stop(self) -> list[asyncio.Task[None]]:
        """Fire no more deadlines. Returns the work that is still in hand."""
        self._alarms.close()
        for worker in self._workers.values():
            worker.cancel_calls()
        return [worker.task for worker in self._workers.values() if worker.task]

    def check_clock(self) -> None:
        """Tell the accounts and rooms if the system's clock was set back. Call it before dating anything."""
        if seconds := self._corrections.set_back():
            for account in self._accounts.values():
                account.clock_set_back(seconds)
            for worker in self._workers.values():
                worker.clock_set_back(seconds)

    async def evict(self, worker: RoomWorker) -> None:
        del self._workers[worker.group]
        worker.retire()
        await self._locks.release(worker.group)

    async def sweep(self) -> None:
        """Let go of the rooms that another process has taken, whose account is away, or that nobody uses."""
        lost = await self._locks.lost()
        for worker in list(self._workers.values()):
            if worker.group in lost:
                worker.unload()
            if not worker.idle or self.find(worker.group) is not worker:
                continue
            unused = not worker.room.live and self._clock.elapsed() - worker.used > _IDLE_SECONDS
            if unused or not self._accounts.reachable(worker.host):
                await self.evict(worker)

    async def _wake(self, group: str) -> None:
        self.check_clock()
        worker = self.find(group)
        host = self._accounts.reachable(worker.host) if worker else None
        if not worker or not host:
            return
        # A long silence of our own, as when the machine sleeps, is an outage that the watch has yet to notice.
        if host.ready and host.awake and host.sender and not host.sender.in_doubt and await host.link.alive(group):
            worker.submit(Job(at=int(self._clock.now() - GRACE)))
        elif host.up:
            self._alarms.set(group, self._clock.now() + GRACE)

    def letter_done(self, letter: Letter) -> None:
        if letter.stamp:
            self._writer.mark_sent(letter)

    def letter_failed(self, letter: Letter, *, unawaited: bool, screened: bool = False) -> None:
        gate = _public_gate(letter) if unawaited else 0
        self._report(letter, Undelivered(int(self._clock.now()), letter.notice.to, gate, screened=screened))

    def letter_arrived(self, letter: Letter) -> None:
        self._report(letter, Arrived(int(self._clock.now()), letter.notice.to, _public_gate(letter)))

    def prompt_missed(self, letter: Letter) -> None:
        self._report(letter, PromptMissed(int(self._clock.now()), letter.notice.to))

    def _report(self, letter: Letter, event: Undelivered | Arrived | PromptMissed) -> None:
        if letter.stamp and letter.group and (worker := self.find(letter.group)):
            worker.submit(Job(event=event, at=event.at - 1))

    def look_again(self, bot: Account, group: str | None) -> None:
        for worker in self._workers.values() if group is None else filter(None, [self.find(group)]):
            if worker.host == bot:
                worker.look_again()


def _public_gate(letter: Letter) -> int:
    """The gate under which a letter's failure is reported. 0 for a prompt, since not everyone gets one."""
    return 0 if letter.notice.prompt else letter.notice.gate

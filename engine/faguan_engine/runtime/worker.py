"""One room in memory. It applies its inputs one at a time, commits them, and only then passes their letters on."""

import asyncio
import logging
from collections import deque
from dataclasses import dataclass
from functools import partial
from random import Random

from msgspec.structs import replace

from faguan_engine.computers import driver
from faguan_engine.model.effects import GROUP, Outcome
from faguan_engine.model.inputs import Delivered, Gap, Input, Said, Tick, moment
from faguan_engine.model.snapshot import Account, Group, Room, Stall
from faguan_engine.runtime import addressing, delivery, hosting, texts, timeline
from faguan_engine.runtime.accounts import Accounts
from faguan_engine.runtime.alarms import Alarms
from faguan_engine.runtime.clock import Clock
from faguan_engine.runtime.facts import FetchedFacts
from faguan_engine.runtime.hosting import Admission
from faguan_engine.runtime.job import Job
from faguan_engine.runtime.language_model import LanguageModel
from faguan_engine.runtime.limiter import Limiter
from faguan_engine.runtime.live_games import LiveGames
from faguan_engine.runtime.lost_time import LostTime, change_of_stall
from faguan_engine.runtime.model_calls import ModelCalls
from faguan_engine.runtime.pages import Pages
from faguan_engine.runtime.storage import Storage
from faguan_engine.store.change import Change, changes_hands
from faguan_engine.store.errors import StoreError, Unavailable
from faguan_engine.views.scene import Scene

log = logging.getLogger(__name__)

GRACE = 1.0
"""How long a deadline waits for messages that were sent before it."""

_RETRY = 3.0
_JOBS_IN_A_ROW = 16  # one busy room must not starve the others
_MOST_HELD = 128  # steps that wait for the computers to finish, so as to share a commit and a message
_SENT_SLACK = 2  # seconds by which a message may seem older than its phase


@dataclass(frozen=True, kw_only=True)
class Services:
    """What all workers use."""

    storage: Storage
    accounts: Accounts
    games: LiveGames
    alarms: Alarms
    limiter: Limiter
    clock: Clock
    dice: Random
    model: LanguageModel | None
    pages: Pages


class RoomWorker:
    """Steps run ahead on `room` while earlier ones are being committed. Nothing leaves before its commit."""

    def __init__(self, group: str, services: Services) -> None:
        self.group = group
        self.room = Room(Group(group))
        self.stored = self.room  # as last committed
        self.host: Account = ""  # the account that judges here
        self.loaded = False
        self.task: asyncio.Task[None] | None = None
        self.used = services.clock.elapsed()
        self._storage = services.storage
        self._accounts = services.accounts
        self._games = services.games
        self._alarms = services.alarms
        self._limiter = services.limiter
        self._clock = services.clock
        self._dice = services.dice
        self._pages = services.pages
        self._model_calls = ModelCalls(services.model, self._wake_computers) if services.model else None
        self._jobs: deque[tuple[Job, asyncio.Future[bool]]] = deque()
        self._revision = 0
        self._unstored = 0  # steps on their way to the database
        self._held: list[tuple[Change, Job | None]] = []  # those of them that the writer has not been given yet
        self._failures = 0  # of commits, after each of which the room is loaded anew
        self._lost = LostTime()

    @property
    def idle(self) -> bool:
        return not self.task and not self._unstored

    @property
    def exists(self) -> bool:
        """Whether it is loaded, and something of it is stored or on its way."""
        return self.loaded and bool(self._revision)

    def submit(self, job: Job) -> asyncio.Future[bool]:
        """Queue a job. The future, which never fails, says whether its message was ours."""
        ours = asyncio.get_running_loop().create_future()
        self._jobs.append((job, ours))
        if not self.task:
            self.task = asyncio.create_task(self._drain())
        return ours

    def look_again(self) -> None:
        """Check anew whether the clock still has to wait, and whether the game can go on."""
        if self.loaded and self.room.live and not self._jobs:
            self.submit(Job())

    def _wake_computers(self) -> None:
        self._alarms.set(self.group, self._clock.now())

    def was_unreachable(self, since: int) -> asyncio.Future[bool]:
        self._lost.note_outage(since)
        return self.submit(Job())

    def clock_set_back(self, seconds: int) -> None:
        if self.loaded and self.room.live:
            self._lost.note_set_back(seconds)
            self.submit(Job())

    def unload(self) -> None:
        """Load the room anew before its next input, since another process may have changed it."""
        self.loaded = False

    def lose_host(self) -> None:
        self.host = ""

    def cancel_calls(self) -> None:
        if self._model_calls:
            self._model_calls.cancel()

    def retire(self) -> None:
        self.cancel_calls()
        self._games.update(self.group, self.host, None)
        self._alarms.set(self.group, None)

    async def settled(self) -> None:
        """Wait until its steps so far are stored, or have failed."""
        if self._unstored:
            self._release()
            await self._storage.flush()

    async def _drain(self) -> None:
        try:
            while self._jobs:
                job, ours = self._jobs.popleft()
                outcome = None
                try:
                    outcome = await self._take(job)
                finally:
                    self._release()
                    if not ours.done():
                        ours.set_result(outcome.ours if outcome else job.meant)
                if not self._jobs and (delivered := self._delivered()):
                    self.submit(delivered)
                if len(self._jobs) % _JOBS_IN_A_ROW == _JOBS_IN_A_ROW - 1:
                    await asyncio.sleep(0)
        finally:
            self.task = None
            self.used = self._clock.elapsed()

    def _delivered(self) -> Job | None:
        """The input that starts a phase's clock, once its announcement and prompts are out.

        At a practice table it also waits for the one person to act, so that their time never runs out.
        """
        game = self.room.game
        if not self.loaded or not game or not game.clock.gate:
            return None
        committed = self.stored.game is not None and self.stored.game.clock.gate == game.clock.gate
        sender = self._accounts.sender_of(self.host)
        if not committed or not sender or sender.holds(self.group, game.clock.gate):
            return None
        now = int(self._clock.now())
        if self.room.group.practice and Scene(game, now).awaited():
            return None
        return Job(event=Delivered(now, game.clock.gate), at=now)

    async def _take(self, job: Job) -> Outcome | None:
        """Do a job, and return the outcome of its event. None if it has none, or if that was not taken."""
        try:
            if not self.loaded and not await self._load():
                return None  # another process judges here
            if job.maybe_repeat and await self._storage.archive.has_message(job.key or ""):
                return None
            if not await self._admits(job):
                return None
            await self._catch_up(0, job.bot)  # a restart may have come in the middle of a close
            await self._mend_clock(job)
            return await self._read(job)
        except Exception as error:
            # The room is tried again every few seconds, which must not fill the log.
            if not isinstance(error, StoreError) and self._limiter.first_in_a_minute(("failed", self.group)):
                log.exception("Group %s could not be served", self.group)
            self._release()
            await self._storage.flush()
            self._fail(job, ours=job.meant, since=int(self._clock.now()))
            return None

    async def _load(self) -> bool:
        if self.group:
            if not await self._storage.claim(self.group):
                return False
            self.room, self._revision = await self._storage.load(self.group)
        self.stored = self.room
        self.loaded = True
        self._follow()
        game = self.room.game
        if game and game.live:
            self._lost.note_loaded(game, int(self._clock.now()))
            account = self._accounts.get(self.host)
            if account and game.clock.stall is Stall.GROUP_MUTED and not self._failures:
                account.silences.note(self.group, everyone=True, seconds=None, now=self._clock.elapsed())
        return True

    async def _admits(self, job: Job) -> bool:
        if not job.bot:
            return self._accounts.reachable(self.host) is not None
        if not self.group:
            return True
        match hosting.admission(job, host=self.host, live=self.room.live, accounts=self._accounts):
            case Admission.IGNORE:
                return False
            case Admission.HOST_IS_AWAY:
                if self._limiter.first_in_a_minute(("host is away", self.group)):
                    self._accounts[job.bot].say(self.group, GROUP, texts.ACCOUNT_AWAY)
                return False
            case Admission.BECOME_HOST:
                self.host = job.bot
            case Admission.RESCUE:
                self._lost.note_outage(await self._storage.last_seen(self.host))
        return True

    async def _mend_clock(self, job: Job) -> None:
        """Before any timer fires, the game learns of whatever has kept its players from playing."""
        if not self.room.live:
            self._lost = LostTime()
            return
        now = int(self._clock.now())
        if correction := self._lost.correction(now):
            await self._apply(correction, job.bot)
            self._lost.set_back = 0
        if outage := self._lost.take_outage(now):
            await self._apply(outage, job.bot)
        game = self.room.game
        sender = self._accounts.sender_of(self.host)
        if game and game.live and sender and (change := change_of_stall(game, self.group, sender, now)):
            await self._apply(change, job.bot)

    async def _read(self, job: Job) -> Outcome | None:
        """Settle what was overdue when the message was sent, and then read it."""
        at = moment(self.room, job.sent, job.at) if job.sent else job.at
        await self._catch_up(at, job.bot)
        outdated = bool(job.page and not job.page.fits(self.room))
        if not job.event or (outdated and not isinstance(job.event, Said)):
            # A job's time allows for stragglers, whom only timers wait for.
            await self._catch_up(int(self._clock.now()), job.bot, timers=False)
            self._follow()
            return None
        event = replace(job.event, at=at)
        game = self.room.game
        sent_earlier = game and game.live and 0 < job.sent < game.clock.opened_at - _SENT_SLACK
        if isinstance(event, Said) and (outdated or sent_earlier):
            event = replace(event, late=True)
        outcome = await self._apply(event, job.bot, job)
        await self._catch_up(outcome.event.at, job.bot, timers=False)
        self._follow()
        return outcome

    async def _catch_up(self, at: int, heard_by: Account, *, timers: bool = True) -> None:
        """Fire the timers and play the computers' moves that are due by then, in their order."""
        while self.room.game:
            timer = self.room.due
            turn = self._computers_due(at)
            if turn and (self.room.game.closing or turn <= min(at, (timer or at + 1) - 1)):
                await self._move_computers(turn, heard_by)
            elif timers and timer and timer <= at:
                await self._apply(Tick(timer), heard_by)
            else:
                break

    def _computers_due(self, now: int) -> int | None:
        """When the computers next move. None too while they wait for the language model, which wakes the room."""
        turn = driver.due(self.room)
        game = self.room.game
        if turn and turn <= now and game and self._model_calls:
            # Where lines have to share a message, none can wait for its wording.
            beats = self._facts("").platform.beats
            return None if self._model_calls.holds_up(game, reword=beats) else turn
        return turn

    async def _move_computers(self, at: int, heard_by: Account) -> Outcome:
        if self._unstored >= _MOST_HELD:
            await self.settled()  # or a play-out would run far ahead of the writer, with every step's room in memory
        await asyncio.sleep(0)  # other rooms are served between their steps
        calls = self._model_calls
        if calls and (understood := calls.understood(at)):
            return await self._apply(understood, heard_by)
        facts = self._facts(heard_by)
        event = await facts.computers_input(self.room, at)
        if calls:
            event = calls.reworded(event)
        return await self._apply(event, heard_by)

    def _facts(self, heard_by: Account) -> FetchedFacts:
        account = self._accounts.get(heard_by or self.host)
        return FetchedFacts(self._storage.archive, account, self.settled, self._dice, self._pages)

    async def _apply(self, event: Input, heard_by: Account, job: Job | None = None) -> Outcome:
        """Run one step, and queue it for its commit. `job` is given if the event is that job's own."""
        if not self.loaded:
            raise Unavailable
        bot = heard_by or self.host
        before = self.room
        failures = self._failures
        account = self._accounts.get(bot)
        facts = self._facts(heard_by)
        outcome = await facts.step(before, event)
        if account and account.sender and not facts.platform.in_browser and delivery.relays_words(before, outcome):
            sender = account.sender
            await self.settled()  # so that the sender has all that this person has said before
            outcome = delivery.within_backlog(before, outcome, sender)
        inherited = await self._storage.unsent(before) if changes_hands(before, outcome.room) else []
        if self._failures != failures:
            raise Unavailable
        page = job.page if job else None
        if job and not page and account and isinstance(event, Said):
            self._limiter.review(event, outcome, command=job.command)
            if before.game and before.game.clock.stall and outcome.room.game and not outcome.room.game.clock.stall:
                account.silences.lift(self.group)  # the judge goes on regardless
        lines = timeline.take_lines(event, outcome, facts.platform, page)
        if outcome.room is before and not (outcome.notices or outcome.records or outcome.replay or lines):
            return outcome

        stamp = self._storage.next_stamp()
        outcome.records += timeline.records_of(lines, stamp=stamp, at=outcome.event.at)
        letters = []
        if account:
            letters = addressing.letters(before, outcome, stamp=stamp, link=account.link, games=self._games)
        change = Change(
            group=self.group,
            bot=bot,
            stamp=stamp,
            before=before,
            revision=self._revision,
            outcome=outcome,
            message=job.key if job else None,
            letters=letters,
            inherited=inherited,
        )
        self._hold(change, job)
        return outcome

    def _hold(self, change: Change, job: Job | None) -> None:
        """Run ahead on a step's room, and keep the step back for a shared commit while computers have more to do."""
        outcome = change.outcome
        if self._model_calls:
            self._model_calls.note(outcome)
        if change.alters_room:
            self.room = outcome.room
            self._revision = change.stamp
            self._index()
        self._unstored += 1
        self._held.append((change, job))
        turn = driver.due(self.room)
        if not turn or turn > outcome.event.at:
            self._release()

    def _release(self) -> None:
        held, self._held = self._held, []
        for change, job in held:
            self._storage.submit(change, partial(self._committed, job))

    def _index(self) -> None:
        if self.room.live:
            self.host = self.room.group.bot
        self._games.update(self.group, self.host, self.room.game)

    def _follow(self) -> None:
        """Bring the index and the alarm in line with the room."""
        if not self.loaded:
            return  # a commit has failed, and the alarm is set for the next try
        self._index()
        timer = self.room.due
        turn = self._computers_due(int(self._clock.now()))
        # Computers get no grace, or a secret message that came within it would be seen to hurry them.
        self._alarms.set(self.group, turn if turn and not (timer and timer <= turn) else timer and timer + GRACE)

    def _committed(self, job: Job | None, change: Change, stored: bool) -> None:
        self._unstored -= 1
        outcome = change.outcome
        if not stored:
            if isinstance(outcome.event, Gap):
                self._lost.since = outcome.event.since
            self._fail(job, ours=outcome.ours, since=outcome.event.at)
            return
        self.stored = outcome.room
        delivery.hand_over(change, self._accounts, self._games)
        if self._pages.on_commit:
            self._pages.on_commit(outcome.room, timeline.lines_in(outcome.records))
        if self._delivered():  # it had nothing to wait for
            self.look_again()

    def _fail(self, job: Job | None, *, ours: bool, since: int) -> None:
        """Nothing was stored. Whoever was waiting is told, and the time until storage works again is an outage."""
        self.loaded = False
        self.room = self.stored
        self._failures += 1
        held, self._held = self._held, []
        for change, its_job in held:
            self._committed(its_job, change, stored=False)
        self._lost.note_outage(since)
        self._alarms.set(self.group, self._clock.now() + _RETRY)
        if job and job.bot:
            account = self._accounts[job.bot]
            account.recent.discard(job.key)
            if isinstance(job.event, Said) and ours and not job.page:
                account.say(self.group, job.event.sender if job.event.private else GROUP, texts.NOT_STORED)

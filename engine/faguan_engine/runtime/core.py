"""The runtime: the one object that transports and web pages talk to."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from random import Random, SystemRandom

from faguan_engine.acting import routing
from faguan_engine.game.clock import Stop, why_stopped
from faguan_engine.model import limits
from faguan_engine.model.inputs import Befriended, Expelled, Input, Left, TalkExpired
from faguan_engine.model.snapshot import Account, Room
from faguan_engine.outbox.link import Link
from faguan_engine.reading import sounds
from faguan_engine.reading.times import DAY, HOUR
from faguan_engine.runtime import inbox
from faguan_engine.runtime.accounts import Accounts, BotAccount
from faguan_engine.runtime.clock import Clock
from faguan_engine.runtime.connections import Connections
from faguan_engine.runtime.dispatch import Dispatcher, settled
from faguan_engine.runtime.health import AccountHealth, Health
from faguan_engine.runtime.heard import Heard
from faguan_engine.runtime.job import Job
from faguan_engine.runtime.language_model import Endpoint, LanguageModel
from faguan_engine.runtime.limiter import Limiter
from faguan_engine.runtime.live_games import LiveGames
from faguan_engine.runtime.pages import FromPage, Pages
from faguan_engine.runtime.rooms import Rooms
from faguan_engine.runtime.storage import Storage
from faguan_engine.runtime.which_game import WhichGame
from faguan_engine.store import daily_backups, retention
from faguan_engine.store.database import Database
from faguan_engine.store.errors import StoreError, Unavailable
from faguan_engine.store.location import Location
from faguan_engine.store.writer import Writer

log = logging.getLogger(__name__)

_BEAT = 2.0
_STOP_SECONDS = 3


class Runtime:
    """Judges every group's game. Methods that are not `async` never block, and take effect in the order called."""

    def __init__(
        self,
        location: Location,
        send_interval: float | None = None,
        commands_per_minute: int = limits.COMMANDS_A_MINUTE,
        *,
        keep_days: int | None = None,
        backups: int = 0,
        model: Endpoint | None = None,
        clock: Clock | None = None,
        dice: Random | None = None,
    ) -> None:
        """`dice` deal the roles, and set the pauses and the order of prompts."""
        self._database = Database(location)
        self.archive = self._database.archive
        self.pages = Pages()
        self._interval = send_interval
        self._commands_per_minute = commands_per_minute
        self._keep_days = keep_days
        self._backups = backups
        self._endpoint = model
        self._clock = clock or Clock()
        self._dice = dice or SystemRandom()
        self._accounts = Accounts()
        self._started = int(self._clock.now())
        self._open = False

    async def start(self) -> None:
        """Lock, back up and migrate the database. Raises `StoreError`, whose text is for the host."""
        await self._database.open()
        sounds.load()
        self._assemble()
        if self._model:
            await self._model.open(self.archive)
        self._open = True
        self._routines = [asyncio.create_task(self._keep_watch()), asyncio.create_task(self._look_after_data())]

    def _assemble(self) -> None:
        clock = self._clock
        games = self._games = LiveGames()
        limiter = Limiter(self._commands_per_minute, clock.elapsed)
        self._writer = Writer(self._database.engine)
        self._storage = Storage(self._database, self._writer, self._accounts, clock)
        which_game = WhichGame(games=games, archive=self.archive, writer=self._writer, clock=clock)
        self._model = LanguageModel(self._endpoint, writer=self._writer, clock=clock) if self._endpoint else None
        self._rooms = Rooms(
            storage=self._storage,
            writer=self._writer,
            locks=self._database.locks,
            accounts=self._accounts,
            games=games,
            limiter=limiter,
            clock=clock,
            dice=self._dice,
            model=self._model,
            pages=self.pages,
        )
        self._dispatcher = Dispatcher(
            inbox=inbox.Inbox(games=games, which_game=which_game, limiter=limiter, clock=clock),
            which_game=which_game,
            rooms=self._rooms,
            games=games,
            archive=self.archive,
            clock=clock,
        )
        self._connections = Connections(
            accounts=self._accounts,
            rooms=self._rooms,
            games=games,
            which_game=which_game,
            storage=self._storage,
            archive=self.archive,
            writer=self._writer,
            clock=clock,
            send_interval=self._interval,
            dice=self._dice,
        )

    async def stop(self) -> None:
        """Commit what is in hand and close. Unsent messages go out after the next start."""
        if not self._open:
            return
        self._open = False
        working = self._rooms.stop()
        with suppress(TimeoutError):
            async with asyncio.timeout(_STOP_SECONDS):
                if working:
                    await asyncio.wait(working, timeout=0.5)
                for bot in self._accounts:
                    self.account_down(bot)
                await self._writer.flush()
        for task in (*self._routines, *working):
            task.cancel()
        self._connections.close()
        self._dispatcher.close()
        if self._model:
            await self._model.close()
        await self._writer.close()
        await self._database.close()

    async def _keep_watch(self) -> None:
        while True:
            await asyncio.sleep(_BEAT)
            try:
                self._connections.check()
                await self._rooms.sweep()
            except StoreError:
                continue
            except Exception:
                log.exception("The runtime's watch failed")

    async def _look_after_data(self) -> None:
        """Every hour, delete the talk that is too old to keep, and then back up if a day has passed."""
        await asyncio.sleep(_BEAT)  # a start has more pressing work
        while True:
            try:
                await self._forget_complaints()
                await retention.forget(self.archive, int(self._clock.now()), self._keep_days)
            except Exception as error:
                log.warning("Old talk could not be deleted this hour (%s)", type(error).__name__)
            if self._backups:
                await daily_backups.make_if_due(self._database, self._backups)
            await asyncio.sleep(HOUR)

    async def _forget_complaints(self) -> None:
        """Delete complaints that are too old to keep. Only a step may do so, which takes a connected account."""
        if self._keep_days is None:
            return
        now = int(self._clock.now())
        expired = TalkExpired(now, until=now - self._keep_days * DAY)
        for room in await self.archive.rooms_with_complaints():
            group = room.group
            if not any(each.text and each.at <= expired.until for each in group.complaints):
                continue
            worker = self._rooms.worker(group.id)
            bot = worker.host or await self.archive.last_bot(group.id)
            if self._accounts.reachable(bot):
                await worker.submit(Job(event=expired, at=now - 1, bot=bot))
                await worker.settled()

    def account_up(self, link: Link) -> None:
        """An account can be reached: its games get their lost time back, and its unsent messages go out.

        Call it before handing in anything that the account hears, which may follow at once.
        """
        if link.account not in self._accounts:
            self._accounts[link.account] = BotAccount(link, self._clock)
        if self._open:
            self._connections.up(self._accounts[link.account], link)

    def account_down(self, bot: Account, since: float | None = None) -> None:
        """An account cannot be reached, since now or since an earlier Unix time. Its deadlines wait."""
        if account := self._accounts.reachable(bot):
            self._connections.down(account, since)

    def _in_turn(self, bot: Account, action: Callable[[BotAccount], object]) -> None:
        """Do it now, or in its turn once the account is ready."""
        account = self._accounts[bot]
        if self._open and self._connections.is_ready(account):
            action(account)
        else:
            account.once_ready(lambda: action(account))

    def wants(self, bot: Account, group: str, text: str, addressed: bool = False) -> bool:
        """A cheap test of a group message: if False, `hear` would do nothing with it."""
        account = self._accounts.get(bot)
        if not self._open or not account:
            return False
        account.silences.heard_from(group)
        worker = self._rooms.find(group)
        if not account.ready or (worker and (worker.room.live or worker.task)):
            return True
        return routing.may_be_ours(text, addressed)

    def hear(self, heard: Heard) -> asyncio.Future[bool]:
        """Take a message. The future, which never fails and need not be awaited, says whether it was ours."""
        if not self._open:
            return settled(False)
        account = self._accounts[heard.bot]
        ready = self._connections.is_ready(account)
        heard = inbox.dated(account, heard, int(self._clock.now()))
        if ready:
            return self._take(account, heard)
        ours = asyncio.get_running_loop().create_future()

        def take_later() -> None:
            self._take(account, heard).add_done_callback(lambda taken: _pass_on(taken, ours))

        account.once_ready(take_later)
        return ours

    def _take(self, account: BotAccount, heard: Heard) -> asyncio.Future[bool]:
        if heard.group:
            self._connections.spoke(account, heard.group, heard.sender, heard.sent)
        if account.sender:
            account.sender.wake()  # the link may be able to answer in that chat now
        return self._dispatcher.hear(account, heard)

    def recall(self, bot: Account, group: str, sender: Account, message: str) -> None:
        """Someone took back a message of their own; `group` is "" in private. The message may still be to come."""
        self._in_turn(bot, lambda account: self._dispatcher.recall(account, Heard(bot, group, sender, "", message)))

    def member_left(self, bot: Account, group: str, account: Account) -> None:
        self._in_turn(bot, lambda _: self._notify(bot, group, Left(int(self._clock.now()), account)))

    def befriended(self, bot: Account, person: Account) -> None:
        """Someone can now be written to, which a full table may be waiting for."""

        def tell_their_tables(_: BotAccount) -> None:
            for live in self._games.of(bot, person):
                if not live.game.playing:
                    self._notify(bot, live.group, Befriended(int(self._clock.now()), person))

        self._in_turn(bot, tell_their_tables)

    def expelled(self, bot: Account, group: str) -> None:
        """Our account was removed from a group, or the group was disbanded."""
        self._accounts[bot].silences.expel(group)
        self._in_turn(bot, lambda _: self._notify(bot, group, Expelled(int(self._clock.now()))))

    def _notify(self, bot: Account, group: str, event: Left | Befriended | Expelled) -> None:
        worker = self._rooms.find(group)
        if not worker or worker.host != bot:
            return
        if worker.room.live:
            worker.submit(Job(event=event, at=event.at, bot=bot))
        elif isinstance(event, Expelled):
            worker.lose_host()

    def muted(self, bot: Account, group: str, everyone: bool, seconds: int | None) -> None:
        """Our account, or else everyone, may not speak in a group: until further notice with None, and 0 ends it."""
        self._in_turn(bot, lambda account: self._connections.muted(account, group, everyone=everyone, seconds=seconds))

    def tell(self, bot: Account, group: str, text: str, to: Account = "") -> None:
        """Have an account say something of the transport's own, in a group or else `to` someone. It is not stored."""
        self._in_turn(bot, lambda account: account.say(group, to, text))

    def when_ready(self, bot: Account, action: Callable[[], object]) -> None:
        """Do something now, or in its turn once the account's games and unsent messages have been loaded."""
        self._in_turn(bot, lambda _: action())

    def wake(self, bot: Account) -> None:
        """The link may be able to send to a chat that had to wait."""
        if sender := self._accounts.sender_of(bot):
            sender.wake()

    def in_a_game(self, bot: Account, person: Account) -> bool:
        return bool(self._games.of(bot, person))

    def people_in_games(self, bot: Account) -> dict[str, set[Account]]:
        """The judges and players of each of an account's live games, by group."""
        return {live.group: live.game.accounts for live in self._games.on(bot)}

    def secret_waits(self, bot: Account, person: Account) -> bool:
        """Whether a live game has told someone something that has not reached them."""
        sender = self._accounts.sender_of(bot)
        rooms = sender.secrets_for(person) if sender else ()
        return any(live.group in rooms for live in self._games.of(bot, person))

    def prompt_waits(self, bot: Account, person: Account) -> bool:
        """Whether someone has yet to see their role or their prompt, so that what they write may be no order."""
        sender = self._accounts.sender_of(bot)
        rooms = sender.secrets_for(person, gated=True) if sender else ()
        return any(live.group in rooms for live in self._games.of(bot, person))

    def remember(self, bot: Account, key: str, value: str | None, expires: float = 0) -> None:
        """Store a transport's memo with the next commit, for `archive.memos`. None forgets it."""
        self._writer.remember(bot, key, value, expires)

    async def stored(self) -> None:
        """Wait until the memos so far are stored. Raises `Unavailable`."""
        await self._writer.flush()
        if not self._writer.healthy:
            raise Unavailable

    def health(self) -> Health:
        accounts = [
            AccountHealth(
                account=account.id,
                up=account.up,
                since=int(account.since),
                queued=account.sender.waiting if account.sender else 0,
                sent=account.tally.sent,
                retried=account.tally.retried,
                given_up=account.tally.given_up,
            )
            for account in self._accounts.values()
        ]
        return Health(
            started=self._started,
            database=self._database.engine.dialect.name,
            storing=self._writer.healthy,
            accounts=accounts,
        )

    def why_stopped(self, room: Room) -> Stop | None:
        """Why the clock of a room's game stands still, if it does. It tells no secret."""
        game = room.game
        if not game or not game.live:
            return None
        stop = why_stopped(game)
        if stop is Stop.PAUSED:
            return stop
        if not self._writer.healthy:
            return Stop.NOT_STORING
        return stop if self._accounts.reachable(room.group.bot) else Stop.OFFLINE

    def group_name(self, room: Room) -> str:
        """Empty where the service has not told us."""
        account = self._accounts.get(room.group.bot)
        return account.link.group_name(room.group.id) if account else ""

    async def room(self, group: str) -> Room | None:
        """A group as last committed. None if nothing is stored of it."""
        worker = self._rooms.find(group)
        if worker and worker.exists:
            await worker.settled()
            return worker.stored
        found = await self.archive.room(group)
        return found[0] if found else None

    async def from_page(self, group: str, bot: Account, event: Input, page: FromPage, key: str | None = None) -> None:
        """Take an input from a page, and wait until it is stored. A second one with the same `key` is not taken.

        Raises `Unavailable` if it may not have been stored, after which the page sends it again.
        """
        account = self._accounts.get(bot)
        if not self._open or not account or not self._connections.is_ready(account):
            raise Unavailable
        worker = self._rooms.worker(group)
        job = Job(event=event, at=event.at, bot=bot, key=key, page=page)
        if key in account.recent:
            job = Job()  # the first may still be on its way, and this waits behind it
        elif key:
            account.recent.add(key, event.at)
        await worker.submit(job)
        await worker.settled()
        if not worker.loaded:
            account.recent.discard(job.key)
        if not worker.loaded or (key and key not in account.recent):
            raise Unavailable

    async def discard(self, group: str) -> None:
        """Delete all that is stored of a room."""
        while (worker := self._rooms.find(group)) and not worker.idle:
            await (asyncio.wait([worker.task]) if worker.task else worker.settled())
        self._writer.discard(group)
        if worker:
            await self._rooms.evict(worker)


def _pass_on(taken: asyncio.Future[bool], ours: asyncio.Future[bool]) -> None:
    if not ours.done():
        ours.set_result(not taken.cancelled() and taken.result())

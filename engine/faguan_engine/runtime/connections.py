"""Brings an account's games and unsent messages back when it connects, and follows mutes in its groups."""

import asyncio
from contextlib import suppress
from random import Random

from faguan_engine.model.snapshot import Account
from faguan_engine.outbox.link import Link
from faguan_engine.outbox.sender import Sender
from faguan_engine.outbox.tasks import Tasks
from faguan_engine.runtime.accounts import Accounts, BotAccount
from faguan_engine.runtime.clock import Clock
from faguan_engine.runtime.live_games import LiveGames
from faguan_engine.runtime.recent import REMEMBERED
from faguan_engine.runtime.rooms import Rooms
from faguan_engine.runtime.storage import Storage
from faguan_engine.runtime.which_game import WhichGame
from faguan_engine.store.archive import Archive
from faguan_engine.store.errors import Unavailable
from faguan_engine.store.writer import Writer

_RETRY = 2.0
_LATEST_MUTE_NOTICE = 5  # seconds by which a group's message may follow the notice of its mute


class Connections:
    def __init__(
        self,
        *,
        accounts: Accounts,
        rooms: Rooms,
        games: LiveGames,
        which_game: WhichGame,
        storage: Storage,
        archive: Archive,
        writer: Writer,
        clock: Clock,
        send_interval: float | None,
        dice: Random,
    ) -> None:
        self._accounts = accounts
        self._rooms = rooms
        self._games = games
        self._which_game = which_game
        self._storage = storage
        self._archive = archive
        self._writer = writer
        self._clock = clock
        self._interval = send_interval
        self._dice = dice
        self._unloaded: dict[Account, dict[str, int]] = {}  # games not loaded yet, and since when each has waited
        self._tasks = Tasks()

    def close(self) -> None:
        self._tasks.cancel()

    def up(self, account: BotAccount, link: Link) -> None:
        if account.up:
            return
        sender = Sender(
            link,
            interval=self._interval,
            wall_time=self._clock.now,
            dice=self._dice,
            tally=account.tally,
            silences=account.silences,
            listener=self._rooms,
        )
        account.come_up(link, sender)
        self._tasks.start(self._restore(account, sender))

    def down(self, account: BotAccount, since: float | None = None) -> None:
        if not account.up:
            return
        was_ready = account.ready
        account.go_down(since)
        if was_ready:
            self._writer.mark_seen(account.id, account.seen)

    def is_ready(self, account: BotAccount) -> bool:
        """Whether its messages can be handled now. If our process was frozen, the account first reconnects."""
        self._rooms.check_clock()
        if account.ready and not account.awake:
            self.down(account)
            self.up(account, account.link)
        return account.ready

    def check(self) -> None:
        """Store that each account is still reachable, which dates a later crash, and retry games not yet loaded."""
        for account in list(self._accounts.values()):
            if not self.is_ready(account):
                continue
            account.mark_reachable()
            if self._unloaded.get(account.id):
                self._tasks.start(self._load_games(account.id))
            elif self._games.on(account.id):
                self._writer.mark_seen(account.id, account.seen)

    async def _restore(self, account: BotAccount, sender: Sender) -> None:
        while account.sender is sender:
            try:
                await self._writer.flush()
                since = await self._storage.last_seen(account.id)
                for key, at in await self._archive.latest_messages(account.id, REMEMBERED):
                    account.recent.add(key, at)
                letters = await self._storage.still_current(await self._archive.letters(account.id))
                groups = await self._archive.live_groups(account.id)
            except Unavailable:
                await asyncio.sleep(_RETRY)
                continue
            if account.sender is sender:
                self._unloaded[account.id] = dict.fromkeys(groups, since)
                # The games first: they know which groups are muted.
                await self._load_games(account.id)
                with suppress(Unavailable):
                    for person, question in (await self._which_game.restore(account.link)).items():
                        account.say("", person, question)
            if account.sender is sender:
                sender.open(letters)
                self._rooms.look_again(account.id, None)
                account.become_ready()
            return

    async def _load_games(self, bot: Account) -> None:
        """Load the account's live games. One that another process still holds is left for `check`."""
        waiting = self._unloaded[bot]
        workers = [self._rooms.worker(group) for group in waiting]
        await asyncio.gather(*(worker.was_unreachable(waiting[worker.group]) for worker in workers))
        await self._writer.flush()
        self._unloaded[bot] = {worker.group: waiting[worker.group] for worker in workers if not worker.loaded}

    def muted(self, account: BotAccount, group: str, *, everyone: bool, seconds: int | None) -> None:
        account.silences.note(group, everyone=everyone, seconds=seconds, now=self._clock.elapsed())
        self._mute_changed(account, group)
        if seconds and not everyone:
            self._tasks.start(self._resume_after_mute(account, group, seconds))

    async def _resume_after_mute(self, account: BotAccount, group: str, seconds: int) -> None:
        await asyncio.sleep(seconds + 1)
        self._mute_changed(account, group)

    def _mute_changed(self, account: BotAccount, group: str) -> None:
        self._rooms.look_again(account.id, group)
        if account.sender:
            account.sender.wake()

    def spoke(self, account: BotAccount, group: str, person: Account, sent: int) -> None:
        """An ordinary member's message shows that a group's mute is over, though we missed its end."""
        since = account.silences.everyone_since(group)
        age = self._clock.now() - sent if sent else 0
        if since is not None and self._clock.elapsed() - age > since + _LATEST_MUTE_NOTICE:
            self._tasks.start(self._lift_if_ordinary(account, group, person))

    async def _lift_if_ordinary(self, account: BotAccount, group: str, person: Account) -> None:
        member = await account.link.member(group, person)
        if member and not member.admin:
            self.muted(account, group, everyone=True, seconds=0)

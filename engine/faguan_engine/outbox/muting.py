"""Brings each person's mute to what the latest letter says that it should be, however many tries that takes."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, repeat

from faguan_engine.model.snapshot import Account
from faguan_engine.outbox.letter import Letter
from faguan_engine.outbox.link import Link, Sent
from faguan_engine.outbox.trouble import Silences

log = logging.getLogger(__name__)

_FIRST_WAITS = (1, 2, 4, 8, 15, 15, 30, 30, 60, 60, 60)
_LONGEST_WAIT = 300  # some never work: the owner cannot be muted, and the bot may be no admin


@dataclass
class _Wanted:
    """One person's letters, which all stay stored until the last has been carried out."""

    letters: list[Letter] = field(default_factory=list)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    task: asyncio.Task[None] | None = None

    @property
    def moot_after(self) -> int:
        """The time by which every mute that may be in force has lapsed by itself."""
        return max(letter.notice.expires for letter in self.letters)


class Muting:
    def __init__(
        self, link: Link, *, wall_time: Callable[[], float], silences: Silences, done: Callable[[Letter], None]
    ) -> None:
        self._link = link
        self._wall_time = wall_time
        self._silences = silences
        self._done = done
        self._wanted: dict[tuple[str, Account], _Wanted] = {}

    def post(self, letter: Letter) -> None:
        key = letter.group, letter.notice.to
        wanted = self._wanted.setdefault(key, _Wanted())
        wanted.letters.append(letter)
        wanted.changed.set()
        wanted.task = wanted.task or asyncio.create_task(self._reconcile(*key, wanted))

    def forget(self, room: str | None = None) -> None:
        """Stop, for one room or for all. The letters stay stored."""
        for key in [key for key in self._wanted if room in (None, key[0])]:
            if task := self._wanted.pop(key).task:
                task.cancel()

    async def _reconcile(self, group: str, account: Account, wanted: _Wanted) -> None:
        while wanted.changed.is_set():
            wanted.changed.clear()
            await self._insist(group, account, wanted)
        del self._wanted[group, account]
        for letter in wanted.letters:
            self._done(letter)

    async def _insist(self, group: str, account: Account, wanted: _Wanted) -> None:
        """Try the latest letter until it has worked, is moot, or has been overtaken by another."""
        until = wanted.letters[-1].mute_until or 0
        for wait in chain(_FIRST_WAITS, repeat(_LONGEST_WAIT)):
            now = int(self._wall_time())
            if now > wanted.moot_after or self._silences.expelled(group):
                return
            if await self._mute(group, account, max(0, until - now)):
                return
            with suppress(TimeoutError):
                await asyncio.wait_for(wanted.changed.wait(), wait)
                return

    async def _mute(self, group: str, account: Account, seconds: int) -> bool:
        try:
            return await self._link.mute(group, account, seconds) is Sent.SENT
        except Exception as error:
            log.error("A mute raised %s", type(error).__name__)
            return False

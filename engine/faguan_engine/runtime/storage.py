"""The database as the rooms use it."""

from faguan_engine.model.snapshot import Account, Group, Room
from faguan_engine.outbox.letter import Letter
from faguan_engine.runtime.accounts import Accounts
from faguan_engine.runtime.clock import Clock
from faguan_engine.store.change import STAMPS_A_STEP, Change
from faguan_engine.store.database import Database
from faguan_engine.store.writer import Done, Writer

_LONG_AGO = 1
_NANOSECONDS = 10**9


class Storage:
    def __init__(self, database: Database, writer: Writer, clock: Clock) -> None:
        self.archive = database.archive
        self.mishaps = 0  # steps that raised, and of which nothing was stored
        self._locks = database.locks
        self._writer = writer
        self._clock = clock
        self._stamp = 0

    async def claim(self, group: str) -> bool:
        """False if another process judges there."""
        return await self._locks.claim(group)

    async def load(self, group: str) -> tuple[Room, int]:
        """The room and its revision, which is 0 if it has never been stored."""
        self._stamp = max(self._stamp, await self.archive.last_stamp(group))
        return await self.archive.room(group) or (Room(Group(group)), 0)

    def next_stamp(self) -> int:
        # By the clock, so that processes do not collide on the messages that belong to no group.
        self._stamp = max(self._stamp + STAMPS_A_STEP, int(self._clock.now() * _NANOSECONDS))
        return self._stamp

    def submit(self, change: Change, done: Done) -> None:
        self._writer.submit(change, done, urgent=bool(change.letters))

    async def flush(self) -> None:
        await self._writer.flush()

    def count_mishap(self) -> None:
        self.mishaps += 1

    async def last_seen(self, bot: Account, accounts: Accounts) -> int:
        """When players could last reach the account, through this process or another."""
        stored = (await self.archive.last_seen()).get(bot, _LONG_AGO)
        return int(max(accounts[bot].seen if bot in accounts else 0, stored))

    async def unsent(self, room: Room) -> list[Letter]:
        """What the room's account has yet to send for it."""
        await self.flush()
        letters = [letter for letter in await self.archive.letters(room.group.bot) if letter.group == room.group.id]
        return sorted(letters, key=lambda letter: letter.stamp)

    async def still_current(self, letters: list[Letter]) -> list[Letter]:
        """Stored letters, less the prompts and reminders of phases that have passed."""
        phases = {}
        for group in {letter.group for letter in letters if letter.phase}:
            found = await self.archive.room(group)
            phases[group] = found[0].phase if found else 0
        current = []
        for letter in letters:
            kept = letter.after_its_phase() if letter.phase and letter.phase != phases[letter.group] else letter
            if kept:
                current.append(kept)
            else:
                self._writer.mark_sent(letter)
        return current

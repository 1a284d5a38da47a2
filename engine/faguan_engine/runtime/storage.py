"""The database as the rooms use it."""

import logging
from collections import Counter
from contextlib import suppress

import msgspec

from faguan_engine.acting.unplayable import is_unplayable
from faguan_engine.model.effects import GROUP, Kind
from faguan_engine.model.sharing import compact
from faguan_engine.model.snapshot import Account, Group, Room
from faguan_engine.outbox.letter import LONGEST, Letter
from faguan_engine.outbox.link import Chat
from faguan_engine.runtime import texts
from faguan_engine.runtime.accounts import Accounts
from faguan_engine.runtime.clock import Clock
from faguan_engine.store import set_aside
from faguan_engine.store import texts as store_texts
from faguan_engine.store.change import STAMPS_A_STEP, Change
from faguan_engine.store.database import Database
from faguan_engine.store.errors import Unreadable
from faguan_engine.store.writer import Done, Writer
from faguan_engine.views.scene import Scene

log = logging.getLogger(__name__)

_LONG_AGO = 1
_NANOSECONDS = 10**9


def _is_damaged(room: Room) -> bool:
    """The snapshot decodes, but its version cannot read the game in it."""
    game = room.game
    if not game or not game.playing or is_unplayable(game):
        return False
    try:
        Scene(game, game.clock.last_step).state  # noqa: B018
    except Exception as error:
        # Any other is the version's fault, which a later release of it may mend.
        return isinstance(error, msgspec.DecodeError)
    return False


class Storage:
    def __init__(self, database: Database, writer: Writer, accounts: Accounts, clock: Clock) -> None:
        self.archive = database.archive
        self._engine = database.engine
        self._accounts = accounts
        self._locks = database.locks
        self._writer = writer
        self._clock = clock
        self._stamp = 0

    async def claim(self, group: str) -> bool:
        """False if another process judges there."""
        return await self._locks.claim(group)

    async def load(self, group: str) -> tuple[Room, int]:
        """The room and its revision, which is 0 if it has never been stored.

        One that will not load is set aside, and its group is told.
        """
        self._stamp = max(self._stamp, await self.archive.last_stamp(group))
        with suppress(Unreadable):
            room, revision = await self.archive.room(group) or (Room(Group(group)), 0)
            if not _is_damaged(room):
                compact(room)
                return room, revision
        revision = self.next_stamp()
        room = await set_aside.move(self._engine, group, revision=revision, now=int(self._clock.now()))
        log.error(store_texts.SET_ASIDE.format(group=group))
        if account := self._accounts.get(room.group.bot):
            account.say(group, GROUP, texts.SET_ASIDE)
        return room, revision

    def next_stamp(self) -> int:
        # By the clock, so that processes do not collide on the messages that belong to no group.
        self._stamp = max(self._stamp + STAMPS_A_STEP, int(self._clock.now() * _NANOSECONDS))
        return self._stamp

    def submit(self, change: Change, done: Done) -> None:
        shown = any(record.kind is Kind.LINE for record in change.outcome.records)
        self._writer.submit(change, done, urgent=shown or bool(change.letters))

    async def flush(self) -> None:
        await self._writer.flush()

    async def last_seen(self, bot: Account) -> int:
        """When players could last reach the account, through this process or another."""
        stored = (await self.archive.last_seen()).get(bot, _LONG_AGO)
        return int(max(self._accounts[bot].seen if bot in self._accounts else 0, stored))

    async def unsent(self, room: Room) -> list[Letter]:
        """What the room's account has yet to send for it."""
        await self.flush()
        letters = [letter for letter in await self.archive.letters(room.group.bot) if letter.group == room.group.id]
        return sorted(letters, key=lambda letter: letter.stamp)

    async def still_current(self, letters: list[Letter]) -> list[Letter]:
        """Stored letters, less the prompts and reminders of phases that have passed and the backlogs of ended games."""
        rooms = {group: Room(Group(group)) for group in {each.group for each in letters if each.phase or each.author}}
        for group in rooms:
            with suppress(Unreadable):
                if found := await self.archive.room(group):
                    rooms[group] = found[0]
        current = []
        waiting: Counter[tuple[Chat, Account]] = Counter()
        for letter in sorted(letters, key=lambda letter: letter.stamp):
            kept: Letter | None = letter
            if letter.author and not rooms[letter.group].live:
                # One message's worth of someone's words is no backlog, and is still owed.
                waiting[letter.chat, letter.author] += len(letter.notice.text)
                kept = letter if waiting[letter.chat, letter.author] <= LONGEST else None
            elif letter.phase and letter.phase != rooms[letter.group].phase:
                kept = letter.after_its_phase()
            if kept:
                current.append(kept)
            else:
                self._writer.mark_sent(letter)
        return current

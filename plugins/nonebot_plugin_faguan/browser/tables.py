"""The tables that are open, and who may sit at each. Their games are rooms of the runtime, like any group's."""

import secrets
import time
from hashlib import sha256

import msgspec
from msgspec import Struct

from faguan_engine.contract import Refusal
from faguan_engine.model.snapshot import Account
from faguan_engine.reading import names
from faguan_engine.reading.times import HOUR
from faguan_engine.runtime import Runtime
from nonebot_plugin_faguan.browser import limits, texts

ACCOUNT = "web:"
"""Our own account at every table, and the start of every table's id."""

_MEMO = "table:"


def digest(key: str) -> str:
    """All that is stored of a key."""
    return sha256(key.encode(errors="replace")).hexdigest()


class Table(Struct):
    """At a table, someone's account is their name."""

    id: str
    host: Account
    invitation: str  # "" at a practice table
    used: int  # when someone last sent something, to the hour
    guests: dict[str, Account] = {}  # by the digests of their keys
    dismissed: dict[str, Account] = {}

    @property
    def practice(self) -> bool:
        return not self.invitation

    @property
    def people(self) -> list[Account]:
        return [self.host, *self.guests.values()]


class Tables:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._tables: dict[str, Table] = {}

    async def load(self) -> None:
        memos = await self._runtime.archive.memos(ACCOUNT, _MEMO, time.time())
        tables = (msgspec.json.decode(memo, type=Table) for memo in memos.values())
        self._tables = {table.id: table for table in tables}

    def get(self, name: str) -> Table | None:
        return self._tables.get(name)

    def latest_first(self) -> list[Table]:
        return sorted(self._tables.values(), key=lambda table: table.used)[::-1]

    def _save(self, table: Table) -> None:
        self._runtime.remember(ACCOUNT, _MEMO + table.id, msgspec.json.encode(table).decode())

    async def add(self, host: Account, *, practice: bool) -> Table:
        if len(self._tables) >= limits.TABLES:
            await self._make_room()
        table = Table(ACCOUNT + secrets.token_hex(5), host, "" if practice else _invitation(), int(time.time()))
        self._tables[table.id] = table
        self._save(table)
        return table

    async def _make_room(self) -> None:
        """Friends' games in progress are never closed for another's sake."""
        for table in reversed(self.latest_first()):
            room = await self._runtime.room(table.id)
            if table.practice or not (room and room.live):
                await self.close(table)
                return
        raise Refusal(texts.TOO_MANY_TABLES.format(most=limits.TABLES))

    async def close(self, table: Table) -> None:
        """Delete the table and its games."""
        if self._tables.pop(table.id, None):
            await self._runtime.discard(table.id)
            self._runtime.remember(ACCOUNT, _MEMO + table.id, None)

    def idle(self, now: float) -> list[Table]:
        return [table for table in self._tables.values() if now - table.used > limits.IDLE_SECONDS + HOUR]

    def note_use(self, table: Table) -> None:
        if time.time() - table.used > HOUR:
            table.used = int(time.time())
            self._save(table)

    def admit(self, table: Table, wanted: str, key: str) -> Account:
        """The new guest's name. The same key again is the same guest, since the answer may have been lost."""
        if known := table.guests.get(digest(key)):
            return known
        if digest(key) in table.dismissed:
            raise Refusal(texts.DISMISSED)
        taken = [*table.people, *table.dismissed.values()]
        if len(table.people) >= limits.GUESTS or len(taken) >= limits.NAMES:
            raise Refusal(texts.TABLE_IS_FULL.format(most=limits.GUESTS))
        name = table.guests[digest(key)] = names.chosen(wanted, taken)
        self._save(table)
        return name

    def dismiss(self, table: Table, name: Account) -> None:
        for key in [key for key, guest in table.guests.items() if guest == name]:
            table.dismissed[key] = table.guests.pop(key)
            self._save(table)
            self._runtime.member_left(ACCOUNT, table.id, name)

    def renew_invitation(self, table: Table) -> None:
        table.invitation = _invitation()
        self._save(table)


def _invitation() -> str:
    return secrets.token_urlsafe(16)

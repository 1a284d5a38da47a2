"""A group's imported history: the ledger's entries whose ids are below 0.

A running bot numbers its own entries from 1 and keeps no totals in memory, so history can change beside it. An import
is one transaction, during which the bot cannot commit. Two things keep that from costing anyone an order: the rows are
first staged in temporary tables, which lock nothing, and a memo tells the bot's writer to wait instead of giving up.
"""

import time
from collections.abc import Sequence
from typing import Any

import msgspec
from sqlalchemy import BigInteger, Column, MetaData, Select, Table, bindparam, func, select, true
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from faguan_engine.contract import Entry, Total
from faguan_engine.model.facts import Totals
from faguan_engine.model.snapshot import Account
from faguan_engine.store import memos, texts, totals
from faguan_engine.store.archive import Archive
from faguan_engine.store.connect import insert_for, translated
from faguan_engine.store.errors import Conflict
from faguan_engine.store.schema import ledger, members, names
from faguan_engine.store.schema import totals as totals_table

_IMPORT_LOCK = 0x66616775616E03
_MEMO = "", "importing"  # it belongs to no account
_LONGEST_IMPORT = 300
_GRACE = 10  # for a commit that gave up waiting just as the import ended
_RENAME = ledger.update().where(
    ledger.c.group_id == bindparam("ours"), ledger.c.account == bindparam("who"), ledger.c.id + 0 < 0
)


class History(msgspec.Struct):
    """What a group has imported so far."""

    entries: list[Entry] = []  # those that stand
    pardoned: list[Entry] = []  # those since reversed in chat. They stay for ever, since their reversals name them

    def without_pardoned(self, entries: Sequence[Entry]) -> list[Entry]:
        """The entries less those that were pardoned, so that a second import brings back no ban that was lifted."""
        pardoned = set(map(_content, self.pardoned))
        return [entry for entry in entries if _content(entry) not in pardoned]


def _content(entry: Entry) -> tuple[object, ...]:
    return entry.account, entry.kind, entry.amount, entry.version, entry.detail, entry.reason


def _reversed_ids(group: str) -> Select[Any]:
    return select(ledger.c.reverses).where(ledger.c.group_id == group, ledger.c.reverses < 0, totals.IS_REVERSAL)


async def current(engine: AsyncEngine, group: str) -> History:
    imported = select(*totals.ENTRY_COLUMNS).where(ledger.c.group_id == group, ledger.c.id < 0).order_by(ledger.c.id)
    history = History()
    with translated():
        async with engine.connect() as connection:
            reversed_ids = set(await connection.scalars(_reversed_ids(group)))
            for row in await connection.execute(imported):
                (history.pardoned if row.id in reversed_ids else history.entries).append(Entry(*row))
    return history


async def earned_here(archive: Archive, group: str, history: History, accounts: Sequence[Account]) -> list[Total]:
    """These people's totals without what was imported."""
    found = [Total(entry.account, entry.kind, -entry.amount, entry.version, entry.detail) for entry in history.entries]
    for start in range(0, len(accounts), 1000):
        found += await archive.answer(group, Totals(tuple(accounts[start : start + 1000])))
    return found


async def is_under_way(engine: AsyncEngine) -> bool:
    with translated():
        async with engine.connect() as connection:
            return bool((await connection.execute(memos.current(*_MEMO, int(time.time())))).first())


async def replace(engine: AsyncEngine, group: str, old: History, entries: Sequence[Entry]) -> None:
    """Put these entries in the place of the `old` history, all of them or none.

    One that has not changed keeps its id, and with it any games of a ban that have been served.
    """
    wanted = set(map(_content, entries))
    kept = set(map(_content, old.entries))
    removed = [entry for entry in old.entries if _content(entry) not in wanted]
    fresh = [entry for entry in entries if _content(entry) not in kept]
    first_id = min([0, *(entry.id for entry in old.entries + old.pardoned)]) - len(fresh)
    added = [msgspec.structs.replace(entry, id=id) for id, entry in enumerate(fresh, first_id)]
    called = {entry.account: entry.name for entry in entries}
    renamed = {entry.account for entry in old.entries if called.get(entry.account, entry.name) != entry.name}

    with translated():
        async with engine.connect() as connection:
            ids = [{"id": entry.id} for entry in removed]
            staged = _Staged(
                removed=await _stage(connection, "removed", [Column("id", BigInteger)], ids),
                added=await _stage_like(connection, ledger, group, [msgspec.structs.asdict(e) for e in added]),
                totals=await _stage_like(connection, totals_table, group, totals.differences(added, removed)),
                # Each ranks before any name under which its owner has played here.
                names=await _stage_like(
                    connection, names, group, [{"account": a, "name": n, "last_entry": -1} for a, n in called.items()]
                ),
            )
            await _announce(connection, _LONGEST_IMPORT)
            try:
                await _lock_and_check(connection, group, old)
                await _apply(connection, group, staged)
                if renamed:
                    rows = [{"ours": group, "who": account, "name": called[account]} for account in renamed]
                    await connection.execute(_RENAME, rows)
                await connection.commit()
            finally:
                await connection.rollback()
                await _announce(connection, _GRACE)
                await connection.invalidate()  # which drops the temporary tables


class _Staged(msgspec.Struct):
    removed: Table
    added: Table
    totals: Table
    names: Table


async def _stage(
    connection: AsyncConnection, name: str, columns: list[Column[Any]], rows: list[dict[str, Any]]
) -> Table:
    table = Table(f"staged_{name}", MetaData(), *columns, prefixes=["TEMPORARY"])
    await connection.run_sync(table.create, checkfirst=False)
    if rows:
        await connection.execute(table.insert(), rows)
    return table


async def _stage_like(connection: AsyncConnection, table: Table, group: str, rows: list[dict[str, Any]]) -> Table:
    columns = [Column(column.name, column.type) for column in table.c]
    return await _stage(connection, table.name, columns, [{"group_id": group, **row} for row in rows])


async def _announce(connection: AsyncConnection, seconds: int) -> None:
    await memos.store(connection, {_MEMO: memos.Memo("", int(time.time()) + seconds)})
    await connection.commit()


async def _lock_and_check(connection: AsyncConnection, group: str, old: History) -> None:
    """Raises `Conflict` if another import, or a pardon, has changed the history since it was read."""
    if connection.dialect.name == "sqlite":
        await connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        await connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_IMPORT_LOCK})")
    ids = await connection.scalar(select(func.sum(ledger.c.id)).where(ledger.c.group_id == group, ledger.c.id < 0))
    pardoned = set(await connection.scalars(_reversed_ids(group)))
    if (ids or 0) != sum(e.id for e in old.entries + old.pardoned) or pardoned != {e.id for e in old.pardoned}:
        raise Conflict(texts.IMPORT_OVERTAKEN)


async def _apply(connection: AsyncConnection, group: str, staged: _Staged) -> None:
    def copy(source: Table, target: Table) -> Any:
        columns = target.c.keys()
        # Without a WHERE, SQLite takes the ON of ON CONFLICT for a join's.
        return insert_for(connection, target).from_select(
            columns, select(*(source.c[name] for name in columns)).where(true())
        )

    await connection.execute(ledger.delete().where(ledger.c.group_id == group, ledger.c.id.in_(select(staged.removed))))
    await connection.execute(copy(staged.added, ledger))
    await connection.execute(totals.adding(copy(staged.totals, totals_table)))
    await connection.execute(names.delete().where(names.c.group_id == group, names.c.last_entry < 0))
    await connection.execute(copy(staged.names, names).on_conflict_do_nothing())
    # So that their `/战绩` in private finds the group.
    await connection.execute(copy(staged.names, members).on_conflict_do_nothing())

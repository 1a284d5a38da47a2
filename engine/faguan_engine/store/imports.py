"""A group's imported history: the ledger's entries whose ids are below 0.

A running bot numbers its own entries from 1 and keeps no totals in memory, so history can be replaced beside it.
"""

from collections.abc import Sequence
from typing import Any

import msgspec
from sqlalchemy import Select, bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from faguan_engine.contract import Entry, Total
from faguan_engine.model.facts import Totals
from faguan_engine.model.snapshot import Account
from faguan_engine.store import totals
from faguan_engine.store.archive import Archive
from faguan_engine.store.connect import insert_for, translated
from faguan_engine.store.schema import ledger, members, names

_IMPORT_LOCK = 0x66616775616E03


def _standing(group: str) -> Select[*tuple[Any, ...]]:
    """The query for the imported entries that stand. A reversed one has to stay, since its reversal names it."""
    query = select(*totals.ENTRY_COLUMNS).where(ledger.c.group_id == group, ledger.c.id < 0, totals.STANDING)
    return query.order_by(ledger.c.id)


async def current(engine: AsyncEngine, group: str) -> list[Entry]:
    with translated():
        async with engine.connect() as connection:
            return [Entry(*row) for row in await connection.execute(_standing(group))]


async def earned_here(archive: Archive, group: str, accounts: Sequence[Account]) -> list[Total]:
    """These people's totals without what was imported."""
    imported = await current(archive.engine, group)
    taken_out = [Total(entry.account, entry.kind, -entry.amount, entry.version, entry.detail) for entry in imported]
    return await archive.answer(group, Totals(tuple(accounts))) + taken_out


def _content(entry: Entry) -> Entry:
    return msgspec.structs.replace(entry, id=0, at=0)


async def replace(engine: AsyncEngine, group: str, entries: Sequence[Entry]) -> None:
    """Replace a group's imported history, all of it or none.

    Entries that have not changed stay as they are, so that a running bot waits as little as it can.
    """
    wanted = set(map(_content, entries))
    with translated():
        async with engine.begin() as connection:
            if engine.dialect.name == "sqlite":
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                await connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_IMPORT_LOCK})")
            old = [Entry(*row) for row in await connection.execute(_standing(group))]
            kept = set(map(_content, old))
            lowest = await connection.scalar(select(func.min(ledger.c.id)).filter_by(group_id=group))
            fresh = [entry for entry in entries if _content(entry) not in kept]
            first_id = min(lowest or 0, 0) - len(fresh)
            added = [msgspec.structs.replace(entry, id=id) for id, entry in enumerate(fresh, first_id)]
            await _exchange(connection, group, added, [entry for entry in old if _content(entry) not in wanted])
            await _rename(connection, group, entries)


async def _exchange(connection: AsyncConnection, group: str, added: list[Entry], removed: list[Entry]) -> None:
    if removed:
        delete = ledger.delete().where(ledger.c.group_id == group, ledger.c.id == bindparam("old"))
        await connection.execute(delete, [{"old": entry.id} for entry in removed])
    if added:
        await connection.execute(ledger.insert(), [{"group_id": group, **msgspec.structs.asdict(e)} for e in added])
    await totals.change(connection, group, added, removed)


async def _rename(connection: AsyncConnection, group: str, entries: Sequence[Entry]) -> None:
    """Replace the imported names. Each ranks before any under which its owner has played here."""
    await connection.execute(names.delete().where(names.c.group_id == group, names.c.last_entry < 0))
    called = {entry.account: entry.name for entry in entries}
    if called:
        rows = [{"group_id": group, "account": who, "name": name, "last_entry": -1} for who, name in called.items()]
        await connection.execute(insert_for(connection, names).on_conflict_do_nothing(), rows)
        # So that their `/战绩` in private finds the group.
        rows = [{"group_id": group, "account": who} for who in called]
        await connection.execute(insert_for(connection, members).on_conflict_do_nothing(), rows)

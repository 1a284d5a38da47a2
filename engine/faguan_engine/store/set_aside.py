"""Moves a snapshot that will not load out of its group's way, and keeps it exactly as it was."""

from contextlib import suppress

import msgspec
from sqlalchemy import Column, func, select
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from faguan_engine.model.snapshot import Group, Room
from faguan_engine.store import texts
from faguan_engine.store.connect import translated
from faguan_engine.store.errors import Conflict
from faguan_engine.store.schema import games, journal, ledger, rooms, set_aside, totals


class _GroupAlone(msgspec.Struct):
    group: Group


async def move(engine: AsyncEngine, group: str, *, revision: int, now: int) -> Room:
    """Leave the group with no game, at a new `revision`, and with its settings if they can be read."""
    with translated():
        async with engine.begin() as connection:
            row = (await connection.execute(select(rooms).filter_by(group_id=group))).one()
            kept = {"group_id": group, "revision": row.revision, "at": now, "snapshot": row.snapshot}
            await connection.execute(set_aside.insert(), kept)
            room = Room(await _salvaged(connection, Group(group, bot=row.bot), row.snapshot))
            update = rooms.update().filter_by(group_id=group, revision=row.revision)
            fresh = update.values(revision=revision, live=False, snapshot=msgspec.json.encode(room).decode())
            if not (await connection.execute(fresh)).rowcount:
                raise Conflict(texts.CONFLICT)
    return room


async def _salvaged(connection: AsyncConnection, group: Group, snapshot: str) -> Group:
    """The group's settings if they can be read, with counters that are not behind the rows keyed by them."""
    group_id = group.id
    with suppress(msgspec.DecodeError):
        group = msgspec.json.decode(snapshot, type=_GroupAlone).group
    # The totals of seasons that were lost with the settings must not pass to the next ones.
    await connection.execute(totals.delete().where(totals.c.group_id == group_id, totals.c.span < -len(group.seasons)))

    async def highest(column: Column[int]) -> int:
        return await connection.scalar(select(func.max(column)).where(column.table.c.group_id == group_id)) or 0

    group.id = group_id
    group.opened = max(group.opened, await highest(journal.c.serial))
    group.dealt = max(group.dealt, await highest(games.c.number), await highest(ledger.c.game))
    group.booked = max(group.booked, await highest(ledger.c.id))
    return group

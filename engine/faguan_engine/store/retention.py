"""Deletes what people wrote in games that ended long enough ago. Results, the ledger and the replay page stay."""

from sqlalchemy import ColumnElement, Delete, Table, Update, select
from sqlalchemy.ext.asyncio import AsyncEngine

from faguan_engine.model.effects import Kind
from faguan_engine.reading.times import DAY
from faguan_engine.store import memos
from faguan_engine.store.archive import Archive
from faguan_engine.store.connect import translated
from faguan_engine.store.schema import journal, records

# With its checkpoints gone, a game whose journal is gone cannot be reopened.
_FORGOTTEN = [kind.value for kind in (Kind.TEAM, Kind.POST, Kind.KEPT, Kind.LINE, Kind.CHECKPOINT)]
_SECOND_COPIES = 3 * DAY  # for so long a journal row is needed, without its text, to stop a message that comes again
_BATCH = 1000  # few enough that no order waits long for the database


async def forget(archive: Archive, now: int, keep_days: int | None) -> None:
    """Delete expired memos, and talk older than `keep_days`.

    Raises `StoreError`. What it has not got through is left for the next time.
    """
    engine = archive.engine
    with translated():
        async with engine.begin() as connection:
            await connection.execute(memos.drop_expired(now))
        if keep_days is None:
            return
        cutoff = now - keep_days * DAY
        stale = (journal.c.at <= cutoff) & ((journal.c.event != "") | (journal.c.at < now - _SECOND_COPIES))
        async with engine.connect() as connection:
            groups = (await connection.scalars(select(journal.c.group_id).where(stale).distinct())).all()
        erased = 0
        for group in groups:
            latest, kept = await _kept_games(archive, group, cutoff)
            # The records first, since it is the journal that shows what is left to do.
            talk = (records.c.serial <= latest) & records.c.serial.not_in(kept) & records.c.kind.in_(_FORGOTTEN)
            erased += await _in_batches(engine, records.delete(), records, group, talk)
            old = (journal.c.serial <= latest) & journal.c.serial.not_in(kept) & (journal.c.at <= cutoff)
            unneeded = old & (journal.c.at < now - _SECOND_COPIES)
            erased += await _in_batches(engine, journal.delete(), journal, group, unneeded)
            blank = journal.update().values(event="", replay=False)
            erased += await _in_batches(engine, blank, journal, group, old & (journal.c.event != ""))
        if erased and engine.dialect.name == "sqlite":
            async with engine.connect() as connection:
                await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


async def _kept_games(archive: Archive, group: str, cutoff: int) -> tuple[int, set[int]]:
    """The serial of the last game that the group has opened, and those of its games that are on or ended lately."""
    # In this order, so that a game which ends between the two reads is seen by one of them.
    found = await archive.room(group)
    kept = {game.serial async for game in archive.games(group, ended_after=cutoff)}
    if not found:
        return 0, kept
    room = found[0]
    if room.game and (room.game.live or room.game.ended > cutoff):
        kept.add(room.game.serial)
    return room.group.opened, kept


async def _in_batches(
    engine: AsyncEngine, change: Delete | Update, table: Table, group: str, which: ColumnElement[bool]
) -> int:
    ours = table.c.group_id == group
    batch = select(table.c.stamp).where(ours, which).limit(_BATCH).correlate(None)
    total = 0
    while True:
        async with engine.begin() as connection:
            changed = (await connection.execute(change.where(ours, table.c.stamp.in_(batch)))).rowcount
        total += changed
        if changed < _BATCH:
            return total

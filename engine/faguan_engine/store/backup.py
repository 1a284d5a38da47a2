"""Backups. Each is a SQLite file, whichever database it came from and whichever it is restored to."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import MetaData
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from faguan_engine.store import schema, texts, upgrade
from faguan_engine.store.connect import engine_for, translated
from faguan_engine.store.errors import StoreError, Unavailable
from faguan_engine.store.location import Location, create_private, sqlite_url
from faguan_engine.store.locks import locks_for

_BATCH = 1000


def default_path(location: Location, label: str = "") -> Path:
    """A name in the backups folder that no file has yet: the time, and then the label."""
    stem = f"faguan-{datetime.now():%Y%m%d-%H%M%S}"
    if label:
        stem += f"-{label}"
    path = location.backups / f"{stem}.db"
    copies = count(2)
    while path.exists():
        path = path.with_name(f"{stem}-{next(copies)}.db")
    return path


async def save(engine: AsyncEngine, target: Path) -> None:
    """A consistent copy, even while the bot writes. The file appears only once it is whole."""
    if target.exists():
        raise StoreError(texts.EXISTS.format(where=target))
    draft = target.with_name(f"{target.name}.{os.getpid()}.part")
    try:
        create_private(draft)
    except OSError as error:
        raise StoreError(texts.CANNOT_WRITE.format(where=target, why=error.strerror)) from None
    try:
        with translated():
            if engine.dialect.name == "sqlite":
                await asyncio.to_thread(_copy_file, Path(engine.url.database or ""), draft)
            else:
                await _dump(engine, draft)
            draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _copy_file(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)
        new.execute("PRAGMA journal_mode=DELETE")


async def _dump(engine: AsyncEngine, file: Path) -> None:
    copy = engine_for(sqlite_url(file))
    tables = MetaData()
    try:
        async with engine.connect() as source, copy.begin() as target:
            await source.execution_options(isolation_level="REPEATABLE READ")
            # Reflected, since the copy that is taken before a migration has an older shape.
            await source.run_sync(
                tables.reflect, only=lambda name, _: name.startswith(("faguan_", upgrade.VERSION_TABLE))
            )
            await target.run_sync(tables.create_all)
            await _copy_rows(tables, source, target)
    finally:
        await copy.dispose()


async def _copy_rows(tables: MetaData, source: AsyncConnection, target: AsyncConnection) -> None:
    for table in tables.sorted_tables:
        await target.execute(table.delete())
        async for rows in (await source.stream(table.select())).mappings().partitions(_BATCH):
            await target.execute(table.insert(), [dict(row) for row in rows])


async def restore(location: Location, backup: Path) -> Path | None:
    """Replace the data with a backup, and return where the old data was put. The bot must not be running."""
    if not backup.is_file():
        raise StoreError(texts.NO_FILE.format(where=backup))
    location.prepare()
    engine = engine_for(location.url)
    locks = locks_for(engine)
    try:
        with translated(), TemporaryDirectory(dir=location.data_dir) as folder:
            await locks.enter(alone=True)
            fresh = Path(folder, backup.name)
            await _check_and_upgrade(backup, fresh)
            aside = default_path(location, "before-restore")
            if location.file:
                return _swap_files(fresh, location.file, aside)
            return await _load(engine, fresh, aside)
    finally:
        await locks.close()
        await engine.dispose()


async def _check_and_upgrade(backup: Path, copy: Path) -> None:
    engine = engine_for(sqlite_url(copy))
    try:
        create_private(copy)
        with translated():
            await asyncio.to_thread(_copy_file, backup, copy)
            async with engine.connect() as connection:
                whole = (await connection.exec_driver_sql("PRAGMA integrity_check")).scalar() == "ok"
            if not whole or not await upgrade.stored_format(engine):
                raise Unavailable
            await upgrade.migrate(engine)
    except Unavailable:
        raise StoreError(texts.NOT_A_BACKUP.format(where=backup)) from None
    finally:
        await engine.dispose()


def _swap_files(fresh: Path, current: Path, aside: Path) -> Path | None:
    """Put the backup in the database's place. The old files are only moved: they may be too damaged to open."""
    kept = current.stat().st_size > 0
    aside.parent.mkdir(0o700, exist_ok=True)
    for suffix in ("", "-wal", "-shm"):
        old = Path(f"{current}{suffix}")
        if old.exists() and kept:
            shutil.move(old, Path(f"{aside}{suffix}"))
        old.unlink(missing_ok=True)
    shutil.move(fresh, current)
    return aside if kept else None


async def _load(engine: AsyncEngine, fresh: Path, aside: Path) -> Path | None:
    kept = await upgrade.stored_format(engine)
    if kept:
        await save(engine, aside)
    await upgrade.migrate(engine)
    copy = engine_for(sqlite_url(fresh))
    try:
        async with copy.connect() as source, engine.begin() as target:
            await _copy_rows(schema.metadata, source, target)
    finally:
        await copy.dispose()
    return aside if kept else None

"""Opening the database: for the bot, and for the commands that only read."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from faguan_engine.store import backup, ratings, schema, texts, upgrade
from faguan_engine.store.archive import Archive
from faguan_engine.store.connect import describe, engine_for, translated
from faguan_engine.store.errors import StoreError
from faguan_engine.store.location import Location
from faguan_engine.store.locks import locks_for

log = logging.getLogger(__name__)


class Database:
    def __init__(self, location: Location) -> None:
        self.location = location
        self.engine = engine_for(location.url)
        self.locks = locks_for(self.engine)
        self.archive = Archive(self.engine, judging=True)

    async def open(self) -> None:
        """Lock, back up and migrate. Raises `StoreError`."""
        try:
            self.location.prepare()
            with translated():
                await self.locks.enter()
                found = await upgrade.stored_format(self.engine)
                if found and found != schema.HEAD:
                    target = backup.default_path(self.location, f"before-{schema.HEAD}")
                    await backup.save(self.engine, target)
                    log.info(texts.UPGRADING.format(where=target))
                if self.location.file:
                    async with self.engine.connect() as connection:
                        await connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                if found != schema.HEAD:
                    await upgrade.migrate(self.engine)
                if found and found != schema.HEAD:
                    await ratings.rate_stored_games(self.engine)
        except BaseException:
            await self.close()
            raise

    async def close(self) -> None:
        await self.locks.close()
        await self.engine.dispose()


async def format_at(location: Location) -> str | None:
    """The format of the stored data. None if nothing is stored there."""
    if location.file and not location.file.is_file():
        return None
    engine = engine_for(location.url)
    try:
        with translated():
            return await upgrade.stored_format(engine)
    finally:
        await engine.dispose()


@asynccontextmanager
async def reading(location: Location, *, totals: bool = False) -> AsyncIterator[Archive]:
    """Open the archive with no lock, creating nothing, so that it works beside a running bot.

    Games and the ledger read alike in every format. Asking for `totals` demands today's, which alone has them.
    """
    found = await format_at(location)
    if not found or (totals and found != schema.HEAD):
        raise StoreError((texts.OLDER if found else texts.NO_DATA).format(where=describe(location.url)))
    engine = engine_for(location.url)
    try:
        yield Archive(engine)
    finally:
        await engine.dispose()


async def prepare(location: Location) -> None:
    """Make or upgrade the database as a start would, unless it is ready."""
    found = await format_at(location)
    # An older bot may be running, and only SQLite's lock would show it.
    if not found or (found != schema.HEAD and location.file):
        database = Database(location)
        await database.open()
        await database.close()

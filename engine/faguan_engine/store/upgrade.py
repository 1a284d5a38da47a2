"""Brings a database to today's format."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text
from sqlalchemy.ext.asyncio import AsyncEngine

from faguan_engine.store import schema, texts
from faguan_engine.store.connect import describe
from faguan_engine.store.errors import StoreError

VERSION_TABLE = "alembic_version"
MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0x66616775616E01


def _stored(connection: Connection) -> str | None:
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    return connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))  # type: ignore[no-any-return]


async def stored_format(engine: AsyncEngine) -> str | None:
    """The database's format, or None if it is empty. One from a later release is refused, untouched."""
    async with engine.connect() as connection:
        found = await connection.run_sync(_stored)
    # Formats are numbered in order.
    if found and found not in (f"{number:04}" for number in range(1, int(schema.HEAD) + 1)):
        raise StoreError(texts.NEWER.format(where=describe(engine.url), found=found))
    return found


async def migrate(engine: AsyncEngine) -> None:
    """Run the migrations: all of them or none, even if the process is killed halfway."""
    async with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            await connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            await connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            await connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        await connection.run_sync(_run_alembic)


def _run_alembic(connection: Connection) -> None:
    # Imported late: most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, schema.HEAD)

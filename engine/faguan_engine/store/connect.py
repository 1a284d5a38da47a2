"""Opens a database, and puts its failures into the host's words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL, Table, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import IntegrityError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from faguan_engine.store import texts
from faguan_engine.store.errors import Busy, Conflict, StoreError, Unavailable

# Short, since players are waiting for their receipts and SIGTERM for the last commit.
_LOCK_SECONDS = 2
_SERVER_SECONDS = 10
_LOCK_NOT_AVAILABLE, _DEADLOCK = "55P03", "40P01"  # PostgreSQL's codes
_DRIVER_OPTIONS = (
    *("host", "port", "user", "password", "database", "dsn", "passfile", "ssl", "target_session_attrs"),
    *("timeout", "command_timeout", "prepared_statement_cache_size", "krbsrvname", "gsslib"),
)


def engine_for(url: URL) -> AsyncEngine:
    if url.get_backend_name() != "sqlite":
        settings = {"lock_timeout": f"{_LOCK_SECONDS}s"}
        arguments = {"timeout": _SERVER_SECONDS, "server_settings": settings}
        # SQLAlchemy passes libpq's options, such as `sslmode`, as keywords. asyncpg reads them only from an address.
        libpq = {name: value for name, value in url.query.items() if name not in _DRIVER_OPTIONS}
        url = url.difference_update_query(libpq)
        libpq.pop("connect_timeout", None)
        if libpq:
            arguments["dsn"] = f"postgresql://?{urlencode(libpq, doseq=True)}"
        try:
            return create_async_engine(url, hide_parameters=True, pool_pre_ping=True, connect_args=arguments)
        except ImportError:
            raise StoreError(texts.NO_DRIVER) from None
    engine = create_async_engine(url, hide_parameters=True, connect_args={"timeout": _LOCK_SECONDS})

    @event.listens_for(engine.sync_engine, "connect")
    def durable(connection: Any, _: object) -> None:
        cursor = connection.cursor()
        cursor.execute("PRAGMA synchronous=FULL")
        cursor.execute("PRAGMA secure_delete=ON")  # or talk that was deleted could still be read from the file
        cursor.close()

    return engine


def insert_for(connection: AsyncConnection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that can be told what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def describe(url: URL) -> str:
    return (url.database or "") if url.get_backend_name() == "sqlite" else url.render_as_string(hide_password=True)


@contextmanager
def translated() -> Iterator[None]:
    """Turn a driver's errors into ours. Only their first line is kept: PostgreSQL quotes the row in the next."""
    try:
        yield
    except IntegrityError:
        raise Conflict(texts.CONFLICT) from None
    except Exception as error:
        foreign = type(error).__module__.startswith("asyncpg")
        if not foreign and not isinstance(error, SQLAlchemyError | sqlite3.Error | OSError):
            raise
        why = str(getattr(error, "orig", None) or error).partition("\n")[0][:200] or type(error).__name__
        kind = Busy if _is_lock(error) else Unavailable
        raise kind(texts.UNAVAILABLE.format(why=why)) from None


def _is_lock(error: Exception) -> bool:
    cause = getattr(error, "orig", error)
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None)
    return str(code).startswith(("SQLITE_BUSY", _LOCK_NOT_AVAILABLE, _DEADLOCK))

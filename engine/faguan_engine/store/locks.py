"""Keeps two processes from judging one group. Every lock here ends with its process, however that ends."""

import asyncio
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

import filelock
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from faguan_engine.store import texts
from faguan_engine.store.connect import describe, translated
from faguan_engine.store.errors import StoreError, Unavailable

_RUNNING = 0x66616775616E02


class FileLock:
    """SQLite serves one process, which holds a lock on a file beside the database.

    Of filelock's kinds this is the one that the first release takes too, so no upgrade runs under a bot of that age.
    """

    def __init__(self, database: Path) -> None:
        self._database = database.resolve()
        self._held: filelock.ReadWriteLock | None = None

    async def enter(self, *, alone: bool = False) -> None:
        path = Path(f"{self._database}.lock")
        if not path.exists():
            path.touch(0o600)
        self._held = filelock.ReadWriteLock(path, is_singleton=False)
        try:
            self._held.acquire_write(timeout=0.5)
        except filelock.Timeout:
            await self.close()
            raise StoreError((texts.STILL_RUNNING if alone else texts.IN_USE).format(where=self._database)) from None

    async def claim(self, group: str) -> bool:
        return True

    async def release(self, group: str) -> None:
        return

    async def lost(self) -> set[str]:
        return set()

    async def close(self) -> None:
        if self._held:
            self._held.close()
            self._held = None


class AdvisoryLocks:
    """PostgreSQL serves several processes, each holding a lock on the groups that it judges."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._connection: AsyncConnection | None = None
        self._turn = asyncio.Lock()
        self._held: set[str] = set()
        self._lost: set[str] = set()

    async def enter(self, *, alone: bool = False) -> None:
        """A restore has to be `alone`."""
        self._connection = await self._engine.connect()
        await self._connection.execution_options(isolation_level="AUTOCOMMIT")
        if not await self._call("pg_try_advisory_lock" if alone else "pg_try_advisory_lock_shared", _RUNNING):
            await self.close()
            raise StoreError(texts.STILL_RUNNING.format(where=describe(self._engine.url)))

    async def _call(self, function: str, key: int | str) -> bool:
        assert self._connection
        if isinstance(key, str):
            key = int.from_bytes(blake2b(f"faguan:{key}".encode(), digest_size=8).digest(), signed=True)
        return bool((await self._connection.exec_driver_sql(f"SELECT {function}(({key})::bigint)")).scalar())

    async def _ask(self, function: str, key: int | str) -> bool:
        async with self._turn:
            if self._connection:
                # If this fails, the server may only have restarted.
                with suppress(Unavailable), translated():
                    return await self._call(function, key)
                await self.close()
            try:
                with translated():
                    await self._reconnect()
                    return await self._call(function, key)
            except Unavailable:
                await self.close()
                raise

    async def _reconnect(self) -> None:
        await self.enter()
        # The locks went with the old connection. Whoever took one meanwhile has that group now.
        for group in list(self._held):
            if not await self._call("pg_try_advisory_lock", group):
                self._held.discard(group)
                self._lost.add(group)

    async def claim(self, group: str) -> bool:
        if group not in self._held and await self._ask("pg_try_advisory_lock", group):
            self._held.add(group)
        return group in self._held

    async def release(self, group: str) -> None:
        if group in self._held:
            self._held.discard(group)
            await self._ask("pg_advisory_unlock", group)

    async def lost(self) -> set[str]:
        """Check that the locks still stand, and return the groups that have passed to another process."""
        await self._ask("abs", 1)
        lost, self._lost = self._lost, set()
        return lost

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            with suppress(StoreError), translated():
                await connection.invalidate()
                await connection.close()


Locks = FileLock | AdvisoryLocks


def locks_for(engine: AsyncEngine) -> Locks:
    return FileLock(Path(engine.url.database or "")) if engine.dialect.name == "sqlite" else AdvisoryLocks(engine)

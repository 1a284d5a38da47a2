"""The one writer. Steps that wait together share a commit."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress

from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from faguan_engine.model.snapshot import Account
from faguan_engine.outbox.letter import Letter
from faguan_engine.store import change as rows
from faguan_engine.store import imports, memos
from faguan_engine.store.change import Change
from faguan_engine.store.connect import translated
from faguan_engine.store.errors import Busy, StoreError, Unavailable

log = logging.getLogger(__name__)

_LINGER = 0.2  # how long something that nobody is waiting for may wait for company

Done = Callable[[Change, bool], None]


class Writer:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._connection: AsyncConnection | None = None
        self._queue: list[tuple[Change, Done]] = []
        self._sent: list[Letter] = []
        self._seen: dict[Account, int] = {}
        self._memos: dict[tuple[Account, str], memos.Memo] = {}
        self._discarded: list[str] = []
        self._waiters: list[asyncio.Future[None]] = []
        self._wake = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        self._task = asyncio.create_task(self._run())
        self.healthy = True

    def submit(self, change: Change, done: Done, *, urgent: bool = True) -> None:
        """Queue a step. `done` is called in order, with whether it is stored; if not, the room's later steps fail."""
        self._queue.append((change, done))
        if urgent:
            self._wake.set()
        else:
            self._soon()

    def mark_sent(self, letter: Letter) -> None:
        self._sent.append(letter)
        self._soon()

    def mark_seen(self, bot: Account, at: float) -> None:
        self._seen[bot] = int(at)
        self._soon()

    def remember(self, bot: Account, key: str, value: str | None, expires: float = 0) -> None:
        """Keep a memo, until `expires` if that is given. None forgets it. It is stored with the next commit."""
        self._memos[bot, key] = memos.Memo(value, int(expires))
        self._soon()

    def discard(self, group: str) -> None:
        self._discarded.append(group)
        self._soon()

    def _soon(self) -> None:
        if not self._timer:
            self._timer = asyncio.get_running_loop().call_later(_LINGER, self._wake.set)

    async def flush(self) -> None:
        """Wait until all that has been handed in is stored, or has failed."""
        self._waiters.append(asyncio.get_running_loop().create_future())
        self._wake.set()
        await self._waiters[-1]

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.gather(self._task, return_exceptions=True)
        await self._disconnect()

    async def _run(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            if self._timer:
                self._timer.cancel()
                self._timer = None
            batch, self._queue = self._queue, []
            waiters, self._waiters = self._waiters, []
            if batch or self._sent or self._seen or self._memos or self._discarded:
                await self._write(batch)
            for waiter in waiters:
                if not waiter.done():
                    waiter.set_result(None)

    async def _write(self, batch: list[tuple[Change, Done]]) -> None:
        groups = dict.fromkeys(change.group for change, _ in batch)
        try:
            await self._commit_after_any_import([change for change, _ in batch])
        except Exception as error:
            await self._disconnect()
            if len(groups) > 1 and not isinstance(error, Unavailable):
                # One room's fault must not cost the others their steps.
                for group in groups:
                    await self._write([entry for entry in batch if entry[0].group == group])
                return
            if self.healthy:
                log.error("%s", error if isinstance(error, StoreError) else type(error).__name__)
            self.healthy = not isinstance(error, Unavailable)
            batch += [entry for entry in self._queue if entry[0].group in groups]
            self._queue = [entry for entry in self._queue if entry[0].group not in groups]
            self._report(batch, stored=False)
        else:
            self.healthy = True
            self._report(batch, stored=True)

    def _report(self, batch: Sequence[tuple[Change, Done]], *, stored: bool) -> None:
        for change, done in batch:
            try:
                done(change, stored)
            except Exception:
                log.exception("A step's effects could not be passed on")

    async def _commit_after_any_import(self, changes: Sequence[Change]) -> None:
        """`faguan import` may hold the database for some seconds. It will let go, so nothing is refused for that."""
        while True:
            try:
                return await self._commit(changes)
            except Busy:
                await self._disconnect()
                if not await imports.is_under_way(self._engine):
                    raise

    async def _commit(self, changes: Sequence[Change]) -> None:
        sent = list(self._sent)
        seen = dict(self._seen)
        discarded = list(self._discarded)
        remembered = dict(self._memos)
        with translated():
            while True:
                reused = self._connection is not None
                connection = self._connection = self._connection or await self._engine.connect()
                try:
                    await rows.store(connection, changes)
                    await rows.tidy(connection, sent, seen, discarded)
                    await memos.store(connection, remembered)
                    break
                except DBAPIError as error:
                    # The server has restarted since the last commit. Nothing of this one has been kept.
                    if not (reused and error.connection_invalidated):
                        raise
                    await self._disconnect()
            await connection.commit()
        self._memos = {key: memo for key, memo in self._memos.items() if remembered.get(key) != memo}
        del self._sent[: len(sent)]
        del self._discarded[: len(discarded)]
        self._seen = {bot: at for bot, at in self._seen.items() if seen.get(bot) != at}

    async def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            with suppress(StoreError), translated():
                await connection.close()

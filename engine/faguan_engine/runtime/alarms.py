"""Wakes rooms for their deadlines. It only wakes them: the deadlines themselves are in the database."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Protocol

from apscheduler.jobstores.base import JobLookupError
from apscheduler.schedulers.asyncio import AsyncIOScheduler


class Alarms(Protocol):
    def set(self, group: str, at: float | None) -> None:
        """A room has one alarm, at a Unix time. None clears it."""

    def close(self) -> None: ...


class ScheduledAlarms:
    def __init__(self, wake: Callable[[str], Awaitable[None]]) -> None:
        self._wake = wake
        self._set: dict[str, float] = {}
        logging.getLogger("apscheduler").setLevel(logging.WARNING)
        # By default a job that is a second late is dropped.
        defaults = {"misfire_grace_time": None, "max_instances": 8}
        self._scheduler = AsyncIOScheduler(timezone=UTC, job_defaults=defaults)
        self._scheduler.start()

    def set(self, group: str, at: float | None) -> None:
        if at == self._set.get(group):
            return
        if at is None:
            del self._set[group]
            with suppress(JobLookupError):
                self._scheduler.remove_job(group)
        else:
            self._set[group] = at
            when = datetime.fromtimestamp(at, UTC)
            self._scheduler.add_job(self._ring, "date", [group, at], id=group, replace_existing=True, run_date=when)

    async def _ring(self, group: str, at: float) -> None:
        if self._set.get(group) == at:
            del self._set[group]
        await self._wake(group)

    def close(self) -> None:
        self._scheduler.shutdown(wait=False)

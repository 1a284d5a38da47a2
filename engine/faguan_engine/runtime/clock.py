"""The runtime's sense of time. Its timers are the event loop's, so a simulation replaces the loop and this clock."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from faguan_engine.runtime.alarms import Alarms, ScheduledAlarms


class Clock:
    def now(self) -> float:
        """Unix seconds. The system may correct it at any moment."""
        return time.time()

    def elapsed(self) -> float:
        """Seconds that only ever run on."""
        return asyncio.get_running_loop().time()

    def alarms(self, wake: Callable[[str], Awaitable[None]]) -> Alarms:
        return ScheduledAlarms(wake)


class Corrections:
    """Notices the system's clock being set back. Set forward, it looks like a stall of ours, which is an outage."""

    _SMALLEST = 2.0

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._offset = clock.now() - clock.elapsed()

    def set_back(self) -> int:
        """By how many seconds, since the last call."""
        before = self._offset
        self._offset = self._clock.now() - self._clock.elapsed()
        return round(before - self._offset) if before - self._offset >= self._SMALLEST else 0

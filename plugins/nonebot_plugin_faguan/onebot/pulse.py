"""Whether an account whose socket is open is really online."""

import asyncio
import time
from collections.abc import Callable

# In heartbeat intervals.
_LATE = 1.5
_MISSING = 3


class Pulse:
    def __init__(self, gone: Callable[[], None]) -> None:
        self.online = True
        self.last = time.time()  # the latest sign of life
        self.interval = 0.0  # 0 while no heartbeat has come: some clients send none
        self._beat = self.last
        self._gone = gone
        self._timer: asyncio.TimerHandle | None = None

    @property
    def overdue(self) -> bool:
        return bool(self.interval) and time.time() - self._beat > self.interval * _LATE

    def alive(self) -> None:
        """A message or a heartbeat has come."""
        self.online = True
        self.last = self._beat = time.time()
        if self.interval and not self._timer:
            self._check()

    def answered(self) -> None:
        """A call was answered. Missing heartbeats still count against the account."""
        self.last = time.time()

    def heartbeat(self, interval: float) -> None:
        self.interval = interval
        self.cancel()
        self.alive()

    def stop(self) -> None:
        """The account is offline, or its heartbeats have stopped."""
        self.cancel()
        if self.online:
            self.online = False
            self.last = min(self.last, self._beat) if self.interval else time.time()
            self._gone()

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _check(self) -> None:
        left = self._beat + self.interval * _MISSING - time.time()
        if left > 0:
            self._timer = asyncio.get_running_loop().call_later(left, self._check)
        else:
            self.stop()

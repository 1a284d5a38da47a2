"""An event loop on which time passes only when there is nothing else to do."""

import asyncio
import selectors
from contextlib import contextmanager
from unittest.mock import patch

import aiosqlite.core

from faguan_engine.runtime.clock import Clock


class _Selector(selectors.DefaultSelector):
    def __init__(self):
        super().__init__()
        self.now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "nothing is left that could wake the simulation"
        # A little more, as on any real machine: a timer that is due has then really passed.
        self.now += timeout + 1e-6 if timeout else 0
        return []


class SimulatedLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._simulated = _Selector()
        super().__init__(self._simulated)

    def time(self):
        return self._simulated.now

    def run_in_executor(self, executor, function, *args):
        future = self.create_future()
        _run_into(future, lambda: function(*args))
        return future


def _run_into(future, function):
    try:
        result = function()
    except Exception as error:
        if future:
            future.get_loop().call_soon(aiosqlite.core.set_exception, future, error)
    else:
        if future:
            future.get_loop().call_soon(aiosqlite.core.set_result, future, result)


class _NoThread:
    """Stands in for the queue to aiosqlite's thread, which the simulated time would not wait for."""

    def put_nowait(self, call):
        _run_into(*call)

    def get(self):
        return None, lambda: aiosqlite.core._STOP_RUNNING_SENTINEL


@contextmanager
def sqlite_without_threads():
    with patch.object(aiosqlite.core, "SimpleQueue", _NoThread):
        yield


class SimulatedClock(Clock):
    def __init__(self, loop, start):
        self.loop = loop
        self.offset = start  # change it to correct the system's clock

    def now(self):
        return self.offset + self.loop.time()

    def elapsed(self):
        return self.loop.time()

    def alarms(self, wake):
        return _Alarms(self, wake)


class _Alarms:
    def __init__(self, clock, wake):
        self._clock = clock
        self._wake = wake
        self._timers = {}
        self._tasks = set()
        self._closed = False

    def set(self, group, at):
        if timer := self._timers.pop(group, None):
            timer.cancel()
        if at is not None and not self._closed:
            self._timers[group] = self._clock.loop.call_later(at - self._clock.now(), self._ring, group, at)

    def _ring(self, group, at):
        if at > self._clock.now():  # the clock was set back
            self.set(group, at)
            return
        task = asyncio.create_task(self._wake(group))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def close(self):
        self._closed = True
        for timer in self._timers.values():
            timer.cancel()

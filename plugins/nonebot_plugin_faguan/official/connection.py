"""Tells the runtime whether events reach us. A gap that the platform replays within seconds is no outage."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from nonebot import logger

from faguan_engine.outbox.link import Link
from faguan_engine.runtime import Runtime
from nonebot_plugin_faguan.official import texts

_GRACE = 10  # seconds in which a session may be resumed without that being an outage
_FRESH = _PROBE = 3


class Connection:
    def __init__(self, runtime: Runtime, link: Link, ping: Callable[[], Awaitable[bool]]) -> None:
        """`ping` asks the gateway for a sign of life, and returns False if none is to be expected."""
        self._runtime = runtime
        self._link = link
        self._ping = ping
        self.open = False
        self.problem = ""  # why it is not open, if that is known
        self._up = False  # as the runtime has been told
        self._last = 0.0  # sign of life
        self._stirred = asyncio.Event()
        self._grace: asyncio.TimerHandle | None = None

    def failed(self, problem: str) -> None:
        if problem != self.problem:
            self.problem = problem
            logger.warning(problem)

    def opened(self, *, resumed: bool) -> None:
        if self._grace:
            self._grace.cancel()
        if not resumed:  # what was said meanwhile is lost
            self._outage()
        if self.problem:
            logger.info(texts.CONNECTED_AGAIN)
        self.open = True
        self.problem = ""
        self.sign_of_life()

    def sign_of_life(self) -> None:
        self._last = time.time()
        self._stirred.set()
        if not self._up:
            self._up = True
            self._runtime.account_up(self._link)

    def closed(self, *, silent: bool) -> None:
        """`silent`: it had been dead since its last sign of life."""
        if not self.open:
            return
        self.open = False
        if not silent:
            self._last = time.time()
        self._grace = asyncio.get_running_loop().call_later(_GRACE, self._outage)

    def _outage(self) -> None:
        if self._up:
            self._up = False
            self._runtime.account_down(self._link.account, self._last)
            logger.warning(texts.CONNECTING)

    async def answers(self) -> bool:
        """Asked before a deadline fires. Heartbeats are most of a minute apart, so a quiet gateway is asked."""
        if self.open and (time.time() - self._last < _FRESH or not await self._asked()):
            return True
        if self.open:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stirred.wait(), _PROBE)
        if not (self.open and self._stirred.is_set()):
            # Orders that were sent in time may be waiting to be replayed, so the lost time is given back.
            self._outage()
        return self._up

    async def _asked(self) -> bool:
        self._stirred.clear()
        return await self._ping()

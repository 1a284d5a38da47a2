"""One of our accounts: whether it can be reached, what it has heard already, and who is flooding it."""

import time
from collections import OrderedDict, deque
from collections.abc import Callable

from faguan_engine.model.snapshot import Account
from faguan_engine.outbox.courier import Courier, Tally
from faguan_engine.outbox.link import Link

REMEMBERED = 20_000
_CLOCK_SKEW = 600
_MINUTE = 60
_LONGEST_STALL = 10


class Memory:
    """The latest messages that were taken. An older one has to be looked up in the journal."""

    def __init__(self) -> None:
        self._keys: OrderedDict[str, int] = OrderedDict()
        self._horizon = 0

    def __contains__(self, key: str | None) -> bool:
        return key in self._keys

    def add(self, key: str, at: int) -> None:
        self._keys[key] = at
        if len(self._keys) >= REMEMBERED:
            self._horizon = self._keys.popitem(last=False)[1] + _CLOCK_SKEW

    def discard(self, key: str | None) -> None:
        self._keys.pop(key or "", None)

    def covers(self, sent: int) -> bool:
        """A copy of a message that was sent then would be known here."""
        # Without the second test, a busy account would look every message up.
        return sent > self._horizon or time.time() - sent < _MINUTE


class Limiter:
    """Counts each person's commands over the last minute."""

    def __init__(self) -> None:
        self._times: dict[Account, deque[float]] = {}
        self._warned: dict[Account, float] = {}

    def count(self, account: Account) -> None:
        self._times.setdefault(account, deque()).append(time.monotonic())

    def over(self, account: Account, most: int) -> bool:
        times = self._times.get(account)
        while times and times[0] < time.monotonic() - _MINUTE:
            times.popleft()
        return bool(most and times and len(times) >= most)

    def warn(self, account: Account) -> bool:
        """True once a minute at most."""
        if time.monotonic() < self._warned.get(account, 0):
            return False
        self._warned[account] = time.monotonic() + _MINUTE
        return True

    def sweep(self) -> None:
        self._times = {account: times for account, times in self._times.items() if self.over(account, 1)}
        self._warned = {account: until for account, until in self._warned.items() if until > time.monotonic()}


class Presence:
    def __init__(self, link: Link) -> None:
        self.link = link
        self.courier: Courier | None = None  # None while the account is down
        self.ready = False  # its games are loaded, and have their lost time back
        self.since = time.time()  # it came up or went down
        self.seen = 0.0  # it was last known to be reachable
        self.tally = Tally()
        self.memory = Memory()
        self.backlog: list[Callable[[], object]] = []  # what it heard before it was ready
        self.unclaimed: dict[str, int] = {}  # its games that could not be loaded yet, and since when they have waited

    @property
    def up(self) -> bool:
        return self.courier is not None

    @property
    def awake(self) -> bool:
        """Our own process has been running all along."""
        return time.time() - self.seen < _LONGEST_STALL

"""What an account has heard lately: which messages, and how far the service's clock is from ours."""

from collections import OrderedDict

from faguan_engine.reading.times import MINUTE

REMEMBERED = 20_000

_CLOCK_SKEW = 10 * MINUTE
_ON_TIME = 2  # seconds between a message's own time and its arrival
_STEADY = 5  # seconds for which a lag has to hold before it is taken for a difference of clocks


class RecentMessages:
    """The keys of the latest messages that were taken. An older one has to be looked up in the journal."""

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

    def covers(self, sent: int, now: int) -> bool:
        """Whether a message that was sent at this time would be remembered here, had it come before."""
        # Without the second test, a busy account would look every message up.
        return sent > self._horizon or now - sent < MINUTE


class ServiceClock:
    """Tells an old message from a host whose clock is wrong.

    Old messages come in a burst, each late by its own amount. A wrong clock makes all of them late by the same.
    """

    def __init__(self) -> None:
        self._skew = 0
        self._lag = 0
        self._lagging_since = 0

    def by_our_clock(self, sent: int, now: int) -> int:
        lag = now - sent
        if abs(lag) <= _ON_TIME:
            self._skew = 0
        if abs(lag - self._lag) > _ON_TIME:
            self._lag = lag
            self._lagging_since = now
        elif abs(lag) > _ON_TIME and now - self._lagging_since >= _STEADY:
            self._skew = lag
        return min(now, sent + self._skew)

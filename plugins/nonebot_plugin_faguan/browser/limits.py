"""The limits that the manual states for pages."""

from collections.abc import Hashable

from cachetools import TTLCache

from faguan_engine.reading.times import DAY, MINUTE

TABLES = 50
GUESTS = 100  # at one table
NAMES = 300  # that one table has had, since a name is never given out twice
IDLE_SECONDS = 7 * DAY
CHARACTERS_A_MINUTE = 30_000
REQUESTS_A_MINUTE = 600  # with one key
SOCKETS = 8  # with one key
CODE_SECONDS = 10 * MINUTE
CODES = 5000  # that wait to be typed
CODES_A_MINUTE = 60  # for one address, which behind a proxy may be a whole group's
WRONG_CODES = 5  # from one member, in a code's lifetime

_MOST_SPENDERS = 20_000


class Budget:
    """So much for each spender in a period, which starts when they first spend."""

    def __init__(self, most: int, seconds: int = MINUTE) -> None:
        self._most = most
        self._spent: TTLCache[Hashable, list[int]] = TTLCache(_MOST_SPENDERS, seconds)

    def allows(self, spender: Hashable, amount: int = 1) -> bool:
        """A `most` of 0 is no limit."""
        return not self._most or sum(self._spent.get(spender, ())) + amount <= self._most

    def spend(self, spender: Hashable, amount: int = 1) -> bool:
        """False, with nothing spent, if it is too much."""
        if not self.allows(spender, amount):
            return False
        self._spent.setdefault(spender, []).append(amount)
        return True

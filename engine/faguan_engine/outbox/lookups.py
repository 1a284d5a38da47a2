"""Keeps look-ups to a small share of an account's sends, so that it is quiet a minute after any flood of them."""

from collections import deque
from collections.abc import Callable, Sequence

from cachetools import TTLCache

from faguan_engine.model.snapshot import Account
from faguan_engine.outbox import texts
from faguan_engine.reading.times import MINUTE

# These limits are counted in messages.
_A_MINUTE_EACH = 8
_LONGEST_IN_THE_GROUP = 4
_LONGEST_IN_PRIVATE = 12
_MOST_WAITING = 18
_MOST_WAITING_WITH_EXCUSES = 22
_SHORT_ANSWER = 0.5  # what one costs at least: several may share a message

_MOST_PEOPLE = 10_000


class LookupShare:
    def __init__(self, longest: int, timer: Callable[[], float]) -> None:
        self._longest = longest
        self._timer = timer
        self._spent: TTLCache[Account, deque[tuple[float, float]]] = TTLCache(_MOST_PEOPLE, MINUTE, timer)
        self._excused: TTLCache[Account, bool] = TTLCache(_MOST_PEOPLE, MINUTE, timer)

    def cost(self, text: str, *, private: bool) -> float:
        """What an answer costs, in messages. Short answers for a group go out together, and so cost less than one."""
        return 1 if private else len(text) / self._longest

    def grant(self, asker: Account, parts: Sequence[str], *, private: bool, waiting: float) -> list[str]:
        """What goes out for an answer: itself, its beginning, an excuse, or nothing. `waiting` is the others' cost."""
        now = self._timer()
        spent = self._spent.get(asker, deque())
        while spent and spent[0][0] <= now - MINUTE:
            spent.popleft()
        if waiting >= _MOST_WAITING or sum(cost for _, cost in spent) >= _A_MINUTE_EACH:
            if asker in self._excused or waiting >= _MOST_WAITING_WITH_EXCUSES:
                return []
            self._excused[asker] = True
            return [texts.TOO_MANY_LOOKUPS]
        longest = _LONGEST_IN_PRIVATE if private else _LONGEST_IN_THE_GROUP
        most = min(longest, int(_MOST_WAITING_WITH_EXCUSES - waiting) - 1)
        granted = list(parts[:most])
        if len(parts) > most:
            granted.append(texts.CUT_SHORT if private else texts.CUT_SHORT_IN_THE_GROUP)
        spent.append((now, max(_SHORT_ANSWER, sum(map(len, granted)) / self._longest)))
        self._spent[asker] = spent
        return granted

"""Limits for each person: on the commands that they send, and on the hints that they draw."""

from collections import Counter, deque
from collections.abc import Callable, Hashable

from cachetools import TTLCache
from msgspec.structs import replace

from faguan_engine.model import limits
from faguan_engine.model.effects import Outcome, Part
from faguan_engine.model.inputs import Said
from faguan_engine.model.snapshot import Account
from faguan_engine.reading.times import MINUTE
from faguan_engine.runtime import texts

_MOST_PEOPLE = 100_000
# An account that answers by itself stops at our first silence, so these can be generous.
_SAME_HINTS = 3
_ANY_HINTS = 6
_HINTS_REMEMBERED = 10 * MINUTE
_SAME_REFUSALS = 5  # of one and the same command, within a minute


class Limiter:
    def __init__(self, commands_per_minute: int, timer: Callable[[], float]) -> None:
        """0 commands is no limit."""
        self._most = commands_per_minute
        self._timer = timer
        self._commands: TTLCache[Account, deque[float]] = TTLCache(_MOST_PEOPLE, MINUTE, timer)
        self._said_once: TTLCache[Hashable, bool] = TTLCache(_MOST_PEOPLE, MINUTE, timer)
        self._hints: TTLCache[Account, Counter[str]] = TTLCache(_MOST_PEOPLE, _HINTS_REMEMBERED, timer)
        self._refusals: TTLCache[tuple[Account, str, str], int] = TTLCache(_MOST_PEOPLE, MINUTE, timer)

    def limit(self, *, judging: bool) -> int:
        return self._most * limits.JUDGES_SHARE if judging else self._most

    def count(self, person: Account, commands: int = 1) -> None:
        if self._most:
            times = self._commands.get(person) or deque()
            times.extend([self._timer()] * commands)
            self._commands[person] = times

    def over(self, person: Account, *, judging: bool) -> bool:
        times = self._commands.get(person)
        if not times:
            return False
        while times and times[0] < self._timer() - MINUTE:
            times.popleft()
        return len(times) >= self.limit(judging=judging)

    def first_in_a_minute(self, topic: Hashable) -> bool:
        if topic in self._said_once:
            return False
        self._said_once[topic] = True
        return True

    def hint(self, person: Account, text: str, kind: str = "") -> str:
        """The hint to send, or "" once this person has had too many. The last one says that it is the last."""
        given = self._hints.get(person) or Counter()
        kind = kind or text
        if given[kind] >= _SAME_HINTS or given.total() >= _ANY_HINTS:
            return ""
        given[kind] += 1
        self._hints[person] = given
        last = given[kind] == _SAME_HINTS or given.total() == _ANY_HINTS
        return f"{text}\n{texts.LAST_HINT}" if last else text

    def understood(self, person: Account) -> None:
        """They have sent something that was taken, so there is a person there."""
        self._hints.pop(person, None)

    def review(self, said: Said, outcome: Outcome, *, command: bool) -> None:
        """Count a message by what it turned out to be, and take from its outcome a hint that is one too many."""
        person = said.sender
        if not outcome.refused:
            if outcome.ours and not command:
                self.count(person)
            if outcome.ours and (command or outcome.replay):
                self.understood(person)
            return
        if len(outcome.notices) != 1:
            return
        notice = outcome.notices[0]
        if not command:
            hint = self.hint(person, notice.text)
            outcome.notices = [replace(notice, parts=(Part(hint),))] if hint else []
        elif self._most:
            key = person, said.text, notice.text
            repeats = self._refusals.get(key, 0)
            if repeats < _SAME_REFUSALS:
                self._refusals[key] = repeats + 1
            else:
                outcome.notices = []

"""Which room has the next turn, when an account can send only one message at a time.

A room's claim is the weight of the most urgent thing that it has waiting, times the turns for which it has been passed
over. How much it has waiting does not count. So rooms with the same kind of thing take turns, a deal has three turns
for each one of a neighbour's other messages, and no room can keep another waiting for more than a few.
"""

from collections.abc import Collection, Mapping, Sequence

from faguan_engine.model.effects import Purpose
from faguan_engine.outbox.letter import Rank
from faguan_engine.outbox.turns import Candidate

_ANNOUNCEMENT = 14  # this and the next two hold a whole table's clock
_CARD = 10
_PROMPT = 7
_USUAL = 3
_LEAST = 1  # reminders, look-ups and one person's backlog


class Fairness:
    def __init__(self) -> None:
        self._passed_over: dict[str, int] = {}

    def take(self, candidates: Mapping[str, Sequence[Candidate]], blanks: Collection[str], now: float) -> str | None:
        """The room whose turn it is, of those that have candidates or owe blank turns."""
        rooms = list(dict.fromkeys([*candidates, *blanks]))

        def claim(room: str) -> tuple[int, bool, float]:
            own = candidates.get(room, ())
            # A blank turn has to count as the prompt that it hides.
            weight = max([_PROMPT if room in blanks else 0, *map(_weight, own)])
            longest_wait = max((each.waited(now) * each.weight for each in own), default=0)
            has_result = room in blanks or any(each.rank is Rank.RESULT for each in own)
            return weight * (1 + self._passed_over.get(room, 0)), has_result, longest_wait

        chosen = max(rooms, key=claim, default=None)
        self._passed_over = {room: self._passed_over.get(room, 0) + 1 for room in rooms if room != chosen}
        return chosen


def _weight(candidate: Candidate) -> int:
    pending = candidate.first.pending
    if not pending.awaited:
        return _USUAL if candidate.rank <= Rank.TALK else _LEAST
    if not candidate.private:
        return _ANNOUNCEMENT
    return _CARD if pending.letter.notice.has(Purpose.CARD) else _PROMPT

"""Which room has the next turn, when an account can send only one message at a time.

A room's claim is the weight of the most urgent thing that it has waiting, times the turns for which it has been passed
over. How much it has waiting does not count. So rooms with the same kind of thing take turns, a deal has three turns
for each one of a neighbour's receipts, and no room can keep another waiting for more than a few.
"""

from collections.abc import Collection, Mapping, Sequence

from faguan_engine.outbox.letter import Rank
from faguan_engine.outbox.turns import ROUTINE, Candidate

_ANNOUNCEMENT = 12
_RESULT = 6
_ROUTINE = 2
_LEAST = 1


class Fairness:
    def __init__(self) -> None:
        self._passed_over: dict[str, int] = {}

    def take(self, candidates: Mapping[str, Sequence[Candidate]], blanks: Collection[str], now: float) -> str | None:
        """The room whose turn it is, of those that have candidates or owe blank turns."""
        rooms = list(dict.fromkeys([*candidates, *blanks]))

        def claim(room: str) -> tuple[int, float]:
            own = candidates.get(room, ())
            # A blank turn has to count as the prompt that it hides.
            weight = max([_RESULT if room in blanks else 0, *map(_weight, own)])
            longest_wait = max((each.waited(now) * each.weight for each in own), default=0)
            return weight * (1 + self._passed_over.get(room, 0)), longest_wait

        chosen = max(rooms, key=claim, default=None)
        self._passed_over = {room: self._passed_over.get(room, 0) + 1 for room in rooms if room != chosen}
        return chosen


def _weight(candidate: Candidate) -> int:
    if candidate.rank is Rank.RESULT:
        return _ANNOUNCEMENT if candidate.first.pending.awaited and not candidate.private else _RESULT
    return _ROUTINE if candidate.rank in ROUTINE else _LEAST

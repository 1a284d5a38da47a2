"""Which room has the next turn, when an account can send only one message at a time.

A room is weighed by the most urgent thing that it has waiting, and never by how much. The turn goes to the room whose
weight, times the turns for which it has been passed over, is highest. So rooms with the same kind of thing take turns,
a deal has two or three turns for each one of a neighbour's receipts, and every room is reached.
"""

from collections.abc import Collection, Mapping, Sequence

from faguan_engine.outbox.letter import Rank
from faguan_engine.outbox.turns import Candidate

_ANNOUNCEMENT = 24  # this and the next hold a whole table's clock
_CARD_OR_PROMPT = 11
_OVERDUE = 5
_USUAL = 3
_LEAST = 1  # reminders, look-ups and one person's backlog
_OVERDUE_SECONDS = 20


class Fairness:
    def __init__(self) -> None:
        self._passed_over: dict[str, int] = {}

    def take(self, candidates: Mapping[str, Sequence[Candidate]], blanks: Collection[str], now: float) -> str | None:
        """The room whose turn it is, of those that have candidates or owe blank turns."""
        weights = {room: max(_weight(each, now) for each in own) for room, own in candidates.items()}
        for room in blanks:  # a blank turn has to count as the prompt that it hides
            weights[room] = max(weights.get(room, 0), _CARD_OR_PROMPT)

        def claim(room: str) -> tuple[int, bool, float]:
            own = candidates.get(room, ())
            has_result = room in blanks or any(each.rank is Rank.RESULT for each in own)
            longest_wait = max((each.waited(now) * each.weight for each in own), default=0)
            return weights[room] * (1 + self._passed_over.get(room, 0)), has_result, longest_wait

        chosen = max(weights, key=claim, default=None)
        self._passed_over = {room: self._passed_over.get(room, 0) + 1 for room in weights if room != chosen}
        return chosen


def _weight(candidate: Candidate, now: float) -> int:
    if candidate.first.pending.awaited:
        return _CARD_OR_PROMPT if candidate.private else _ANNOUNCEMENT
    if candidate.rank > Rank.TALK:
        return _LEAST
    return _OVERDUE if candidate.waited(now) >= _OVERDUE_SECONDS else _USUAL

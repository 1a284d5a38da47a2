"""Whose turn it is, when an account can send only one message at a time.

1. A group's result.
2. Private results and prompts. Rooms take turns, and within a room its group has every other one.
3. Receipts and talk, by age, and sooner where one message carries several.
4. Reminders, then look-ups.

Each of the last two gets a fixed share of the turns once it has waited a while, so nothing starves.

A phase's clock waits for its prompts, and the wait must not show how many there were. So the prompts are mixed with
blank turns, up to a number that everyone knows, and until all are over the room's other private messages wait.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from faguan_engine.outbox.letter import Rank
from faguan_engine.outbox.waiting import ChatQueue, Part

_ROUTINE = (Rank.RECEIPT, Rank.TALK)
_GROUP_WEIGHT = 4  # everyone reads the group's message, so its wait counts for several people's
_COPY_WEIGHT = 0.25  # of what a judge is told in passing: no deadline presses on them


@dataclass(slots=True)
class Candidate:
    """A chat that could be sent to now."""

    queue: ChatQueue
    parts: list[Part]  # all that may go, the most urgent lane first
    first: Part  # the most urgent of those that need not wait for company

    @property
    def rank(self) -> Rank:
        return self.first.pending.rank

    @property
    def room(self) -> str:
        return self.first.letter.group

    @property
    def private(self) -> bool:
        return self.queue.chat.private

    @property
    def awaited_prompt(self) -> bool:
        notice = self.first.letter.notice
        return bool(notice.prompt and notice.gate)

    @property
    def weight(self) -> float:
        """How many waits its message would end."""
        if not self.private:
            return _GROUP_WEIGHT
        if self.rank not in _ROUTINE:
            return 1
        notices = (part.letter.notice for part in self.parts)
        return min(_GROUP_WEIGHT, sum(1 if notice.seat or notice.reply else _COPY_WEIGHT for notice in notices))

    def waited(self, now: float) -> float:
        """The seconds that it has waited. They start again with each turn of its chat, however much is left."""
        return now - max(self.first.pending.queued, self.queue.served)


@dataclass
class _Share:
    every: int  # one turn in so many
    patience: float  # seconds that it waits before it claims that
    last: int = 0


class Turns:
    def __init__(self, dice: Random) -> None:
        self._dice = dice
        self._count = 0
        self._routine_share = _Share(every=3, patience=4)
        self._least_share = _Share(every=6, patience=15)
        self._room_turns: dict[str, int] = {}
        self._group_was_last: set[str] = set()

    def take(self, candidates: Sequence[Candidate], blanks: dict[str, int], now: float) -> Candidate | str | None:
        """The chat whose turn it is, or the room whose blank turn it is. `blanks` are those that rooms still owe."""
        prompting = {*blanks, *(each.room for each in candidates if each.awaited_prompt)}
        free = [each for each in candidates if not each.private or each.room not in prompting or each.awaited_prompt]
        results = [each for each in free if each.rank is Rank.RESULT]
        routine = _longest_waiting((each for each in free if each.rank in _ROUTINE), now)
        least = self._least_urgent(free, now)
        if not (results or blanks or routine or least):
            return None
        self._count += 1
        chosen = (
            self._claims(self._least_share, least, now)
            or self._claims(self._routine_share, routine, now)
            or _longest_waiting((each for each in results if not each.private and not each.first.pending.begun), now)
            or self._next_room(results, free, blanks, now)
            or routine
            or least
        )
        if isinstance(chosen, Candidate):
            self._note(chosen, now)
        return chosen

    def fill(self, candidates: Sequence[Candidate], prompting: Iterable[str], now: float) -> Candidate | None:
        """What goes out in a blank turn: something of a room that waits for no prompts."""
        busy = {*prompting, *(each.room for each in candidates if each.awaited_prompt)}
        others = [each for each in candidates if each.room not in busy]
        chosen = _longest_waiting((each for each in others if each.rank <= Rank.TALK), now)
        chosen = chosen or self._least_urgent(others, now)
        if chosen:
            chosen.queue.served = now
        return chosen

    def reset(self) -> None:
        """Forget whose turn it was, since nothing waits any longer."""
        self._room_turns.clear()
        self._group_was_last.clear()

    def _least_urgent(self, candidates: Sequence[Candidate], now: float) -> Candidate | None:
        reminder = _longest_waiting((each for each in candidates if each.rank is Rank.REMINDER), now)
        lookup = _longest_waiting((each for each in candidates if each.rank is Rank.LOOKUP), now)
        if reminder and lookup and lookup.waited(now) > reminder.waited(now) + self._least_share.patience:
            return lookup
        return reminder or lookup

    def _claims(self, share: _Share, candidate: Candidate | None, now: float) -> Candidate | None:
        due = self._count - share.last >= share.every
        return candidate if candidate and due and candidate.waited(now) >= share.patience else None

    def _next_room(
        self, results: Sequence[Candidate], free: Sequence[Candidate], blanks: dict[str, int], now: float
    ) -> Candidate | str | None:
        rooms = dict.fromkeys([*(each.room for each in results), *blanks])
        if not rooms:
            return None
        room = min(rooms, key=lambda room: self._room_turns.get(room, 0))
        self._room_turns[room] = self._count
        own = [each for each in results if each.room == room and each.private]
        group = next((each for each in free if each.room == room and not each.private), None)
        if group and not own and room not in blanks:
            return group
        # So that the time that the group waits for an answer does not count the private messages.
        if group and room not in self._group_was_last and not _is_long_lookup(group.first):
            return group
        self._group_was_last.discard(room)
        prompts = [each for each in own if each.awaited_prompt]
        if prompts or room in blanks:
            # By lot, since a prompt's place in the order would tell its reader something too.
            lot = self._dice.randrange(len(prompts) + blanks.get(room, 0))
            return prompts[lot] if lot < len(prompts) else room
        return _longest_waiting(own, now)

    def _note(self, chosen: Candidate, now: float) -> None:
        chosen.queue.served = now
        chosen.queue.turn = self._count
        if not chosen.private:
            self._group_was_last.add(chosen.room)
        if chosen.rank in _ROUTINE:
            self._routine_share.last = self._count
        elif chosen.rank is not Rank.RESULT:
            self._least_share.last = self._count


def _is_long_lookup(part: Part) -> bool:
    return part.pending.rank is Rank.LOOKUP and (part.pending.begun or not part.last)


def _longest_waiting(candidates: Iterable[Candidate], now: float) -> Candidate | None:
    def key(candidate: Candidate) -> tuple[float, int, int]:
        return -candidate.waited(now) * candidate.weight, candidate.queue.turn, candidate.first.pending.number

    return min(candidates, key=key, default=None)

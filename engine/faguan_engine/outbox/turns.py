"""Which of a room's chats has the turn that the room has been given.

1. The group's result.
2. Private results and prompts. Meanwhile the group has every other turn.
3. Receipts and talk, by age, and sooner where one message carries several.
4. Reminders, then look-ups and one person's backlog.

Each of the last two gets a fixed share of the turns once it has waited a while, so nothing starves.

A phase's clock waits for its prompts, and the wait must not show how many there were. So the prompts are mixed with
blank turns, up to a number that everyone knows, and until all are over the room's other private messages wait.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from faguan_engine.outbox.letter import Rank
from faguan_engine.outbox.waiting import ChatQueue, Piece

_ROUTINE = (Rank.RECEIPT, Rank.TALK)
_LEAST_PATIENCE = 15
_GROUP_WEIGHT = 4  # everyone reads the group's message, so its wait counts for several people's
_COPY_WEIGHT = 0.25  # of what a judge is told in passing: no deadline presses on them


@dataclass(slots=True)
class Candidate:
    """A chat that could be sent to now."""

    queue: ChatQueue
    pieces: list[Piece]  # all that may go, the most urgent lane first
    first: Piece  # the most urgent of those that need not wait for company

    @property
    def rank(self) -> Rank:
        return self.first.rank

    @property
    def room(self) -> str:
        return self.first.letter.group

    @property
    def private(self) -> bool:
        return self.queue.chat.private

    @property
    def awaited_prompt(self) -> bool:
        return self.first.pending.awaited and self.first.letter.notice.prompt

    @property
    def weight(self) -> float:
        """How many waits its message would end."""
        if not self.private:
            return _GROUP_WEIGHT
        if self.rank not in _ROUTINE:
            return 1
        notices = (piece.letter.notice for piece in self.pieces)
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
    """Shares one room's turns among its chats. It lasts while the room has anything waiting."""

    def __init__(self, dice: Random) -> None:
        self._dice = dice
        self._count = 0
        self._routine_share = _Share(every=3, patience=4)
        self._least_share = _Share(every=6, patience=_LEAST_PATIENCE)
        self._group_was_last = False

    def take(self, candidates: Sequence[Candidate], blanks: int, now: float) -> Candidate | None:
        """The chat whose turn it is, or None for one of the blank turns that the room still owes."""
        results = [each for each in candidates if each.rank is Rank.RESULT]
        routine = _longest_waiting((each for each in candidates if each.rank in _ROUTINE), now)
        least = _least_urgent(candidates, now)
        self._count += 1
        chosen = (
            self._claims(self._least_share, least, now)
            or self._claims(self._routine_share, routine, now)
            or next((each for each in results if not each.private and not each.first.pending.begun), None)
        )
        if not chosen:
            chosen = self._among_results(candidates, blanks, now) if results or blanks else routine or least
        self._note(chosen, now)
        return chosen

    def _claims(self, share: _Share, candidate: Candidate | None, now: float) -> Candidate | None:
        due = self._count - share.last >= share.every
        return candidate if candidate and due and candidate.waited(now) >= share.patience else None

    def _among_results(self, candidates: Sequence[Candidate], blanks: int, now: float) -> Candidate | None:
        private = [each for each in candidates if each.rank is Rank.RESULT and each.private]
        group = next((each for each in candidates if not each.private), None)
        if group and not private and not blanks:
            return group
        # So that the time that the group waits for an answer does not count the private messages.
        if group and not self._group_was_last and not _is_bulk(group.first):
            return group
        self._group_was_last = False
        prompts = [each for each in private if each.awaited_prompt]
        if prompts or blanks:
            # By lot, since a prompt's place in the order would tell its reader something too.
            lot = self._dice.randrange(len(prompts) + blanks)
            return prompts[lot] if lot < len(prompts) else None
        return _longest_waiting(private, now)

    def _note(self, chosen: Candidate | None, now: float) -> None:
        if not chosen:
            return
        chosen.queue.served = now
        chosen.queue.turn = self._count
        if not chosen.private:
            self._group_was_last = True
        if chosen.rank in _ROUTINE:
            self._routine_share.last = self._count
        elif chosen.rank is not Rank.RESULT:
            self._least_share.last = self._count


def free_by_room(candidates: Sequence[Candidate], owing_blanks: Iterable[str]) -> dict[str, list[Candidate]]:
    """The candidates of each room, less the private ones that wait until their room's prompts are over."""
    prompting = _prompting(candidates, owing_blanks)
    rooms: dict[str, list[Candidate]] = {}
    for each in candidates:
        if not each.private or each.room not in prompting or each.awaited_prompt:
            rooms.setdefault(each.room, []).append(each)
    return rooms


def filler(candidates: Sequence[Candidate], owing_blanks: Iterable[str], now: float) -> Candidate | None:
    """What goes out in a blank turn: something of a room that waits for no prompts."""
    prompting = _prompting(candidates, owing_blanks)
    others = [each for each in candidates if each.room not in prompting]
    chosen = _longest_waiting((each for each in others if each.rank <= Rank.TALK), now) or _least_urgent(others, now)
    if chosen:
        chosen.queue.served = now
    return chosen


def _prompting(candidates: Sequence[Candidate], owing_blanks: Iterable[str]) -> set[str]:
    return {*owing_blanks, *(each.room for each in candidates if each.awaited_prompt)}


def _least_urgent(candidates: Sequence[Candidate], now: float) -> Candidate | None:
    reminder = _longest_waiting((each for each in candidates if each.rank is Rank.REMINDER), now)
    other = _longest_waiting((each for each in candidates if each.rank > Rank.REMINDER), now)
    if reminder and other and other.waited(now) > reminder.waited(now) + _LEAST_PATIENCE:
        return other
    return reminder or other


def _is_bulk(piece: Piece) -> bool:
    """Whether it is of someone's backlog, or of a look-up's answer that takes several messages."""
    return piece.rank is Rank.BACKLOG or (piece.rank is Rank.LOOKUP and (piece.pending.begun or not piece.last))


def _longest_waiting(candidates: Iterable[Candidate], now: float) -> Candidate | None:
    def key(candidate: Candidate) -> tuple[float, int, int]:
        return -candidate.waited(now) * candidate.weight, candidate.queue.turn, candidate.first.pending.number

    return min(candidates, key=key, default=None)

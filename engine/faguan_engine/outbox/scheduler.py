"""Says what one account sends next. It does no I/O, and sets no timer."""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from random import Random

from cachetools import TTLCache

from faguan_engine.outbox.fairness import Fairness
from faguan_engine.outbox.letter import Letter, Rank
from faguan_engine.outbox.link import UNTIL_THEY_WRITE, Abilities, Chat
from faguan_engine.outbox.queues import Delay, Queues
from faguan_engine.outbox.turns import Candidate, Turns, filler, free_by_room
from faguan_engine.outbox.waiting import STUCK_SECONDS, Batch, ChatQueue, Pending, Piece, batch_of

MERGE_SECONDS = 5.2
"""The least time between two messages with one merge key: any ten seconds' ballots then take three at most."""

_MOST_CHATS = 100_000
_LOOK_AGAIN = 60.0  # at a chat that waits for its next message, since the link may come to allow a push meanwhile


class Scheduler:
    """Where `abilities` set no pause and no daily limit, each letter is a message and all chats are served at once."""

    def __init__(
        self,
        abilities: Abilities,
        *,
        timer: Callable[[], float],
        delay: Delay,
        finished: Callable[[Pending], None],
        dice: Random,
    ) -> None:
        self.queues = Queues(abilities, timer=timer, delay=delay, finished=finished)
        self._abilities = abilities
        self._timer = timer
        self._delay = delay
        self._dice = dice
        self._one_at_a_time = any(abilities.account_pause)
        self._scarce = self._one_at_a_time or bool(abilities.chat_pause or abilities.daily_messages)
        self._fairness = Fairness()
        self._turns: dict[str, Turns] = {}
        self._blanks: dict[str, int] = {}
        self._gathering: TTLCache[tuple[Chat, str], float] = TTLCache(_MOST_CHATS, MERGE_SECONDS, timer)
        self._resting: TTLCache[Chat, float] = TTLCache(_MOST_CHATS, abilities.chat_pause, timer)

    def __bool__(self) -> bool:
        return bool(self.queues.chats or self._blanks)

    def add(self, letter: Letter, *, latest_retry: float = 0, doubted: bool = False) -> None:
        """As `Queues.add`. The clock does not wait for a prompt to a chat that is stuck: a blank takes its turn."""
        pending = self.queues.add(letter, latest_retry=latest_retry, doubted=doubted)
        if pending.awaited and letter.notice.prompt and self.queues.chats[letter.chat].is_stuck(self._timer()):
            pending.awaited = False
            self.add_blanks(letter.group, self._blanks.get(letter.group, 0) + 1)

    def drop_blanks(self, room: str) -> None:
        self._blanks.pop(room, None)

    def add_blanks(self, room: str, count: int) -> None:
        if count > 0 and self._one_at_a_time:
            self._blanks[room] = count

    def holds(self, room: str, gate: int) -> bool:
        """Whether a phase's clock still has to wait. It does not for a person who has to write first."""
        awaited = (piece.letter for piece in self.queues.of_room(room) if piece.pending.awaited)
        gated = (letter.chat for letter in awaited if letter.notice.gate == gate)
        return room in self._blanks or any(not chat.private or self._within_reach(chat) for chat in gated)

    def _within_reach(self, chat: Chat) -> bool:
        """Whether the clock is to wait for this private chat in any case.

        Where secrets may have to be fetched, a chat with any delay is waited for only as long as `Patience` lasts.
        """
        delay = self._delay(chat)
        return not delay if self._abilities.platform.patience else delay != UNTIL_THEY_WRITE

    def ready(self) -> Iterator[Batch]:
        """All that may go now, where an account's sends need not take turns."""
        for candidate in self._candidates():
            # Each send may use up what the service allows.
            if not self._scarce or not self._delay(candidate.queue.chat):
                yield self._start(candidate)

    def take_turn(self) -> tuple[Batch | None, str | None]:
        """The next message, and the room whose blank turn this was. With neither, the turn is not used."""
        now = self._timer()
        candidates = self._candidates()
        blanks = {room: count for room, count in self._blanks.items() if not self._announcing(room, now)}
        self._turns = {room: turns for room, turns in self._turns.items() if self._has_work(room)}
        free = free_by_room(candidates, blanks)
        room = self._fairness.take(free, blanks, now)
        if room is None:
            return None, None
        turns = self._turns.setdefault(room, Turns(self._dice))
        if chosen := turns.take(free.get(room, ()), blanks.get(room, 0), now):
            return self._start(chosen), None
        other = filler(candidates, self._blanks, now)
        self._blanks[room] -= 1
        if not self._blanks[room]:
            del self._blanks[room]
        return self._start(other) if other else None, room

    def _has_work(self, room: str) -> bool:
        return room in self._blanks or bool(self.queues.of_room(room))

    def probe(self) -> Batch | None:
        """A message for the chat that was tried longest ago, to find out whether sending works again."""
        candidate = min(self._candidates(), key=lambda each: (each.queue.served, each.private), default=None)
        if not candidate:
            return None
        candidate.queue.served = self._timer()
        return self._start(candidate)

    def next_change(self) -> float | None:
        """When something that cannot go now may be able to."""
        now = self._timer()
        times = []
        for chat, queue in self.queues.chats.items():
            if queue.gathers_until > now:
                times.append(queue.gathers_until)
            elif queue.sending_since is None:
                times += [queue.not_before, now + min(self._queue_delay(queue), _LOOK_AGAIN), self._rests_until(chat)]
                times += (piece.aside_until or 0 for piece in queue.aside)
                times += self._gathering_ends(chat, queue).values()
            elif not chat.private:
                times.append(queue.sending_since + STUCK_SECONDS)
        return min((time for time in times if time > now), default=None)

    def _candidates(self) -> list[Candidate]:
        now = self._timer()
        found = []
        for chat, queue in self.queues.chats.items():
            if queue.gathers_until > now or queue.sending_since is not None or queue.not_before > now:
                continue
            if self._rests_until(chat) > now:
                continue
            if self._queue_delay(queue):
                queue.held_back = True
                continue
            pieces: list[Piece] = []
            for rank in sorted(queue.lanes.keys() - {Rank.ASIDE}):
                pieces += takewhile(lambda piece: not self._follows_group(piece, now), queue.lanes[rank])
            again = [piece for piece in queue.aside if (piece.aside_until or 0) <= now]
            if again and not queue.unanswered and not any(piece.pending.awaited for piece in pieces):
                found.append(Candidate(queue, again, min(again, key=_urgency)))
            elif due := self._due(pieces, queue, now):
                found.append(Candidate(queue, pieces, min(due, key=_urgency)))
            elif pieces and not chat.private:  # a private chat may have more pieces, which wait for the group
                queue.gathers_until = min(self._gathering_ends(chat, pieces).values())
        return found

    def _gathering_ends(self, chat: Chat, pieces: Iterable[Piece]) -> dict[str, float]:
        """For each merge key among the pieces, when the chat may next have a message with it."""
        keys = {piece.letter.notice.merge for piece in pieces}
        return {key: self._gathering.get((chat, key), 0) for key in keys if key}

    def _rests_until(self, chat: Chat) -> float:
        return self._resting.get(chat, 0) if self._abilities.chat_pause else 0

    def _queue_delay(self, queue: ChatQueue) -> float:
        if self._abilities.daily_messages and all(piece.rank is not Rank.RESULT for piece in queue):
            return self._delay(queue.chat, urgent=False)
        return self._delay(queue.chat)

    def _due(self, pieces: list[Piece], queue: ChatQueue, now: float) -> list[Piece]:
        """The pieces that do not wait for more with their merge key, to go out as one message."""
        gathering = {key for key, end in self._gathering_ends(queue.chat, pieces).items() if end > now}
        if not gathering:
            return pieces
        overflowing = queue.overflowing(self._abilities.longest)
        return [
            piece
            for piece in pieces
            if piece.letter.notice.merge not in gathering
            or piece.failures
            or piece.pending.begun
            or piece in overflowing
        ]

    def _follows_group(self, piece: Piece, now: float) -> bool:
        letter = piece.letter
        if not letter.after:
            return False
        queue = self._working_group(letter.group, now)
        return queue is not None and any(each.letter.stamp == letter.after for each in queue.lanes.get(Rank.RESULT, ()))

    def _announcing(self, room: str, now: float) -> bool:
        queue = self._working_group(room, now)
        return queue is not None and any(piece.pending.awaited for piece in queue.lanes.get(Rank.RESULT, ()))

    def _working_group(self, room: str, now: float) -> ChatQueue | None:
        """The group's queue, unless it is stuck: then nothing else waits for it."""
        queue = self.queues.chats.get(Chat(room, private=False))
        if queue is None or queue.is_stuck(now) or self._delay(queue.chat) == UNTIL_THEY_WRITE:
            return None
        return queue

    def _start(self, candidate: Candidate) -> Batch:
        queue = candidate.queue
        now = self._timer()
        repeat = queue.unanswered
        if repeat and any(piece.cannot_wait and piece not in repeat.pieces for piece in candidate.pieces):
            repeat = None
        batch = repeat or batch_of(queue.chat, self._company(candidate), self._abilities)
        queue.unanswered = batch
        queue.sending_since = now
        for piece in batch.pieces:
            if key := piece.letter.notice.merge:
                self._gathering[queue.chat, key] = now + MERGE_SECONDS
        if self._abilities.chat_pause:
            self._resting[queue.chat] = now + self._abilities.chat_pause
        return batch

    def _company(self, candidate: Candidate) -> list[Piece]:
        """The pieces that may share the candidate's message."""
        queue = candidate.queue
        if self._scarce or queue.held_back or queue.failing or candidate.first.aside:
            return candidate.pieces
        lane = [piece for piece in candidate.pieces if piece.lane is candidate.first.lane]
        key = lane[0].letter.notice.merge
        return list(takewhile(lambda piece: piece.letter.notice.merge == key, lane)) if key else lane[:1]


def _urgency(piece: Piece) -> tuple[Rank, bool, int]:
    """The key by which the most urgent piece sorts first. Talk ranks with receipts."""
    rank = piece.rank
    if rank is Rank.TALK:
        rank = Rank.RECEIPT
    return rank, not piece.pending.awaited, piece.pending.number

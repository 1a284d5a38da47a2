"""Holds what one account has yet to send, and says what goes next. It does no I/O, and sets no timer."""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from random import Random
from typing import Protocol

from cachetools import TTLCache
from msgspec.structs import replace

from faguan_engine.model.effects import Purpose
from faguan_engine.model.snapshot import Account
from faguan_engine.outbox.letter import Letter, Rank, split
from faguan_engine.outbox.link import UNTIL_THEY_WRITE, Abilities, Chat
from faguan_engine.outbox.lookups import LookupShare
from faguan_engine.outbox.turns import Candidate, Turns
from faguan_engine.outbox.waiting import Batch, ChatQueue, Part, Pending, batch_of

MERGE_SECONDS = 5.2
"""The least time between two messages with one merge key: any ten seconds' ballots then take three at most."""

STUCK_SECONDS = 2.0
"""How long private messages wait for the group's to be answered."""

_MOST_CHATS = 100_000


class Delay(Protocol):
    def __call__(self, chat: Chat, *, urgent: bool = True) -> float: ...


class Scheduler:
    """The letters that wait, by chat and by room.

    Where `abilities` set no pause and no daily limit, each letter is a message and all chats are served at once.
    """

    def __init__(
        self,
        abilities: Abilities,
        *,
        timer: Callable[[], float],
        delay: Delay,
        finished: Callable[[Pending], None],
        dice: Random,
    ) -> None:
        """`delay` is as `Link.delay`. `finished` is told of each letter that has no part left."""
        self._abilities = abilities
        self._timer = timer
        self._delay = delay
        self._finished = finished
        self._one_at_a_time = any(abilities.account_pause)
        self._paced = self._one_at_a_time or bool(abilities.chat_pause)
        self._scarce = self._paced or bool(abilities.daily_messages)
        self._turns = Turns(dice)
        self._lookups = LookupShare(abilities.longest, timer)
        self._queues: dict[Chat, ChatQueue] = {}
        self._rooms: dict[str, dict[Part, None]] = {}
        self._expiring: dict[Part, None] = {}
        self._blanks: dict[str, int] = {}
        self._gathering: TTLCache[tuple[Chat, str], float] = TTLCache(_MOST_CHATS, MERGE_SECONDS, timer)
        self._resting: TTLCache[Chat, float] = TTLCache(_MOST_CHATS, abilities.chat_pause, timer)

    def __len__(self) -> int:
        """How many letters wait."""
        return len({part.pending for parts in self._rooms.values() for part in parts})

    def __bool__(self) -> bool:
        return bool(self._queues or self._blanks)

    def add(self, letter: Letter, *, latest_retry: float = 0) -> None:
        """Queue a letter. If a failed message is ahead of it, that is tried again no later than `latest_retry`."""
        pending = Pending(letter, letter.rank, self._timer())
        parts = self._parts(pending, self._abilities.pictures)
        if pending.rank is Rank.LOOKUP and self._paced:
            parts = self._within_share(pending, parts)
        if not parts:
            self._finished(pending)
            return
        pending.parts_left = len(parts)
        queue = self.put_back(parts)
        if latest_retry:
            queue.not_before = min(queue.not_before, latest_retry)

    def _parts(self, pending: Pending, pictures: int) -> list[Part]:
        notice = pending.letter.notice
        sheets = notice.sheets[:pictures]
        if sheets and not any(sheet.replaces for sheet in notice.sheets[pictures:]):
            notice = notice.without(Purpose.TABLE)
        parts = [Part(pending, text, last=False) for text in split(notice.text, self._abilities.longest)]
        parts[0].sheets = sheets
        parts[-1].last = True
        return parts

    def _within_share(self, pending: Pending, parts: list[Part]) -> list[Part]:
        letter = pending.letter
        waiting = [part for queue in self._queues.values() for part in queue.lanes.get(Rank.LOOKUP, ())]
        if any(part.letter.chat == letter.chat and part.letter.notice == letter.notice for part in waiting):
            return []
        cost = sum(self._lookups.cost(part.text, private=part.letter.chat.private) for part in waiting)
        texts = [part.text for part in parts]
        granted = self._lookups.grant(letter.asker, texts, private=letter.chat.private, waiting=cost)
        if granted == texts:
            return parts
        return [Part(pending, text) for text in granted]

    def put_back(self, parts: list[Part]) -> ChatQueue:
        """Queue parts of one letter."""
        letter = parts[0].letter
        queue = self._queues.get(letter.chat)
        if queue is None:
            queue = self._queues[letter.chat] = ChatQueue(letter.chat)
        queue.add(parts)
        self._rooms.setdefault(letter.group, {}).update(dict.fromkeys(parts))
        if letter.notice.expires:
            self._expiring.update(dict.fromkeys(parts))
        return queue

    def take_out(self, part: Part) -> bool:
        """Stop a part from waiting, without settling it. False if it had gone already."""
        letter = part.letter
        queue = self._queues.get(letter.chat)
        if queue is None or not queue.remove(part):
            return False
        self._tidy(queue)
        self._expiring.pop(part, None)
        del self._rooms[letter.group][part]
        if not self._rooms[letter.group]:
            del self._rooms[letter.group]
        return True

    def _tidy(self, queue: ChatQueue) -> None:
        if not queue.lanes and queue.sending_since is None:
            del self._queues[queue.chat]
            if not self._queues:
                self._turns.reset()

    def settle(self, part: Part) -> None:
        """Count a part that has been taken out as done with. After its last part, the letter is finished."""
        part.pending.parts_left -= 1
        if not part.pending.parts_left:
            self._finished(part.pending)

    def parts_of(self, pending: Pending) -> list[Part]:
        return [part for part in self._rooms.get(pending.letter.group, ()) if part.pending is pending]

    def _rewrite(self, pending: Pending, letter: Letter | None, pictures: int) -> list[Part]:
        """Put a letter, whole, in the place of what is left of another."""
        for part in self.parts_of(pending):
            self.take_out(part)
        if not letter:
            self._finished(pending)
            return []
        pending.letter = letter
        parts = self._parts(pending, pictures)
        pending.parts_left = len(parts)
        self.put_back(parts)
        return parts

    def _pending_of(self, room: str) -> list[Pending]:
        return list(dict.fromkeys(part.pending for part in self._rooms.get(room, ())))

    def without_pictures(self, pending: Pending, failures: int) -> None:
        self._rewrite(pending, pending.letter, pictures=0)[0].failures = failures

    def phase_passed(self, room: str) -> None:
        self._blanks.pop(room, None)
        for pending in self._pending_of(room):
            if pending.letter.perishable and not pending.begun and not self._in_flight(pending):
                self._rewrite(pending, pending.letter.after_its_phase(), self._abilities.pictures)

    def _in_flight(self, pending: Pending) -> bool:
        queue = self._queues[pending.letter.chat]
        sending = queue.unanswered if queue.sending_since is not None else None
        return bool(sending and any(part.pending is pending for part in sending.parts))

    def reseat(self, room: str, seat: int, old: Account, new: Account) -> None:
        """Send what has not left for a seat's old holder, whole, to the new one."""
        for pending in self._pending_of(room):
            letter = pending.letter
            if (letter.notice.seat, letter.notice.to) == (seat, old):
                self._rewrite(pending, replace(letter, notice=replace(letter.notice, to=new)), self._abilities.pictures)

    def forget(self, room: str) -> None:
        """Stop sending a room's letters. They stay stored, for another account to send."""
        self._blanks.pop(room, None)
        for part in list(self._rooms.get(room, ())):
            self.take_out(part)

    def drop_expired(self, wall_time: float) -> None:
        for part in [part for part in self._expiring if part.letter.notice.expires < wall_time]:
            sending = self._queues[part.letter.chat].sending_since is not None
            if not sending and not part.pending.begun and self.take_out(part):
                self.settle(part)

    def add_blanks(self, room: str, count: int) -> None:
        if count > 0 and self._one_at_a_time:
            self._blanks[room] = count

    def holds(self, room: str, gate: int) -> bool:
        """Whether a phase's clock still has to wait. It does not for a person who has to write first."""
        gated = (part.letter.chat for part in self._rooms.get(room, ()) if part.letter.notice.gate == gate)
        return room in self._blanks or any(not chat.private or self._within_reach(chat) for chat in gated)

    def _within_reach(self, chat: Chat) -> bool:
        """Whether the clock is to wait for this private chat in any case.

        Where secrets may have to be fetched, a chat with any delay is waited for only as long as `Patience` lasts.
        """
        delay = self._delay(chat)
        return not delay if self._abilities.platform.patience else delay != UNTIL_THEY_WRITE

    def awaits(self, room: str, gate: int) -> bool:
        """Whether someone has yet to get the message that every living player gets."""
        notices = (part.letter.notice for part in self._rooms.get(room, ()))
        return any(notice.awaited and notice.gate == gate for notice in notices)

    def secrets_for(self, account: Account) -> set[str]:
        """The rooms that have something stored for someone, other than reminders and answers to look-ups."""
        queue = self._queues.get(Chat(account, private=True), ())
        return {part.letter.group for part in queue if part.letter.stamp and part.pending.rank < Rank.REMINDER}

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
        chosen = self._turns.take(candidates, blanks, now)
        if chosen is None:
            return None, None
        if isinstance(chosen, Candidate):
            return self._start(chosen), None
        filler = self._turns.fill(candidates, self._blanks, now)
        self._blanks[chosen] -= 1
        if not self._blanks[chosen]:
            del self._blanks[chosen]
        batch = self._start(filler) if filler else None
        return batch, chosen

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
        for chat, queue in self._queues.items():
            if queue.gathers_until > now:
                times.append(queue.gathers_until)
            elif queue.sending_since is None:
                times += [queue.not_before, now + self._queue_delay(queue), self._rests_until(chat)]
                times += self._gathering_ends(chat, queue).values()
            elif not chat.private:
                times.append(queue.sending_since + STUCK_SECONDS)
        return min((time for time in times if now < time < UNTIL_THEY_WRITE), default=None)

    def _candidates(self) -> list[Candidate]:
        now = self._timer()
        found = []
        for chat, queue in self._queues.items():
            if queue.gathers_until > now or queue.sending_since is not None or queue.not_before > now:
                continue
            if self._rests_until(chat) > now:
                continue
            if self._queue_delay(queue):
                queue.held_back = True
                continue
            parts: list[Part] = []
            for rank in sorted(queue.lanes):
                parts += takewhile(lambda part: not self._follows_group(part, now), queue.lanes[rank])
            if due := self._due(parts, queue, now):
                found.append(Candidate(queue, parts, min(due, key=_urgency)))
            elif parts and not chat.private:  # a private chat may have more parts, which wait for the group
                queue.gathers_until = min(self._gathering_ends(chat, parts).values())
        return found

    def _gathering_ends(self, chat: Chat, parts: Iterable[Part]) -> dict[str, float]:
        """For each merge key among the parts, when the chat may next have a message with it."""
        keys = {part.letter.notice.merge for part in parts}
        return {key: self._gathering.get((chat, key), 0) for key in keys if key}

    def _rests_until(self, chat: Chat) -> float:
        return self._resting.get(chat, 0) if self._abilities.chat_pause else 0

    def _queue_delay(self, queue: ChatQueue) -> float:
        if self._abilities.daily_messages and all(part.pending.rank is not Rank.RESULT for part in queue):
            return self._delay(queue.chat, urgent=False)
        return self._delay(queue.chat)

    def _due(self, parts: list[Part], queue: ChatQueue, now: float) -> list[Part]:
        """The parts that do not wait for more with their merge key, to go out as one message."""
        gathering = {key for key, end in self._gathering_ends(queue.chat, parts).items() if end > now}
        if not gathering:
            return parts
        overflowing = queue.overflowing(self._abilities.longest)
        return [
            part
            for part in parts
            if part.letter.notice.merge not in gathering or part.failures or part.pending.begun or part in overflowing
        ]

    def _follows_group(self, part: Part, now: float) -> bool:
        letter = part.letter
        if not letter.after:
            return False
        queue = self._working_group(letter.group, now)
        return queue is not None and any(each.letter.stamp == letter.after for each in queue.lanes.get(Rank.RESULT, ()))

    def _announcing(self, room: str, now: float) -> bool:
        queue = self._working_group(room, now)
        return queue is not None and any(part.letter.notice.gate for part in queue.lanes.get(Rank.RESULT, ()))

    def _working_group(self, room: str, now: float) -> ChatQueue | None:
        """The group's queue, unless it is stuck: then nothing else waits for it."""
        queue = self._queues.get(Chat(room, private=False))
        if queue is None:
            return None
        if queue.sending_since is not None and now - queue.sending_since >= STUCK_SECONDS:
            return None
        failing = any(lane[0].failures for lane in queue.lanes.values())
        return None if failing or self._delay(queue.chat) == UNTIL_THEY_WRITE else queue

    def _start(self, candidate: Candidate) -> Batch:
        queue = candidate.queue
        now = self._timer()
        batch = queue.unanswered or batch_of(queue.chat, self._company(candidate), self._abilities)
        queue.unanswered = batch
        queue.sending_since = now
        for part in batch.parts:
            if key := part.letter.notice.merge:
                self._gathering[queue.chat, key] = now + MERGE_SECONDS
        if self._abilities.chat_pause:
            self._resting[queue.chat] = now + self._abilities.chat_pause
        return batch

    def _company(self, candidate: Candidate) -> list[Part]:
        """The parts that may share the candidate's message."""
        if self._scarce or candidate.queue.held_back:
            return candidate.parts
        lane = [part for part in candidate.parts if part.lane is candidate.first.lane]
        key = lane[0].letter.notice.merge
        return list(takewhile(lambda part: part.letter.notice.merge == key, lane)) if key else lane[:1]

    def answered(self, batch: Batch, *, repeat: bool = False, not_before: float = 0) -> list[Part]:
        """A send is over. Returns its parts that still wait. With `repeat`, the chat's next message is the same."""
        queue = self._queues[batch.message.chat]
        queue.sending_since = None
        queue.not_before = not_before
        if not repeat:
            queue.unanswered = None
        self._tidy(queue)
        return [part for part in batch.parts if part in queue.lanes.get(part.lane, ())]

    def retry_now(self) -> None:
        for queue in self._queues.values():
            queue.not_before = 0


def _urgency(part: Part) -> tuple[Rank, bool, int]:
    """The key by which the most urgent part sorts first. Talk ranks with receipts."""
    rank = part.pending.rank
    if rank is Rank.TALK:
        rank = Rank.RECEIPT
    return rank, not part.letter.notice.gate, part.pending.number

"""Holds what one account has yet to send, and says what goes next. It does no I/O, and sets no timer."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
from random import Random
from typing import Protocol

from cachetools import TTLCache
from msgspec.structs import replace

from faguan_engine.model.effects import Part, Purpose
from faguan_engine.model.snapshot import Account
from faguan_engine.outbox.fairness import Fairness
from faguan_engine.outbox.letter import Letter, Rank, split
from faguan_engine.outbox.link import UNTIL_THEY_WRITE, Abilities, Chat
from faguan_engine.outbox.lookups import LookupShare
from faguan_engine.outbox.turns import Candidate, Turns, filler, free_by_room
from faguan_engine.outbox.waiting import Batch, ChatQueue, Pending, Piece, batch_of

MERGE_SECONDS = 5.2
"""The least time between two messages with one merge key: any ten seconds' ballots then take three at most."""

STUCK_SECONDS = 2.0
"""How long private messages wait for the group's to be answered."""

_MOST_CHATS = 100_000
_LOOK_AGAIN = 60.0  # at a chat that waits for its next message, since the link may come to allow a push meanwhile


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
        """`delay` is as `Link.delay`. `finished` is told of each letter that has no piece left."""
        self._abilities = abilities
        self._timer = timer
        self._delay = delay
        self._finished = finished
        self._one_at_a_time = any(abilities.account_pause)
        self._paced = self._one_at_a_time or bool(abilities.chat_pause)
        self._scarce = self._paced or bool(abilities.daily_messages)
        self._dice = dice
        self._fairness = Fairness()
        self._turns: dict[str, Turns] = {}
        self._lookups = LookupShare(abilities.longest, timer)
        self._queues: dict[Chat, ChatQueue] = {}
        self._rooms: dict[str, dict[Piece, None]] = {}
        self._expiring: dict[Piece, None] = {}
        self._blanks: dict[str, int] = {}
        self._gathering: TTLCache[tuple[Chat, str], float] = TTLCache(_MOST_CHATS, MERGE_SECONDS, timer)
        self._resting: TTLCache[Chat, float] = TTLCache(_MOST_CHATS, abilities.chat_pause, timer)

    def __len__(self) -> int:
        """How many letters wait for their turn. Those that have been set aside do not."""
        return len({piece.pending for pieces in self._rooms.values() for piece in pieces if not piece.aside})

    def __bool__(self) -> bool:
        return bool(self._queues or self._blanks)

    def add(self, letter: Letter, *, latest_retry: float = 0, doubted: bool = False) -> None:
        """Queue a letter. If a failed message is ahead of it, that is tried again no later than `latest_retry`."""
        pending = Pending(letter, letter.rank, self._timer(), awaited=bool(letter.notice.gate), doubted=doubted)
        pieces = self._pieces(pending, self._abilities.pictures)
        if pending.rank is Rank.LOOKUP and self._paced:
            pieces = self._within_share(pending, pieces)
        if not pieces:
            self._finished(pending)
            return
        pending.pieces_left = len(pieces)
        queue = self._put(pieces)
        if latest_retry:
            queue.not_before = min(queue.not_before, latest_retry)
        if letter.notice.prompt and pending.awaited and self._is_stuck(queue, self._timer()):
            pending.awaited = False
            self._add_blank(letter.group)

    def _pieces(self, pending: Pending, pictures: int) -> list[Piece]:
        notice = pending.letter.notice
        sheets = notice.sheets[:pictures]
        if sheets and not any(sheet.replaces for sheet in notice.sheets[pictures:]):
            notice = notice.without(Purpose.TABLE)
        pieces = [
            Piece(pending, text, pending.rank, last=False) for text in split(notice.text, self._abilities.longest)
        ]
        pieces[0].sheets = sheets
        pieces[-1].last = True
        if pending.letter.author:
            self._mark_backlog(pending.letter, pieces)
        return pieces

    def _mark_backlog(self, letter: Letter, pieces: list[Piece]) -> None:
        """One message of a person's words waits with everyone else's, and the rest behind them."""
        longest = self._abilities.longest
        own = [piece for piece in self._queues.get(letter.chat, ()) if piece.letter.author == letter.author]
        ahead = sum(longest if piece.rank is Rank.BACKLOG else len(piece.text) for piece in own if not piece.aside)
        for piece in pieces:
            ahead += len(piece.text)
            if ahead > longest:
                piece.rank = Rank.BACKLOG

    def backlog_of(self, room: str, author: Account) -> float:
        """How many messages of someone's words wait. A hearer who cannot be reached does not count against them."""
        own = (piece for piece in self._rooms.get(room, ()) if piece.letter.author == author)
        counted = (piece for piece in own if not piece.letter.chat.private or not self._is_held_up(piece))
        return sum(len(piece.text) for piece in counted) / self._abilities.longest

    def _is_held_up(self, piece: Piece) -> bool:
        return piece.aside or self._delay(piece.letter.chat) == UNTIL_THEY_WRITE

    def _within_share(self, pending: Pending, pieces: list[Piece]) -> list[Piece]:
        letter = pending.letter
        waiting = [piece for queue in self._queues.values() for piece in queue.lanes.get(Rank.LOOKUP, ())]
        if any(
            piece.letter.chat == letter.chat and piece.letter.notice.parts == letter.notice.parts for piece in waiting
        ):
            return []
        cost = sum(self._lookups.cost(piece.text, private=piece.letter.chat.private) for piece in waiting)
        texts = [piece.text for piece in pieces]
        granted = self._lookups.grant(letter.asker, texts, private=letter.chat.private, waiting=cost)
        if granted == texts:
            return pieces
        return [Piece(pending, text, pending.rank) for text in granted]

    def _put(self, pieces: list[Piece]) -> ChatQueue:
        """Queue pieces of one letter."""
        letter = pieces[0].letter
        queue = self._queues.get(letter.chat)
        if queue is None:
            queue = self._queues[letter.chat] = ChatQueue(letter.chat)
        for piece in pieces:
            queue.add(piece)
        self._index(letter, pieces)
        return queue

    def _index(self, letter: Letter, pieces: list[Piece]) -> None:
        self._rooms.setdefault(letter.group, {}).update(dict.fromkeys(pieces))
        if letter.notice.expires:
            self._expiring.update(dict.fromkeys(pieces))

    def take_out(self, piece: Piece) -> bool:
        """Stop a piece from waiting, without settling it. False if it had gone already."""
        letter = piece.letter
        queue = self._queues.get(letter.chat)
        if queue is None or not queue.remove(piece):
            return False
        self._tidy(queue)
        self._unindex(piece)
        return True

    def _unindex(self, piece: Piece) -> None:
        room = piece.letter.group
        self._expiring.pop(piece, None)
        del self._rooms[room][piece]
        if not self._rooms[room]:
            del self._rooms[room]
            if room not in self._blanks:
                self._turns.pop(room, None)

    def _tidy(self, queue: ChatQueue) -> None:
        if not queue.lanes and queue.sending_since is None:
            del self._queues[queue.chat]

    def settle(self, piece: Piece) -> None:
        """Be done with a piece, which has been sent or is dropped. After its last piece, the letter is finished."""
        if self.take_out(piece):
            piece.pending.pieces_left -= 1
            if not piece.pending.pieces_left:
                self._finished(piece.pending)

    def pieces_of(self, pending: Pending) -> list[Piece]:
        return [piece for piece in self._rooms.get(pending.letter.group, ()) if piece.pending is pending]

    def _rewrite(self, pending: Pending, letter: Letter | None, pictures: int) -> list[Piece]:
        """Put a letter, whole, in the place of what is left of another."""
        for piece in self.pieces_of(pending):
            self.take_out(piece)
        if not letter:
            self._finished(pending)
            return []
        pending.letter = letter
        pieces = self._pieces(pending, pictures)
        pending.pieces_left = len(pieces)
        self._put(pieces)
        return pieces

    def _pending_of(self, room: str) -> list[Pending]:
        return list(dict.fromkeys(piece.pending for piece in self._rooms.get(room, ())))

    def without_pictures(self, pending: Pending, failures: int) -> None:
        self._rewrite(pending, pending.letter, pictures=0)[0].failures = failures

    def cut(self, piece: Piece) -> None:
        """Put shorter pieces in its place."""
        texts = split(piece.text, len(piece.text) * 2 // 3)
        shorter = [dataclasses.replace(piece, text=text, sheets=(), last=False, most_together=1) for text in texts]
        shorter[0].sheets = piece.sheets
        shorter[-1].last = piece.last
        piece.pending.pieces_left += len(shorter) - 1
        self._queues[piece.letter.chat].cut(piece, shorter)
        self._index(piece.letter, shorter)
        self._unindex(piece)

    def set_aside(self, pieces: Sequence[Piece], until: float) -> None:
        """Let the chat's other messages pass these, which have just failed together."""
        queue = self._queues[pieces[0].letter.chat]
        failures = max(piece.failures for piece in pieces)
        for piece in pieces:
            piece.failures = failures
            piece.suspect = piece.suspect or (piece.aside and queue.works)
            piece.most_together = 1 if piece.suspect else 0
            if piece.aside:
                piece.aside_until = until
            else:
                queue.remove(piece)
                piece.aside_until = until
                queue.add(piece)
            piece.pending.awaited = False
        if not pieces[0].suspect:
            queue.retry_aside_at(until)

    def has_set_aside(self, chat: Chat) -> bool:
        return any(not piece.suspect for piece in self._queues[chat].aside)

    def phase_passed(self, room: str) -> None:
        self._blanks.pop(room, None)
        for pending in self._pending_of(room):
            pending.phase_over = True

    def drop_perished(self, room: str) -> list[Letter]:
        """Drop the prompts and reminders of phases that are over. Returns the prompts that could not be delivered."""
        missed = []
        for pending in self._pending_of(room):
            letter = pending.letter
            if not pending.phase_over or pending.begun or self._in_flight(pending):
                continue
            pending.phase_over = False
            # A role card holds the first prompt.
            if letter.notice.has(Purpose.PROMPT, Purpose.CARD) and not pending.missed and self._fails(letter.chat):
                pending.missed = True
                missed.append(letter)
            if letter.perishable:
                pending.awaited = False
                self._rewrite(pending, letter.after_its_phase(), self._abilities.pictures)
        return missed

    def _fails(self, chat: Chat) -> bool:
        """Whether what waits for a chat does so for any other reason than that its turn has not come."""
        queue = self._queues[chat]
        return bool(queue.failing or queue.aside or self._delay(chat))

    def game_ended(self, room: str) -> None:
        """Drop what is left of people's backlogs, and the secrets that have been failing."""
        for piece in list(self._rooms.get(room, ())):
            piece.pending.game_over = True
            if piece.rank is Rank.BACKLOG or (piece.aside and piece.letter.chat.private):
                self.settle(piece)

    def _in_flight(self, pending: Pending) -> bool:
        queue = self._queues[pending.letter.chat]
        sending = queue.unanswered if queue.sending_since is not None else None
        return bool(sending and any(piece.pending is pending for piece in sending.pieces))

    def reseat(self, room: str, seat: int, old: Account, new: Account) -> None:
        """Send what has not left for a seat's old holder, whole, to the new one."""
        for pending in self._pending_of(room):
            letter = pending.letter
            if (letter.notice.seat, letter.notice.to) == (seat, old):
                pending.doubted = False
                self._rewrite(pending, replace(letter, notice=replace(letter.notice, to=new)), self._abilities.pictures)

    def forget(self, room: str) -> None:
        """Stop sending a room's letters. They stay stored, for another account to send."""
        self._blanks.pop(room, None)
        for piece in list(self._rooms.get(room, ())):
            self.take_out(piece)

    def drop_expired(self, wall_time: float) -> None:
        for piece in [piece for piece in self._expiring if piece.letter.notice.expires < wall_time]:
            sending = self._queues[piece.letter.chat].sending_since is not None
            if not sending and not piece.pending.begun:
                self.settle(piece)

    def add_blanks(self, room: str, count: int) -> None:
        if count > 0 and self._one_at_a_time:
            self._blanks[room] = count

    def _add_blank(self, room: str) -> None:
        self.add_blanks(room, self._blanks.get(room, 0) + 1)

    def stop_awaiting_prompts(self, chat: Chat) -> set[str]:
        """The chat's prompts have had their turn, whatever comes of it. Returns the rooms that waited for them."""
        rooms = set()
        for piece in self._queues.get(chat, ()):
            if piece.pending.awaited and piece.letter.notice.prompt:
                piece.pending.awaited = False
                rooms.add(piece.letter.group)
        return rooms

    def outage_began(self) -> None:
        """What has failed so far did so through no fault of its own or of its reader's."""
        for queue in self._queues.values():
            for piece in queue:
                if not piece.aside:
                    piece.failures = 0
                    piece.pending.awaited = bool(piece.letter.notice.gate)
        self.retry_now()

    def holds(self, room: str, gate: int) -> bool:
        """Whether a phase's clock still has to wait. It does not for a person who has to write first."""
        awaited = (piece.letter for piece in self._rooms.get(room, ()) if piece.pending.awaited)
        gated = (letter.chat for letter in awaited if letter.notice.gate == gate)
        return room in self._blanks or any(not chat.private or self._within_reach(chat) for chat in gated)

    def _within_reach(self, chat: Chat) -> bool:
        """Whether the clock is to wait for this private chat in any case.

        Where secrets may have to be fetched, a chat with any delay is waited for only as long as `Patience` lasts.
        """
        delay = self._delay(chat)
        return not delay if self._abilities.platform.patience else delay != UNTIL_THEY_WRITE

    def awaits(self, room: str, gate: int) -> bool:
        """Whether someone has yet to get the message that every living player gets."""
        notices = (piece.letter.notice for piece in self._rooms.get(room, ()))
        return any(notice.awaited and notice.gate == gate for notice in notices)

    def unsent(self, room: str, to: Account, part: Part) -> bool:
        holding = (each for each in self._pending_of(room) if each.letter.notice.to == to)
        return any(part in each.letter.notice.parts and not self._in_flight(each) for each in holding)

    def secrets_for(self, account: Account, *, gated: bool = False) -> set[str]:
        """The rooms that have something stored for someone, other than reminders and answers to look-ups.

        With `gated`, only a role card, a current prompt or what stands in for one counts.
        """
        queue = self._queues.get(Chat(account, private=True), ())
        secrets = (piece.letter for piece in queue if piece.letter.stamp and piece.pending.rank < Rank.REMINDER)
        return {letter.group for letter in secrets if not gated or letter.notice.gate or letter.notice.prompt}

    def doubted(self, room: str, chat: Chat) -> bool:
        """Whether the chat has yet to get a letter of which the room may have been warned."""
        return any(piece.pending.doubted and piece.letter.group == room for piece in self._queues.get(chat, ()))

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
                times += [queue.not_before, now + min(self._queue_delay(queue), _LOOK_AGAIN), self._rests_until(chat)]
                times += (piece.aside_until or 0 for piece in queue.aside)
                times += self._gathering_ends(chat, queue).values()
            elif not chat.private:
                times.append(queue.sending_since + STUCK_SECONDS)
        return min((time for time in times if time > now), default=None)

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
        queue = self._queues.get(Chat(room, private=False))
        if queue is None or self._is_stuck(queue, now) or self._delay(queue.chat) == UNTIL_THEY_WRITE:
            return None
        return queue

    def _is_stuck(self, queue: ChatQueue, now: float) -> bool:
        return queue.failing or (queue.sending_since is not None and now - queue.sending_since >= STUCK_SECONDS)

    def _start(self, candidate: Candidate) -> Batch:
        queue = candidate.queue
        now = self._timer()
        if queue.unanswered and any(p.cannot_wait and p not in queue.unanswered.pieces for p in candidate.pieces):
            queue.unanswered = None
        batch = queue.unanswered or batch_of(queue.chat, self._company(candidate), self._abilities)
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

    def answered(self, batch: Batch, *, repeat: bool = False, not_before: float = 0) -> list[Piece]:
        """A send is over. Returns its pieces that still wait. With `repeat`, the chat's next message is the same."""
        queue = self._queues[batch.message.chat]
        queue.sending_since = None
        queue.not_before = not_before
        if not repeat or batch.pieces[0].aside:
            queue.unanswered = None
        self._tidy(queue)
        return [piece for piece in batch.pieces if piece in queue.lanes.get(piece.lane, ())]

    def note_result(self, chat: Chat, *, works: bool) -> None:
        """When a chat takes a message, what was set aside for it is worth another try at once."""
        if queue := self._queues.get(chat):
            queue.works = works
            if works:
                queue.retry_aside_at(0)

    def retry_now(self) -> None:
        for queue in self._queues.values():
            queue.not_before = 0
            queue.retry_aside_at(0)


def _urgency(piece: Piece) -> tuple[Rank, bool, int]:
    """The key by which the most urgent piece sorts first. Talk ranks with receipts."""
    rank = piece.rank
    if rank is Rank.TALK:
        rank = Rank.RECEIPT
    return rank, not piece.pending.awaited, piece.pending.number

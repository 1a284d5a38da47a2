"""The letters that one account has yet to send, by chat and by room, and all that can become of one meanwhile."""

import dataclasses
from collections.abc import Callable, Collection, Sequence
from typing import Protocol

from msgspec.structs import replace

from faguan_engine.model.effects import Part, Purpose
from faguan_engine.model.snapshot import Account
from faguan_engine.outbox.letter import Letter, Rank, split
from faguan_engine.outbox.link import UNTIL_THEY_WRITE, Abilities, Chat
from faguan_engine.outbox.lookups import LookupShare
from faguan_engine.outbox.waiting import Batch, ChatQueue, Pending, Piece


class Delay(Protocol):
    def __call__(self, chat: Chat, *, urgent: bool = True) -> float: ...


class Queues:
    def __init__(
        self, abilities: Abilities, *, timer: Callable[[], float], delay: Delay, finished: Callable[[Pending], None]
    ) -> None:
        """`delay` is as `Link.delay`. `finished` is told of each letter that has no piece left."""
        self.chats: dict[Chat, ChatQueue] = {}
        self._abilities = abilities
        self._timer = timer
        self._delay = delay
        self._finished = finished
        self._paced = any(abilities.account_pause) or bool(abilities.chat_pause)
        self._lookups = LookupShare(abilities.longest, timer)
        self._rooms: dict[str, dict[Piece, None]] = {}
        self._expiring: dict[Piece, None] = {}

    def __len__(self) -> int:
        """How many letters wait for their turn. Those that have been set aside do not."""
        return len({piece.pending for pieces in self._rooms.values() for piece in pieces if not piece.aside})

    def add(self, letter: Letter, *, latest_retry: float = 0, doubted: bool = False) -> Pending:
        """Queue a letter. If a failed message is ahead of it, that is tried again no later than `latest_retry`."""
        pending = Pending(letter, letter.rank, self._timer(), awaited=bool(letter.notice.gate), doubted=doubted)
        pieces = self._pieces(pending, self._abilities.pictures)
        if pending.rank is Rank.LOOKUP and self._paced:
            pieces = self._within_share(pending, pieces)
        if not pieces:
            self._finished(pending)
            return pending
        pending.pieces_left = len(pieces)
        queue = self._put(pieces)
        if latest_retry:
            queue.not_before = min(queue.not_before, latest_retry)
        return pending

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
        """Rank as backlog whatever one person has waiting for a chat beyond one message's worth."""
        longest = self._abilities.longest
        own = [piece for piece in self.chats.get(letter.chat, ()) if piece.letter.author == letter.author]
        ahead = sum(longest if piece.rank is Rank.BACKLOG else len(piece.text) for piece in own if not piece.aside)
        for piece in pieces:
            ahead += len(piece.text)
            if ahead > longest:
                piece.rank = Rank.BACKLOG

    def backlog_of(self, room: str, author: Account) -> float:
        """How many messages of someone's words wait. A hearer who cannot be reached does not count against them."""
        own = (piece for piece in self.of_room(room) if piece.letter.author == author)
        counted = (piece for piece in own if not piece.letter.chat.private or not self._is_held_up(piece))
        return sum(len(piece.text) for piece in counted) / self._abilities.longest

    def _is_held_up(self, piece: Piece) -> bool:
        return piece.aside or self._delay(piece.letter.chat) == UNTIL_THEY_WRITE

    def _within_share(self, pending: Pending, pieces: list[Piece]) -> list[Piece]:
        letter = pending.letter
        waiting = [piece for queue in self.chats.values() for piece in queue.lanes.get(Rank.LOOKUP, ())]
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
        queue = self.chats.get(letter.chat)
        if queue is None:
            queue = self.chats[letter.chat] = ChatQueue(letter.chat)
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
        queue = self.chats.get(letter.chat)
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

    def _tidy(self, queue: ChatQueue) -> None:
        if not queue.lanes and queue.sending_since is None:
            del self.chats[queue.chat]

    def settle(self, piece: Piece) -> None:
        """Be done with a piece, which has been sent or is dropped. After its last piece, the letter is finished."""
        if self.take_out(piece):
            piece.pending.pieces_left -= 1
            if not piece.pending.pieces_left:
                self._finished(piece.pending)

    def of_room(self, room: str) -> Collection[Piece]:
        return self._rooms.get(room, ())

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
        return list(dict.fromkeys(piece.pending for piece in self.of_room(room)))

    def without_pictures(self, pending: Pending, failures: int) -> None:
        self._rewrite(pending, pending.letter, pictures=0)[0].failures = failures

    def cut(self, piece: Piece) -> None:
        """Put shorter pieces in its place."""
        texts = split(piece.text, len(piece.text) * 2 // 3)
        shorter = [dataclasses.replace(piece, text=text, sheets=(), last=False, most_together=1) for text in texts]
        shorter[0].sheets = piece.sheets
        shorter[-1].last = piece.last
        piece.pending.pieces_left += len(shorter) - 1
        self.chats[piece.letter.chat].cut(piece, shorter)
        self._index(piece.letter, shorter)
        self._unindex(piece)

    def set_aside(self, pieces: Sequence[Piece], until: float) -> None:
        """Let the chat's other messages pass these, which have just failed together."""
        queue = self.chats[pieces[0].letter.chat]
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
        return any(not piece.suspect for piece in self.chats[chat].aside)

    def phase_passed(self, room: str) -> None:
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
        """Whether a chat's messages are held up by a failure or by the service, and not just waiting their turn."""
        queue = self.chats[chat]
        return bool(queue.failing or queue.aside or self._delay(chat))

    def game_ended(self, room: str) -> None:
        """Drop what is left of people's backlogs, and the secrets that have been failing."""
        for piece in list(self.of_room(room)):
            piece.pending.game_over = True
            if piece.rank is Rank.BACKLOG or (piece.aside and piece.letter.chat.private):
                self.settle(piece)

    def _in_flight(self, pending: Pending) -> bool:
        queue = self.chats[pending.letter.chat]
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
        for piece in list(self.of_room(room)):
            self.take_out(piece)

    def drop_expired(self, wall_time: float) -> None:
        for piece in [piece for piece in self._expiring if piece.letter.notice.expires < wall_time]:
            sending = self.chats[piece.letter.chat].sending_since is not None
            if not sending and not piece.pending.begun:
                self.settle(piece)

    def stop_awaiting_prompts(self, chat: Chat) -> set[str]:
        """The chat's prompts have had their turn, whatever comes of it. Returns the rooms that waited for them."""
        rooms = set()
        for piece in self.chats.get(chat, ()):
            if piece.pending.awaited and piece.letter.notice.prompt:
                piece.pending.awaited = False
                rooms.add(piece.letter.group)
        return rooms

    def outage_began(self) -> None:
        """Forget the failures so far and try again, since it was the account that failed and not those messages."""
        for queue in self.chats.values():
            for piece in queue:
                if not piece.aside:
                    piece.failures = 0
                    piece.pending.awaited = bool(piece.letter.notice.gate)
        self.retry_now()

    def awaits(self, room: str, gate: int) -> bool:
        """Whether someone has yet to get the message that every living player gets."""
        notices = (piece.letter.notice for piece in self.of_room(room))
        return any(notice.awaited and notice.gate == gate for notice in notices)

    def unsent(self, room: str, to: Account, part: Part) -> bool:
        holding = (each for each in self._pending_of(room) if each.letter.notice.to == to)
        return any(part in each.letter.notice.parts and not self._in_flight(each) for each in holding)

    def secrets_for(self, account: Account, *, gated: bool = False) -> set[str]:
        """The rooms that have something stored for someone, other than reminders and answers to look-ups.

        With `gated`, only a role card, a current prompt or what stands in for one counts.
        """
        queue = self.chats.get(Chat(account, private=True), ())
        secrets = (piece.letter for piece in queue if piece.letter.stamp and piece.pending.rank < Rank.REMINDER)
        return {letter.group for letter in secrets if not gated or letter.notice.gate or letter.notice.prompt}

    def doubted(self, room: str, chat: Chat) -> bool:
        """Whether the chat has yet to get a letter of which the room may have been warned."""
        return any(piece.pending.doubted and piece.letter.group == room for piece in self.chats.get(chat, ()))

    def answered(self, batch: Batch, *, repeat: bool = False, not_before: float = 0) -> list[Piece]:
        """A send is over. Returns its pieces that still wait. With `repeat`, the chat's next message is the same."""
        queue = self.chats[batch.message.chat]
        queue.sending_since = None
        queue.not_before = not_before
        if not repeat or batch.pieces[0].aside:
            queue.unanswered = None
        self._tidy(queue)
        return [piece for piece in batch.pieces if piece in queue.lanes.get(piece.lane, ())]

    def note_result(self, chat: Chat, *, works: bool) -> None:
        """When a chat takes a message, what was set aside for it is worth another try at once."""
        if queue := self.chats.get(chat):
            queue.works = works
            if works:
                queue.retry_aside_at(0)

    def retry_now(self) -> None:
        for queue in self.chats.values():
            queue.not_before = 0
            queue.retry_aside_at(0)

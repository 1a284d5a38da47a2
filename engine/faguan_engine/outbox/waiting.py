"""What waits for one chat, and how much of it makes the next message."""

from bisect import insort
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from faguan_engine.contract import Sheet
from faguan_engine.outbox import texts
from faguan_engine.outbox.ladder import Worth
from faguan_engine.outbox.letter import Letter, Rank
from faguan_engine.outbox.link import Abilities, Chat, Message

STUCK_SECONDS = 2.0
"""How long anything else waits for a send to be answered."""

_numbers = count(1)


@dataclass(eq=False, slots=True)
class Pending:
    """A letter on its way."""

    letter: Letter
    rank: Rank
    queued: float
    number: int = field(default_factory=lambda: next(_numbers))
    pieces_left: int = 0
    awaited: bool = False  # its room's clock waits for it
    begun: bool = False  # a piece has gone out
    doubted: bool = False  # its room may have been warned that it has not arrived
    missed: bool = False  # its room has been told that it came too late for its phase
    phase_over: bool = False  # and that has yet to be acted on
    game_over: bool = False

    @property
    def worth(self) -> Worth:
        secret_no_more = self.game_over and self.letter.chat.private
        return Worth.PASSING if secret_no_more else self.letter.worth


@dataclass(eq=False, slots=True)
class Piece:
    """As much of a letter as one message can hold."""

    pending: Pending
    text: str
    rank: Rank  # its letter's, or `BACKLOG`
    sheets: tuple[Sheet, ...] = ()
    last: bool = True
    failures: int = 0
    most_together: int = 0  # pieces in its message, once a longer one was refused; 0 for any number
    aside_until: float | None = None  # when it is to be tried again, once it has been set aside
    suspect: bool = False  # it has failed just after its chat took another message, so the fault may be its own

    @property
    def letter(self) -> Letter:
        return self.pending.letter

    @property
    def aside(self) -> bool:
        return self.aside_until is not None

    @property
    def cannot_wait(self) -> bool:
        """Whether it is a prompt or an announcement that has yet to be tried. It joins even a failing message."""
        return not self.failures and self.pending.worth >= Worth.PROMPT

    @property
    def lane(self) -> Rank:
        """Its lane in the chat's queue. Results and receipts share one, so that the last word read is the truth."""
        if self.aside:
            return Rank.ASIDE
        return Rank.RESULT if self.rank is Rank.RECEIPT else self.rank


@dataclass(eq=False, slots=True)
class Batch:
    """The pieces that go out as one message."""

    pieces: list[Piece]
    message: Message

    @property
    def pendings(self) -> list[Pending]:
        return list(dict.fromkeys(piece.pending for piece in self.pieces))


class ChatQueue:
    """The pieces that wait for one chat, in lanes by rank. Order is kept within each lane."""

    def __init__(self, chat: Chat) -> None:
        self.chat = chat
        self.lanes: dict[Rank, list[Piece]] = {}
        self.sending_since: float | None = None
        self.unanswered: Batch | None = None  # it may have arrived, so it is tried again exactly as it was
        self.not_before = 0.0
        self.gathers_until = 0.0  # all its pieces wait for company, so nobody need go through them before then
        self.held_back = False  # the service has made it wait, so its messages are scarce at any pace
        self.works = False  # its last send went through
        self.served = 0.0  # when it last had a turn
        self.turn = 0  # and which that was

    def __iter__(self) -> Iterator[Piece]:
        return (piece for rank in sorted(self.lanes) for piece in self.lanes[rank])

    @property
    def aside(self) -> list[Piece]:
        return self.lanes.get(Rank.ASIDE, [])

    @property
    def failing(self) -> bool:
        """Whether a failed message is being retried in its place."""
        return any(lane[0].failures for rank, lane in self.lanes.items() if rank is not Rank.ASIDE)

    def is_stuck(self, now: float) -> bool:
        return self.failing or (self.sending_since is not None and now - self.sending_since >= STUCK_SECONDS)

    def retry_aside_at(self, time: float) -> None:
        """Set one time to retry the pieces that only failed with the whole chat, so that they keep their order."""
        for piece in self.aside:
            if not piece.suspect:
                piece.aside_until = time

    def overflowing(self, longest: int) -> set[Piece]:
        """The pieces of each lane that holds more than one message can."""
        found: set[Piece] = set()
        for lane in self.lanes.values():
            if sum(len(piece.text) + 1 for piece in lane) > longest:
                found.update(lane)
        return found

    def add(self, piece: Piece) -> None:
        """Put a piece in its letter's place, which is the last unless it has waited before."""
        insort(self.lanes.setdefault(piece.lane, []), piece, key=lambda each: each.pending.number)
        self.gathers_until = 0.0

    def cut(self, piece: Piece, halves: Sequence[Piece]) -> None:
        lane = self.lanes[piece.lane]
        at = lane.index(piece)
        lane[at : at + 1] = halves

    def remove(self, piece: Piece) -> bool:
        """Take a piece out. False if it was not here."""
        lane = self.lanes.get(piece.lane, [])
        if piece not in lane:
            return False
        lane.remove(piece)
        if not lane:
            del self.lanes[piece.lane]
        if self.unanswered and piece in self.unanswered.pieces:
            self.unanswered = None
        return True


def batch_of(chat: Chat, pieces: Sequence[Piece], abilities: Abilities) -> Batch:
    """As many of the pieces as fit, taking the first ones first. In the message they stand as they were written."""
    taken: list[Piece] = []
    full: set[Rank] = set()
    length = 0
    pictures = 0
    for piece in pieces:
        fits = (
            length + len(_addressed(piece)) <= abilities.longest and pictures + len(piece.sheets) <= abilities.pictures
        )
        crowded = any(0 < each.most_together <= len(taken) for each in (piece, *taken[:1]))
        # A failing message takes no new company, which would prolong its tries or share its fate.
        newcomer = taken and taken[0].failures and not piece.failures and not piece.cannot_wait
        if taken and (piece.lane in full or crowded or newcomer or not fits):
            full.add(piece.lane)
            continue
        taken.append(piece)
        length += len(_addressed(piece)) + 1
        pictures += len(piece.sheets)
    taken.sort(key=lambda piece: piece.pending.number)
    return Batch(taken, _message(chat, taken, abilities.longest))


def _addressed(piece: Piece) -> str:
    """Its text as it stands among other people's, where an answer has to say whose it is."""
    who = piece.letter.notice.answers
    return texts.ANSWER_TO.format(who=who, text=piece.text) if who else piece.text


def _message(chat: Chat, pieces: Sequence[Piece], longest: int) -> Message:
    lines: list[str] = []
    for piece in pieces:
        line = _addressed(piece) if len(pieces) > 1 else piece.text
        # Only a repeat in a row: `/扎 1`, `/扎 2`, `/扎 1` has to end on 1.
        repeated = lines and line == lines[-1] and piece.pending.rank is not Rank.TALK
        if line and not repeated:
            lines.append(line)
    if pieces[0].aside and len("\n".join([texts.SENT_LATE, *lines])) <= longest:
        lines.insert(0, texts.SENT_LATE)
    notices = tuple(piece.letter.notice for piece in pieces if piece.last)
    return Message(
        id=next(_numbers),
        chat=chat,
        text="\n".join(lines),
        pings=tuple(dict.fromkeys(ping for notice in notices for ping in notice.pings)),
        sheets=tuple(sheet for piece in pieces for sheet in piece.sheets),
        notices=notices,
    )

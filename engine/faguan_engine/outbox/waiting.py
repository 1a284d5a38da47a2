"""What waits for one chat, and how much of it makes the next message."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from faguan_engine.contract import Sheet
from faguan_engine.outbox.letter import Letter, Rank
from faguan_engine.outbox.link import Abilities, Chat, Message

_numbers = count(1)


@dataclass(eq=False, slots=True)
class Pending:
    """A letter on its way."""

    letter: Letter
    rank: Rank
    queued: float
    number: int = field(default_factory=lambda: next(_numbers))
    parts_left: int = 0
    begun: bool = False  # a part has gone out
    lost_a_part: bool = False


@dataclass(eq=False, slots=True)
class Part:
    """As much of a letter as one message can hold."""

    pending: Pending
    text: str
    sheets: tuple[Sheet, ...] = ()
    last: bool = True
    failures: int = 0
    most_together: int = 0  # parts in its message, once a longer one was refused; 0 for any number

    @property
    def letter(self) -> Letter:
        return self.pending.letter

    @property
    def lane(self) -> Rank:
        """Its lane in the chat's queue. Results and receipts share one, so that the last word read is the truth."""
        rank = self.pending.rank
        return Rank.RESULT if rank is Rank.RECEIPT else rank


@dataclass(eq=False, slots=True)
class Batch:
    """The parts that go out as one message."""

    parts: list[Part]
    message: Message

    @property
    def letters(self) -> list[Letter]:
        return [pending.letter for pending in dict.fromkeys(part.pending for part in self.parts)]


class ChatQueue:
    """The parts that wait for one chat, in lanes by rank. Order is kept within each lane."""

    def __init__(self, chat: Chat) -> None:
        self.chat = chat
        self.lanes: dict[Rank, list[Part]] = {}
        self.sending_since: float | None = None
        self.unanswered: Batch | None = None  # it may have arrived, so it is tried again exactly as it was
        self.not_before = 0.0
        self.gathers_until = 0.0  # all its parts wait for company, so nobody need go through them before then
        self.held_back = False  # the service has made it wait, so its messages are scarce at any pace
        self.served = 0.0  # when it last had a turn
        self.turn = 0  # and which that was

    def __iter__(self) -> Iterator[Part]:
        return (part for rank in sorted(self.lanes) for part in self.lanes[rank])

    def overflowing(self, longest: int) -> set[Part]:
        """The parts of each lane that holds more than one message can."""
        found: set[Part] = set()
        for lane in self.lanes.values():
            if sum(len(part.text) + 1 for part in lane) > longest:
                found.update(lane)
        return found

    def add(self, parts: Sequence[Part]) -> None:
        """Put the parts of one letter in that letter's place, which is the last unless it has waited before."""
        lane = self.lanes.setdefault(parts[0].lane, [])
        at = len(lane)
        while at and lane[at - 1].pending.number >= parts[0].pending.number:
            at -= 1
        lane[at:at] = parts
        self.gathers_until = 0.0

    def remove(self, part: Part) -> bool:
        """Take a part out. False if it was not here."""
        lane = self.lanes.get(part.lane, [])
        if part not in lane:
            return False
        lane.remove(part)
        if not lane:
            del self.lanes[part.lane]
        if self.unanswered and part in self.unanswered.parts:
            self.unanswered = None
        return True


def batch_of(chat: Chat, parts: Sequence[Part], abilities: Abilities) -> Batch:
    """As many of the parts as fit, taking the first ones first. In the message they stand as they were written."""
    taken: list[Part] = []
    full: set[Rank] = set()
    length = 0
    pictures = 0
    for part in parts:
        fits = length + len(part.text) <= abilities.longest and pictures + len(part.sheets) <= abilities.pictures
        crowded = any(0 < each.most_together <= len(taken) for each in (part, *taken[:1]))
        if taken and (part.lane in full or crowded or not fits):
            full.add(part.lane)
            continue
        taken.append(part)
        length += len(part.text) + 1
        pictures += len(part.sheets)
    taken.sort(key=lambda part: part.pending.number)
    return Batch(taken, _message(chat, taken))


def _message(chat: Chat, parts: Sequence[Part]) -> Message:
    texts: list[str] = []
    for part in parts:
        # Only a repeat in a row: `/扎 1`, `/扎 2`, `/扎 1` has to end on 1.
        repeated = texts and part.text == texts[-1] and part.lane is not Rank.TALK
        if part.text and not repeated:
            texts.append(part.text)
    notices = tuple(part.letter.notice for part in parts if part.last)
    return Message(
        id=next(_numbers),
        chat=chat,
        text="\n".join(texts),
        pings=tuple(dict.fromkeys(ping for notice in notices for ping in notice.pings)),
        sheets=tuple(sheet for part in parts for sheet in part.sheets),
        notices=notices,
    )

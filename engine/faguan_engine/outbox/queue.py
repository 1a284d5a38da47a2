"""Decides what one account sends next. It has no clock and does no I/O, so that it can be simulated."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from faguan_engine.contract import Priority
from faguan_engine.model.effects import GROUP
from faguan_engine.model.snapshot import Account
from faguan_engine.outbox.letter import LONGEST, Letter

MERGE_SECONDS = 5.2
"""The least time between two messages with one merge key: any ten seconds' ballots then take three at most."""

STUCK_SECONDS = 2.0
"""How long private messages wait for the group's to be answered."""

Chat = tuple[str, str]


@dataclass(eq=False)
class Parcel:
    """One letter, or several that go out as one text."""

    letters: list[Letter]
    parts: list[str] = field(default_factory=list)  # still to send; empty until sending starts
    pictures: bool = True
    holed: bool = False  # a part was given up
    attempts: int = 0
    busy_since: float | None = None
    not_before: float = 0

    @property
    def first(self) -> Letter:
        return self.letters[0]

    @property
    def text(self) -> str:
        return "\n".join(dict.fromkeys(letter.notice.text for letter in self.letters))

    @property
    def gated(self) -> bool:
        return any(letter.notice.gate for letter in self.letters)

    def stuck(self, now: float) -> bool:
        return self.attempts > 0 or (self.busy_since is not None and now - self.busy_since >= STUCK_SECONDS)


class Queue:
    def __init__(self, *, paced: bool) -> None:
        self._paced = paced
        self._lanes: dict[str, list[Parcel]] = {}  # by room, the one whose turn it is first
        self._busy: set[Chat] = set()
        self._merged: dict[tuple[Chat, str], float] = {}
        self._served: dict[str, dict[Chat, int]] = {}
        self._turns = 0

    def letters(self, group: str | None = None) -> Iterator[Letter]:
        lanes = self._lanes.values() if group is None else [self._lanes.get(group, [])]
        return (letter for lane in lanes for parcel in lane for letter in parcel.letters)

    def add(self, letter: Letter) -> None:
        lane = self._lanes.setdefault(letter.group, [])
        if letter.notice.merge or self._paced:
            place = letter.chat, letter.notice.priority
            last = next((p for p in reversed(lane) if (p.first.chat, p.first.notice.priority) == place), None)
            if last and self._joins(last, letter):
                last.letters.append(letter)
                return
        lane.append(Parcel([letter]))

    def hasten(self, letter: Letter, latest: float) -> None:
        """A new letter does not sit out the long wait of one that is ahead of it."""
        for parcel in self._lanes[letter.group]:
            if parcel.not_before > latest and parcel.first.chat == letter.chat:
                parcel.not_before = latest

    def _joins(self, parcel: Parcel, letter: Letter) -> bool:
        """Under pacing, whatever waits for one chat goes as one message."""
        ours, theirs, text = parcel.first.notice, letter.notice, parcel.text
        if parcel.parts or parcel.busy_since is not None or letter.mute_until is not None or ours.seat != theirs.seat:
            return False
        if theirs.text == parcel.letters[-1].notice.text and self._paced:
            return True
        plain = not (ours.sheets or theirs.sheets or ours.expires or theirs.expires or letter.after)
        return plain and (self._paced or ours.merge == theirs.merge) and len(text) + len(theirs.text) < LONGEST

    def ready(self, now: float) -> Iterator[Parcel]:
        """What may go now. Rooms come in the order of their turns, and each room's parcels by urgency."""
        for group, lane in list(self._lanes.items()):
            heads: dict[tuple[Chat, Priority], Parcel] = {}
            pressed = set()
            for parcel in lane:
                place = parcel.first.chat, parcel.first.notice.priority
                if heads.setdefault(place, parcel) is not parcel or not parcel.letters[-1].notice.merge:
                    pressed.add(place)
            free = [p for place, p in heads.items() if self._free(p, lane, now, held=place not in pressed)]
            for parcel in sorted(free, key=self._urgency(group)) if len(free) > 1 else free:
                if parcel.first.chat not in self._busy:
                    yield parcel

    def best(self, now: float) -> Parcel | None:
        """The one to send next under pacing."""
        return min(self.ready(now), key=lambda parcel: parcel.first.notice.priority, default=None)

    def _free(self, parcel: Parcel, lane: list[Parcel], now: float, *, held: bool) -> bool:
        letter = parcel.first
        if parcel.not_before > now:
            return False
        if held and not parcel.parts and now < self._merged.get((letter.chat, letter.notice.merge), now):
            return False
        ahead = letter.after and any(other.stamp == letter.after for p in lane for other in p.letters)
        return not ahead or any(p.first.notice.to == GROUP and p.stuck(now) for p in lane)

    def _urgency(self, group: str) -> Callable[[Parcel], tuple[int, ...]]:
        """The group's chat has every other turn, so its timing tells nothing; the private ones take turns."""
        served = self._served.get(group, {})
        group_was_last = bool(served) and served.get(("group", group)) == max(served.values())

        def key(parcel: Parcel) -> tuple[int, ...]:
            letter = parcel.first
            waits = (letter.notice.to == GROUP) == group_was_last
            return letter.notice.priority, waits, served.get(letter.chat, 0), letter.stamp

        return key

    def start(self, parcel: Parcel, now: float) -> None:
        letter = parcel.first
        parcel.busy_since = now
        self._busy.add(letter.chat)
        if letter.notice.merge:
            self._merged[letter.chat, letter.notice.merge] = now + MERGE_SECONDS
        if self._paced and letter.mute_until is None:
            self._turns += 1
            self._served.setdefault(letter.group, {})[letter.chat] = self._turns
            self._lanes[letter.group] = self._lanes.pop(letter.group)

    def stop(self, parcel: Parcel) -> None:
        parcel.busy_since = None
        self._busy.discard(parcel.first.chat)

    def remove(self, parcel: Parcel) -> None:
        group = parcel.first.group
        lane = self._lanes.get(group, [])
        if parcel in lane:
            lane.remove(parcel)
        if not lane:
            self._lanes.pop(group, None)
            self._served.pop(group, None)

    def reseat(self, group: str, seat: int, old: Account, new: Account) -> None:
        """What has not left for the seat's old holder goes, whole, to the new one."""
        lane = self._lanes.get(group, [])
        for index, parcel in enumerate(lane):
            if (parcel.first.notice.seat, parcel.first.notice.to) == (seat, old):
                letters = [replace(letter, notice=replace(letter.notice, to=new)) for letter in parcel.letters]
                lane[index] = Parcel(letters)

    def holds(self, parcel: Parcel) -> bool:
        return parcel in self._lanes.get(parcel.first.group, ())

    def forget(self, group: str) -> None:
        self._lanes.pop(group, None)
        self._served.pop(group, None)

    def __bool__(self) -> bool:
        return bool(self._lanes)

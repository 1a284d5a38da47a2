"""The seats' names, and how a typed target is matched to one."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property, lru_cache

from opencc import OpenCC

from faguan_engine.contract import texts
from faguan_engine.contract.orders import Refusal, Seat

SEPARATORS = " \t\n\u3000\xa0、，,;；:：。"
NUMBER = re.compile(
    rf"\d{{1,3}}(?!\d)|[{texts.DIGITS}]?{texts.TEN}[{texts.DIGITS}]?|[{texts.DIGITS}]|{texts.TWO}(?=[号號])"
)
_SEAT_NUMBER = re.compile(rf"({NUMBER.pattern})(?:[ \u3000]?([号號]))?")
_WORD = re.compile(f"[^{SEPARATORS}]*")
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\u20e3\u2800\u3164\ufe00-\ufe0f\ufeff"
    "\uffa0\ufffc\U000e0000-\U000e01ef]"
)
PICTOGRAPH = "[\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]"
_LONGEST_TARGET = 200  # a label with every invisible character that an emoji may bring


def fold(text: str) -> str:
    """Drop the differences of width and case that a forgiving command overlooks."""
    return unicodedata.normalize("NFKC", text).casefold()


def visible(text: str) -> str:
    """Without the characters that nobody can see."""
    return _INVISIBLE.sub("", text)


_visible_name = lru_cache(4096)(visible)  # every step that reads a target looks at every name


_simplify = lru_cache(16384)(OpenCC("hk2s").convert)  # Hong Kong's variants, and the usual traditional characters
_HAN = re.compile("[\u4e00-\u9fff]+")


def simplified(text: str) -> str:
    """Character for character, so that a place in the result is the same place in `text`."""
    return _HAN.sub(lambda run: "".join(map(_simplify, run[0])), text)


def normalised(text: str) -> str:
    """Without the differences of width, case and script, and without what nobody can see."""
    return simplified(fold(visible(text)))


def number_in(text: str) -> int:
    """The value of a match of `NUMBER`."""
    if text.isdecimal():
        return int(text)
    tens, ten, units = text.replace(texts.TWO, texts.DIGITS[1]).rpartition(texts.TEN)
    value = texts.DIGITS.index(units) + 1 if units else 0
    if ten:
        value += 10 * (texts.DIGITS.index(tens) + 1 if tens else 1)
    return value


def _ends_word(text: str, at: int) -> bool:
    return at == len(text) or text[at] in SEPARATORS or text[at] == "@"


class Roster:
    def __init__(self, names: Sequence[str], aliases: Mapping[str, Seat] | None = None) -> None:
        """`aliases` are further names for seats, such as a substitute's own."""
        self.names = names
        self.aliases = aliases or {}

    @property
    def seats(self) -> range:
        return range(1, len(self.names) + 1)

    def name(self, seat: Seat) -> str:
        return self.names[seat - 1]

    def label(self, seat: Seat) -> str:
        """`3号 张三`: how a player is named in every message."""
        return f"{seat}号 {self.names[seat - 1]}"

    def labels(self, seats: Iterable[Seat]) -> str:
        return "、".join(map(self.label, seats))

    @cached_property
    def spellings(self) -> list[tuple[str, Seat]]:
        """Every name that a seat answers to, as it looks. A seat's own name hides another's alias."""
        own = [(_visible_name(name), seat) for seat, name in enumerate(self.names, 1)]
        further = [(visible(name), seat) for name, seat in self.aliases.items() if name not in self.names]
        return [(name, seat) for name, seat in own + further if name]

    def exact(self, text: str) -> Seat | None:
        """The seat with exactly this name, or with this @."""
        typed = text.removeprefix("@")
        if typed in self.names:
            return self.names.index(typed) + 1
        typed = visible(text).removeprefix("@")
        # A transport may have shown the name with full-width dots, so that it was not taken for a link.
        seats = {seat for name, seat in self.spellings if name.replace("．", ".") == typed.replace("．", ".")}
        return seats.pop() if len(seats) == 1 else None

    def match(self, text: str) -> tuple[Seat, str] | None:
        """The seat, name or @ that `text` starts with, and the text after it."""
        text = text.lstrip(SEPARATORS)
        head = visible(text[:_LONGEST_TARGET])
        start = head.lstrip(SEPARATORS)
        found = self._by_name(start) or self._by_number(start)
        if not found:
            return None
        seat, rest = found[0], found[1].lstrip(SEPARATORS)
        return seat, _after(text, len(head) - len(rest)).lstrip(SEPARATORS)

    def take(self, text: str) -> tuple[Seat, str]:
        """As `match`, but refuses a text that starts with no target."""
        if found := self.match(text):
            return found
        word = _WORD.findall(text.lstrip(SEPARATORS)[:20])[0]
        if not word:
            raise Refusal(texts.NO_TARGET)
        near = [name for name in self.names if fold(word) in fold(name)] or get_close_matches(word, self.names, 3, 0.5)
        if 0 < len(near) <= 3:
            raise Refusal(texts.DID_YOU_MEAN.format(word=word, near=self.labels(self.names.index(n) + 1 for n in near)))
        raise Refusal(texts.NO_SUCH_PLAYER.format(word=word, seats=len(self.names)))

    def take_all(self, text: str) -> list[Seat]:
        """Every target in `text`, in order and with repeats. Refuses a text that holds anything else."""
        seats = []
        text = text.strip(SEPARATORS)
        while text:
            seat, text = self.take(text)
            seats.append(seat)
        return seats

    def _by_name(self, text: str) -> tuple[Seat, str] | None:
        text = text.removeprefix("@")
        fits = [(name, seat) for name, seat in self.spellings if text.startswith(name) and _ends_word(text, len(name))]
        if not fits and text and not text[0].isdecimal():
            whole = [(name, seat) for name, seat in self.spellings if _ends_word(text, min(len(name), len(text)))]
            fits = [(name, seat) for name, seat in whole if fold(text[: len(name)]) == fold(name)]
        if not fits:
            return None
        # The longest name wins, since names may hold spaces.
        longest = max(len(name) for name, _ in fits)
        seats = {seat for name, seat in fits if len(name) == longest}
        return (seats.pop(), text[longest:]) if len(seats) == 1 else None

    def _by_number(self, text: str) -> tuple[Seat, str] | None:
        number = _SEAT_NUMBER.match(text)
        if not number or number_in(number[1]) not in self.seats:
            return None
        seat, rest = number_in(number[1]), text[number.end() :]
        # People copy whole labels out of the seat list.
        named = self._by_name(rest.lstrip(" \u3000")) if rest else None
        if named and named[0] == seat:
            return named
        return (seat, rest) if number[2] or _ends_word(rest, 0) else None


def _after(text: str, count: int) -> str:
    """What follows the first `count` visible characters, from the next visible one on."""
    at = 0
    while at < len(text) and (count or _INVISIBLE.match(text, at)):
        if not _INVISIBLE.match(text, at):
            count -= 1
        at += 1
    return text[at:]

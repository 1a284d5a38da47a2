"""The seats' names, and how a typed target is matched to one."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from faguan_engine.contract.orders import Refusal
from faguan_engine.contract.orders import Seat as Seat
from faguan_engine.texts import reading as say

SEPARATORS = " \t\n\u3000\xa0、，,;；:：。"
_NUMBER = re.compile(r"(\d{1,3})(?:[ \u3000]?([号號])|(?!\d))")
_WORD = re.compile(f"[^{SEPARATORS}]*")


def fold(text: str) -> str:
    """Drop the differences of width and case that a forgiving command overlooks."""
    return unicodedata.normalize("NFKC", text).casefold()


def _ends_word(text: str, at: int) -> bool:
    return at == len(text) or text[at] in SEPARATORS or text[at] == "@"


class Roster:
    def __init__(self, names: Sequence[str]) -> None:
        self.names = names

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

    def exact(self, text: str) -> Seat | None:
        """The seat with exactly this name, or with this @."""
        name = text.removeprefix("@")
        return self.names.index(name) + 1 if name in self.names else None

    def match(self, text: str) -> tuple[Seat, str] | None:
        """The seat, name or @ that `text` starts with, and the text after it."""
        text = text.lstrip(SEPARATORS)
        found = self._by_name(text) or self._by_number(text)
        return found and (found[0], found[1].lstrip(SEPARATORS))

    def take(self, text: str) -> tuple[Seat, str]:
        """As `match`, but refuses a text that starts with no target."""
        if found := self.match(text):
            return found
        word = _WORD.findall(text.lstrip(SEPARATORS))[0][:20]
        if not word:
            raise Refusal(say.NO_TARGET)
        near = [name for name in self.names if fold(word) in fold(name)] or get_close_matches(word, self.names, 3, 0.5)
        if 0 < len(near) <= 3:
            raise Refusal(say.DID_YOU_MEAN.format(word=word, near=self.labels(self.names.index(n) + 1 for n in near)))
        raise Refusal(say.NO_SUCH_PLAYER.format(word=word, seats=len(self.names)))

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
        # The longest name wins, since names may hold spaces.
        fits = [name for name in self.names if text.startswith(name) and _ends_word(text, len(name))]
        if not fits and text and not text[0].isdecimal():
            fits = [
                n for n in self.names if _ends_word(text, min(len(n), len(text))) and fold(text[: len(n)]) == fold(n)
            ]
            if len(set(map(fold, fits))) < len(fits):
                return None
        if not fits:
            return None
        name = max(fits, key=len)
        return self.names.index(name) + 1, text[len(name) :]

    def _by_number(self, text: str) -> tuple[Seat, str] | None:
        number = _NUMBER.match(text)
        if not number or int(number[1]) not in self.seats:
            return None
        seat, rest = int(number[1]), text[number.end() :]
        # People copy whole labels out of the seat list.
        named = self._by_name(rest.lstrip(" \u3000"))
        if named and named[0] == seat:
            return named
        return (seat, rest) if number[2] or _ends_word(rest, 0) else None

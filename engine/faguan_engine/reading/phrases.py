"""The parts of a loosely typed line: small words, pauses and targets. Each is found at a place in the line."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from faguan_engine.contract import Roster, Seat
from faguan_engine.contract.roster import NUMBER, PICTOGRAPH, fold, number_in, simplified, visible
from faguan_engine.reading import words as words

ORNAMENT = f"(?![{words.DOUBTING}]){PICTOGRAPH}"

_SPACES = re.compile(" *")
_PAUSE = re.compile(r"[\s,.;:!~、。「」]*")
_ENDING = re.compile(f"{_PAUSE.pattern}+(?:{ORNAMENT}{_PAUSE.pattern}+)*+")
_BREAK = re.compile(r"[\s,.;!~。，；！～]+")


def plainly(text: str) -> str:
    """Without the differences of width, case and script, and without what nobody can see."""
    return simplified(fold(visible(text)))


def clauses(text: str) -> list[str]:
    """The stretches between pauses. A colon is none, since a quotation may follow it."""
    return [clause for clause in _BREAK.split(text) if clause]


@lru_cache(4096)
def _forms(name: str) -> tuple[str, ...]:
    """Nobody types the emoji in a name."""
    plain = plainly(name)
    return tuple(dict.fromkeys((plain, _unadorned(plain))))


class Line:
    def __init__(self, text: str, roster: Roster) -> None:
        self.text = plainly(text)
        self._seats = roster.seats
        self._names = [(form, seat) for name, seat in roster.spellings for form in _forms(name) if form in self.text]

    def word(self, at: int, among: Sequence[str]) -> str:
        """The first of these words that stands at `at`, or ""."""
        if not self.text.startswith(tuple(among), at):  # the usual case, in one call
            return ""
        return next(word for word in among if self.text.startswith(word, at))

    def skip(self, at: int, among: Sequence[str]) -> int:
        """The place after one of these words, if one is there."""
        return at + len(self.word(at, among))

    def after_spaces(self, at: int) -> int:
        return _end(_SPACES, self.text, at)

    def after_pause(self, at: int) -> int:
        return _end(_PAUSE, self.text, at)

    def is_over(self, at: int) -> bool:
        """Nothing but pauses and emoji is left."""
        return bool(_ENDING.fullmatch(self.text, at))

    def names(self, at: int) -> Iterator[tuple[Seat, int]]:
        """Each seat whose name or @ stands at `at`, and the place after it."""
        at = self.skip(at, "@")
        for name, seat in self._names:
            if self.text.startswith(name, at):
                yield seat, at + len(name)

    def seats(self, at: int) -> Iterator[tuple[Seat, int]]:
        """Each way to read a name, a number or a whole label at `at`, and the place after it."""
        named = list(self.names(at))
        for seat, end in named:
            yield seat, end
            yield seat, self.skip(self.after_spaces(end), words.AFTER_NAME)
        # A player called 007 is not seat 7.
        if not any(self.text[at:end].isdecimal() and not self.text[end : end + 1].isdecimal() for _, end in named):
            yield from self.numbered(at)

    def numbered(self, at: int) -> Iterator[tuple[Seat, int]]:
        at = self.skip(at, words.BEFORE_NUMBER)
        number = NUMBER.match(self.text, at)
        # The 一 of 查一下 is no seat.
        if not number or self.word(at, words.LINKS) or number_in(number[0]) not in self._seats:
            return
        seat, end = number_in(number[0]), number.end()
        if unit := self.word(self.after_spaces(end), words.AFTER_NUMBER):
            end = self.after_spaces(end) + len(unit)
        yield seat, end
        # People copy whole labels out of the seat list.
        yield from (label for label in self.names(self.after_spaces(end)) if label[0] == seat)


def _unadorned(name: str) -> str:
    """A single character or a number could be anything, so such a name stays as it is."""
    bare = re.sub(PICTOGRAPH, "", name).strip()
    return bare if len(bare) > 1 and not NUMBER.match(bare) else name


def _end(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at

"""Finds the commands in a message. It knows verbs and seat names, and nothing secret."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from faguan_engine.contract import Roster, Verb
from faguan_engine.contract.roster import SEPARATORS, simplified

SLASHES = "/／"
_BOUNDARY = frozenset(SEPARATORS + SLASHES + "@\ue000!！~～.?？")
_PADDING = SEPARATORS + "!！~～?？"
_LEAD = re.compile(r"\s*[:：]?\s*")
_SHORT_WORD = 2
_LONGEST_START = 40  # a slash, spaces and a verb
_QUESTION_MARKS = frozenset("?？")
_QUESTION_WORDS = ("吗", "嗎", "呢", "么", "麼")


def slashed(text: str) -> bool:
    return text.startswith(tuple(SLASHES))


def _has_question_mark(text: str) -> bool:
    return not _QUESTION_MARKS.isdisjoint(text[len(text.rstrip(_PADDING)) :])


def asks(text: str) -> bool:
    return _has_question_mark(text) or text.rstrip(_PADDING).endswith(_QUESTION_WORDS)


class Call(Struct):
    verb: Verb
    text: str  # its argument
    asked: bool = False  # it ended in a question mark


class Parted(NamedTuple):
    calls: list[Call]
    talk: str  # the lines that are no command


class Lexicon:
    def __init__(self, verbs: Iterable[Verb]) -> None:
        self.verbs: dict[str, Verb] = {}
        for verb in verbs:
            for word in (verb.name, *verb.aliases):
                self.verbs.setdefault(word, verb)
        self._typed = {simplified(word).lower(): verb for word, verb in reversed(self.verbs.items())}
        words = f"(?ai:{'|'.join(map(re.escape, sorted(self._typed, key=len, reverse=True)))})"
        self._start = re.compile(rf"[^\S\n]*+(?:([{SLASHES}])[^\S\n]*+)?({words})")
        self._next = re.compile(rf"\n|(?=[{SLASHES}](?:{words}))|\Z")

    def match(self, text: str, at: int, private: bool, roster: Roster | None = None) -> tuple[Verb, int] | None:
        """The verb of a command that starts at `at`, and where its argument starts."""
        return self._match(simplified(text[: at + _LONGEST_START]), text, at, private, roster)

    def _match(self, simple: str, text: str, at: int, private: bool, roster: Roster | None) -> tuple[Verb, int] | None:
        found = self._start.match(simple, at)
        if not found or not (found[1] or private):
            return None
        verb, end = self._typed[found[2].lower()], found.end()
        if end == len(text) or text[end] in _BOUNDARY or (verb.args and text[end].isdecimal()):
            return verb, end
        # The verb runs into more text, as in `/杀张三`, `/查天气` and `杀手是谁`.
        rest = text[end : end + 100].partition("\n")[0]
        targeted = bool(roster and roster.match(rest))
        if found[2].isascii() and rest[0].isascii():  # another English word: /helper
            return None
        if found[1]:
            meant = private or len(found[2]) > 1 or targeted
        else:
            meant = not verb.prose and bool(roster) and (targeted or len(rest) <= _SHORT_WORD)
        return (verb, end) if meant and verb.args else None

    def read(self, text: str, private: bool, roster: Roster | None = None) -> Parted:
        """In private a message is all commands or all talk. In the group each line is one or the other."""
        calls: list[Call] = []
        talk: list[str] = []
        simple = simplified(text)
        at = 0
        while at < len(text):
            found = self._match(simple, text, at, private, roster)
            if found and found[0].prose:
                lead = _LEAD.match(text, found[1])
                calls.append(Call(found[0], text[lead.end() if lead else found[1] :]))
                break
            if found:
                stop = self._next.search(simple, found[1])
                assert stop
                argument = text[found[1] : stop.start()]
                calls.append(Call(found[0], argument.strip(_PADDING), asked=_has_question_mark(argument)))
                at = stop.end()
                continue
            if private and not calls:
                return Parted([], text)
            end = text.find("\n", at)
            line, at = (text[at:], len(text)) if end < 0 else (text[at:end], end + 1)
            if private or (calls and not talk and calls[-1].verb.needs_text and not calls[-1].text):
                calls[-1].text = f"{calls[-1].text} {line}".strip(_PADDING)
                calls[-1].asked |= _has_question_mark(line)
            else:
                talk.append(line)
        return Parted(calls, "\n".join(talk).strip())

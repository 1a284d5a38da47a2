"""A computer's words together with what they mean.

A wording marks what it says of each blank: `{t:vote}` calls for that seat's exile. Other computers get the meaning
and never read the words, and a test holds that a person's reader would find the same meaning in them.
"""

import re
from collections.abc import Sequence
from random import Random
from string import Formatter
from typing import Any

import msgspec
from msgspec import Struct

from faguan_engine.contract import Move
from faguan_rules.reasoning.claims import Statement

_BLANK = re.compile(r"\{[\w:]+\}")


class Line(Struct, frozen=True):
    text: str = ""
    marks: tuple[tuple[str, Any], ...] = ()

    def __bool__(self) -> bool:
        return bool(self.text)

    def __add__(self, more: "Line | str") -> "Line":
        if isinstance(more, str):
            return Line(self.text + more, self.marks)
        return Line(self.text + more.text, self.marks + more.marks)

    def statement(self) -> Statement:
        last = dict(self.marks)
        against = {seat: mark != "trust" for mark, seat in self.marks if mark in ("trust", "accuse", "vote")}
        return Statement(
            role=last.get("claim", ""),
            checks={seat: mark == "guilty" for mark, seat in self.marks if mark in ("guilty", "clean")},
            saved=last.get("saved", 0),
            poisoned=last.get("poisoned", 0),
            plan=[seat for mark, seat in self.marks if mark == "plan"],
            vote=last.get("vote", 0),
            accused=sorted(seat for seat, accused in against.items() if accused),
            trusted=sorted(seat for seat, accused in against.items() if not accused),
            asked=[last["ask"]] if "ask" in last else [],
        )

    def aloud(self) -> Move:
        return Move(self.text, private=False, meaning=msgspec.json.encode(self.statement()).decode())


def fill(wording: str, **blanks: object) -> Line:
    line = Line()
    for text, name, mark, _ in Formatter().parse(wording):
        line += text
        if name:
            line += Line(str(blanks[name]), ((mark, blanks[name]),) if mark else ())
    return line


def freshest(wordings: Sequence[str], recent: str, dice: Random) -> str:
    """The wording that the table has gone longest without hearing."""
    shuffled = dice.sample(wordings, len(wordings))
    return min(shuffled, key=lambda each: recent.rfind(max(_BLANK.split(each), key=len)))

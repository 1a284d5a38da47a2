"""Reads the rulebook's ballot lines, such as `[我选：张三 玩家]`, out of a post."""

import re
import unicodedata
from enum import StrEnum

from msgspec import Struct

from faguan_engine.contract import Roster, Seat

_EXACT = re.compile(r"[\[［]我选[:：](.*)玩家[\]］]")
_DECLARED = re.compile(r"[\[［]我宣布废票[\]］]")
_BLANK = re.compile(r"我选:(?:###|ID)(?:玩家|(?!\w))")
_LOOSE_NAME = re.compile(r"我选:?(.*?)(?:玩家)?\W*$")
_LONGEST_ATTEMPT = 80  # characters searched for a name, which keeps a long line cheap


class Fault(StrEnum):
    """Why a ballot is void."""

    FORM = "form"
    NAME = "name"
    INELIGIBLE = "ineligible"
    CHANGED = "changed"
    DECLARED = "declared"
    RECALLED = "recalled"
    EARLY = "early"  # cast during the PK debate
    TARGET_GONE = "target_gone"
    VOTER_GONE = "voter_gone"
    RULED = "ruled"


class Mark(Struct, frozen=True):
    """One line that bears on its author's vote."""

    written: str
    target: Seat = 0  # on a faulty line, whom it seems to mean: used only if the judge rules it valid
    fault: Fault | None = None


def read_marks(text: str, roster: Roster) -> list[Mark]:
    """Every ballot, attempt at one, and declared void in a post, in order."""
    marks = (_read_line(line.strip(), roster) for line in text.splitlines())
    return [mark for mark in marks if mark]


def _read_line(line: str, roster: Roster) -> Mark | None:
    if _DECLARED.fullmatch(line):
        return Mark(line, fault=Fault.DECLARED)
    exact = _EXACT.fullmatch(line)
    if exact and (seat := roster.exact(exact[1].strip())):
        return Mark(line, seat)
    bare = _BLANK.sub("", "".join(unicodedata.normalize("NFKC", line).split()))
    start = _attempt_at(bare)
    if start is None:
        return None
    loose = _LOOSE_NAME.match(bare, start, start + _LONGEST_ATTEMPT)
    meant = roster.exact(loose[1]) if loose else None
    return Mark(line, target=meant or 0, fault=Fault.NAME if exact else Fault.FORM)


def _attempt_at(bare: str) -> int | None:
    """Where the `我选` of an attempt at a ballot stands in a line without spaces."""
    if bare.startswith("我选:"):
        return 0
    last_sign = max(bare.rfind(":"), bare.rfind("玩家"))
    for found in re.finditer("(?<=.)我选", bare):
        before = bare[found.start() - 1]
        if found.end() <= last_sign and (before == "<" or unicodedata.category(before) == "Ps"):
            return found.start()
    return None

"""What happened and why, with whatever an undo has taken back marked as such.

An entry's key is the number of the last checkpoint before it, or "" if no undo can take it back. The entry that
records an undo has the key `undo:N`, where N is the checkpoint that it returned to.
"""

from collections.abc import Iterable
from itertools import groupby

from msgspec import Struct

from faguan_engine.model.effects import Record
from faguan_engine.views import texts, wording

UNDO = "undo:"


class Section(Struct):
    title: str
    at: int
    lines: list[str]
    undone: bool


def sections(records: Iterable[Record]) -> list[Section]:
    """Entries that follow each other under one title make one section."""
    entries = list(records)
    undone: set[int] = set()
    for place, entry in enumerate(entries):
        if entry.key.startswith(UNDO):
            checkpoint = int(entry.key.removeprefix(UNDO))
            undone.update(earlier for earlier in range(place) if _came_after(entries[earlier], checkpoint))
    found = []
    for (title, void), run in groupby(enumerate(entries), lambda pair: (pair[1].title, pair[0] in undone)):
        parts = [entry for _, entry in run]
        lines = [line for entry in parts for line in entry.lines]
        found.append(Section(texts.UNDONE.format(title=title) if void else title, parts[0].at, lines, undone=void))
    return found


def _came_after(entry: Record, checkpoint: int) -> bool:
    return entry.key.isdecimal() and int(entry.key) >= checkpoint


def text(records: Iterable[Record]) -> str:
    return wording.lines(line for section in sections(records) for line in (f"【{section.title}】", *section.lines))

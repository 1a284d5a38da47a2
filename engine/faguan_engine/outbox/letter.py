"""A row of the outbox, and how a long one is cut into messages."""

from msgspec import Struct

from faguan_engine.contract import Sheet
from faguan_engine.model.effects import GROUP, Notice

LONGEST = 1000
"""Characters in one message. No safe length is known; longer ones have vanished."""


class Letter(Struct, omit_defaults=True):
    group: str  # the room that it came from
    stamp: int  # 0 for one that is not stored
    notice: Notice
    after: int = 0  # the stamp of the same step's message to the group, which goes first
    mute_until: int | None = None  # no message but a mute of `notice.to`; 0 lifts it

    @property
    def chat(self) -> tuple[str, str]:
        if self.mute_until is not None:
            return f"mute {self.group}", self.notice.to
        return ("group", self.group) if self.notice.to == GROUP else ("private", self.notice.to)


def split(text: str) -> list[str]:
    """On line ends where it can, and else after a sentence or a list's comma."""
    parts = []
    while len(text) > LONGEST:
        cut = text.rfind("\n", LONGEST // 4, LONGEST + 1)
        if cut < 0:
            cut = max(text.rfind(mark, LONGEST // 2, LONGEST) for mark in "。！？、，") + 1 or LONGEST
        head, text = text[:cut], text[cut:]
        # Someone's words are marked as theirs in every part, so that none can pass for the bot's own.
        quoting = "｜" in head.rpartition("\n")[2] and not text.startswith("\n")
        parts.append(head)
        text = "｜" * quoting + text.lstrip("\n")
    return [*parts, text] if text or not parts else parts


def without(text: str, sheets: tuple[Sheet, ...]) -> str:
    """The text that goes with the pictures."""
    for sheet in sheets:
        if sheet.replaces:
            text = text.replace(f"\n{sheet.replaces}", "", 1) if f"\n{sheet.replaces}" in text else text
    return text

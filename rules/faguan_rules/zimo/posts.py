"""Players' own words, as the bot publishes them."""

import re

from faguan_engine.contract import Priority, Refusal, Seat, Turn
from faguan_rules.zimo.texts import writing as say

BAR = "｜"
LONGEST_LINE = 1000
"""A longer line is broken here, so that no message has to be cut in mid-line and begin without its frame."""

# Controls and direction marks could move text in front of its frame; a run of blanks could fake a new line.
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_BLANKS = re.compile(r"[\s\u2800\u3164\uffa0]{3,}")


def frame(text: str, signature: str = "") -> str:
    """Mark every line as quoted, so that none can pass for the judge's or for another mask's."""
    lines = (_BLANKS.sub("  ", _CONTROLS.sub("", line)).strip() for line in text.splitlines())
    return "\n".join(
        f"{signature}{BAR}{line[at : at + LONGEST_LINE]}" for line in lines for at in range(0, len(line), LONGEST_LINE)
    )


def speak(seat: Seat, text: str, turn: Turn) -> None:
    post = frame(text, turn.roster.label(seat))
    if not post:
        raise Refusal(say.EMPTY_POST)
    turn.announce(post, priority=Priority.DIGEST, merge="posts")
    turn.note(seat, frame(text))
    turn.reply(say.POSTED)

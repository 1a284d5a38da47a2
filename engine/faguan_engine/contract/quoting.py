"""The one way in which the bot passes on what a player wrote."""

import re

_BAR = "｜"
# With its mark. A longer line is broken here, so that no message has to be cut in mid-line and begin without its mark.
_LONGEST_LINE = 1000

# Controls and direction marks could move text in front of its mark; a run of blanks could fake a new line.
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_BLANKS = re.compile(r"[\s\u2800\u3164\uffa0]{3,}")


def quote(text: str, signature: str = "") -> str:
    """Mark every line as quoted, so that none can pass for the bot's or another player's. Empty if nothing shows."""
    mark = signature + _BAR
    width = _LONGEST_LINE - len(mark)
    quoted = []
    for written in text.splitlines():
        line = _BLANKS.sub("  ", _CONTROLS.sub("", written)).strip()
        for start in range(0, len(line), width):
            quoted.append(mark + line[start : start + width])
    return "\n".join(quoted)

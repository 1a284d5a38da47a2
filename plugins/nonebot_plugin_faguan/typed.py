"""What someone typed, made fit for the engine, whichever way it came."""

import re
from collections.abc import Sequence

from faguan_engine.commands.routing import verb_of

# The marks of a mention must not be typed, and no database stores a NUL or half a surrogate pair.
_UNFIT = re.compile("[\0\ud800-\udfff\ue000\ue001]")


def clean(text: object) -> str:
    return _UNFIT.sub("", text).replace("\r\n", "\n").replace("\r", "\n") if isinstance(text, str) else ""


def with_slash(text: str, prefixes: Sequence[str], private: bool) -> str:
    """The text with "/" in place of any other command prefix."""
    if text.startswith("／"):
        return "/" + text[1:]
    for prefix in prefixes:
        # Talk may start with "!" or "." as well, and is recorded as it was typed.
        if prefix and text.startswith(prefix) and verb_of(command := "/" + text[len(prefix) :], private):
            return command
    return text

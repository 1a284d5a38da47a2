"""Keeps the platform from reading markup or a link into plain text."""

import re

_FULL_WIDTH = str.maketrans("<>", "＜＞")
_DOT_IN_A_WORD = re.compile(r"(?<=\S)\.(?=\w)")


def harmless(text: str) -> str:
    """The platform reads `<…>` as markup and has no escape. What comes in is changed alike, so names still match."""
    return text.translate(_FULL_WIDTH).replace("@everyone", "＠everyone")


def without_dots(text: str) -> str:
    """Any dotted word may count as a link, even a name such as Mr.Wang. A full-width dot still reads as the same."""
    return _DOT_IN_A_WORD.sub("．", text)

"""Reads a text file however an editor saved it."""

from pathlib import Path

from bs4 import UnicodeDammit


def decode(data: bytes) -> str:
    """UTF-8, GBK, or any Unicode with a byte-order mark. Raises `ValueError` for anything else."""
    found = UnicodeDammit(data, user_encodings=["utf-8", "gb18030"])
    text = found.unicode_markup or ""
    # Its last resorts are a Western encoding, in which most bytes are text, and replacing what it cannot read.
    guessed = found.contains_replacement_characters or not str(found.original_encoding).startswith(("utf", "gb18030"))
    if data and (guessed or "\0" in text):
        raise ValueError("not a text file")
    return text.replace("\ufeff", "").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    return decode(path.read_bytes())

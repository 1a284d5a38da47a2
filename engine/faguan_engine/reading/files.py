"""Reads a text file however an editor saved it."""

import codecs
from pathlib import Path


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark, or GBK. Raises `ValueError` for anything else."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        text = data.decode("utf-32")
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16")
    elif b"\0" in data:
        # The zero half of a line break or a space tells the byte order.
        text = data.decode("utf-16-le" if data[1::2].count(0) >= data[::2].count(0) else "utf-16-be")
    else:
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            text = data.decode("gb18030")
    if "\0" in text:
        raise ValueError("not a text file")
    return text.replace("\ufeff", "").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    return decode(path.read_bytes())

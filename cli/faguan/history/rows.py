"""What every reader of a spreadsheet file gives: numbered rows of text."""

from collections.abc import Iterable
from itertools import islice

MOST_COLUMNS = 200

UNCALCULATED = "#FORMULA"
"""Stands for a formula whose result the file does not hold."""

Row = tuple[int, list[str]]  # its number as the spreadsheet shows it, and its cells


class BadFile(Exception):
    """Its text says where the fault is, and what to do."""


def filled(lines: Iterable[list[str]], most: int) -> list[Row]:
    """The first lines that are not blank, with their numbers."""
    rows = ((number, cells) for number, cells in enumerate(lines, 1) if cells and "".join(cells).strip())
    return list(islice(rows, most))

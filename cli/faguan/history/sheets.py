"""A spreadsheet file as rows of text."""

import csv
import io
import warnings
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import openpyxl

from faguan.history import texts
from faguan_engine.reading import files

MOST_MEGABYTES = 20
MOST_ROWS = 10_000
ABOVE_THE_HEADER = 100
_MOST_UNPACKED = 200 << 20
_MOST_COLUMNS = 200
_DELIMITERS = ",\t;，|"

UNCALCULATED = "#FORMULA"
"""Stands for a formula whose result the file does not hold."""

Row = tuple[int, list[str]]  # its number as the spreadsheet shows it, and its cells


class BadFile(Exception):
    """Its text says where the fault is, and what to do."""


def readings(path: Path) -> Iterator[tuple[str, Iterator[Row]]]:
    """The rows that are not blank: of each named sheet of a workbook, or of a text file with each delimiter."""
    try:
        with path.open("rb") as file:
            data = file.read((MOST_MEGABYTES << 20) + 1)
    except OSError as error:
        raise BadFile(texts.UNREADABLE.format(why=error.strerror)) from None
    if len(data) > MOST_MEGABYTES << 20:
        raise BadFile(texts.TOO_BIG.format(most=MOST_MEGABYTES))
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadFile(texts.OLD_FORMAT)
    if data.startswith(b"PK\x03\x04"):
        for name, rows in _workbook(data).items():
            yield name, iter(rows)
        return
    try:
        text = files.decode(data)
    except ValueError:
        raise BadFile(texts.NOT_A_SHEET) from None
    for delimiter in _DELIMITERS:
        yield "", _filled(_lines(text, delimiter))


def _filled(rows: Iterable[list[str]]) -> Iterator[Row]:
    return ((number, cells) for number, cells in enumerate(rows, 1) if any(cell.strip() for cell in cells))


def _lines(text: str, delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    read = 0
    try:
        for cells in reader:
            # A quote that is never closed would swallow the rest of the file in silence.
            if reader.line_num > read + 1 and any(cell.count("\n") and cell.endswith(text[-20:]) for cell in cells):
                raise csv.Error
            read = reader.line_num
            yield cells[:_MOST_COLUMNS]
    except csv.Error:
        raise BadFile(texts.BAD_CSV.format(row=read + 1)) from None


def _workbook(data: bytes) -> dict[str, list[Row]]:
    try:
        with ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED:
                raise BadFile(texts.TOO_BIG.format(most=MOST_MEGABYTES))
            # About styles and extensions that it does not know, such as WPS's.
            warnings.simplefilter("ignore")
            results = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            formulas = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
            shown = [sheet for sheet in results.worksheets if sheet.sheet_state == "visible"]
            # One row more than may be read, so that the reader sees that there are too many.
            most = ABOVE_THE_HEADER + MOST_ROWS + 1
            return {sheet.title: list(islice(_filled(_cells(sheet, formulas[sheet.title])), most)) for sheet in shown}
    except BadFile:
        raise
    except Exception:  # a damaged workbook can fail in any of openpyxl's parsers
        raise BadFile(texts.NOT_A_SHEET) from None


def _cells(results: Any, formulas: Any) -> Iterator[list[str]]:
    for sheet in (results, formulas):
        sheet.reset_dimensions()  # some programs write them wrong
    for cells, written in zip(results.iter_rows(), formulas.iter_rows(), strict=True):
        pairs = islice(zip(cells, written, strict=True), _MOST_COLUMNS)
        yield [_text(cell, formula=source.data_type == "f") for cell, source in pairs]


def _text(cell: Any, *, formula: bool) -> str:
    value = cell.value
    if value is None:
        return UNCALCULATED if formula and cell.data_type == "n" else ""
    if isinstance(value, bool) or not isinstance(value, int | float) or value != int(value):
        return str(value)
    return f"{value:G}" if _is_rounded(int(value), cell.number_format) else str(int(value))


def _is_rounded(number: int, number_format: str) -> bool:
    """Whether a long number looks as if it had lost its last digits in a CSV file, as 1.23E+09."""
    if "E+" in number_format:
        return number >= 10**7 and number % 10**4 == 0
    return number >= 10**9 and number % 10**6 == 0

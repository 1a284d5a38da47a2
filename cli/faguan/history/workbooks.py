"""An xlsx workbook as rows of text, read within seconds or refused.

A small file can unpack to millions of formatted blank cells, and openpyxl would parse each. So every sheet is first cut
off below its last value, and what is left has to fit a budget of XML tags.
"""

import io
import re
import warnings
from collections.abc import Iterator
from itertools import repeat
from typing import Any
from zipfile import ZipFile

import openpyxl

from faguan.history import texts
from faguan.history.rows import MOST_COLUMNS, UNCALCULATED, BadFile, Row, filled

_MOST_UNPACKED = 400 << 20
_MOST_CELL_TAGS = 2_000_000  # about 10,000 rows of 45 columns
_MOST_TEXTS = 200_000
_MOST_OTHER_TAGS = 100_000
_MOST_LINES = 2_200_000  # two whole sheets, blank lines included

_ROW_END = re.compile(rb"</(?:\w+:)?row>")
_DATA_START = re.compile(rb"<(?:\w+:)?sheetData\b[^>]*>")
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")


def read(data: bytes, most_rows: int) -> dict[str, list[Row]]:
    """The first rows that are not blank, of each visible sheet by its name."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions that it does not know, such as WPS's
            return _sheets(*_trimmed(data), most_rows)
    except BadFile:
        raise
    except Exception:  # a damaged workbook can fail in any of openpyxl's parsers
        raise BadFile(texts.NOT_A_SHEET) from None


def _trimmed(data: bytes) -> tuple[bytes, bool]:
    """The workbook without its sheets' blank ends, and whether it has any formula."""
    cell_tags = other_tags = 0
    has_formulas = False
    copy = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as source, ZipFile(copy, "w") as target:
        if sum(member.file_size for member in source.infolist()) > _MOST_UNPACKED:
            raise BadFile(texts.TOO_MANY_CELLS)
        for name in dict.fromkeys(source.namelist()):
            part = source.read(name)
            if start := _DATA_START.search(part, 0, 1 << 20):
                part = _without_blank_end(part, start)
                cell_tags += part.count(b"<")
                has_formulas = has_formulas or bool(_FORMULA.search(part))
            elif b"<sst" in part[:1000] or b":sst" in part[:1000]:
                cell_tags += part.count(b"<") * _MOST_CELL_TAGS // (4 * _MOST_TEXTS)  # four tags to a text
            elif part.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
                other_tags += part.count(b"<")
            if cell_tags > _MOST_CELL_TAGS or other_tags > _MOST_OTHER_TAGS:
                raise BadFile(texts.TOO_MANY_CELLS)
            target.writestr(name, part)
    return copy.getvalue(), has_formulas


def _without_blank_end(sheet: bytes, start: re.Match[bytes]) -> bytes:
    """A sheet's XML up to the last row that has a value or a formula."""
    prefix = start[0][1:].partition(b"sheetData")[0]
    ending = b"</%bworksheet>" % prefix
    if start[0].endswith(b"/>"):
        return sheet[: start.end()] + ending
    end = sheet.rindex(b"</%bsheetData>" % prefix)
    last_value = max(sheet.rfind(b"</%b%b>" % (prefix, tag), 0, end) for tag in (b"v", b"is", b"f"))
    last_row = _ROW_END.search(sheet, last_value) if last_value > 0 else None
    return sheet[: (last_row or start).end()] + b"</%bsheetData>" % prefix + ending


def _sheets(data: bytes, has_formulas: bool, most_rows: int) -> dict[str, list[Row]]:
    results = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    formulas = openpyxl.load_workbook(io.BytesIO(data), read_only=True) if has_formulas else None
    lines = iter(range(_MOST_LINES))  # one budget for all the sheets
    return {
        sheet.title: filled(_lines(sheet, formulas and formulas[sheet.title], lines), most_rows)
        for sheet in results.worksheets
        if sheet.sheet_state == "visible"
    }


def _rows_of(sheet: Any) -> Any:
    sheet.reset_dimensions()  # some programs write them wrong
    return sheet.iter_rows()


def _lines(results: Any, formulas: Any, budget: Iterator[int]) -> Iterator[list[str]]:
    for cells, written in zip(_rows_of(results), _rows_of(formulas) if formulas else repeat(()), strict=False):
        if next(budget, None) is None:
            raise BadFile(texts.TOO_MANY_CELLS)
        line = [_text(cell) for cell in cells[:MOST_COLUMNS]] if cells else []
        for place, source in enumerate(written[:MOST_COLUMNS]):
            if source.data_type == "f" and cells[place].value is None and cells[place].data_type == "n":
                line[place] = UNCALCULATED
        while line and not line[-1]:
            line.pop()
        yield line


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    if value != int(value):
        return f"{value:.15g}"  # as many digits as Excel shows: a formula's 1.2500000000000002 is 1.25
    return f"{value:G}" if _is_rounded(int(value), cell.number_format) else str(int(value))


def _is_rounded(number: int, number_format: str) -> bool:
    """Whether a long number looks as if it had lost its last digits in a CSV file, as 1.23E+09."""
    if "E+" in number_format:
        return number >= 10**7 and number % 10**4 == 0
    return number >= 10**9 and number % 10**6 == 0

"""A CSV or xlsx file as rows of text."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

from faguan.history import headers, texts, workbooks
from faguan.history.rows import MOST_COLUMNS, BadFile, Row, filled
from faguan_engine.reading import files

MOST_MEGABYTES = 20
MOST_ROWS = 10_000
_MOST_READ = MOST_ROWS + 2 * headers.DEEPEST  # with a title and a footer, and enough to see that there are too many
_DELIMITERS = ",\t;，|"


def read(path: Path) -> dict[str, list[Row]]:
    """The rows that are not blank, by the name of their sheet. A CSV file is one sheet named ""."""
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
        return workbooks.read(data, _MOST_READ)
    try:
        text = files.decode(data)
    except ValueError:
        raise BadFile(texts.NOT_A_SHEET) from None
    for delimiter in _DELIMITERS:
        if headers.find(filled(_lines(text, delimiter, strict=False), headers.DEEPEST)):
            return {"": filled(_lines(text, delimiter, strict=True), _MOST_READ)}
    return {"": []}


def _lines(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    """The cells of each line. A fault is an error if `strict`, and otherwise just ends them."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    read = 0
    try:
        for cells in reader:
            # A quote that is never closed would swallow the rest of the file in silence.
            if reader.line_num > read + 1 and any(cell.count("\n") and cell.endswith(text[-20:]) for cell in cells):
                raise csv.Error
            read = reader.line_num
            yield cells[:MOST_COLUMNS]
    except csv.Error:
        if strict:
            raise BadFile(texts.BAD_CSV.format(row=read + 1)) from None

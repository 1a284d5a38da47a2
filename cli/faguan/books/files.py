"""Writes tables as CSV or as a workbook, so that a spreadsheet shows each text as it is."""

import codecs
import csv
import io
import re
from collections.abc import AsyncIterator, Iterable, Mapping
from typing import Any, BinaryIO

Row = list[str | int]
Pages = AsyncIterator[list[Row]]  # the first page is the header alone

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_NUMBER_LIKE = re.compile(r"[\d\s.,:/%()$¥eE+-]+|(?i:true|false)")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_SHEET_ROWS = 1_048_576  # Excel's limit


def to_csv(rows: Iterable[Row]) -> bytes:
    return codecs.BOM_UTF8 + _encoded(rows)


async def write_csv(file: BinaryIO, pages: Pages) -> None:
    file.write(codecs.BOM_UTF8)  # without it, Chinese Excel reads the file as GBK
    async for rows in pages:
        file.write(_encoded(rows))


def _encoded(rows: Iterable[Row]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return file.getvalue().encode()


def _as_text(cell: str) -> str:
    """Keep a cell as text. Excel would run `=…`, and turn `4.0` into 4 and a long QQ number into 1.2E+10."""
    if _FORMULA.match(cell):
        return f"'{cell}"
    return f"{cell}\t" if _NUMBER_LIKE.fullmatch(cell) else cell


async def write_workbook(file: BinaryIO, tables: Mapping[str, Pages]) -> None:
    """A sheet for each table, and further ones for a table that is too long for one."""
    # Imported late: it takes longer than writing a small CSV file.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    def new_sheet(name: str, header: Row) -> Any:
        sheet = workbook.create_sheet(name)
        sheet.freeze_panes = "A2"
        for place, title in enumerate(header, 1):
            if title in ("时间", "结束时间", "QQ", "名字", "事由", "备注"):
                sheet.column_dimensions[get_column_letter(place)].width = 21
        sheet.append(header)
        return sheet

    def cell(value: str | int) -> Any:
        if isinstance(value, int) or not value:
            return None if value == "" else value
        text = WriteOnlyCell(sheet, _NOT_IN_XML.sub("", value))
        text.data_type = "s"  # or a name that starts with = would be a formula
        return text

    workbook = Workbook(write_only=True)
    for name, pages in tables.items():
        (header,) = await anext(pages)
        sheet = new_sheet(name, header)
        written = 0
        async for rows in pages:
            for row in rows:
                if written and written % (_SHEET_ROWS - 1) == 0:
                    sheet = new_sheet(name, header)
                sheet.append(list(map(cell, row)))
                written += 1
    workbook.save(file)

"""Reads each person's record from the rows below a sheet's header."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest
from pathlib import Path

from openpyxl.utils import get_column_letter

from faguan.history import cells, headers, sheets, texts
from faguan.history.cells import BadCell
from faguan.history.headers import ACCOUNT, DRAWN, LOST, NAME, Column, Header
from faguan.history.rows import UNCALCULATED, BadFile, Row
from faguan_engine.reading import names
from faguan_rules.league.history import Career
from faguan_rules.league.kinds import BAN, CURRENCIES, DEMERIT, HOSTED, MEDAL, PLAYED, WON

TITLES = (ACCOUNT, NAME, *CURRENCIES, PLAYED, WON, MEDAL, HOSTED, DEMERIT, BAN)
_MOST_FAULTS = 20
_SUMMARY = re.compile("(?:合计|总计|小计|总和|总数|汇总|平均|均值|人均|最[高低大小]|TOTAL|SUM|AVERAGE)[值数分]?")
_FOOTNOTE = re.compile(
    r"制表|填表|审核|统计|备注|说明|更新|截[至止]|日期|数据|"
    r"以[上下]|共计? ?[0-9]+ ?[人名位]|[※*#]|(?!QQ)\D{1,8}:"
)


@dataclass
class Table:
    careers: list[Career] = field(default_factory=list)
    skipped_columns: list[str] = field(default_factory=list)
    skipped_rows: list[int] = field(default_factory=list)  # sums, averages and footnotes


def read(path: Path, sheet: str | None = None, earlier: Mapping[str, Career] | None = None) -> Table:
    """The record of everyone in a file, with their `earlier` figures where the file gives none.

    Raises `BadFile`, naming every fault.
    """
    named = sheets.read(path)
    if sheet is not None and sheet not in named:
        raise BadFile(texts.NO_SUCH_SHEET.format(name=sheet, names="、".join(named) or texts.NO_SHEETS))
    found = {name: header for name, rows in named.items() if sheet in (None, name) and (header := headers.find(rows))}
    if len(found) != 1:
        raise BadFile(texts.WHICH_SHEET.format(names="、".join(found)) if found else texts.NO_HEADER)
    name, header = found.popitem()
    body = [row for row in named[name] if row[0] > header.number and row[1] not in header.rows]
    return _Reader(header, earlier or {}, from_text=not name).read(body)


def _letter(place: int) -> str:
    return get_column_letter(place + 1)


class _Reader:
    def __init__(self, header: Header, earlier: Mapping[str, Career], *, from_text: bool) -> None:
        self._earlier = earlier
        self._from_text = from_text
        self._table = Table()
        self._faults: list[str] = []
        self._row, self._titles, _ = header
        self._columns: dict[int, Column] = {}  # by place. Versions that are counted as one may have a column each
        self._first_rows: dict[str, int] = {}
        for place, title in enumerate(self._titles):
            try:
                self._add_column(place, title)
            except BadCell as error:
                self._fault(place, str(error))
        self._stop_if_faulty()
        self._leave_out_losses()

    def _add_column(self, place: int, title: str) -> None:
        column = headers.column(title)
        twins = [other for other, known in self._columns.items() if column and known[:2] == column[:2]]
        if not column or (twins and column.kind == NAME):
            self._skip_column(place)
            return
        for twin in twins:
            if not column.version or headers.spelt(self._titles[twin]) == headers.spelt(title):
                raise BadCell(texts.TWICE.format(letter=_letter(twin)))
        self._columns[place] = column

    def _leave_out_losses(self) -> None:
        """Losses and draws are needed only to count the games of a sheet that has no column for those."""
        given = {column[:2] for column in self._columns.values()}
        for place, (kind, version, _) in list(self._columns.items()):
            needed = (PLAYED, version) not in given and {(WON, version), (LOST, version)} <= given
            if kind in (LOST, DRAWN) and not needed:
                del self._columns[place]
                self._skip_column(place)

    def _skip_column(self, place: int) -> None:
        if title := names.clean(self._titles[place][:100]):
            self._table.skipped_columns.append(title)

    def _place(self, kind: str, version: str = "") -> int | None:
        return next((place for place, column in self._columns.items() if column[:2] == (kind, version)), None)

    def _fault(self, place: int, why: str) -> None:
        title = names.clean("".join(self._titles[place : place + 1])[:30])
        title = f"「{title}」" if title else ""
        self._faults.append(texts.AT.format(row=self._row, letter=_letter(place), title=title, why=why))

    def _stop_if_faulty(self) -> None:
        if self._faults:
            more = len(self._faults) - _MOST_FAULTS
            rest = [texts.MORE_FAULTS.format(count=more)] if more > 0 else []
            raise BadFile("\n".join([*self._faults[:_MOST_FAULTS], *rest]))

    def read(self, body: list[Row]) -> Table:
        too_long = BadFile(texts.TOO_LONG.format(most=sheets.MOST_ROWS))
        if len(body) >= sheets.MOST_ROWS + headers.DEEPEST - 1:  # the file has been read no further
            raise too_long
        for self._row, written in body:
            self._take(written + [""] * (len(self._titles) - len(written)))
        self._stop_if_faulty()
        if len(self._table.careers) > sheets.MOST_ROWS:
            raise too_long
        if not self._table.careers:
            raise BadFile(texts.NO_ROWS)
        return self._table

    def _take(self, written: list[str]) -> None:
        row = [cell and cells.clean(cell) for cell in written]
        account_place = self._place(ACCOUNT) or 0
        account = row[account_place]
        if not account.isdecimal() and self._is_nobodys(row, account):
            return
        if self._from_text and self._overflows(row):
            self._fault(len(row) - 1, texts.NO_TITLE)
            return
        self._note_untitled(row)
        name_place = self._place(NAME)
        name = "" if name_place is None else written[name_place].strip().removeprefix("'")[:200]
        career = Career(account="", name=names.adapted(name, ()) if names.clean(name) else "")
        faults = len(self._faults)
        for place, column in self._columns.items():
            try:
                self._fill(career, column, row[place])
            except BadCell as error:
                self._fault(place, str(error))
        if len(self._faults) == faults:
            _count_losses(career)
            medal_place = self._place(MEDAL)
            self._keep_earlier(career, has_medals=medal_place is not None and bool(row[medal_place]))
            self._check_counts(career)
            self._table.careers.append(career)

    def _is_nobodys(self, row: list[str], account: str) -> bool:
        """Whether a row without a QQ number is a repeated header, an unused line, a sum or a footnote."""
        if account.lower().startswith("qq:") or re.fullmatch("[0-9][0-9,. Ee+]*", account):
            return False
        if headers.is_account(account) or not any(row[place] for place in self._columns):
            return True
        words = [headers.spelt(cell) for cell in row if cell]
        has_figures = any(
            re.fullmatch(r"[-+]?[0-9][0-9,. ]*\D{0,2}", row[place])
            for place, column in self._columns.items()
            if column.kind not in (ACCOUNT, NAME)
        )
        if any(map(_SUMMARY.fullmatch, words)) or (not has_figures and _FOOTNOTE.match(words[0])):
            self._table.skipped_rows.append(self._row)
            return True
        return False

    def _overflows(self, row: list[str]) -> bool:
        """Whether a `12,345`, typed into a CSV file without quotes, has pushed cells beyond the header."""
        return len(row) > len(self._titles) and any(
            re.fullmatch("-?[0-9]{1,3},[0-9]{3}", f"{left},{right}") for left, right in pairwise(row)
        )

    def _note_untitled(self, row: list[str]) -> None:
        skipped = self._table.skipped_columns
        for place, (cell, title) in enumerate(zip_longest(row, self._titles, fillvalue="")):
            if cell and not title.strip() and (column := texts.UNTITLED.format(letter=_letter(place))) not in skipped:
                skipped.append(column)

    def _fill(self, career: Career, column: Column, cell: str) -> None:
        kind, version, scale = column
        if cell == UNCALCULATED:
            raise BadCell(texts.NOT_WORKED_OUT)
        if kind == ACCOUNT:
            career.account = cells.account(cell, career.name)
            first = self._first_rows.setdefault(career.account, self._row)
            if first != self._row:
                raise BadCell(texts.SAME_ACCOUNT.format(account=career.account, row=first))
        elif kind == MEDAL:
            career.medals = cells.medals(cell)
        elif kind != NAME and cell:
            amount = cells.ban(cell) if kind == BAN else cells.amount(cell, kind, scale)
            if amount < 0 and kind not in CURRENCIES:
                raise BadCell(texts.NEGATIVE)
            career.amounts[kind, version] = career.amounts.get((kind, version), 0) + amount

    def _keep_earlier(self, career: Career, *, has_medals: bool) -> None:
        earlier = self._earlier.get(career.account)
        if not earlier:
            return
        given = career.amounts
        career.name = career.name or earlier.name
        career.medals = career.medals if has_medals else earlier.medals
        career.amounts = earlier.amounts | given
        for kind in (PLAYED, WON):
            if (kind, "") not in given and career.total(kind) < career.in_versions(kind):
                del career.amounts[kind, ""]  # the versions have outgrown the earlier total

    def _check_counts(self, career: Career) -> None:
        for version in dict.fromkeys(["", *(version for _, version in career.amounts)]):
            won = career.amounts.get((WON, version), 0)
            played = career.amounts.get((PLAYED, version), career.total(PLAYED) or None)
            if played is not None and won > played:
                place = self._place(WON, version) or self._place(PLAYED, version) or 0
                self._fault(place, texts.MORE_WINS.format(won=won, played=played))
        for kind in (PLAYED, WON):
            if career.total(kind) < (parts := career.in_versions(kind)):
                self._fault(self._place(kind) or 0, texts.LESS_THAN_PARTS.format(total=career.total(kind), parts=parts))


def _count_losses(career: Career) -> None:
    """Turn wins, losses and draws into games."""
    amounts = career.amounts
    for version in {version for kind, version in amounts if kind in (LOST, DRAWN)}:
        others = amounts.pop((LOST, version), 0) + amounts.pop((DRAWN, version), 0)
        amounts[PLAYED, version] = amounts.get((WON, version), 0) + others

"""Finds the header among a file's rows, and reads each person's record below it."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise, zip_longest
from pathlib import Path

from openpyxl.utils import get_column_letter

from faguan.history import sheets, texts
from faguan.history.sheets import BadFile, Row
from faguan_engine.contract.roster import simplified, visible
from faguan_engine.model import registry
from faguan_engine.reading import names
from faguan_rules.league import versions
from faguan_rules.league.history import MEDALS, Career
from faguan_rules.league.kinds import CURRENCIES, MEDAL, PLAYED, WON

ACCOUNT = "QQ"
NAME = "名字"
TITLES = (ACCOUNT, NAME, *CURRENCIES, PLAYED, WON, MEDAL)
MOST = 999_999_999
_MOST_FAULTS = 20

_SYNONYMS = {
    **dict.fromkeys(("QQ号", "QQ号码", "QQ账号"), ACCOUNT),
    **dict.fromkeys(("昵称", "姓名", "玩家", "群昵称", "群名片"), NAME),
    **dict.fromkeys(("总场次", "参赛场次", "游戏场次"), PLAYED),
    **dict.fromkeys(("总胜场", "获胜场次", "胜利场次"), WON),
}
_BLANKS = ("", "-", "--", "—", "——", "–", "/", "无")
_SUMS = ("合计", "总计", "小计", "TOTAL")
_WHOLE = re.compile(r"([+-]?)[¥$]?([0-9]+|[0-9]{1,3}(?:[, ][0-9]{3})+)(?:\.(?:0{1,2}|0{4,})?)?")
_SCIENTIFIC = re.compile(r"([0-9])(?:[.,]([0-9]+))?[Ee]\+?([0-9]{1,3})")
_OFFICIAL_ACCOUNT = re.compile("(?i:qq):([0-9A-Za-z_-]{1,100})")

Column = tuple[str, str]  # one of the `TITLES`, and the version that it is for or ""


class _BadCell(Exception):
    pass


@dataclass
class Table:
    careers: list[Career] = field(default_factory=list)
    skipped_columns: list[str] = field(default_factory=list)
    skipped_sums: bool = False


def read(path: Path, sheet: str | None = None) -> Table:
    """Read everyone's record from a file. Raises `BadFile`, naming every fault."""
    found: dict[str, tuple[Row, Iterator[Row]]] = {}
    seen = []
    for name, rows in sheets.readings(path):
        seen.append(name)
        if name not in found and sheet in (None, name) and (header := _find_header(rows)):
            found[name] = header, rows
    if sheet is not None and sheet not in seen:
        raise BadFile(
            texts.NO_SUCH_SHEET.format(name=sheet, names="、".join(filter(None, seen)) or "（CSV 没有工作表）")
        )
    if len(found) != 1:
        raise BadFile(texts.WHICH_SHEET.format(names="、".join(found)) if found else texts.NO_HEADER)
    name, (header, rows) = found.popitem()
    return _Reader(header, from_text=not name).read(rows)


def _letter(place: int) -> str:
    return get_column_letter(place + 1)


def _clean(cell: str) -> str:
    """The cell without the marks by which people keep Excel from reading it as a number."""
    text = visible(unicodedata.normalize("NFKC", cell)).replace("−", "-").strip().removeprefix("'")
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text


def _title(cell: str) -> str:
    title = re.sub(r"\([^()]*\)$", "", "".join(simplified(_clean(cell)).split()).strip("*:")).upper()
    return _SYNONYMS.get(title, title)


def _find_header(rows: Iterator[Row]) -> Row | None:
    return next((row for row in islice(rows, sheets.ABOVE_THE_HEADER) if ACCOUNT in map(_title, row[1])), None)


def _whole(cell: str) -> int | None:
    """The whole number in a cell. None if it is left blank."""
    if cell in _BLANKS:
        return None
    # An accountant's minus.
    found = _WHOLE.fullmatch(f"-{cell[1:-1]}" if cell.startswith("(") and cell.endswith(")") else cell)
    if not found:
        raise _BadCell(texts.NOT_WHOLE.format(cell=cell[:30]))
    digits = re.sub("[, ]", "", found[2]).lstrip("0")
    if len(digits) > len(str(MOST)):
        raise _BadCell(texts.TOO_MUCH.format(cell=cell[:30], most=MOST))
    return int(f"{found[1]}0{digits}")


def _account(cell: str, name: str) -> str:
    if official := _OFFICIAL_ACCOUNT.fullmatch(cell):
        return f"qq:{official[1]}"
    if scientific := _SCIENTIFIC.fullmatch(cell):
        first, others, exponent = scientific.groups("")
        if len(others) == int(exponent):  # no digit is missing
            return _account(first + others, name)
        raise _BadCell(texts.ROUNDED.format(cell=cell[:30], whose=texts.WHOSE.format(name=name) if name else ""))
    found = _WHOLE.fullmatch(cell)
    digits = re.sub("[, ]", "", found[2]) if found and cell[0].isdecimal() else ""
    if not re.fullmatch("[1-9][0-9]{0,14}", digits):
        raise _BadCell(texts.BAD_ACCOUNT.format(cell=cell[:30]) if cell else texts.NO_ACCOUNT)
    return digits


def _medals(cell: str) -> list[str]:
    words = [word for word in re.split(r"勋章|[\s、,;/+|]", simplified(cell)) if word not in _BLANKS]
    for word in words:
        if word not in MEDALS:
            raise _BadCell(texts.NO_SUCH_MEDAL.format(cell=word[:30], medals="、".join(MEDALS)))
    return words


def _ranked_versions() -> dict[str, str]:
    """The version under which results are ranked, by each name that a column may use, as `_title` spells it."""
    found = dict(versions.ALIASES) | {name: name for name in versions.ALL}
    found |= {version.name: version.ranked_as for version in registry.versions() if version.ranked_as}
    return {name.upper(): ranked_as for name, ranked_as in found.items()}


class _Reader:
    def __init__(self, header: Row, *, from_text: bool) -> None:
        self._from_text = from_text
        self._table = Table()
        self._faults: list[str] = []
        self._row, self._header = header
        self._places: dict[Column, list[int]] = {}  # several, where versions are counted as one
        self._first_rows: dict[str, int] = {}
        titles = list(map(_title, self._header))
        for place, title in enumerate(titles):
            column = self._column(place, title)
            if column and title in titles[:place]:
                self._fault(place, texts.TWICE.format(letter=_letter(titles.index(title))))
            elif column:
                self._places.setdefault(column, []).append(place)
        self._stop_if_faulty()

    def _column(self, place: int, title: str) -> Column | None:
        if title in TITLES:
            return title, ""
        version = title[:-2].strip("-_·").removesuffix("版")
        kind = title[-2:]
        if kind in (PLAYED, WON):
            known = _ranked_versions()
            if version in known:
                return kind, known[version]
            self._fault(place, texts.NO_SUCH_VERSION.format(version=version[:30], versions=" ".join(versions.ALL)))
        elif title:
            self._table.skipped_columns.append(names.clean(self._header[place]))
        return None

    def _fault(self, place: int, why: str) -> None:
        title = names.clean("".join(self._header[place : place + 1]))[:30]
        title = f"「{title}」" if title else ""
        self._faults.append(texts.AT.format(row=self._row, letter=_letter(place), title=title, why=why))

    def _stop_if_faulty(self) -> None:
        if self._faults:
            more = len(self._faults) - _MOST_FAULTS
            rest = [texts.MORE_FAULTS.format(count=more)] if more > 0 else []
            raise BadFile("\n".join([*self._faults[:_MOST_FAULTS], *rest]))

    def read(self, rows: Iterator[Row]) -> Table:
        body = list(islice(rows, sheets.MOST_ROWS + 1))
        if len(body) > sheets.MOST_ROWS:
            raise BadFile(texts.TOO_LONG.format(most=sheets.MOST_ROWS))
        for self._row, cells in body:
            self._take(cells + [""] * (len(self._header) - len(cells)))
        self._stop_if_faulty()
        if not self._table.careers:
            raise BadFile(texts.NO_ROWS)
        return self._table

    def _take(self, written: list[str]) -> None:
        cells = list(map(_clean, written))
        (account_place,) = self._places[ACCOUNT, ""]
        account = cells[account_place]
        ours = [cells[place] for places in self._places.values() for place in places]
        # A header that is repeated for printing, or a row that has nothing but its running number.
        if _title(account) == ACCOUNT or not any(ours):
            return
        if not re.search("[0-9]", account) and any(_title(cell) in _SUMS for cell in cells):
            self._table.skipped_sums = True
            return
        if self._from_text and self._overflows(cells):
            self._fault(len(cells) - 1, texts.NO_TITLE)
            return
        self._note_untitled(cells)
        name = "".join(written[place] for place in self._places.get((NAME, ""), ())).strip().removeprefix("'")
        career = Career(account="", name=names.adapted(name, ()) if names.clean(name) else "")
        faults = len(self._faults)
        for column, places in self._places.items():
            for place in places:
                try:
                    self._fill(career, column, cells[place])
                except _BadCell as error:
                    self._fault(place, str(error))
        if len(self._faults) == faults:
            self._check_counts(career)
            self._table.careers.append(career)

    def _overflows(self, cells: list[str]) -> bool:
        """Whether a `12,345`, typed into a CSV file without quotes, has pushed cells beyond the header."""
        beyond = cells[len(self._header) :]
        split = any(re.fullmatch("-?[0-9]{1,3},[0-9]{3}", f"{left},{right}") for left, right in pairwise(cells))
        return bool(beyond) and split

    def _note_untitled(self, cells: list[str]) -> None:
        skipped = self._table.skipped_columns
        for place, (cell, title) in enumerate(zip_longest(cells, self._header, fillvalue="")):
            if cell and not title.strip() and (column := texts.UNTITLED.format(letter=_letter(place))) not in skipped:
                skipped.append(column)

    def _fill(self, career: Career, column: Column, cell: str) -> None:
        title = column[0]
        if cell == sheets.UNCALCULATED:
            raise _BadCell(texts.NOT_WORKED_OUT)
        if title == ACCOUNT:
            career.account = _account(cell, career.name)
            first = self._first_rows.setdefault(career.account, self._row)
            if first != self._row:
                raise _BadCell(texts.SAME_ACCOUNT.format(account=career.account, row=first))
        elif title == MEDAL:
            career.medals = _medals(cell)
        elif title != NAME and (amount := _whole(cell)) is not None:
            if amount < 0 and title not in CURRENCIES:
                raise _BadCell(texts.NEGATIVE)
            career.amounts[column] = career.amounts.get(column, 0) + amount

    def _check_counts(self, career: Career) -> None:
        for (kind, version), amount in career.amounts.items():
            place = self._places[kind, version][0]
            played = career.amounts.get((PLAYED, version), career.total(PLAYED) or None)
            if kind == WON and played is not None and amount > played:
                self._fault(place, texts.MORE_WINS.format(won=amount, played=played))
            elif not version and amount < (parts := career.in_versions(kind)) and parts:
                self._fault(place, texts.LESS_THAN_PARTS.format(total=amount, parts=parts))

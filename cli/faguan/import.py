"""`faguan import`."""

import io
import re
import time
import unicodedata
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

import openpyxl

from faguan import data
from faguan.history import changes, sheets, table, texts
from faguan.ledger import to_csv
from faguan.main import Failure
from faguan_engine.store import imports
from faguan_engine.store.database import format_at, prepare, reading
from faguan_engine.store.location import Location
from faguan_rules.league import history, versions
from faguan_rules.league.history import Career
from faguan_rules.league.kinds import PLAYED, WON


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="xlsx 或 CSV")
    parser.add_argument("--group", metavar="ID", help="群号")
    parser.add_argument("--dry-run", action="store_true", help="只显示会有什么改动")
    parser.add_argument("--sheet", metavar="NAME", help="有几张工作表时，读哪一张")
    parser.add_argument("--template", action="store_true", help="不导入，而是把一张空表存为 FILE，默认是 战绩模板.xlsx")
    parser.add_argument("--clear", action="store_true", help="撤掉上一次导入的记录")
    parser.epilog = f"列：{' '.join(table.TITLES)} 4.0场次 4.0胜场 等；只有 QQ 必填。机器人运行时也可以用。"


def run(args: Namespace) -> None:
    if args.template:
        _write_template(args.file or Path("战绩模板.xlsx"))
        return
    if not args.group or bool(args.file) == args.clear:
        raise Failure(texts.NEEDS_FILE, 2)
    group = unicodedata.normalize("NFKC", args.group).strip()
    if not re.fullmatch("[1-9][0-9]*|qq:[0-9A-Za-z_-]+", group):
        raise Failure(texts.BAD_GROUP, 2)
    try:
        read = table.Table() if args.clear else table.read(args.file, args.sheet)
    except sheets.BadFile as error:
        raise Failure(f"{args.file}：\n{error}\n{texts.UNCHANGED}", 2) from None

    lines = data.at_location(lambda location: _replace(location, group, read.careers, dry_run=args.dry_run))
    if read.skipped_columns:
        lines.append(texts.SKIPPED_COLUMNS.format(names="、".join(read.skipped_columns)))
    if read.skipped_sums:
        lines.append(texts.SKIPPED_SUMS)
    done = texts.CLEARED if args.clear else texts.DONE
    print("\n".join([*lines, texts.DRY_RUN if args.dry_run else done.format(group=group)]))


async def _replace(location: Location, group: str, careers: Sequence[Career], *, dry_run: bool) -> list[str]:
    now = int(time.time())
    if dry_run and not await format_at(location):
        new = history.entries(careers, [], now)
        return [*changes.describe([], new, len(careers)), texts.NEW_GROUP.format(group=group)]
    if not dry_run:
        await prepare(location)
    async with reading(location, totals=True) as archive:
        old = await imports.current(archive.engine, group)
        earned = await imports.earned_here(archive, group, [career.account for career in careers])
        new = history.entries(careers, earned, now)
        known = await archive.room(group)
        if not dry_run:
            await imports.replace(archive.engine, group, new)
    lines = list(changes.describe(old, new, len(careers)))
    if not known:
        lines.append(texts.NEW_GROUP.format(group=group))
    return lines


def _write_template(path: Path) -> None:
    titles = [*table.TITLES, *(version + kind for version in versions.XUETANG for kind in (PLAYED, WON))]
    if path.exists():
        raise Failure(texts.EXISTS.format(path=path), 2)
    if path.suffix.lower() == ".csv":
        data.write(path, to_csv([list(titles)]))
    elif path.suffix.lower() == ".xlsx":
        data.write(path, _empty_workbook(titles))
    else:
        raise Failure(texts.TEMPLATE_KIND, 2)
    print(texts.TEMPLATE.format(path=path))


def _empty_workbook(titles: list[str]) -> bytes:
    workbook = openpyxl.Workbook()
    file = io.BytesIO()
    sheet = workbook.worksheets[0]
    sheet.title = "战绩"
    sheet.append(titles)
    sheet.freeze_panes = "C2"
    for letter in "AB":
        # As text, or Excel would round a QQ number and turn the name 3-1 into a date.
        sheet.column_dimensions[letter].number_format = "@"
        sheet.column_dimensions[letter].width = 16
    workbook.save(file)
    return file.getvalue()

"""`faguan import`."""

import io
import re
import time
import unicodedata
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

import openpyxl

from faguan import data
from faguan.books.files import to_csv
from faguan.history import changes, table, texts
from faguan.history.rows import BadFile
from faguan.main import Failure
from faguan_engine.contract import Entry
from faguan_engine.store import backup, imports
from faguan_engine.store.database import format_at, prepare, reading
from faguan_engine.store.location import Location
from faguan_rules.league import history, versions
from faguan_rules.league.kinds import PLAYED, WON


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="xlsx 或 CSV")
    parser.add_argument("--group", metavar="ID", help="群号")
    parser.add_argument("--dry-run", action="store_true", help="只显示会有什么改动")
    parser.add_argument("--replace", action="store_true", help="以这张表为准，撤掉以前导入的其他人和其他列")
    parser.add_argument("--sheet", metavar="NAME", help="有几张工作表时，读哪一张")
    parser.add_argument("--template", action="store_true", help="不导入，而是把一张空表存为 FILE，默认是 战绩模板.xlsx")
    parser.add_argument("--clear", action="store_true", help="撤掉所有导入的记录")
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
        lines = data.at_location(lambda location: _import(location, group, args))
    except BadFile as error:
        raise Failure(f"{args.file}：\n{error}\n{texts.UNCHANGED}", 2) from None
    done = texts.CLEARED if args.clear else texts.DONE
    print("\n".join([*lines, texts.DRY_RUN if args.dry_run else done.format(group=group)]))


async def _import(location: Location, group: str, args: Namespace) -> list[str]:
    """Carry out the import, unless it is a dry run, and return the report."""
    stored_format = await format_at(location)
    old = imports.History()
    if stored_format:
        async with reading(location) as archive:
            old = await imports.current(archive.engine, group)
    earlier = {} if args.replace or args.clear else history.careers(old.entries)
    read = table.Table() if args.clear else table.read(args.file, args.sheet, earlier)
    if args.replace and not args.clear and not any(any(c.amounts.values()) or c.medals for c in read.careers):
        raise BadFile(texts.NOTHING_TO_IMPORT)
    listed = {career.account: career for career in read.careers}
    unlisted = [entry for entry in old.entries if entry.account in earlier and entry.account not in listed]
    now = int(time.time())

    if args.dry_run and not stored_format:
        new = history.entries(read.careers, [], now)
        return [*changes.describe([], new, len(listed)), *_remarks(read, []), texts.NEW_GROUP.format(group=group)]
    if not args.dry_run:
        await prepare(location)
    async with reading(location, totals=True) as archive:
        earned = await imports.earned_here(archive, group, old, list(listed))
        new = old.without_pardoned(history.entries(read.careers, earned, now)) + unlisted
        lines = [*changes.describe(old.entries, new, len(listed)), *_remarks(read, unlisted)]
        if not await archive.room(group):
            lines.append(texts.NEW_GROUP.format(group=group))
        if args.dry_run or history.careers(new) == history.careers(old.entries):
            return lines
        if stored_format:
            target = backup.default_path(location, "before-import")
            await backup.save(archive.engine, target)
            lines.append(texts.BACKED_UP.format(where=target))
        await imports.replace(archive.engine, group, old, new)
    return lines


def _remarks(read: table.Table, unlisted: Sequence[Entry]) -> Iterator[str]:
    if unlisted:
        yield texts.KEPT.format(count=len({entry.account for entry in unlisted}))
    if read.skipped_columns:
        yield texts.SKIPPED_COLUMNS.format(names="、".join(read.skipped_columns))
    if read.skipped_rows:
        yield texts.SKIPPED_ROWS.format(rows="、".join(map(str, read.skipped_rows)))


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

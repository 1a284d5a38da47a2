"""`faguan ledger`."""

import sys
import unicodedata
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from faguan import data
from faguan.books import files, tables
from faguan.main import Failure
from faguan_engine.model.snapshot import Group, Room
from faguan_engine.store import imports
from faguan_engine.store.database import reading
from faguan_engine.store.location import Location
from faguan_rules.league import seasons

_ENTRIES, _RESULTS, _STANDINGS = "账目", "赛果", "排行"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--group", required=True, metavar="ID", help="群号")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--results", action="store_true", help="导出每局每人的赛果，而不是账目")
    which.add_argument("--standings", action="store_true", help="导出排行，连同余额、勋章和禁赛")
    parser.add_argument("--season", metavar="NAME", help="排行只算这个赛季；默认不分赛季")
    parser.add_argument(
        "--output", "-o", type=Path, metavar="FILE", help="存到这个文件；默认写到标准输出。xlsx 默认三张表都有"
    )


def run(args: Namespace) -> None:
    group = args.group.strip()
    suffix = args.output.suffix.lower() if args.output else ""
    if suffix in (".xls", ".xlsm", ".et", ".ods"):
        raise Failure("文件名请以 .xlsx 或 .csv 结尾。", 2)
    if args.results and args.season:
        raise Failure("--season 只用于排行。赛果里有「赛季」一列，可以筛选。", 2)
    if args.results or args.standings:
        wanted = [_RESULTS if args.results else _STANDINGS]
    elif suffix == ".xlsx":
        wanted = [_ENTRIES, _RESULTS, _STANDINGS]
    else:
        wanted = [_STANDINGS if args.season else _ENTRIES]

    async def write(location: Location) -> None:
        async with reading(location, totals=_STANDINGS in wanted) as archive:
            found = await archive.room(group)
            room = found[0] if found else Room(Group(group))
            if not (room.game or room.group.booked or (await imports.current(archive.engine, group)).entries):
                raise Failure(data.NO_GAME.format(group=group))
            pages = {
                _ENTRIES: tables.entries(archive, room),
                _RESULTS: tables.results(archive, room),
                _STANDINGS: tables.rankings(archive, room, _season(args.season, room.group)),
            }
            with _opened(args.output) as file:
                if suffix == ".xlsx":
                    await files.write_workbook(file, {name: pages[name] for name in wanted})
                else:
                    await files.write_csv(file, pages[wanted[0]])

    data.at_location(write)
    if args.output:
        print(f"已存到 {args.output}")


def _season(name: str | None, group: Group) -> int | None:
    if name is None:
        return None
    season, rest = seasons.take(unicodedata.normalize("NFKC", name).strip(), group.seasons)
    if not season or rest:
        names = "、".join(season.name for season in group.seasons) or "无"
        raise Failure(f"没有「{name}」这个赛季。本群的赛季：{names}。", 2)
    return season


@contextmanager
def _opened(path: Path | None) -> Iterator[BinaryIO]:
    if not path:
        yield sys.stdout.buffer
        return
    try:
        with path.open("wb") as file:
            yield file
    except OSError as error:
        raise Failure(data.CANNOT_WRITE.format(path=path, why=error.strerror)) from None

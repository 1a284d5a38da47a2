"""`faguan ledger`."""

import codecs
import csv
import io
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, tzinfo
from pathlib import Path
from typing import BinaryIO
from zoneinfo import ZoneInfo

from faguan import data
from faguan.main import Failure
from faguan_engine.contract import Entry, Onlooker
from faguan_engine.model.snapshot import Game, Room
from faguan_engine.reading.options import ZONE
from faguan_engine.store import imports
from faguan_engine.store.archive import Archive
from faguan_engine.store.database import reading
from faguan_engine.store.location import Location
from faguan_engine.views.scene import Scene

Row = list[str | int]

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_NUMBER_LIKE = re.compile(r"[\d\s.,:/%()$¥eE+-]+|(?i:true|false)")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--group", required=True, metavar="ID", help="群号")
    parser.add_argument("--results", action="store_true", help="导出每局每人的赛果，而不是账目")
    parser.add_argument("--output", "-o", type=Path, metavar="FILE", help="存到这个文件；默认写到标准输出")


def run(args: Namespace) -> None:
    group = args.group.strip()

    async def write(location: Location) -> None:
        async with reading(location) as archive:
            found = await archive.room(group)
            room = found[0] if found else None
            has_own = room and (room.game or room.group.booked)
            if not has_own and not (await imports.current(archive.engine, group)).entries:
                raise Failure(data.NO_GAME.format(group=group))
            with _opened(args.output) as file:
                # Without it, Chinese Excel reads the file as GBK.
                file.write(codecs.BOM_UTF8)
                pages = _result_pages(archive, group) if args.results else _entry_pages(archive, group, room)
                async for rows in pages:
                    file.write(_encoded(rows))

    data.at_location(write)
    if args.output:
        print(f"已存到 {args.output}")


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


def to_csv(rows: Iterable[Row]) -> bytes:
    return codecs.BOM_UTF8 + _encoded(rows)


def _encoded(rows: Iterable[Row]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return file.getvalue().encode()


def _as_text(cell: str) -> str:
    """Keep a cell as text. Excel would run `=…`, and turn `4.0` into 4 and a long QQ number into 1.2E+10."""
    if _FORMULA.match(cell):
        return f"'{cell}"
    return f"{cell}\t" if _NUMBER_LIKE.fullmatch(cell) else cell


def _time(at: int, zone: tzinfo) -> str:
    return f"{datetime.fromtimestamp(at, zone):%Y-%m-%d %H:%M:%S}"


async def _entry_pages(archive: Archive, group: str, room: Room | None) -> AsyncIterator[list[Row]]:
    yield [["编号", "时间", "期数", "版本", "QQ", "名字", "科目", "数额", "事由", "冲销的编号"]]
    game = room.game if room else None
    zone = Scene(game, 0).zone if game else ZoneInfo(ZONE.default)
    # A fine can tell a secret, and this file gets passed around.
    hidden = game.number if game and game.playing else None
    async for page in archive.whole_ledger(group, until=room.group.booked if room else 0):
        yield [_entry_row(entry, zone) for entry in page if entry.game != hidden]


def _entry_row(entry: Entry, zone: tzinfo) -> Row:
    return [
        entry.id,
        _time(entry.at, zone),
        entry.game,
        entry.version,
        entry.account,
        entry.name,
        entry.kind,
        entry.amount,
        entry.reason,
        entry.reverses or "",
    ]


async def _result_pages(archive: Archive, group: str) -> AsyncIterator[list[Row]]:
    yield [["期数", "版本", "结束时间", "胜方", "座位", "QQ", "名字", "身份", "阵营", "存活", "获胜", "奖金"]]
    async for game in archive.games(group):
        yield list(_result_rows(game))


def _result_rows(game: Game) -> Iterator[Row]:
    scene = Scene(game, game.ended)
    results = dict(enumerate(scene.play.results, 1))
    for row, player in zip(scene.view(Onlooker.JUDGE).rows, game.players, strict=True):
        result = results.get(row.seat)
        prize = sum(gold for _, gold in result.awards or ()) if result else 0
        yield [
            game.number,
            game.version,
            _time(game.ended, scene.zone),
            scene.play.winner or "中止",
            row.seat,
            player.account,
            player.own_name,
            row.role or "",
            row.side or "",
            "是" if row.alive else "否",
            "是" if result and result.won else "否",
            prize,
        ]

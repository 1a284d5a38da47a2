"""`faguan ledger`."""

import csv
import io
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from datetime import datetime, tzinfo
from pathlib import Path

from faguan import data
from faguan_engine.contract import Entry, Onlooker
from faguan_engine.model.facts import Ledger
from faguan_engine.model.snapshot import Game, Room
from faguan_engine.store.archive import Archive
from faguan_engine.views.scene import Scene

Row = list[str | int]

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_NUMBER_LIKE = re.compile(r"[\d\s.,:/%()$¥eE+-]+|(?i:true|false)")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--group", required=True, metavar="ID", help="群号")
    parser.add_argument("--results", action="store_true", help="导出每局每人的赛果，而不是账目")
    parser.add_argument("--output", "-o", type=Path, metavar="FILE", help="存到这个文件；默认写到标准输出")


def run(args: Namespace) -> None:
    async def read(archive: Archive, room: Room, _: int) -> list[Row]:
        if args.results:
            return list(_results(await archive.games(room.group.id)))
        assert room.game
        # A fine can tell a secret, and this file gets passed around.
        hidden = room.game.number if room.game.playing else None
        entries = [entry for entry in await archive.entries(room.group.id, Ledger()) if entry.game != hidden]
        return list(_entries(entries, Scene(room.game, 0).zone))

    table = to_csv(data.in_group(args.group, read))
    if args.output:
        data.write(args.output, table)
        print(f"已存到 {args.output}")
    else:
        sys.stdout.buffer.write(table)


def to_csv(rows: Iterable[Row]) -> bytes:
    """With a byte-order mark, without which Chinese Excel reads it as GBK."""
    file = io.StringIO()
    csv.writer(file).writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """Excel would run `=…`, and turn `4.0` into 4 and a long QQ number into 1.2E+10."""
    if _FORMULA.match(cell):
        return f"'{cell}"
    return f"{cell}\t" if _NUMBER_LIKE.fullmatch(cell) else cell


def _time(at: int, zone: tzinfo) -> str:
    return f"{datetime.fromtimestamp(at, zone):%Y-%m-%d %H:%M:%S}"


def _entries(entries: Iterable[Entry], zone: tzinfo) -> Iterator[Row]:
    yield ["编号", "时间", "期数", "版本", "QQ", "名字", "科目", "数额", "事由", "冲销的编号"]
    for e in entries:
        yield [
            e.id,
            _time(e.at, zone),
            e.game,
            e.version,
            e.account,
            e.name,
            e.kind,
            e.amount,
            e.reason,
            e.reverses or "",
        ]


def _results(games: Iterable[Game]) -> Iterator[Row]:
    yield ["期数", "版本", "结束时间", "胜方", "座位", "QQ", "名字", "身份", "阵营", "存活", "获胜", "奖金"]
    for game in games:
        scene = Scene(game, game.ended)
        results = dict(enumerate(scene.play.results, 1))
        for row, player in zip(scene.view(Onlooker.JUDGE).rows, game.players, strict=True):
            result = results.get(row.seat)
            prize = sum(gold for _, gold in result.awards or ()) if result else 0
            yield [
                *(game.number, game.version, _time(game.ended, scene.zone), scene.play.winner or "中止", row.seat),
                *(player.account, player.known_as or player.name, row.role or "", row.side or ""),
                *("是" if row.alive else "否", "是" if result and result.won else "否", prize),
            ]

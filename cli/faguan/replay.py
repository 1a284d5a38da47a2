"""`faguan replay`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from faguan import data
from faguan.main import Failure
from faguan_engine.model.effects import Kind
from faguan_engine.model.snapshot import Game, Room
from faguan_engine.store.archive import Archive
from faguan_engine.views.replay import file_name, page


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--group", required=True, metavar="ID", help="群号")
    parser.add_argument("--game", type=int, metavar="N", help="第几期；默认是最近结束的一期")
    parser.add_argument(
        "--output",
        "-o",
        type=Path,
        metavar="FILE",
        help="默认是 第N期复盘.html，重名时加上群号",
    )


def _last_ended(room: Room) -> int:
    in_play = room.game and room.game.playing and room.game.number == room.group.dealt
    if room.game and room.game.deal and not room.game.live:
        return room.game.number
    return (room.game.lobby.follows or room.group.dealt - 1) if room.game and in_play else room.group.dealt


def run(args: Namespace) -> None:
    async def read(archive: Archive, room: Room, _: int) -> tuple[Game, str]:
        number = _last_ended(room) if args.game is None else args.game
        game = await archive.game(room.group.id, number) if 0 < number <= room.group.dealt else None
        if not game:
            raise Failure("没有这一期，或者它还没有结束。")
        game = await archive.as_booked(room.group.id, game)
        return game, page(game, await archive.records(room.group.id, game.serial, Kind.CHRONICLE))

    game, html = data.in_group(args.group, read)
    target = args.output or Path(f"第{game.number}期复盘.html")
    if not args.output and target.is_file() and target.read_bytes() != html.encode():
        target = Path(file_name(args.group, game))  # every group has a first game
    data.write(target, html.encode())
    print(f"已存到 {target}")

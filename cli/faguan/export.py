"""`faguan export`."""

import json
import sys
from argparse import ArgumentParser, Namespace

from faguan import data
from faguan.main import Failure
from faguan_engine.model.snapshot import Game, Room
from faguan_engine.offline.script.export import export
from faguan_engine.offline.texts import UNFAITHFUL
from faguan_engine.store.archive import Archive
from faguan_engine.views.report import state_of

_FORGOTTEN = "这一局的发言和指令已按 FAGUAN_KEEP_DAYS 删除，不能再导出脚本。--json 和 faguan replay 仍然可用。"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--group", required=True, metavar="ID", help="群号")
    parser.add_argument("--game", type=int, metavar="N", help="第几期；默认是进行中的或最近的一期")
    parser.add_argument("--json", action="store_true", help="输出法官看到的局面，而不是脚本")


async def _find(archive: Archive, room: Room, number: int | None) -> Game:
    own = room.game
    assert own
    called_off = not own.live and not own.deal
    if number is None and called_off and room.group.dealt:
        number = room.group.dealt
    if number is None or (number == own.number and not called_off):
        return own
    game = await archive.game(room.group.id, number) if 0 < number <= room.group.dealt else None
    if not game:
        raise Failure(f"这个群没有第{number}期。")
    return game


def run(args: Namespace) -> None:
    async def read(archive: Archive, room: Room, revision: int) -> str:
        game = await _find(archive, room, args.game)
        if args.json:
            return json.dumps(state_of(game), ensure_ascii=False) + "\n"
        if game.deal and await archive.is_forgotten(room.group.id, game):
            raise Failure(_FORGOTTEN)
        if game.moves_unkept:
            print(UNFAITHFUL, file=sys.stderr)
        return export(game, await archive.replay(room.group.id, game.serial, revision))

    print(data.in_group(args.group, read), end="")

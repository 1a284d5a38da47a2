"""`faguan export`."""

import json
from argparse import ArgumentParser, Namespace

from faguan import data
from faguan.main import Failure
from faguan_engine.model.snapshot import Room
from faguan_engine.offline.script.export import export
from faguan_engine.store.archive import Archive
from faguan_engine.views.report import state_of

_FORGOTTEN = "这一局的发言和指令已按 FAGUAN_KEEP_DAYS 删除，不能再导出脚本。--json 和 faguan replay 仍然可用。"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--group", required=True, metavar="ID", help="群号")
    parser.add_argument("--json", action="store_true", help="输出法官看到的局面，而不是脚本")


def run(args: Namespace) -> None:
    async def read(archive: Archive, room: Room, revision: int) -> str:
        assert room.game
        if args.json:
            return json.dumps(state_of(room.game), ensure_ascii=False) + "\n"
        if room.game.deal and await archive.is_forgotten(room.group.id, room.game):
            raise Failure(_FORGOTTEN)
        return export(room.game, await archive.replay(room.group.id, room.game.serial, revision))

    print(data.in_group(args.group, read), end="")

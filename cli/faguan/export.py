"""`faguan export`."""

import json
from argparse import ArgumentParser, Namespace

from faguan import data
from faguan_engine.model.snapshot import Room
from faguan_engine.offline.script.export import export
from faguan_engine.store.archive import Archive
from faguan_engine.views.report import state_of


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--group", required=True, metavar="ID", help="群号")
    parser.add_argument("--json", action="store_true", help="输出法官看到的局面，而不是脚本")


def run(args: Namespace) -> None:
    async def read(archive: Archive, room: Room, revision: int) -> str:
        assert room.game
        if args.json:
            return json.dumps(state_of(room.game), ensure_ascii=False) + "\n"
        return export(room.game, await archive.replay(room.group.id, room.game.serial, revision))

    print(data.in_group(args.group, read), end="")

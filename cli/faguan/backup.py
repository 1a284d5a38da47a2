"""`faguan backup`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from faguan import data
from faguan_engine.store import backup
from faguan_engine.store.database import reading
from faguan_engine.store.location import Location


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="默认存到数据文件夹的 backups/ 里")


def run(args: Namespace) -> None:
    async def save(location: Location) -> Path:
        target: Path = args.file or backup.default_path(location)
        if target.is_dir():
            target /= backup.default_path(location).name
        async with reading(location) as archive:
            await backup.save(archive.engine, target)
        return target

    print(f"已备份到 {data.at_location(save)}")

"""`faguan restore`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from faguan import data
from faguan_engine.store import backup


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="faguan backup 存下的文件。请先停止机器人")


def run(args: Namespace) -> None:
    aside = data.at_location(lambda location: backup.restore(location, args.file))
    print(f"已从 {args.file} 恢复。" + (f"原来的数据存在 {aside}" if aside else ""))

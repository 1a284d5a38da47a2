"""The console command. A subcommand's module is imported only when it is run, so that `play` starts at once."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

COMMANDS = {
    "run": "启动机器人",
    "play": "演一遍脚本，不需要网络和数据库",
    "export": "把一个群当前或最近的一局导出为脚本或 JSON",
    "replay": "把已结束的一局存为一个网页文件",
    "import": "从 xlsx 或 CSV 导入一个群以前的战绩",
    "ledger": "把一个群的账目、赛果和排行导出为 xlsx 或 CSV",
    "simulate": "让简单的程序对打，看看一副身份牌的胜负",
    "backup": "备份数据库，机器人运行时也可以",
    "restore": "从备份恢复数据库",
    "doctor": "检查设置、数据库、字体和连接",
}


class Failure(Exception):
    """Ends a command with a message for the user."""

    def __init__(self, text: str, code: int = 1) -> None:
        super().__init__(text)
        self.code = code


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdout, sys.stderr):
        # Windows would write a pipe or a file in its local code page, which lacks many names.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    parser = argparse.ArgumentParser(prog="faguan", description="法官：主持杀人游戏的 QQ 机器人")
    parser.add_argument("--version", dest="show_version", action="store_true", help="显示版本号")
    commands = parser.add_subparsers(dest="command", metavar="命令")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if argv and argv[0] == name:
            import_module(f"faguan.{name}").configure(command)
    args = parser.parse_args(argv)
    if args.show_version:
        print(import_module("importlib.metadata").version("faguan"))
        return 0
    if not args.command:
        parser.print_help()
        return 2
    try:
        return int(import_module(f"faguan.{args.command}").run(args) or 0)
    except Failure as failure:
        print(failure, file=sys.stderr)
        return failure.code
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Windows reports a pipe that its reader has closed as an invalid argument, with no file name.
        if error.errno != errno.EPIPE and (sys.platform, error.errno, error.filename) != ("win32", errno.EINVAL, None):
            raise
        # Or Python would complain again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0

"""`faguan run`."""

from argparse import ArgumentParser, Namespace

from faguan.launcher import serve


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "设置来自环境变量或当前目录的 .env，说明见 .env.example。"


def run(_: Namespace) -> None:
    serve()

"""`faguan play`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import asdict

from faguan.main import Failure
from faguan_engine.model import limits
from faguan_engine.offline.script import syntax
from faguan_engine.offline.script.play import Beat, Performance
from faguan_engine.offline.script.syntax import Directive, Message, ScriptError
from faguan_engine.reading import files

# Some readers take these for line ends.
_LINE_BREAKS = {ord(char): f"\\u{ord(char):04x}" for char in "\x85\u2028\u2029"}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("script", metavar="SCRIPT", help="脚本文件；- 表示标准输入")
    parser.add_argument("--json", action="store_true", help="每行输出一个 JSON 对象")


def run(args: Namespace) -> None:
    try:
        for line, beat in Performance().play(syntax.read(_load(args.script))):
            if args.json:
                print(json.dumps(asdict(beat), ensure_ascii=False).translate(_LINE_BREAKS))
            else:
                print("\n".join(_transcript(line, beat)))
    except ScriptError as error:
        raise Failure(f"{args.script}:{error.line}: {error}", 2) from None


def _load(name: str) -> str:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(limits.SCRIPT_BYTES + 1)
    except OSError as error:
        raise Failure(f"读不了 {name}：{error.strerror}", 2) from None
    if len(data) > limits.SCRIPT_BYTES:
        raise ScriptError(1, f"脚本不能超过 {limits.SCRIPT_BYTES >> 20} MB。")
    try:
        return files.decode(data)
    except ValueError:
        raise ScriptError(1, "这不是文本文件，请另存为 UTF-8 编码。") from None


def _transcript(line: Message | Directive, beat: Beat) -> Iterator[str]:
    if isinstance(line, Message):
        where = "（私聊）" if line.private else ""
        at = "@机器人 " if line.addressed else ""
        yield f"{line.speaker}{where}：{at}{line.text.strip()}".replace("\n", "\n  ")
    else:
        yield "—— 发牌 ——" if line.keyword == syntax.SEATS else f"—— {f'{line.keyword} {line.text}'.strip()} ——"
    for message in beat.messages:
        yield f"    {'✗' if beat.refused else '→'} {message['to']}｜{message['text']}".replace("\n", "\n        ")

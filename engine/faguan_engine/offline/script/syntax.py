"""Splits a script into its messages and directives."""

import re
import unicodedata

from msgspec import Struct

from faguan_engine.model.inputs import mention
from faguan_engine.offline import texts

VERSION = "版本"
SEATS = "身份"
SPARES = "底牌"
START = "开始时间"
SEED = "种子"
JUDGES = "主持"
GATED = "等候送达"
ONLOOKERS = "旁观"
ADMINS = "管理员"
WAIT = "等待"
RECALL = "撤回"
OUTAGE = "掉线"
DELIVERED = "送达"
HALT = "中断"
PATIENT = "不自动暂停"
WHOLE_TURNS = "不缩短发言"
DESERTED = "冷场暂停"
ABANDONED = "散场"
STALLED = "计时停止"
RESUMED = "计时恢复"
SET_BACK = "时钟回拨"
LEFT = "退群"
COMPUTERS = "电脑玩家"
RECORDED = "照录"
RECORDED_ENDS = "照录结束"
FLOOR_PASSED = "下一位"
COMPUTERS_DONE = "电脑完毕"
APPEARED = "在场"
HURRIED = "快进"
HEADER = (VERSION, SPARES, SEATS, START, SEED, JUDGES, GATED, PATIENT, WHOLE_TURNS, COMPUTERS)
KEYWORDS = (
    *HEADER,
    ONLOOKERS,
    ADMINS,
    WAIT,
    RECALL,
    OUTAGE,
    DELIVERED,
    HALT,
    DESERTED,
    ABANDONED,
    STALLED,
    RESUMED,
    SET_BACK,
    LEFT,
    RECORDED,
    RECORDED_ENDS,
    FLOOR_PASSED,
    COMPUTERS_DONE,
    HURRIED,
    APPEARED,
)
EXPORTED = "#"  # stands for the title with which every export opens
PRIVATE = "私"
TO_THE_BOT = "@"

_MESSAGE = re.compile(rf'(?:"([^"]+)"|([^\s:："]+))(?:\s++({PRIVATE}|{TO_THE_BOT}))?\s*+[:：]\s*(.*)', re.DOTALL)
_DIRECTIVE = re.compile(rf"({'|'.join(sorted(KEYWORDS, key=len, reverse=True))})\s*[:：]?\s*(.*)", re.DOTALL)
_TITLE = re.compile(r"# 第\d+期 \S+")
_INDENT = re.compile("[ \xa0]{2}|\t|\u3000{1,2}")
_WORD = re.compile(r'"([^"]+)"|([^\s、，,]+)')
_AT = re.compile(r"@\{([^{}\n]*)\}")
_BARE_NAME = re.compile(r'[^\s:："、，,#＃]+')


class ScriptError(Exception):
    def __init__(self, line: int, why: str) -> None:
        super().__init__(texts.AT_LINE.format(line=line, why=why))
        self.line = line


class Message(Struct):
    line: int
    speaker: str
    private: bool
    text: str
    addressed: bool = False


class Directive(Struct):
    line: int
    keyword: str
    text: str


def read(script: str) -> list[Message | Directive]:
    lines: list[Message | Directive] = []
    continued: dict[int, list[str]] = {}  # by the index of their message
    script = unicodedata.normalize("NFC", script).replace("\ue000", "").replace("\ue001", "")
    for number, raw in enumerate(script.split("\n"), 1):
        text = raw.strip().lstrip("\u200b")
        indent = _INDENT.match(raw)
        if indent and lines and isinstance(lines[-1], Message):
            continued.setdefault(len(lines) - 1, []).append(raw[indent.end() :])
        elif number == 1 and _TITLE.fullmatch(text):
            lines.append(Directive(number, EXPORTED, ""))
        elif text and text[0] not in "#＃":
            lines.append(_line(number, text, bool(indent)))
    for index, more in continued.items():
        lines[index].text = "\n".join([lines[index].text, *more])
    return lines


def _line(number: int, text: str, indented: bool) -> Message | Directive:
    message = _MESSAGE.fullmatch(text)
    directive = _DIRECTIVE.fullmatch(text)
    # `版本：4.0` and `开始时间2026-03-01T21:00` have a colon too. A player of such a name is written in quotes.
    if message and not (directive and not message[3] and re.fullmatch(r"[\dT-]*", message[2][len(directive[1]) :])):
        speaker = message[1] or message[2]
        how = message[3]
        return Message(number, speaker, private=how == PRIVATE, text=message[4], addressed=how == TO_THE_BOT)
    if directive:
        return Directive(number, directive[1], directive[2])
    raise ScriptError(number, texts.NOTHING_TO_CONTINUE if indented else texts.UNREADABLE)


def words(text: str) -> list[str]:
    return [quoted or bare for quoted, bare in _WORD.findall(text)]


def written(name: str) -> str:
    needs_no_quotes = _BARE_NAME.fullmatch(name) and not name.startswith(KEYWORDS) and name != PRIVATE
    return name if needs_no_quotes else f'"{name}"'


def with_mentions(text: str) -> str:
    """`@{名字}` is an @ of that person, and `@{}` a literal at sign."""
    return _AT.sub(lambda found: mention(found[1]) if found[1] else "@", text)

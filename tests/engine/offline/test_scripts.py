"""`faguan play`, and scripts as people save them."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from faguan.main import main
from tests.support.chat import Chat

ROOT = Path(__file__).parents[3]
SCRIPT = """\
# 注释
版本 1.0
身份 杀手 甲
身份 平民 乙 丙 丁
甲 私: /杀 乙
等待 12小时
丙: 是他
  [我选：甲 玩家]
撤回 丙
"""


@pytest.fixture
def play(tmp_path, capsys):
    def run(data):
        (tmp_path / "game.txt").write_bytes(data if isinstance(data, bytes) else data.encode())
        code = main(["play", str(tmp_path / "game.txt"), "--json"])
        out, err = capsys.readouterr()
        return code, [json.loads(line) for line in out.splitlines()], err

    return run


def test_one_record_for_the_deal_and_for_each_line_that_acts(play):
    code, records, _ = play(SCRIPT)
    assert code == 0 and [record["line"] for record in records] == [4, 5, 6, 7, 9]
    assert [record["state"]["players"][2]["vote"] for record in records[-2:]] == [["甲"], []]


@pytest.mark.parametrize(
    "saved",
    [
        *(SCRIPT.replace("\n", "\r\n").encode(name) for name in ("utf-8-sig", "utf-16", "utf-32", "gbk")),
        SCRIPT.replace(": ", "：").replace("  ", "\t").replace(" ", "\u3000").replace("12", "１２").replace("#", "＃"),
        SCRIPT.replace("版本 ", "版本：").replace("乙 丙 丁", "乙、丙，丁").replace("\n", " \n\n"),
    ],
    ids=range(6),
)
def test_a_script_reads_the_same_however_it_was_saved(play, saved):
    assert [record["state"] for record in play(saved)[1]] == [record["state"] for record in play(SCRIPT)[1]]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("版本 1.0", "版本 1.5", 2),
        ("版本 1.0", "版本 1.0 PK=也许", 2),
        ("身份 杀手", "身份 狼人", 3),
        ("丙 丁", "丙 丙", 4),
        ("甲 私", "戊 私", 5),
        ("12小时", "一会儿", 6),
        ("撤回 丙", "撤回 丁", 9),
        ("撤回 丙", "身份 平民 戊", 9),
        ("撤回 丙", "随便写的", 9),
    ],
)
def test_a_script_that_cannot_be_read_exits_2_with_the_line(play, old, new, line):
    code, _, error = play(SCRIPT.replace(old, new))
    assert code == 2 and f"第 {line} 行" in error


def test_play_needs_neither_nonebot_nor_a_database():
    code = "import sys; from faguan.main import main; main(sys.argv[1:]); "
    code += "assert not {'nonebot', 'sqlalchemy'} & {*sys.modules}"
    subprocess.run([sys.executable, "-c", code, "play", ROOT / "examples/classic.txt"], check=True, capture_output=True)


def shown_scripts():
    for path in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")]):
        for number, script in enumerate(re.findall(r"```faguan\n(.*?)```", path.read_text("utf-8"), re.DOTALL)):
            yield pytest.param(script, id=f"{path.stem}-{number}")
    for path in sorted(ROOT.glob("examples/*.txt")):
        yield pytest.param(path.read_text("utf-8"), id=path.name)


@pytest.mark.parametrize("script", list(shown_scripts()))
def test_the_scripts_in_the_docs_and_examples_play_without_a_refusal(play, script):
    code, records, _ = play(script)
    assert code == 0 and records and not [record["messages"] for record in records if record["refused"]]


def test_chance_is_seeded():
    def mayor(seed):
        chat = Chat(f"版本 狼人\n种子 {seed}\n身份 狼人 狼\n身份 先知 先\n身份 村民 民1..9\n>")
        return next(player["name"] for player in chat.state["players"] if player["mayor"])

    assert mayor(1) == mayor(1) and len({mayor(seed) for seed in range(8)}) > 1

import pytest

from faguan_engine.contract import Roster
from faguan_rules.xuetang.brackets import Fault, read_marks

ROSTER = Roster(["张三", "Tom Lee", "玩家甲", "小马"])


def read(text):
    return [(mark.fault or mark.target) for mark in read_marks(text, ROSTER)]


@pytest.mark.parametrize(
    ("line", "seat"),
    [
        ("[我选：张三玩家]", 1),
        ("  ［我选:　张三   玩家]　", 1),
        ("[我选：Tom Lee 玩家］", 2),
        ("[我选：玩家甲玩家]", 3),
        ("[我选：@小马 玩家]", 4),
    ],
)
def test_a_ballot(line, seat):
    assert read(f"先说两句\n{line}\n补丁") == [seat]


@pytest.mark.parametrize(
    "line",
    [
        "[ 我选：张三玩家]",
        "[我 选：张三玩家]",
        "[我选：张三玩家 ]",
        "[我选：张三玩家]。",
        "[我选：张三玩家",
        "[我选：张三]",
        "[我选张三玩家]",
        "（我选：张三玩家）",
        "《我选：张三玩家》",
        "{我选:张三}",
        "<我选：张三玩家>",
        "我选：张三",
        "那就[我选：张三玩家]",
    ],
)
def test_an_attempt_in_the_wrong_form(line):
    assert read(line) == [Fault.FORM]


@pytest.mark.parametrize("name", ["tom lee", "TomLee", "小馬", "张 三", "1", "1号", ""])
def test_an_attempt_with_the_wrong_name(name):
    assert read(f"[我选：{name} 玩家]") == [Fault.NAME]


@pytest.mark.parametrize(
    "line",
    [
        "[我选：###玩家]",
        "［我选：ＩＤ 玩家］",
        "格式是［我选：＃＃＃玩家］，别写错",
        "（我选择相信他）",
        "注意：（我选择再看看）",
        "我选张三这位玩家",
        "那我选张三这位玩家",
        "【我宣布废票】",
        "[我宣布废票]吧",
    ],
)
def test_talk(line):
    assert read(line) == []


def test_several_lines_are_read_in_order():
    assert read("[我选：张三玩家]\n[我选：小马玩家]\n［我宣布废票］") == [1, 4, Fault.DECLARED]

"""What computers take in of what people say."""

import pytest

from faguan_engine.contract import Roster
from faguan_rules.reasoning import texts
from faguan_rules.reasoning.claims import read, wish
from faguan_rules.standard import texts as standard_texts

ROSTER = Roster(["甲", "老王", "小 马", "电脑阿青", *(f"玩家{letter}" for letter in "ABCDEFGH")])


def heard(text):
    return read(text, ROSTER, standard_texts.CLAIMS)


@pytest.mark.parametrize(
    ("text", "role", "checks"),
    [
        ("我是预言家，3号查杀", "预言家", {3: True}),
        ("5号金水", "", {5: False}),
        ("我是预言家 3查杀 5金水", "预言家", {3: True, 5: False}),
        ("预言家，查杀3 金水5", "预言家", {3: True, 5: False}),
        ("我才是真预言家！昨晚验了十二号，是个狼", "预言家", {12: True}),
        ("我跳先知，第1晚查的２号是好人", "预言家", {2: False}),
        ("我是預言家，三號查殺", "预言家", {3: True}),
        ("全场唯一真预言家，老王是我的金水", "预言家", {2: False}),
        ("查杀@小 马 ", "", {3: True}),
        ("4号 电脑阿青查杀", "", {4: True}),
        ("3、5号都是金水", "", {3: False, 5: False}),
        ("给7号发个金水", "", {7: False}),
        ("我是预言家，我查了3号，3号是狼，5号金水", "预言家", {3: True, 5: False}),
        ("我是预言家，3号是我查杀", "预言家", {3: True}),
        ("我是预言家，首验3金，昨晚5查杀", "预言家", {3: False, 5: True}),
        ("我是预言家，昨晚查验3号，身份是好人", "预言家", {3: False}),
        ("我是预言家，昨晚验了3号，不是狼", "预言家", {3: False}),
        ("验了3号不是好人", "", {3: True}),
        ("本预言家昨晚验出3号是狼", "预言家", {3: True}),
        ("我就是那个预言家，报个查杀，3号", "预言家", {3: True}),
        ("我是预言家，3号金水，警徽流先验5再验7", "预言家", {3: False}),
        ("我没说3号查杀", "", {}),
        ("我拿到的牌是女巫", "女巫", {}),
        ("我是一张女巫牌", "女巫", {}),
        ("我是好人，预言家快出来", "", {}),
        ("我不是预言家", "", {}),
        ("我是预言家的金水", "", {}),
        ("3号是预言家吗？", "", {}),
        ("3号查杀？", "", {}),
        ("如果我是预言家，3号查杀", "", {}),
        ("2号说3号查杀", "", {}),
        ("2号查杀3号", "", {}),
        ("2号给5号发了金水", "", {}),
        ("我是2号的金水", "", {}),
        ("99号查杀", "", {}),
    ],
)
def test_claims(text, role, checks):
    said = heard(text)
    assert (said.role, said.checks) == (role, checks)


@pytest.mark.parametrize(
    ("text", "accused", "trusted"),
    [
        ("我怀疑3号", [3], []),
        ("5号有点可疑，2号像好人", [5], [2]),
        ("我觉得老王是狼", [2], []),
        ("今天出7，我站边4号", [7], [4]),
        ("感觉3号有点怪", [3], []),
        ("3号发言不太好", [3], []),
        ("今天先把3号出了", [3], []),
        ("3号是假预言家，5号是真预言家", [3], [5]),
        ("我不觉得3号是狼", [], []),
        ("别把3号出了", [], []),
        ("别投3号", [], []),
        ("我不信4号", [4], []),
        ("3号不是狼", [], [3]),
        ("3号投5号", [], []),
        ("场上还有3个狼", [], []),
    ],
)
def test_opinions(text, accused, trusted):
    said = heard(text)
    assert (said.accused, said.trusted) == (accused, trusted)


@pytest.mark.parametrize(
    ("text", "seat"),
    [("刀5？", 5), ("那就3号吧", 3), ("不刀3，刀老王", 2), ("3号像预言家", 0), ("要不干掉5吧", 5), ("不要刀5", 0)],
)
def test_a_teammates_wish(text, seat):
    assert wish(text, ROSTER) == seat


@pytest.mark.parametrize("kind", ["INTENTS", "CHANGES", "AGREES", "GOES_ALONG", "RALLIES", "AVENGE"])
def test_every_wording_of_an_intent_is_read_as_one(kind):
    for wording in getattr(texts, kind):
        assert heard(wording.format(t=7)).accused == [7], wording

"""What computers take in of what people say."""

import pytest

from faguan_engine.contract import Roster
from faguan_engine.model import registry
from faguan_rules.reasoning.claims import read, wish

ROSTER = Roster(["甲", "老王", "小 马", "电脑阿青", *(f"玩家{letter}" for letter in "ABCDEFGH")])


STANDARD = registry.version("标准狼人杀")
ROLES = STANDARD.computer.lore_for(STANDARD.deck(12)).roles


def heard(text, roster=ROSTER):
    """From seat 8."""
    return read(text, roster, ROLES, speaker=8)


@pytest.mark.parametrize(
    ("text", "role", "checks"),
    [
        ("我是预言家，3号查杀", "预言家", {3: True}),
        ("5号金水", "", {5: False}),
        ("我是预言家……5号金水", "预言家", {5: False}),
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
        # Somebody else's.
        ("我是预言家，3号金水。4号悍跳狼给5号发查杀", "预言家", {3: False}),
        ("我是预言家，4号起来就给5号发了个查杀", "预言家", {}),
        ("4号说他是预言家，5号金水", "", {}),
        ("4号昨晚验了5号是狼", "", {}),
        ("4号的原话是“我是预言家，5号查杀”", "", {}),
        ("在4号的视角里，5号是查杀", "", {}),
        ("你说我是女巫", "", {}),
        ("预言家，你验了谁", "", {}),
        # Conditions, and what is yet to come.
        ("我是预言家，3号金水。警徽流5、7，5是金水警徽给5，5是查杀警徽给3", "预言家", {3: False}),
        ("5是金水，警徽给5；5是查杀，警徽给3", "", {}),
        ("5号是金水的话我就跟他", "", {}),
        ("今晚验5号，是狼就出", "", {}),
        # Oneself by seat, and numerals without 号.
        ("8号是女巫", "女巫", {}),
        ("我8号是预言家，6号是我的金水", "预言家", {6: False}),
        ("7号是女巫", "", {}),
        ("我是预言家，验的六金水", "预言家", {6: False}),
        ("我摸的四是查杀", "", {4: True}),
        ("我是唯一一张预言家，第一晚验了三，是狼", "预言家", {3: True}),
        ("我是你们的盖世预言家，昨天晚上查验了7号玩家，他的身份是狼人", "预言家", {7: True}),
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


@pytest.mark.parametrize(
    ("text", "vote"),
    [
        ("今天放逐4号", 4),
        ("出三", 3),
        ("本轮归票5号，明天再出6号", 5),
        ("我会跟着3号把7号投出局", 7),
        ("今天投3号的查杀9号", 9),
        ("昨天我投了4号", 0),
        ("3号昨天归票4号", 0),
        ("不能出4号", 0),
        ("你们一起投吧", 0),
    ],
)
def test_a_call_to_vote(text, vote):
    assert heard(text).vote == vote


@pytest.mark.parametrize(
    ("text", "saved", "poisoned"),
    [
        ("昨晚毒了3号", 0, 3),
        ("我把5号给毒死了，银水是2号", 2, 5),
        ("昨晚6号吃刀，我救了。4号是被我毒的", 6, 4),
        ("3号是昨晚的银水，今晚毒5号", 3, 0),
        ("昨晚6号吃刀，我没救", 0, 0),
        ("2号说他毒了3号", 0, 0),
    ],
)
def test_potions(text, saved, poisoned):
    said = heard(text)
    assert (said.saved, said.poisoned) == (saved, poisoned)


@pytest.mark.parametrize(
    ("text", "plan"),
    [("警徽流5、7", [5, 7]), ("警徽流先验5，再验7", [5, 7]), ("今晚验4号", [4]), ("昨天晚上验4号", [])],
)
def test_a_plan(text, plan):
    assert heard(text).plan == plan


@pytest.mark.parametrize(
    ("text", "asked", "topic", "about"),
    [
        ("3号你是什么身份？", [3], "role", 0),
        ("@老王 你为什么投我", [2], "why", 0),
        ("3号，你怎么看5号", [3], "", 5),
        ("4号昨晚验了谁", [4], "checks", 0),
        ("5号说说吧", [5], "", 0),
        ("谁是预言家？", [], "", 0),
    ],
)
def test_a_question(text, asked, topic, about):
    said = heard(text)
    assert (said.asked, said.topic, said.about) == (asked, topic, about)


def test_a_player_named_after_a_word_of_the_game_does_not_hide_that_word():
    roster = Roster(["好人", "查杀", "小明", *"甲乙丙丁戊"])
    assert heard("昨晚验了3号，是好人", roster).checks == {3: False}
    assert heard("我怀疑@好人", roster).accused == [1]


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("来了 真预在这", {"role": "预言家"}),
        ("笑死 两个都是假的 我才是预", {"role": "预言家"}),
        ("我验了 3 号 是狼", {"checks": {3: True}}),
        ("4号悍跳 他给12丢查杀 12大概率是好人", {"accused": [4], "trusted": [12], "checks": {}}),
        ("2 5双狼 3号你是不是民 赶紧退", {"accused": [2, 5], "asked": [3], "about": 0}),
        ("闭眼玩家 5和7对跳 我软站5吧", {"role": "平民", "trusted": [5]}),
        ("7号查杀发得太随意了 不像真的", {"checks": {}}),
        ("站7的都给我回头 谁投4我晚上毒谁", {"trusted": [], "vote": 0, "poisoned": 0}),
        ("都停一下 我女巫 昨晚4倒牌 我捞的", {"role": "女巫", "saved": 4}),
        ("3没啥毛病吧 我觉得6最像", {"trusted": [3], "accused": [6], "asked": []}),
        ("今天7必须走 过", {"vote": 7}),
        ("2也是匪 昨晚查的", {"checks": {2: True}}),
        ("今天都给我挂11", {"vote": 11}),
        ("3号 你自己说你是啥", {"asked": [3], "topic": "role"}),
        ("3号你信我不", {"asked": [3], "about": 8}),
    ],
)
def test_slang_typed_with_spaces_for_commas(text, meaning):
    said = heard(text)
    assert {key: getattr(said, key) for key in meaning} == meaning

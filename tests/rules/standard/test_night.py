"""The knife, the check, the guard, the potions and the charm."""

from itertools import product

import pytest

from tests.rules.standard.tables import SEATED, table

NO_WITCH = "狼人 狼1 狼2, 预言家 预, 守卫 守, 平民 民1..3"
NINE = "狼人 狼1..3, 预言家 预, 女巫 巫, 猎人 猎, 平民 民1..3"
WOLVES = ["狼1", "狼2", "王", "白", "美"]


def test_a_card_says_what_to_send_and_wolves_know_each_others_roles():
    chat = table()
    assert "你是预言家（好人方）" in chat.told("预") and "「验 3」" in chat.told("预")
    assert "获胜条件：狼全部出局" in chat.told("民1") and "队友" not in chat.told("民1")
    assert "队友：2号 狼2、3号 王（狼王）、4号 白（白狼王）、5号 美（狼美人）" in chat.told("狼1")
    assert "屠边" in chat.told("狼1") and "屠城" in table(options="胜利=屠城").told("狼1")
    assert list(chat.known_to("美")) == WOLVES and chat.known_to("美")["王"] == ("狼王", "杀手方")
    assert chat.known_to("巫") == {"巫": ("女巫", "好人方")}
    assert chat.known_to("群") == {}
    assert [player["side"] for player in chat.state["players"]] == ["杀手方"] * 5 + ["好人方"] * 10
    assert "唯一的狼" in table(deck="狼人 狼, 平民 民1..3").told("狼")


def test_both_parts_last_their_full_time_even_when_everyone_has_acted():
    chat = table("狼1..3 私: /杀 民1\n预 私: /查 狼1", "提前结束=开", NINE)
    assert (chat.phase, chat.awaited) == ("night", {})
    assert chat("等待 44秒").phase == "night"
    assert chat("等待 1秒\n巫 私: /救").phase == "late_night"
    assert chat("等待 19秒").phase == "late_night"
    assert chat("等待 1秒").phase == "speech"


def test_the_late_night_exists_only_if_a_witch_was_dealt():
    assert table(">", deck=NO_WITCH).phase == "speech"
    chat = table("法官: /移出 巫\n>", "提前结束=开 警长=关")
    assert (chat.phase, chat.written_to) == ("late_night", {"群"})  # a judge who cut it short would give her away


@pytest.mark.parametrize(
    "order", ["狼1 私: /杀 民1", "预 私: /查 民1", "守 私: /守 民1", "美 私: /魅惑 民1", "狼1 私: /放弃"]
)
def test_all_but_the_witch_act_in_the_first_part(order):
    table(order)
    table(">").refused(order)
    table(">>").refused(order)


@pytest.mark.parametrize("order", ["巫 私: /救", "巫 私: /毒 民1", "巫 私: /放弃"])
def test_the_witch_acts_in_the_late_night(order):
    chat = table("狼1 私: /杀 民2")
    chat.refused(order)
    chat(f">\n{order}\n>").refused(order)


def test_only_those_with_something_to_do_are_prompted_and_awaited():
    chat = table().until("night")
    assert chat.written_to == {"群", *WOLVES, "预", "守"}
    assert set(chat.awaited) == {*WOLVES, "预", "守"}
    assert set(chat.suggested("美")) == {"刀", "魅惑", "放弃"} and set(chat.suggested("守")) == {"守"}
    chat("狼1 美 私: /杀 民1\n狼2 私: /放弃\n王 私: /过\n预 私: /查 民1\n守 私: /放弃")
    assert set(chat.awaited) == {"白", "美"}
    assert set(chat("美 私: /魅惑 民1").awaited) == {"白"}
    assert set(chat(">").awaited) == {"巫"}
    assert chat.written_to == {"群", "巫"}


def test_those_without_a_skill_and_those_who_are_out_cannot_act():
    chat = table("法官: /移出 狼2")
    assert "不能用" in chat.refused("民1 私: /杀 民2")
    assert "不用你行动" in chat.refused("民1 私: /放弃")
    for order in ("/杀 民1", "/放弃", "/过"):
        assert "你已出局" in chat.refused(f"狼2 私: {order}")


@pytest.mark.parametrize(
    ("choices", "dead"),
    [
        ("", set()),
        ("狼1:民1", {"民1"}),
        ("狼1:民1 狼2:民2 王:民2", {"民2"}),
        ("狼1:民2 狼2:民1", {"民2"}),
        ("狼2:民1 狼1:民2 王:民2 白:民1", {"民1"}),
        ("狼1:民1 狼2:民2 狼1:民1", {"民1"}),  # repeating an order does not renew it
        ("狼1:民1 狼2:民2 狼1:民3", {"民2"}),
        ("狼1:民1 狼2:民2 狼1:民3 狼1:民1", {"民2"}),
        ("狼1:民1 狼2:民2 王:民1 狼1:民3", {"民2"}),  # what counts is the oldest order that still stands
        ("狼1:民1 狼2: 王:", set()),
        ("狼1: 狼2:民1", set()),
        ("狼1:民1 狼2:", {"民1"}),
        ("狼1: 狼2:民1 狼1:", set()),
        ("狼1:民1 狼1:", set()),
        ("狼1:狼1", {"狼1"}),
        ("美:王", {"王"}),
    ],
)
def test_most_wolves_decide_and_a_tie_falls_to_the_oldest_standing_order(choices, dead):
    chat = table()
    for wolf, target in (choice.split(":") for choice in choices.split()):
        chat(f"{wolf} 私: /杀 {target}" if target else f"{wolf} 私: /放弃")
    assert chat(">>").out == dead


def test_the_pack_sees_each_choice_and_what_would_stand():
    chat = table("法官: /移出 白\n狼1 私: /杀 民1")
    assert chat.written_to == {"狼1", "狼2", "王", "美"}
    assert chat.told("狼1") == "已记下：你选择刀 12号 民1。"
    assert chat.told("王") == "【狼队】1号 狼1 选择刀 12号 民1。"
    assert chat("狼1 私: /杀 民1").written_to == {"狼1"}
    chat("狼2 私: /放弃")
    assert chat.told("狼1") == "【狼队】2号 狼2 选择空刀。意见不一，目前算刀 12号 民1。"
    assert chat.told("狼2").endswith("目前算刀 12号 民1。")
    assert "1号 狼1 选择刀 12号 民1" in chat.notes("美") and chat.row("美", "美").facts["choices"] == {1: 12, 2: 0}
    assert "民1" not in chat.notes("白") + chat.notes("预") + chat.notes("群")
    assert "狼队刀 12号 民1（1号选12号，2号选空刀）" in chat.notes("法官")


def test_the_beauty_cannot_be_knifed():
    chat = table()
    assert "不能刀狼美人" in chat.refused("狼1 私: /杀 美")
    chat.refused("美 私: /杀 美")
    assert chat.names(chat.suggested("狼1")["刀"].shunned) == WOLVES


def test_the_pack_talks_only_at_night():
    chat = table("法官: /移出 白\n狼1 私: /密谈 刀谁")
    assert chat.written_to - {"狼1"} == {"狼2", "王", "美"} and "狼队" in chat.told("王")
    assert "别慌" in chat(">\n狼1 私: /密谈 别慌").told("狼2")
    assert "夜里" in chat(">").refused("狼1 私: /密谈 投谁")
    assert "没有" in chat.refused("预 私: /密谈 有人吗")


@pytest.mark.parametrize("name", [name for name in SEATED if name != "预"])
def test_the_check_is_answered_at_once(name):
    answer = "狼人" if name in WOLVES else "好人"
    chat = table(f"预 私: /查 {name}")
    assert chat.written_to == {"预"} and chat.told("预").endswith(f"{name} 是{answer}。")
    assert chat.player("预")["learned"] == chat.row("预", "预").facts["learned"] == {name: answer}
    assert chat.row(name, "预").side == ("杀手方" if name in WOLVES else "好人方") and not chat.row(name, "预").role
    assert chat.notes("预").count(name) == 1


def test_the_seer_checks_another_living_player_once_a_night():
    chat = table("法官: /移出 民4")
    assert "自己" in chat.refused("预 私: /查 预")
    chat.refused("预 私: /查 民4")
    chat("预 私: /放弃\n预 私: /查 狼1")
    assert "验过" in chat.refused("预 私: /查 狼2")
    assert "验过" in chat.refused("预 私: /放弃")
    chat.until("night")("预 私: /查 狼1").until("night")("预 私: /查 民1")
    assert chat.player("预")["learned"] == {"狼1": "狼人", "民1": "好人"}
    assert chat.notes("预").count("查验结果") == 2


def test_a_check_that_the_judge_enters_is_told_to_both():
    chat = table("法官 私: /代 预 /查 狼1")
    assert "是狼人" in chat.told("预") and "是狼人" in chat.told("法官")


@pytest.mark.parametrize(("guarded", "healed", "poisoned"), list(product([False, True], repeat=3)))
def test_guard_or_antidote_stops_the_knife_and_nothing_stops_poison(guarded, healed, poisoned):
    chat = table("狼1 私: /杀 民1", deck="狼人 狼1, 守卫 守, 女巫 巫1 巫2, 平民 民1..3")
    chat(f"守 私: /守 {'民1' if guarded else '民2'}\n>")
    assert "民1" in chat.told("巫1")
    chat("巫1 私: /救" if healed else "")("巫2 私: /毒 民1" if poisoned else "")(">")
    assert chat.out == ({"民1"} if poisoned or guarded == healed else set())
    story = chat.review()
    assert ("同守同救" in story, "被守住" in story, "被解药救下" in story) == (
        guarded and healed,
        guarded and not healed,
        healed and not guarded,
    )
    assert ("被刀" in story, "被毒" in story, "平安夜" in story) == (guarded == healed, poisoned, not chat.out)


def test_the_guard_never_keeps_the_same_player_two_nights_running():
    chat = table("守 私: /守 民1\n守 私: /守 守").until("night")
    assert "连续两夜" in chat.refused("守 私: /守 守")
    assert "上一次守的是 11号 守" in chat.notes("守")
    chat("守 私: /守 民1\n守 私: /放弃\n狼1 私: /杀 民1").until("night")
    assert chat.out == {"民1"}
    assert chat("守 私: /守 守").told("守") == "已记下：今夜守 11号 守。"
    assert "今夜守 11号 守" in chat.notes("守") and "今夜守" not in chat(">>").notes("守")


def test_the_witch_is_told_of_the_knife_only_while_she_has_the_antidote():
    chat = table(">")
    assert "没有人被刀" in chat.told("巫")
    assert "没有人需要救" in chat.refused("巫 私: /救")
    chat.until("night")("狼1 私: /杀 民1")
    assert "民1" not in chat.notes("巫")
    assert "被刀的是 12号 民1" in chat(">").told("巫") and "被刀的是 12号 民1" in chat.notes("巫")
    assert chat.row("巫", "巫").facts["knife"] == 12 and "民1" not in chat.notes("守")
    chat("巫 私: /救").until("night")("狼1 私: /杀 民2\n>")
    assert "被刀" not in chat.told("巫") and "/毒" in chat.told("巫") and "民2" not in chat.notes("巫")
    assert chat.row("巫", "巫").facts["knife"] == 0
    assert "用过" in chat.refused("巫 私: /救")
    assert "还有毒药" in chat.notes("巫")
    chat("巫 私: /毒 狼1").until("night")
    assert chat.out == {"民2", "狼1"} and "药已用完" in chat.notes("巫")
    assert "巫" not in chat(">").written_to
    assert "用过" in chat.refused("巫 私: /毒 狼2")


@pytest.mark.parametrize(
    ("orders", "dead", "left"),
    [
        (["/救", "/毒 狼1"], {"民1", "狼1"}, "还有解药，"),
        (["/毒 狼1", "/救"], set(), "还有毒药。"),
        (["/毒 狼1", "/毒 狼2"], {"民1", "狼2"}, "还有解药，"),
        (["/救", "/放弃"], {"民1"}, "还有解药和毒药，"),
        (["/救", "/过"], set(), "还有毒药。"),
        (["/救 民1"], set(), "还有毒药。"),
        (["救他", "不毒"], set(), "还有毒药。"),
        (["救他", "不救"], {"民1"}, "还有解药和毒药，"),
        (["毒1", "不救"], {"民1", "狼1"}, "还有解药，"),
        (["毒1", "不毒"], {"民1"}, "还有解药和毒药，"),
        (["不救"], {"民1"}, "还有解药和毒药，"),
        (["/毒 巫"], {"民1", "巫"}, "还有解药，"),
    ],
)
def test_one_potion_a_night_and_a_later_order_replaces_the_earlier(orders, dead, left):
    chat = table("狼1 私: /杀 民1\n>")
    for order in orders:
        chat(f"巫 私: {order}")
    assert chat(">").out == dead and left in chat.notes("巫")


def test_the_witch_hears_when_one_potion_replaces_the_other():
    chat = table("狼1 私: /杀 民1\n>\n巫 私: /救")
    assert chat.told("巫") == "已记下：今夜救 12号 民1。"
    assert "「救」取消了" in chat("巫 私: /毒 狼1").told("巫")
    assert "取消" not in chat("巫 私: /毒 狼2").told("巫")
    assert "仍是毒 2号 狼2" in chat("巫 私: 不救").told("巫")
    chat.refused("巫 私: /救 民2")
    # The knifed seat alone could mean either potion.
    assert "吗？" in chat("巫 私: 12").told("巫") and chat(">").out == {"民1", "狼2"}


@pytest.mark.parametrize(
    ("options", "first", "second"), [("", True, False), ("自救=不可", False, False), ("自救=可以", True, True)]
)
def test_when_the_witch_may_heal_herself(options, first, second):
    for chat, allowed in ((table("", options, NINE), first), (table("", options, NINE).until("night"), second)):
        chat("狼1 私: /杀 巫\n>")
        assert "5号 巫" in chat.told("巫") and ("不能自救" in chat.told("巫")) != allowed
        (chat if allowed else chat.refused)("巫 私: /救")
        assert chat(">").out == (set() if allowed else {"巫"})


def test_whoever_dies_tonight_still_acts_and_dawn_lists_the_dead_by_seat_alone():
    chat = table("狼1 私: /杀 巫\n>\n巫 私: /毒 狼1\n>")
    assert chat.out == {"狼1", "巫"} and not chat.shown
    assert chat.told("群").startswith("天亮了，昨夜出局：1号 狼1、7号 巫。\n")
    assert "7号 巫（女巫）毒 1号 狼1（狼人）" in chat.told("法官")
    assert table(">>").told("群").startswith("天亮了，昨夜是平安夜。")


def test_the_beauty_charms_one_living_player_who_is_no_wolf():
    chat = table("法官: /移出 民4")
    assert "不能魅惑狼" in chat.refused("美 私: /魅惑 王")
    assert chat.targets("美", "魅惑") == SEATED[5:-1]


@pytest.mark.parametrize(
    ("orders", "follower"),
    [
        ([], {"民1"}),
        (["/魅惑 民1"], {"民1"}),
        (["/魅惑 民3", "/魅惑 民2"], {"民2"}),
        (["/魅惑 民2", "/放弃"], {"民2"}),
        (["/魅惑 民2", "空刀"], {"民2"}),
        (["/魅惑 民2", "不魅惑"], {"民1"}),
        (["/杀 民3", "不魅惑"], {"民1", "民3"}),
        (["/杀 民1"], {"民1"}),
    ],
)
def test_her_most_recent_choice_goes_with_her(orders, follower):
    chat = table("美 私: /魅惑 民1").until("night")
    assert "最近魅惑的是 12号 民1" in chat.notes("美")
    for order in orders:
        chat(f"美 私: {order}")
    assert chat(">\n巫 私: /毒 美\n>").out == {"美", *follower}


def test_a_choice_who_is_out_already_does_not_leave_again():
    chat = table("美 私: /魅惑 民1\n美 私: /杀 民1").exile("美")
    assert set(chat.awaited) == {"美"} and "随之" not in chat.told("群")


@pytest.mark.parametrize("how", ["exile", "shot", "taken along"])
def test_by_day_too_her_choice_goes_with_her(how):
    chat = table("美 私: /魅惑 民1")
    if how == "exile":
        chat.exile("美")
    elif how == "shot":
        chat.exile("猎")("猎 私: /开枪 美")
    else:
        chat(">>\n白 私: /自爆 美")
    assert {"美", "民1"} <= chat.out & chat.having("last_words")
    assert "12号 民1 随之出局" in chat.told("群") and "美" not in chat.shown
    assert "12号 民1（平民）出局：随狼美人殉情" in chat.review()


@pytest.mark.parametrize("how", ["骑 私: /决斗 美", "法官: /移出 美"])
def test_a_duel_or_a_removal_takes_her_alone(how):
    assert table(f"美 私: /魅惑 民1\n>>\n{how}").out == {"美"}


def test_a_card_explains_a_skill_once_and_lists_the_seats_only_for_those_who_aim_one():
    chat = table(deck=NINE)
    assert chat.told("预").count("立刻") == 1 and "可选" not in chat.told("预")
    assert "现在可以私聊我：/刀 座位号、/放弃、/密谈 内容\n" in chat.told("狼1")
    assert [name for name in chat.living.split() if "座位：" not in chat.told(name)] == ["民1", "民2", "民3"]

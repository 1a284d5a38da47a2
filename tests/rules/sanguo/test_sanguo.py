from itertools import permutations

import pytest

from faguan_rules.sanguo.deck import CAST
from tests.rules.sanguo.war import RECRUITED, hp, war


@pytest.mark.parametrize(
    "form",
    [
        "蜀国： 先锋：关羽（蜀锋） 攻击：魏帅 防御：蜀帅",
        "蜀国:\t先锋:关羽(蜀锋)\t攻击:魏帅\t防御:蜀帅",
        "蜀国：\n  先锋：关羽（蜀锋）\n  攻击：1号\n  防御：６\n  武将：赵云（蜀将）\n  攻击：ＸＸＸ\n  救援：无",
        "攻击：魏帅，防御：蜀帅",
        "/攻击 魏帅 /防御 蜀帅",
        "攻击 魏帅\n  防御 蜀帅",
    ],
)
def test_a_form_as_people_paste_it(form):
    assert hp(war(f"蜀锋 私: {form}\n吴锋 私: /攻击 蜀帅\n>"), "魏帅", "蜀帅") == [5, 8]


def test_the_nightly_message_can_be_sent_back_whole():
    chat = war(">>")
    filled = chat.told("蜀锋").replace("攻击：\n", "攻击：魏帅\n").replace("\n", "\n  ")
    assert hp(chat(f"蜀锋 私: {filled}\n>"), "魏帅") == [5]


@pytest.mark.parametrize("entry", ["救援：没这人", "查探：魏帅", "救援：魏帅、吴帅"])
def test_a_bad_entry_is_named_and_refuses_the_whole_form(entry):
    answer = war().refused(f"蜀帅 私: 蜀国： 先锋：关羽（蜀锋） 攻击：魏帅 武将：赵云（蜀将） {entry}")
    assert entry in answer and "整张表" in answer


def test_ones_own_order_outranks_a_form_whichever_comes_first():
    orders = ["蜀锋 私: /攻击 魏帅", "蜀帅 私: 先锋：关羽（蜀锋） 攻击：吴帅 防御：蜀女", "吴锋 私: /攻击 蜀女"]
    for arrival in permutations(orders):
        assert hp(war("\n".join(arrival) + "\n>"), "魏帅", "吴帅", "蜀女") == [5, 8, 6]


@pytest.mark.parametrize(
    ("foils", "burnt"),
    [("周 葛", 0), ("周 葛,郭 周", 1), ("周 葛,葛 郭,郭 周", 0), ("郭 周,周 郭", 1), ("郭 周,周 郭,葛 郭", 1)],
)
def test_chains_and_rings_of_foils(foils, burnt):
    orders = "".join("{} 私: /破解 {}\n".format(*pair.split()) for pair in foils.split(","))
    assert hp(war(f"{RECRUITED}葛 私: /火攻 魏帅\n{orders}>"), "魏帅") == [8 - burnt]


def test_team_talk_follows_a_change_of_side_at_dawn_only():
    chat = war("魏帅 私: /劝降 蜀将\n>>\n" * 2 + "魏帅 私: /劝降 蜀将\n魏帅 私: /密谈 旧话\n蜀帅 私: /密谈 今夜")
    assert "今夜" in chat.told("蜀将")
    chat(">\n蜀帅 私: /密谈 他走了\n魏帅 私: /密谈 欢迎")
    assert "欢迎" in chat.told("蜀将") and not any(word in chat.heard("蜀将") for word in ("旧话", "他走了"))


def test_only_the_judge_sees_hit_points_and_the_review_gives_the_arithmetic():
    chat = war("魏锋 私: /攻击 蜀帅\n蜀将 私: /救援 蜀帅\n>\n蜀帅 私: /身份\n法官 私: /局面")
    assert "生命 6/10" in chat.told("法官") and "6/10" not in chat.heard("蜀帅") + chat.heard("群")
    chat("吴帅 私: /投降\n法官 私: /批准投降")
    assert "生命 8 -3（夏侯惇攻击） +1（赵云救援） = 6" in chat.told("群") and chat.state["winner"] == "魏"


def test_level_kingdoms_draw():
    assert war("吴帅 私: /投降\n法官 私: /批准投降").state["winner"] == "平局"


def test_the_judge_and_the_reveal_keep_the_characters_of_those_who_were_shown():
    chat = war("法官: /移出 魏将\n法官 私: /局面")
    assert "3号 魏将：武将（魏），张辽，出局" in chat.told("法官")
    ending = chat("法官: /结束游戏\n法官: /确认").told("群").partition("复盘")[0]
    assert all(character in ending for character in CAST)


def test_the_judge_gets_each_nights_arithmetic():
    assert "生命 8 -3（关羽攻击） = 5" in war("蜀锋 私: /攻击 魏帅\n>").told("法官")


def test_an_heir_is_told_once():
    assert war("法官: /移出 魏帅\n>>>>").heard("魏锋").count("由你继承") == 1

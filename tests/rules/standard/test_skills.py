"""When each skill is open, whom it may name, and what its user and its target are told."""

import pytest

from faguan_rules.standard import STANDARD
from tests.rules.standard.tables import PARTS, board, seated


def parts_of_the_night(chat):
    seen = []
    while chat.phase in PARTS:
        seen.append((chat.phase, chat.seconds_left))
        chat(">")
    return seen


@pytest.mark.parametrize(
    ("names", "first", "second"),
    [
        ("影", "early_night night", "early_night night"),
        ("术 巫", "early_night night late_night", "early_night night late_night"),
        ("丘", "early_night night", "night"),
        ("通", "night late_night", "night late_night"),
        ("妖", "night late_night", "night late_night"),
        ("假", "night late_night", "night late_night"),
        ("商", "night late_night", "night late_night"),
        ("机 守", "night", "night"),
        ("摄 魔 鸦 老 墓 熊 混", "night", "night"),
    ],
)
def test_the_parts_of_a_night_follow_from_the_deck_whoever_is_in(names, first, second):
    chat = seated(f"狼1..2 {names} 民1..4", "警长=关 胜利=屠城 提前结束=开 入夜=11秒")
    lengths = {"early_night": 11, "night": 45, "late_night": 20}
    assert parts_of_the_night(chat) == [(part, lengths[part]) for part in first.split()]
    chat(f"法官: /移出 {names[0]}").nightfall()
    assert parts_of_the_night(chat) == [(part, lengths[part]) for part in second.split()]


def test_each_part_is_announced_by_the_decks_roles():
    chat = board("狼王魔术师")
    assert "【第1夜 入夜】天黑请闭眼。魔术师请先" in chat.told("群")
    assert chat(">").told("群").startswith("【第1夜】狼人请睁眼")
    assert "女巫请睁眼" in chat(">").told("群") and "【第1夜】天黑请闭眼" in board("预女猎").told("群")
    assert "女巫、幸运儿请睁眼" in board("奇迹商人")(">").told("群")


@pytest.mark.parametrize(
    ("name", "who", "verb", "part", "nights", "barred"),
    [
        ("噩梦之影", "影", "恐惧", "early_night", (1, 2), ["影", "狼1 狼2 狼3 影"]),
        ("纯白夜影", "妖", "验", "late_night", (1, 2), ["狼1 狼2 狼3 妖"] * 2),
        ("石像鬼守墓人", "鬼", "验", "night", (1, 2), ["鬼"] * 2),
        ("机械狼通灵师", "机", "学习", "night", (1, 2), ["机"] * 2),
        ("假面舞会", "假", "验", "late_night", (2,), [""]),
        ("假面舞会", "假", "面具", "late_night", (2,), [""]),
        ("狼王魔术师", "术", "交换", "early_night", (1, 2), [""] * 2),
        ("狼王摄梦人", "摄", "摄梦", "night", (1, 2), ["摄"] * 2),
        ("机械狼通灵师", "通", "验", "late_night", (1, 2), ["通"] * 2),
        ("纯白夜影", "纯", "验", "night", (1, 2), ["纯"] * 2),
        ("血月猎魔人", "魔", "狩猎", "night", (2,), ["魔"]),
        ("假面舞会", "舞", "共舞", "night", (2,), [""]),
        ("奇迹商人", "商", "交易", "night", (1, 2), ["商"] * 2),
        ("隐狼乌鸦", "鸦", "诅咒", "night", (1, 2), [""] * 2),
        ("预女猎禁", "老", "禁言", "night", (1, 2), [""] * 2),
        ("预女猎白混", "混", "榜样", "night", (1,), ["混"]),
        ("预女猎白野", "野", "榜样", "night", (1,), ["野"]),
        ("恶灵骑士", "恶", "刀", "night", (1, 2), ["恶"] * 2),
    ],
)
def test_when_a_skill_is_open_and_whom_it_may_not_name(name, who, verb, part, nights, barred):
    chat = board(name)
    found = []
    for night in (1, 2):
        while chat.phase in PARTS:
            if verb in chat.suggested(who):
                others = set(chat.living.split()) - set(chat.targets(who, verb))
                found.append((night, chat.phase, others))
                assert f"/{verb}" in chat.told(who) and who in chat.awaited
            else:
                chat.refused(f"{who} 私: /{verb} 民1")
            chat(">")
        chat.refused(f"{who} 私: /{verb} 民1")
        chat.nightfall()
    assert found == [(night, part, set(names.split())) for night, names in zip(nights, barred, strict=True)]


def test_a_refusal_says_when_to_try_again():
    chat = board("狼王魔术师")
    assert "今夜的狼人行动时" in chat.refused("预 私: /查 民1") and "今夜的深夜" in chat.refused("巫 私: /毒 民1")
    assert "今夜的狼人行动时" in chat.refused("狼1 私: /刀 民1")
    assert "下一夜的入夜时" in chat(">").refused("术 私: /交换 1 2")
    assert "下一夜的狼人行动时" in chat(">").refused("狼1 私: /刀 民1")
    assert "狼队的人" in board("纯白夜影")(">").refused("妖 私: /查 狼1")
    assert "第2夜起" in board("血月猎魔人").refused("魔 私: /狩猎 1")
    assert "只能在首夜" in board("预女猎白混")(">").refused("混 私: /榜样 1")


@pytest.mark.parametrize(
    ("name", "order", "for_ever"),
    [
        ("噩梦之影", "影 恐惧 民1", False),
        ("假面舞会", "假 验 民1", False),
        ("假面舞会", "假 面具 民1", False),
        ("隐狼乌鸦", "鸦 诅咒 民1", False),
        ("预女猎禁", "老 禁言 民1", False),
        ("石像鬼守墓人", "鬼 验 民1", True),
        ("狼王魔术师", "术 交换 民2 民1", True),
        ("假面舞会", "舞 共舞 民2 民3 民1", True),
    ],
)
def test_a_target_is_barred_the_next_night_or_for_ever(name, order, for_ever):
    who, verb, *_ = order.split()

    def is_barred():
        chat.nightfall()
        while verb not in chat.suggested(who):
            chat(">")
        return "民1" not in chat.targets(who, verb)

    chat = board(name).nights(f"狼1 刀 民4; {order}")("狼3 私: /自爆")  # or a curse would exile him
    assert is_barred()
    assert ("只能选一次" if for_ever else "连续两夜") in chat.refused(f"{who} 私: /{order.partition(' ')[2]}")
    chat.nights("")
    assert is_barred() == for_ever


def test_the_maskers_check_and_mask_bar_only_themselves():
    board("假面舞会").nights("; 假 验 民1, 假 面具 民2; 假 面具 民1, 假 验 民2")


def test_several_targets_are_distinct_and_all_needed():
    chat = board("狼王魔术师")
    for order in ("1", "1 1", "1 2 3"):
        chat.refused(f"术 私: /交换 {order}")
    assert chat("术 私: /交换 术 1").told("术") == "已记下：今夜交换 8号 术、1号 狼1。"
    assert "今夜交换 8号 术、1号 狼1" in chat(">").notes("术")
    assert "上一次交换的是 8号 术、1号 狼1" in chat.nights("").notes("术")


def test_a_skill_with_too_few_left_to_name_is_closed():
    chat = seated("狼1 术 民1").nights("术 交换 狼1 民1").nightfall()
    assert "不够" in chat.refused("术 私: /交换 术 民1") and not chat.awaited


@pytest.mark.parametrize(
    ("name", "orders", "who", "learned"),
    [
        ("狼王魔术师", "术 交换 王 民1, 预 验 民1; 预 验 王", "预", {"民1": "狼人", "王": "狼人"}),
        ("狼王魔术师", "术 交换 王 预, 预 验 王", "预", {"王": "好人"}),
        ("狼王魔术师", "术 交换 王 民1, 预 验 王; 预 验 王", "预", {"王": "狼人"}),
        ("石像鬼守墓人", "预 验 鬼", "预", {"鬼": "狼人"}),
        ("石像鬼守墓人", "鬼 验 狼1; 鬼 验 民1", "鬼", {"狼1": "狼人", "民1": "平民"}),
        ("隐狼乌鸦", "预 验 隐", "预", {"隐": "好人"}),
        ("恶灵骑士", "预 验 恶", "预", {"恶": "狼人"}),
        ("纯白夜影", "纯 验 妖", "纯", {"妖": "狼巫"}),
        ("纯白夜影", "妖 验 守", "妖", {"守": "守卫"}),
        ("机械狼通灵师", "通 验 机", "通", {"机": "机械狼"}),
        ("机械狼通灵师", "机 学习 民1, 通 验 机", "通", {"机": "平民"}),
        ("机械狼通灵师", "通 验 机; 机 学习 狼1", "通", {"机": "机械狼"}),
        ("机械狼通灵师", "机 学习 通; 机 验 巫", "机", {"通": "通灵师", "巫": "女巫"}),
        ("假面舞会", "; 舞 共舞 民1 民2 民3, 假 验 民1; 假 验 民2", "假", {"民1": "在舞池", "民2": "不在舞池"}),
        ("假面舞会", "; 舞 共舞 民1 民2 民3, 假 验 假", "假", {"假": "不在舞池"}),
        ("假面舞会", "; 预 验 民1, 假 验 民1", "假", {"民1": "不在舞池"}),
        ("假面舞会", "; 假 面具 狼1; 预 验 狼1", "预", {"狼1": "狼人"}),
        ("奇迹商人", "商 交易 预 查验, 预 验 民1, 预 幸运 王", "预", {"民1": "好人", "王": "狼人"}),
        ("预女猎白混", "混 榜样 狼1; 预 验 混", "预", {"混": "好人"}),
    ],
)
def test_answers_are_kept_as_they_were_given(name, orders, who, learned):
    chat = board(name).nights(orders)
    assert chat.learned(who) == learned
    assert all(answer in chat.heard(who) and answer in chat.notes(who) for answer in learned.values())


def test_a_players_view_shows_answers_as_given_and_not_the_truth():
    assert board("隐狼乌鸦").send("预 验 隐").row("隐", "预").side == "好人方"
    chat = board("机械狼通灵师").send("机 学习 守, 通 验 机")
    assert chat.known_to("通")["机"] == ("守卫", "好人方") and chat.player("机")["role"] == "机械狼"
    assert "不能改" in chat.refused("通 私: /查 民1")


def test_the_witch_goes_by_the_name_that_the_pack_chose():
    chat = board("狼王魔术师").send("术 交换 巫 民1, 狼1 刀 巫")(">")
    assert "被刀的是你" in chat.told("巫") and "民1" not in chat.told("巫")
    chat.refused("巫 私: /救")


def test_a_shot_is_not_swapped():
    assert board("狼王魔术师").nights("术 交换 民1 民2, 狼1 刀 猎")("猎 私: /开枪 民1").out == {"猎", "民1"}


def test_a_potion_that_does_nothing_is_spent():
    assert "药已用完" in board("狼王摄梦人").nights("摄 摄梦 民1, 狼1 刀 民1, 巫 救; 摄 摄梦 民2, 巫 毒 民2").notes(
        "巫"
    )


@pytest.mark.parametrize(
    ("name", "before", "who", "taken"),
    [
        ("噩梦之影", "", "影", True),
        ("噩梦之影", "", "狼1", False),
        ("噩梦之影", "", "预", False),
        ("噩梦之影", "影 私: /恐惧 预\n>", "预", False),
        ("噩梦之影", "影 私: /恐惧 巫\n>>", "巫", False),
        ("噩梦之影", "影 私: /恐惧 狼1\n>", "狼2", False),
        ("石像鬼守墓人", "", "鬼", True),
        ("石像鬼守墓人", "鬼 私: /查 1", "鬼", False),
        ("石像鬼守墓人", "", "墓", False),
        ("隐狼乌鸦", "", "隐", False),
        ("血月猎魔人", "", "魔", False),
        ("假面舞会", ">", "假", False),
        ("纯白夜影", ">", "妖", True),
        ("纯白夜影", ">\n妖 私: /查 民1", "妖", False),
        ("机械狼通灵师", "机 私: /学习 巫", "机", False),
        ("奇迹商人", "商 私: /交易 民1 毒药", "商", True),
        ("奇迹商人", "商 私: /交易 民1 毒药\n>", "商", False),
        ("奇迹商人", "商 私: /交易 民1 毒药\n>", "民1", True),
    ],
)
def test_who_may_forgo(name, before, who, taken):
    chat = board(name)(before)
    (chat if taken else chat.refused)(f"{who} 私: /放弃")


def test_a_witch_with_no_potions_may_still_forgo():
    board("预女猎").nights("狼1 刀 民1, 巫 救; 巫 毒 民1").nightfall()(">\n巫 私: /放弃")


def test_forgoing_withdraws_all_of_this_part_and_nothing_of_an_earlier_one():
    assert not board("奇迹商人").send("商 交易 巫 毒药, 巫 毒 狼1, 巫 幸运 狼2")("巫 私: /放弃\n>").out
    chat = board("奇迹商人").send("商 交易 守 毒药, 守 守 民1, 狼1 刀 民1, 守 幸运 狼1")
    assert "守" not in chat.awaited and not chat("守 私: /放弃\n>").out


def test_declining_one_skill_leaves_the_other():
    chat = board("奇迹商人").send("商 交易 巫 毒药, 巫 毒 狼1, 巫 幸运 狼2")("巫 私: 不毒")
    assert "今夜不毒。今夜仍是把得到的毒药用于 2号 狼2" in chat.told("巫") and chat(">").out == {"狼2"}


def test_a_player_is_awaited_until_each_open_skill_has_its_order():
    chat = board("假面舞会").nights("").nightfall().send("假 面具 民1")
    assert "假" in chat.awaited and "假" not in chat.send("假 验 民1").awaited
    assert "巫" in board("预女猎")("巫 私: /过\n>").awaited


# Fear and the seal


@pytest.mark.parametrize(("who", "part", "order"), [("预", "night", "/查 狼1"), ("巫", "late_night", "/毒 狼1")])
def test_a_feared_player_is_told_as_their_part_opens_and_is_refused(who, part, order):
    chat = board("梦魇守卫").send(f"影 恐惧 {who}")
    while chat.phase != part:
        assert "恐惧" not in chat.heard(who) + chat.notes(who) + chat.refused(f"{who} 私: {order}")
        chat("狼1 私: /刀 民1\n>" if chat.phase == "night" else ">")
    assert "被恐惧" in chat.told(who) and "民1" not in chat.told(who) + chat.notes(who)
    assert "被恐惧" in chat.notes(who) and who not in chat.awaited and "今夜没有技能" in chat.row(who).tags
    assert "被恐惧" in chat.refused(f"{who} 私: {order}")


@pytest.mark.parametrize("who", ["猎", "民1"])
def test_a_feared_player_with_no_order_to_send_is_told_nothing(who):
    feared, other = (board("梦魇守卫").nights(f"影 恐惧 {name}") for name in (who, "民4"))
    assert feared.heard(who) == other.heard(who)


def test_a_pack_with_a_feared_wolf_is_told_only_that_it_has_no_knife():
    worlds = [board("梦魇守卫").send(f"影 恐惧 {wolf}")(">") for wolf in ("狼1", "狼2")]
    for wolf in ("狼1", "狼2", "影"):
        assert worlds[0].told(wolf) == worlds[1].told(wolf) and "不能刀人" in worlds[0].told(wolf)
    assert "不能刀人" in worlds[0].refused("影 私: /刀 民1")
    assert "不能刀人" in worlds[0]("法官: /移出 狼1").refused("狼2 私: /刀 民1")
    assert "没有人被刀" in worlds[0](">").told("巫")


@pytest.mark.parametrize("chat", [lambda: board("梦魇守卫"), lambda: board("盗贼丘比特", spares="平民 白痴")])
def test_with_a_nightmare_or_a_thief_the_pack_meets_as_the_first_night_proper_opens(chat):
    chat = chat()
    assert list(chat.known_to("狼1")) == ["狼1"] and "队友：" not in chat.told("狼1")
    assert "还没有见面" in chat.refused("狼1 私: /密谈 在吗")
    assert "队友：2号 狼2" in chat(">").told("狼1") and "在吗" in chat("狼1 私: /密谈 在吗").told("狼2")
    assert "队友" not in chat.nights("").nightfall().told("狼1") and "再说" in chat("狼1 私: /密谈 再说").told("狼2")


def test_otherwise_the_pack_talks_from_the_early_part_on():
    assert "在吗" in board("狼王魔术师")("狼1 私: /密谈 在吗").told("王")


def test_a_wolf_who_missed_the_meeting_meets_the_pack_on_his_return():
    chat = board("梦魇守卫")("法官: /移出 狼1\n法官 私: /改判 狼1 复活")
    assert "队友：" not in chat.told("狼1")
    assert "队友：" in chat("法官: /移出 狼1\n>\n法官 私: /改判 狼1 复活").told("狼1")


def test_the_seal_blocks_the_good_for_one_night():
    chat = board("血月猎魔人").nights("")("血 私: /自爆")
    assert chat.shown == {"血": "血月使徒"} and "封印" in chat.told("群")
    assert "封印" in chat(">").told("预") and "封印" in chat.told("魔") and not chat.told("民1")
    for order in ("预 私: /查 狼1", "魔 私: /狩猎 狼1", "预 私: /放弃"):
        assert "封印" in chat.refused(order)
    assert "民1" not in chat("狼1 私: /刀 民1\n>").told("巫")
    chat.refused("巫 私: /救")
    assert chat.nights("; 魔 狩猎 狼1").out == {"血", "民1", "狼1"}


def test_a_blood_moon_who_died_in_the_night_seals_nothing():
    chat = board("血月猎魔人", "").nights("巫 毒 血")("预 狼1: /上警\n>\n血 私: /自爆")
    assert chat.shown == {"血": "狼人"} and "封印" not in chat.told("群")
    chat.nights("预 验 狼1")


@pytest.mark.parametrize(
    ("night", "winner"), [("血 刀 巫", "杀手方"), ("血 刀 民1", "好人方"), ("血 刀 血, 巫 救", "好人方")]
)
def test_exiled_as_the_last_wolf_he_has_one_more_night(night, winner):
    chat = seated("血 巫 民1..4", "警长=开 胜利=屠边").nights("")("血: /上警").exile("血")
    assert (chat.phase, chat.out, chat.sheriff, chat.shown) == ("night", set(), "血", {"血": "血月使徒"})
    assert chat.nights(night).winner == winner and chat.charted_exits["第2夜"]["血"] == "被放逐"


def test_his_exile_is_no_quiet_day_and_with_a_wolf_left_he_leaves_as_anyone():
    assert seated("血 巫 民1..4").nights(";;").exile("血").phase == "night"
    assert board("血月猎魔人").exile("血").out == {"血"}


def test_the_ghost_knight_cannot_self_destruct_and_leaves_by_day_as_anyone():
    assert "不能刀恶灵骑士" in board("恶灵骑士").refused("狼1 私: /刀 恶")
    board("恶灵骑士").nights("").refused("恶 私: /自爆")
    assert board("恶灵骑士").nights("狼1 刀 猎")("猎 私: /开枪 恶").out == {"猎", "恶"}
    chat = board("恶灵骑士").send("预 验 恶")
    assert chat.told("预") == "查验结果：4号 恶 是狼人。" and "反伤已用" in chat.nights("").row("恶").tags


# Lone wolves

LONERS = [("石像鬼守墓人", "鬼"), ("隐狼乌鸦", "隐"), ("机械狼通灵师", "机"), ("假面舞会", "假")]


@pytest.mark.parametrize(("name", "lone"), LONERS)
def test_a_lone_wolf_and_the_pack_have_nothing_to_do_with_each_other(name, lone):
    chat = board(name)
    assert list(chat.known_to("狼1")) == ["狼1", "狼2", "狼3"] and chat.player(lone)["side"] == "杀手方"
    assert list(chat.known_to(lone)) == (["狼1", "狼2", "狼3", "隐"] if lone == "隐" else [lone])
    assert "狼队全部出局后" in chat.refused(f"{lone} 私: /刀 民1") and "不能密谈" in chat.refused(
        f"{lone} 私: /密谈 喂"
    )
    assert lone not in chat("狼1 私: /密谈 喂").written_to | chat(f"狼1 私: /刀 {lone}").written_to
    assert "选择" not in chat.notes(lone) and chat(">>").out == {lone}
    board(name).nights("").refused(f"{lone} 私: /自爆")


@pytest.mark.parametrize(("name", "lone"), LONERS)
def test_he_has_the_knife_on_a_night_that_opens_with_no_pack(name, lone):
    chat = board(name)("法官: /移出 狼1\n法官: /移出 狼2\n法官: /移出 狼3")
    chat.refused(f"{lone} 私: /刀 民1")
    assert "今夜由你刀人" in chat.nights("").nightfall().told(lone) and chat.winner is None
    assert "民1" in chat(f"{lone} 私: /刀 民1\n>").told("巫") and "民1" in chat(">").out
    chat("法官 私: /改判 狼1 复活").nightfall().refused(f"{lone} 私: /刀 民2")


def test_a_wolf_brought_back_on_his_night_does_not_see_his_choice():
    chat = seated("狼1 鬼 预 民1..3")("法官: /移出 狼1").nights("").nightfall()("法官 私: /改判 狼1 复活")
    assert chat("鬼 私: /刀 民1").written_to == {"鬼"}
    assert "不一" not in chat("狼1 私: /刀 民2").told("狼1") and chat(">").out == {"民1"}


def test_a_lone_wolf_who_is_dealt_no_pack_reads_it_on_his_card():
    chat = seated("隐 预 民1..3")
    assert chat.told("隐").count("今夜由你刀人") == 1 and chat.send("预 验 隐").learned("预") == {"隐": "狼人"}
    assert "狼队里只有你" in seated("狼1 鬼 民1..3").told("狼1")


def test_the_hidden_wolf_shows_for_good_from_his_first_night_with_the_knife():
    chat = seated("狼1 隐 预 民1..4")("法官: /移出 狼1").send("预 验 隐")
    assert chat.learned("预") == {"隐": "好人"} and "隐藏中" in chat.row("隐").tags
    chat.nights(";")("法官 私: /改判 狼1 复活").nights("预 验 隐")
    assert chat.learned("预") == {"隐": "狼人"}


@pytest.mark.parametrize(("teacher", "order"), [("通", "/查 民1"), ("巫", "/毒 民1"), ("守", "/守 民1")])
def test_what_the_mechanical_wolf_learns_works_from_the_next_night(teacher, order):
    chat = board("机械狼通灵师")
    chat.refused(f"机 私: {order}")
    assert "下一夜起" in chat(f"机 私: /学习 {teacher}").told("机") and chat.written_to == {"机"}
    assert "下一夜起" in chat.refused(f"机 私: {order}") and "学习过了" in chat.refused("机 私: /学习 猎")
    chat.nights("").nightfall()(f"机 私: {order}").nights("").nightfall()
    (chat if teacher == "通" else chat.refused)(f"机 私: {order}")


def test_a_villager_teaches_nothing():
    chat = board("机械狼通灵师")("机 私: /学习 民1")
    assert "没有可学" in chat.told("机") and not chat.nights("").nightfall().suggested("机")


def test_the_second_knife_needs_the_first_and_nothing_stops_it():
    chat = seated("狼1 机 巫 猎 守 民1..4").nights("机 学习 狼1").nightfall()
    assert "由你刀人的夜里" in chat.refused("机 私: /双刀 猎")
    chat.exile("狼1").nightfall().send("机 双刀 猎, 守 守 猎")("机 私: /放弃\n>")
    assert "没有人被刀" in chat.told("巫")
    chat(">\n猎 私: /开枪 民1").nightfall()
    assert "用过了" in chat.refused("机 私: /双刀 民2")


# Gifts and news


def test_the_lucky_one_is_told_the_gift_and_not_the_giver():
    chat = board("奇迹商人")
    for order in ("民1", "民1 金水", "商 毒药", "毒药"):
        chat.refused(f"商 私: /交易 {order}")
    assert chat("商 私: /交易 9号毒").written_to == {"商"} and "交易 9号 民1 毒药" in chat.told("商")
    chat.refused("民1 私: /幸运 狼1")
    assert "毒药" in chat(">").told("民1") and "商" not in chat.told("民1") and "/幸运" in chat.told("民1")
    assert "幸运儿" in chat.notes("民1") and "幸运儿" not in chat("民1 私: 毒1\n>").notes("民1")
    assert chat.out == {"狼1"} and "交易过了" in chat.nightfall().refused("商 私: /交易 民2 查验")
    assert "用过了" in chat(">").refused("民1 私: /幸运 狼2")


def test_a_wolf_learns_nothing_of_a_trade():
    assert not board("奇迹商人").send("商 交易 狼1 毒药")(">").told("狼1")


def test_a_lucky_check_is_at_another_and_final():
    chat = board("奇迹商人").send("商 交易 民1 查验")(">")
    chat.refused("民1 私: /幸运 民1")
    chat("民1 私: /幸运 狼1").refused("民1 私: /幸运 狼2")


@pytest.mark.parametrize(("exiled", "answer"), [("鬼", "狼人"), ("民1", "好人")])
def test_the_gravekeeper_hears_of_the_days_exile_as_night_opens(exiled, answer):
    chat = board("石像鬼守墓人").exile(exiled)
    assert not chat.learned("墓")
    assert f"{exiled} 是{answer}" in chat(">").told("墓") and chat.learned("墓") == {exiled: answer}
    assert not chat(">").told("墓") and not chat.nights("").nightfall().told("墓")
    assert f"{exiled} 是{answer}" in chat.notes("墓") and "8号 墓（守墓人）得知" in chat.review()


def test_he_hears_of_no_other_exit_and_nothing_once_out():
    assert not board("石像鬼守墓人").nights("狼1 刀 民1")(">\n狼1 私: /自爆\n>").learned("墓")
    assert not seated("狼1..2 墓 痴 民1..3").exile("痴").learned("墓")
    assert not board("石像鬼守墓人").nights("狼1 刀 墓").exile("狼1")(">").learned("墓")
    assert board("石像鬼守墓人").exile("猎")("猎 私: /开枪 狼1\n>").learned("墓") == {"猎": "好人"}


@pytest.mark.parametrize("name", STANDARD.boards)
def test_every_card_names_the_commands_of_its_role(name):
    chat = board(name, spares="平民 平民" if name == "盗贼丘比特" else "")
    words = {verb.name: (verb.name, *verb.aliases) for verb in STANDARD.verbs if verb.secret and verb.name != "交牌"}
    for seat, player in enumerate(chat.state["players"], 1):
        for offer in chat._scene.offers(seat):
            if offer.verb in words:
                assert any(f"「{word}" in chat.told(player["name"]) for word in words[offer.verb])

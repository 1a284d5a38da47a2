"""Giving orders, by command and by form."""

import pytest

from faguan_engine.contract import Roster
from faguan_rules.sanguo import form_reader
from tests.rules.sanguo.war import NAMES, RECRUITED, hp, war
from tests.support.rules_chat import RulesChat


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("魏女 私: /查探 魏帅", "不能查探本国"),
        ("魏帅 私: /劝降 魏将", "不能劝降本国"),
        ("魏帅 私: /称臣 魏", "蜀"),
        ("郭 私: /离间 魏帅", "还没有阵营"),
        ("郭 私: /过", "还没有阵营"),
        ("郭 私: /表格", "还没有阵营"),
        ("郭 私: /放弃", "还没有阵营"),
        ("郭 私: 离间：魏帅", "还没有阵营"),
        ("魏锋 私: /放弃 救援", "攻击、防御"),
        ("魏锋 私: /攻击", ""),
        ("魏锋: /投票 蜀帅", "不是投票时间"),
    ],
)
def test_orders_that_are_refused(line, why):
    assert why in war().refused(line)


def test_skills_wait_for_the_night_and_may_name_ones_own_side():
    chat = war("魏锋 私: /攻击 魏帅\n魏将 私: /救援 蜀帅\n>")
    assert hp(chat, "魏帅", "蜀帅") == [5, 9]
    assert "夜里" in chat.refused("魏锋 私: /攻击 蜀帅")
    assert hp(chat(">>"), "魏帅", "蜀帅") == [5, 9] and "没有人行动" in chat.told("法官")


def test_each_skills_order_may_be_changed_or_withdrawn_until_the_close():
    chat = war()
    assert "攻击 6号 蜀帅。还没定：救援" in chat.ask("魏将", "/攻击 蜀帅")
    assert "今夜不用救援" in chat("魏将 私: /攻击 吴帅 /救援 魏帅").ask("魏将", "/放弃 救援")
    assert "今夜不用攻击、救援" in chat("魏副 私: /攻击 蜀帅").ask("魏副", "/放弃")
    assert "还没定：称臣" in chat.ask("魏帅", "/放弃 征才、招降")
    assert "今夜不用攻击、防御" in chat.ask("魏锋", "/放弃 攻击，防御")
    assert "· 张辽：攻击 11号 吴帅；救援 不用" in chat.notes("魏女")
    assert "· 张辽" in chat.notes("法官") and "蜀国今夜还没有人" in chat.notes("蜀帅")
    assert hp(chat(">"), "蜀帅", "吴帅", "魏帅") == [8, 6, 8]


def test_the_night_waits_for_every_skill_or_for_the_word_that_a_player_is_done():
    chat = war()
    assert list(chat.awaited) == NAMES[:15] and "攻击、防御" in chat.awaited["魏锋"]
    assert "攻击 6号 蜀帅；防御 不用" in chat("魏锋 私: /攻击 蜀帅").ask("魏锋", "/过")
    assert "魏锋" not in chat.awaited
    assert hp(chat(">>"), "蜀帅") == [5] and "魏锋" in chat.awaited
    assert "第2夜的指令表" in chat.told("魏锋") and "/攻击" in chat.told("魏锋") and not chat.told("郭")
    assert "扣 3 点" in chat.suggested("魏锋")["攻击"].hint and "扣 2 点" in chat.suggested("魏将")["攻击"].hint


def test_anyone_may_send_the_kingdoms_form_and_its_owners_are_told():
    chat = war()
    form = chat.ask("魏女", "/表格")
    assert all(name in form for name in NAMES[:5]) and "蜀" not in form
    filled = form.replace("称臣：", "称臣：（吴国）").replace("攻击：", "攻击：蜀帅").replace("\n", "\n  ")
    assert "2号 魏锋（夏侯惇）：攻击 6号 蜀帅" in chat.ask("魏女", filled) and "还没定：查探" in chat.told("魏女")
    assert "5号 魏女 替你填了：攻击 6号 蜀帅" in chat.told("魏锋")
    assert not chat(f"魏女 私: {filled}").told("魏锋")
    assert hp(chat("吴锋 私: /攻击 魏帅\n>"), "蜀帅", "魏帅") == [1, 8] and "（5号代填）" in chat.told("法官")


def test_the_senders_part_of_a_form_is_their_own_order():
    chat = war("魏锋 私: 攻击：蜀帅")
    assert "以本人的为准" not in chat.told("魏锋") and "代填" not in chat.told("魏锋")
    assert "以本人的为准" in chat.ask("魏帅", "先锋：夏侯惇 攻击：吴帅") and not chat.told("魏锋")
    assert hp(chat("魏将 私: /放弃 攻击\n魏帅 私: 武将：张辽 攻击：吴帅\n>"), "蜀帅", "吴帅") == [5, 8]


@pytest.mark.parametrize(
    "heading",
    [
        "武将：李典（魏副）",
        "武将：李典",
        "武将：魏副",
        "武将：4号",
        "武将2：角色名（魏副）",
        "身份：李典（玩家ID）",
        "武将 李典",
        "李典（魏副）",
        "李典",
        "魏副：",
    ],
)
def test_the_ways_to_say_whose_part_it_is(heading):
    chat = war(f"魏帅 私: 主帅：曹操 劝降：吴将\n  {heading}\n  攻击：蜀帅")
    assert "替你填了" in chat.told("魏副") and not chat.told("魏将")


def test_a_rank_alone_means_its_only_holder_or_else_the_sender():
    assert "替你填了" in war("魏帅 私: 先锋： 攻击：蜀帅").told("魏锋")
    assert "4号 魏副（李典）" in war("魏副 私: 武将： 攻击：蜀帅").told("魏副")
    assert "分不清" in war().refused("魏副 私: 武将： 攻击：蜀帅 武将： 攻击：吴帅")


@pytest.mark.parametrize("blank", ["", "无", "ＸＸＸ", "xxx", "（无）", "——", "___", "玩家ID", "无、无"])
def test_a_blank_is_no_order(blank):
    chat = war("魏锋 私: /攻击 蜀帅")
    assert "没有填任何指令" in chat.ask("魏锋", f"先锋：夏侯惇 攻击：{blank} 防御：")
    assert hp(chat(">"), "蜀帅") == [5]


@pytest.mark.parametrize(
    "entry", ["魏帅、魏锋", "1 2", "魏帅 无 魏锋", "（魏帅）（魏锋）", "1号 魏帅，2号 魏锋 谢谢法官！"]
)
def test_a_list_in_a_form(entry):
    assert hp(war(f"{RECRUITED}葛 私: 火攻：{entry}\n>"), "魏帅", "魏锋", "魏将") == [7, 5, 7]


@pytest.mark.parametrize(
    ("form", "why"),
    [
        ("蜀国： 先锋：关羽 攻击：魏帅", "「蜀国」有误：你只能填魏国"),
        ("先锋：关羽（蜀锋） 攻击：吴帅", "「先锋 关羽（蜀锋）」有误：本国没有这位"),
        ("武将：张辽（魏副） 攻击：吴帅", "本国没有这位"),
        ("武将：张辽（魏将 某某） 攻击：吴帅", "本国没有这位"),
        ("武将： 攻击：吴帅", "分不清"),
        ("女将：甄姬 查探：吴帅", "成员已出局"),
        ("先锋：夏侯惇 攻击：魏女", "5号 魏女 已出局"),
        ("先锋：夏侯惇 攻机：吴帅 防御：魏帅", "认不出"),
        ("先锋：夏侯惇 攻机:吴帅 防御：魏帅", "认不出"),
        ("先锋：夏侯惇 攻击：吴帅 防卫:魏帅", "认不出"),
        ("先锋：夏侯惇 攻击：吴帅 攻击：蜀帅", "填了两遍"),
        ("先锋：夏侯惇 救援：吴帅", "夏侯惇没有救援"),
        ("征才：郭 郭", "16号 郭 写了两遍"),
        ("征才：郭 葛 周 蜀帅", "最多填 3 个"),
        ("劝降：魏将", "不能劝降本国"),
        ("称臣：魏国", "不能向本国"),
        ("称臣：晋国", "请写魏国"),
    ],
)
def test_a_form_is_refused_whole_with_the_reason(form, why):
    assert why in war("法官: /移出 魏女").refused(f"魏帅 私: {form}")


def test_the_reader_gets_through_enormous_entries():
    roster = Roster(NAMES)
    assert not form_reader.is_blank("x" * 200_000 + "a") and not form_reader.is_blank("_" * 200_000 + "a")
    assert form_reader.read_targets("1 " * 200_000, roster, most=3) == [1, 1, 1, 1]
    assert form_reader.split("先锋：" * 100_000, roster) == []


def test_a_form_in_the_group_or_shown_to_the_team_is_no_order():
    chat = war()
    assert "只在私聊" in chat.refused("魏锋: 先锋：夏侯惇 攻击：蜀帅")
    assert "攻击：蜀帅" in chat("魏锋 私: 密谈 先锋：夏侯惇 攻击：蜀帅").told("魏帅")
    assert hp(chat(">\n魏锋: 先锋：夏侯惇 攻击：蜀帅"), "蜀帅") == [8]


def test_a_player_whose_name_is_a_skill_can_be_named():
    chat = RulesChat("版本 三国18\n身份 夏侯惇 甲\n身份 刘备 小武将\n身份 孙权 防御\n身份 张辽 无名")
    assert hp(chat("甲 私: 攻击：小武将\n无名 私: 攻击：防御 救援：无名\n>"), "小武将", "防御", "无名") == [5, 6, 8]


def test_talk_at_night_a_recalled_ballot_and_a_silent_day_are_recorded():
    chat = war("魏帅: 今晚大家都早点睡吧")
    assert chat.offences == [("魏帅", "夜里发言")] and len(chat.silent) == 18
    chat(f">\n魏帅: 我先听听大家怎么说\n{' '.join(NAMES[2:])}: /投票 郭\n撤回 周\n等待 24小时")
    assert chat.offences[1:] == [("周", "撤回投票"), ("魏锋", "溺水")] and chat.tally == {"郭": 15}
    assert chat(f">\n{' '.join(NAMES[1:])}: /弃权\n等待 24小时").offences[3:] == [("魏帅", "溺水")]


def test_declining_one_skill_leaves_the_others():
    chat = war("魏将 私: /攻击 蜀帅 /救援 魏帅\n魏将 私: 不攻击\n魏副 私: /攻击 吴帅\n魏副 私: 不攻击\n>")
    assert hp(chat, "蜀帅", "魏帅", "吴帅") == [8, 9, 8]


def test_declining_a_skill_that_has_no_order_leaves_the_others():
    assert hp(war("魏将 私: /救援 魏帅\n魏将 私: 不攻击\n>"), "魏帅") == [9]

"""Reading commands, and answering the ones that cannot be taken."""

import pytest

from faguan_engine.model.inputs import Said, Tick
from faguan_engine.step import mishap
from tests.support.chat import Chat


@pytest.mark.parametrize(
    "order",
    ["/杀5", "/杀 ５号", "／杀　民1", "/杀：民1", "杀 民1", "杀民1", "刀5。", "/杀 5号 民1", "/杀@{民1}", "/杀\n  5"],
)
def test_the_ways_to_name_a_target(table, order):
    assert "杀 5号 民1" in table(f"杀1 私: {order}").told("杀1")


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("杀1 私: /杀", "如 /杀 3"),
        ("杀1 私: /杀 民", "座位号"),
        ("杀1 私: /杀 5 6", "只写一个目标"),
        ("杀1 私: 今晚动手", "/杀 座位号"),
        ("警1 私: /查 5 6", "只能写一个目标"),
        ("警1 私: /杀 5", "/查 座位号"),
        ("警1 私: /查 5 /杀 6", "整条消息都没有记下"),
        ("民1 私: /身分", "/身份"),
        ("法官: /下一阶断", "/下一阶段"),
        ("民1: /投票 3", "白天"),
        ("路人: /投票 3", "不是本局的玩家"),
        ("法官 私: /杀 3", "/代"),
        ("法官: /延时 很久", "10分钟"),
        ("法官: /延时 今天20:00", "还没到"),
        ("法官: /开局 4.0", "已有一局"),
    ],
)
def test_a_slip_gets_one_line_of_advice_and_changes_nothing(table, line, advice):
    answer = table().refused(line)
    assert advice in answer and "\n" not in answer


@pytest.mark.parametrize("command", ["/杀 5", "/查 5", "/放弃", "/身份", "/密谈 你好", "/局面", "/代 1 /杀 5", "/过"])
def test_a_secret_command_in_the_group_gets_one_answer_whoever_typed_it(table, command):
    chat = table()
    assert len({chat.refused(f"{who}: {command}") for who in ("杀1", "警1", "民1")}) == 1


@pytest.mark.parametrize("text", ["/天气", "/查天气", "/状态栏", "/抽签", "状态", "3个人都可疑"])
def test_what_is_not_ours_passes_on(table, text):
    sandbox = table(">").sandbox
    outcome = sandbox.feed(Said(sandbox.room.game.clock.last_step, "民1", text, private=False))[-1]
    assert not outcome.ours and not outcome.notices


def test_talk_and_a_command_may_share_a_message(table):
    chat = table(">\n民1: 他不对劲\n  /投票 杀1\n  就这样\n民2: /记录 民1")
    assert chat.player("民1")["vote"] == ["杀1"]
    assert "他不对劲" in chat.told("群") and "投 1号 杀1" in chat.told("群")
    assert "/投票 3" in chat("民2: 3").told("群") and "/投票" in chat.refused("民2: /投漂 3")
    assert chat.player("民2")["vote"] == []


def test_private_help_lists_only_what_one_can_do_now(table):
    chat = table("杀1 民1 法官 私: /帮助")
    assert "/杀" in chat.heard("杀1").split("【第1夜】")[-1] and "/局面" in chat.told("法官")
    assert not any(word in chat.beats[-2].messages[0]["text"] for word in ("/杀", "/密谈", "/投票", "/局面"))
    assert "/代 3 /杀 5" in chat("民1: /帮助 代").told("群")


def test_a_failing_step_is_undone_and_a_failing_deadline_pauses(table):
    sandbox = table().sandbox
    room = sandbox.room
    outcome = mishap(room, Said(room.game.clock.last_step, "杀1", "/杀 5", private=True), sandbox)
    assert outcome.room is room and [notice.to for notice in outcome.notices] == ["杀1", "法官"]
    assert mishap(room, Tick(room.due), sandbox).room.due is None


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ("9.9", "4.0隐"),
        ("4.0 节奏=飞快", "节奏=快速"),
        ("4.0 节凑=快速", "节奏"),
        ("4.0 夜晚=90", "90秒"),
        ("4.0 很快", "名称=值"),
        ("4.0 配置=狼人2,平民4", "可用的身份"),
        ("4.0 配置=杀手3,警察1,平民2", "一开局就"),
        ("4.0 时区=../x", "Asia/Shanghai"),
        ("三国18 人数=12", "18"),
    ],
)
def test_bad_options_are_named(options, advice):
    assert advice in Chat("法官: /帮助").refused(f"法官: /开局 {options}")


def test_everyday_words_are_left_to_other_plugins_between_games(table):
    chat = table("法官: /结束游戏\n法官: /确认\n等待 2小时")
    for text in ("/签到", "/设置 语言", "/确认"):
        outcome = chat.sandbox.feed(Said(chat.performance.now, "法官", text, private=False))[-1]
        assert not outcome.ours and not outcome.notices
    assert "已经结束" in chat.refused("民1: /报名")
    assert chat("法官: /回退\n法官: /确认").phase == "night"

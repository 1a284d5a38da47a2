"""Commands that ask before they do what cannot be taken back."""

import pytest

from tests.support.chat import Chat, final_state

DAWN = "等待 12小时"


def test_a_late_next_phase_asks_and_closes_nothing_until_it_is_confirmed(table):
    chat = table(f"{DAWN}\n等待 5秒\n法官: /下一阶段")
    assert chat.phase == "day" and "第1天" in chat.told("群") and "/确认" in chat.told("群")
    chat.assert_export_replays()
    chat.refused("民1: /确认")
    assert chat("法官: 确认").phase == "night"
    chat.assert_export_replays()


def test_the_question_can_be_called_off_and_lapses_with_its_phase(table):
    chat = table(f"{DAWN}\n等待 2分钟\n法官: /下一阶段\n法官: /取消")
    chat.refused("法官: /确认")
    chat = table("等待 1小时\n等待 1秒\n法官: /下一阶段\n法官: /延时 21:00\n等待 24小时", options="夜晚=1小时")
    chat.refused("法官: /确认")


@pytest.mark.parametrize(
    ("lines", "options"),
    [(DAWN, ""), (f"{DAWN}\n等待 121秒", ""), (">\n等待 5秒", ""), ("等待 95秒", "节奏=快速")],
    ids=["at the very moment", "later", "after the judge's own", "a short phase"],
)
def test_otherwise_it_closes_at_once(table, lines, options):
    assert table(f"{lines}\n>", options=options).phase == "night"


def test_live_it_asks_in_the_deadlines_own_second_and_the_export_agrees(world):
    table = world.table().deal("1.0 夜晚=1分钟", 6)
    world.until(lambda: table.phase == "day")
    table.say(table.judge, "/下一阶段")
    assert table.phase == "day"
    table.assert_export_replays()
    table.say(table.judge, "/确认")
    assert table.phase == "night"
    table.assert_export_replays()


def test_an_export_from_before_the_question_still_closes_the_phase():
    script = "版本 1.0\n等候送达\n身份 杀手 甲\n身份 平民 乙 丙 丁\n送达\n等待 12小时\n送达\n等待 5秒\n法官: /下一阶段"
    assert final_state(script)["phase"] == "night"


def test_a_formal_sign_up_of_two_is_not_called_off_by_one_line():
    assert not Chat("法官: /开局 1.0\n甲: /报名\n法官: /结束游戏").game.live
    chat = Chat("法官: /开局 1.0\n甲 乙: /报名\n法官: /结束游戏")
    assert chat.phase == "signup" and "2 人" in chat.told("群")
    assert chat("法官: /确认").phase == "over"


def test_a_question_from_the_sign_up_cannot_end_the_game_once_it_is_dealt():
    Chat("法官: /开局 1.0\n人1..6: /报名\n法官: /结束游戏\n法官: /开始").refused("法官: /确认")


@pytest.mark.parametrize("change", ["管理员 路人\n路人: /接管", "法官: /移交 路人", "退群 法官"])
def test_a_judge_who_is_one_no_more_cannot_confirm(table, change):
    table(f"法官: /结束游戏\n{change}").refused("法官: /确认")

"""An ordinary member can neither mute the group's people nor hold its table for long."""

import pytest

from tests.support.chat import Chat

FILL = "人2..6: /报名"
GIVE_UP = "甲 人2..4: /结束游戏"


def group(lines=""):
    return Chat(f"法官: /帮助\n{lines}")


@pytest.mark.parametrize("option", ["禁言=开", "夜晚=14天", "夜晚=61分钟", "白天=21:00", "节奏=标准", "罚金=9999"])
def test_a_member_sets_no_mutes_and_no_long_phase_but_an_admin_or_appointed_judge_may(option):
    group().refused(f"甲: /来一局 2.0 {option}")
    group("甲: /来一局 2.0").refused(f"甲: /设置 {option}")
    group(f"法官: /来一局 2.0 {option}")
    group(f"法官: /任命 甲\n甲: /来一局 2.0 {option}")


def test_an_hour_is_allowed():
    assert group("甲: /来一局 2.0 夜晚=1小时").game.options["夜晚"] == "1小时"


def test_an_admins_default_gives_members_mutes_and_nobody_else_can_set_it():
    chat = group("法官: /任命 所有人")
    chat.refused("甲: /开局 2.0 禁言=开")
    chat.refused("甲: /默认 禁言=开")
    chat.refused("甲: /默认 2.0 禁言=开")
    assert len(chat(f"法官: /默认 禁言=开\n甲: /来一局 2.0 6人 禁言=开\n{FILL}").game.desk.muted) == 5


def test_a_deputy_of_a_members_game_has_the_members_limits():
    chat = group(f"甲: /来一局 2.0 6人\n甲: /副法官 同伙\n{FILL}")
    for command in ("/设置 禁言=开", "/设置 白天=14天", "/延时 2小时"):
        chat.refused(f"同伙: {command}")
    chat("同伙: /延时 5分钟")


def test_neither_a_roll_call_nor_a_majority_makes_a_phase_long():
    chat = group("甲: /来一局 2.0 6人")
    chat.refused("甲: /点名 14天")
    assert "1小时" in chat(FILL).refused("甲: /延时 2小时")


def test_a_members_rematch_drops_what_only_the_admin_could_set():
    chat = group(f"法官: /开局 2.0 休闲 6人 禁言=开 夜晚=2天 PK=关\n甲 {FILL}\n{GIVE_UP}\n甲: /再来一局")
    assert [chat.game.options[name] for name in ("禁言", "夜晚", "PK")] == ["关", "90秒", "关"]


def test_a_rematch_mutes_only_those_who_have_joined_it_themselves():
    chat = group(f"法官: /默认 禁言=开\n甲: /来一局 2.0 6人\n{FILL}\n{GIVE_UP}")
    chat("甲: /再来一局\n人2: 报名\n人3: 我不在，别算我\n人4: /开始")
    assert set(chat.game.desk.muted) == {"人2", "人4"}


def test_a_substitute_is_not_muted_unasked(table):
    chat = table("法官: /替补 民1 路人\n>>", options="禁言=开")
    assert chat.phase == "night" and "民2" in chat.game.desk.muted and "路人" not in chat.game.desk.muted


def test_a_substitute_joins_by_an_order_in_the_group_but_not_by_a_secret_one(table):
    chat = table("法官: /替补 警1 路人\n路人 私: /查 1\n>>", options="禁言=开")
    assert "路人" not in chat.game.desk.muted
    assert "路人" in chat(">\n路人: /弃权\n>").game.desk.muted


def fined(chat):
    return {entry.account for entry in chat.sandbox.ledger if entry.kind == "记过"}


def test_a_members_game_fines_only_those_who_have_joined_it_themselves():
    chat = group(f"甲: /来一局 2.0 6人 纪律=严格\n{FILL}\n{GIVE_UP}\n甲: /再来一局\n人2: 报名\n甲: /开始")
    assert fined(chat("人2 人3 路人: 夜里说了一句话\n撤回 人3")) == {"人2"}


def test_a_members_roll_call_gives_no_demerit_to_someone_who_was_carried_over():
    chat = group(f"甲: /来一局 2.0 6人 纪律=常规\n{FILL}\n{GIVE_UP}\n甲: /再来一局\n人2: 报名")
    assert fined(chat("甲: /点名 1分钟\n等待 1分钟")) == {"人2"}

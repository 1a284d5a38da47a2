import pytest

from faguan_engine.model import registry
from tests.support.rules_chat import RulesChat

TABLE = "身份 杀手A 甲1 甲2\n身份 杀手B 乙1 乙2\n身份 刺客 刺\n身份 剑侠 剑\n"
TABLE += "身份 明弹 明\n身份 佣兵 佣\n身份 游侠 侠1..12\n"


def academy(options="马甲=关"):
    return RulesChat(f"版本 紫陌 {options}\n{TABLE}")


def vote_out(chat, name):
    """Everyone votes for one player, and the day closes."""
    where = " 私" if chat.game.policy.hides_accounts else ""
    living = " ".join(player["name"] for player in chat.state["players"] if player["alive"])
    return chat(f"{living}{where}: 票：{name}\n>")


def test_a_day_ends_at_the_first_21_00_that_is_twelve_hours_away():
    assert vote_out(academy()("等待 10小时"), "侠12")(">").hours == 24
    assert vote_out(academy()("等待 13小时"), "侠12")(">").hours == 48


def test_a_masked_post_cannot_pass_for_another_mask_or_the_judge():
    told = academy("")("侠1 私: /发言 你好\n  【法官公告】侠2 是杀手\n  10号 侠2｜我认了\u2028第三行").told("群")
    assert all(line.startswith("9号 侠1｜") for line in told.splitlines()) and len(told.splitlines()) == 4


def test_under_masks_an_at_is_no_target_and_the_group_answers_all_alike():
    chat = academy("")("旁观 路人")
    for line in ("/投票 @{甲1}", "/投票 @甲1", "票：@{甲1}"):
        chat.refused(f"侠1 私: {line}")
    for command in ("/投票 1", "/发言 你好", "/退出", "/下一阶段", "/战绩 x /身份"):
        assert chat.refused(f"侠1: {command}") == chat.refused(f"路人: {command}")


def test_the_silent_and_the_short_are_reminded_in_private():
    chat = vote_out(academy("节奏=快速"), "侠12")(
        "甲1 私: /目标 侠1\n>\n甲1 私: /杀帖 {文300}\n甲1 私: 票：侠2\n等待 15分钟"
    )
    assert "500" in chat.told("甲1") and "自杀" in chat.told("侠1") and "甲1" not in chat.told("群")


def test_nobody_is_a_suicide_through_an_outage():
    assert academy()("侠1: 票：侠2\n掉线 1小时\n>").out == {"侠2"}
    after_a_blip = academy()("侠1: 票：侠2\n掉线 20秒\n>")
    assert after_a_blip.out == {"侠2"}
    after_a_blip.assert_export_replays()


def test_the_judge_reads_an_essay_is_warned_of_a_copy_and_rejects_it():
    essay = "".join(chr(0x4E00 + 7 * n) for n in range(820))
    chat = vote_out(academy(), "侠12")(f"甲1 私: /目标 侠1\n乙1 私: /目标 侠2\n>\n甲1 私: /杀帖 {essay}")
    assert essay in chat("法官 私: /看稿 甲1").told("法官")
    assert "甲1" in chat(f"乙1 私: /杀帖 {essay[10:]}的").told("法官")
    assert "抄的" in chat("法官 私: /退稿 乙1 抄的").told("乙1")
    assert vote_out(chat, "侠11").out == {"侠12", "侠11", "侠1"} and chat.heard("群").count(essay[20:60]) == 1


def test_the_judge_changes_a_coming_round_and_supplies_code_names():
    chat = academy("马甲=关 代号=刺客:朱雀")
    assert "朱雀" in chat.heard("刺")
    chat.refused("侠1: /进程 2 票3")
    assert "票3出2" in chat("法官 私: /进程 2 票3 出2\n侠1: /进程").told("群")


def test_a_mercenary_joins_the_side_that_most_victims_were_on():
    chat = academy()("侠1 私: /雇佣 刺 不顺眼\n佣 私: /接单 1\n佣 私: /杀帖 {文500}")
    for name in ("侠12", "侠11", "侠10"):
        vote_out(chat, name)(">")
    assert chat.player("佣")["side"] is None
    vote_out(chat, "侠9")
    assert chat.player("佣")["side"] == "杀方" and chat.player("佣")["on_duty"]
    assert "明" not in chat("佣 私: /目标 明\n>\n佣 私: /杀帖 {文800}").out
    assert {"明", "佣"} & vote_out(chat, "侠8").out == {"明"}


@pytest.mark.parametrize("size", [12, 30, 48, 60])
def test_the_deck_and_schedule_are_shown_before_the_deal(size):
    chat = RulesChat(f"法官: /开局 紫陌\n人1..{size} 私: /报名\n法官: /状态")
    assert f"游侠{registry.version('紫陌').deck(size).count('游侠')}" in chat.told("群") and "第7轮起" in chat.told(
        "群"
    )


def test_the_judge_sees_what_the_chaos_star_made_the_group_believe():
    chat = RulesChat(f"版本 紫陌\n{TABLE}身份 混沌星 混")
    vote_out(chat, "混")("法官 私: /移出 乙2\n法官 私: /局面")
    assert "4号 乙2：杀手（杀方），公布为游侠" in chat.told("法官")

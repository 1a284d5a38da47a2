"""The judge's desk."""

import pytest

from tests.support.chat import Chat

SECRET_TOOLS = [
    "/局面",
    "/待办",
    "/代 1 /杀 5",
    "/代投 1 5",
    "/改判 1 出局",
    "/私信 1 你好",
    "/网页",
    "/批准投降",
    "/赦免",
]


def test_a_judge_who_plays_runs_the_clock_and_gets_no_secret(table):
    chat = table("杀1 私: /杀 民2\n警1 私: /查 杀1\n民1 私: /催\n民1: /下一阶段", header="主持 民1")
    for command in (*SECRET_TOOLS, "/复盘", "/回退", "/问法官 谁是杀手"):
        chat.refused(f"民1 私: {command}")
    assert not any(word in chat.heard("民1") for word in ("杀 6号", "查验", "都已行动"))
    chat("民1: /替补 民1 路人")
    chat.refused("民1 私: /局面")
    assert chat("杀1 杀2 私: /投降").state["winner"] == "好人方"


def test_whoever_has_seen_the_secrets_cannot_take_a_seat(table):
    chat = table("法官: /副法官 路人\n路人 私: /局面\n法官: /副法官 路人 取消\n法官: /替补 杀1 新人")
    for newcomer in ("路人", "法官", "杀1", "民2"):
        chat.refused(f"法官: /替补 民1 {newcomer}")
    chat.refused("路人 私: /局面")


def test_a_substitute_is_caught_up_and_the_old_account_hears_no_more(table):
    chat = table("警1 私: /查 杀1\n警2 私: /密谈 先别跳\n>\n警1: /投票 杀1\n法官: /替补 警1 新人")
    assert all(word in chat.told("新人") for word in ("你是警察", "警2", "1号 杀1：杀手", "先别跳"))
    chat.refused("警1 私: /身份")
    chat("新人: /投票 杀2\n警2 私: /密谈 欢迎")
    assert chat.player("警1")["vote"] == [] and chat.told("新人") and not chat.told("警1")


def test_undo_says_in_private_what_cannot_be_taken_back(table):
    chat = table("杀1 私: /杀 民1\n警1 私: /查 杀1\n等待 13小时\n法官: /回退")
    assert "查验 1号 杀1" in chat.told("法官") and "查验" not in chat.told("群")
    chat("法官: /确认")
    assert (chat.phase, chat.out, chat.hours) == ("night", set(), 25)
    assert chat(">").out == {"民1"}


def test_a_proposal_lapses(table):
    chat = table(">\n法官: /回退\n>")
    chat.refused("法官: /确认")
    chat("法官: /结束游戏\n等待 11分钟")
    chat.refused("法官: /确认")
    chat("法官: /结束游戏\n法官: /取消")
    chat.refused("法官: /确认")


def test_the_ruling_that_ended_a_game_can_be_undone(table):
    chat = table(">\n民1: /投票 民2\n法官: /移出 杀1\n法官: /移出 杀2\n法官: /回退\n法官: /确认")
    assert (chat.phase, chat.out, chat.player("民1")["vote"]) == ("day", {"杀1"}, ["民2"])


def test_a_reopened_pk_vote_stays_open(table):
    chat = table(">\n民1: /投票 杀1\n民2: /投票 杀2\n>>\n杀1 杀2 警1 警2 民1..6: /投票 杀1\n法官: /回退\n法官: /确认")
    assert chat("民3: 怎么回事").phase == "pk_vote"


def test_corrections_are_told_and_reviewed(table):
    chat = table("法官 私: /代 杀1 杀 民1")
    assert "代你提交" in chat.told("杀1") and not chat.told("群")
    chat(
        ">\n法官 私: /改判 民1 复活\n法官 私: /代 民1 [我选：杀1 玩家]\n法官 私: /代投 民2 杀1\n法官 私: /改判 民2 无效"
    )
    assert "法官改判" in chat.told("群")
    assert chat(">").state["tally"] == {"杀1": 1}
    chat("法官: /移出 杀2\n民1: /复盘")
    assert all(word in chat.told("群") for word in ("代 1号 杀1 提交", "改判复活", "改判票无效", "移出 2号"))


def test_days_pinned_to_a_time_of_day(table):
    chat = table("等待 1小时\n>", "夜晚=9:00 白天=21:00")
    assert chat.state["deadline"].endswith("02T21:00:00+08:00")
    assert chat("法官: /延时 9:00").hours == 36
    assert chat("法官: /延时 后天24:00").hours == 51


def test_reminders_tell_the_group_nothing_of_the_night(table):
    chat = table("警1 私: /查 杀1\n等待 11小时")
    assert [message["to"] for message in chat.beats[-1].messages] == ["杀1", "杀2"]
    assert chat("法官: /催").told("群") == table("等待 11小时\n法官: /催").told("群")
    chat(">\n民1..6: /投票 杀1\n等待 23小时")
    assert "1号 杀1、2号 杀2、3号 警1、4号 警2" in chat.told("群") and not chat.told("民1")


def test_past_ballots_hide_what_the_version_hides():
    chat = Chat("版本 4.0隐\n身份 杀手 杀\n身份 警察 警\n身份 平民 民1..4\n民1: [我选：杀手 玩家]\n民2: /投票 杀\n>")
    for command in ("/票型 第1天", "/票型 第一天", "/记录 民1"):
        told = chat(f"民3 私: {command}").told("民3")
        assert "杀手 玩家" in told and "废票" not in told
    assert "废票" in chat("法官 私: /票型 1").told("法官") and "废票" not in chat("法官: /票型 1").told("群")
    assert "没有投票记录" in chat("民3: /票型 第5天").told("群")
    chat.refused("民3: /票型 昨晚")


def test_the_dead_join_the_talk_once_they_owe_nothing(table):
    chat = table(">\n民1: /投票 民2\n>\n杀1 私: /杀 民3\n>\n民2 私: /密谈 有人吗")
    assert not chat.told("民3") and "遗言" in chat.refused("民3 私: /密谈 在")
    assert "来了" in chat("民3: 我的遗言\n民3 私: /密谈 来了").told("民2")


@pytest.mark.parametrize(("outage", "hours", "told"), [("10秒", 12, False), ("20小时", 32, True)])
def test_an_outage_is_given_back_unless_it_is_a_blip(table, outage, hours, told):
    chat = table(f"等待 1小时\n掉线 {outage}")
    assert (chat.phase, chat.hours, bool(chat.told("群"))) == ("night", hours, told)


def test_an_admin_takes_over_from_a_judge_who_has_vanished(table):
    chat = table("管理员 路人 民1")
    chat.refused("民2: /接管")
    chat("民1: /接管")
    chat.refused("民1 私: /局面")
    assert "杀手" in chat("路人: /接管\n路人 私: /局面").told("路人")


def test_no_question_drops_off_the_list_of_a_large_game():
    chat = Chat("版本 1.0\n身份 杀手 杀1..8\n身份 平民 民1..40\n民1..40 私: /问法官 几点截止\n退群 杀1")
    assert chat("法官 私: /待办").told("法官").count("几点截止") == 40

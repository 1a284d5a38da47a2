"""Ballots, PK and the classic versions' own rules, as chat."""

import pytest

from tests.support.rules_chat import RulesChat

FOUR = "身份 杀手 杀1..3\n身份 警察 警1 警2\n身份 狙击手 狙\n身份 医生 医\n身份 花蝴蝶 蝶\n身份 平民 民1..6\n"
SEVEN = "版本 7.0 {}\n身份 杀手 杀1\n身份 魔鬼 魔\n身份 警察 警1\n身份 天使 天\n身份 平民 民1..5\n"


def game(version, lines):
    return RulesChat(f"版本 {version}\n{FOUR}{lines}")


def test_a_void_ballot_is_explained_except_in_4_0_hidden():
    assert "废票（名字不对）" in game("4.0", ">\n民1: [我选：杀一 玩家]").told("群")
    valid, void = (game("4.0隐", f"民1: [我选：{name} 玩家]\n民1: /投票 杀1\n民2: /票型") for name in ("杀1", "杀一"))
    assert valid.heard("群") == void.heard("群") and valid.state != void.state


def test_the_night_after_a_pk_gets_the_time_that_it_saved():
    chat = game("4.0 PK=开", ">\n民1: /投票 杀1\n民2: /投票 杀2\n>\n等待 1小时\n杀1 杀2: /过\n等待 1小时\n>")
    assert (chat.phase, chat.hours) == ("night", 36)


def test_a_removal_voids_ballots_and_orders_aimed_at_the_player():
    chat = game("4.0", "杀1 私: /杀 民1\n法官: /移出 民1\n杀2 私: /杀 民2\n>\n民3: /投票 民4\n法官: /移出 民4\n>")
    assert chat.out == {"民1", "民2", "民4"} and chat.state["tally"] == {} and not chat.sandbox.ledger


def test_an_isolated_killer_neither_acts_nor_talks_nor_blasts():
    chat = game("4.0隐", "民1: /投票 杀1\n>\n杀2 私: /密谈 商量")
    assert not chat.told("杀1") and chat.told("杀3")
    for line in ("杀1 私: /杀 民1", "杀1 私: /密谈 喂", "杀2 私: /杀 民1 爆匪 杀1", "警1 私: /查 杀1"):
        chat.refused(line)


def test_blast_skips_the_day_and_keeps_the_schedule():
    chat = game("4.0 爆匪=开", "杀1 私: /杀 民1 爆匪 杀2\n等待 2小时\n>")
    assert (chat.phase, chat.hours, chat.out, chat.player("杀2")["shown"]) == ("night", 24, {"民1", "杀2"}, "杀手")


@pytest.mark.parametrize(
    ("night", "out"),
    [
        ("杀1 私: /杀 天\n>\n天 私: /带走 魔", {"天", "魔"}),
        ("杀1 私: /杀 天\n天 私: /复活\n>", set()),
        ("杀1 私: /杀 魔\n>", set()),
    ],
)
def test_angel_and_devil(night, out):
    assert RulesChat(f"{SEVEN.format('')}{night}\n>").out == out


def test_a_night_of_7_0_is_as_long_without_the_angel():
    chat = RulesChat(f"{SEVEN.format('')}法官: /移出 天\n等待 9小时")
    assert (chat.phase, chat.hours) == ("late_night", 12)


def test_losers_are_paid_for_what_they_achieved():
    lines = "狙 私: /狙 杀1\n杀1 私: /杀 民1\n医 私: /扎 民1\n>\n蝶: /投票 杀2\n>\n"
    chat = game("4.0", lines + "".join(f"法官: /移出 民{n}\n" for n in range(1, 7)))
    assert [chat.player(name)["prize"] for name in ("狙", "医", "蝶", "警1", "杀1")] == [40, 40, 40, 0, 266]


def test_a_doctor_can_look_up_whom_they_have_needled():
    chat = game("4.0", "医 私: /扎 民1\n>>\n医 私: /扎 民2\n蝶 私: /抱 民2\n>\n医 私: /身份")
    assert "你扎过：9号 民1（第1夜）、10号 民2（第2夜）" in chat.told("医")


def test_a_days_drownings_come_before_the_nights_opening():
    told = game("4.0", ">\n民1: 有人在吗\n等待 24小时").told("群")
    assert told.index("无人出局") < told.index("溺水") < told.index("【第2夜】") < told.rindex("截止：")


def test_the_group_is_reminded_only_while_someone_has_not_voted():
    voters = "杀1..3 警1 警2 狙 医 蝶 民1..5"
    assert "还没投票：14号 民6" in game("4.0", f">\n{voters}: /投票 1\n等待 23小时").told("群")
    assert not game("4.0", f">\n{voters} 民6: /投票 1\n等待 23小时").told("群")


def test_a_night_that_inherits_time_says_so():
    tie = ">\n民1: /投票 杀1\n民2: /投票 杀2\n>"
    assert "省下的时间" in game("4.0 PK=开", tie + ">>").told("群")
    assert "省下的时间" not in game("4.0", tie).told("群")


def test_a_surrender_is_in_the_review():
    assert game("4.0", "杀1..3 私: /投降\n法官 私: /批准投降").told("群").endswith("【投降】\n杀手投降。")


def test_a_judge_who_plays_learns_with_the_group_that_everyone_has_voted():
    votes = ">\n杀1..3 警1 警2 狙 医: /投票 1\n蝶 民1..6: /投票 2"
    chat = game("4.0 PK=开\n主持 法官", votes)
    assert "都投过票" not in chat.heard("群") and "都已行动" in chat.told("法官")
    chat = game("4.0 PK=开\n主持 民1", votes.replace(">", "民1: /下一阶段"))
    assert "都投过票" in chat.told("群")
    chat("民6: /投票 2\n民1: /下一阶段\n民1: /下一阶段\n杀1..3 警1 警2 狙 医 蝶 民1..6: /投票 1")
    assert chat.phase == "night" and chat.heard("群").count("都投过票") == 1

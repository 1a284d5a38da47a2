"""The options that the 血堂 versions share, and what they do to the shared rules."""

import pytest

from faguan_engine.contract import Options, Refusal
from faguan_rules.xuetang import house, options
from tests.support.rules_chat import RulesChat

SEATS = "身份 杀手 甲 乙\n身份 警察 丙\n身份 平民 丁 戊 己 庚\n"
EVERYONE = "甲 乙 丙 丁 戊 己 庚"


def game(lines, version="2.0"):
    return RulesChat(f"版本 {version}\n{SEATS}{lines}")


@pytest.mark.parametrize(
    ("declare", "name"),
    [
        (options.reveal, "公布身份"),
        (options.pk_option, "PK"),
        (options.blast_option, "爆匪"),
        (house.parity_option, "持平即胜"),
    ],
)
def test_a_version_chooses_the_default_of_a_switch(declare, name):
    on, off = declare(True), declare(False)
    assert (on.name, on.default, off.default) == (name, "开", "关") and on.help


def test_last_words_may_be_limited_to_the_first_nights():
    limited, unlimited = house.last_words_option(4), house.last_words_option(None)
    assert (limited.name, limited.default, unlimited.default) == ("遗言夜数", "4", "不限") and limited.help
    for value in ("不限", "0", "12"):
        limited.check(value)
    for value in ("很多", "-1", "100"):
        with pytest.raises(Refusal, match="遗言夜数请写"):
            limited.check(value)
    chat = game("甲 私: /杀 丁\n>", "2.0 遗言夜数=1")
    assert chat.having("last_words") == {"丁"} and "前 1 夜出局的人" in chat.ask("丁", "/规则")
    assert "已过第1夜" in chat(">\n甲 私: /杀 戊\n>").told("群")
    chat = game("甲 私: /杀 丁\n>", "2.0 遗言夜数=0")
    assert "\n出局的人没有遗言" in chat.told("群") and "没有遗言" in chat.ask("丁", "/规则")


def test_killers_may_win_on_equal_numbers():
    gone = "法官: /移出 丁\n法官: /移出 戊\n法官: /移出 己"
    assert (game(gone).winner, game(gone, "2.0 持平即胜=开").winner) == (None, "杀手方")


def test_a_game_stored_without_a_house_rule_plays_by_its_default():
    old = Options({})
    assert (house.amount(house.WIN, old), house.doubling(old), house.parity(old)) == (200, True, False)
    assert house.parity(old, True) and house.last_words_until(old, 4) == 4
    assert not house.doubling(Options({"罚金加倍": "关"}))


def test_prizes_follow_the_house_amounts():
    chat = game(">\n甲 丙: /投票 丁\n>\n法官: /移出 乙\n法官: /移出 甲", "2.0 获胜奖金=7金 存活奖金=0 技能奖金=5")
    assert chat.of("prize", "丙 甲 乙") == [7, 5, 0]
    assert "0 到 99999" in RulesChat("法官: /帮助").refused("法官: /开局 2.0 获胜奖金=7威望")


def test_a_judge_who_plays_is_told_in_the_group_of_the_last_ballot_unless_the_day_closes_itself():
    for last in ("/投票 甲", "[我选：甲 玩家]"):
        chat = game("主持 丁\n丁: /下一阶段\n甲 乙 丙 丁 戊 己: /投票 甲")
        assert "都投过票" not in chat.heard("群") and "都投过票" in chat(f"庚: {last}").told("群")
    assert "都投过票" not in game(f">\n{EVERYONE}: /投票 甲").heard("群")
    assert "都投过票" not in game(f"主持 丁\n丁: /下一阶段\n{EVERYONE}: /投票 甲", "2.0 提前结束=开").heard("群")


def test_those_who_have_not_voted_are_reminded_and_early_ballots_are_never_suggested():
    chat = game(">\n丙: /投票 甲\n丁: /投票 乙")
    assert list(chat.awaited) == ["甲", "乙", "戊", "己", "庚"] and "还没有投票" in chat.awaited["甲"]
    assert not chat(">").suggested("戊") and "等辩论结束" in chat.refused("戊: /废票")


def test_a_member_may_withdraw_a_surrender_and_lone_consent_lapses_with_its_phase():
    chat = game("甲 乙 私: /投降\n甲 私: /投降 取消")
    assert "1号 甲" in chat.told("乙") and "1号 甲" in chat.told("甲") and "杀手" in chat.told("法官")
    chat.refused("法官 私: /批准投降")
    chat(">\n甲 私: /投降").refused("法官 私: /批准投降")
    assert chat("乙 私: /投降\n>\n法官 私: /批准投降").winner == "好人方" and "【投降】\n杀手投降" in chat.review()

"""The books say what happened: after an undo, an annulment, or a correction of one person's part."""

import pytest

from faguan_engine.contract import standing
from tests.support.chat import Chat


def won(season, version="1.0"):
    season.deal(version).end(first_wins=True)
    return season


def test_an_honour_goes_with_the_ending_that_is_undone(season):
    won(season)("法官: /奖励 2 MVP 8\n法官: /回退\n法官: /确认")
    assert season.total("人2", "贡献") == 0
    season.end(first_wins=True)
    assert season("法官: /奖励 3 MVP 5").total("人3", "贡献") == 5


@pytest.mark.parametrize(("version", "to_day"), [("2.0", ">"), ("4.0隐", "")])
def test_an_award_at_night_is_for_the_day_that_has_closed(season, version, to_day):
    season.deal(version)(f"{to_day}\n法官: /奖励 1 10\n>\n法官: /奖励 1 10")
    assert "第1天已得 20" in season.refused("法官: /奖励 1 5")
    while season.phase != "day":
        season(">")
    season("法官: /奖励 1 2 20\n法官: /奖励 2 15 第一天")
    assert "第1天已得 20" in season.refused("法官: /奖励 1 5 第1天") and "第3天" in season.refused(
        "法官: /奖励 3 5 第3天"
    )
    assert season.total("人2") == 35


def test_an_adjustment_books_each_of_its_amounts(season):
    assert "+100 金币、-2 威望（补发）" in season("法官: /调账 老王 +100金币 扣两威望 补发").told("群")
    assert (season.total("老王"), season.total("老王", "威望")) == (100, -2)


@pytest.mark.parametrize("version", ["1.0", "紫陌 马甲=关"])
def test_an_annulled_game_has_no_winner_and_stays_annulled(season, version):
    assert "获胜" in won(season, version)("人1: /复盘").told("群")
    review = season("法官: /废除 1 确认\n人1: /复盘").told("群")
    assert "已被管理员废除" in review and "获胜" not in review
    assert "已被废除" in season.refused("法官: /奖励 1 MVP 5")
    season("法官: /回退\n法官: /确认").end(first_wins=True)
    assert {entry.kind for entry in standing(season.sandbox.ledger)} <= {"废除"}


def test_an_annulment_says_which_bans_fall_with_it(season):
    season.deal("1.0")("法官: /处罚 人2 私下串通").end(first_wins=True)
    assert "人2 的禁赛随之解除" in season("法官: /废除 1").told("群")
    season.sandbox.admins.add("管")
    assert "人3：永久" in season("管: /处罚 人3 永久禁赛\n管: /废除 1 确认\n管: /禁赛名单").told("群")
    assert "人2" not in season.told("群")


def test_an_admin_strikes_out_one_persons_win_and_can_put_it_back(season):
    season.deal("1.0")("人1: 夜里说了一句话").end(first_wins=True)
    gold, others = season.total("人1"), [season.total(f"人{n}", "胜场") for n in range(2, 7)]
    won(season("法官: /开局 1.0\n法官: /结束游戏"))
    later = season.total("人1") - gold
    assert "管理员" in season.refused("人2: /更正 1 人1 作弊") and "理由" in season.refused("法官: /更正 1 人1")
    assert "没有已结束" in season.refused("法官: /更正 9 人1 作弊")
    assert "收回 人1 的 1 胜场" in season("法官: /更正 第1期 人1 一人多号").told("群")
    assert [season.total("人1", kind) for kind in ("场次", "胜场", "金币", "记过")] == [2, 1, later - 30, 1]
    assert sum(entry.kind == "胜场" and entry.game == 1 for entry in standing(season.sandbox.ledger)) == sum(others)
    review = season("人2: /复盘 1").told("群")
    assert "一人多号" in review and "胜" not in next(line for line in review.splitlines() if line.startswith("1号"))
    assert "一人多号" not in season("法官: /更正 1 人1 撤销\n人2: /复盘 1").told("群")
    assert (season.total("人1", "胜场"), season.total("人1")) == (2, gold + later)
    assert season("法官: /更正 1 人1 全部 代打").total("人1", "场次") == 1


def test_a_medal_goes_by_the_games_that_are_left(season):
    for _ in range(9):
        won(season)
    assert "勋章：初段" in season("法官: /废除 8 确认\n人1: /战绩").told("群")
    assert "勋章收回" in season("法官: /更正 1 人1 全部 代打").told("群")
    assert (season.total("人1", "勋章"), season.total("人2", "勋章")) == (0, 1)
    assert season("法官: /更正 1 人1 撤销").total("人1", "勋章") == 1


TABLE = "版本 2.0\n管理员 管 民2\n身份 杀手 杀\n身份 警察 警\n身份 平民 民1..5\n"


def test_a_complaint_reaches_the_admins_who_neither_play_nor_judge():
    chat = Chat(f"{TABLE}警 私: /投诉 我查了杀，法官没回")
    assert {message["to"] for message in chat.beats[-1].messages} == {"管", "警"}
    assert "法官没回" in chat.told("管") and "第1期" in chat.told("管")
    assert "太多" in chat("警 私: /投诉 还是没回").refused("警 私: /投诉 第三次")


def test_a_complaint_that_cannot_be_sent_waits_for_an_admin():
    chat = Chat(TABLE)
    chat.sandbox.strangers = {"管"}
    chat("警 私: /投诉 法官没回")
    assert "请管理员私聊" in chat.told("群") and "警" not in chat.told("群")
    assert "法官没回" not in chat.refused("民2 私: /投诉") + chat("法官 私: /投诉").told("法官")
    assert "法官没回" in chat("管 私: /投诉").told("管") and "没有" in chat("管 私: /投诉").told("管")

"""A judge's own penalty: booked as it was written, in every formal game, and bans from start to end."""

import pytest

from faguan_engine.contract import standing
from tests.support.chat import Chat

TABLE = "版本 2.0\n身份 杀手 杀\n身份 警察 警\n身份 平民 民1..5\n"
ABORT = "法官: /结束游戏\n法官: /确认"


def booked(chat):
    return {entry.kind: entry.amount for entry in standing(chat.sandbox.ledger) if entry.kind != "记过"}


@pytest.mark.parametrize(
    ("typed", "amounts", "told"),
    [
        ("2威望 禁赛3期", {"威望": -2, "禁赛": 3}, "法官裁定，记过，扣 2 威望，禁赛 3 期。"),
        ("30金币 2威望", {"金币": -30, "威望": -2}, "扣 30 金币、2 威望。"),
        (
            "扣30金2威望并禁赛两期，骂人",
            {"金币": -30, "威望": -2, "禁赛": 2},
            "骂人，记过，扣 30 金币、2 威望，禁赛 2 期",
        ),
        ("禁赛三期", {"禁赛": 3}, "记过，禁赛 3 期"),
        ("禁賽十二期 1貢獻", {"贡献": -1, "禁赛": 12}, "扣 1 贡献，禁赛 12 期"),
        ("扣五十", {"金币": -50}, "扣 50 金币"),
        ("过激 扣一百五", {"金币": -150}, "过激，记过，扣 150 金币"),
        ("一百零五金币 一直捣乱", {"金币": -105}, "一直捣乱，记过"),
        ("骂了5号 威望-2 永久禁赛", {"威望": -2, "禁赛": 9999}, "骂了5号，记过，扣 2 威望，永久禁赛"),
        ("过激 禁赛1期 3楼的话", {"金币": -30, "禁赛": 1}, "过激（3楼的话），记过，扣 30 金币，禁赛 1 期"),
        ("出示证据 不禁赛", {"威望": -10}, "扣 10 威望。"),
    ],
)
def test_every_part_is_booked_and_announced(typed, amounts, told):
    chat = Chat(f"{TABLE}法官: /处罚 民1 {typed}")
    assert booked(chat) == amounts and told in chat.told("群")


@pytest.mark.parametrize(
    "typed",
    [
        "2威望 禁赛",
        "2威望 禁赛3天",
        "禁赛 3 天",
        "禁赛0期",
        "30金币 50金币",
        "30 50金币",
        "过激 再犯禁赛3期",
        "30金币 半个威望",
        "30金币 2",
        "过激 扣一万",
        "4 刷屏",
    ],
)
def test_what_cannot_be_read_is_never_taken_for_the_reason(typed):
    assert "一次罚一人" in Chat(TABLE).refused(f"法官: /处罚 民1 {typed}")


@pytest.mark.parametrize("version", ["紫陌 马甲=关", "标准狼人杀 模式=正式", "1.0 纪律=关"])
def test_a_penalty_works_in_every_formal_game(season, version):
    assert "永久禁赛" in season.deal(version)("法官: /处罚 人1 私下串通").told("群")
    assert season.total("人1", "威望") == -10


def test_under_masks_a_penalty_gives_away_nobody(season):
    season.deal("1.0").end(first_wins=True)
    season("法官: /开局 紫陌\n人1..12 私: /报名\n法官: /开始")
    seat = season.game.seat_of("人1")
    mask = season.game.players[seat - 1].name

    def public():
        return [season(f"路人: {line}").told("群") for line in ("/战绩 人1", "/账单 人1", "/禁赛名单", "/排行 威望")]

    before = public()
    for line in (f"法官: /处罚 {seat} 1威望", f"法官: /处罚 {mask} 禁赛2期", "法官 私: /处罚 人1 1威望"):
        told = season(line).told("群")
        assert mask in told and "人1" not in told
    assert season.refused("法官: /处罚 人1 1威望") == season.refused("法官: /处罚 路人 1威望")
    assert not season("法官 私: /处罚 路人 1贡献").told("群") and public() == before
    assert "没有被禁赛" in season.refused("法官: /解禁 人1")
    assert "人1：还要停 2 期" in season(f"{ABORT}\n路人: /禁赛名单").told("群") and season.total("人1", "威望") == -2


def left(season, who="乙"):
    return season(f"路人: /战绩 {who}").told("群").partition("禁赛中：")[2][:7]


def test_only_finished_formal_games_serve_a_ban(season):
    season("法官: /开局 1.0\n乙 人1..6: /报名\n法官: /处罚 乙 禁赛2期")
    assert not season.game.seat_of("乙") and "还要停 2 期" in season.refused("乙: /报名")
    season(f"法官: /开始\n{ABORT}")
    season.deal("1.0 模式=休闲").end(first_wins=True)
    season("法官: /开局 1.0\n人1: /报名\n法官: /补位\n法官: /开始").end(first_wins=True)
    assert left(season) == "还要停 2 期"
    season.deal("1.0").end(first_wins=True)
    assert left(season) == "还要停 1 期"
    assert left(season("法官: /回退\n法官: /确认")) == "还要停 2 期"
    season.end(first_wins=True)
    season.deal("紫陌 马甲=关").end(first_wins=False)
    assert not left(season) and season("法官: /开局 1.0\n乙: /报名").game.seat_of("乙")


def test_a_ban_given_in_sign_up_counts_that_game_and_one_given_in_play_does_not(season):
    season("法官: /开局 1.0\n人1..6: /报名\n法官: /处罚 乙 禁赛1期\n法官: /开始\n法官: /处罚 丙 禁赛1期")
    season.end(first_wins=True)
    assert (left(season), left(season, "丙")) == ("", "还要停 1 期")


def test_an_admin_bans_and_lifts_without_a_game_but_nobody_frees_himself():
    chat = Chat("管理员 管 二管\n管: /处罚 二管 永久禁赛 作弊")
    assert "管理员处罚 二管" in chat.told("群") and "二管：永久（作弊）" in chat("路人: /禁赛").told("群")
    assert "管理员" in chat.refused("路人: /解禁 二管")
    for line in ("二管: /解禁 二管", "二管: /赦免 二管"):
        assert "不能自己" in chat.refused(line)
    assert "没有人被禁赛" in chat("管: /解禁 二管\n路人: /禁赛名单").told("群")
    assert "记过 1 次" in chat("路人: /战绩 二管").told("群")
    assert "管理员赦免" in chat("管: /赦免 二管").told("群") and not standing(chat.sandbox.ledger)


def test_an_admin_who_does_not_judge_cannot_reach_the_fines_of_a_game_in_progress():
    chat = Chat(f"管理员 管\n{TABLE}民1: 夜里说了一句话")
    assert chat.refused("管 私: /赦免 民1") == chat.refused("管 私: /赦免 民2").replace("民2", "民1")
    assert "民1" not in chat.refused("管 私: /赦免")


def test_a_pardon_reaches_an_earlier_game_only_by_number(season):
    season.deal("1.0")("法官: /处罚 人1 人身攻击").end(first_wins=True)
    season.deal("1.0")("人1 人1: 夜里说了一句话\n法官 私: /赦免 人1 全部")
    assert season.total("人1", "记过") == 1 and "禁赛" not in season.told("法官")
    for words in ("", "全部"):
        assert "#1 第1期 人身攻击" in season.refused(f"法官 私: /赦免 人1 {words}")
    assert season("法官 私: /赦免 人1 #1").total("人1", "威望") == 0


@pytest.mark.parametrize(
    ("lines", "demerits"), [("10分钟\n法官: /下一阶段", 0), ("1秒\n等待 1秒", 0), ("1分钟\n等待 1分钟", 1)]
)
def test_a_roll_call_that_nobody_could_answer_gives_no_demerit(season, lines, demerits):
    season(f"法官: /开局 1.0\n人1..6: /报名\n法官: /点名 {lines}")
    assert not season.game.players and season.total("人1", "记过") == demerits


@pytest.mark.parametrize("mask", ["風鈴", "哨子", "哨 子", "玉樹臨風", "青龙", "十三2"])
def test_a_mask_may_not_pass_for_another_or_for_the_judge_or_an_author(mask):
    chat = Chat("法官: /开局 紫陌 代号=杀手:青龙\n甲 私: /报名 风铃\n乙 私: /报名 别的")
    assert chat.refused(f"丙 私: /报名 {mask}") and chat.refused(f"乙 私: /报名 {mask}")


def test_an_admins_ban_is_not_served_by_a_game_that_was_dealt_before_it(season):
    season("管理员 管").deal("1.0")("管: /处罚 乙 禁赛1期").end(first_wins=True)
    season("管: /处罚 丙 禁赛1期\n法官: /回退\n法官: /确认").end(first_wins=True)
    assert left(season) == left(season, "丙") == "还要停 1 期"
    season.deal("1.0").end(first_wins=True)
    assert not left(season) and not left(season, "丙")


def test_annulling_a_game_lifts_its_bans_but_not_the_senders_own(season):
    season("管理员 人1").deal("1.0")("法官: /处罚 人1 禁赛2期\n法官: /处罚 人2 禁赛2期").end(first_wins=True)
    season("人1: /废除 1 确认")
    assert (left(season, "人1"), left(season, "人2")) == ("还要停 2 期", "")
    assert "废除" in season("路人: /状态").told("群")


def test_under_masks_an_admins_penalty_does_not_show_that_the_admin_plays(season):
    season("管理员 人1 管\n法官: /开局 紫陌\n人1..12 私: /报名\n法官: /开始")
    assert season("人1: /处罚 乙 1威望").told("群") == season("管: /处罚 乙 1威望").told("群")


def test_the_leagues_next_number_follows_a_change_of_mode(season):
    season("法官: /期数 57\n法官: /开局 标准狼人杀")
    assert [season(f"法官: /设置 模式={mode}").game.number for mode in ("正式", "休闲")] == [57, 1]

"""Prizes, awards, medals and rankings."""

import re
from collections import Counter

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from faguan_engine.contract import Entry, standing
from faguan_engine.model.inputs import Said
from faguan_engine.model.snapshot import Room
from faguan_rules.league.medals import VERSIONS
from tests.support.chat import Chat


def test_the_settlement_says_why_and_pays_the_judge(season):
    season.deal("1.0")
    killer, good = season.holder("杀手"), season.holder("平民")
    season(f"{good}: 夜里说话\n法官: /奖励 {good} 15\n法官: /移出 {killer}")
    assert f"{good}：285 金币（夜里发言 -30，优秀发言 +15，获胜 +200，优秀发言最高分 +100）" in season.told("群")
    assert [season.total("法官", kind) for kind in ("金币", "威望", "贡献")] == [300, 3, 3]
    assert "1 场 1 胜" in season(f"{killer}: /战绩 {good}").told("群")


def test_assigned_and_aborted_games_are_unpaid(season):
    assert not Chat("版本 1.0\n身份 杀手 杀\n身份 平民 民1..5\n法官: /奖励 民1 10\n法官: /移出 杀").sandbox.ledger
    season.deal("1.0")("法官: /奖励 人1 10\n法官: /结束游戏\n法官: /确认")
    assert not standing(season.sandbox.ledger)


def test_awards_keep_to_the_rulebooks_ranges(season):
    season.deal("三国15")("法官: /奖励 1 20")
    for award in ("1 5", "2 4", "2 21", "2 谋划 5", "2 很多"):
        season.refused(f"法官: /奖励 {award}")
    first, second, *_ = (row.seat for row in season.rows() if row.side == "魏")
    season.end(first_wins=False)
    season(f"法官: /奖励 {first} 谋划 10\n法官: /奖励 {second} 冲锋 5")
    for award in (f"{second} 谋划 5", f"{first} 幕后 1", f"{first} 冲锋 1", f"{first} MVP 5"):
        season.refused(f"法官: /奖励 {award}")
    season(f"法官: /奖励 {first} 谋划 撤销\n法官: /奖励 {second} 谋划 5")
    assert (season.total(f"人{first}", "贡献"), season.total(f"人{second}", "贡献")) == (0, 10)


def play(season, version, *, win):
    """One ranked game with that result for 人1, and the medals that it brought them."""
    while True:
        season.deal("三国15" if version == "三国" else version)
        if season.rows()[0].side:
            assert season.end(first_wins=win) == win
            return re.findall("^人1 获得(..)勋章", season.told("群"), re.MULTILINE)
        season("法官: /结束游戏\n法官: /确认")


def test_each_medal_comes_at_exactly_its_threshold(season):
    schedule = [*VERSIONS, *["1.0"] * 9] * 2
    medals = {number: play(season, version, win=number % 2 == 0) for number, version in enumerate(schedule[:31], 1)}
    assert {number: earned for number, earned in medals.items() if earned} == {8: ["初段"], 16: ["中段"]}
    assert "距高段还差：1 场、1 胜" in season("人1: /战绩").told("群")
    assert "还没有高段" in season.refused("法官: /授勋 人1")
    assert play(season, "1.0", win=True) == ["高段"]

    season.refused("人2: /授勋 人1")
    assert "高段、法官" in season("法官: /授勋 人1\n等待 182天\n人1: /战绩").told("群")
    assert "法官" not in season("等待 2天\n人1: /战绩").told("群")
    assert "法官" not in season("法官: /授勋 人1\n法官: /授勋 人1 撤销\n人1: /战绩").told("群")


def test_a_medal_waits_for_its_last_version(season):
    for version in [*VERSIONS[:-1], *["1.0"] * 10]:
        assert "中段" not in play(season, version, win=True)
    assert play(season, "三国", win=False) == ["中段"]


def test_rankings_by_version_and_period_show_nothing_of_a_game_in_progress(season):
    play(season, "1.0", win=True)
    season("等待 40天")
    play(season, "2.0", win=False)
    assert "人1 3 分" in season("人1: /排行 1.0").told("群")
    assert "人1 1 分" in season("人1: /排行 本月").told("群")
    assert "还没有人" in season("人1: /排行 1.0 7天").told("群")
    season.refused("人1: /排行 上辈子")
    before = [season(f"人1: {command}").told("群") for command in ("/排行", "/战绩")]
    season.deal("1.0")("人1: 夜里说话")
    assert [season(f"人1: {command}").told("群") for command in ("/排行", "/战绩")] == before


MOVES = [
    "/下一阶段",
    "/回退\n/确认",
    "/处罚 1 刷屏",
    "/赦免 1",
    "/赦免 1 全部",
    "/奖励 1 5",
    "/奖励 2 10",
    "talk",
    "win",
    "restart",
]


@settings(max_examples=40)
@given(moves=st.lists(st.sampled_from(MOVES), min_size=5, max_size=25))
def test_every_balance_is_the_sum_of_its_entries_through_undo_pardon_and_restart(new_season, moves):
    season = new_season().deal("1.0")
    sandbox, killer = season.sandbox, season.holder("杀手")
    for move in [*moves, "win"]:
        before = list(sandbox.ledger)
        if move == "restart":
            sandbox.room = msgspec.json.decode(msgspec.json.encode(sandbox.room), type=Room)
            sandbox.ledger = msgspec.json.decode(msgspec.json.encode(before), type=list[Entry])
        elif move == "talk":
            season("人1: 说话")
        else:
            sandbox.feed(
                Said(season.game.clock.last_step, "法官", f"/移出 {killer}" if move == "win" else move, private=True)
            )
        assert sandbox.ledger[: len(before)] == before
    ledger = sandbox.ledger
    assert [entry.id for entry in ledger] == list(range(1, len(ledger) + 1))
    assert max(Counter(entry.reverses for entry in ledger if entry.reverses).values(), default=1) == 1
    assert season.total("人1", "场次") == 1 and season.total("法官") == 300
    assert f"金币 {season.total('人1')}，" in season("人1: /战绩").told("群")


def test_an_admin_can_annul_a_finished_game(season):
    season.deal("1.0")
    assert "还在进行" in season.refused("法官: /废除 1 确认")
    season.end(first_wins=True)
    season.deal("1.0").end(first_wins=True)
    assert "管理员" in season.refused("人1: /废除 1 确认") and "/废除 12" in season.refused("法官: /废除 上一期")
    assert "/废除 1 确认" in season("法官: /废除 第1期").told("群") and season.total("人1", "胜场") == 2
    season("法官: /废除 1 确认")
    assert {entry.game for entry in standing(season.sandbox.ledger)} == {2} and season.total("法官") == 300
    assert "没有可废除" in season.refused("法官: /废除 1 确认")


def test_a_record_costs_a_point_in_the_ranking(season):
    season.deal("1.0")("人1: 夜里说话").end(first_wins=True)
    assert "人1 2 分" in season("人1: /排行").told("群")


def test_4_0_hidden_counts_as_4_0_and_both_casts_as_one(season):
    for version in ("4.0", "4.0隐", "三国15", "三国18"):
        play(season, version, win=True)
    record = season("人1: /战绩").told("群")
    assert "4.0 2/2" in record and "三国 2/2" in record


def test_zimo_is_unranked_and_unpaid(season):
    season("法官: /开局 紫陌 马甲=关\n人1..12: /报名\n法官: /开始")
    for row in season.rows():
        if row.side == "杀方":
            season(f"法官: /移出 {row.seat}")
    assert season.state["winner"] == "侠方" and not season.sandbox.ledger

"""Seasons, the pages of a ranking, a league's own numbers, and the rating."""

import re
from statistics import fmean

import pytest

from bench.ratings import DECKS, play_league
from faguan_engine.contract import Entry, Match, Result
from faguan_rules.league import ratings


def play(season, *, win=True, version="1.0"):
    season.deal(version).end(first_wins=win)
    return season


def ask(season, command):
    return season(f"人1: {command}").told("群")


def test_a_season_starts_from_nothing_and_the_earlier_ones_stay(season):
    play(season)
    assert "管理员" in season.refused("人1: /新赛季 春") and "另有意思" in season.refused("法官: /新赛季 胜率")
    assert "已改名" in season("法官: /新赛季 2062 春\n法官: /新赛季 2026 春").told("群")
    assert "还没有人" in ask(season, "/排行")
    play(season).deal("1.0")("法官: /新赛季 夏").end(first_wins=True)
    season("法官: /处罚 人1 记过")
    play(season, win=False)
    assert "（夏）" in ask(season, "/排行") and "人1 1 分" in season.told("群")
    for command in ("/排行 2026春", "/排行 上赛季", "/赛季 2026 春", "/排行 1.0 2026 春"):
        assert "人1 5 分，2/2 胜" in ask(season, command)
    assert "人1 9 分" in ask(season, "/排行 总榜")
    assert "】4 场 3 胜" in ask(season, "/战绩") and "本赛季（夏）：1 场 0 胜" in season.told("群")
    assert "（2026 春）】2 场 2 胜" in season("人2: /战绩 人1 2026春").told("群")
    assert "人1 2 分" in season("法官: /废除 2 确认\n人1: /排行 上赛季").told("群")
    assert "已经有" in season.refused("法官: /新赛季 2026春") and "没有这个" in season.refused("人1: /赛季 秋")
    assert re.findall("^(.+)：", ask(season, "/赛季"), re.MULTILINE) == ["夏", "2026 春"]


def test_a_ranking_has_pages_and_the_askers_own_place(season):
    for number in range(1, 46):
        season.sandbox.ledger.append(Entry(-number, 0, f"人{number}", f"人{number}", "金币", number, "导入"))
    first = ask(season, "/排行 金币")
    assert "20. 人26" in first and "21." not in first and "排第 45：1 金币" in first and "/排行 金币 2" in first
    assert "41. 人5" in ask(season, "/排行 金币 第3页") and "下一页" not in season.told("群")
    assert "3 页" in season.refused("人1: /排行 金币 4")


def test_a_league_goes_on_from_its_own_number(season):
    assert "管理员" in season.refused("人1: /期数 57")
    play(season("法官: /期数 570\n法官: /期数 第57期"), version="1.0 模式=休闲")
    assert [play(season).game.number for _ in range(2)] == [57, 58]
    assert "第58期" in season.refused("法官: /期数 58") and "第57期" in ask(season, "/复盘 57")
    assert season("法官: /开局 1.0\n法官: /期数 60").game.number == 60


def rating(season, line=0):
    found = re.search(r"等级分 (\d+)", ask(season, "/战绩").splitlines()[line])
    return int(found[1]) if found else None


def test_the_settlement_shows_the_change_and_an_undo_or_annulment_puts_it_right(season):
    play(season)
    assert len(season.beats[-1].messages) == 1 + bool(season.told("法官"))
    gain = int(re.search(r"1号 人1：.*等级分 \+(\d+)", season.told("群"))[1])
    assert rating(season) == 1500 + gain > 1500 and f"人1 等级分 {1500 + gain}，1 场" in ask(season, "/排行 等级分")
    assert rating(play(season, win=False)) < 1500 + gain
    assert rating(season("法官: /回退\n法官: /确认")) == 1500 + gain
    season.end(first_wins=False)
    assert rating(season("法官: /废除 1 确认")) == 1500 - gain


def test_casual_games_are_rated_apart_and_games_with_computers_not_at_all(season):
    formal = rating(play(season))
    assert "等级分：" in play(season, win=False, version="1.0 模式=休闲").told("群")
    season.deal("1.0")("法官: /替补 6 电脑").end(first_wins=True)
    assert "等级分" not in season.told("群") and rating(season) == formal and rating(season, -1) < 1500


def test_a_struck_out_win_gains_nothing_and_costs_the_others_nothing(season):
    others = play(season)("人2: /战绩").told("群")
    assert rating(season("法官: /更正 1 人1 作弊")) is None and season("人2: /战绩").told("群") == others


def rate(rated, accounts, sides, winner):
    results = [Result(side, side == winner) for side in sides]
    booked = [(who, "场次") for who in accounts]
    booked += [(who, "胜场") for who, result in zip(accounts, results, strict=True) if result.won]
    match = Match(version="甲", casual=False, deck=sides, winner=winner, accounts=accounts, results=results)
    ratings.rate(rated, match, [Entry(id, 0, who, who, kind, 1, "") for id, (who, kind) in enumerate(booked, 1)])
    return [ratings.points(rated["formal"].get(who)) - 1500 for who in accounts]


def test_a_win_with_the_stronger_side_is_worth_less():
    rated = {}
    for game in range(40):
        rate(rated, [f"{game}-{seat}" for seat in range(6)], "好好好好坏坏", "坏" if game % 5 == 0 else "好")
    expected = rate({"formal": dict(rated["formal"])}, "abcdef", "好好好好坏坏", "好")[0]
    upset = rate(rated, "abcdef", "好好好好坏坏", "坏")[-1]
    assert 0 < 2 * expected < upset


def test_among_three_sides_the_winners_gain_what_both_others_lose_and_a_draw_changes_nothing():
    first, second, third = rate({}, "abc", "魏蜀吴", "魏")
    assert second == third < 0 and first == pytest.approx(-2 * second, abs=1)
    assert rate({}, "abc", "魏蜀吴", "平局") == [0, 0, 0]


def test_the_rating_ranks_players_of_known_skill_better_than_win_rate():
    by_rate, by_rating = zip(*(play_league(seed, DECKS["lopsided"], 100) for seed in range(30)), strict=True)
    assert fmean(by_rating) > fmean(by_rate) + 0.01

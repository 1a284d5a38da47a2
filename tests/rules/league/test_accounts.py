"""Adjustments, statements, rankings, awards to several, and games that are counted apart."""

import pytest

from faguan_engine.contract import Entry, League, standing
from faguan_engine.model import registry


def win(season, version="1.0"):
    season.deal(version).end(first_wins=True)
    return season


def places(season, words):
    return [line.split()[1] for line in season(f"人1: /排行 {words}").told("群").splitlines() if line[0].isdigit()]


@pytest.mark.parametrize(
    ("typed", "kind", "amount"),
    [
        ("+100 金币 补发", "金币", 100),
        ("-3威望 补发", "威望", -3),
        ("－１２，３４５　金　补发", "金币", -12345),
        ("扣 2 贡献，补发", "贡献", -2),
        ("+7 金幣 补发", "金币", 7),
    ],
)
def test_an_admin_adjusts_a_balance_in_public(season, typed, kind, amount):
    assert f"{amount:+} {kind}（补发），现有 {amount} {kind}" in season(f"法官 私: /调账 老王 {typed}").told("群")
    assert season.total("老王", kind) == amount
    assert f"） {amount:+} {kind}" in season("老王: /账单").told("群") and "调账：补发" in season.told("群")


@pytest.mark.parametrize("typed", ["", "老王", "老王 +100", "老王 +100 金币", "老王 0 金币 无", "老王 +1.5 金币 半个"])
def test_an_adjustment_needs_all_its_parts(season, typed):
    assert "/调账" in season.refused(f"法官: /调账 {typed}")


def test_an_adjustment_is_an_admins_and_belongs_to_no_game(season):
    season.deal("1.0")
    assert "管理员" in season.refused("人1: /调账 人1 +100 金币 自肥")
    assert "金币 7，" in season("法官: /调账 人1 +7 金币 补发\n人1: /战绩").told("群")
    season.end(first_wins=True)
    season("法官: /废除 1 确认").refused("法官: /废除 0 确认")
    assert season.total("人1") == 7


def test_a_statement_has_the_latest_entries_and_nothing_of_a_game_in_progress(season):
    assert "还没有账目" in season("人1: /账单").told("群")
    for number in range(1, 17):
        season(f"法官: /调账 人1 +{number} 威望 第{number}笔")
    before = win(season)("人2: /账单 人1").told("群")
    heading, first, *_, last = before.splitlines()
    assert "威望 136" in heading and "第1期" in first and "第1笔" not in before and "威望" in last
    assert season.deal("1.0")("人1: 夜里说了一句话\n人2: /账单 人1").told("群") == before


def test_rankings_by_gold_and_by_win_rate(season):
    for wins in (True, True, True, True, False):
        season.deal("1.0").end(first_wins=wins)
    season("法官: /开局 1.0\n新1..6: /报名\n法官: /开始")
    season(f"法官: /移出 新{next(row.seat for row in season.rows() if row.role == '杀手')}")
    season("法官: /调账 富翁 +99999 金币 捐款")
    assert places(season, "金币")[:2] == ["富翁", "主持人"]
    by_rate = places(season, "胜率")
    assert all(name.startswith("人") for name in by_rate[:6]) and len(by_rate) == 12
    rates = [season.total(name, "胜场") for name in by_rate[:6]]
    assert rates == sorted(rates, reverse=True) and "人1 4/5 胜，胜率 80.0%" in season.told("群")
    season.refused("人1: /排行 金币 胜率")


@pytest.mark.parametrize(
    ("typed", "paid"),
    [
        ("2 6 7 10", {2: 10, 6: 10, 7: 10}),
        ("2,6、7号 10金币 分析得好", {2: 10, 6: 10, 7: 10}),
        ("人2 人6 人2 各8", {2: 8, 6: 8}),
        ("2 6", {2: 6}),
        ("2 10 3楼的分析", {2: 10}),
        ("2 10 盯住了 6号", {2: 10}),
    ],
)
def test_an_award_takes_several_players(season, typed, paid):
    season.deal("1.0", 12)(f"法官: /奖励 {typed}")
    assert {int(entry.account[1:]): entry.amount for entry in season.sandbox.ledger} == paid


@pytest.mark.parametrize("typed", ["2 15 7", "2 6 没这人 10", "2 6 7 30", "2 6 10 1 10"])
def test_an_unclear_award_pays_nobody(season, typed):
    season.deal("1.0", 12)("法官: /奖励 1 20").refused(f"法官: /奖励 {typed}")


def test_awards_to_several_are_withdrawn_and_keep_to_their_places(season):
    season.deal("1.0")("法官: /奖励 1 2 10\n法官: /奖励 1 2 撤销")
    assert not standing(season.sandbox.ledger)
    season.end(first_wins=True)
    season.refused("法官: /奖励 1 2 MVP 5")
    assert season("法官: /奖励 1 2 3 最投入 5").total("人3", "贡献") == 5


@pytest.mark.parametrize(
    "since", ["人2: /来一局", "人2: /来一局\n人2: /退出", "人2: /来一局 1.0 6人\n人3..7: /报名", "法官: /来一局"]
)
def test_a_casual_game_does_not_cut_the_last_formal_games_awards_short(season, since):
    win(season)(f"{since}\n法官: /奖励 1 MVP 8")
    assert season.told("群").startswith(("" if "/退出" in since else "【第1期】") + "法官奖励 人1 8 贡献")
    assert (season.sandbox.ledger[-1].game, season.total("人1", "贡献")) == (1, 8)
    assert "名额已满" in season.refused("法官: /奖励 2 MVP 8")
    season.refused("人2: /奖励 1 10")


def test_the_last_formal_games_judge_has_no_say_in_a_later_game(season):
    win(season)("人2: /来一局 1.0 6人 纪律=常规\n人3..7: /报名\n人3: 夜里说了一句话")
    assert "没有这样一条" in season.refused("法官 私: /赦免 人3")
    season("人2..5: /结束游戏\n法官: /任命 人7\n人7: /开局 1.0\n人1..6: /报名\n人7: /开始")
    assert "本局的法官" in season.refused("法官: /奖励 1 10")


def test_a_judge_who_played_is_not_paid_for_judging(season):
    season("法官: /开局 1.0\n人1..5: /报名\n法官: /报名 老法\n法官: /开始")
    season(f"法官: /移出 {next(row.seat for row in season.rows() if row.role == '杀手')}")
    assert season.total("法官", "场次") == 1 and season.total("法官", "威望") == 0
    assert season.total("法官") == season.player("老法")["prize"]


def test_casual_wins_are_counted_apart_for_no_gold(season):
    season.deal("1.0 模式=休闲")("法官: /奖励 人1 10").end(first_wins=True)
    assert "结算" not in season.told("群")
    assert {entry.kind for entry in season.sandbox.ledger} == {"休闲场次", "休闲胜场"}
    assert "休闲局：1 场 1 胜" in season("人1: /战绩").told("群")
    assert places(season, "") == [] and "人1" in places(season, "休闲 1.0")
    record = win(season)("人1: /战绩").told("群")
    assert "】1 场 1 胜" in record and "休闲局：1 场 1 胜" in record


def test_a_long_run_of_spaces_reads_as_one(season):
    spaces = " " * 1500
    win(season)(f"法官: /处罚 1{spaces}5{spaces}威望{spaces}吵架")
    assert season.total("人1", "威望") == -5
    assert "/废除 12" in season.refused(f"法官: /废除 1{spaces * 3}x")


def test_the_standard_game_is_a_version_of_its_own_for_no_gold_and_no_medal(season):
    for _ in range(8):
        season.deal("标准狼人杀 模式=正式")("法官: /奖励 人1 10").end(first_wins=True)
    assert {entry.kind for entry in season.sandbox.ledger} == {"场次", "胜场"}
    record = season("人1: /战绩").told("群")
    assert "标准狼人杀 8/8" in record and "距初段还差：8 场" in record
    assert "人1" in places(season, "标准狼人杀") and places(season, "狼人杀") == []


@pytest.mark.parametrize("mode", ["正式", "休闲"])
def test_a_game_in_which_a_computer_sat_is_unpaid_and_unranked(season, mode):
    season.deal(f"1.0 模式={mode}")("法官: /奖励 人1 10\n法官: /替补 6 电脑").end(first_wins=True)
    assert not standing(season.sandbox.ledger)


def test_namesakes_are_told_apart_by_their_numbers(season):
    for number, account in enumerate(("10001", "10002")):
        season.sandbox.ledger.append(Entry(number - 2, 0, account, "Tom Lee", "金币", 5 + number, "导入"))
    assert "不止一个" in season.refused("法官: /调账 Tom Lee +1 金币 补发")
    assert "Tom Lee +1 金币（补发），现有 7" in season("法官: /调账 10002 +1 金币 补发").told("群")


class OwnLeague(League):
    """A community's own, which knows only what the first release's contract had."""

    verbs = ()

    def settle(self, books):
        for who in books.players:
            books.book(who, "星", 2 + len(books.entries(who.account)), "参赛")

    def bar(self, who, books):
        return ""

    command = absent = talk = recall = offences = lambda *_: None


def test_a_communitys_own_league_keeps_its_own_books(season, monkeypatch):
    monkeypatch.setattr(registry, "league", OwnLeague)
    assert win(win(season)).total("人1", "星") == 2 + 3
    assert {entry.kind for entry in season.sandbox.ledger} == {"星"}

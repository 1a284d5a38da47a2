"""Prizes, pay, fines, last words and winning on equal numbers, as options."""

import pytest

from faguan_rules.xuetang import house
from tests.support.chat import Chat

ONE = "身份 杀手 杀\n身份 平民 民1..5\n"
FOUR = "身份 杀手 杀1 杀2\n身份 警察 警\n身份 平民 民1..3\n"
WOLVES = "身份 狼人 狼1 狼2\n身份 先知 先\n身份 村民 民1..3\n"


def prizes(chat, *names):
    return [chat.player(name)["prize"] for name in names]


def test_prizes_for_winning_surviving_and_deeds():
    chat = Chat(f"版本 2.0 获胜奖金=50 存活奖金=30金币 技能奖金=7\n{FOUR}>\n民1: /投票 杀1\n>\n法官: /移出 警")
    assert prizes(chat, "杀2", "民1", "民2") == [65, 7, 0]


def test_flat_prizes():
    chat = Chat(f"版本 4.0隐 获胜奖金=9 败方奖金=8 败方平民奖金=7\n{FOUR}法官: /移出 警")
    assert prizes(chat, "杀1", "警", "民1") == [9, 8, 7]
    chat = Chat("版本 三国15 获胜奖金=9 败方奖金=8\n身份 曹操 魏\n身份 刘备 蜀\n身份 孙权 吴\n法官: /移出 魏")
    assert prizes(chat, "魏") == [8]


def test_the_lovers_prize():
    chat = Chat(
        "版本 狼人 情侣奖金=77\n身份 狼人 狼\n身份 丘比特 丘\n身份 村民 民\n丘 私: /连 狼 丘\n>\n法官: /移出 民"
    )
    assert prizes(chat, "狼", "丘") == [77, 77]


def test_the_judges_pay_and_the_best_posts(season):
    season.deal("1.0 法官酬劳=500 法官威望=0 法官贡献=1 发言奖金=11 获胜奖金=0")
    good = season.holder("平民")
    season(f"法官: /奖励 {good} 5\n法官: /移出 {season.holder('杀手')}")
    assert [season.total("法官", kind) for kind in ("金币", "威望", "贡献")] == [500, 0, 1]
    assert season.total(good) == 16 and all(entry.amount for entry in season.sandbox.ledger)


@pytest.mark.parametrize(
    ("options", "fines"), [("", [-30, -60]), ("罚金=4", [-4, -8]), ("罚金加倍=关", [-30, -30]), ("罚金=0", [])]
)
def test_fines(options, fines):
    chat = Chat(f"版本 1.0 {options}\n{ONE}民1: 夜里说了一句话\n民1: 夜里又说一句话")
    assert [entry.amount for entry in chat.sandbox.ledger if entry.kind == "金币"] == fines


def test_the_fines_of_etiquette_and_drowning():
    chat = Chat(f"版本 1.0 纪律=严格 短帖罚金=2 灌水罚金=3 连帖罚金=4 溺水威望=5 溺水贡献=6\n{ONE}>")
    chat("民1: 太短的一句\n民1: ！！！！！！\n民1: 这一句话是足够长的不止十个字\n等待 24小时")
    booked = [(entry.account, entry.kind, entry.amount) for entry in chat.sandbox.ledger if entry.amount < 0]
    assert [amount for who, _, amount in booked if who == "民1"] == [-2, -3, -4]
    assert [(kind, amount) for who, kind, amount in booked if who == "民2"] == [("威望", -5), ("贡献", -6)]


@pytest.mark.parametrize(("nights", "allowed"), [("0", [False, False]), ("1", [True, False]), ("不限", [True, True])])
@pytest.mark.parametrize(
    ("version", "killer", "before", "night"), [("2.0", "杀手", "", ">"), ("狼人", "狼人", ">", ">>")]
)
def test_the_last_words_limit(version, killer, before, night, nights, allowed):
    seer, plain = ("警察", "平民") if version == "2.0" else ("先知", "村民")
    chat = Chat(f"版本 {version} 遗言夜数={nights}\n身份 {killer} 杀\n身份 {seer} 查\n身份 {plain} 民1..5\n{before}")
    assert chat(f"杀 私: /杀 民1\n{night}").player("民1")["last_words"] == allowed[0]
    assert chat(f">\n杀 私: /杀 民2\n{night}").player("民2")["last_words"] == allowed[1]


@pytest.mark.parametrize(
    ("opening", "winner"),
    [
        (f"4.0\n{FOUR}", "杀手方"),
        (f"4.0 持平即胜=关\n{FOUR}", None),
        (f"2.0\n{FOUR}", None),
        (f"2.0 持平即胜=开\n{FOUR}", "杀手方"),
        (f"狼人\n{WOLVES}", None),
        (f"狼人 持平即胜=开\n{WOLVES}", "杀手方"),
    ],
)
def test_winning_on_equal_numbers(opening, winner):
    chat = Chat(f"版本 {opening}法官: /移出 民1")
    assert not chat.state["winner"]
    assert chat("法官: /移出 民2").state["winner"] == winner


def test_the_rules_and_the_deck_follow_the_options(season):
    assert "少于其他人" in season.refused("法官: /开局 2.0 持平即胜=开 配置=杀手2,警察,平民")
    assert "少于其他人" in season.refused("法官: /开局 狼人 持平即胜=开 配置=狼人2,先知,村民")
    rules = season("法官: /开局 2.0 持平即胜=开 遗言夜数=2\n人1: /规则").told("群")
    assert "不少于其他人" in rules and "前 2 夜" in rules


@pytest.mark.parametrize("option", ["获胜奖金=-1", "获胜奖金=很多", "法官酬劳=3威望", "罚金=1000000", "遗言夜数=三四"])
def test_a_bad_amount_says_what_to_write(season, option):
    assert "请写" in season.refused(f"法官: /开局 4.0 {option}")


def test_a_game_stored_without_these_options_plays_by_the_rulebook(season):
    season.deal("4.0隐 获胜奖金=1 法官酬劳=1 罚金=1 持平即胜=关", 7)
    for option in season.sandbox.room.game.options.copy():
        if option in {each.name for each in (*house.PRIZES, *house.PAY, *house.FINES)} | {"持平即胜", "遗言夜数"}:
            del season.game.options[option]
    assert "前 4 夜" in season("人1: /规则").told("群")
    killer = season.holder("杀手")
    season(f">\n{killer}: 夜里说了一句话")
    for role in ("平民", "警察", "医生"):
        season(f"法官: /移出 {season.holder(role)}")
    assert season.state["winner"] == "杀手方"
    assert (season.total(killer), season.total("法官")) == (100 - 30, 300)


@pytest.mark.parametrize(
    ("option", "fault", "told"),
    [
        ("刷屏罚金=7", "刷屏", "扣 7 金币"),
        ("再刷屏罚金=8", "刷屏\n法官: /处罚 民1 刷屏", "扣 8 金币"),
        ("过激罚金=0", "过激", "过激，记过。"),
        ("攻击威望=4", "人身攻击", "扣 4 威望"),
        ("诈尸威望=2", "诈尸", "扣 2 威望"),
        ("重罚威望=5", "私下串通", "扣 5 威望，永久禁赛"),
    ],
)
def test_the_judges_fines(option, fault, told):
    assert told in Chat(f"版本 2.0 {option}\n{FOUR}法官: /处罚 民1 {fault}").told("群")

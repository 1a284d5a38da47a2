"""Records, fines and bans."""

import pytest

from tests.support.chat import Chat

LONG = "这句话一共有十几个字足够长了"


def fines(chat, who, kind="金币"):
    return [-entry.amount for entry in chat.sandbox.ledger if (entry.account, entry.kind) == (who, kind)]


def table(lines, options="", version="2.0"):
    return Chat(f"版本 {version} {options}\n身份 杀手 杀\n身份 警察 警\n身份 平民 民1..5\n旁观 路人\n{lines}")


def test_talk_at_night_doubles_and_is_warned_of_in_private():
    chat = table("民1 民1 民1: 睡不着\n民1: /状态")
    assert fines(chat, "民1") == [30, 60, 120]
    assert chat.heard("民1").count("记过") == 3 and "记过" not in chat.heard("群")
    assert not table("民1: 睡不着", "纪律=关").sandbox.ledger


def test_doubling_has_an_end_and_a_pardon_starts_it_afresh():
    chat = table("民1: 睡不着\n" * 9 + "法官 私: /赦免 民1 全部\n民1: 又来")
    assert fines(chat, "民1")[5:9] == [960, 1920, 1920, 1920] and sum(fines(chat, "民1")) == 30


def test_last_words_are_no_offence_and_a_second_post_is():
    assert fines(table("杀 私: /杀 民1\n>\n民1 民1: 我真的冤枉"), "民1") == [30]


@pytest.mark.parametrize(
    ("lines", "who", "fined"),
    [
        ("民1: 好", "民1", [1]),
        ("民1: ！！！！！\n民2: 好\n民1: ？？？？", "民1", [5, 10]),
        (f"民1 民1 民1: {LONG}", "民1", [10]),
        (f"民1: {LONG}\n撤回 民1", "民1", [30]),
        ("路人 路人: 围观", "路人", [30, 60]),
    ],
)
def test_etiquette_counts_only_when_strict(lines, who, fined):
    assert fines(table(f">\n{lines}", "纪律=严格"), who) == fined
    assert not fines(table(f">\n{lines}"), who)


def test_a_second_drowning_in_4_0_hidden_removes_and_bars_for_three_games():
    day = "杀 警 民2..5: /弃权\n等待 24小时\n"
    chat = table(f"{day}>\n{day}", version="4.0隐")
    assert chat.out == {"民1"} and fines(chat, "民1", "威望") == [1, 1]
    chat("法官: /结束游戏\n法官: /确认")
    for left in (3, 2, 1):
        chat("法官: /开局 1.0")
        assert f"还要停 {left} 期" in chat.refused("民1: /报名")
        chat("杀 警 民2..5: /报名\n法官: /开始")
        chat(f"法官: /移出 {chat.game.deal.roles.index('杀手') + 1}")
    chat("法官: /开局 1.0\n民1: /报名")


def test_nobody_drowns_through_an_outage():
    assert not table(">\n掉线 2小时\n等待 24小时").sandbox.ledger


def test_spam_is_flagged_and_the_judge_climbs_the_ladder():
    assert not table(">\n" + "民1: 大家都来投三号\n等待 3分钟\n" * 6).game.desk.flags
    chat = table(">\n" + "".join(f"民1: 大家都来投三号{'！' * n}\n" for n in range(6)))
    assert "疑似刷屏" in chat.told("法官") and not chat.sandbox.ledger
    chat("法官 法官 法官 私: /处罚 民1 刷屏\n法官 私: /处罚 民1 刷屏 7")
    assert (fines(chat, "民1"), fines(chat, "民1", "威望"), chat.game.desk.flags) == ([10, 50], [1, 7], [])
    chat.refused("法官 私: /处罚 民1 刷屏 11")


def test_a_pardon_reverses_the_record_its_fine_and_its_ban():
    chat = table("法官: /处罚 民1 出示证据\n法官: /结束游戏\n法官: /确认\n法官: /开局 1.0")
    assert "永久禁赛" in chat.refused("民1: /报名")
    chat("法官: /赦免 民1\n民1: /报名")
    assert fines(chat, "民1", "威望") == [10, -10]


@pytest.mark.parametrize(
    ("typed", "gold", "prestige"),
    [
        ("过激", [30], []),
        ("过激 他先骂人", [30], []),
        ("过激 50", [50], []),
        ("人身攻击，5", [], [5]),
        ("人身攻击 100金币 屡教不改", [100], []),
        ("1,000 金币 捣乱", [1000], []),
        ("-30金 捣乱", [30], []),
    ],
)
def test_the_judge_is_taken_at_the_amount_that_they_write(typed, gold, prestige):
    chat = table(f"法官: /处罚 民1 {typed}")
    assert (fines(chat, "民1"), fines(chat, "民1", "威望")) == (gold, prestige)


def test_the_judge_shortens_a_ban():
    assert "扣 10 威望，禁赛 3 期" in table("法官: /处罚 民1 出示证据 禁赛3期").told("群")


@pytest.mark.parametrize("typed", ["3 4 10", "3 4号 刷屏", "3 过激 3次了", "3 1.5 威望", "3 0", "3 过激 1000000"])
def test_an_unclear_punishment_fines_nobody(typed):
    assert "一次罚一人" in table("").refused(f"法官: /处罚 {typed}")

"""Speeches, ballots, the PK and 白痴."""

import pytest

from tests.rules.standard.tables import SEATED, morning, table, with_sheriff

TIE = ">\n民1: /投票 预\n民2: /投票 狼2\n>"


def test_each_living_player_has_the_floor_once():
    chat = morning()
    assert chat.floor == SEATED[:-1] and "顺序：1、2、3、" in chat.told("群") and "发言顺序" not in chat.told("群")
    assert "现在是 1号 狼1 发言" in chat.refused("狼2: /过")
    assert chat("狼2: 我先插一句").speaker == "狼1" and set(chat.awaited) == {"狼1"}
    assert chat("狼1: /过").speaker == "狼2" and chat.written_to == {"群"}
    assert chat("狼2 私: /过").speaker == "王"
    assert chat("等待 89秒").speaker == "王" and chat("等待 1秒").speaker == "白"
    assert chat("法官: /延时 30秒").seconds_left == 120
    chat(f"{' '.join(SEATED[3:-1])}: /过")
    assert (chat.phase, chat.speaker) == ("vote", None)
    assert "/弃权" in chat.refused("民1: /过") and "/弃权" in chat.refused("民1 私: /放弃")


def test_without_a_sheriff_the_speeches_start_after_the_nights_lowest_dead():
    chat = table("狼1 私: /杀 猎\n>\n巫 私: /毒 民2\n>\n猎 私: /开枪 狼2\n>")
    assert chat.floor == ["痴", "骑", "守", "民1", "民3", "民4", "狼1", "王", "白", "美", "预", "巫"]


def test_after_a_peaceful_night_they_start_at_a_seat_by_chance():
    orders = [table(">>", f"警长=关\n种子 {seed}").floor for seed in range(6)]
    assert len({order[0] for order in orders}) > 2
    for order in orders:
        start = SEATED.index(order[0])
        assert order == SEATED[start:] + SEATED[:start]


def test_talk_out_of_turn_is_never_fined():
    chat = table("民1: 夜里说话", "警长=关 模式=正式")("狼1 私: /杀 民4").until("speech")
    chat("民4 民1: 插一句\n民1: 再一句\n民1: 又一句\n撤回 民1").until("night")
    assert not chat.sandbox.ledger and "记过" not in chat.heard("群")


def test_muting_spares_only_the_speaker_or_those_in_the_parting():
    def unmuted():
        return set(SEATED) - set(chat.game.desk.muted)

    chat = table("狼1 私: /杀 猎", "禁言=开")
    assert unmuted() == set()
    assert chat.until("nomination") and unmuted() == set(SEATED)
    assert chat(">") and unmuted() == {"猎"}
    assert chat("猎 私: /开枪 民1") and unmuted() == {"猎", "民1"}
    assert chat(">") and unmuted() == {"痴"}
    assert chat(">") and unmuted() == set(SEATED) - {"猎", "民1"}
    assert not chat("法官: /移出 狼1\n法官: /移出 狼2\n法官: /移出 王\n法官: /移出 白\n法官: /移出 美").silent


def test_a_private_ballot_stays_secret_until_the_close():
    chat = morning(">\n预 私: /投票 狼1")
    assert chat.written_to == {"预"} and chat.told("预") == "已记下：你投 1号 狼1。"
    assert chat("巫: /投票 狼2").told("群") == "7号 巫 投 2号 狼2。"
    assert chat("猎: /弃权").told("群") == "8号 猎 弃权。"
    chat("守 私: /弃权")
    assert chat.public().ballots[:3] == ["2号 狼2（1票）← 7号", "弃权：8号", "已私聊投票：6号、11号"]
    assert chat.public().votes == chat.view("民1").votes == {7: 2}
    assert chat.view("预").votes == chat.view("法官").votes == {6: 1, 7: 2}
    assert [chat.row("预", who).facts["vote"] for who in ("群", "民1", "预", "法官")] == [[], [], ["狼1"], ["狼1"]]
    assert chat.of("vote", "巫 猎 民1") == [["狼2"], [], []]
    assert "你投 1号 狼1" in chat.notes("预") and "1号 狼1（1票）← 6号" in chat.view("法官").ballots
    assert "狼1" not in chat("民1: /记录 预").told("群")
    chat("巫 私: /投票 狼1")
    assert not chat.public().votes
    chat(">")
    assert "1号 狼1（2票）← 6号、7号\n弃权：8号、11号\n未投：1号、2号、" in chat.told("群")
    assert chat.public().votes == {6: 1, 7: 1} and chat.player("预")["vote"] == [] and not chat.public().ballots
    assert "〔第1天 放逐投票〕投 1号 狼1" in chat("民1: /记录 预").told("群")
    assert "← 6号、7号" in chat("民1: /票型 第1天").told("群") and "← 6号、7号" in chat.review()


@pytest.mark.parametrize("mode", ["休闲", "正式"])
def test_a_ballot_may_be_changed_or_name_oneself_and_the_last_one_closes_the_vote(mode):
    chat = morning(">\n民1: /弃权\n民1: /投票 狼1\n民1: /投票 民1", f"警长=关 模式={mode}")
    assert not chat.suggested("民1") and set(chat.suggested("民2")) == {"投票", "弃权"}
    assert "你已出局" in chat.refused("民4: /投票 狼1")
    chat.refused("民2: /投票 民4")
    chat(f"{' '.join(SEATED[:-4])} 民2: /弃权")
    assert chat.phase == "vote" and chat.names(chat.public().waiting) == ["民3"]
    chat("民3: /弃权")
    assert (chat.tally, chat.out, chat.phase) == ({"民1": 1}, {"民1", "民4"}, "parting")
    assert chat.told("群").startswith("【第1天 放逐投票 结果】") and "12号 民1 被放逐。" in chat.told("群")


def test_nobody_votes_during_the_speeches():
    assert "还不能投票" in morning().refused("狼1: /投票 预")
    morning(TIE).refused("民1 私: /弃权")


def test_no_votes_exile_nobody_and_clear_the_tally():
    chat = morning().exile("民1").until("vote")
    assert chat.tally == {"民1": 1}
    chat("民2: /弃权\n>")
    assert (chat.phase, chat.tally, chat.out) == ("night", {}, {"民1", "民4"}) and "无人被放逐" in chat.told("群")


def test_the_tied_speak_by_seat_and_the_others_vote_among_them():
    chat = morning(TIE)
    assert (chat.phase, chat.floor) == ("pk_debate", ["狼2", "预"]) and "平票：2号 狼2、6号 预" in chat.notes("群")
    assert chat("狼2 预: /过").phase == "pk_vote" and "可投：2号 狼2、6号 预" in chat.told("群")
    assert "平票" in chat.refused("预: /投票 狼2") and "平票：" in chat.notes("群")
    chat.refused("民1: /投票 狼1")
    chat(f"{' '.join(name for name in SEATED[:-1] if name not in ('狼2', '预'))}: /投票 狼2")
    assert (chat.phase, chat.tally, chat.out) == ("parting", {"狼2": 12}, {"狼2", "民4"})
    assert "投票" in chat.until("vote").suggested("预")


def test_a_tied_sheriff_speaks_last():
    chat = with_sheriff("王")(">\n民1: /投票 预\n民2: /投票 王\n民3: /投票 狼1\n>")
    assert chat.floor == ["狼1", "预", "王"]


@pytest.mark.parametrize(("votes", "told"), [("民1: /投票 预\n民2: /投票 狼2", "再次平票"), ("", "没有人得票")])
def test_a_second_tie_exiles_nobody(votes, told):
    chat = morning(f"{TIE}\n>\n{votes}\n>")
    assert (chat.phase, chat.out) == ("night", {"民4"}) and told in chat.told("群")


def test_there_is_no_pk_without_others_who_can_vote():
    chat = table(deck="狼人 狼, 白痴 痴, 平民 民").exile("痴").until("vote")("狼: /投票 民\n民: /投票 狼")
    assert (chat.phase, chat.out) == ("night", set()) and "无法再投" in chat.told("群")


def test_an_exiled_idiot_is_shown_and_stays_in_without_a_vote():
    chat = with_sheriff("预").exile("痴")
    assert (chat.phase, chat.out, chat.shown, chat.sheriff) == ("night", set(), {"痴": "白痴"}, "预")
    assert "9号 痴 翻牌" in chat.told("群") and chat.row("痴", "群").tags == ["无投票权"]
    assert "痴" in chat.until("speech").floor
    assert "9号" not in chat(">").told("群") and "痴" not in chat.awaited
    assert "不能投票" in chat.refused("痴: /投票 狼1")
    assert "不能被投票" in chat.refused("狼1: /投票 痴")
    assert "不能拿警徽" in chat("狼1: /投票 预\n>").refused("预: /警徽 痴")


def test_an_idiot_is_spared_in_a_pk_too_and_his_badge_is_torn():
    chat = with_sheriff("痴")(">\n民1: /投票 痴\n民2: /投票 狼1\n>>\n民1: /投票 痴\n>")
    assert (chat.phase, chat.out, chat.sheriff) == ("night", set(), None)


def test_a_spared_idiot_still_counts_as_a_god():
    chat = table("狼 私: /杀 预", "胜利=屠边", "狼人 狼, 预言家 预, 白痴 痴, 平民 民1..3").exile("痴")
    assert chat.winner is None
    assert chat("狼 私: /杀 痴\n>").winner == "杀手方"


def test_the_deadline_and_an_extension_are_the_speakers():
    chat = morning("等待 30秒\n法官: /延时 1分钟")
    assert chat.seconds_left == 120
    assert (chat("等待 120秒").speaker, chat.seconds_left) == ("狼2", 90)


def test_the_nights_mutes_last_through_the_late_night_without_renewal():
    chat = table("等待 44秒", "禁言=开")
    assert chat.outcome("法官", "/下一阶段").mutes == []
    assert chat.phase == "late_night" and min(chat.game.desk.muted.values()) > chat.game.deadline

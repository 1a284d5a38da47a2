"""What the night leaves for the day: the curse, the silence and the growl."""

import pytest

from tests.rules.standard.tables import board, seated


def test_the_curse_is_one_more_vote_and_shows_only_at_the_close():
    chat = board("隐狼乌鸦").nights("鸦 诅咒 狼1, 狼1 刀 鸦").until("vote")("预: /投票 狼1\n巫: /投票 狼2")
    assert "诅咒" not in chat.heard("群") + chat.heard("狼1") + "".join(chat.public().ballots)
    assert "被诅咒" in chat.row("狼1").tags and not chat.row("狼1", "群").tags
    assert chat(">").tally == {
        "狼1": 2,
        "狼2": 1,
    } and "1号 狼1（2票）← 5号、诅咒\n2号 狼2（1票）← 6号\n未投" in chat.told("群")


def test_it_counts_when_nobody_votes_and_for_one_day():
    chat = board("隐狼乌鸦").nights("鸦 诅咒 民1").until("parting")
    assert (chat.tally, chat.out) == ({"民1": 1}, {"民1"})
    chat = board("隐狼乌鸦").nights("鸦 诅咒 民1")("狼1 私: /自爆").nights("").nightfall()
    assert (chat.tally, chat.out) == ({}, {"狼1"})


def test_it_counts_in_the_pk_only_for_one_of_the_tied_and_never_in_the_election():
    chat = board("隐狼乌鸦").nights("鸦 诅咒 狼1")(">\n预: /投票 狼2\n>>>")
    assert (chat.tally, chat.out) == ({"狼1": 1}, {"狼1"})
    chat = board("隐狼乌鸦").nights("鸦 诅咒 狼1")(">\n预 巫: /投票 狼2\n民1 民2: /投票 狼3\n>>>")
    assert (chat.tally, chat.out) == ({}, set())
    assert board("隐狼乌鸦", "").nights("鸦 诅咒 预")("预 狼1: /上警\n>>\n民1: /投票 狼1\n>").tally == {"狼1": 1}


def test_it_is_lost_on_someone_who_cannot_be_voted_for():
    assert not board("隐狼乌鸦").nights("鸦 诅咒 民1, 狼1 刀 民1").nightfall().tally
    assert not seated("狼1..2 鸦 痴 民1..3").exile("痴").nights("鸦 诅咒 痴").nightfall().tally


def test_the_silenced_player_is_named_with_the_dead_and_keeps_all_but_the_floor():
    chat = board("预女猎禁", "").nights("老 禁言 预, 狼1 刀 民1")
    assert not chat.having("silenced") and chat("预 狼1: /上警\n>").floor == ["狼1", "预"]
    chat(">\n巫: /投票 预\n>")
    assert "昨夜出局：9号 民1。\n5号 预 今天被禁言" in chat.told("群") and chat.row("预", "群").tags == [
        "警长",
        "被禁言",
    ]
    assert "预" not in chat(">").floor and chat("预: /发言顺序 逆").floor[0] == "狼4" and "预" not in chat.floor
    assert chat(">\n预: /弃权\n巫: /投票 预\n猎: /投票 狼1\n>").floor == ["狼1"]
    assert chat(">\n巫: /投票 预\n>").having("last_words") == chat.having("silenced") == {"预"}
    assert not chat(">").having("silenced")


def test_a_silenced_first_speaker_is_passed_over_and_a_dead_one_is_not_named():
    assert board("预女猎禁").nights("老 禁言 民2, 狼1 刀 民1")(">").speaker == "民3"
    chat = board("预女猎禁").nights("老 禁言 民1, 狼1 刀 民1")
    assert not chat.having("silenced") and "禁言" not in chat.told("群")
    assert board("预女猎禁").nights("老 禁言 狼1, 狼1 刀 老")(">\n狼1 私: /自爆").having("silenced") == {"狼1"}


def test_a_self_destruction_in_the_campaign_brings_the_silence_and_the_growl():
    chat = seated("狼1 狼2 民1 熊 老 民2..4", "警长=开").nights("老 禁言 民2, 狼1 刀 民1")("民2 民3: /上警\n>")
    assert chat.state["growl"] is None
    chat("狼1 私: /自爆")
    assert chat.having("silenced") == {"民2"} and chat.state["growl"] is True


@pytest.mark.parametrize(
    ("names", "night", "growl"),
    [
        ("狼1 熊 民1..3 狼2", "", True),
        ("狼1 民1 熊 狼2 民2..3", "", True),
        ("熊 民1..3 狼1..2", "", True),
        ("狼1..2 民1..3 熊", "", True),
        ("狼1 民1 熊 民2..3 狼2", "", False),
        ("狼1 民1 熊 民2..3 狼2", "狼1 刀 民1", True),
        ("狼1 熊 民1..3 狼2 巫", "狼1 刀 熊", False),
        ("狼2 民1 狼1 熊 民2 巫", "巫 毒 狼1", False),
        ("狼1 隐 熊 民1..3", "", False),
        ("狼1 民1 隐 熊 民2..3", "狼1 刀 狼1", False),
        ("狼1 民1 隐 熊 民2..3", "狼1 刀 狼1;", True),
        ("狼1 民1 混 熊 民2..3", "混 榜样 狼1", False),
    ],
)
def test_the_bear_growls_beside_a_wolf_once_the_dead_have_left(names, night, growl):
    chat = seated(names).nights(night)
    told = "熊咆哮了" if growl else "熊没有咆哮"
    assert chat.state["growl"] is growl and told in chat.told("群") and told in chat.notes("群")


def test_the_growl_comes_before_a_shot_and_before_victory_and_only_with_a_bear():
    chat = seated("狼1 民1 熊 民2 猎 狼2 民3").nights("狼1 刀 猎")("猎 私: /开枪 民1")
    assert chat.state["growl"] is False and "咆哮" not in chat.told("群")
    assert seated("狼1 民1 熊", "胜利=屠边").nights("狼1 刀 民1").state["growl"] is True
    assert board("预女猎").nights("").state["growl"] is None


def test_what_dawn_announces_does_not_come_in_the_order_of_the_seats():
    worlds = [seated(f"狼1 民1 {pair} 民2..3").nights("老 禁言 民1") for pair in ("熊 老", "老 熊")]
    assert len({chat.told("群").partition("【")[0] for chat in worlds}) == 1

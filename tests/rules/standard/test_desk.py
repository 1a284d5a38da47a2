"""Removals and the judge's other rulings."""

import pytest

from tests.rules.standard.tables import SEATED, morning, race, table, with_sheriff

TIE = ">\n民1: /投票 预\n民2: /投票 狼2\n>"


@pytest.mark.parametrize("command", ["/移出 猎", "/改判 猎 出局"])
def test_a_removed_player_is_simply_out(command):
    chat = with_sheriff("猎")(f"法官 私: {command}")
    assert (chat.phase, chat.out, chat.sheriff, chat.having("last_words")) == ("speech", {"猎"}, None, set())
    assert "8号 猎" in chat.told("群") and "警徽已撕掉" in chat.told("群") and "猎" not in chat.floor
    chat.refused("猎 私: /开枪 狼1")
    assert chat("法官: /移出 痴").speaker == "骑"
    assert "8号 猎（猎人）出局：被法官移出" in chat.review()


def test_a_removed_wolfs_choice_lapses_until_the_knife_is_settled():
    choices = "狼1 私: /杀 民1\n狼2 私: /杀 民2\n"
    assert table(choices + "法官: /移出 狼1\n>>").out == {"狼1", "民2"}
    assert table(choices + ">\n法官: /移出 狼1\n>").out == {"狼1", "民1"}


def test_orders_aimed_at_a_removed_player_lapse_and_may_be_given_again():
    chat = table("狼1 王 私: /杀 民1\n狼2 私: /杀 民2\n守 私: /守 民1\n守 私: /过\n美 私: /魅惑 民1\n预 私: /查 民1")
    chat("法官: /移出 民1")
    assert chat.written_to == {"群", "狼1", "王", "守", "美"}
    assert "作废" in chat.told("守") and "/守" in chat.told("守")
    assert set(chat.awaited) == {"狼1", "王", "白", "美", "守"}
    assert chat.player("预")["learned"] == {"民1": "好人"}
    chat.refused("预 私: /查 狼1")
    assert chat(">>").out == {"民1", "民2"}


def test_a_wolf_who_named_himself_is_not_told_to_choose_again():
    assert table("狼1 私: /杀 狼1\n法官: /移出 狼1").written_to == {"群"}


@pytest.mark.parametrize(
    ("night", "late", "removed", "dead"),
    [
        ("狼1 私: /杀 民1\n守 私: /守 民1", "", "守", {"民1"}),
        ("狼1 私: /杀 民1", "巫 私: /救", "巫", {"民1"}),
        ("", "巫 私: /毒 民1", "巫", set()),
        ("美 私: /魅惑 民1", "巫 私: /毒 美", "民1", {"美"}),
        ("美 私: /魅惑 民1", "巫 私: /毒 美", "美", set()),
    ],
)
def test_the_other_orders_are_settled_only_at_the_nights_end(night, late, removed, dead):
    assert table(f"{night}\n>\n{late}\n法官: /移出 {removed}\n>").out == {removed, *dead}


def test_a_removed_victim_is_not_among_the_dead_and_costs_no_antidote():
    chat = table("狼1 私: /杀 民1\n>\n巫 私: /救\n法官: /移出 民1")
    assert chat.written_to == {"群", "巫"}
    chat.refused("巫 私: /救")
    assert chat(">").phase == "speech" and "平安夜" in chat.told("群") and "解药和毒药" in chat.notes("巫")


def test_during_the_election_the_night_is_settled():
    night = "美 私: /魅惑 民1\n狼1 私: /杀 猎\n>\n巫 私: /毒 美"
    chat = race("预 守", night)("法官: /移出 巫\n法官: /移出 美\n法官: /移出 猎\n>>")
    assert "昨夜出局：12号 民1。" in chat.told("群") and set(chat.awaited) == {"民1"}


def test_a_removed_runner_is_no_candidate():
    chat = table("", "").until("nomination")("预 巫: /上警\n法官: /移出 民1\n法官: /移出 巫")
    assert "你已出局" in chat.refused("巫: /上警")
    assert chat(">").sheriff == "预"


@pytest.mark.parametrize("lines", ["", ">\n民1: /投票 巫"])
def test_the_last_candidate_left_by_a_removal_is_elected_at_once(lines):
    chat = race("预 巫 守")(f"{lines}\n法官: /移出 守")
    assert chat.phase in ("campaign", "election")
    assert (chat("法官: /移出 巫").sheriff, chat.phase) == ("预", "speech")
    assert not chat(">").having("vote")


def test_without_voters_there_is_no_sheriff():
    chat = race(" ".join(SEATED[:-1]))("法官: /移出 民4")
    assert (chat.sheriff, chat.phase) == (None, "speech")


def test_whoever_voted_for_a_removed_player_may_vote_again():
    chat = morning(">\n预 私: /投票 民1\n民1: /投票 狼1\n巫: /投票 狼2\n法官: /移出 民1")
    assert chat.written_to == {"群", "预"} and "重投" in chat.told("预")
    assert chat.told("群") == morning(">\n法官: /移出 民1").told("群")
    assert "预" in chat.awaited and chat.having("vote") == {"巫"}
    assert chat("预: /投票 狼2\n>").tally == {"狼2": 2}


def test_removing_the_last_to_vote_closes_the_vote():
    assert morning(f">\n{' '.join(SEATED[:-2])}: /投票 狼1\n法官: /移出 民3").phase == "parting"


def test_a_pk_goes_on():
    chat = morning(f"{TIE}\n法官: /移出 狼2")
    assert (chat.phase, chat.floor) == ("pk_debate", ["预"])
    assert chat(">").targets("民1", "投票") == ["预"]
    assert chat("民1: /投票 预\n>").out == {"民4", "狼2", "预"}
    assert morning(f"{TIE}\n>\n民1: /投票 预\n法官: /移出 狼2").phase == "pk_vote"


@pytest.mark.parametrize("lines", ["", ">"])
def test_a_pk_with_none_of_the_tied_left_exiles_nobody(lines):
    assert morning(f"{TIE}\n{lines}\n法官: /移出 狼2\n法官: /移出 预").phase == "night"


def test_a_player_who_is_brought_back_takes_part_again():
    chat = morning(">\n法官 私: /改判 民4 复活")
    assert not chat.out and "回到场上" in chat.told("群") and "民4" in chat.awaited
    chat = table("法官: /移出 守\n法官 私: /改判 守 复活")
    assert "/守" in chat.told("守")


def test_bringing_back_the_last_who_is_awaited_ends_the_parting():
    chat = table("狼1 私: /杀 民1\n>\n巫 私: /毒 民2\n>\n法官 私: /改判 民1 复活")
    assert set(chat.awaited) == {"民2"}
    assert chat("法官 私: /改判 民2 复活").phase == "speech"


def test_the_judge_can_void_a_ballot_restore_it_and_enter_one():
    chat = morning()
    assert "没有进行中的投票" in chat.refused("法官 私: /改判 预 无效")
    chat(">\n预 私: /投票 狼1\n法官 私: /改判 预 无效")
    assert chat.told("群") == "法官改判：6号 预 的票无效。" and "废票：6号" in chat.public().ballots
    assert chat.player("预")["vote"] == []
    assert chat("法官 私: /改判 预 有效").player("预")["vote"] == ["狼1"] and "有效" in chat.told("群")
    assert "还没有投票" in chat.refused("法官 私: /改判 巫 有效")
    assert "没有投票权" in chat.refused("法官 私: /改判 民4 有效 狼1")
    assert "不能投给" in chat.refused("法官 私: /改判 巫 有效 民4")
    chat("法官 私: /改判 巫 有效 狼2\n法官 私: /代投 猎 狼2\n法官 私: /改判 预 无效")
    assert not chat.public().votes
    chat(f"{' '.join(SEATED[:5] + SEATED[8:-2])}: /弃权\n法官 私: /改判 民3 有效 狼2")
    assert chat.tally == {"狼2": 3}


def test_a_substitute_is_told_all_that_the_seat_knows():
    chat = table("预 私: /查 狼1\n旁观 新人\n法官: /替补 预 新人")
    assert "你是预言家" in chat.told("新人") and "1号 狼1 是狼人" in chat.told("新人")


def test_the_judge_sees_what_each_player_knows():
    notes = table("预 私: /查 狼1\n守 私: /守 民1\n>>").notes("法官")
    assert "6号 预（预言家）查验结果：1号 狼1 是狼人" in notes and "11号 守（守卫）上一次守的是 12号 民1" in notes


def test_the_receipt_for_an_order_by_proxy_names_the_player():
    assert "1号 狼1 选择刀 12号 民1" in table().ask("法官", "/代 狼1 /杀 民1")
    assert morning(">").ask("法官", "/代投 预 狼1") == "6号 预 投 1号 狼1。"

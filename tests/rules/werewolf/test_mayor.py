import pytest


def mayors(chat):
    return [player["name"] for player in chat.state["players"] if player["mayor"]]


def test_a_tie_goes_to_whoever_had_a_counted_ballot_first(village):
    chat = village(
        """
        狼1 私: /选村长 树
        狼2 私: /选村长 守
        民1 私: /选村长 先
        民2 民3 私: /选村长 守
        民4 私: /选村长 先
        >
        """,
        elected=False,
    )
    assert chat.state["tally"] == {"先": 2, "守": 2, "树": 1}
    assert mayors(chat) == ["先"]
    assert "守" not in chat.told("群")


@pytest.mark.parametrize("first", ["/选村长 先", "/弃权"])
def test_an_election_ballot_is_final(village, first):
    chat = village(f"民1 私: {first}")
    chat.refused("民1 私: /选村长 守")


@pytest.mark.parametrize("line", ["民1: /投票 先", "民1: [我选：先 玩家]"])
def test_an_open_ballot_in_the_election_is_pointed_to_the_secret_one(village, line):
    assert "/选村长" in village().refused(line)


def test_with_no_ballot_chance_elects(village):
    chat = village(">", elected=False)
    assert len(mayors(chat)) == 1
    assert "抽签" in chat.told("群")


def test_the_next_wolf_counts_once_the_first_is_removed(village):
    chat = village("狼1 私: /选村长 先\n狼2 私: /选村长 守\n法官: /移出 狼1\n>", elected=False)
    assert chat.state["tally"] == {"守": 1}


def test_out_by_day_he_has_until_dawn(village):
    chat = village(">>>\n民1: /投票 长\n>>")
    assert mayors(chat) == []
    chat(">")
    assert len(mayors(chat)) == 1
    chat.refused("长 私: /传位 民1")


def test_out_by_night_he_has_until_midday(village):
    chat = village(">\n狼1 私: /杀 长\n>>\n等待 11小时")
    assert mayors(chat) == []
    chat("等待 1小时")
    assert len(mayors(chat)) == 1
    assert chat.phase == "day"


def test_a_day_that_closes_before_midday_draws_the_heir_first(village):
    chat = village(">\n狼1 私: /杀 长\n>>\n狼1..3 巫 先 守 猎 树 丘 羊 民1..4: /投票 民1\n>")
    assert chat.state["tally"] == {"民1": 15}


def test_an_heir_doubles_a_ballot_already_cast(village):
    chat = village(">\n狼1 私: /杀 长\n>>\n民1: /投票 狼1")
    chat("长 私: /传位 民1")
    assert "民1" in chat.told("群")
    chat("等待 24小时")
    assert chat.state["tally"] == {"狼1": 2}


def test_an_heir_who_dies_that_night_names_the_next(village):
    chat = village(">>>\n民1: /投票 长\n>\n长 私: /传位 民1\n狼1 私: /杀 民1\n>>")
    assert mayors(chat) == []
    chat("民1 私: /传位 民2")
    assert mayors(chat) == ["民2"]


def test_a_removed_mayor_is_replaced_at_once(village):
    assert len(mayors(village(">\n法官: /移出 长"))) == 1


def test_a_skipped_day_gives_him_until_the_next_dawn(village):
    chat = village(">\n狼1 私: /杀 长 爆匪 狼2\n>>>", "爆匪=开")
    assert mayors(chat) == []
    chat(">")
    assert len(mayors(chat)) == 1


def test_a_mayor_brought_back_keeps_the_office(village):
    chat = village(">\n狼1 私: /杀 长\n>>\n法官 私: /改判 长 复活\n等待 13小时")
    assert mayors(chat) == ["长"]


def test_the_day_gives_the_hour_by_which_a_successor_is_named(village):
    assert "传位的期限：01-02 09:00:00" in village(">\n狼1 私: /杀 长\n>>").told("群")


def test_an_election_ballot_is_final_even_where_votes_may_change(village):
    assert "不能" in village("民1 私: /选村长 先", "改票=开").refused("民1 私: /选村长 守")


def test_a_casual_election_closes_with_its_last_ballot(village):
    chat = village("狼1..3 巫 先 守 猎 树 丘 羊 民1 民2 民3 私: /选村长 长", "模式=休闲")
    assert chat.phase == "election"
    assert chat("长 私: /弃权").phase == "night"


def test_the_offer_to_name_an_heir_counts_down_to_its_own_limit(village):
    assert village(">\n狼1 私: /杀 长\n>>").suggested("长")["传位"].timer == "midday"
    chat = village(">>>\n民1: /投票 长\n>")
    offer = chat.suggested("长")["传位"]
    assert offer.timer == "dawn" and "天亮" in offer.hint and "长" not in chat.awaited
    assert chat(">").suggested("长")["传位"].timer == "" and "长" in chat.awaited


@pytest.mark.parametrize("line", ["投3", "我选3号当村长", "村长票给3号"])
def test_a_plain_ballot_in_the_group_is_told_where_to_go(village, line):
    assert "请私聊我 /选村长" in village(f"民1: {line}", elected=False).told("群")

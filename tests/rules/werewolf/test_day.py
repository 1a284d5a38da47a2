import pytest

TIE = "民1: /投票 狼1\n民2: /投票 狼2\n>"


def test_no_counted_vote_is_no_tie(village):
    chat = village(">>>>")
    assert (chat.phase, chat.out) == ("night", set())


@pytest.mark.parametrize("gone", ["羊", "树"])
def test_a_tie_goes_to_pk_without_the_scapegoat_or_his_skill(village, gone):
    chat = village(f"法官: /移出 {gone}\n>>>\n{TIE}")
    assert (chat.phase, chat.out) == ("pk_debate", {gone})
    chat(">\n长: /投票 狼1\n民1: /投票 狼2\n>")
    assert chat.state["tally"] == {"狼1": 2, "狼2": 1}
    assert chat.hours == 33


def test_without_pk_the_scapegoat_still_goes(village):
    chat = village(f">>>\n{TIE}", "PK=关")
    chat(f">>\n{TIE}")
    assert (chat.phase, chat.out) == ("night", {"羊"})


def test_a_list_waits_until_its_author_is_out(village):
    chat = village("羊 私: /指定 民3\n>>>\n民1: /投票 羊\n>")
    assert chat.out == {"羊"}
    chat(">>\n长: /投票 狼1\n民3: /投票 狼2\n>")
    assert chat.state["tally"] == {"狼2": 1}


def test_a_list_may_change_until_the_vote_closes_and_then_governs_the_pk(village):
    chat = village(f">\n狼1 私: /杀 羊\n>>\n羊 私: /指定 长\n羊 私: /指定 民1 民2\n长: /投票 狼3\n{TIE}")
    chat.refused("羊 私: /指定 长")
    chat(">\n长: /投票 狼1\n民1: /投票 狼2\n>")
    assert chat.state["tally"] == {"狼2": 1}
    chat(">>\n长: /投票 狼1\n>")
    assert chat.state["tally"] == {"狼1": 2}


@pytest.mark.parametrize("line", ["羊 私: /放弃", "法官: /移出 树", "法官: /移出 民3"])
def test_a_list_can_come_to_nothing(village, line):
    chat = village(f">\n羊 私: /指定 民3\n狼1 私: /杀 羊\n{line}\n>>\n民1: /投票 狼1\n>")
    assert chat.state["tally"] == {"狼1": 1}


def test_a_removed_scapegoat_leaves_no_list(village):
    chat = village("羊 私: /指定 民3\n法官: /移出 羊\n>>>\n民1: /投票 狼1\n>")
    assert chat.state["tally"] == {"狼1": 1}


def test_a_list_outlasts_a_skipped_day(village):
    chat = village(">\n羊 私: /指定 民3\n狼1 私: /杀 羊 爆匪 狼3\n>>>>\n民1: /投票 狼1\n>", "爆匪=开")
    assert chat.state["tally"] == {}


def test_roles_are_shown_only_by_option(village):
    lines = ">>>\n民1: /投票 先\n>"
    assert village(lines).player("先")["shown"] is None
    assert village(lines, "公布身份=开").player("先")["shown"] == "先知"


def test_the_judges_running_count_goes_by_the_list_and_the_groups_board_does_not(village):
    chat = village(">\n羊 私: /指定 民3\n狼1 私: /杀 羊\n>>\n民1 民3: /投票 狼1")
    assert chat.view("法官").ballots[-2:] == ["计票：1号 狼1 1 票", "不计的票：12号 民1"]
    assert chat.row("民1", "群").facts["vote"] == ["狼1"]

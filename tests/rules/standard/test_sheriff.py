"""The election, the badge and the order of the speeches."""

import pytest

from tests.rules.standard.tables import SEATED, race, table, with_sheriff

KNIFE = "狼1 私: /杀 民1"


def test_the_nights_dead_take_part_and_are_alive_in_every_view():
    chat = table(KNIFE, "").until("nomination")
    assert not chat.out and "民1" not in chat.told("群") and chat.written_to == {"群", "法官"}
    assert all(row.alive for who in ("群", "民1", "狼1") for row in chat.view(who).rows)
    assert "尚未公布：12号 民1（平民）出局：被刀" in chat.notes("法官")
    chat("民1 预: /上警\n>>\n狼1 私: /投票 民1\n>")
    assert (chat.sheriff, chat.out, chat.phase) == ("民1", {"民1"}, "parting")
    assert "12号 民1 当选警长。\n天亮了，昨夜出局：12号 民1。" in chat.told("群")
    assert "尚未公布" not in chat.notes("法官")


def test_a_night_that_decides_the_game_still_has_its_election():
    chat = table("狼 私: /杀 预\n>", "警长=开 胜利=屠边", "狼人 狼, 预言家 预, 平民 民1..3")
    assert (chat.phase, chat(">").winner) == ("nomination", "杀手方")


def test_only_the_first_day_has_an_election():
    assert race("").until("night")(">>").phase == "speech"


def test_who_ran_is_told_at_the_close():
    chat = table("", "").until("nomination")
    assert set(chat.suggested("民1")) == {"上警"}
    assert chat("守 私: /上警\n守 私: /上警").written_to == {"守"} and "你上警了" in chat.told("守")
    assert chat.public() == table("", "").until("nomination").public()
    assert "已上警：11号 守" in chat.notes("法官")
    assert chat("狼2: /上警").told("群") == "2号 狼2 上警。"
    assert chat(">").told("群").startswith("上警的是：2号 狼2、11号 守。")
    assert chat.floor == ["狼2", "守"] and chat.having("running") == {"狼2", "守"} and chat.row("守").tags == ["上警"]
    assert "不是上警的时间" in chat.refused("民1: /上警")


@pytest.mark.parametrize("undo", ["/退水", "/放弃"])
def test_running_can_be_undone_before_the_close_and_the_vote_is_kept(undo):
    chat = table("", "").until("nomination")(f"预 狼1 民1 私: /上警\n民1 私: {undo}")
    assert "可以投警长票" in chat.told("民1") and set(SEATED) - set(chat.awaited) == {"预", "狼1", "民1"}
    assert chat(">").floor == ["狼1", "预"]
    assert chat(">\n民1: /投票 预\n>").sheriff == "预"


def test_withdrawing_in_the_group_does_not_tell_whether_one_had_run():
    chat = table("", "").until("nomination")
    assert "没有上警" in chat.refused("民1 私: /退水")
    assert chat("民1: /退水").told("群") == chat("民1 私: /上警\n民1: /退水").told("群") == "12号 民1 不上警。"


def test_a_candidate_may_withdraw_until_the_campaign_closes_and_then_has_no_vote():
    chat = race("狼1 狼2 预 巫 守")
    assert "不是候选人" in chat.refused("民1: /退水")
    assert chat("预 私: /退水").floor == ["狼1", "狼2", "巫", "守"]
    assert chat.told("群") == "6号 预 退水。" and "公布" in chat.told("预")
    assert chat("狼1: /退水").floor == ["狼2", "巫", "守"] and chat.written_to == {"群"}
    assert chat("狼2: /过\n狼2: /退水").floor == ["巫", "守"]
    assert chat(">").phase == "election"
    assert "3、4、5、8、9、10、12、13、14、15号" in chat.told("群") and "可投：7号 巫、11号 守" in chat.told("群")
    chat.refused("巫: /退水")
    for voter in ("预", "巫"):
        assert "上过警" in chat.refused(f"{voter}: /投票 守")
    chat.refused("预: /弃权")
    assert chat.targets("民1", "投票") == ["巫", "守"]


@pytest.mark.parametrize(
    ("runners", "sheriff", "told"),
    [("", None, "没有候选人"), ("预", "预", "唯一的候选人"), (" ".join(SEATED), None, "没有人能投")],
)
def test_without_a_contest_the_other_phases_are_skipped(runners, sheriff, told):
    chat = race(runners, KNIFE)
    assert (chat.phase, chat.sheriff, chat.out) == ("parting", sheriff, {"民1"})
    assert told in chat.told("群") and ("上警的是" in chat.told("群")) == bool(runners)
    assert not chat.having("running")


def test_the_last_candidate_left_is_elected_at_once():
    chat = race("狼1 狼2 预")("狼1: /退水")
    assert chat.phase == "campaign"
    assert (chat("预: /退水").phase, chat.sheriff) == ("speech", "狼2")
    assert chat("法官: /回退\n法官: /确认").floor == ["狼2", "预"]


def test_the_election_closes_with_its_last_ballot_and_shows_them_all():
    chat = race(" ".join(SEATED[:-3]))(">\n民2 私: /投票 预\n民3 私: /弃权")
    assert chat.phase == "election" and set(chat.awaited) == {"民4"}
    chat("民4 私: /投票 预")
    assert (chat.sheriff, chat.tally) == ("预", {"预": 2})
    assert "【第1天 警长投票 结果】\n6号 预（2票）← 13号、15号\n弃权：14号\n6号 预 当选警长。" in chat.told("群")
    assert chat.row("预", "群").tags == ["警长"]


def test_a_tie_is_run_once_more_with_the_same_voters():
    chat = race("狼1 预 巫")(">\n民1: /投票 预\n民2: /投票 狼1\n>")
    assert (chat.phase, chat.floor, chat.tally) == ("campaign", ["狼1", "预"], {"狼1": 1, "预": 1})
    chat(">").refused("巫: /投票 预")
    chat.refused("民1: /投票 巫")
    assert chat("民3: /投票 预\n>").sheriff == "预"
    told = chat("民1: /票型 第1天").told("群")
    assert "【第1天 警长投票】" in told and "【第1天 警长PK投票】" in told


def test_one_of_the_tied_may_withdraw():
    assert race("狼1 预 巫")(">\n民1: /投票 预\n民2: /投票 狼1\n>\n狼1: /退水").sheriff == "预"


@pytest.mark.parametrize(
    ("votes", "told"), [(">\n民1: /弃权\n>", "没有人得票"), (">\n民1: /投票 预\n民2: /投票 狼1\n>\n" * 2, "再次平票")]
)
def test_no_votes_or_a_second_tie_leave_no_sheriff(votes, told):
    chat = race("狼1 预")(votes)
    assert (chat.phase, chat.sheriff) == ("speech", None) and told in chat.told("群")


def test_the_sheriffs_vote_counts_one_and_a_half_in_the_pk_too():
    chat = with_sheriff("预")(">\n民1: /投票 狼1\n民2: /投票 狼2\n预: /弃权\n>>\n预: /投票 狼2\n民1: /投票 狼1\n>")
    assert (chat.tally, chat.out) == ({"狼2": 1.5, "狼1": 1}, {"狼2"})
    assert "2号 狼2（1.5票）← 6号（警长）\n1号 狼1（1票）← 12号" in chat.told("群")


def test_a_leaving_sheriff_passes_the_badge_at_once_and_for_good():
    chat = with_sheriff("预", KNIFE)
    chat.refused("预: /警徽 巫")
    chat.refused("预: /撕警徽")
    assert "/警徽" in chat.exile("预").told("群") and chat.sheriff == "预"
    chat.refused("预: /警徽 民1")
    chat.refused("预: /警徽 预")
    chat.refused("巫: /警徽 巫")
    assert chat("预 私: /警徽 巫").sheriff == "巫"
    assert chat.told("群") == "6号 预 把警徽交给了 7号 巫。" and chat.told("预")
    chat.refused("预: /警徽 猎")
    chat.refused("预: /撕警徽")
    assert chat("预: /过").sheriff == "巫"
    assert "6号 预 把警徽交给了 7号 巫" in chat.review()


@pytest.mark.parametrize("line", ["预: /撕警徽", "预 私: /撕警徽", "预: /过", ">", "等待 90秒"])
def test_a_badge_that_is_not_passed_is_torn(line):
    chat = with_sheriff("预").exile("预")(line)
    assert chat.sheriff is None and chat.told("群").count("警徽已撕掉") == 1


def test_finishing_gives_up_the_badge_while_others_still_speak():
    chat = race("民1", f"{KNIFE}\n>\n巫 私: /毒 民2")
    chat.refused("民2: /警徽 预")
    assert (chat("民1: /过").phase, chat.sheriff) == ("parting", None)
    chat.refused("民1: /警徽 预")


def test_an_heir_who_is_shot_passes_it_on():
    chat = with_sheriff("猎").exile("猎")("猎: /警徽 民1\n猎 私: /开枪 民1")
    assert "/警徽" in chat.told("群")
    assert chat("民1: /警徽 预").sheriff == "预"


def test_the_speeches_start_beside_the_sheriff_who_speaks_last():
    chat = with_sheriff("预", "狼1 私: /杀 巫")
    assert chat.floor == SEATED[7:] + SEATED[:6] and "/发言顺序 逆" in chat.told("群")
    assert "警长" in chat.refused("猎: /发言顺序 逆")
    assert "发言顺序" in chat.suggested("预")
    assert chat("预 私: /发言顺序 逆").floor == SEATED[4::-1] + SEATED[:6:-1] + ["预"]
    assert "重新开始发言：5、4、3、2、1、15、" in chat.told("群") and chat.told("预")


def test_the_order_restarts_once_a_day_and_holds_for_the_next():
    chat = with_sheriff("预")("等待 30秒\n预: /发言顺序 顺")
    assert (chat.speaker, chat.seconds_left) == ("巫", 60) and "仍是顺序" in chat.told("群")
    assert (chat("预: /发言顺序 逆序").speaker, chat.seconds_left) == ("美", 90)
    assert chat("预: /发言顺序 顺").speaker == "美" and "下一次" in chat.told("群")
    assert chat.until("speech").speaker == "巫"
    assert chat("预: /发言顺序 逆").speaker == "美"
    assert chat.until("speech").speaker == "美" and "/发言顺序 顺" in chat.told("群")


def test_a_change_after_the_first_turn_waits_for_the_next_day():
    chat = with_sheriff("预")("巫: /过")
    assert "发言顺序" not in chat.suggested("预")
    assert chat("预: /发言顺序 逆").speaker == "猎"
    assert chat.until("speech").speaker == "美"
    assert chat.until("night")("预 私: /发言顺序 顺").until("speech").speaker == "巫"


def test_the_direction_lapses_when_the_badge_moves():
    chat = with_sheriff("预")("预: /发言顺序 逆").exile("预")
    chat.refused("预: /发言顺序 顺")
    assert chat("预: /警徽 民1").until("speech").speaker == "民2"


def test_a_record_shows_who_ran_once_the_group_knows():
    chat = table(options="").until("nomination")("预 狼1 私: /上警")
    assert "上警" not in chat.ask("民1", "/记录 预")
    assert "6号 预 上警" in chat(">").ask("民1", "/记录 预")

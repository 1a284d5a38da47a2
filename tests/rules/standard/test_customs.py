"""The table customs: an election that resumes, where the speeches start, and conceding."""

import pytest

from tests.rules.standard.tables import Table, seated

NAMES = "狼1..3 白 预 巫 猎 民1..4"


def put_off(runners="预 巫 狼1", lines="狼3 私: /自爆", options=""):
    """The first self-destruction has come, and night 2 has opened."""
    return seated(NAMES, f"警长=开 吞警徽=双爆 {options}").nights("")(f"{runners}: /上警\n>\n{lines}").nightfall()


def test_the_election_resumes_before_the_second_dawn_with_no_speeches():
    chat = put_off(lines="巫: /退水\n白 私: /自爆 民4", options="提前结束=开 上警=13秒")
    assert "竞选推迟" in chat.heard("群") and chat.having("running") == {"预", "狼1"}
    chat.nights("狼1 刀 预")
    assert (chat.phase, chat.speaker, chat.seconds_left, chat.out) == ("campaign", None, 13, {"白", "民4"})
    assert chat("等待 13秒").phase == "election" and set(chat.awaited) == {"狼2", "狼3", "猎", "民1", "民2", "民3"}
    chat("猎: /投票 预\n>")
    assert (chat.sheriff, chat.phase, chat.having("last_words")) == ("预", "parting", set()) and "预" in chat.out
    assert chat.nights("").phase == "speech"


@pytest.mark.parametrize(
    ("runners", "lines", "sheriff"),
    [("预 狼3", "", "预"), ("预 狼1", "法官: /移出 预", "狼1"), ("预 狼3", "法官: /移出 预", None)],
)
def test_without_a_contest_it_is_settled_at_once(runners, lines, sheriff):
    chat = put_off(runners)(lines).nights("")
    assert (chat.phase, chat.sheriff) == ("speech", sheriff)


def test_withdrawing_can_settle_it_sooner():
    chat = put_off().nights("")("巫: /退水")
    assert chat.phase == "campaign" and chat("狼1: /退水").sheriff == "预"


TIE = ">\n民1: /投票 预\n民2: /投票 狼1\n>"


def test_a_tie_from_the_first_day_still_counts_as_the_first():
    assert put_off().nights("")(TIE).floor == ["狼1", "预"]
    chat = put_off(lines=f"{TIE}\n狼3 私: /自爆").nights("")
    assert chat.having("running") == {"预", "狼1"} and (chat(TIE).phase, chat.sheriff) == ("speech", None)


@pytest.mark.parametrize("before", ["", TIE])
def test_a_second_self_destruction_leaves_no_sheriff_and_the_nights_dead_no_last_words(before):
    chat = put_off().nights("狼1 刀 民3, 巫 毒 民4")(f"{before}\n白 私: /自爆 民4")
    assert "本局没有警长" in chat.told("群") and chat.out == {"狼3", "白", "民3", "民4"}
    assert chat.having("last_words") == {"白", "民4"} and not chat.having("running")
    assert chat.of("left_by", "民3 民4") == ["night", "taken"] and chat.of("struck_by", "白 民4") == [None, 4]
    assert (chat.nights("").phase, chat.sheriff) == ("speech", None)


def from_the_dead(night="狼1 刀 民2", options="死左死右=开", sheriff="预"):
    """Dawn has come, with a sheriff."""
    return seated(NAMES, f"警长=开 {options}").nights(night)(f"{sheriff}: /上警\n>")


@pytest.mark.parametrize(("word", "first"), [("警左", "白"), ("警右", "巫"), ("4", "白")])
def test_left_and_right_of_the_sheriff_are_read_at_any_table(word, first):
    assert from_the_dead("", "")(f"预: /发言顺序 {word}").speaker == first


@pytest.mark.parametrize("in_parting", [True, False])
@pytest.mark.parametrize(
    ("word", "order"),
    [("死右", "民3 民4 狼1 狼2 狼3 白 巫 猎 民1 预"), ("死左", "民1 猎 巫 白 狼3 狼2 狼1 民4 民3 预")],
)
def test_the_speeches_may_start_beside_the_dead_for_that_day_alone(word, order, in_parting):
    chat = from_the_dead()
    assert "死左" in chat.told("群") and "发言顺序" in chat.suggested("预")
    chat(f"预: /发言顺序 {word}\n>" if in_parting else f">\n预: /发言顺序 {word}")
    assert chat.floor == order.split()
    assert chat.nights("狼1 刀 民3")(">").speaker == "巫"


@pytest.mark.parametrize(
    ("night", "options", "lines"),
    [
        ("狼1 刀 民2", "", ""),
        ("", "死左死右=开", ""),
        ("狼1 刀 民2, 巫 毒 民3", "死左死右=开", ""),
        ("狼1 刀 民2", "死左死右=开", ">\n巫: /过"),
        ("狼1 刀 民2", "死左死右=开", ">\n预: /发言顺序 逆"),
        ("狼1 刀 民2", "死左死右=开", ">\n预: /发言顺序 死左"),
        ("狼1 刀 民2", "死左死右=开", ">\n狼1 私: /自爆"),
    ],
)
def test_at_any_other_time_the_two_words_are_refused(night, options, lines):
    from_the_dead(night, options)(lines).refused("预: /发言顺序 死左")


def test_a_shot_does_not_make_two_dead():
    assert from_the_dead("狼1 刀 猎")("猎 私: /开枪 民1\n预: /发言顺序 死右\n>").speaker == "民2"


def test_any_other_word_after_it_is_a_change():
    chat = from_the_dead()("预: /发言顺序 死左")
    assert "从 9号 民2 旁边开始发言，逆序" in chat.told("群")
    assert chat(">\n等待 30秒\n预: /发言顺序 死左").seconds_left == 60
    assert chat("预: /发言顺序 顺").speaker == "巫" and chat("预: /发言顺序 逆").speaker == "巫"
    assert from_the_dead()("预: /发言顺序 逆\n预: /发言顺序 死右\n>").nights("").speaker == "白"
    assert from_the_dead()("预: /发言顺序 死左\n预: /发言顺序 顺\n>").speaker == "巫"


def test_it_lapses_when_the_badge_moves_and_the_heir_may_choose():
    chat = from_the_dead("狼1 刀 猎")("预: /发言顺序 死左\n猎 私: /开枪 预\n预: /警徽 民2\n>")
    assert chat.speaker == "民3" and chat("民2: /发言顺序 死右").speaker == "民1"


def conceding(names="狼1..2 鬼 预 猎 民1..3", options=""):
    return seated(names, f"警长=关 交牌=开 {options}").nights("")


def test_the_good_win_once_every_wolf_has_conceded_and_the_pack_sees_only_its_own():
    chat = conceding()("鬼 私: /交牌")
    assert chat.written_to == {"鬼"} and "已同意交牌" not in chat.notes("狼1") and "「交牌」" in chat.notes("狼1")
    assert chat("狼1 私: /交牌").written_to == {"狼1", "狼2"} and "1号 狼1 想交牌" in chat.told("狼2")
    assert "已同意交牌：1号 狼1" in chat.notes("狼2") and "同意交牌" in chat.row("鬼").tags
    assert chat("狼1 私: /交牌").written_to == {"狼1"} and chat("狼2 私: /交牌 取消").written_to == {"狼2"}
    assert chat("狼2 私: /交牌").winner == "好人方" and "交牌认输" in chat.told("群")


@pytest.mark.parametrize("lines", ["狼1 私: /交牌 取消", "狼1 私: 不交牌", ">>>>"])
def test_it_can_be_taken_back_and_lapses_at_nightfall(lines):
    chat = conceding("狼1..2 预 民1..3")(f"狼1 私: /交牌\n{lines}")
    assert chat("狼2 私: /交牌").winner is None


def test_an_exit_can_complete_it_before_any_shot_but_not_before_the_wolves_win():
    assert conceding("狼1 王 预 民1..3")("狼1 私: /交牌").exile("王").winner == "好人方"
    assert conceding("狼1 狼2 预 民1..3")("狼1 私: /交牌\n法官: /移出 狼2").winner == "好人方"
    assert conceding("狼1 白 预 民1..3", "胜利=屠边")("狼1 私: /交牌\n白 私: /自爆 预").winner == "杀手方"


def test_when_and_from_whom_it_is_taken():
    chat = seated("狼1..3 预 民1..4", "警长=开 交牌=开")
    taken = []
    for lines in ("狼1 私: /刀 狼3\n>", "预 民1: /上警\n>", ">", ">", ">", ">", TIE.removeprefix(">"), ">", ">"):
        ((_, beat),) = chat._play("狼1 私: /交牌")
        taken += [] if beat.refused else [chat.phase]
        chat(lines)
    assert taken == ["parting", "speech", "vote", "pk_debate", "pk_vote"]
    chat = conceding()("法官: /移出 狼2")
    for line in ("预 私: /交牌", "狼2 私: /交牌", "狼1 私: /交牌 明天"):
        chat.refused(line)
    assert chat.refused("狼1: /交牌") == chat.refused("预: /交牌")
    assert "交牌=开" in seated("狼1 预 民1..3").nights("").refused("狼1 私: /交牌")
    assert "丘比特" in conceding("狼1 丘 民1..3").refused("狼1 私: /交牌")


def test_computers_go_along_with_the_people_even_one_who_cannot_see_them():
    seats = "身份 狼人 狼1 狼2\n身份 石像鬼 鬼\n身份 平民 民1..6\n电脑玩家 鬼"
    chat = Table(f"版本 标准狼人杀 交牌=开\n{seats}").nights("")("狼1 私: /交牌")
    assert chat.winner is None and chat("狼2 私: /交牌").winner == "好人方"
    chat = Table(f"版本 标准狼人杀 交牌=开\n{seats}").nights("")("狼1 私: /交牌\n法官: /替补 狼2 电脑\n>")
    assert chat.winner == "好人方"


@pytest.mark.parametrize(("options", "lines"), [("死左死右=开", ">\n预: /发言顺序 死左"), ("", ">")])
def test_a_word_that_is_barred_is_explained_and_never_taken_for_a_direction(options, lines):
    chat = from_the_dead(options=options)(lines)
    assert "死左死右" in chat.refused("预: /发言顺序 死左")
    chat.refused("预 私: 从死左开始发言")
    assert not chat("预: 从死左开始").written_to

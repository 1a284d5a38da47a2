"""What the 血堂 versions share: ballots, PK, the lengths of phases, 爆匪's clause and surrender."""

import pytest

from tests.support.rules_chat import RulesChat

SEATS = "身份 杀手 甲 乙\n身份 警察 丙\n身份 平民 丁 戊 己 庚\n"
TIE = "丙: /投票 甲\n丁: /投票 乙\n>\n"
RIGHT, WRONG = "[我选：甲 玩家]", "[我选：甲某 玩家]"


def night(lines="", version="2.0"):
    return RulesChat(f"版本 {version}\n{SEATS}{lines}")


def day(lines="", version="2.0"):
    return night(f">\n{lines}", version)


def sealed(lines):
    return day(lines, "4.0隐 小黑屋=关")


def test_the_standard_lengths_and_what_each_opening_says():
    chat = night()
    assert chat.hours == 12 and "【第1夜】天黑" in chat.told("群")
    assert chat("等待 12小时").hours == 36 and "【第1天】存活 7 人：1号 甲、2号 乙" in chat.told("群")
    assert "［我选：＃＃＃玩家］" in chat.told("群")
    assert chat("等待 86399秒\n丙: /投票 甲\n丁: /投票 乙\n等待 1秒").hours == 48
    assert "【第1天PK辩论】1号 甲、2号 乙 平票" in chat.told("群") and chat.phase == "pk_debate"
    assert chat("等待 12小时").hours == 60 and "【第1天PK投票】请在 1号 甲、2号 乙" in chat.told("群")
    assert chat("等待 12小时").hours == 72 and "省下" not in chat.told("群")


def test_a_night_in_two_parts_gives_the_first_three_quarters_and_all_extra_time():
    chat = night(version="7.0")
    assert chat.hours == 9 and "【第1夜上半夜】" in chat.told("群")
    assert chat(">").hours == 3 and chat.phase == "late_night" and "【第1夜下半夜】" in chat.told("群")
    assert chat(f">\n{TIE}>>").hours == 33 and "省下的时间" in chat.told("群")
    assert chat(">").hours == 3


def test_a_night_that_is_pinned_to_a_time_of_day_keeps_to_it():
    assert night(version="2.0 夜晚=9:00").hours == 12
    assert day(f"{TIE}>>", "2.0 夜晚=9:00").hours == 36
    assert day(f"{TIE}>>", "2.0 夜晚=9:00 PK辩论=1小时 PK投票=1小时").hours == 12


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        (f"丁: {WRONG}", "名字不对"),
        ("丁: （我选：甲 玩家）", "格式不对"),
        ("法官: /移出 庚\n丁: [我选：庚 玩家]", "这一轮不能投"),
        (f"丁: {RIGHT}\n丁: /投票 乙", "先后投了不同的人"),
        (f"丁: {RIGHT}\n  [我选：乙 玩家]", "先后投了不同的人"),
        (f"丁: /投票 甲\n丁: {WRONG}", "名字不对"),
        (f"丁: {RIGHT}\n丁: [我宣布废票]", "本人宣布"),
        ("丁: /废票", "本人宣布"),
        (f"丁: {RIGHT}\n撤回 丁", "撤回了投票"),
        ("丁: /投票 甲\n丁: /投票 甲\n撤回 丁 2", "撤回了投票"),
        ("丁: /投票 甲\n法官 私: /改判 丁 无效", "法官判定"),
    ],
)
def test_a_void_ballot_is_explained_and_final(lines, why):
    chat = day(lines)
    assert f"4号 丁 废票（{why}" in chat.told("群") and "丁" not in chat.awaited
    for again in ("/投票 甲", RIGHT, "/弃权", "/废票"):
        assert "已是废票" in chat.refused(f"丁: {again}")
    assert why in chat("戊: /记录 丁").told("群")
    assert chat(">").tally == {} and "废票：4号 丁" in chat.told("群")


@pytest.mark.parametrize(
    "lines",
    [
        f"丁: {RIGHT}\n丁: /投票 甲",
        f"丁: {RIGHT}\n丁: 我宣布废票",
        f"丁: {RIGHT}\n丁: 随便说一句\n撤回 丁",
        "丁: [我选：@{甲} 玩家]",
        "丁: ［我选：＃＃＃玩家］\n丁: （我选择相信他）\n丁: /投票 1",
    ],
)
def test_what_leaves_a_ballot_standing(lines):
    assert day(f"{lines}\n>").tally == {"甲": 1}


def test_the_command_forgives_what_a_bracket_line_does_not_unless_the_option_is_off():
    chat = day()
    chat.refused("丁: /投票 甲某")
    assert "1号 甲" in chat("丁: /投票 甲").told("群")
    chat = day(version="2.0 严格票型=关")
    assert "名字不对" in chat.refused(f"丁: {WRONG}")
    assert chat(f"丁 戊: {RIGHT}\n戊: [我宣布废票]\n>").tally == {"甲": 1}


def test_an_abstention_is_final_and_cannot_follow_a_ballot():
    chat = day("戊: /投票 戊\n丁: /弃权")
    assert "4号 丁 弃权" in chat.told("群") and "已弃权" in chat.refused(f"丁: {RIGHT}")
    assert "已投过票" in chat.refused("戊: /弃权")
    assert [set(chat.suggested(name)) for name in "丁戊己"] == [set(), set(), {"投票", "弃权"}]
    assert chat(">").out == {"戊"} and "弃权：4号 丁" in chat.told("群")


def test_with_the_option_the_latest_ballot_or_abstention_stands():
    chat = day(f"丁 戊: /投票 乙\n己: /弃权\n丁 己: {RIGHT}\n戊: /弃权\n>", "2.0 改票=开")
    assert chat.tally == {"甲": 2}


def test_ballots_at_night_in_private_or_from_the_dead_are_refused():
    for line in (RIGHT, "/投票 甲", "/弃权"):
        assert "不是投票时间" in night().refused(f"丁: {line}")
        assert "已出局" in day("法官: /移出 丁").refused(f"丁: {line}")
    assert "群里" in day().refused(f"丁 私: {RIGHT}")


def test_the_board_the_count_and_the_file():
    chat = day("丁: /投票 乙\n等待 1分钟\n戊 丙: /投票 甲\n己: /弃权")
    board = [line.split(" ", 1)[-1] for line in chat.view("群").ballots[:4]] + chat.view("群").ballots[4:]
    assert board == [
        "21:00:00 4号 丁 投 2号 乙",
        "21:01:00 5号 戊 投 1号 甲",
        "21:01:00 3号 丙 投 1号 甲",
        "21:01:00 6号 己 弃权",
        "未投：1号 甲、2号 乙、7号 庚",
        "计票：1号 甲 2 票，2号 乙 1 票",
    ]
    assert chat.view("法官").ballots == chat.view("群").ballots and chat.player("丁")["vote"] == ["乙"]
    open_board = "\n".join(chat.view("群").ballots)
    closing = "【第1天投票截止】\n1号 甲：2 票 ← 5号 戊、3号 丙\n2号 乙：1 票 ← 4号 丁\n弃权：6号 己\n未投：1号"
    assert closing in chat(">").told("群") and open_board in chat("丁: /票型 第1天").told("群")
    assert "1号 甲：2 票 ← 5号 戊、3号 丙\n2号 乙：1 票 ← 4号 丁\n弃权：6号 己" in chat.review()


def test_a_sealed_vote_shows_who_has_voted_and_at_its_close_only_the_totals():
    chat = sealed(f"丁: {RIGHT}\n戊: {WRONG}")
    assert "已收到 5号 戊 的票" in chat.told("群") and "6号 己 弃权" in chat("己: /弃权").told("群")
    assert "7号 庚 撤回了投票的消息" in chat(f"庚: {WRONG}\n撤回 庚").told("群") and chat.offences == [
        ("庚", "撤回投票")
    ]
    assert chat.view("群").ballots == ["已投：4号 丁、5号 戊、6号 己、7号 庚", "未投：1号 甲、2号 乙、3号 丙"]
    assert "名字不对" in chat.view("法官").ballots[1] and not chat("法官 私: /改判 庚 无效").told("群")
    assert "1号 甲：1 票\n未投" in chat(">").told("群")
    filed = chat("丁: /票型 第1天").told("群")
    assert all(part in filed for part in (f"21:00:00 5号 戊：{WRONG}", "6号 己 弃权", "计票：1号 甲 1 票"))
    assert "废票" not in filed and "5号 戊 废票" in chat.ask("法官", "/票型 第1天")


def test_where_ballots_can_be_cancelled_the_group_never_sees_the_totals():
    chat = RulesChat(
        "版本 狼人\n身份 狼人 甲 乙\n身份 丘比特 丙\n身份 村民 丁 戊 己\n丙 私: /连 甲 丁\n丙 私: /选村长 己\n>>>"
    )
    chat("丁 戊: /投票 甲\n己: /投票 乙")
    assert chat.view("法官").ballots[-2:] == ["计票：2号 乙 2 票，1号 甲 1 票", "不计的票：4号 丁"]
    assert "1号 甲 ← 4号 丁、5号 戊\n2号 乙 ← 6号 己" in chat("丙: /票型\n>").told("群") and chat.out == {"乙"}
    assert "1号 甲：1 票 ← 5号 戊\n不计的票：4号 丁" in chat.told("法官")
    assert "4号 丁 投 1号 甲" in chat("丙: /票型 第1天").told("群") and "计票" not in chat.heard("群")
    assert "不计的票：4号 丁" in chat.ask("法官", "/票型 第1天")


def test_the_judge_enters_and_mends_ballots():
    chat = day("法官 私: /代投 丁 甲")
    assert "法官代录：4号 丁 投 1号 甲" in chat.told("群") and "4号 丁 投 1号 甲" in chat.told("法官")
    assert "法官代录" in chat(f"法官 私: /代 丙 {RIGHT}").told("群")
    chat(f"戊: （我选：甲 玩家）\n己: {WRONG}\n法官 私: /改判 戊 有效")
    assert "法官改判：5号 戊 投 1号 甲" in chat.told("群") and "5号 戊 投 1号 甲" in chat.told("法官")
    assert "/改判 6 有效 目标" in chat.refused("法官 私: /改判 己 有效")
    assert "7号 庚 这一轮没有投票权" in chat("法官: /移出 庚").refused("法官 私: /改判 庚 有效 甲")
    assert chat("法官 私: /改判 己 有效 乙\n>").tally == {"甲": 3, "乙": 1}
    assert "没有进行中的投票" in chat.refused("法官 私: /改判 己 无效")


def test_a_removal_voids_ballots_through_nobodys_fault_and_a_return_restores_them():
    chat = day(f"丁: /投票 庚\n庚: /投票 甲\n己: /投票 庚\n己: {WRONG}\n戊: /投票 乙\n法官: /移出 庚")
    assert "不算过失" in chat.view("群").ballots[0] and "本人已离场" in chat.view("群").ballots[1]
    assert chat.having("vote") == {"戊"} and chat.refused("丙: /投票 庚")
    assert chat("法官: /移出 甲\n法官 私: /改判 庚 复活").having("vote") == {"丁", "戊"}
    assert chat("法官 私: /改判 甲 复活").having("vote") == {"丁", "戊", "庚"}


def test_a_debate_closes_once_the_tied_have_made_three_posts_or_passed():
    chat = day(TIE + "甲: 我真的是好人\n" * 2)
    assert list(chat.awaited) == ["甲", "乙"] and "1 帖" in chat.awaited["甲"] and set(chat.suggested("甲")) == {"过"}
    assert "1号 甲 的三帖已发完" in chat("甲: 请大家相信我").told("群") and not chat.offences
    chat.refused("甲: /过")
    chat.refused("丁: /过")
    assert chat("甲 丁: 我再多说一句").offences == [("甲", "PK 时违规发言"), ("丁", "PK 时违规发言")]
    assert "2号 乙 不再发言" in chat("乙: /过").told("群") and chat.phase == "pk_vote"
    assert day(TIE + "甲 乙: 我真的是好人\n" * 3).phase == "pk_vote"


@pytest.mark.parametrize("ballot", ["/投票 甲", RIGHT, WRONG])
def test_a_ballot_during_the_debate_loses_the_pk_vote(ballot):
    chat = day(f"{TIE}丁: {ballot}")
    assert "4号 丁 在辩论时投票" in chat.told("群") and chat.offences == [("丁", "PK 时违规发言")]
    assert "已失去" in chat.refused("丁: /投票 乙") and "等辩论结束" in chat.refused("戊: /弃权")
    assert "等辩论结束" in chat.refused(f"戊 私: {RIGHT}") and "辩论时投票" in chat("戊: /记录 丁").told("群")
    chat(">").refused("丁: /投票 甲")
    assert chat("戊: /投票 乙\n>").tally == {"乙": 1}


def test_everyone_votes_among_the_tied_and_the_last_ballot_closes_the_pk():
    chat = day(f"法官: /移出 庚\n{TIE}")
    assert "已出局" in chat.refused(f"庚: {RIGHT}") and "已出局" in chat.refused("庚: /投票 甲")
    chat(">").refused("丁: /投票 丙")
    assert "已出局" in chat.refused(f"庚: {RIGHT}") and "已出局" in chat.refused("庚: /投票 甲")
    chat(f"甲 乙: /投票 乙\n丙: /弃权\n丁: [我选：丙 玩家]\n戊: {RIGHT}\n己: 我觉得是甲吧")
    assert list(chat.awaited) == ["己"] and chat.offences == [("己", "PK 时违规发言")]
    assert chat("己: [我选：乙 玩家]").out == {"庚", "乙"} and (chat.phase, chat.hours) == ("night", 36)


def test_the_judges_rulings_can_close_either_half_of_a_pk():
    chat = day(f"{TIE}甲: /过\n法官: /移出 乙")
    assert chat.phase == "pk_vote" and chat.refused("丁: /投票 乙")
    chat("法官: /移出 庚\n法官 私: /改判 庚 复活\n法官 私: /改判 乙 复活")
    assert chat.suggested("庚")["投票"].targets == (1, 2)
    assert chat("甲 乙 丙 丁 戊 己: /投票 乙\n法官 私: /改判 庚 无效").out == {"乙"}
    assert day("丙: /投票 己\n丁: /投票 庚\n>>\n法官: /移出 己\n法官: /移出 庚").phase == "night"


def test_who_drowns():
    lines = "甲 乙 丙: /弃权\n丁: 我再看看情况\n戊: /状态\n己: /废票\n"
    assert day(f"{lines}等待 24小时").offences == [("戊", "溺水"), ("庚", "溺水")]
    for close in ("等待 86399秒\n>", "掉线 1小时\n等待 24小时"):
        assert not day(lines + close).offences
    assert not day(f"{lines}等待 24小时", "2.0 纪律=关").offences and not day("等待 24小时").offences


def test_talk_at_night_and_from_the_dead_is_recorded():
    chat = night("法官: /移出 庚\n丁 庚: 大家都睡了没有")
    assert chat.offences == [("丁", "夜里发言"), ("庚", "出局后发言")]


@pytest.mark.parametrize(
    ("options", "tail", "why"),
    [
        ("", "爆匪 乙", "不能爆匪"),
        ("", "戊", "只能杀一人"),
        ("爆匪=开", "戊", "/杀 目标 爆匪 人选"),
        ("爆匪=开", "爆匪", "/杀 目标 爆匪 人选"),
        ("爆匪=开", "爆匪 乙 乙", "/杀 目标 爆匪 人选"),
        ("爆匪=开", "爆匪 戊", "5号 戊 不能爆匪"),
    ],
)
def test_a_faulty_blast_clause_refuses_the_whole_order(options, tail, why):
    assert why in night(version=f"3.0 {options}").refused(f"甲 私: /杀 丁 {tail}")


def test_a_blast_clause_is_read_back_and_needs_its_word_after_a_peaceful_night():
    assert "爆匪 2号 乙，候补 1号 甲（平安夜也爆）" in night(version="3.0 爆匪=开").ask("甲", "/杀 丁，爆匪 乙 甲 必爆")
    for word, out in (("", set()), ("必爆", {"乙"})):
        assert night(f"身份 医生 医\n甲 私: /杀 丁 爆匪 乙 {word}\n医 私: /扎 丁\n>", "3.0 爆匪=开").out == out


def test_surrender_takes_every_living_member_and_then_the_judge():
    chat = night("甲 私: /投降")
    assert all("1号 甲 申请投降，还须 2号 乙" in chat.told(name) for name in "甲乙") and not chat.told("法官")
    assert "申请过" in chat.refused("甲 私: /投降") and "没有可批准" in chat.refused("法官 私: /批准投降")
    assert "等法官批准" in chat.ask("乙", "/投降") and "/批准投降 杀手" in chat.told("法官")
    assert "投降" not in chat("甲 私: /杀 丁\n>").heard("群") and chat.out == {"丁"}
    assert "杀手、警察" in chat("丙 私: /投降").refused("法官 私: /批准投降")
    assert "/批准投降 警察" in chat.view("法官").todo[1]
    assert "警察投降" in chat("法官 私: /批准投降 警察").told("群") and chat.winner == "杀手方"


def test_prizes():
    chat = day("丙 乙: /投票 甲\n>>\n丙 丁: /投票 庚\n>\n法官: /移出 丙")
    assert chat.of("prize", "甲 乙 丙 丁") == [300, 300, 40, 0]
    assert night("法官: /移出 甲\n法官: /移出 乙").of("prize", "丙 丁") == [400, 400]


def test_a_sticker_in_a_debate_is_neither_a_post_nor_an_offence():
    chat = day(f"{TIE}甲 丁: （表情）")
    assert "3 帖" in chat.awaited["甲"] and not chat.offences


def test_the_quick_pace_has_minutes_and_each_length_can_be_set_alone():
    chat = night(version="2.0 节奏=快速 PK投票=2小时")
    lengths = [chat.hours, chat(">").hours, chat(TIE).hours, chat(">").hours]
    assert [round(hours * 3600) for hours in lengths] == [90, 300, 90, 7200]

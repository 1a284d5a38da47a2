"""What surrounds the reading of a loose line: plain commands, @s, hints, team talk, prompts and replays."""

import pytest

from faguan_engine.acting import routing
from faguan_engine.commands import texts as commands_texts
from faguan_engine.contract import Offer, Roster, Verb
from faguan_engine.model.inputs import Said
from faguan_engine.model.wishes import Wish
from faguan_engine.offline.script.export import export
from faguan_engine.reading.choices import Choice, Speaker
from faguan_engine.reading.loose import Line
from faguan_engine.step import run_step
from faguan_engine.views.wording import seat_numbers
from tests.rules.standard import tables as standard
from tests.support.chat import Chat, final_state

CASUAL = "模式=休闲"
VILLAGE = "版本 狼人\n身份 狼人 狼\n身份 女巫 巫\n身份 村民 甲 乙 丙 丁 戊\n"


def listed(chat):
    return [player.name for player in chat.game.players]


def beside_other_plugins(chat, sender, text, *, addressed=False):
    said = Said(chat.performance.now, sender, text, private=False, addressed=addressed)
    return run_step(chat.sandbox.room, said, chat.sandbox)


def test_sign_up_needs_no_slash():
    chat = Chat(
        "法官: /开局 1.0\n甲: 报名\n乙: 我也要加入！\n丙: 报名+1\n丁 私: 我要报名\n戊: /加入\n己: 報名\n庚: 算我一个"
    )
    chat("路人: 报名吧\n路人: 报名？\n路人: 我不报名\n路人: 怎么报名\n路人: 报名了\n路人: 开始\n甲: 开始\n己: 退出")
    assert listed(chat) == ["甲", "乙", "丙", "丁", "戊", "庚"]
    assert chat.phase == "signup"
    assert not beside_other_plugins(chat, "甲", "签到").notices
    assert "点名" in chat.refused("甲: 签到")
    chat("法官: /点名")
    assert not beside_other_plugins(chat, "路人", "签到").notices
    assert chat("甲 乙 丙 丁 戊 庚: 签到\n法官: 那就开始吧").phase == "night"


def test_a_casual_sign_up_takes_vaguer_words_too():
    lines = "乙: +1\n丙: 我也来！\n丁: 带我一个吧\n乙: +1\n戊: 我来看看"
    assert listed(Chat(f"甲 @: 来一局吧\n{lines}")) == ["甲", "乙", "丙", "丁"]
    assert listed(Chat(f"法官: /开局 1.0\n{lines}")) == ["丁"]


@pytest.mark.parametrize(("line", "seated"), [("补位 3", 4), ("加两个电脑", 3), ("补位3？", 1), ("退出 1", 1)])
def test_computers_are_counted_without_a_slash(line, seated):
    assert len(listed(Chat(f"甲 @: 开一把 2.0\n甲: {line}"))) == seated


def test_whoever_comes_before_there_is_a_game_is_told_how_to_open_one():
    for line in ("报名", "开始", "再来一局"):
        assert "/来一局" in Chat("甲: 你好").refused(f"甲 @: {line}")
    assert Chat("甲 @: 来一局\n乙 @: 帮助").told("群").startswith("想玩的发「报名」")


def test_what_only_shows_something_may_be_asked_for(table):
    chat = table(options=CASUAL)
    assert "截止" in chat("民1: 还剩多久？").told("群")
    assert "存活 10 人" in chat("路人 @: 谁还活着").told("群")
    assert "你是平民" in chat("民1 私: 我是什么身份？").told("民1")
    assert "你是平民" in chat("民1 私: 我是谁").told("民1")
    assert "你是平民" in chat("民1 私: 我是啥？").told("民1")
    assert not chat("民1: 我是谁").told("民1")
    assert not chat("路人: 还剩多久\n民1: 下一阶段？").told("群")


def test_everyday_words_pass_on_while_they_do_not_fit(table):
    chat = table()
    for word in ("签到", "开始", "继续", "确认", "再来一局", "下一阶段", "过"):
        outcome = beside_other_plugins(chat, "路人", word)
        assert not outcome.ours and not outcome.notices, word
    assert chat("法官: 下一阶段\n法官: /暂停\n法官: 继续吧").phase == "night"
    assert not chat.state["paused"]


def test_a_rematch_needs_no_slash_for_an_hour(table):
    ended = "法官: /结束游戏\n法官: 确认\n"
    assert table(f"{ended}法官: 再来一局").phase == "signup"
    assert table(f"{ended}等待 61分钟\n法官: 再来一局").phase == "over"
    assert routing.may_be_ours("再来一把吧", addressed=False)
    assert not routing.may_be_ours("签到", addressed=False)


def test_an_at_makes_the_rest_a_command(table):
    chat = Chat("法官 @: 开局 4.0 快速\n甲 @: 报名 小马\n乙 @: 我要报名")
    assert listed(chat) == ["小马", "乙"]
    assert chat.game.options["节奏"] == "快速"
    assert "/报名" in chat("乙 @: 帮助").told("群")
    assert table(">\n民1 @: 投1").player("民1")["vote"] == ["杀1"]


def test_a_players_reply_to_the_bot_is_read_as_it_would_be_without_the_at(table):
    chat = table(">\n民1 @: 记录下来了吧大家")
    assert not chat.told("群")
    assert chat("民1 @: 投1？\n民2 @: [我选：杀2 玩家]").player("民2")["vote"] == ["杀2"]
    assert chat.player("民1")["vote"] == []
    assert table(">\n民1 @: 那我投1吧", CASUAL).player("民1")["vote"] == ["杀1"]


def test_an_at_that_is_no_command_is_answered_only_while_we_run_alone(table):
    chat = table()
    assert "帮助" in chat("路人 @: 你好").told("群")
    outcome = beside_other_plugins(chat, "路人", "你好", addressed=True)
    assert not outcome.ours and not outcome.notices


def test_help_between_games_is_left_to_other_plugins_as_well():
    chat = Chat("甲: /菜单")
    assert "/开局" in chat.told("群")
    shared = beside_other_plugins(chat, "甲", "/Help")
    assert shared.notices and not shared.ours
    for theirs in ("/加入", "/help 天气", "/helper"):
        outcome = beside_other_plugins(chat, "甲", theirs)
        assert not outcome.ours and not outcome.notices, theirs


def test_a_plain_ballot_in_a_formal_game_is_talk_with_one_hint_a_day(table):
    chat = table(">\n民1: 我投1号")
    assert "/投票 1" in chat.told("群")
    assert chat.player("民1")["vote"] == []
    assert not chat("民1: 投2").told("群")
    assert "/投票" in chat("民2: 弃票").told("群")
    assert not chat("民3: 我觉得应该投1").told("群")
    assert "/投票 3" in chat("民1: /投票 1\n>\n>\n民1: 投3").told("群")


def test_what_may_be_advice_is_asked_about(table):
    chat = table(">\n民1: 今天先投1", CASUAL)
    assert "/投票 1" in chat.told("群")
    assert chat.player("民1")["vote"] == []


def test_whoever_ends_a_sentence_with_a_ballot_hears_that_it_was_not_one(table):
    chat = table(">\n民1: 他话太多了，我投1", CASUAL)
    assert "/投票 1" in chat.told("群")
    assert chat.player("民1")["vote"] == []
    assert not table(">\n民1: 他话太多了，我投1").told("群")


def test_a_ballot_for_nobody_at_the_table_gets_an_answer():
    chat = Chat(f"版本 2.0 {CASUAL}\n身份 杀手 王小明\n身份 警察 乙\n身份 平民 丙 丁 戊\n>")
    assert "1-5" in chat.refused("乙: 投9")
    assert "是要 /投票 1号 王小明 吗" in chat("丙: 我投小明").told("群")
    assert not chat("丁: 投降").told("群")
    assert not any(player["vote"] for player in chat.state["players"])


def test_what_needs_no_answer_gets_none(table):
    chat = table(options=CASUAL)
    assert not chat("民1 私: 好的，谢谢").told("民1")
    assert not chat("杀1 私: 杀谁啊").told("杀1")
    assert "/查" in table().refused("警1 私: 好的")


def test_an_order_inside_a_longer_line_is_taken_and_the_team_reads_the_line(table):
    chat = table("杀1 私: 他像警察，刀5", CASUAL)
    assert "杀 5号" in chat.told("杀1")
    assert "他像警察，刀5" in chat.told("杀2")
    assert "2号 杀2" in table("警1 私: 先验1 不对 验2").told("警1")
    assert "不算指令" in table().refused("警1 私: 验1还是验2")
    assert "没有「77」" in table().refused("警1 私: 验77")


def test_a_speech_that_ends_in_a_pass_is_kept_and_gives_up_the_floor():
    chat = standard.morning("狼1: 我是好人，过")
    assert chat.speaker == "狼2"
    assert "我是好人" in chat("狼2: /记录 1").told("群")


def test_a_closing_pass_does_not_forfeit_what_the_post_asks_for():
    chat = standard.race("狼1 预 巫")("狼1: 退水，过")
    assert chat.speaker == "预"
    assert "退水" in chat.told("群")


@pytest.mark.parametrize("line", ["自爆", "我开枪带3", "决斗3号"])
def test_a_skill_of_the_day_in_the_group_draws_the_same_hint_from_everyone(line):
    chat = standard.morning()
    assert {chat(f"{who}: {line}").told("群").partition("：")[2] for who in ("狼1", "猎", "骑", "民1")} == {
        commands_texts.IN_PRIVATE
    }
    assert chat.out == {"民4"}
    assert not chat("民2: 打3\n民3: 快自爆").told("群")


def test_a_skill_in_the_group_draws_the_same_silence_from_everyone(table):
    chat = table(options=CASUAL)
    for who in ("杀1", "警1", "民1"):
        for text in ("刀5", "验1", "空刀", "过", "5"):
            assert not chat(f"{who}: {text}").beats[-1].messages
    assert not chat(">").out


def test_in_a_casual_game_other_text_goes_to_the_team(table):
    chat = table("杀1 私: 谁像警察", CASUAL)
    assert "谁像警察" in chat.told("杀2")
    assert "不算指令" not in chat.told("杀1")
    for line in ("刀5？", "刀5还是6", "别刀5"):
        assert line in chat(f"杀1 私: {line}").told("杀2")
        assert "/杀" in chat.told("杀1")
    assert "规则你们懂吗" in chat("杀1 私: 规则你们懂吗").told("杀2")
    assert not chat("杀1 私: 规则狼人").told("杀2")
    assert "没看懂" in chat.refused("民1 私: 谁像警察")
    assert not chat(">").out
    assert "今晚刀5吧" in chat("杀1 私: 今晚刀5吧").told("杀2")


def test_in_a_formal_game_it_does_not(table):
    assert "/密谈" in table().refused("杀1 私: 谁像警察")


def test_declining_one_skill_leaves_the_other():
    night = f"{VILLAGE}>\n狼 私: 刀甲\n>\n"
    assert Chat(f"{night}巫 私: 救他\n巫 私: 不毒\n>").out == set()
    assert Chat(f"{night}巫 私: 救他，毒乙\n巫 私: 不毒了\n>").out == set()
    assert Chat(f"{night}巫 私: 救他，毒乙\n巫 私: 不救了\n>").out == {"甲", "乙"}


def test_a_correction_is_a_command_that_the_sender_could_send(table):
    chat = table()
    assert "/开局" not in chat.refused("民1 私: /开枪")
    assert "没有 /开枪" in chat.refused("民1 私: /开枪")
    assert "/局面" not in chat.refused("民1 私: /局势")
    assert not chat("民1: /下一阶断").told("群")


def test_a_prompt_gives_each_command_its_own_targets_by_number(table):
    chat = table(">\n>")
    assert "可选：3 4 5 6 7 8 9 10\n" in chat.told("杀1")
    assert "民1" not in chat.told("杀1")
    cupid = Chat(f"{VILLAGE}身份 丘比特 丘").told("丘")
    assert "可选：1 2 3 4 5 6 7\n" in cupid
    assert "可选：1 2 3 4 5 6 7 8\n" in cupid
    assert seat_numbers(seat for seat in range(1, 49) if seat not in (2, 13)) == "1 3-12 14-48"


def test_a_prompt_offers_nobody_a_blow_at_their_own_side():
    card = Chat("版本 三国15\n身份 曹操 甲\n身份 刘备 乙\n身份 关羽 丙\n身份 孙权 丁").told("丙")
    attack, guard = (line for line in card.splitlines() if line.startswith("可选"))
    assert (attack, guard) == ("可选：1 4", "可选：1 2 3 4")


def test_a_prompt_shows_the_commands_own_deadline():
    chat = Chat(f"{VILLAGE}乙 私: 选甲\n>\n狼 私: 刀甲\n>\n>")
    half = chat.sandbox.room.game.play.length // 2 // 3600
    assert f"还有{half}小时" in chat.told("甲").splitlines()[-1]
    assert chat.told("甲").count("截止") == 1


def test_a_loosely_typed_game_replays_from_its_export(table):
    chat = table("杀1 私: 刀6？\n杀2 私: 5号吧\n警1 私: 验一下一号\n>", CASUAL)
    chat("民2: 我投1\n民3 @: 投票 1\n民4: 投 @{杀2}\n杀1: 弃票\n民5: 今天先投3\n法官 @: 下一阶段")
    assert chat.out == {"民1", "杀1"}
    assert final_state(export(chat.game, chat.sandbox.journal)) == chat.state


def test_a_version_that_says_nothing_of_loose_typing_gets_it_too():
    visit = Choice(Verb("访", "目标", ""), Offer("访", (1, 2, 3), least=1, most=1))
    vote = Choice(Verb("投票", "目标", "", secret=False), Offer("投票", (1, 2, 3), least=1, most=1, private=False))

    def read(text):
        found = Line(text, [visit, vote], Speaker(roster=Roster(["甲", "三", "乙"]), seat=1)).orders()
        return (found.sure, *found.wishes) if found else None

    assert read("法官你好，今晚去访一下2号吧，谢谢") == (True, Wish("访", (2,)))
    assert read("我投乙") == (True, Wish("投票", (3,)))
    assert read("不访了") == (True, Wish("访", declined=True))
    assert read("访2？") is None
    assert read("访三") == (False, Wish("访", (2,)))
    assert read("房3") == read("fang3") == (False, Wish("访", (3,)))


@pytest.mark.parametrize(
    ("typed", "seat"),
    [("三", 3), ("十二号", 12), ("二十", 20), ("两号", 2), ("\u200b４\ufe0f号", 4), ("小红❤\ufe0f", 1), ("007", 2)],
)
def test_seats_as_people_write_them(typed, seat):
    roster = Roster(["小红❤", "007", *(f"民{number}" for number in range(18))])
    assert roster.match(f"{typed} 再见👨\u200d👩") == (seat, "再见👨\u200d👩")


def test_traditional_characters_are_read_in_commands():
    assert Chat("法官: /開局 4.0 公佈身份=開").game.options["公布身份"] == "开"
    assert Chat("法官: /開局 三國15 節奏=快速").game.options["节奏"] == "快速"


def test_a_slash_does_not_lose_a_ballot_that_would_count_without_it(table):
    assert "投 2号" in table(">\n民1: 投1\n民1: /改投 2", options=CASUAL).told("群")
    assert "投 3号" in standard.table(">>>\n民1: 投1\n民1: /改票 3").told("群")
    assert "/投票 目标" in table(">").refused("民1: /改投 2")


def test_another_versions_command_is_not_read_as_a_shorter_one():
    assert "没有 /投降" in standard.table(">>>").refused("狼1 私: /投降")

"""A table does not wait for someone who has forgotten to pass or has gone, and takes nobody present for gone."""

import pytest

from bench import idle
from faguan_engine.offline.script.export import export
from tests.support.chat import Chat, final_state

TABLE = """
版本 标准狼人杀 {}
身份 狼人 甲 乙
身份 预言家 丙
身份 平民 丁 戊 己 庚
"""


def morning(options=""):
    """庚 has died and left, so 甲 speaks first."""
    return Chat(TABLE.format(options))("甲 私: /刀 庚\n>\n庚: /过")


def speaker(chat):
    return chat.state["speaker"]


def seconds_left(chat):
    return chat.game.deadline - chat.performance.now


def until_the_turn_of(chat, name):
    """Everyone else passes, nobody is exiled, and nobody dies."""
    while speaker(chat) != name:
        chat(f"{speaker(chat)}: /过" if speaker(chat) else ">")
    return chat


def silent_twice(between="", header=""):
    """丙's turns of the first two days have run out."""
    chat = morning(f"\n{header}")
    until_the_turn_of(chat, "丙")("等待 90秒")(between)
    return until_the_turn_of(chat, "丙")("等待 90秒")


def test_two_silent_turns_make_the_next_one_short():
    chat = until_the_turn_of(silent_twice(), "丙")
    assert seconds_left(chat) == 20 and "20秒" in chat.told("群")
    assert speaker(chat("等待 20秒")) != "丙" and seconds_left(chat) != 20


def test_a_game_from_before_that_rule_keeps_whole_turns_in_its_export_too():
    chat = until_the_turn_of(silent_twice(header="不缩短发言"), "丙")("等待 30秒\n法官: /延时 1秒")
    assert seconds_left(chat) == 61
    assert final_state(export(chat.game, chat.sandbox.journals[chat.game.serial]))["speaker"] == "丙"


def test_a_word_between_them_starts_the_count_again():
    assert seconds_left(until_the_turn_of(silent_twice(between="丙: 刚才没看到"), "丙")) == 90


def test_a_turn_in_which_they_spoke_does_not_count():
    chat = until_the_turn_of(morning(), "丙")("等待 90秒")
    until_the_turn_of(chat, "丙")("丙: 我是好人\n等待 90秒")
    assert seconds_left(until_the_turn_of(chat, "丙")) == 90


@pytest.mark.parametrize("line", ["丙: 在的", "丙: /状态", "丙 私: /身份", "丙: /没有这条命令"])
def test_anything_that_they_write_gives_the_whole_turn_back_in_a_replay_too(line):
    chat = until_the_turn_of(silent_twice(), "丙")("等待 10秒")
    chat.taken_or_not(line)
    assert seconds_left(chat) == 80
    chat("等待 30秒\n法官: /延时 1秒")
    replayed = final_state(export(chat.game, chat.sandbox.journals[chat.game.serial]))
    assert (replayed["speaker"], replayed["deadline"]) == ("丙", chat.state["deadline"])


def test_a_secret_order_at_night_does_not_show_in_the_length_of_a_turn():
    chat = silent_twice()
    while chat.phase != "night":
        chat(">")
    assert seconds_left(until_the_turn_of(chat("丙 私: /查 1"), "丙")) == 20


def test_a_speaker_who_has_spoken_and_stopped_is_nudged_once():
    chat = morning()("等待 20秒")
    assert not chat.told("群")
    assert not chat("甲: 我是好人\n等待 5秒\n甲: 真的\n乙: 我不信\n等待 11秒").told("群")
    assert "1号 甲" in chat("等待 1秒").told("群") and "「过」" in chat.told("群")
    assert not chat("等待 45秒").told("群")
    chat.assert_export_replays()


def test_someone_who_was_only_slow_to_type_is_given_longer_from_then_on():
    chat = morning()("甲: 我是好人\n等待 20秒\n甲: 真的")
    assert not chat("等待 22秒").told("群") and "「过」" in chat("等待 1秒").told("群")
    until_the_turn_of(chat("甲: /过"), "甲")
    assert not chat("甲: 又到我了\n等待 22秒").told("群") and "「过」" in chat("等待 1秒").told("群")


def test_nobody_is_nudged_once_they_have_passed_nor_for_talking_out_of_turn():
    assert not morning()("甲: 我是好人\n甲: /过\n丙: 该谁了\n等待 30秒").told("群")


def test_so_is_someone_who_has_said_their_last_words():
    chat = Chat(TABLE.format(""))("甲 私: /刀 庚\n>\n庚: 我是平民\n等待 15秒")
    assert "7号 庚" in chat.told("群") and chat.phase == "parting"


def test_more_than_half_of_the_others_skip_one_speaker():
    chat = morning()("乙 丙: 跳过")
    assert speaker(chat) == "甲"
    assert speaker(chat("丁: /跳过")) == "乙"
    assert speaker(chat("丙 丁: /跳过")) == "乙"
    chat.assert_export_replays()


@pytest.mark.parametrize("line", ["甲: 跳过", "甲: /跳过", "法官: /跳过", "法官 私: /跳过 1"])
def test_the_speaker_and_a_judge_who_does_not_play_need_nobody(line):
    assert speaker(morning()(line)) == "乙"


def test_a_skip_needs_a_speaker_and_the_right_one():
    assert "1号 甲" in morning().refused("法官: /跳过 2")
    assert "/下一阶段" in morning()(">").refused("法官: /跳过")


def test_skipping_the_last_speaker_opens_the_vote():
    assert until_the_turn_of(morning(), "己")("法官: /跳过").phase == "vote"


@pytest.mark.parametrize(("line", "absent"), [("", True), ("己: /投票 99", False), ("己 私: /身份", False)])
def test_someone_who_has_written_anything_is_not_called_absent(line, absent):
    chat = morning()(">\n甲 乙 丙 丁 戊: /弃权")
    chat.taken_or_not(line)
    assert ("不在了" in chat("等待 45秒").told("群")) == absent


def sheriff_before_computers():
    """己 is sheriff, and computers have taken over the seats of the first two speakers before the day opens."""
    chat = Chat(TABLE.format("警长=开"))("甲 私: /刀 庚\n>\n己: /上警\n>")
    return chat("法官: /替补 甲 电脑\n法官: /替补 乙 电脑\n庚: /过")


def test_computers_wait_a_moment_for_a_sheriff_to_choose_the_direction():
    chat = sheriff_before_computers()
    assert "/发言顺序" in chat.told("群") and "15秒" in chat.told("群")
    assert speaker(chat("等待 14秒")) == "甲"
    assert speaker(chat("己: /发言顺序 逆")) == "戊"
    chat.assert_export_replays()


@pytest.mark.parametrize("line", ["等待 15秒", "己: /发言顺序 顺"])
def test_they_begin_when_it_is_over_or_the_sheriff_has_chosen(line):
    assert speaker(sheriff_before_computers()(line)) == "丙"


def test_at_qqs_pace_a_table_that_always_forgets_to_pass_loses_under_half_a_minute_a_speech(monkeypatch):
    monkeypatch.setattr(idle, "FORGETS_TO_PASS", 1)
    game = idle.play(seed=0)
    assert game.idle / game.speeches < 30


@pytest.mark.parametrize("where", ["", " 私"])
def test_in_last_words_the_same_word_still_passes(where):
    chat = Chat(TABLE.format(""))("甲 私: /刀 庚\n>")
    assert "轮流发言" not in chat.taken_or_not(f"庚{where}: 跳过").heard("庚") + chat.told("群").replace(
        "】轮流发言", ""
    )

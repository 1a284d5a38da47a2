"""Turns to speak, as 1.0-7.0 have them under 轮流发言."""

from faguan_engine.model.inputs import Said
from tests.support.chat import Chat

TABLE = """
版本 2.0 节奏=快速 轮流发言=开 {}
{}
身份 杀手 甲
身份 警察 乙
身份 平民 丙 丁 戊
"""


def morning(options="", header=""):
    """丙 has died, so the order is 丁 戊 甲 乙."""
    return Chat(TABLE.format(options, header))("甲 私: /杀 丙\n>")


def seconds_left(chat):
    return chat.game.deadline - chat.performance.now


def send(chat, sender, text):
    return chat.sandbox.feed(Said(chat.performance.now, sender, text, private=False))[-1]


def test_it_is_off_by_default():
    chat = Chat(TABLE.replace("轮流发言=开", "").format("", ""))(">")
    assert (chat.phase, chat.state["speaker"]) == ("day", None)


def test_the_floor_starts_after_the_dead_and_goes_round_before_the_vote():
    chat = morning()
    assert "4号 丁 发言" in chat.told("群") and "下一位：5号 戊" in chat.told("群")
    for name in "丁戊甲乙":
        assert (chat.phase, chat.state["speaker"], seconds_left(chat)) == ("speech", name, 60)
        chat(f"等待 10秒\n{name}: /过")
    assert (chat.phase, chat.state["speaker"]) == ("day", None)


def test_a_pass_costs_one_message_which_calls_the_next_speaker():
    (notice,) = send(morning(), "丁", "/过").notices
    assert notice.pings == ("戊",) and "下一位：1号 甲" in notice.text


def test_time_passes_the_floor_with_no_reminder():
    chat = morning()("等待 59秒")
    assert not chat.told("群")
    assert chat("等待 1秒").state["speaker"] == "戊"
    assert chat("等待 3分钟").phase == "day"


def test_only_the_speaker_passes_and_nobody_votes_yet():
    chat = morning()
    assert "丁" in chat.refused("甲: /过")
    assert "发完言" in chat.refused("丁: /投票 甲")


def test_the_judge_extends_one_speaker_and_closes_the_whole_round():
    chat = morning()("法官: /延时 30秒")
    assert seconds_left(chat) == 90
    assert seconds_left(chat("丁: /过")) == 60
    assert chat(">").phase == "day"


def test_a_round_is_one_phase_for_undo():
    chat = morning()("丁 戊 甲 乙: /过\n法官: /回退\n法官: /确认")
    assert (chat.phase, chat.state["speaker"]) == ("speech", "乙")
    assert chat("法官: /回退\n法官: /确认").phase == "night"


def test_a_removed_player_loses_their_turn():
    chat = morning()("法官: /移出 戊")
    assert chat.state["speaker"] == "丁"
    assert chat("丁: /过").state["speaker"] == "甲"
    assert morning()("法官: /移出 丁").state["speaker"] == "戊"


def test_a_speakers_time_starts_when_the_call_is_out():
    chat = morning(header="等候送达")("送达\n丁: /过\n等待 2分钟")
    assert chat.state["speaker"] == "戊"
    assert seconds_left(chat("送达")) == 60 and not chat.told("群")


def test_each_turn_mutes_one_and_unmutes_one():
    chat = morning("禁言=开")
    assert set(chat.game.desk.muted) == set("甲乙丙戊")
    for speaker, following in ("丁戊", "戊甲", "甲乙"):
        chat("等待 59秒")
        mutes = send(chat, speaker, "/过").mutes
        assert [(mute.account, mute.seconds > 0) for mute in mutes] == [(following, False), (speaker, True)]


def test_a_delivery_that_nothing_waits_for_moves_no_deadline():
    assert seconds_left(morning(header="等候送达")("送达\n等待 20秒\n送达")) == 40
    assert seconds_left(morning()("等待 20秒\n送达")) == 40

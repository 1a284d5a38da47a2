"""A table that everyone has left."""

import pytest

from faguan_engine.model.snapshot import AutoPause
from faguan_engine.offline.script.export import export
from tests.support.chat import Chat, final_state

ROUND = "等待 390秒"  # a quick night and its day


def table(lines="", options="模式=休闲"):
    return Chat(f"版本 2.0 {options}\n身份 杀手 杀\n身份 警察 警\n身份 平民 民1..5\n旁观 路人\n{lines}")


def formal_game_on_qq(options="节奏=快速"):
    chat = table(options=options)
    chat.sandbox.room.group.auto_pause = AutoPause.ALWAYS
    return chat


def test_it_pauses_after_two_whole_days_and_nights_and_says_so_once():
    chat = table(f"{ROUND}\n等待 389秒")
    assert not chat.state["paused"]
    chat("等待 1秒")
    assert chat.state["paused"] and chat.game.play.title == "第3夜"
    assert {message["to"] for message in chat.beats[-1].messages} == {"群"}
    assert not chat("等待 100小时").beats[-1].messages


@pytest.mark.parametrize("line", ["民1: 还在", "法官: 还在", "警 私: /状态", "民1 私: 看不懂的话"])
def test_anything_from_someone_in_the_game_starts_the_count_afresh(line):
    chat = table(f"{ROUND}\n等待 100秒")
    list(chat._play(line))
    assert not chat(f"{ROUND}\n等待 679秒").state["paused"]
    assert final_state(export(chat.game, chat.sandbox.journal))["players"] == chat.state["players"]
    assert chat("等待 1秒").state["paused"]


def test_the_parts_of_a_day_or_a_night_count_as_one():
    chat = Chat("版本 标准狼人杀\n身份 狼人 狼1 狼2\n身份 预言家 预\n身份 女巫 巫\n身份 平民 民1..3\n等待 8小时")
    assert chat.state["paused"] and chat.phase == "night" and "第3夜" in chat.game.play.title


def test_the_speaker_is_called_when_the_table_is_back():
    chat = table("民1: 我先走了\n等待 8小时\n民2: /继续", "模式=休闲 轮流发言=开")
    assert f"请 1号 {chat.state['speaker']} 发言" in chat.told("群")


def test_the_chatter_of_onlookers_does_not_keep_it_going():
    assert table(f"{ROUND}\n路人: 吃饭了吗\n{ROUND}").state["paused"]


def test_any_player_of_a_casual_game_resumes_it_and_the_night_is_prompted():
    chat = table("等待 8小时")
    chat.refused("路人: /继续")
    assert not chat("民1: /继续").state["paused"]
    assert "/杀" in chat.told("杀")
    assert not chat(ROUND).state["paused"]


@pytest.mark.parametrize("opening", ["路人: /来一局 1.0", "法官: /开局 1.0", "民1: /再来一局"])
def test_a_new_game_ends_a_casual_one_that_was_left(opening):
    chat = table(ROUND)
    chat.refused(opening)
    chat(f"等待 8小时\n{opening}")
    chat.assert_export_replays(chat.sandbox.games[1])
    assert (chat.phase, chat.game.number) == ("signup", 2)
    assert "杀手" in chat("路人: /复盘 1").told("群")


def test_a_formal_game_pauses_too_fines_nobody_and_waits_for_its_judge():
    chat = formal_game_on_qq()("等待 8小时")
    assert chat.state["paused"] and not chat.sandbox.ledger
    chat.refused("民1: /继续")
    chat.refused("路人: /来一局 2.0")
    assert not chat("法官: /继续").state["paused"]


def test_a_script_of_a_formal_game_never_pauses_by_itself():
    assert not table("等待 2小时", "节奏=快速").state["paused"]


@pytest.mark.parametrize("start", [table, formal_game_on_qq])
def test_an_export_records_the_pause(start):
    chat = start()("等待 8小时")
    assert final_state(export(chat.game, chat.sandbox.journal)) == chat.state
    chat("法官: /继续\n民1: 回来了\n等待 5分钟")
    assert final_state(export(chat.game, chat.sandbox.journal)) == chat.state


def test_one_voice_in_a_day_is_enough_for_the_silent_to_drown():
    chat = table(">\n民1: 有人吗\n等待 24小时", options="")
    assert {entry.account for entry in chat.sandbox.ledger} == {"杀", "警", "民2", "民3", "民4", "民5"}


def test_a_deserted_casual_game_hears_no_talk_says_nothing_and_ends_after_a_day():
    chat = table("等待 780秒")
    records = list(chat.sandbox.records[1])
    said = len(chat.beats)
    chat("等待 23小时\n民1: 明天吃什么\n民2: 3\n杀 私: 哈哈\n退群 民3\n掉线 10分钟\n计时停止\n计时恢复\n等待 49分钟")
    assert chat.game.live and chat.sandbox.records[1] == records
    assert chat("等待 1分钟").phase == "over"
    assert not any(beat.messages for beat in chat.beats[said:])
    assert "明天吃什么" not in export(chat.game, chat.sandbox.journal)
    chat.assert_export_replays()


def test_a_casual_pause_counts_as_deserted_after_an_hour_of_silence():
    chat = table("法官: /暂停\n等待 59分钟\n民1: 再等等\n等待 59分钟")
    chat.refused("路人: /来一局 1.0")
    assert not chat("等待 1分钟").beats[-1].messages
    chat.assert_export_replays()
    assert chat("路人: /来一局 1.0").phase == "signup"


def test_a_formal_game_waits_for_ever_and_an_admin_may_end_it_once_it_is_deserted():
    chat = formal_game_on_qq()("管理员 路人")
    chat.refused("路人: /结束游戏")
    assert chat("等待 1000小时").game.live
    chat.refused("法官: /开局 1.0")
    chat.refused("民1: /结束游戏")
    assert chat("路人: /结束游戏\n路人: /确认").phase == "over"
    chat.assert_export_replays()


def test_a_table_that_walked_away_is_not_told_of_restarts_and_its_later_chat_is_not_stored(world):
    table = world.table().deal("1.0 休闲", 6)
    world.until(lambda: table.game.clock.deserted, patience=1000)
    world.quiet()
    since = world.time
    world.restart(after=600)
    table.say(table.people[0], "散场之后的闲聊")
    world.restart(after=24 * 3600)
    world.until(lambda: table.phase == "over")
    table.assert_export_replays()
    assert not [attempt for attempt in world.link.sent if attempt.at > since]
    assert all("散场之后".encode() not in file.read_bytes() for file in world.location.data_dir.glob("faguan.db*"))


def test_players_who_only_chat_have_left_after_four_days_and_nights():
    chatting = f"民1: 明天吃什么\n{ROUND}\n"
    chat = table(f"{chatting * 3}民2: /状态\n{chatting * 4}")
    assert not chat.state["paused"]
    assert chat(chatting).game.clock.deserted
    chat.assert_export_replays()
    assert not chat(f"民1: /继续\n{chatting * 3}").state["paused"]


def test_chat_keeps_a_casual_pause_for_four_hours():
    chat = table("法官: /暂停\n" + "等待 59分钟\n民1: 明天吃什么\n" * 4)
    assert not chat.game.clock.deserted
    assert chat("等待 4分钟").game.clock.deserted
    chat.assert_export_replays()

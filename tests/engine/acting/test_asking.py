"""The question about a likely order, and which yes gives it."""

import pytest

from faguan_engine.offline.script.export import export
from tests.rules.standard import tables as standard
from tests.support.chat import Chat, final_state

NIGHT = "版本 2.0 模式=休闲\n身份 杀手 甲 乙\n身份 警察 警\n身份 平民 民1..5\n"


def dead_after(lines):
    return Chat(f"{NIGHT}{lines}\n>").out


@pytest.mark.parametrize("yes", ["对", "是的", "嗯嗯", "好的，谢谢", "對", "ok"])
def test_a_yes_gives_the_order_that_was_named(yes):
    chat = Chat(f"{NIGHT}甲 私: 到5")
    assert "/杀 5号 民2" in chat.told("甲")
    assert "到5" in chat.told("乙")
    assert chat(f"甲 私: {yes}\n>").out == {"民2"}


@pytest.mark.parametrize(
    "between", ["甲 私: 不是", "甲 私: 我想想", "甲 私: /身份", "撤回 甲 私", "乙 私: 今晚慢慢来", "甲 私: 对吗"]
)
def test_only_the_next_line_answers_and_not_once_a_teammate_has_spoken(between):
    assert not dead_after(f"甲 私: 到5\n{between}\n甲 私: 对")


def test_a_refused_line_is_the_next_line_too():
    chat = Chat(f"{NIGHT}警 私: 茶1")
    list(chat._play("警 私: /查 99\n警 私: 对"))
    assert [beat.refused for beat in chat.beats[-2:]] == [True, True]


def test_whoever_was_overtaken_is_told_what_to_send():
    chat = Chat(f"{NIGHT}甲 私: 到5\n乙 私: 你是说明天吗\n甲 私: 对")
    assert "/杀 5" in chat.told("甲")
    assert "对" in chat.told("乙")


def test_a_question_belongs_to_its_chat_and_its_phase():
    assert not dead_after("甲 私: 到5\n甲: 对")
    assert dead_after("甲 私: 到5\n甲: 晚安\n甲 私: 对") == {"民2"}
    assert not dead_after("甲 私: 到5\n>\n>\n甲 私: 对")


def test_nobody_sees_a_question_in_the_state():
    asked, quiet = Chat(f"{NIGHT}警 私: 茶1\n法官 私: /局面"), Chat(f"{NIGHT}法官 私: /局面")
    assert asked.told("法官") == quiet.told("法官")


def test_in_the_group_each_voter_answers_for_themselves():
    chat = standard.table(">>>\n民1: 头1\n民2: 偷2\n民3: 对\n民2: 对\n民1: 是的")
    votes = {name: chat.player(name)["vote"] for name in ("民1", "民2", "民3")}
    assert votes == {"民1": ["狼1"], "民2": ["狼2"], "民3": []}


def test_a_ballot_that_the_group_cannot_take_is_told_why():
    chat = Chat("版本 狼人\n身份 狼人 狼\n身份 女巫 巫\n身份 村民 甲 乙 丙 丁\n甲: 我投4号")
    assert "私聊" in chat.told("群")
    assert not chat("乙: 4号人不错").told("群")


def test_a_yes_counts_after_a_restart_but_not_before_the_question_is_out(world):
    table = world.table()
    table.deal("2.0 模式=休闲", 7)
    killer, victim = table.holders("杀手")[0], table.seat(table.holders("平民")[0])
    table.whisper(killer, "/身份")  # the question has to wait for this answer's turn
    table.whisper(killer, f"到{victim}")
    table.whisper(killer, "对")
    world.quiet()
    assert "回「对」" in world.heard(killer) and "已定" not in world.heard(killer)
    world.restart()
    table.whisper(killer, "对")
    world.quiet()
    assert f"已定：杀 {victim}号" in world.heard(killer)


def test_an_export_has_what_was_meant_and_not_how_it_was_typed():
    chat = Chat(f"{NIGHT}甲 私: 到5\n甲 私: 对\n警 私: 甲话太多了，验他\n>\n民1: 头1\n民3: 别投1\n民4: 我投1吧")
    script = export(chat.game, chat.sandbox.journal)
    assert "甲 私: /杀 5号" in script and "警 私: /查 1号" in script and "民4: /投票 1号" in script
    assert "验他" not in script
    assert final_state(script) == chat.state
    # A later reader may take a line that this one left as talk. The replay must not.
    assert final_state(script.replace("别投1", "我投1")) == chat.state


def test_a_command_for_the_whole_table_is_asked_about_where_a_sentence_holds_it():
    chat = Chat(f"{NIGHT}>\n法官: 我接个电话，暂停一下")
    assert "/暂停" in chat.told("群") and not chat.state["paused"]
    assert chat("法官: 对").state["paused"]


@pytest.mark.parametrize("line", ["今天出对了就能结束游戏", "别暂停，快点打", "要是他掉线，就暂停"])
def test_talk_about_such_a_command_is_left_alone(line):
    assert not Chat(f"{NIGHT}>")(f"民1: {line}").told("群")

"""What a table in the browser reads of a game: the news, without what its buttons, seats and clock say."""

from random import Random

from faguan_engine.model.effects import GROUP
from faguan_engine.model.facts import Platform
from faguan_engine.model.inputs import Said
from faguan_engine.runtime.timeline import take_lines
from tests.support import random_play
from tests.support.chat import Chat

STANDARD = "版本 标准狼人杀\n身份 狼人 狼\n身份 预言家 预\n身份 平民 民1..4"


def read(chat, sender, text):
    """What the group is sent for a message, and the lines that a table is shown."""
    event = Said(chat.performance.now, sender, text, private=False)
    outcome = chat.sandbox.feed(event)[-1]
    sent = "\n".join(notice.text for notice in outcome.notices if notice.to == GROUP)
    return sent, [line for line in take_lines(event, outcome, Platform(in_browser=True), None) if line.to == GROUP]


def test_a_page_is_not_told_what_to_type_or_when_a_phase_ends():
    chat = Chat(STANDARD)
    sent, lines = read(chat, "法官", "/下一阶段")
    assert "说完发「过」" in sent
    assert [line.text.partition("顺序")[0] for line in lines] == ["天亮了，昨夜是平安夜。", "【第1天 发言】"]
    sent, lines = read(chat, "法官", "/下一阶段")
    assert "投 座位号" in sent and "截止" in sent
    assert [line.text for line in lines] == ["【第1天 放逐投票】"]


def test_a_blank_form_which_names_the_role_stays_off_the_page():
    sandbox = random_play.random_table("三国15", Random(1), but=["提前结束"])
    for _ in range(2):
        event = Said(sandbox.room.game.clock.last_step, "法官", "/下一阶段", private=False)
        outcome = sandbox.feed(event)[-1]
    assert any("指令表" in notice.text for notice in outcome.notices)
    assert not any("指令表" in line.text for line in take_lines(event, outcome, Platform(in_browser=True), None))


def test_the_last_vote_and_the_end_are_tables_and_are_not_told_twice():
    chat = Chat(f"{STANDARD}\n>>\n预 民1: /投票 狼\n民2: /弃权\n民3 民4: /投票 狼")
    sent, (count, ending) = read(chat, "法官", "/下一阶段")
    assert "复盘" in sent
    assert not count.text
    assert count.sheets[0].rows == (("1号 狼", "4", "2号、3号、5号、6号"), ("弃权", "", "4号"), ("未投", "", "1号"))
    assert ending.text.endswith("好人方获胜！") and len(ending.sheets[0].rows) == 6

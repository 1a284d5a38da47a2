"""A room's copies share what no step changes, and nothing else."""

import sys

import msgspec
import pytest

from faguan_engine.model.sharing import compact, copy_of
from faguan_engine.model.snapshot import Column, Play, Room
from faguan_engine.runtime.live_games import LiveGames
from tests.support.chat import Chat

TABLE = "版本 2.0\n身份 杀手 杀1 杀2\n身份 警察 警\n身份 平民 民1..7\n"
SECOND_NIGHT = f"{TABLE}杀1 私: /杀 民1\n法官: /下一阶段\n民2: 我先说两句\n民2: /投票 民3\n法官: /下一阶段\n"
STAGES = {
    "no game": "法官: /帮助",
    "sign-up": "法官: /开局 2.0\n甲 乙: /报名",
    "play": SECOND_NIGHT,
    "changed options": f"{SECOND_NIGHT}法官: /设置 白天=1小时",
    "computers": "甲: /来一局\n甲: /补位\n甲: /开始",
}


def reloaded(room):
    return msgspec.json.decode(msgspec.json.encode(room), type=Room)


@pytest.mark.parametrize("stage", STAGES)
def test_a_copy_and_a_compacted_room_equal_the_room(stage):
    room = Chat(STAGES[stage]).sandbox.room
    assert copy_of(room) == room
    loaded = reloaded(room)
    compact(loaded)
    assert loaded == room


@pytest.mark.parametrize(
    "line", ["法官: /设置 白天=1小时", "法官: /移出 民4", "法官: /下一阶段", "法官: /回退\n法官: /确认"]
)
def test_a_step_that_changes_a_shared_part_leaves_the_earlier_room_alone(line):
    chat = Chat(SECOND_NIGHT + "杀1 私: /杀 民2")
    before = chat.sandbox.room
    saved = reloaded(before)
    after = chat(line).game
    assert (after.options, after.play.chart) != (saved.game.options, saved.game.play.chart)
    assert before == saved
    assert after.deal == saved.game.deal


def test_loaded_games_hold_their_options_once_however_many_steps_follow():
    chats = [Chat(TABLE), Chat(TABLE)]
    for chat in chats:
        chat.sandbox.room = reloaded(chat.sandbox.room)
        compact(chat.sandbox.room)
        chat("杀1 私: /杀 民1\n法官: /下一阶段")
        assert chat.game.deal.options is chat.game.options
    one, other = (chat.game.options.items() for chat in chats)
    assert all(a is b for pair, twin in zip(one, other, strict=True) for a, b in zip(pair, twin, strict=True))


def test_a_compacted_room_lets_go_of_the_text_that_it_was_read_from():
    text = msgspec.json.encode(Chat(STAGES["computers"]).sandbox.room)
    references = sys.getrefcount(text)
    room = msgspec.json.decode(text, type=Room)
    assert sys.getrefcount(text) > references
    compact(room)
    assert sys.getrefcount(text) == references


def test_the_chart_grows_by_title_and_an_untitled_entry_joins_the_latest_column():
    play = Play(msgspec.Raw(b"null"), 1, title="第1夜")
    play.add_to_chart(Column("", exits={1: "被杀"}))
    play.add_to_chart(Column("投票", votes={2: [3]}))
    play.add_to_chart(Column("", votes={4: []}, exits={3: "被投出"}))
    play.add_to_chart(Column("第1夜", exits={5: "殉情"}))
    assert play.chart == (
        Column("第1夜", exits={1: "被杀", 5: "殉情"}),
        Column("投票", votes={2: [3], 4: []}, exits={3: "被投出"}),
    )


def test_the_index_of_games_follows_people_in_and_out_of_two_groups():
    games = LiveGames()

    def groups_of(person):
        return [live.group for live in games.of("bot", person)]

    chat = Chat(STAGES["sign-up"])
    games.update("1", "bot", chat.game)
    games.update("2", "bot", chat.game)
    games.update("2", "bot", chat.game)
    assert groups_of("甲") == ["1", "2"]
    games.update("1", "bot", chat("甲: /退出\n丙: /报名").game)
    assert (groups_of("甲"), groups_of("乙"), groups_of("丙")) == (["2"], ["1", "2"], ["1"])
    games.update("2", "bot", None)
    assert (groups_of("甲"), groups_of("乙")) == ([], ["1"])

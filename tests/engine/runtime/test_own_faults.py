"""A version that is gone, a snapshot that will not load, a clock that is corrected, and a reply to a recall."""

import json
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from faguan import doctor
from faguan.main import main
from faguan_engine.contract import Recall
from faguan_engine.model import registry
from faguan_engine.reading.times import HOUR
from tests.support.world import BOT


def rewrite(world, table, change):
    """Stop the bot and change the room's snapshot. Returns the new one."""
    world.quiet()
    world.stop()
    with closing(sqlite3.connect(world.location.file)) as database, database:
        where = "WHERE group_id = ?"
        (snapshot,) = database.execute(f"SELECT snapshot FROM faguan_rooms {where}", [table.group]).fetchone()
        changed = change(snapshot)
        database.execute(f"UPDATE faguan_rooms SET snapshot = ? {where}", [changed, table.group])
    return changed


def edited(edit):
    def change(snapshot):
        room = json.loads(snapshot)
        edit(room["game"])
        return json.dumps(room)

    return change


def export(world, table, monkeypatch, capsys):
    monkeypatch.setenv("FAGUAN_DATA_DIR", str(world.location.data_dir))
    monkeypatch.chdir(world.location.data_dir)
    code = main(["export", "--group", table.group, "--json"])
    return code, capsys.readouterr().err


UNINSTALLED = edited(lambda game: game.update(version="灯会"))
DOWNGRADED = edited(lambda game: game["play"].update(state_format=99))


@pytest.mark.parametrize("change", [UNINSTALLED, DOWNGRADED])
def test_a_game_without_its_version_ignores_chatter_and_can_be_ended(world, change):
    table = world.table().deal("1.0 节奏=快速", 6)
    rewrite(world, table, change)
    world.start()
    world.wait(600)
    assert table.game.clock.paused and table.heard().count("没有安装") == 1

    since = world.time
    assert not table.say(table.people[0], "今天吃什么")
    world.wait(10)
    assert not world.to(table.group, since)
    table.whisper(table.people[0], "/杀 2")
    table.say(table.people[0], "/结束游戏")
    table.say(table.people[0], "/确认")
    world.quiet()
    assert "没有安装" in world.heard(table.people[0], since) and table.game.live

    table.say(table.judge, "/结束游戏")
    table.say(table.judge, "/确认")
    world.quiet()
    assert "第1期已中止" in table.heard()
    assert not table.say(table.people[0], "/天气")
    table.say(table.judge, "/战绩")
    assert table.deal("2.0", 8).game.number == 2


def test_a_game_goes_on_once_its_version_is_back(world, monkeypatch):
    table = world.table().deal("1.0 节奏=快速", 6)
    with monkeypatch.context() as patch:
        patch.setattr(registry, "loads", lambda name: False)
        world.wait(600)
    table.say(table.judge, "/继续")
    world.wait(100)
    assert table.phase == "day"


def test_export_names_a_version_that_is_gone(world, monkeypatch, capsys):
    table = world.table().deal("1.0", 6)
    rewrite(world, table, UNINSTALLED)
    code, said = export(world, table, monkeypatch, capsys)
    assert code and "灯会" in said


@pytest.mark.parametrize(
    "change",
    [
        lambda snapshot: snapshot[:200],
        edited(lambda game: game.update(stage="lost")),
        edited(lambda game: game["play"].update(state={"players": 7})),
    ],
    ids=["cut short", "not a room", "not its version's state"],
)
def test_a_snapshot_that_will_not_load_is_set_aside_and_the_group_goes_on(world, change, monkeypatch, capsys):
    other = world.table().deal("1.0", 6)
    table = world.table().deal("1.0", 6)
    table.say(table.judge, "/结束游戏")
    table.say(table.judge, "/确认")
    table.deal("1.0", 6)
    damaged = rewrite(world, table, change)
    code, said = export(world, table, monkeypatch, capsys)
    assert code and table.group in said

    world.start()
    world.wait(60)
    archive = world.runtime.archive
    (logged,) = world.errors
    world.errors.clear()
    assert table.group in logged and table.heard().count("已原样另存") == 1
    assert list(world.run(archive.set_aside())) == [table.group]
    assert [room.group.id for room in world.run(archive.live_rooms(9))] == [other.group]
    with closing(sqlite3.connect(world.location.file)) as database:
        assert database.execute("SELECT snapshot FROM faguan_set_aside").fetchall() == [(damaged,)]
    assert "已原样另存" in export(world, table, monkeypatch, capsys)[1]

    assert table.deal("1.0", 6).game.serial == 3
    table.say(table.judge, "/结束游戏")
    table.say(table.judge, "/确认")
    assert not table.game.live and world.run(archive.game(table.group, 1)).serial == 1


def test_the_hosts_list_of_games_leaves_out_one_that_will_not_load(world):
    table = world.table().deal("1.0", 6)
    rewrite(world, table, lambda snapshot: "")
    archive = world.runtime.archive
    assert world.run(archive.live_rooms(9)) == [] and world.run(archive.unreadable_groups()) == [table.group]
    world.run(archive.engine.dispose())


@pytest.mark.parametrize("correction", [-HOUR, HOUR, -5])
@pytest.mark.parametrize("while_stopped", [False, True])
def test_a_corrected_clock_leaves_a_short_night_the_time_that_it_had(world, correction, while_stopped):
    table = world.table().deal("1.0 夜晚=60秒", 6)
    world.wait(20)
    left = table.time_left
    if while_stopped:
        world.stop()
    world.clock.offset += correction
    if while_stopped:
        world.start()
    began = world.time
    world.until(lambda: table.phase == "day", patience=100)
    assert left - 1 <= world.time - began <= left + 9
    table.running().assert_export_replays()


def test_a_long_phase_keeps_its_hour_when_the_clock_is_corrected(world):
    table = world.table().deal("1.0", 6)
    deadline = table.game.deadline
    world.clock.offset -= HOUR
    world.wait(5)
    assert table.game.deadline == deadline and table.game.clock.last_step <= world.clock.now()
    table.next_phase()
    assert abs(table.time_left - 24 * HOUR) < 10
    table.assert_export_replays()


def test_a_pause_is_not_changed_by_a_corrected_clock(world):
    table = world.table().deal("1.0 夜晚=60秒", 6)
    table.say(table.judge, "/暂停")
    left = table.time_left
    world.clock.offset -= HOUR
    world.wait(30)
    table.say(table.judge, "/继续")
    assert table.time_left == left


def test_doctor_names_the_group_before_and_after_it_is_set_aside(world):
    table = world.table().deal("1.0", 6)
    rewrite(world, table, lambda snapshot: snapshot[:200])
    settings = SimpleNamespace(location=world.location)
    verdict, said = world.run(doctor._database(settings))
    assert verdict == doctor.FAULT and f"群 {table.group} 的存档读不出来" in said
    world.start()
    world.errors.clear()
    verdict, said = world.run(doctor._database(settings))
    assert verdict == doctor.NOTE and table.group in said and "已原样另存" in said


@pytest.mark.parametrize("private", [False, True])
def test_a_versions_reply_to_a_recall_goes_where_the_message_was(world, monkeypatch, private):
    def hear(version, state, heard, turn):
        if isinstance(heard, Recall):
            turn.reply("撤回也没用")
        return False

    table = world.table().deal("1.0", 6).next_phase()
    monkeypatch.setattr(type(registry.version("1.0")), "hear", hear)
    player = table.people[0]
    message = world.message(player, "/状态", "" if private else table.group)
    world.call(world.runtime.hear, message)
    world.call(world.runtime.recall, BOT, message.group, player, message.message)
    world.quiet()
    assert [attempt.to for attempt in world.link.sent if "撤回也没用" in attempt.text] == [message.group or player]

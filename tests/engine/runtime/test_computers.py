"""Computers in the runtime, with pacing on: their beats, the close that waits for them, and their faults."""

import re
from itertools import pairwise

import pytest

from faguan_engine.computers import driver
from faguan_engine.model import registry
from faguan_engine.model.facts import Platform
from faguan_engine.outbox.link import Abilities
from tests.support.computers import first_day
from tests.support.world import World


def lines(text):
    return re.findall(r"^\d+号 电脑\S+：", text, re.MULTILINE)


def sends_with_talk(table, since=0):
    return [attempt for attempt in table.world.to(table.group, since) if lines(attempt.text)]


def living_computers(table):
    return sum(player["alive"] and player["computer"] for player in table.state["players"])


def test_they_speak_one_at_a_time_a_beat_apart():
    with World(interval=0.2) as world:
        table = first_day(world)
        world.wait(60)
        sends = sends_with_talk(table)
        assert len(sends) >= living_computers(table) and all(len(lines(send.text)) == 1 for send in sends)
        assert all(1.5 < later.at - earlier.at < 7 for earlier, later in pairwise(sends))
        table.assert_export_replays()


def test_their_lines_share_sends_at_a_slow_pace():
    with World(interval=10) as world:
        table = first_day(world)
        world.wait(90)
        assert len(lines(table.heard())) >= living_computers(table) > 2 * len(sends_with_talk(table)) - 2


def test_and_one_send_where_messages_are_scarce():
    with World(abilities=Abilities(platform=Platform(beats=False))) as world:
        table = first_day(world)
        world.wait(60)
        (send,) = sends_with_talk(table)
        assert len(lines(send.text)) >= living_computers(table)


def test_closing_the_day_gets_their_speeches_and_ballots_in_one_message(world):
    table = first_day(world)
    voters = living_computers(table)
    world.quiet()
    assert len(lines(table.heard())) < voters
    since = world.time
    table.say(table.judge, "/下一阶段")
    world.quiet()
    assert len(world.to(table.group, since)) == 1 and len(lines(table.heard())) >= voters
    assert sum(table.state["tally"].values()) == voters


def test_they_fall_silent_in_a_pause_and_go_on_after_a_restart(world):
    table = first_day(world)
    table.say(table.judge, "/暂停")
    world.quiet()
    said = len(lines(table.heard()))
    world.wait(30)
    world.restart()
    assert len(lines(table.heard())) == said
    table.say(table.judge, "/继续")
    world.restart(after=5)
    world.wait(60)
    assert len(set(lines(table.heard()))) >= living_computers(table)
    table.assert_export_replays()


def test_a_secret_message_changes_neither_who_speaks_nor_when():
    def talk(*, whisper):
        with World(interval=0) as world:
            table = first_day(world)
            for _ in range(8):
                if whisper:
                    table.whisper(table.people[0], "/密谈 别投我")
                world.wait(1.5)
            world.wait(40)
            return [(round(send.at), send.text) for send in sends_with_talk(table)]

    assert talk(whisper=True) == talk(whisper=False)


def test_a_close_that_a_stop_interrupted_is_finished_at_the_next_start(world, monkeypatch):
    table = first_day(world)
    voters = living_computers(table)
    with monkeypatch.context() as patched:
        patched.setattr(driver, "due", lambda room: None)
        table.say(table.judge, "/下一阶段")
        assert table.game.closing
        world.stop()
    world.start()
    world.wait(10)
    assert table.phase == "night" and sum(table.state["tally"].values()) == voters
    table.assert_export_replays()


def test_another_group_is_served_during_a_play_out(world):
    table, other = first_day(world), world.table()
    other.say(other.judge, "/开局 1.0")
    done = []

    def hear_both():
        for each, text in ((table, "/移出 1"), (other, "/状态")):
            taken = world.runtime.hear(world.message(each.judge, text, each.group))
            taken.add_done_callback(lambda _, each=each: done.append(each))

    world.call(hear_both)
    world.quiet()
    assert done == [other, table] and table.state["winner"] and "没有真人" in table.heard()
    table.assert_export_replays()


@pytest.mark.parametrize("method", ["watch", "play"])
def test_a_fault_in_their_thinking_does_not_hold_up_the_game(world, monkeypatch, method):
    table = first_day(world)
    monkeypatch.setattr(type(registry.version("2.0").computer), method, lambda *_: 1 / 0)
    table.next_phase()
    assert table.phase != "day" and "ZeroDivisionError" in world.errors[0]
    world.errors.clear()

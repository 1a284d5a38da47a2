"""A computer's moves are inputs: what that does for exports, and for the size of a step."""

from collections import Counter
from itertools import islice
from random import Random

import msgspec
import pytest

from faguan_engine.contract import Computer, Move
from faguan_engine.model import registry
from faguan_engine.model.inputs import Hurried, Said
from faguan_engine.model.snapshot import is_computer
from faguan_engine.offline import sandbox, simulation
from faguan_engine.offline.script.export import export
from faguan_engine.views.report import state_of
from tests.support import random_play
from tests.support.chat import Chat, final_state


class Nothing(msgspec.Struct):
    pass


class Broken(Computer):
    common_type = memory_type = Nothing

    def play(self, common, memory, sight):
        raise AssertionError("a replay asked a computer")


def script_of(chat):
    return export(chat.game, chat.sandbox.journal)


@pytest.mark.parametrize("name", registry.names())
def test_an_export_replays_without_asking_a_computer(name, monkeypatch):
    version = registry.version(name)
    size = version.players[0]
    played, _ = simulation.sit_down(version, version.deck(size), "", 1, range(2, size + 1))
    while played.room.live:
        played.feed(Said(played.room.game.clock.last_step + 5, "法官", "/下一阶段", private=False))
    script = export(played.room.game, played.journal)
    monkeypatch.setattr(version, "computer", Broken())
    assert final_state(script) == state_of(played.room.game)


@pytest.mark.parametrize("name", ["标准狼人杀", "4.0", "狼人"])
def test_an_export_replays_whatever_people_and_the_judge_do_among_computers(name):
    version, dice = registry.version(name), Random(name)
    size = version.players[0] + 2
    written = random_play.random_options(version, dice)
    played, _ = simulation.sit_down(version, version.deck(size), written, 2, range(1, size + 1, 2))
    for event in islice(random_play.events(played, dice, meddle=0.1), 150):
        if not is_computer(getattr(event, "sender", "")):
            played.feed(event)
    assert final_state(export(played.room.game, played.journal)) == state_of(played.room.game)


def test_an_export_has_what_each_message_meant(seated):
    chat = seated("2.0 模式=休闲", {1, 5}, "人1 私: 今晚刀10吧\n>\n人5: 我觉得该投1\n人1: 投5")
    lines = script_of(chat).splitlines()
    assert {"人1 私: /杀 10号", "人5: 我觉得该投1", "人1: /投票 5号"} <= set(lines)
    assert any(line.startswith(("电脑3 私: /查", "电脑4 私: /查")) for line in lines)


def test_recorded_talk_stays_talk_though_a_reader_would_take_it_for_an_order():
    opening = "版本 2.0 模式=休闲\n身份 杀手 杀1 杀2\n身份 警察 警1 警2\n身份 平民 民1..4\n>\n"
    assert Chat(opening + "民1: 投1").player("民1")["vote"] == ["杀1"]
    assert Chat(opening + "照录\n民1: 投1").player("民1")["vote"] == []


def test_lines_added_to_an_export_are_played_on_by_the_seed(seated):
    chat = seated("2.0", {1, 5}, "人1 私: /杀 10\n>")
    assert sum(final_state(script_of(chat) + "法官: /下一阶段\n")["tally"].values()) == 7


def test_a_computer_that_took_over_a_seat_is_told_apart_from_its_former_holder(seated):
    chat = seated("2.0 模式=休闲", {1, 5, 6}, "人1 私: /杀 10\n>\n人5: 我先走了\n法官: /替补 5 电脑\n>")
    assert "\n人5: 我先走了" in script_of(chat) and "\n人5（电脑）: /投票" in script_of(chat)
    assert final_state(script_of(chat)) == chat.state


def test_an_export_says_when_it_cannot_be_faithful_and_still_plays(seated):
    chat = seated("2.0", {1, 5}, "人1 私: /杀 10\n>")
    assert "不能忠实" not in script_of(chat)
    chat.game.moves_unkept = True
    assert "不能忠实" in script_of(chat) and "照录" not in script_of(chat)
    assert final_state(script_of(chat))["phase"] == "day"


def test_no_step_of_a_play_out_holds_more_than_one_move(monkeypatch):
    run_step, most = sandbox.run_step, Counter()

    def counted(room, event, facts):
        outcome = run_step(room, event, facts)
        most["phases"] = max(most["phases"], outcome.room.phase - room.phase if room.phase else 0)
        most["posts"] = max(most["posts"], sum(bool(record.meaning) for record in outcome.records))
        most["moves"] += isinstance(event, Said) and is_computer(event.sender)
        return outcome

    monkeypatch.setattr(sandbox, "run_step", counted)
    version = registry.version("2.0")
    assert simulation.play(version, version.deck(10), "", seed=0).winner
    assert most["phases"] == 1 and most["posts"] <= 1 and most["moves"] > 20


def test_a_refused_move_is_dropped_and_the_next_is_still_sent(seated, monkeypatch):
    class Clumsy(Broken):
        def play(self, common, memory, sight):
            return [Move("/杀 99"), Move("/杀 10")] if sight.seat == 1 and not sight.earlier else []

    monkeypatch.setattr(registry.version("2.0"), "computer", Clumsy())
    chat = seated("2.0", {5}, ">")
    assert chat.out == {"电脑10"} and "99" not in script_of(chat)


def test_a_command_after_the_close_in_one_message_is_refused_rather_than_lost(seated):
    assert "另发一条" in seated("2.0", {1, 5}).refused("法官: /下一阶段\n  /延时 5分钟")


def test_an_undo_still_warns_of_what_was_told_at_a_close_that_waited_for_computers(seated):
    chat = seated("2.0", {3}, "人3 私: /查 1\n>\n法官 私: /回退")
    assert "查验 1号" in chat.told("法官")


def test_hurrying_ends_a_speakers_turn_or_else_the_phase_and_is_exported(seated):
    chat = seated("2.0 轮流发言=开", {1, 5}, "人1 私: /杀 10")
    for speaker in ("人1", "人5"):
        chat.sandbox.feed(Hurried(chat.game.clock.last_step))
        assert chat.state["speaker"] == speaker
    assert final_state(script_of(chat)) == chat.state

"""When computers move, what that costs, and what is kept of it."""

from random import Random

import msgspec
import pytest

from faguan_engine.contract import Move
from faguan_engine.model import registry
from faguan_engine.model.inputs import Said, Tick
from faguan_engine.model.snapshot import Room
from faguan_engine.offline import simulation
from faguan_engine.offline.script.export import export
from faguan_engine.views.report import state_of
from faguan_engine.views.scene import Scene
from tests.support.advice import advice
from tests.support.chat import final_state


def test_a_computer_proposes_to_a_person_in_its_team_and_leaves_the_order_to_them(seated):
    chat = seated("2.0", {1})
    assert [message["to"] for message in chat.beats[-1].messages].count("人1") == 1
    assert "你不" in chat.told("人1").splitlines()[-1]
    assert chat("人1 私: /杀 10\n>").out == {"电脑10"}


@pytest.mark.parametrize(("wish", "victim"), [("今晚刀9号吧", "电脑9"), ("别刀9，杀8", "电脑8"), ("7？", "电脑7")])
def test_if_they_give_none_it_gives_the_one_that_they_wished_for(seated, wish, victim):
    chat = seated("2.0", {1}, f"人1 私: /密谈 {wish}\n>")
    assert chat.out == {victim}
    assert final_state(export(chat.game, chat.sandbox.journal)) == chat.state


def test_an_undone_night_is_the_persons_to_decide_again(seated):
    chat = seated("2.0", {1}, ">\n法官: /回退\n法官: /确认\n人1 私: /杀 10\n>")
    assert chat.out == {"电脑10"}


def test_wolves_follow_a_person_in_the_pack_who_changes_their_mind(seated):
    chat = seated("标准狼人杀 配置=狼人3,预言家,平民5", {1}, roles="狼人 狼人 狼人 预言家" + " 平民" * 5)
    chat("人1 私: 刀7\n人1 私: 刀8")
    assert len(chat.beats[-1].messages) == 1
    assert chat(">").out == {"电脑8"}


def test_anothers_secret_order_sets_off_nothing_that_a_person_can_see(seated):
    chat = seated("2.0", {1, 3, 5}, "人3 私: /查 1")
    assert {message["to"] for message in chat.beats[-1].messages} == {"人3"}


def test_nobody_waits_for_a_computer_at_night(seated):
    chat = seated("2.0 提前结束=开", {1, 5}, "人1 私: /过")
    assert chat.phase == "day" and len(chat.out) == 1


def test_they_speak_with_the_dawn_and_vote_with_the_last_persons_ballot(seated):
    chat = seated("2.0 模式=休闲", {1, 5}, "人1 私: /杀 10\n>")
    assert len([message for message in chat.beats[-1].messages if message["to"] == "群"]) == 1
    assert all(f"号 电脑{seat}：" in chat.told("群") for seat in (2, 3, 4, 6, 7, 8, 9, 10))
    assert not any(player["vote"] for player in chat("人1: 投6").state["players"] if player["computer"])
    chat("人5: 投6")
    assert sum(chat.state["tally"].values()) == 9
    assert len([message for message in chat.beats[-1].messages if message["to"] == "群"]) == 1


def test_a_reminder_names_only_people(seated):
    told = seated("2.0", {1, 5}, "人1 私: /杀 10\n>\n法官: /催").told("群")
    assert "人5" in told and "电脑" not in told


def test_in_a_free_day_nobody_speaks_more_than_twice_besides_one_answer_to_each_person(seated):
    chat = seated(
        "2.0", {1, 5}, "人1 私: /杀 10\n>\n" + "".join(f"人5: 我怀疑{seat}号\n" for seat in (6, 7, 6, 7, 6, 8))
    )
    said = {seat: chat.heard("群").count(f"号 电脑{seat}：") for seat in (2, 3, 4, 6, 7, 8, 9)}
    assert max(said[seat] for seat in (2, 3, 4, 9)) <= 2 <= said[6] and max(said.values()) <= 3


def test_their_turns_to_speak_ride_on_the_call_for_the_next_person(seated):
    chat = seated("2.0 轮流发言=开", {1, 5}, "人1 私: /杀 10\n>")
    assert chat.state["speaker"] == "人1"
    assert chat("人1: /过").state["speaker"] == "人5"
    assert [chat.told("群").count(f"号 电脑{seat}：") for seat in (2, 3, 4, 6)] == [1, 1, 1, 0]
    assert chat("人5: /过").told("群").count("号 电脑9：") == 1


def test_the_game_waits_for_a_persons_last_words_and_then_ends_in_one_message(seated):
    chat = seated("2.0 模式=休闲 提前结束=开", {1}, "人1 私: /杀 1")
    assert chat.phase == "day" and chat.player("人1")["last_words"]
    chat("人1: 我是好人")
    assert chat.state["winner"] and len(chat.beats[-1].messages) == 1
    assert "没有真人" in chat.told("群") and "号 电脑5：平民" in chat.told("群")
    assert chat("法官: /回退\n法官: /确认").player("人1")["last_words"]


def test_and_for_a_persons_shot(seated):
    chat = seated("标准狼人杀", {1, 5, 6}, "人1 私: 刀6\n>>\n法官: /移出 人1\n法官: /移出 人5")
    assert chat.phase == "parting"
    assert "电脑2" in chat("人6 私: /开枪 2").out and chat.game.playing
    assert chat("人6: 过").state["winner"]


def test_undo_puts_back_what_they_remember(seated):
    chat = seated("2.0", {1, 5}, "人1 私: /杀 10\n>")
    before = chat.game.play.computers
    chat(">\n法官: /回退\n法官: /确认")
    assert chat.game.play.computers == before


def test_a_phase_that_computers_closed_can_be_reopened_and_stays_open(seated):
    chat = seated("2.0 轮流发言=开 提前结束=开", {1, 5}, "人1 私: /过")
    while chat.state["speaker"]:
        chat(f"{chat.state['speaker']}: /过")
    assert chat("法官: /回退\n法官: /确认").phase == "speech"
    assert chat("法官: /回退\n法官: /确认").phase == "night"


@pytest.mark.parametrize("name", registry.names())
def test_a_restart_and_an_export_play_the_same(name):
    version = registry.version(name)
    deck = version.deck(version.players[0])
    sandbox, _ = simulation.sit_down(version, deck, "", 3, range(3, len(deck) + 1))
    restarted, _ = simulation.sit_down(version, deck, "", 3, range(3, len(deck) + 1))

    def feed(event):
        restarted.room = msgspec.json.decode(msgspec.json.encode(restarted.room), type=Room)
        assert sandbox.feed(event) == restarted.feed(event)

    while (game := sandbox.room.game).live:
        for seat in (1, 2):
            feed(Said(game.clock.last_step, f"玩家{seat}", "我怀疑3号", private=False))
            for move in advice(Scene(sandbox.room.game, game.clock.last_step), seat, Random(seat)):
                feed(Said(game.clock.last_step, f"玩家{seat}", move.text, move.private))
        if sandbox.room.live:
            feed(Tick(sandbox.room.game.deadline))
    assert final_state(export(game, sandbox.journal)) == state_of(game)


def test_a_released_stand_in_is_asked_once_a_phase_and_a_slip_of_its_costs_nothing(seated, monkeypatch):
    asked = []

    def stand_in(seat, view, offers, dice):
        asked.append(seat)
        assert [row.seat for row in view.rows if row.role] in ([seat], [1, 2], [3, 4])
        return [Move("/杀 99"), Move("/杀 10")]

    version = registry.version("2.0")
    monkeypatch.setattr(version, "computer", None)
    monkeypatch.setattr(version, "stand_in", stand_in)
    chat = seated("2.0", {5}, "人5 私: /过")
    assert asked.count(1) + asked.count(2) == 1 and asked.count(3) == 1
    assert chat(">").out == {"电脑10"}


def idle_tables():
    for name in registry.names():
        version = registry.version(name)
        deck = version.deck(version.players[0])
        for role in dict.fromkeys(deck):
            yield pytest.param(version, deck, role, id=f"{name}-{role}")


def closes_until_the_end(version, deck, role, seed):
    """The one person holds the role, and never sends a thing."""
    seat = Random(seed).sample(deck, len(deck)).index(role) + 1
    sandbox, _ = simulation.sit_down(version, deck, "", seed, set(range(1, len(deck) + 1)) - {seat})
    for closes in range(100):
        if not sandbox.room.live:
            return closes
        sandbox.feed(Said(sandbox.room.game.clock.last_step, "法官", "/下一阶段", private=False))
    return None


@pytest.mark.parametrize(("version", "deck", "role"), list(idle_tables()))
def test_a_game_ends_though_its_one_person_stays_idle(version, deck, role):
    assert closes_until_the_end(version, deck, role, seed=0)


@pytest.mark.parametrize("seed", range(12))
def test_a_tie_that_repeats_turns_them_on_whoever_does_not_vote(seed):
    version = registry.version("1.0")
    assert closes_until_the_end(version, version.deck(7), "杀手", seed) in range(25)

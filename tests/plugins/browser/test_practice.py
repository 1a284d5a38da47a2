"""A table for one, through the real process."""

import asyncio
import json
from random import Random

import pytest

from faguan_engine.model import registry
from tests.support.chat import final_state
from tests.support.club import eventually
from tests.support.pages import turns
from tests.support.tables import first_order


@pytest.mark.parametrize("version", registry.names())
async def test_every_version_is_played_to_its_end_with_the_buttons(site, version):
    player = await site.open(version, registry.version(version).players[0], practice=True)
    dice = Random(1)
    done = set()
    for _ in turns(600):
        screen = await player.screen()
        if screen["stage"] == "over":
            break
        order = first_order(screen, dice)
        if order and screen["moment"] not in done:
            done.add(screen["moment"])
            assert await player.send(**order) == ""
        else:
            await player.send(hurry=screen["moment"])
    assert "不计入战绩" in "".join((await player.texts())[-3:])  # a last dawn's private results come after it
    assert all(seat["marks"] for seat in screen["seats"])
    assert "<table" in (await site.get(f"play/{player.room}/replay"))["replay"]
    assert not (await site.get("host"))["ended"]


async def test_the_clock_waits_for_the_one_person_and_then_runs(site):
    killer = await site.open("2.0", 9, practice=True, role="杀手", options="夜晚=5秒")
    await asyncio.sleep(7)
    screen = await killer.screen()
    assert (screen["title"], screen["clock"]["deadline"], screen["turn"]) == ("第1夜", 0, True)
    assert await killer.send(**first_order(screen, Random(1))) == ""

    async def is_day():
        return not (await killer.screen())["dark"]

    await eventually(is_day, "the night to end by itself")
    script = await site.bot.cli("export", "--group", killer.room)
    state = json.loads((await site.bot.cli("export", "--group", killer.room, "--json")).stdout)
    replayed = final_state(script.stdout)
    assert replayed["phase"] == state["phase"]
    assert [player["alive"] for player in replayed["players"]] == [player["alive"] for player in state["players"]]


async def test_a_skip_or_an_order_for_an_earlier_moment_does_nothing(site):
    killer = await site.open("2.0", 9, practice=True, role="杀手")
    night = await killer.screen()
    await killer.send(hurry=night["moment"])
    day = await killer.screen()
    assert day["phase"] != night["phase"]
    await killer.send(hurry=night["moment"])
    assert await killer.send(**first_order(night, Random(1)))
    assert (await killer.screen())["phase"] == day["phase"]


async def test_only_a_judge_looks_through_other_eyes(site):
    player = await site.open("4.0", 18, practice=True, role="平民")
    screen = await player.screen()
    assert [seat["secret"] for seat in screen["seats"] if seat["secret"]] == [["平民"]] and not screen["desk"]
    assert (await site.ask(f"play/{player.room}?eyes=1")).status_code == 403
    assert await player.send("/局面")

    judge = await site.open("4.0", 18, practice=True, judge=True)
    assert all(seat["secret"] for seat in (await judge.screen())["seats"])
    seen = (await judge.look(eyes=3))["screen"]
    assert seen["seat"] == 3 and seen["card"] and not seen["actions"]
    assert sum(1 for seat in seen["seats"] if seat["secret"]) <= 5


async def test_a_wish_that_cannot_be_played_is_refused_and_leaves_no_table(site):
    before = await site.get("tables")
    for wish in (
        {"version": "4.0", "players": 3},
        {"version": "9.9", "players": 9},
        {"players": "many"},
        {"version": "2.0", "players": 9, "options": "没有=这个"},
        {"version": "2.0", "players": 9, "role": "女巫", "practice": True},
        {"version": "2.0", "players": 9, "options": "配置=杀手3,平民1", "practice": True},
        {"version": "2.0", "players": 9, "name": "法官"},
    ):
        answer = await site.ask("tables", body=wish)
        assert answer.status_code == 400 and answer.json()["error"]
    assert [table["id"] for table in (await site.get("tables"))["tables"]] == [
        table["id"] for table in before["tables"]
    ]

"""Two worlds that a player cannot tell apart send that player the same messages."""

from itertools import permutations

import pytest

from tests.support.rules_chat import RulesChat

LOOK = "民1 私: /身份\n民1 私: /票型\n民1: /状态\n民1: /票型\n民1: /票型 第1天\n民1: /记录 民2\n"


def assert_alike(one, other, *who):
    for name in ("群", *who):
        assert one.heard(name) == other.heard(name)
    assert one.hours == other.hours


def with_stranger(role, lines):
    """A table on which 甲 and 乙 are `role` and 村民, in either order."""
    head = "版本 狼人\n身份 狼人 狼1 狼2\n身份 守护 守\n身份 猎人 猎\n身份 丘比特 丘\n身份 村民 民1..3\n"
    tail = f"民1 私: /选村长 民3\n{lines}"
    return [RulesChat(f"{head}身份 {a} 甲\n身份 {b} 乙\n{tail}") for a, b in permutations([role, "村民"])]


@pytest.mark.parametrize("role", ["女巫", "先知", "大树", "丘比特", "替罪羊", "猎人"])
def test_nothing_tells_which_role_went_out(role):
    night = "守 私: /守 民2\n猎 私: /带走 民2\n守 私: /身份\n狼1 私: /放弃\n甲 私: /过\n等待 10小时\n法官: /催\n"
    worlds = with_stranger(role, f">>>\n民1: /投票 甲\n>\n{night}{LOOK}等待 3小时\n{LOOK}")
    assert_alike(*worlds, "民1", "守", "猎", "狼1")


@pytest.mark.parametrize("line", ["/救", "/毒 民1", "/放弃", "/传位 民1", "/私奔", "/情话 你好"])
def test_a_secret_command_in_the_group_gets_one_answer(line):
    worlds = with_stranger("女巫", ">\n狼1 私: /杀 民2\n>")
    for world in worlds:
        world.refused(f"甲: {line}")
    assert_alike(*worlds)


@pytest.mark.parametrize("secret", ["丘 私: /连 民2 民3", "羊 私: /指定 长 民1 民4"])
def test_a_cancelled_ballot_looks_like_any_other(village, secret):
    lines = f">\n狼1 私: /杀 羊\n>>\n民2: /投票 民3\n长: /投票 狼1\n{LOOK}>\n{LOOK}"
    one, other = village(f"{secret}\n{lines}"), village(lines)
    assert one.state["tally"] != other.state["tally"]
    assert_alike(one, other, "民1", "狼2")


def test_an_exit_does_not_say_which_lover_was_hit(village):
    worlds = [village(f"丘 私: /连 民2 民3\n>\n狼1 私: /杀 {name}\n>>\n{LOOK}") for name in ("民2", "民3")]
    assert_alike(*worlds, "民1", "民2", "丘")


def test_a_peaceful_night_does_not_say_why(village):
    nights = ["狼1 私: /杀 树\n>", "狼1 私: /杀 民1\n守 私: /守 民1\n>", "狼1 私: /杀 民1\n>\n巫 私: /救"]
    quiet = village(f">>>\n{LOOK}树 私: /身份")
    for night in nights:
        assert_alike(village(f">\n{night}\n>\n{LOOK}树 私: /身份"), quiet, "民1", "树")


def test_the_election_shows_only_its_winner(village):
    lines = f"{LOOK}法官: /催\n>\n{LOOK}"
    assert_alike(village(f"狼1 狼2 私: /选村长 先\n民2 私: /选村长 长\n{lines}"), village(lines), "民1")


def test_a_lover_learns_nothing_of_the_others_role():
    worlds = with_stranger("狼人", "丘 私: /连 甲 民2\n>\n民2 私: /身份")
    for world in worlds:
        world.refused("民2 私: /私奔")
    assert_alike(*worlds, "民2", "丘")


def test_independent_night_orders_commute(village):
    orders = ["狼1 私: /杀 猎", "猎 私: /带走 民1", "守 私: /守 民1", "先 私: /查 猎"]
    states = [village("丘 私: /连 民1 民2\n>\n" + "\n".join(order) + "\n>>").state for order in permutations(orders)]
    assert all(state == states[0] for state in states)
    assert {player["name"] for player in states[0]["players"] if not player["alive"]} == {"猎", "民1", "民2"}

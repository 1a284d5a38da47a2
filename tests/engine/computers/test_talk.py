"""How computers sound to the people at their table."""

import re

import pytest

from faguan_engine.contract import Roster
from faguan_rules.reasoning.claims import read
from faguan_rules.standard.computer import StandardComputer

pytestmark = pytest.mark.parametrize("seed", range(6))


def first_day(seated, seed):
    """Each computer's line, in the order in which they spoke."""
    chat = seated(
        "标准狼人杀 配置=狼人3,预言家,平民5", {1}, roles="狼人 平民 狼人 狼人 预言家" + " 平民" * 4, seed=seed
    )
    chat("人1 私: 刀2\n>")
    roster = Roster([player["name"] for player in chat.state["players"]])
    lines = re.findall(r"^(\d)号 电脑\d：(.*)", chat.told("群").partition("顺序")[2], re.MULTILINE)
    assert len(lines) >= 7
    return [(int(seat), line, read(line, roster, StandardComputer.lore.roles)) for seat, line in lines]


def test_on_the_first_day_nobody_is_accused_before_their_turn_without_a_check(seated, seed):
    open_to_blame = set()
    for seat, line, said in first_day(seated, seed):
        open_to_blame |= {seat, *said.checks}
        assert open_to_blame.issuperset(said.accused), line


def test_whoever_reports_a_wolf_calls_for_votes_on_it(seated, seed):
    for _, line, said in first_day(seated, seed):
        assert not any(said.checks.values()) or said.accused, line


def test_no_two_say_the_same(seated, seed):
    lines = [re.sub(r"\d", "", line) for _, line, _ in first_day(seated, seed)]
    assert len(set(lines)) == len(lines)


def test_a_wolf_is_never_told_that_computers_have_outvoted_them(seated, seed):
    chat = seated("标准狼人杀", {1}, "人1 私: 刀7\n人1 私: 刀8", seed=seed)
    assert "意见不一" not in chat.heard("人1") and "8号" in chat.told("人1").partition("电脑2：")[2]


@pytest.mark.parametrize("lines", ["", "人1 私: /密谈 8号怎么样\n", "人1 私: 过\n人1 私: /密谈 8号怎么样\n"])
def test_if_the_person_chooses_nobody_the_pack_does_as_it_last_said(seated, seed, lines):
    chat = seated("标准狼人杀 配置=狼人3,预言家,平民5", {1}, roles="狼人 狼人 狼人 预言家" + " 平民" * 5, seed=seed)
    proposed = re.search(r"电脑2：\D*(\d)号", chat.heard("人1"))[1]
    assert chat(f"{lines}>").out == {"电脑8" if lines else f"电脑{proposed}"}

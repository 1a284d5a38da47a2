"""Computers on every board."""

import json

import pytest

from faguan.main import main
from faguan_engine.offline import simulation
from faguan_rules.standard import STANDARD


@pytest.mark.parametrize("board", STANDARD.boards)
def test_they_finish_it_with_no_move_refused(board):
    summary = simulation.play(STANDARD, STANDARD.boards[board], f"板子={board}", seed=0)
    assert summary.winner and not summary.refused_moves


def test_the_command_takes_a_board_with_spare_cards(capsys):
    assert main(["simulate", "盗贼丘比特", "--games", "2", "--players", "12", "--json"]) == 0
    assert sum(json.loads(capsys.readouterr().out)["wins"].values()) == 2
    assert main(["simulate", "盗贼丘比特", "--games", "1", "--random", "杀手方"]) == 0
    told = capsys.readouterr().out
    assert "12 人" in told and "被拒绝的指令：0 条" in told

"""`faguan simulate`."""

import re

import pytest

from faguan.main import main


@pytest.fixture
def simulate(capsys):
    def run(words):
        code = main(["simulate", *words.split()])
        return code, *capsys.readouterr()

    return run


def test_a_seed_gives_one_report_in_which_every_game_has_a_winner(simulate):
    code, report, progress = simulate("2.0 --players 6 --games 20 --seed 3")
    assert code == 0 and "6 人" in report and "不代表真人" in report and "20/20" in progress
    assert sum(map(int, re.findall(r"方：(\d+) 局", report))) == 20
    assert simulate("2.0 --players 6 --games 20 --seed 3")[1] == report


@pytest.mark.parametrize("deck", ["2.0 配置=杀手2,警察1,平民1", "狼人 配置=狼人2,先知1,村民1"])
def test_a_deck_that_the_first_night_decides_is_shown_up_even_after_an_election(simulate, deck):
    assert re.search("没有就结束：[1-9]", simulate(f"{deck} --games 10")[1])


@pytest.mark.parametrize(
    ("words", "advice"), [("9.0", "1.0"), ("三国18 --players 12", "18"), ("1.0 --games 0", "至少是 1")]
)
def test_a_bad_request_says_what_to_give(simulate, words, advice):
    code, report, error = simulate(words)
    assert code == 2 and not report and advice in error

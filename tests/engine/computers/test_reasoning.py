"""What computers conclude, and what they do about it."""

import json
from itertools import combinations
from math import prod

import pytest

from faguan.main import main
from faguan_engine.model import registry
from faguan_rules.reasoning.belief import _exactly, believe
from faguan_rules.reasoning.evidence import Standpoint
from faguan_rules.reasoning.hearsay import Exit, Hearsay, Report, Vote

DECK = ["狼人"] * 3 + ["预言家", "女巫", "猎人"] + ["平民"] * 3
LORE = registry.version("标准狼人杀").computer.lore_for(DECK)
seeds = pytest.mark.parametrize("seed", range(4))


def belief(role="平民", people=range(1, 10), **facts):
    """Of seat 9, on a day when all have spoken."""
    hearsay = Hearsay(seats=9, night=2, phase_number=99, last_line=dict.fromkeys(range(1, 10), 9), **facts)
    hearsay.claimed_in = dict.fromkeys(hearsay.roles, 1)
    return believe(hearsay, Standpoint(9, role, {9: False}), DECK, LORE, frozenset(people))


def test_the_shares_are_those_of_counting_every_way():
    odds = {1: 0.02, 2: 25.0, 3: 1.0, 4: 3.0, 5: 0.4}
    ways = {chosen: prod(odds[seat] for seat in chosen) for chosen in combinations(odds, 3)}
    total, shares = _exactly(3, odds)
    assert total == pytest.approx(sum(ways.values()))
    assert shares == pytest.approx({seat: sum(w for c, w in ways.items() if seat in c) / total for seat in odds})


def test_an_unopposed_check_is_believed_and_the_wolves_add_up():
    guilt = belief(roles={1: "预言家"}, reports=[Report(1, 2, True)]).guilt
    assert guilt[2] > 0.7 > 0.3 > guilt[1] and sum(guilt.values()) == pytest.approx(3)


@pytest.mark.parametrize(
    "against_the_second",
    [
        {"reports": [Report(2, 9, True)]},
        {"reports": [Report(2, 5, True)], "shown": {5: "猎人"}},
        {"caught": [2]},
    ],
)
def test_of_two_who_claim_to_check_the_facts_tell_which(against_the_second):
    rivals = {1: "预言家", 2: "预言家"}
    assert belief(roles=rivals).guilt[2] == pytest.approx(0.5, abs=0.1)
    assert belief(roles=rivals, **against_the_second).guilt[2] > 0.85


def test_of_two_who_claim_to_check_a_computer_that_dies_in_the_night_was_honest():
    """People knife their own often enough that the same death says less of them."""
    facts = {"roles": {1: "预言家", 2: "预言家"}, "exits": {1: Exit(2, by_night=True, alone=True)}}
    assert belief(people=(), **facts).guilt[2] > 0.75


def test_a_claim_to_its_own_role_is_a_lie_and_any_other_unopposed_one_is_not():
    assert belief("女巫", roles={1: "女巫"}).guilt[1] > 0.8
    assert belief(roles={1: "女巫"}).guilt[1] < 0.1


def test_those_who_voted_against_a_wolf_are_trusted_over_those_who_did_not():
    vote = Vote(1, 1, election=False, ballots={2: 1, 3: 1, 4: 1, 5: 9, 6: 9})
    guilt = belief(votes=[vote], shown={1: "狼人"}).guilt
    assert guilt[2] < guilt[7] < guilt[5]


def test_while_the_game_goes_on_a_wolf_is_still_in():
    out = dict.fromkeys(range(1, 7), Exit(1, by_night=False, alone=True))
    guilt = belief(exits=out).guilt
    assert guilt[7] + guilt[8] >= 1


@seeds
def test_they_vote_together_on_a_persons_check(seated, seed):
    chat = seated("2.0", {1, 2, 3, 4}, "人1 私: /杀 10\n>\n人3: 我是警察，昨晚查了2号，是杀手\n>", seed=seed)
    assert chat.state["tally"] == {"人2": 5}


@seeds
def test_killers_go_for_whoever_claims_to_check(seated, seed):
    roles = "杀手 杀手 警察 警察" + " 平民" * 8
    chat = seated("2.0", {3, 4, 5}, ">\n人3: 我是警察，4号金水\n人4: 我是警察", roles=roles, seed=seed)
    while chat.state["phase"] != "night":
        chat(">")
    before = chat.out
    assert chat(">").out - before <= {"人3", "人4"}


@pytest.mark.parametrize("seed", range(3))  # in these, 守卫 has not spent the first night on the checker
def test_the_doctor_and_the_guard_protect_a_checker_whom_they_believe(seated, seed):
    for version, roles, claim in (
        ("4.0", "杀手 警察 医生 平民 平民 平民 平民 平民", "我是警察，8号金水"),
        ("标准狼人杀 胜利=屠城", "狼人 预言家 守卫 平民 平民 平民 平民 平民", "我是预言家，8号金水"),
    ):
        chat = seated(version, {1, 2, 4, 5, 6, 7, 8}, ">", roles=roles, seed=seed)
        chat(f"人2: {claim}")
        if chat.phase == "speech":
            chat(">")
        chat("人1 人2 人4 人5: /投票 7\n>")
        while chat.phase != "night":
            chat(">")
        assert "人2" not in chat("人1 私: /杀 2\n>").out


@seeds
def test_the_witch_heals_on_the_first_night_and_the_seer_says_what_it_found(seated, seed):
    chat = seated("标准狼人杀", {1, 2, 3}, "人1 私: 刀9\n>>", seed=seed)
    while chat.state["speaker"]:
        chat(f"{chat.state['speaker']}: 过")
    ((checked, _),) = chat.player("电脑4")["learned"].items()
    line = chat.heard("群").partition("4号 电脑4：")[2].splitlines()[0]
    assert not chat.out and "预言家" in line and f"{chat.player(checked)['seat']}号" in line


def test_a_side_that_thinks_beats_one_that_plays_by_chance(capsys):
    def good_wins(side):
        assert main(["simulate", "标准狼人杀", "--games", "20", "--random", side, "--json"]) == 0
        report = json.loads(capsys.readouterr().out)
        assert report["games"] == sum(report["wins"].values()) == 20
        return report["wins"]["好人方"]

    assert good_wins("杀手方") >= 17 and good_wins("好人方") <= 2
    assert main(["simulate", "标准狼人杀", "--random", "魏"]) == 2 and "好人方" in capsys.readouterr().err


def test_when_one_of_two_who_claim_a_role_is_found_out_the_other_is_cleared():
    rivals = {1: "猎人", 2: "猎人"}
    assert belief(roles=rivals).guilt[2] == pytest.approx(0.5, abs=0.1)
    assert belief(roles=rivals | {3: "预言家"}, reports=[Report(3, 1, True)]).guilt[2] < 0.2


@seeds
def test_the_checker_whom_they_believe_is_safe_once_the_rival_is_out(seated, seed):
    roles = "狼人 狼人 预言家 守卫" + " 平民" * 7
    chat = seated("标准狼人杀 警长=关", {1, 2, 3, 4, 5, 6, 7}, ">", roles=roles, seed=seed)
    chat("人3: 我是预言家，1号查杀\n人1: 我是预言家，6号金水\n>\n人2 人3 人4 人5 人6 人7: /投票 1\n>>")
    while chat.phase != "speech":
        chat(">")
    assert chat.out == {"人1"}
    tally = chat(">>").state["tally"]
    assert sum(tally.values()) == 4 and "人3" not in tally


def test_a_role_on_whom_the_table_turns_after_its_speech_speaks_up(seated):
    chat = seated("标准狼人杀", {1, 2, 3, 4, 5, 7, 8, 9}, "人1 私: 刀5\n>>>")
    assert "猎人" not in chat.told("群") and "6号 电脑6：" in chat.told("群")
    assert "我是猎人" in chat("人7 人8: 我怀疑6号").told("群")


def test_of_two_who_claim_to_check_the_one_whom_the_wolves_leave_alive_is_doubted():
    rivals = {1: "预言家", 2: "预言家"}
    exits = {1: Exit(1, by_night=False, alone=True), 5: Exit(2, by_night=True, alone=True)}
    left_alive = belief(roles=rivals, exits=exits, claimed_after={1: 1, 2: 1})
    only_just_claimed = belief(roles=rivals, exits=exits, claimed_after={1: 1, 2: 2})
    assert left_alive.guilt[2] > only_just_claimed.guilt[2] + 0.04


@seeds
def test_a_role_answers_at_once_when_another_claims_it_even_once_the_vote_has_opened(seated, seed):
    chat = seated("标准狼人杀", {1, 2, 3, 4, 5, 7, 8, 9}, "人1 私: 刀5\n>>>", seed=seed)
    assert "是猎人" in chat("人7: 我是猎人").told("群").partition("6号 电脑6：")[2]

    chat = seated("标准狼人杀", {1, 2, 3, 4, 5, 7, 8, 9}, "人1 私: 刀7\n>>>", seed=seed)
    while chat.state["speaker"] != "人5":
        chat(f"{chat.state['speaker']}: 过")
    assert "是猎人" in chat("人5: 过\n人8: 我是猎人").told("群").partition("6号 电脑6：")[2]

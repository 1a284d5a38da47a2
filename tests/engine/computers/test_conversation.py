"""Computers follow what people say over several posts, answer them, and keep their own word."""

import re

import pytest

from faguan_engine.computers import memory
from faguan_engine.model import registry
from faguan_engine.offline import simulation
from faguan_rules.reasoning.lines import Line
from faguan_rules.reasoning.mind import Mind
from faguan_rules.reasoning.player import Reasoner

seeds = pytest.mark.parametrize("seed", range(3))
TWELVE = "狼人 狼人 狼人 狼人 预言家 女巫 猎人 白痴 平民 平民 平民 平民"


def hearsay_of(chat):
    return memory.read_minds(chat.game.play.computers, registry.version("标准狼人杀").computer).common


def results(chat, seat):
    return hearsay_of(chat).reports_by(seat)


def said_by(chat, seat):
    return "".join(re.findall(rf"^{seat}号 电脑{seat}：(.*)", chat.told("群"), re.MULTILINE))


@pytest.fixture
def first_day(seated):
    """After a peaceful night, at a table where only seats 8 and 9 are computers."""
    return seated("标准狼人杀", {1, 2, 3, 4, 5, 6, 7}, ">>")


@pytest.mark.parametrize(
    "posts",
    [
        ["我是预言家", "昨晚验了2号", "是狼"],
        ["预言家", "2号", "查杀"],
        ["我是预言家", "2号是狼"],
        ["4号是预言家，验的二查杀"],
        ["我是预言家，2号查杀", "警徽流5 6", "5是金水警徽给5", "5是查杀警徽给6"],
        ["我是预言家，2号查杀。1号悍跳狼给7号发查杀"],
    ],
)
def test_a_claim_is_the_same_however_it_is_split_or_explained(first_day, posts):
    first_day("\n".join(f"人4: {post}" for post in posts))
    hearsay = hearsay_of(first_day)
    assert (hearsay.roles[4], results(first_day, 4), hearsay.caught) == ("预言家", {2: True}, [])


def test_retelling_a_result_is_no_claim_but_giving_a_new_one_is(first_day):
    first_day("人4: 我是预言家，2号查杀\n人5: 2号查杀\n人1: 3号金水")
    assert hearsay_of(first_day).claimants("预言家") == [4, 1]


def test_two_results_from_one_night_give_a_liar_away(first_day):
    assert hearsay_of(first_day("人1: 我是预言家，3号金水，5号查杀")).caught == [1]


def test_a_report_of_poison_is_a_claim_to_be_the_witch(seated):
    hearsay = hearsay_of(seated("标准狼人杀", {1, 2, 3, 4, 5, 6, 7}, ">\n人5 私: /毒 1\n>>\n人5: 昨晚毒了1号"))
    assert (hearsay.roles[5], hearsay.poisoned) == ("女巫", {5: 1})


@pytest.mark.parametrize(
    ("post", "answer"),
    [
        ("8号你是什么身份？", "好人"),
        ("8号你怎么看2号", "怀疑2号|2号有问题"),
        ("我怀疑8号", "5号"),
        ("8号昨晚验了谁", "结果|预言家"),
        ("8号你现在站谁", "[信边认]4号"),
        ("8号你昨晚救的谁", "药的事"),
    ],
)
def test_a_computer_answers_what_it_is_asked(first_day, post, answer):
    first_day(f"人4: 我是预言家，2号查杀\n人6: 我信4号\n人7: 我信4号\n人5: {post}")
    assert re.search(answer, said_by(first_day, 8))


def campaign(seated, seed, people, speech=""):
    """Seats 5 and 9 run for sheriff."""
    chat = seated("标准狼人杀", people, roles=TWELVE, seed=seed)
    chat(">>")
    if 5 in people:
        chat("人5: /上警")
    chat("人9: /上警\n>")
    chat(speech)
    return chat


@seeds
def test_a_computer_seer_gives_a_plan_and_keeps_to_it(seated, seed):
    chat = campaign(seated, seed, set(range(1, 13)) - {5})
    (planned,) = hearsay_of(chat).plans[5].seats
    assert f"{planned}号" in chat.heard("群").partition("5号 电脑5：")[2]
    chat("人9: /退水")
    while chat.phase != "night":
        if chat.phase == "vote":
            chat("人9 人10: /投票 12" if planned != 12 else "人9 人10: /投票 11")
        chat(">")
    chat("人1 私: /杀 5\n>>")
    learned = chat.player("电脑5")["learned"][f"人{planned}"]
    assert chat.player(f"人{planned}")["mayor"] == (learned == "好人")


@pytest.mark.parametrize(("heir", "guilty"), [(10, False), (11, True)])
def test_where_a_dead_seer_leaves_the_badge_is_read_as_a_result(seated, heir, guilty):
    chat = campaign(seated, 0, set(range(1, 12)), "人5: 我是预言家，11号金水，警徽流先验10\n人9: /退水")
    while chat.phase != "night":
        if chat.phase == "vote":
            chat("人7 人8: /投票 9")
        chat(">")
    chat(f"人1 私: /杀 5\n>>\n人5: /警徽 {heir}")
    assert results(chat, 5) == {11: False, 10: guilty}


@pytest.mark.parametrize("name", ["标准狼人杀", "2.0"])
def test_a_ballot_is_the_one_that_its_voter_last_called_for(name, monkeypatch):
    kept = []
    vote = Reasoner.vote

    def noting(self, mind):
        moves = vote(self, mind)
        if moves and mind.intent in mind.targets("投票") and mind.sight.phase != "election":
            called = f'"vote":{moves[-1].text.split()[1]},' in moves[0].meaning
            kept.append(called or moves[-1].text == f"/投票 {mind.intent}")
        return moves

    monkeypatch.setattr(Reasoner, "vote", noting)
    version = registry.version(name)
    for seed in range(4):
        simulation.sit_down(version, version.deck(12), "", seed, range(1, 13))
    assert len(kept) > 40 and all(kept)


@pytest.mark.parametrize("seed", range(6))
def test_the_witch_does_not_join_a_vote_on_whom_she_saved(seated, seed):
    chat = seated("标准狼人杀", {1, 2, 3, 4, 6, 7, 8, 9}, "人1 私: /杀 7\n>>", seed=seed)
    assert "人7" not in chat("人1 人2 人3 人8: 今天出7号\n>>").state["tally"]


def test_a_line_means_what_its_parts_do():
    line = Line("甲", (("trust", 3),)) + "，" + Line("乙", (("vote", 3), ("clean", 5)))
    said = line.statement()
    assert (line.text, said.accused, said.trusted, said.checks) == ("甲，乙", [3], [], {5: False})


def test_one_who_sides_with_a_seer_and_names_a_result_has_not_claimed_the_role(first_day):
    first_day("人4: 我是预言家，2号查杀\n人5: 3号金水，我信4号")
    assert hearsay_of(first_day).claimants("预言家") == [4]


@pytest.mark.parametrize(
    ("post", "answer"),
    [
        ("我才是预言家，5号悍跳", "预言家。9号"),
        ("5号你今晚验谁", r"今晚去?验\d+号"),
        ("5号为啥验{checked}号", "{checked}号.*。{checked}号是我的"),
    ],
)
def test_a_computer_seer_answers_as_a_seer(seated, post, answer):
    chat = campaign(seated, 0, set(range(1, 13)) - {5})
    (checked,) = results(chat, 5)
    chat("人9: " + post.format(checked=checked))
    assert re.search(answer.format(checked=checked), said_by(chat, 5))


@seeds
def test_a_free_day_is_no_chorus(seated, seed):
    chat = seated("2.0 模式=休闲", {1, 3, 4, 5, 6}, ">", roles="杀手 " * 2 + "警察 " * 2 + "平民 " * 12, seed=seed)
    calls = list(hearsay_of(chat).calls.values())
    assert calls and max(map(calls.count, calls)) <= 5


def test_computers_are_not_told_how_to_leave(seated):
    chat = seated("标准狼人杀", {1, 2, 3, 4, 5, 6, 7}, "人1 私: /刀 9\n>>")
    assert "请 9号 电脑9 留遗言。" in chat.heard("群") and "有技能" not in chat.heard("群")


def test_a_check_is_not_voted_down_without_a_word(seated, monkeypatch):
    monkeypatch.setattr(Mind, "suspect", lambda mind, among, voting=False: 6)
    chat = seated("2.0 模式=休闲", {1, 2, 3, 4, 5, 6}, ">\n人3: 我是警察，1号查杀")
    chat("人1..6: /投票 1")
    assert re.search("3号的结果|光凭3号|3号报的|1号的事", chat.heard("群"))


@seeds
@pytest.mark.parametrize(
    ("plan", "bluffers"),
    [("明天我悍跳，你们别跳", []), ("你们都不要跳", []), ("3号你去悍跳", [3]), ("我不跳，2号跳预言家", [2])],
)
def test_computer_wolves_leave_the_bluff_to_whom_a_teammate_names(seated, seed, plan, bluffers):
    chat = seated("标准狼人杀", {1, *range(5, 13)}, f"人1 私: /密谈 {plan}\n>>\n人5: /上警\n>", roles=TWELVE, seed=seed)
    chat("人5: 我是预言家，2号查杀")
    while chat.phase != "vote":
        chat(">")
    assert [seat for seat in hearsay_of(chat).claimants("预言家") if seat != 5] == bluffers


@seeds
def test_computer_wolves_elect_the_person_who_bluffs_for_them(seated, seed):
    chat = seated(
        "标准狼人杀", {1, *range(5, 13)}, "人1 私: /密谈 我来悍跳\n>>\n人1 人5: /上警\n>", roles=TWELVE, seed=seed
    )
    chat("人1: 我是预言家，9号金水\n人5: 我是预言家，10号金水")
    while not any(vote.election and vote.ballots for vote in hearsay_of(chat).votes):
        chat(">")
    assert set(hearsay_of(chat).votes[0].ballots.values()) == {1}


@seeds
def test_a_claim_that_comes_after_the_election_does_not_unseat_the_sheriff(seated, seed):
    chat = campaign(seated, seed, {1, 2, 3, 4, 5, 9}, "人5: 我是预言家，11号金水\n人9: /退水")
    while chat.phase != "vote":
        chat("人1: 我才是预言家，2号金水，5号悍跳\n>")
    assert "人1" in chat(">").out

"""What a computer does with each role of 1.0-7.0 and 狼人. Seat 3 is the only computer, and holds the role."""

import pytest

pytestmark = pytest.mark.parametrize("seed", range(3))

PEOPLE = {1, 2, 4, 5, 6, 7, 8, 9, 10}
EXPOSED = "人4: 我是{checker}，1号查杀\n人5 人6 人7: 我信4号，1号是狼"


def to_the_next(chat, phase):
    chat(">")
    while chat.phase != phase:
        chat(">")
    return chat


@pytest.fixture
def classic(seated, seed):
    def deal(version, role):
        return seated(version, PEOPLE, roles=f"杀手 杀手 {role} 警察" + " 平民" * 6, seed=seed)

    return deal


@pytest.fixture
def village(seated, seed):
    def deal(role):
        chat = seated("狼人", PEOPLE, roles=f"狼人 狼人 {role} 先知" + " 村民" * 6, seed=seed)
        return to_the_next(chat, "night")

    return deal


def second_night(chat, checker):
    """After a day on which seat 4 has exposed seat 1, and nobody was voted out but seat 10."""
    to_the_next(chat, "day")(EXPOSED.format(checker=checker))
    return to_the_next(chat("人5 人6 人7: /投票 10"), "night")


@pytest.mark.parametrize(("version", "role"), [("4.0", "狙击手"), ("3.0", "特警")])
def test_a_gun_waits_for_a_ground_and_then_shoots_the_exposed_killer(classic, version, role):
    chat = second_night(classic(version, role), "警察")
    assert chat.out == {"人10"}
    assert chat(">").out == {"人10", "人1"}


def test_the_doctor_saves_the_known_police(classic):
    assert "人4" not in second_night(classic("4.0", "医生"), "警察")("人1 私: /杀 4\n>").out


def test_the_butterfly_hugs_the_known_police(classic):
    assert "人4" not in second_night(classic("4.0", "花蝴蝶"), "警察")("人1 私: /杀 4\n>").out


def test_the_angel_revives_in_the_night_after_the_police_came_out(classic):
    chat = second_night(classic("7.0", "天使"), "警察")
    assert "人4" not in to_the_next(chat("人1 私: /杀 4"), "day").out


def test_the_witch_heals_the_first_victim(village):
    assert not to_the_next(village("女巫")("人1 私: /杀 9"), "day").out


def test_the_witch_poisons_the_exposed_wolf_and_nobody_before(village):
    chat = second_night(village("女巫"), "先知")
    assert chat.out == {"人10"}
    assert to_the_next(chat, "day").out == {"人10", "人1"}


def test_the_guard_guards_the_known_seer_unless_it_just_has(village):
    chat = second_night(village("守护"), "先知")
    assert "人4" not in to_the_next(chat("人1 私: /杀 4"), "day").out


def test_the_hunter_marks_the_exposed_wolf(village):
    chat = second_night(village("猎人"), "先知")
    assert to_the_next(chat("人1 私: /杀 3"), "day").out == {"人10", "电脑3", "人1"}


def test_the_seer_checks_someone_new_each_night(seated, seed):
    chat = seated("狼人", PEOPLE, roles="狼人 狼人 先知 守护" + " 村民" * 6, seed=seed)
    to_the_next(to_the_next(to_the_next(chat, "day"), "night"), "day")
    assert len(chat.player("电脑3")["learned"]) == 2


def test_cupid_links_two(village):
    assert sum("情侣" in village("丘比特").heard(f"人{seat}").partition("第1夜")[2] for seat in PEOPLE) >= 1


def test_a_sheriff_leaves_the_badge_before_a_shot_that_takes_the_heir_along(seated, seed, monkeypatch):
    monkeypatch.setattr("faguan_rules.standard.computer._RUNNING_ANYWAY", 1)
    monkeypatch.setattr("faguan_rules.standard.roles.hunter.aim", lambda mind: 6)
    monkeypatch.setattr("faguan_rules.reasoning.mind.Mind.heir", lambda mind, among: 7)
    roles = "狼人 狼人 丘比特 预言家 猎人" + " 平民" * 5
    chat = seated("标准狼人杀", {*range(1, 11)} - {5}, "人3 私: /连 6 7\n>\n人1 私: /刀 5\n>>", roles=roles, seed=seed)
    assert chat.out == {"电脑5", "人6", "人7"} and chat.sandbox.refused_moves == 0

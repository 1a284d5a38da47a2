"""A private message that could be for either of two games."""

import pytest


@pytest.fixture
def tables(world):
    first = world.table().deal("1.0", 6)
    second = world.table()
    second.people = list(first.people)
    for person in second.people:
        world.link.members[second.group, person] = world.link.members[first.group, person]
    return first, second.deal("1.0", 6)


@pytest.mark.parametrize(
    ("waited", "text", "taken", "told"),
    [
        (599, "２", True, "哪一局"),
        (601, "2", False, "「/杀 3」等得太久"),
        (86400, "/身份", False, "「/杀 3」没有选定对局"),
    ],
)
def test_an_order_that_waits_for_its_game_is_never_dropped_in_silence(world, tables, waited, text, taken, told):
    first, second = tables
    killer, *_ = second.holders("杀手")
    other, *_ = second.holders("平民")
    for table in tables:
        table.say(table.judge, "/延时 2天")
    world.quiet()
    since = world.time
    world.hear(killer, "/杀 3")
    if waited > 1000:
        world.quiet()
        world.restart(after=waited)
    else:
        world.wait(waited)
    assert "哪一局" in world.heard(killer, since)
    world.hear(other, "/查 2")
    world.hear(killer, text)
    world.quiet()
    assert told in world.heard(killer, since)
    assert not first.game.play.ordered
    assert second.game.play.ordered == ([second.seat(killer)] if taken else [])


def test_the_question_outlasts_a_restart_and_is_answered_once(world, tables):
    _, second = tables
    (killer, *_), (victim, *_) = second.holders("杀手"), second.holders("平民")
    world.hear(killer, f"/杀 {second.seat(victim)}")
    world.quiet()
    world.restart(after=5)
    world.hear(killer, "2")
    world.restart()
    since = world.time
    world.hear(killer, "2")
    world.quiet()
    assert "没有等你选对局" in world.heard(killer, since)
    second.next_phase()
    assert not second.state["players"][second.seat(victim) - 1]["alive"]


def test_an_account_that_answers_by_itself_is_asked_only_a_few_times(world, tables):
    person = tables[0].people[0]
    since = world.time
    for number in range(20):
        world.hear(person, f"在忙，第{number}次")
        world.wait(4)
    assert len(world.to(person, since)) == 3


def test_a_private_award_finds_the_formal_game_that_a_casual_one_has_followed(world):
    table = world.table().deal("1.0", 6)
    table.say(table.judge, f"/移出 {table.seat(table.holders('杀手')[0])}")
    table.say(table.people[1], "/来一局")
    world.quiet()
    world.restart()
    table.whisper(table.judge, "/奖励 1 MVP 8")
    world.quiet()
    assert not table.game.policy.formal and "【第1期】法官奖励" in table.heard()

"""The runtime with a link that paces by chat and cannot always reach people, on simulated time with pacing on."""

from itertools import cycle

import pytest

from faguan_engine.game import texts as game_texts
from faguan_engine.model.facts import Platform
from faguan_engine.outbox.link import UNTIL_THEY_WRITE, Abilities, Chat, Sent
from tests.support.world import BOT, World

BY_CHAT = Abilities(account_pause=(0, 0), chat_pause=1, daily_messages=1000, platform=Platform(patience=120))


@pytest.fixture
def world():
    # The host's interval is for a OneBot account beside it.
    with World(abilities=BY_CHAT, interval=2) as world:
        yield world


def out_of_reach(world, account):
    world.link.delays[Chat(account, private=True)] = UNTIL_THEY_WRITE


def within_reach(world):
    world.link.delays.clear()
    world.call(world.runtime.wake, BOT)


def test_a_deal_to_thirty_takes_seconds(world):
    table = world.table().sign_up("4.0 节奏=快速", 30)
    world.quiet()
    began = world.time
    table.say(table.judge, "/开始")
    table.running()
    assert world.time - began < 5 and all("你是" in world.heard(person, began) for person in table.people)


@pytest.mark.parametrize("role", ["杀手", "平民"])
@pytest.mark.parametrize(("fetches_after", "starts_after"), [(50, 50), (500, 120)])
def test_the_night_waits_alike_for_any_role_and_is_not_shortened(world, role, fetches_after, starts_after):
    table = world.table().deal("1.0 节奏=快速", 7)
    whole = table.game.play.length
    table.next_phase()
    away = table.holders(role)[0]
    out_of_reach(world, away)
    began = world.time
    table.say(table.judge, "/下一阶段")
    world.loop.call_later(fetches_after, lambda: (world.link.delays.clear(), world.runtime.wake(BOT)))
    world.wait(40)
    assert world.runtime.secret_waits(BOT, away) and not world.runtime.secret_waits(BOT, table.people[-1] + "0")
    table.running()
    assert table.game.play.dark and 0 <= world.time - began - starts_after < 4 and table.time_left >= whole - 2


def test_a_day_waits_for_nobody_and_what_waited_goes_as_one_message(world):
    table = world.table().deal("2.0 节奏=快速", 7)
    police, *_ = table.holders("警察")
    world.quiet()
    out_of_reach(world, police)
    began = world.time
    table.whisper(police, f"/查 {table.seat(table.holders('杀手')[0])}")
    table.whisper(table.judge, f"/私信 {table.seat(police)} 加油")
    table.next_phase()
    assert table.phase == "day" and world.time - began < 5
    within_reach(world)
    world.quiet()
    (message,) = world.to(police, began)
    assert "加油" in message.text and "杀手" in message.text


def test_what_is_thinned_out_waits_for_the_next_result(world):
    table = world.table().deal("1.0", 7).next_phase()
    world.quiet()
    world.link.delay = lambda chat, urgent=True: 0 if urgent or chat.private else 600
    began = world.time
    table.say(table.people[0], "/投票 2")
    world.wait(60)
    assert not table.heard(began)
    table.next_phase()
    assert "群友1君" in world.to(table.group, began)[0].text and table.game.play.dark


def test_a_screened_line_costs_no_other_and_is_no_outage(world):
    table = world.table().deal("1.0", 7)
    world.quiet()
    killer = table.holders("杀手")[0]
    world.link.fate = lambda message: Sent.SCREENED if "违禁" in message.text else Sent.SENT
    began = world.time
    for text in ("甲", "违禁", "乙"):
        table.whisper(table.judge, f"/私信 {table.seat(killer)} {text}")
    world.wait(30)
    assert all(text in world.heard(killer, began) for text in ("甲", "乙", "内容审核"))
    assert "内容审核" in world.heard(table.judge, began) and not table.heard(began) and not table.game.clock.stall


def failing_as_replies_do(fails):
    """A reply of unknown fate is tried once more under its number. Then the link says to wait for another way."""
    fates = cycle([Sent.UNKNOWN, Sent.LATER])
    return lambda message: next(fates) if fails(message) else Sent.SENT


def test_a_secret_outlasts_a_minute_of_failed_sends(world):
    table = world.table().deal("1.0", 7)
    world.quiet()
    reader, began = table.people[0], world.time
    world.link.fate = failing_as_replies_do(lambda message: message.chat.id == reader and world.time < began + 60)
    table.whisper(table.judge, f"/私信 {table.seat(reader)} 加油")
    world.wait(120)
    assert world.heard(reader, began + 60).count("加油") == 1


def test_a_secret_that_is_never_taken_holds_up_no_other_and_the_judge_is_told(world):
    table = world.table().deal("1.0", 7)
    world.quiet()
    reader, began = table.people[0], world.time
    world.link.fate = failing_as_replies_do(lambda message: message.chat.id == reader and "坏" in message.text)
    later = [f"第{number}条" for number in range(8)]
    for text in ("坏", *later):
        table.whisper(table.judge, f"/私信 {table.seat(reader)} {text}")
        world.wait(10)
    world.wait(120)
    arrived = "".join(message.text for message in world.to(reader, began) if "坏" not in message.text)
    assert all(text in arrived for text in later)
    assert game_texts.UNDELIVERED.partition("{who}")[2] in world.heard(table.judge, began)


def test_a_screened_role_pauses_the_game(world):
    table = world.table().sign_up("1.0", 7)
    world.link.fate = lambda message: Sent.SCREENED if "你是杀手" in message.text else Sent.SENT
    table.say(table.judge, "/开始")
    world.wait(30)
    assert table.game.clock.paused and "内容审核" in table.heard() and "内容审核" in world.heard(table.judge)
    table.assert_export_replays()

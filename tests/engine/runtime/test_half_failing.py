"""QQ stays connected, but sends fail, the group is muted, old messages arrive, or an account answers by itself."""

import pytest

from faguan_engine.game.clock import Stop
from faguan_engine.outbox.link import Sent
from tests.support.world import BOT

LONG = 500  # seconds: well past the end of the day


@pytest.fixture
def day(world):
    """A day of 紫陌, at whose close everyone who has not voted is out."""
    table = world.table().deal("紫陌 节奏=快速 白天=5分钟", 12)
    while table.phase != "day":
        table.next_phase()
    world.quiet()
    return table


def stopped(world, table):
    return world.runtime.why_stopped(table.room)


def all_in(table):
    return all(player["alive"] for player in table.state["players"])


@pytest.mark.parametrize(
    ("fate", "seconds"), [(Sent.OFFLINE, 0.1), (Sent.UNKNOWN, 0.1), (Sent.UNKNOWN, 30), (Sent.REFUSED, 0.1)]
)
def test_no_deadline_passes_while_every_send_fails(world, day, fate, seconds):
    world.link.fate = lambda message: fate
    world.link.latency = lambda message: seconds
    began = world.time
    world.wait(LONG)
    assert day.phase == "day" and stopped(world, day) is Stop.SENDS_FAIL
    assert sum(1 for attempt in world.link.attempts if attempt.at > began) < 60

    world.link.fate = lambda message: Sent.SENT
    world.link.latency = lambda message: 0.1
    world.until(lambda: "已补回" in day.heard(began), patience=120)
    assert day.time_left > 30 and not stopped(world, day)
    world.until(lambda: day.phase != "day")
    assert all_in(day)
    day.running().assert_export_replays()


@pytest.mark.parametrize("restart", [False, True])
def test_what_could_not_be_sent_in_an_outage_is_kept(world, restart):
    table = world.table().deal("2.0", 8)
    world.quiet()
    began = world.time
    world.link.fate = lambda message: Sent.UNKNOWN
    askers = table.people[:4]
    for person in askers:
        table.whisper(person, "/身份")
        world.wait(30)
    if restart:
        world.restart()
    world.wait(300)
    world.link.fate = lambda message: Sent.SENT
    world.wait(120)
    assert [world.heard(person, began).count("你是") for person in askers] == [1] * 4


def test_an_order_is_taken_while_sends_fail(world):
    table = world.table().deal("1.0 节奏=快速", 6)
    world.link.fate = lambda message: Sent.OFFLINE
    table.say(table.judge, "/状态")
    world.wait(300)
    (killer,), (victim, *_) = table.holders("杀手"), table.holders("平民")
    table.whisper(killer, f"/杀 {table.seat(victim)}")
    assert table.phase == "night"
    world.link.fate = lambda message: Sent.SENT
    world.until(lambda: table.phase == "day")
    assert not table.state["players"][table.seat(victim) - 1]["alive"]


def test_a_few_people_who_cannot_be_written_to_are_no_outage(world):
    table = world.table()
    lost = table.recruit(8)[2:7]
    world.link.fate = lambda message: Sent.REFUSED if message.chat.id in lost else Sent.SENT
    table.deal("2.0", 8)
    world.quiet()
    assert "发不出" not in table.heard() and world.heard(table.judge).count("没能确认送达") == 5


def test_private_sends_that_keep_failing_do_not_flood_the_group(world):
    table = world.table().sign_up("2.0", 8)
    world.link.fate = lambda message: Sent.UNKNOWN if message.chat.private else Sent.SENT
    began = world.time
    table.say(table.judge, "/开始")
    world.wait(LONG)
    assert len(world.to(table.group, began)) <= 10 and not world.to(table.group, began + 200)


@pytest.mark.parametrize(
    ("everyone", "why", "told"), [(True, Stop.GROUP_MUTED, "全员禁言"), (False, Stop.BOT_MUTED, "被禁言")]
)
def test_a_mute_holds_the_clock_and_the_groups_messages(world, day, everyone, why, told):
    began = world.time
    left = day.time_left
    world.call(world.runtime.muted, BOT, day.group, everyone, None)
    day.whisper(day.people[0], "/发言 还在吗")
    world.wait(LONG)
    assert day.phase == "day" and stopped(world, day) is why and told in world.heard(day.judge, began)
    assert not [attempt for attempt in world.link.attempts if attempt.at > began and attempt.to == day.group]

    world.call(world.runtime.muted, BOT, day.group, everyone, 0)
    assert day.time_left == left
    world.quiet()
    assert "还在吗" in day.heard(began) and "已补回" in day.heard(began)
    world.until(lambda: day.phase != "day")
    assert all_in(day)
    day.running().assert_export_replays()


def test_a_timed_mute_ends_by_itself(world, day):
    left = day.time_left
    world.call(world.runtime.muted, BOT, day.group, False, 600)
    world.wait(605)
    assert not stopped(world, day) and left - 6 <= day.time_left <= left


def test_a_groups_mute_outlasts_a_restart_until_an_ordinary_member_speaks(world, day):
    world.call(world.runtime.muted, BOT, day.group, True, None)
    world.restart(after=60)
    world.wait(300)
    day.say(day.judge, "管理员还能说话")
    assert stopped(world, day) is Stop.GROUP_MUTED
    day.say(day.people[0], "解禁了")
    assert not stopped(world, day) and day.time_left > 200


def test_the_judge_may_go_on_in_a_muted_group(world, day):
    world.call(world.runtime.muted, BOT, day.group, True, None)
    world.wait(60)
    day.whisper(day.judge, "/继续")
    world.wait(10)
    assert not stopped(world, day)
    day.assert_export_replays()


def test_a_pause_and_a_mute_give_their_time_back_once(world, day):
    left = day.time_left
    world.call(world.runtime.muted, BOT, day.group, True, None)
    world.wait(100)
    day.whisper(day.judge, "/暂停")
    world.wait(100)
    world.call(world.runtime.muted, BOT, day.group, True, 0)
    world.wait(100)
    assert stopped(world, day) is Stop.PAUSED
    day.whisper(day.judge, "/继续")
    assert day.time_left == left


def test_a_mute_that_only_a_refused_send_reveals_is_seldom_tried(world, day):
    began = world.time
    world.link.fate = lambda message: Sent.SENT if message.chat.private else Sent.MUTED
    day.whisper(day.people[0], "/发言 还在吗")
    world.wait(LONG)
    assert stopped(world, day) is Stop.BOT_MUTED
    assert sum(1 for attempt in world.link.attempts if attempt.at > began and attempt.to == day.group) <= 3
    world.link.fate = lambda message: Sent.SENT
    world.wait(800)
    assert "还在吗" in day.heard(began)


def test_the_pages_can_tell_why_a_clock_stands_still(world):
    table = world.table().deal("1.0", 6)
    assert not stopped(world, table)
    table.say(table.judge, "/下一阶段")
    table.say(table.judge, "/下一阶段")
    assert stopped(world, table) is Stop.UNDELIVERED
    world.call(world.runtime.account_down, BOT)
    assert stopped(world, table) is Stop.OFFLINE


def test_an_old_command_does_not_act_on_a_later_phase(world):
    table = world.table().deal("1.0", 6)
    (killer,), (victim, *_) = table.holders("杀手"), table.holders("平民")
    world.wait(100)
    table.next_phase().next_phase()
    began = world.time
    table.whisper(killer, f"/杀 {table.seat(victim)}", age=60)
    table.say(table.judge, "/下一阶段", age=70)
    assert not table.say(victim, "白天说的话", age=80)
    table.whisper(victim, "/身份", age=90)
    world.quiet()
    assert table.phase == "night" and "没有生效" in world.heard(killer, began) and "没有生效" in table.heard(began)
    assert "你是" in world.heard(victim, began) and "群友" not in table.heard(began)
    table.next_phase()
    assert all_in(table)
    table.assert_export_replays()


def test_a_host_whose_clock_is_fast_does_not_take_every_command_for_old(world):
    world.clock.offset += 3600
    world.wait(5)
    table = world.table()
    table.say(table.judge, "/帮助")
    world.wait(10)
    table.deal("1.0", 6).next_phase()
    assert table.phase == "day" and "没有生效" not in table.heard()


@pytest.mark.parametrize("text", ["我在忙，稍后回复", "第{n}次自动回复", "/杀 99", "/身份"])
def test_an_account_that_answers_by_itself_runs_out_and_keeps_its_real_commands(world, text):
    table = world.table().deal("1.0", 6)
    (killer,) = table.holders("杀手")
    answers = []

    def answer(message):
        if message.chat.id == killer:
            answers.append(message)
            world.runtime.hear(world.message(killer, text.format(n=len(answers))))

    world.link.listeners.append(answer)
    table.whisper(killer, "/身份")
    world.wait(300)
    assert len(answers) <= (18 if text == "/身份" else 6)
    world.link.listeners.clear()
    for _ in range(200):
        table.whisper(killer, "在忙")
    began = world.time
    table.whisper(killer, f"/杀 {table.seat(table.holders('平民')[0])}")
    world.quiet()
    assert "今夜已定" in world.heard(killer, began)

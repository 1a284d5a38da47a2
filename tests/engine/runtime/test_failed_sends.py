"""Results, secrets and mutes are kept until they are through, and the right people are told."""

import asyncio

import pytest

from faguan_engine.outbox.link import UNTIL_THEY_WRITE, Chat, Sent
from tests.support.world import World

FATES = [Sent.REFUSED, Sent.UNKNOWN]


def failing(world, chat, fate, *, seconds=float("inf"), times=float("inf")):
    """From now on. Returns the tries that failed."""
    until = world.time + seconds
    failed = []

    def fate_of(message):
        if message.chat.id != chat or world.time > until or len(failed) >= times:
            return Sent.SENT
        failed.append(message)
        return fate

    world.link.fate = fate_of
    return failed


def mend(world):
    world.link.fate = lambda message: Sent.SENT


def end(table):
    table.say(table.judge, "/结束游戏")
    table.say(table.judge, "/确认")


@pytest.mark.parametrize("fate", FATES)
@pytest.mark.parametrize(("seconds", "restart"), [(5, False), (1000, False), (1000, True)])
def test_the_result_is_told_though_the_group_refuses_sends_as_the_game_ends(world, fate, seconds, restart):
    table = world.table().deal("1.0", 6)
    world.quiet()
    failed = failing(world, table.group, fate, seconds=seconds)
    end(table)
    world.wait(seconds / 2)
    if restart:
        world.restart()
    world.wait(2 * seconds + 10)
    assert table.heard().count("期结束") == 1 and len(failed) < 40


@pytest.mark.parametrize("restart", [False, True])
def test_a_few_words_that_wait_as_the_game_ends_are_no_backlog(world, restart):
    table = world.table().deal("1.0", 6)
    world.quiet()
    failing(world, table.group, Sent.REFUSED, seconds=20)
    table.whisper(table.judge, "/公告 明晚八点重赛")
    end(table)
    world.wait(10)
    if restart:
        world.restart()
    world.wait(120)
    assert "明晚八点重赛" in table.heard()


def before_the_witch_wakes(world):
    table = world.table().deal("标准狼人杀 人数=9 警长=开", 9)
    table.whisper(table.holders("狼人")[0], f"/刀 {table.seat(table.holders('平民')[0])}")
    world.quiet()
    return table, *table.holders("女巫")


def late_night(trouble):
    """Its length by the group's messages, and what 女巫 and the judge have heard in it and after it."""
    with World(interval=2) as world:
        table, witch = before_the_witch_wakes(world)
        began = world.time
        trouble(world, witch)
        world.until(lambda: "上警" in table.heard(began))
        opening, closing = world.to(table.group, began)
        in_time = world.heard(witch, began), world.heard(table.judge, began)
        mend(world)
        world.link.latency = lambda message: 0.1
        world.wait(120)
        later = world.heard(witch, closing.at), world.heard(table.judge, closing.at)
        return round(closing.at - opening.at), in_time, later


@pytest.fixture(scope="module")
def usual_length():
    return late_night(lambda world, witch: None)[0]


@pytest.mark.parametrize("fate", FATES)
def test_two_failed_sends_to_the_witch_cost_her_nothing_and_trouble_nobody(usual_length, fate):
    length, (to_her, to_judge), (_, later) = late_night(lambda world, witch: failing(world, witch, fate, times=2))
    assert length == usual_length and "/救" in to_her and "送达" not in to_judge + later


@pytest.mark.parametrize("fate", FATES)
@pytest.mark.parametrize("hangs", [0.1, 25])
def test_a_prompt_that_never_arrives_changes_no_length_and_she_and_the_judge_are_told(usual_length, fate, hangs):
    def trouble(world, witch):
        failing(world, witch, fate)
        world.link.latency = lambda message: hangs if message.chat.id == witch else 0.1

    length, (in_time, _), (to_her, to_judge) = late_night(trouble)
    assert abs(length - usual_length) <= 2 and not in_time  # a retry may have had the turn before the group's
    assert "没能及时送达" in to_her and "/救" not in to_her and "都没能送达" in to_judge


def test_a_prompt_that_was_never_fetched_is_reported_too(world):
    table, witch = before_the_witch_wakes(world)
    world.link.delays[Chat(witch, private=True)] = UNTIL_THEY_WRITE
    world.until(lambda: "都没能送达" in world.heard(table.judge))
    world.link.delays.clear()
    world.until(lambda: "没能及时送达" in world.heard(witch))


def test_so_is_a_role_card_that_missed_the_first_night_once(world):
    table = world.table()
    unlucky = table.recruit(6)[2]
    world.link.delays[Chat(unlucky, private=True)] = UNTIL_THEY_WRITE
    table.deal("1.0", 6).next_phase().next_phase().next_phase()
    world.link.delays.clear()
    world.wait(70)
    assert world.heard(table.judge).count("都没能送达") == (2 if unlucky in table.holders("杀手") else 1)
    assert "你是" in world.heard(unlucky) and "没能及时送达" in world.heard(unlucky)


@pytest.mark.parametrize("restart", [False, True])
def test_a_warning_is_taken_back_when_a_later_try_gets_through(world, restart):
    table = world.table()
    unlucky = table.recruit(6)[2]
    failing(world, unlucky, Sent.REFUSED)
    table.deal("1.0", 6)
    world.wait(600)
    assert world.heard(table.judge).count("没能确认送达") == 1
    mend(world)
    if restart:
        world.restart()
    world.wait(700)
    assert world.heard(unlucky).count("你是") == 1 and world.heard(table.judge).count("补发成功") == 1
    assert not table.game.desk.flags


def test_what_was_set_aside_follows_at_once_when_the_chat_works_again_and_says_that_it_is_late(world):
    table = world.table().deal("2.0", 12)
    police = table.holders("警察")[0]
    world.quiet()
    failing(world, police, Sent.REFUSED)
    table.whisper(table.judge, f"/私信 {table.seat(police)} 第一句")
    world.wait(100)
    table.whisper(table.judge, f"/私信 {table.seat(police)} 第二句")
    world.wait(3000)
    mend(world)
    began = world.time
    table.whisper(police, "/状态")
    world.wait(8)
    late = world.to(police, began)[1].text
    assert late.index("补发") < late.index("第一句") < late.index("第二句")


def test_an_announcement_that_paused_the_game_is_still_told(world):
    table = world.table().deal("1.0", 6)
    world.quiet()
    failing(world, table.group, Sent.REFUSED, seconds=200)
    table.say(table.judge, "/下一阶段")
    world.wait(400)
    assert table.game.clock.paused and "天亮了" in table.heard() and "/继续" in table.heard()
    assert "补发成功" in world.heard(table.judge)


@pytest.mark.parametrize("interval", [None, 0])
def test_an_announcement_does_not_wait_out_the_tries_of_a_receipt_ahead_of_it(interval):
    with World(interval=interval) as world:
        table = world.table().sign_up("1.0", 6)
        failed = failing(world, table.group, Sent.UNKNOWN)
        world.until(lambda: failed)
        table.say(table.judge, "/开始")
        world.until(lambda: len(failed) == 2)
        assert "游戏开始" in failed[1].text


def test_a_secret_is_tried_no_more_once_its_game_is_over(world):
    table = world.table()
    failed = failing(world, table.recruit(6)[2], Sent.REFUSED)
    table.deal("1.0", 6)
    end(table)
    world.wait(100)
    tries = len(failed)
    world.restart()
    world.wait(100)
    assert not any("你是" in message.text for message in failed[tries:])


def test_a_message_that_is_too_long_for_the_service_arrives_whole_in_shorter_ones(world):
    table = world.table().deal("1.0", 6)
    world.link.fate = lambda message: Sent.TOO_LONG if len(message.text) > 300 else Sent.SENT
    words = "".join(f"第{number}句。" for number in range(150))
    table.whisper(table.judge, f"/公告 {words}")
    world.quiet()
    assert words in table.heard().replace("\n", "").replace("｜", "")


class Mutes:
    """Who is muted in the group, behind a service that fails when told to."""

    def __init__(self, world):
        self.until = {}
        self.fate = lambda seconds: Sent.SENT
        self.calls = 0
        self._world = world
        world.link.mute = self._mute

    async def _mute(self, group, account, seconds):
        await asyncio.sleep(0.1)
        self.calls += 1
        fate = self.fate(seconds)
        if fate is Sent.SENT:
            self.until[account] = self._world.time + seconds
        return fate

    @property
    def now(self):
        return {account for account, until in self.until.items() if until > self._world.time}


@pytest.mark.parametrize("fate", [*FATES, Sent.OFFLINE, Sent.LATER])
@pytest.mark.parametrize("restart", [False, True])
def test_an_unmute_is_tried_until_it_works(world, fate, restart):
    mutes = Mutes(world)
    table = world.table().deal("1.0 禁言=开 夜晚=1小时", 6)
    assert len(mutes.now) == 6
    mutes.fate = lambda seconds: fate
    table.next_phase()
    world.wait(10)
    if restart:
        world.restart()
    mutes.fate = lambda seconds: Sent.SENT
    world.wait(10)
    assert not mutes.now


def test_a_mute_that_failed_is_made_good_but_never_after_its_unmute(world):
    mutes = Mutes(world)
    mutes.fate = lambda seconds: Sent.UNKNOWN
    table = world.table().deal("1.0 禁言=开 夜晚=1小时", 6)
    mutes.fate = lambda seconds: Sent.SENT
    world.wait(30)
    assert len(mutes.now) == 6
    mutes.fate = lambda seconds: Sent.UNKNOWN
    table.next_phase().next_phase().next_phase()
    mutes.fate = lambda seconds: Sent.SENT
    world.wait(30)
    world.restart()
    world.wait(30)
    assert table.phase == "day" and not mutes.now


def test_an_unmute_that_never_works_is_dropped_once_the_mute_has_lapsed(world):
    mutes = Mutes(world)
    table = world.table().deal("1.0 禁言=开 夜晚=2分钟", 6)
    mutes.fate = lambda seconds: Sent.REFUSED
    end(table)
    world.wait(300)
    calls = mutes.calls
    world.restart()
    world.wait(1000)
    assert mutes.calls == calls

"""No group crowds out another, and no person the rest of their group."""

import pytest

from bench import pace

LONG = "话" * 5000


@pytest.mark.parametrize("neighbour", pace.NEIGHBOURS)
def test_cards_come_within_30_seconds_beside_a_busy_group(neighbour):
    assert pace.busy_neighbour(seed=0, neighbour=neighbour) <= 30


@pytest.mark.parametrize("neighbour", pace.NEIGHBOURS)
def test_a_checks_result_comes_at_once_beside_a_busy_group(world, neighbour):
    table = world.table().deal("2.0", 8)
    police = table.holders("警察")[0]
    pace.keep_busy(world, neighbour)
    world.wait(20)
    began = world.time
    table.whisper(police, f"/查 {table.seat(table.holders('杀手')[0])}")
    table.say(table.judge, "/下一阶段")
    world.until(lambda: "杀手" in world.heard(police, began), patience=20)


@pytest.mark.parametrize("version", ["4.0", "紫陌"])
def test_the_receipts_of_a_sign_up_merge(world, version):
    table = world.table().sign_up(version, 1)
    world.quiet()
    began = world.time
    masked = table.game.policy.secret_signup
    for number in range(30):
        (table.whisper if masked else table.say)(table.people[0], f"/报名 阿{number}")
        world.wait(1)
    world.quiet()
    assert sum(1 for attempt in world.link.sent if attempt.at > began) <= 7
    assert "阿29" in world.heard(table.people[0] if masked else table.group)


@pytest.mark.parametrize("restart", [False, True])
def test_a_flood_of_proclamations_is_capped_delays_no_result_and_ends_with_the_game(world, restart):
    table = world.table().deal("1.0", 6)
    for number in range(100):
        table.whisper(table.judge, f"/公告 {number}{LONG}")
    assert world.runtime.health().accounts[0].queued < 110
    world.until(lambda: "没有生效" in world.heard(table.judge), patience=10)
    began = world.time
    table.say(table.judge, "/下一阶段")
    world.until(lambda: "天亮了" in table.heard(began), patience=4)
    table.say(table.judge, "/结束游戏")
    table.say(table.judge, "/确认")
    ended = world.time
    if restart:
        world.restart()
    world.wait(600)
    assert "期结束" in table.heard() and len(world.to(table.group, ended)) <= 3


def test_one_wolfs_flood_delays_neither_a_teammates_receipt_nor_their_talk(world):
    table = world.table().deal("2.0", 16)
    talker, mate, third, *_ = table.holders("杀手")
    world.quiet()
    for number in range(10):
        table.whisper(talker, f"/密谈 {number}{LONG}")
    world.wait(10)
    began = world.time
    table.whisper(mate, f"/杀 {table.seat(table.holders('平民')[0])}")
    table.whisper(mate, "/密谈 就他了")
    world.wait(12)
    assert "今夜已定" in world.heard(mate, began) and "就他了" in world.heard(third, began)
    world.quiet()
    assert "没有生效" in world.heard(talker) and world.heard(mate).count("话") < 2 * len(LONG)


def test_one_masks_flood_delays_no_other_post_and_what_was_taken_arrives_whole(world):
    table = world.table().deal("紫陌", 12)
    while table.phase != "day":
        table.next_phase()
    world.quiet()
    began = world.time
    for _ in range(2):
        table.whisper(table.people[0], f"/发言 {LONG}")
    table.whisper(table.people[1], "/发言 我先说一句")
    world.until(lambda: "我先说一句" in table.heard(began), patience=8)
    world.quiet()
    assert table.heard(began).count("话") == 2 * len(LONG)


def test_answers_that_share_a_message_say_whose_they_are(world):
    table = world.table().deal("1.0", 6)
    world.quiet()
    world.wait(5)
    began = world.time
    for person in table.people[:3]:
        table.say(person, "/杀 4")
    world.quiet()
    alone, merged = (attempt.text for attempt in world.to(table.group, began))
    assert merged == f"群友2君：{alone}\n群友3君：{alone}"


def test_so_do_answers_that_are_no_refusals(world):
    table = world.table().deal("1.0", 6).next_phase()
    world.quiet()
    world.wait(5)
    began = world.time
    for person, line in zip(table.people, ("/状态", "/票型", "/投票 1"), strict=False):
        table.say(person, line)
    world.quiet()
    ballots, *_, receipt = world.to(table.group, began)[1].text.splitlines()
    assert ballots.startswith("群友2君：") and receipt.count("群友3君") == 1

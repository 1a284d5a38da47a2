"""What people wrote is deleted some days after their game, if the host asks for that."""

import pytest

from faguan.main import main
from faguan_engine.reading.times import DAY, HOUR
from faguan_engine.store import retention
from tests.support.world import World

SAID = ("队内的悄悄话", "被拒的私聊", "群里的发言", "局外人的私聊")


def chatty_game(world):
    table = world.table().deal("1.0 白天=10天", 12).next_phase()
    table.whisper(table.holders("杀手")[0], f"/密谈 {SAID[0]}")
    table.whisper(table.holders("平民")[0], f"/投票 {SAID[1]}")
    table.say(table.holders("平民")[0], SAID[2])
    world.hear("777", f"/报名 {SAID[3]}")
    return table


def finish(table):
    for killer in table.holders("杀手"):
        table.say(table.judge, f"/移出 {table.seat(killer)}")
    table.world.quiet()


def on_disk(world):
    files = b"".join(file.read_bytes() for file in world.location.data_dir.glob("faguan.db*"))
    return [text for text in SAID if text.encode() in files]


def forget(world, days_on, keep_days):
    world.quiet()
    world.wait(1)
    world.run(retention.forget(world.runtime.archive, world.true_time + int(days_on * DAY), keep_days))
    return on_disk(world)


def answer(table, text):
    since = table.world.time
    table.say(table.judge, text)
    table.world.quiet()
    return table.heard(since)


def test_talk_goes_after_its_days_and_results_stay(world, monkeypatch, capsys):
    table = chatty_game(world)
    assert forget(world, 5, keep_days=2) == list(SAID[:3])
    finish(table)
    kept = [answer(table, text) for text in ("/复盘", "/排行", "/账单")]
    assert forget(world, 1000, keep_days=None) == forget(world, 1.9, keep_days=2) == list(SAID[:3])
    assert forget(world, 2.1, keep_days=2) == []
    assert [answer(table, text) for text in ("/复盘", "/排行", "/账单")] == kept
    assert "回退" in answer(table, "/回退") and not table.game.desk.proposal
    for command in ("/回退", "/记录 1"):
        assert "保留期限" in answer(table, command)
    world.stop()

    monkeypatch.setenv("FAGUAN_DATA_DIR", str(world.location.data_dir))
    monkeypatch.chdir(world.location.data_dir)
    assert main(["export", "--group", table.group]) == 1 and "FAGUAN_KEEP_DAYS" in capsys.readouterr().err
    for command in (["export", "--json"], ["replay"], ["ledger", "--results"]):
        assert main([*command, "--group", table.group]) == 0


def test_the_next_game_keeps_its_own_talk(world):
    table = chatty_game(world)
    finish(table)
    table.deal("1.0", 12).next_phase().say(table.people[0], "这一局的发言")
    assert forget(world, 30, keep_days=1) == []
    assert "这一局的发言" in table.assert_export_replays()


def test_a_message_that_comes_again_is_still_stopped(world):
    table = chatty_game(world)
    finish(table)
    message = world.message(table.judge, "/调账 1 +5 金币 补发", table.group)
    world.call(world.runtime.hear, message)
    booked = table.room.group.booked
    assert forget(world, 0, keep_days=0) == []
    world.restart()
    world.call(world.runtime.hear, message)
    assert table.room.group.booked == booked


@pytest.mark.parametrize(("keep_days", "left"), [(0, 0), (None, len(SAID))])
def test_the_bot_sees_to_it_every_hour(keep_days, left):
    with World(keep_days=keep_days) as world:
        finish(chatty_game(world))
        world.wait(HOUR)
        assert len(on_disk(world)) == left


@pytest.mark.parametrize("keep_days", [2, None])
def test_a_complaint_that_no_admin_has_collected_goes_too(keep_days):
    with World(keep_days=keep_days) as world:
        table = world.table()
        table.say(table.judge, f"/投诉 {SAID[2]}")
        world.restart(after=DAY)
        world.wait(HOUR)
        assert SAID[2] in table.room.group.complaints[0].text
        world.restart(after=DAY)
        world.wait(HOUR)
        assert bool(table.room.group.complaints) is bool(on_disk(world)) is (keep_days is None)

"""What the clock does to a game that nobody attends, with the runtime and its database."""

HOUR = 3600


def test_a_sign_up_lapses_even_after_a_restart(world):
    table = world.table()
    (opener,) = table.recruit(1)
    table.say(opener, "/来一局 2.0")
    world.quiet()
    world.restart()
    world.wait(HOUR)
    assert table.phase == "over" and "已取消" in table.heard()


def test_a_game_that_was_left_is_filed_when_the_next_one_opens(world):
    table = world.table()
    opener, *others = table.recruit(7)
    table.say(opener, "/来一局 1.0 7人")
    for player in others:
        table.say(player, "/报名")
    world.wait(HOUR)
    assert table.heard().count("对局暂停") == 1
    table.assert_export_replays()

    table.say(others[0], "/来一局 2.0")
    world.quiet()
    world.restart()
    table.say(opener, "/复盘 1")
    world.quiet()
    assert table.game.number == 2 and "杀手（杀手方）" in table.heard()


def test_a_judges_small_talk_keeps_a_formal_game_going_and_silence_pauses_it(world):
    table = world.table().deal("1.0 节奏=快速", 6)
    for _ in range(4):
        world.wait(600)
        table.say(table.judge, "我还在")
    assert not table.game.clock.paused
    world.wait(HOUR)
    assert table.game.clock.paused and "溺水" not in table.heard()
    table.assert_export_replays()

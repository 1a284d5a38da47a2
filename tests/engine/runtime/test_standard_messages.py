"""What a game of 标准狼人杀 costs in messages, with pacing on."""

from collections import Counter

from tests.support.world import World


def play_nine(world):
    """Three nights and days. Everyone acts, speaks and votes, and nobody is judge."""
    table = world.table()
    people = table.recruit(9)
    table.say(people[0], "/来一局 预女猎")
    for person in people[1:]:
        table.say(person, "报名")
    world.until(lambda: table.game.playing)
    dealt = world.time
    wolves, villagers = table.holders("狼人"), table.holders("平民")
    (seer,), (witch,), (hunter,) = map(table.holders, ("预言家", "女巫", "猎人"))

    def living():
        return [person for person, row in zip(people, table.state["players"], strict=True) if row["alive"]]

    def wait_for(phase):
        world.until(lambda: table.phase == phase)
        table.running()
        world.wait(3)

    for victim, exiled in zip((hunter, villagers[0], villagers[1]), wolves, strict=True):
        wait_for("night")
        table.whisper(seer, f"验{table.seat(exiled)}")
        for wolf in set(wolves) & set(living()):
            table.whisper(wolf, f"刀{table.seat(victim)}")
            world.wait(3)
        wait_for("late_night")
        if victim == hunter:
            table.whisper(witch, "救")
        else:
            wait_for("parting")
            table.say(victim, "过")
        wait_for("speech")
        while speaker := table.running().state["speaker"]:
            world.wait(20)
            table.say(next(player.account for player in table.game.players if player.name == speaker), "过")
        for person in living():
            world.wait(1)
            table.say(person, f"投{table.seat(exiled)}")
        if table.game.live:
            wait_for("parting")
            table.say(exiled, "过")
    world.quiet()
    return table, [attempt for attempt in world.link.sent if attempt.at >= dealt]


def test_a_nine_player_game_sends_what_is_needed_and_no_more():
    with World() as world:
        table, sent = play_nine(world)
        assert table.state["winner"] == "好人方"
        counts = Counter(attempt.to for attempt in sent)
        assert [counts[villager] for villager in table.holders("平民")] == [1, 1, 1]
        assert counts[table.holders("猎人")[0]] == 1
        assert len(sent) <= 75


def test_a_short_phase_gives_no_time_of_day_since_delivery_moves_it(world):
    table = world.table().deal("预女猎", 9)
    assert "还有45秒截止" in table.heard() and "截止：" not in table.heard()
    table.say(table.judge, "/延时 10分钟")
    world.quiet()
    assert "截止：" in table.heard()

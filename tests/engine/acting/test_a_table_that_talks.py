"""Twelve people play with pacing on, in whole sentences and with no slash."""

from itertools import cycle

BALLOTS = (
    "听了一圈，我这票给{}号",
    "头{}",
    "我投{}号吧，错了别怪我",
    "{}号发言不太行，投他",
    "法官，我投{}",
    "{}",
    "那就投{}号吧",
    "tou {}",
)


def say_and_confirm(world, table, person, line, *, private=False):
    """They answer the bot's question if it asks one, as soon as they can read it."""
    send = table.whisper if private else table.say
    send(person, line)
    if any(asked.account == person for asked in table.game.asked):
        world.quiet()
        send(person, "对")
    world.wait(1)


def test_every_vote_is_counted(world):
    table = world.table()
    people = table.recruit(12)
    table.say(people[0], "都到了，帮我们开一局12人的狼人杀吧", addressed=True)
    for person, line in zip(people[1:], cycle(["我也来玩", "刚到家，算我一个", "我要报名"]), strict=False):
        table.say(person, line)
    world.until(lambda: table.game.playing)
    wolves, villagers = table.holders("狼人"), table.holders("平民")
    (seer,), (witch,) = table.holders("预言家"), table.holders("女巫")
    lines = cycle(BALLOTS)

    def living():
        return [person for person, row in zip(people, table.state["players"], strict=True) if row["alive"]]

    def wait_for(phase):
        world.until(lambda: table.phase == phase)
        table.running()

    def speeches():
        while speaker := table.running().state["speaker"]:
            person = next(player.account for player in table.game.players if player.name == speaker)
            table.say(person, "我是好人，要是3号说不清楚，今天可能会投他")
            table.say(person, "就这些，我说完了")

    def vote(voters, target, weight):
        for voter in voters:
            say_and_confirm(world, table, voter, next(lines).format(table.seat(target)))
        assert table.state["tally"] == {table.game.players[table.seat(target) - 1].name: weight}

    for night, exiled in enumerate(wolves):
        wait_for("night")
        say_and_confirm(world, table, seer, f"法官你好，今晚想验一下{table.seat(exiled)}号", private=True)
        say_and_confirm(world, table, exiled, f"到{table.seat(villagers[max(0, night - 1)])}吧", private=True)
        if not night:
            wait_for("late_night")
            table.whisper(witch, "第一晚还是救一下吧")
            wait_for("nomination")
            for candidate in (seer, exiled):
                table.say(candidate, "那我也上个警")
            wait_for("campaign")
            speeches()
            vote([person for person in people if person not in (seer, exiled)], seer, 10)
        wait_for("speech")
        speeches()
        vote(living(), exiled, len(living()) + 0.5)

    assert table.state["winner"] == "好人方"
    assert len(living()) == 5
    table.assert_export_replays()

"""A table of computers in the simulated world."""


def first_day(world, options=""):
    """A game of 2.0 whose first day has just opened. Its one person, in seat 1, is a 杀手 among nine computers."""
    table = world.table()
    (person,) = table.recruit(1)
    table.say(table.judge, f"/开局 2.0 节奏=快速 配置=杀手2,警察2,平民6 {options}")
    table.say(person, "/报名")
    table.say(table.judge, "/补位")
    # Unshuffled, the deck starts with the 杀手.
    world.dice.shuffle = lambda cards: None
    table.say(table.judge, "/开始")
    del world.dice.shuffle
    table.running()
    table.whisper(person, "/杀 10")
    world.quiet()
    table.say(table.judge, "/下一阶段")
    assert table.phase == "day", table.heard()
    return table

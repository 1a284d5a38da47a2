"""Two games that differ in one secret look the same to everyone who is not in on it."""

import pytest

from faguan_engine.model.effects import GROUP
from faguan_engine.model.inputs import Delivered, Said, Tick
from faguan_engine.step import run_step
from tests.rules.standard.tables import ROLES, seated, table

DECK = "狼人 狼1..3, 预言家 预, 女巫 巫, 猎人 猎, 守卫 守, 平民 民1..5"
GUN_MOVED = "狼人 狼1..3, 预言家 预, 女巫 巫, 平民 猎, 守卫 守, 平民 民1..4, 猎人 民5"
WITCH_MOVED = "狼人 狼1..3, 预言家 预, 平民 巫, 猎人 猎, 守卫 守, 平民 民1..4, 女巫 民5"
SEER_MOVED = "狼人 狼1..3, 平民 预, 女巫 巫, 猎人 猎, 守卫 守, 平民 民1..4, 预言家 民5"
LOOKUPS = ("/状态", "/票型", "/票型 第1天", "/记录 猎", "/复盘", "/帮助", "/规则", "/身份", "/战绩", "/密谈 在吗")
ORDERS = ("/过", "/放弃", "/上警", "/退水", "/弃权", "/投票 猎", "/警徽 1", "/撕警徽", "/发言顺序 逆", "/移出 猎")
SKILLS = ("/开枪 1", "/自爆", "/决斗 1", "/查 1", "/救", "/毒 1", "开枪1", "自爆", "我走了，过", "1")
BY_A_JUDGE_WHO_PLAYS = ("/催", "/回退", "/待办", "/局面", "/下一阶段")
WATCHER = "民1"


def perceived(outcome):
    """All that the watcher can read or time: the group, his own chat, the mutes, the clock and what it waits for."""
    notices = [(notice.to, notice.text, notice.pings) for notice in outcome.notices if notice.to in (GROUP, WATCHER)]
    awaited = outcome.blank_turns + sum(1 for notice in outcome.notices if notice.prompt and notice.gate)
    return notices, outcome.mutes, outcome.room.game.play.timers, outcome.room.game.play.phase, awaited


def tries(insider):
    for text in (*LOOKUPS, *ORDERS, *SKILLS, *BY_A_JUDGE_WHO_PLAYS):
        yield WATCHER, text, True
        yield WATCHER, text, False
    for text in (*LOOKUPS, *ORDERS, *SKILLS):
        yield insider, text, False


def assert_alike(worlds, insider, phases):
    """Go through these phases by the clock, and in each try every line on a copy."""
    for world in worlds:
        world.game.desk.judges = [WATCHER]
        world.game.desk.names[WATCHER] = WATCHER
        world.game.clock.awaits_delivery = True
    for phase in phases:
        assert [world.phase for world in worlds] == [phase, phase]
        for sender, text, private in tries(insider):
            said = Said(worlds[0].game.clock.last_step, sender, text, private=private)
            one, other = (perceived(run_step(world.sandbox.room, said, world.sandbox)) for world in worlds)
            if text != "/下一阶段" or phase != phases[-1]:
                assert one == other, (phase, sender, text)
        if phase != phases[-1]:
            pass_time(worlds, phase)


def pass_time(worlds, phase):
    while worlds[0].phase == phase:
        game = worlds[0].game
        event = Delivered(game.clock.last_step, game.clock.gate) if game.clock.gate else Tick(game.due)
        one, other = (perceived(world.sandbox.apply(event)) for world in worlds)
        assert one == other, phase


@pytest.fixture(params=["模式=休闲", "模式=正式 提前结束=开"])
def options(request):
    return f"禁言=开 {request.param}"


def test_nothing_shows_who_holds_a_gun(options):
    worlds = [table("狼1 私: /杀 猎\n>", f"警长=关 {options}", deck) for deck in (DECK, GUN_MOVED)]
    assert_alike(worlds, "猎", ["late_night", "parting", "speech"])


def test_nothing_shows_who_was_poisoned(options):
    nights = ("狼1 私: /杀 猎\n>\n巫 私: /毒 民2", "狼1 私: /杀 民2\n>\n巫 私: /毒 猎")
    worlds = [table(night, f"警长=关 {options}", DECK) for night in nights]
    assert_alike(worlds, "猎", ["late_night", "parting", "speech"])


@pytest.mark.parametrize(("name", "moved"), [("巫", WITCH_MOVED), ("预", SEER_MOVED)])
def test_nothing_shows_whether_the_witch_or_the_seer_lives(options, name, moved):
    worlds = [table(f"狼1 私: /杀 {name}", f"警长=关 {options}", deck).until("vote") for deck in (DECK, moved)]
    assert_alike(worlds, "民5", ["vote", "night", "late_night", "speech"])


@pytest.mark.parametrize("dead", ["猎", WATCHER])
def test_nothing_shows_who_died_before_the_election(options, dead):
    worlds = [table(f"{night}\n>>\n预 守 狼2: /上警", options, DECK) for night in (f"狼1 私: /杀 {dead}", "")]
    assert_alike(worlds, "猎", ["nomination", "campaign", "election"])


@pytest.mark.parametrize(
    ("options", "moved"),
    [("", "等待 3秒\n送达\n等待 15秒"), ("深夜=5分钟", "送达\n法官: /延时 40秒\n等待 4分钟")],
)
def test_no_mute_is_renewed_as_the_witch_acts_after_the_deadline_has_moved(options, moved):
    chat = table("狼1 私: /杀 猎", f"禁言=开 {options}", DECK)
    chat.game.clock.awaits_delivery = True
    chat(f">\n{moved}")
    assert chat.phase == "late_night" and chat.outcome("巫", "/救", private=True).mutes == []


@pytest.mark.parametrize("name", ["墓", "术", "通"])
def test_nothing_shows_whether_a_later_role_lives(name):
    """Its holder has been removed in one world, and a villager in the other."""
    pairs = (f"{ROLES[name]} 甲, 平民 乙", f"平民 甲, {ROLES[name]} 乙")
    decks = [f"狼人 狼1..2, 预言家 预, 猎人 猎, {pair}, 平民 民1..4" for pair in pairs]
    worlds = [table("法官: /移出 甲", deck=deck).exile("民4") for deck in decks]
    phases = {"墓": ["night"], "术": ["early_night", "night"], "通": ["night", "late_night"]}[name]
    assert_alike(worlds, "猎", ["parting", *phases, "speech"])


@pytest.mark.parametrize(
    ("names", "one", "other"),
    [
        ("影 预 巫", "影 恐惧 预", "影 恐惧 猎"),
        ("影 预 巫", "影 恐惧 狼1", "影 恐惧 巫"),
        ("丘 预 巫", "丘 连 民2 狼1", ""),
        ("术 预 巫", "术 交换 民1 猎", ""),
    ],
)
def test_nothing_shows_what_the_early_part_did(names, one, other):
    worlds = [seated(f"狼1..2 {names} 猎 民1..4").send(orders) for orders in (one, other)]
    assert_alike(worlds, "猎", ["early_night", "night", "late_night", "speech"])


def test_nothing_shows_whether_a_trade_was_made():
    worlds = [seated("狼1..2 商 巫 民1..4").send(orders) for orders in ("商 交易 民2 毒药", "")]
    assert_alike(worlds, "民2", ["night", "late_night", "speech"])


@pytest.mark.parametrize(
    ("name", "order", "one", "other"),
    [
        ("商", "/交易 3 毒药", "狼1 商 狼2 民1..3", "狼1 商 民3 民1..2 狼2"),
        ("混", "/榜样 3", "狼1 混 狼2 民1..3", "狼1 混 民3 民1..2 狼2"),
        ("狼1", "/刀 3", "狼1 预 鬼 民1..3", "狼1 预 民3 民1..2 鬼"),
        ("影", "/恐惧 3", "预 影 狼2 民1..3", "预 影 民3 民1..2 狼2"),
        ("巫", "/毒 3", "狼1 巫 恶 民1..3", "狼1 巫 民3 民1..2 恶"),
    ],
)
def test_a_receipt_does_not_say_whether_an_order_will_work(name, order, one, other):
    worlds = [seated(names)(">" if name == "巫" else "")(f"{name} 私: {order}") for names in (one, other)]
    first, second = (chat.told(name).replace(chat.names([3])[0], "") for chat in worlds)
    assert first == second

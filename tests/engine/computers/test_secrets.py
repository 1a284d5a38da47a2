"""A computer knows only its seat's view, and lets on only what it means to."""

import pytest

from faguan_engine.contract import Roster
from faguan_engine.model import registry
from faguan_engine.model.effects import Kind
from faguan_engine.offline import simulation
from faguan_rules.reasoning import claims

TABLES = {
    "标准狼人杀 配置=狼人2,预言家,猎人,平民6 胜利=屠城": (
        "狼人 {} {} 预言家 猎人" + " 平民" * 5,
        "狼人",
        "平民",
        "预言家",
    ),
    "2.0": ("杀手 {} {} 警察 警察" + " 平民" * 7, "杀手", "平民", "警察"),
    "4.0": ("杀手 {} {} 警察 医生 花蝴蝶" + " 平民" * 6, "杀手", "平民", "警察"),
    "狼人 公布身份=关": ("狼人 {} {} 先知 守护" + " 村民" * 6, "狼人", "村民", "先知"),
}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("version", TABLES)
def test_swapping_hidden_roles_changes_nothing_that_an_uninformed_computer_does(seated, version, seed):
    """Seats 2 and 3 are swapped. Whoever could know is a person, and does the same in both worlds."""
    roles, villain, plain, checker = TABLES[version]
    people = {1, 2, 3, 4, 5} if version == "2.0" else {1, 2, 3, 4}
    worlds = [
        seated(version, people, roles=roles.format(*pair), seed=seed) for pair in ((villain, plain), (plain, villain))
    ]
    lines = 0
    while all(world.game.playing for world in worlds):
        one, other = worlds
        assert one.heard("群") == other.heard("群")
        assert one.game.play.computers == other.game.play.computers
        lines = one.heard("群").count("号 电脑")
        prey = max(player["seat"] for player in one.state["players"] if player["alive"])
        for world in worlds:
            if world.phase == "night" and "人1" not in world.out:
                world(f"人1 私: /杀 {prey}")
            elif world.phase in ("day", "speech"):
                world(f"人4: 我是{checker}，1号金水\n人2: 我怀疑3号\n人3: 2号是狼")
            world("法官: /下一阶段" if not world.state["speaker"] else "等待 90秒")
    assert lines > 20


@pytest.mark.parametrize("name", ["标准狼人杀", "2.0", "4.0", "狼人"])
def test_good_computers_are_understood_to_say_only_what_is_true_and_villains_never_own_up(name):
    version = registry.version(name)
    lore, claimed, bluffs = version.computer.lore, 0, 0
    for seed in range(6):
        sandbox, _ = simulation.sit_down(version, version.deck(12), "", seed, range(1, 13))
        game = sandbox.room.game
        roles, roster = game.deal.roles, Roster([player.name for player in game.players])
        for record in sandbox.records[game.serial]:
            if record.kind is not Kind.POST or not record.title:
                continue
            role, said = roles[int(record.key) - 1], claims.read(record.lines[0], roster, lore.roles)
            assert int(record.key) not in said.accused and len(record.lines[0]) < 80, record
            if role in lore.villains:
                assert f"我是{lore.villain_word}" not in record.lines[0]
                bluffs += said.role == lore.checker
                continue
            assert said.role in ("", role), record
            assert all((roles[seat - 1] in lore.villains) == guilty for seat, guilty in said.checks.items()), record
            assert not said.checks or role == lore.checker, record
            claimed += bool(said.checks)
    assert claimed and bluffs

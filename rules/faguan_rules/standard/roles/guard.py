"""守卫."""

from faguan_engine.contract import Move, Verb
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard.effects import Guard
from faguan_rules.standard.role import Bearing, Company, Role
from faguan_rules.standard.skill import NightSkill, no_repeat
from faguan_rules.standard.state import Kind

GUARD = Verb(
    "守",
    "目标",
    "守卫夜里守一人，不能连续两夜守同一人",
    "/守 3",
    aliases=("守护",),
    synonyms=("守卫", "保护", "保", "盾", "守人"),
    declines=("空守",),
)


def _play(mind: Mind) -> list[Move]:
    # On the first night the antidote is all but sure, and with the guard it would kill.
    if mind.hearsay.night == 1 and mind.lore.healer in mind.sight.deck:
        return []
    return mind.order(GUARD.name, mind.worth_protecting(mind.targets(GUARD.name)))


GUARDING = NightSkill(
    key="guard",
    verb=GUARD,
    hint="守一人",
    bars=(no_repeat,),
    effects=lambda game, use: [Guard(use.target)],
    play=_play,
)

ROLE = Role(
    name="守卫",
    aliases=("守护",),
    kind=Kind.GOD,
    text="每夜私聊我「守 3」替一人挡刀，可以守自己，不能连续两夜守同一人。",
    fine_print="只挡狼刀，挡不住毒药和其他技能。同守同救的人会出局。",
    skills=(GUARDING,),
    company=Company.ANY,
    bearing=Bearing.PROTECTOR | Bearing.COVER,
)

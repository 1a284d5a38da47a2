"""纯白之女, who reads roles, and whose check kills a wolf."""

from collections.abc import Iterator

from faguan_engine.contract import Move
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard.effects import (
    Effect,
    Harm,
)
from faguan_rules.standard.role import Bearing, Role
from faguan_rules.standard.skill import (
    NightSkill,
    not_oneself,
    role_seen,
)
from faguan_rules.standard.state import (
    Cause,
    Game,
    Kind,
    Use,
)
from faguan_rules.standard.verbs import CHECK


def _effects(game: Game, use: Use) -> Iterator[Effect]:
    if use.round > 1 and game[use.fell_on].wolf:
        yield Harm(use.fell_on, Cause("被纯白之女查验"))


def _play(mind: Mind) -> list[Move]:
    unproven = [seat for seat in mind.targets(CHECK.name) if mind.known.get(seat, True)]
    return mind.aim(CHECK.name, mind.most_guilty(unproven))


_CHECKING = NightSkill(
    key="maiden_check",
    verb=CHECK,
    hint="验一人的具体身份，立刻出结果；第二夜起查到的狼出局",
    bars=(not_oneself,),
    answer=role_seen,
    effects=_effects,
    play=_play,
)

ROLE = Role(
    name="纯白之女",
    nicknames=("纯白",),
    kind=Kind.GOD,
    text="每夜私聊我「验 3」，立刻得知他的具体身份；第二夜起，被你查到的狼当夜出局。",
    fine_print="守护和解药都救不了被她查到的狼。第二夜起被狼巫查到，她自己当夜出局。",
    skills=(_CHECKING,),
    bearing=Bearing.CHECKER | Bearing.SLAYER,
)

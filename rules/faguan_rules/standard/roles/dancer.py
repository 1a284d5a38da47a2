"""舞者, whose dance kills the odd one out."""

from collections.abc import Iterator

from faguan_engine.contract import Move, Verb
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard import tactics
from faguan_rules.standard.effects import (
    Dance,
    Effect,
    Shelter,
)
from faguan_rules.standard.role import Bearing, Role
from faguan_rules.standard.skill import (
    FROM_THE_SECOND_NIGHT,
    NightSkill,
    each_player_once,
)
from faguan_rules.standard.state import (
    Cause,
    Game,
    Kind,
    Use,
)

DANCE = Verb(
    "共舞",
    "甲 乙 丙",
    "舞者从第二夜起选三人共舞：不全是一方时，落单的人出局",
    "/共舞 3 5 7",
    synonyms=("舞", "跳", "跳舞", "舞池", "进舞池", "进池"),
)


def _effects(game: Game, use: Use) -> Iterator[Effect]:
    yield Dance(use.targets, Cause("在舞池里落单"))
    if use.seat in use.targets:
        yield Shelter(seats=use.targets, why="{who} 在舞者的舞池里，不怕狼刀", from_knife=True)


def _play(mind: Mind) -> list[Move]:
    """One suspect between the two whom it trusts most, itself first."""
    *others, suspect = sorted(mind.targets(DANCE.name), key=lambda seat: (seat != mind.seat, mind.guilt(seat)))
    if mind.guilt(others[1]) >= tactics.FAIRLY_SURE:
        return []
    return tactics.naming(DANCE.name, *others[:2], suspect)


DANCING = NightSkill(
    key="dance",
    verb=DANCE,
    hint="选三人共舞，不全是一方则落单的出局；每人全局只能跳一次",
    nights=FROM_THE_SECOND_NIGHT,
    count=3,
    bars=(each_player_once,),
    effects=_effects,
    play=_play,
)

ROLE = Role(
    name="舞者",
    kind=Kind.GOD,
    text=(
        "第二夜起，每夜可以私聊我「共舞 3 5 7」：三人不全是一方时，落单的那个出局。每人全局只能跳一次。"
        "你自己进舞池的那一夜，三人都不怕狼刀。毒药对你无效。"
    ),
    fine_print="两狼一好人时出局的是好人，也可能是舞者自己。戴着假面的面具的人算作另一方。解药救不了落单的人。",
    skills=(DANCING,),
    passive=lambda game, dancer: [Shelter(seats=(dancer.seat,), why="{who} 是舞者，毒药无效", from_poison=True)],
    bearing=Bearing.SLAYER | Bearing.PROTECTOR | Bearing.COVER,
)

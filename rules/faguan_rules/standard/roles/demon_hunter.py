"""猎魔人, whose hunt kills a wolf, or else himself."""

from collections.abc import Iterator

from faguan_engine.contract import Verb
from faguan_rules.standard import tactics
from faguan_rules.standard.effects import (
    Effect,
    Harm,
    Shelter,
)
from faguan_rules.standard.role import Bearing, Company, Role
from faguan_rules.standard.skill import (
    FROM_THE_SECOND_NIGHT,
    NightSkill,
    not_oneself,
)
from faguan_rules.standard.state import (
    Cause,
    Game,
    Kind,
    Use,
)

HUNT = Verb(
    "狩猎", "目标", "猎魔人从第二夜起狩猎一人：他是狼则他出局，否则自己出局", "/狩猎 3", synonyms=("猎", "猎杀", "戳")
)


def _effects(game: Game, use: Use) -> Iterator[Effect]:
    if game[use.target].wolf:
        yield Harm(use.target, Cause("被狩猎", disarms=True))
    else:
        yield Harm(use.seat, Cause("狩猎了好人", disarms=True))


_HUNTING = NightSkill(
    key="hunt",
    verb=HUNT,
    hint="他是狼则他出局，否则你出局；不狩猎就不必回复",
    nights=FROM_THE_SECOND_NIGHT,
    bars=(not_oneself,),
    effects=_effects,
    play=lambda mind: mind.order(HUNT.name, tactics.sure_of(mind, HUNT.name)),
)

ROLE = Role(
    name="猎魔人",
    nicknames=("猎魔",),
    kind=Kind.GOD,
    text="第二夜起，每夜可以私聊我「狩猎 3」：他是狼则他出局，否则你出局。毒药对你无效。",
    fine_print="狩猎守不住也救不了，但伤不到梦游的人。被狩猎的狼王不能开枪。",
    skills=(_HUNTING,),
    passive=lambda game, hunter: [Shelter(seats=(hunter.seat,), why="{who} 是猎魔人，毒药无效", from_poison=True)],
    company=Company.MIXED,
    bearing=Bearing.SLAYER | Bearing.COVER,
)

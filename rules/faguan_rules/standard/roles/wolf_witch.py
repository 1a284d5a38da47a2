"""狼巫, who reads roles, and whose check kills 纯白之女."""

from collections.abc import Iterator

from faguan_engine.contract import Move
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard import tactics, texts
from faguan_rules.standard.effects import (
    Effect,
    Harm,
)
from faguan_rules.standard.role import Role
from faguan_rules.standard.roles import white_maiden
from faguan_rules.standard.roles.wolf import SELF_DESTRUCTION
from faguan_rules.standard.skill import (
    NightSkill,
    no_wolf,
    role_seen,
)
from faguan_rules.standard.state import (
    Cause,
    Game,
    Kind,
    Phase,
    Side,
    Use,
)
from faguan_rules.standard.verbs import CHECK

_MAIDEN = white_maiden.ROLE.name


def _effects(game: Game, use: Use) -> Iterator[Effect]:
    if use.round > 1 and game[use.fell_on].role == _MAIDEN:
        yield Harm(use.fell_on, Cause("被狼巫查验"))


def _play(mind: Mind) -> list[Move]:
    targets = mind.targets(CHECK.name)
    seen = [seat for seat in targets if mind.sight.view.rows[seat - 1].role == _MAIDEN]
    claimed = [seat for seat in mind.hearsay.claimants(_MAIDEN) if seat in targets and seat not in mind.known]
    return mind.order(CHECK.name, tactics.anyone(mind, seen or claimed)) or tactics.look_for_gods(mind)


_CHECKING = NightSkill(
    key="wolf_witch_check",
    verb=CHECK,
    hint="验一名好人的具体身份，立刻出结果",
    part=Phase.LATE_NIGHT,
    bars=(no_wolf,),
    answer=role_seen,
    effects=_effects,
    play=_play,
)

ROLE = Role(
    name="狼巫",
    kind=Kind.WOLF,
    side=Side.WOLVES,
    in_pack=True,
    text=(
        texts.CARD_KNIFE
        + "深夜还可以私聊我「验 3」，立刻得知一名好人的具体身份；第二夜起查到纯白之女，她当夜出局。\n"
        + texts.CARD_EXPLODE
    ),
    fine_print="守护和解药都救不了被他查到的纯白之女。",
    skills=(_CHECKING, SELF_DESTRUCTION),
)

"""白狼王, who takes a player along when he self-destructs."""

from msgspec.structs import replace

from faguan_engine.contract import Move, Seat
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard import texts
from faguan_rules.standard.effects import Strike
from faguan_rules.standard.role import Company, Role
from faguan_rules.standard.roles.wolf import EXPLODE, SELF_DESTRUCTION, died_in_the_night, explode
from faguan_rules.standard.skill import not_oneself
from faguan_rules.standard.state import Cause, Game, Kind, Player, Side

TAKEN_ALONG = Cause("被白狼王带走", seen_as="taken")


def _take_along(game: Game, king: Player, target: Seat) -> Strike:
    alone = explode(game, king, target)
    if not target or died_in_the_night(game, king):
        return alone
    return replace(
        alone,
        fates=alone.fates | {target: [TAKEN_ALONG]},
        shown={king.seat: king.role},
        told="{by_shown}自爆，带走了 {target_shown}。",
    )


def _play(mind: Mind) -> list[Move]:
    return mind.order(EXPLODE.name, mind.most_dangerous(mind.targets(EXPLODE.name))) if mind.cornered else []


_TAKING_ALONG = replace(
    SELF_DESTRUCTION,
    key="take_along",
    hint="带一人一起出局，结束白天",
    count=1,
    target_optional=True,
    bars=(not_oneself,),
    strike=_take_along,
    play=_play,
)

ROLE = Role(
    name="白狼王",
    kind=Kind.WOLF,
    side=Side.WOLVES,
    in_pack=True,
    text=texts.CARD_KNIFE + "白天发言时可以私聊我「自爆 3」，带一人一起出局并结束白天。",
    fine_print="不带人的自爆只亮出「狼人」。被带走的人可以开枪。",
    skills=(_TAKING_ALONG,),
    company=Company.ANY,
)

"""狼美人, whose latest choice leaves with her."""

from collections.abc import Iterator

from faguan_engine.contract import Move, Seat, Verb
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard import texts
from faguan_rules.standard.effects import (
    Bond,
)
from faguan_rules.standard.role import Bearing, Company, Role
from faguan_rules.standard.roles.knight import LOST_DUEL
from faguan_rules.standard.skill import (
    NightSkill,
)
from faguan_rules.standard.state import (
    Cause,
    Game,
    Kind,
    Player,
    Side,
)

CHARM = Verb("魅惑", "目标", "狼美人夜里魅惑一名好人，自己出局时他随之出局", "/魅惑 3", synonyms=("魅", "连", "睡"))
CHARMED = Cause("随狼美人殉情", follows=True)


def _no_wolf(game: Game, beauty: Player, skill: str) -> dict[Seat, str]:
    return dict.fromkeys(beauty.mates, "不能魅惑狼，请换一个目标。")


def _play(mind: Mind) -> list[Move]:
    return mind.order(CHARM.name, mind.most_dangerous(mind.targets(CHARM.name), spare_checkers=True))


CHARMING = NightSkill(
    key="charm", verb=CHARM, hint="魅惑一名好人", bars=(_no_wolf,), reminder="最近魅惑的是 {who}。", play=_play
)


def _bonds(game: Game, beauty: Player) -> Iterator[Bond]:
    if charms := beauty.uses_of(CHARMING.key):
        yield Bond(beauty.seat, charms[-1].target, CHARMED, unless=(LOST_DUEL,))


ROLE = Role(
    name="狼美人",
    kind=Kind.WOLF,
    side=Side.WOLVES,
    in_pack=True,
    text=texts.CARD_KNIFE + "每夜还可以私聊我「魅惑 3」：你出局时，最近被魅惑的人随你出局。不能自爆，也不能被刀。",
    fine_print="被决斗或被法官移出时不带人。只因魅惑出局的猎人不能开枪。",
    skills=(CHARMING,),
    never_knifed=True,
    bonds=_bonds,
    company=Company.ANY,
    bearing=Bearing.BINDER,
)

"""恶灵骑士, who never dies at night, and turns the first check or poison on its user."""

from collections.abc import Iterator

from faguan_rules.standard import texts
from faguan_rules.standard.effects import (
    Effect,
    Mirror,
    Shelter,
)
from faguan_rules.standard.role import Bearing, Role
from faguan_rules.standard.state import (
    Cause,
    Game,
    Kind,
    Player,
    Side,
)


def _passive(game: Game, knight: Player) -> Iterator[Effect]:
    why = "{who} 是恶灵骑士，夜里不会出局"
    yield Shelter(seats=(knight.seat,), why=why, from_knife=True, from_poison=True, from_harm=True)
    yield Mirror(seat=knight.seat, cause=Cause("被恶灵骑士反伤"), checks_too=True, once=True)


ROLE = Role(
    name="恶灵骑士",
    aliases=("恶夜骑士",),
    nicknames=("恶灵",),
    kind=Kind.WOLF,
    side=Side.WOLVES,
    in_pack=True,
    text=texts.CARD_KNIFE + "你夜里不会出局；第一个验你或毒你的人被反伤，当夜出局。不能自爆，也不能被刀。",
    fine_print="反伤只有一次，守不住；同夜又验又毒，只有预言家出局。验他的结果是「狼人」。白天被放逐或中枪照常出局。",
    never_knifed=True,
    passive=_passive,
    bearing=Bearing.BINDER,
)

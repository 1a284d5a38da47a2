"""魔术师, who swaps two seats for a night."""

from faguan_engine.contract import Move, Verb
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard import tactics
from faguan_rules.standard.effects import Swap
from faguan_rules.standard.role import Bearing, Role
from faguan_rules.standard.skill import NightSkill, each_player_once
from faguan_rules.standard.state import Kind, Phase

SWAP = Verb(
    "交换",
    "甲 乙",
    "魔术师入夜时交换两人：当夜对其中一人的查验、刀和毒落到另一人身上",
    "/交换 3 5",
    synonyms=("换", "互换", "对换", "调换"),
    declines=("空换",),
)


def _play(mind: Mind) -> list[Move]:
    """It turns the knife from a known god onto a suspect. With no such pair it would only mislead the checks."""
    targets = mind.targets(SWAP.name)
    gods = [seat for seat in targets if mind.hearsay.roles.get(seat, mind.lore.villager) != mind.lore.villager]
    prey = mind.worth_protecting(seat for seat in gods if mind.guilt(seat) < tactics.FAIRLY_SURE)
    suspect = mind.most_guilty(seat for seat in targets if seat != prey)
    return tactics.naming(SWAP.name, prey, suspect) if prey and suspect else []


_SWAPPING = NightSkill(
    key="swap",
    verb=SWAP,
    hint="交换两人，每人全局只能被换一次",
    part=Phase.EARLY_NIGHT,
    count=2,
    bars=(each_player_once,),
    effects=lambda game, use: [Swap(*use.targets)],
    play=_play,
)

ROLE = Role(
    name="魔术师",
    kind=Kind.GOD,
    text=(
        "每夜入夜时先私聊我「交换 3 5」：当夜对其中一人的查验、刀和毒，都落到另一人身上。"
        "可以换自己，每人全局只能被换一次。"
    ),
    fine_print="开枪不受影响。女巫得知的、自救依据的都是狼队选的那个人，解药救的是实际中刀的人。",
    skills=(_SWAPPING,),
    bearing=Bearing.SWAPPER | Bearing.PROTECTOR,
)

"""狼人, and the self-destruction that most of the pack shares. The knife is in `pack`."""

from faguan_engine.contract import Seat, Verb
from faguan_rules.standard import texts
from faguan_rules.standard.effects import Strike
from faguan_rules.standard.role import Company, Role
from faguan_rules.standard.skill import DaySkill
from faguan_rules.standard.state import Cause, Game, Kind, Phase, Player, Side

EXPLODE = Verb(
    "自爆",
    "[目标]",
    "狼人在发言时自爆出局，结束白天；白狼王可以带走一人",
    "/自爆",
    synonyms=tuple(f"自爆{pause}{take}" for pause in ("", " ", "，") for take in ("带", "带走", "不带人")),
    by_day=True,
)
EXPLOSION = Cause("自爆", seen_as="blast", disarms=True)


def explode(game: Game, wolf: Player, target: Seat) -> Strike:
    return Strike(
        fates={wolf.seat: [EXPLOSION]},
        shown={wolf.seat: ROLE.name},
        told="{by_shown}自爆。",
        receipt="你自爆了。",
        then_do="请到群里留遗言。",
    )


def died_in_the_night(game: Game, wolf: Player) -> bool:
    """In the campaign he may still self-destruct, but only as an ordinary wolf, and nothing may show that he died."""
    return wolf.seat in game.night.fates


SELF_DESTRUCTION = DaySkill(
    key="explode",
    verb=EXPLODE,
    hint="自己出局，结束白天",
    count=0,
    phases=(Phase.CAMPAIGN, Phase.SPEECH, Phase.PK_DEBATE),
    not_now="只有轮流发言的时候才能自爆。",
    strike=explode,
    play=lambda mind: [],
)

ROLE: Role = Role(
    name="狼人",
    kind=Kind.WOLF,
    side=Side.WOLVES,
    in_pack=True,
    text=texts.CARD_KNIFE + texts.CARD_EXPLODE,
    fine_print="可以刀队友。意见持平时取最早的选择。竞选和 PK 发言时也能自爆，竞选时自爆会中止竞选。",
    skills=(SELF_DESTRUCTION,),
    company=Company.ANY,
)

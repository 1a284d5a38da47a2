"""骑士, who duels once."""

from faguan_engine.contract import Seat, Verb
from faguan_rules.standard import texts
from faguan_rules.standard.effects import Strike
from faguan_rules.standard.role import Company, Role
from faguan_rules.standard.skill import DaySkill, not_oneself
from faguan_rules.standard.state import Cause, Game, Kind, Next, Phase, Player

DUEL = Verb(
    "决斗", "目标", "骑士在白天发言时与一人决斗，全局一次", "/决斗 3", synonyms=("戳", "撞", "单挑"), by_day=True
)
LOST_DUEL = Cause("决斗落败", seen_as="duel", disarms=True)
_CHALLENGE = "骑士 {by} 与 {target} 决斗。"
_RECEIPT = "已向 {target} 发起决斗，结果见群里。"
_SURE_TO_DUEL = 0.5


def _duel(game: Game, knight: Player, target: Seat) -> Strike:
    if game[target].wolf:
        return Strike(
            fates={target: [LOST_DUEL]},
            shown={knight.seat: knight.role, target: texts.IS_WOLF},
            told=_CHALLENGE + "{target_shown}出局。",
            receipt=_RECEIPT,
        )
    return Strike(
        fates={knight.seat: [LOST_DUEL]},
        shown={knight.seat: knight.role},
        told=_CHALLENGE + "对方是好人，{by_shown}出局。",
        receipt=_RECEIPT,
        then=Next.REST_OF_SPEECH,
    )


DUELLING = DaySkill(
    key="duel",
    verb=DUEL,
    hint="他是狼则他出局，否则你出局",
    bars=(not_oneself,),
    phases=(Phase.SPEECH,),
    not_now="只有白天轮流发言的时候才能决斗，竞选和 PK 时不行。",
    spent="你已经决斗过了。",
    strike=_duel,
    play=lambda mind: mind.order(DUEL.name, mind.most_guilty(mind.targets(DUEL.name), at_least=_SURE_TO_DUEL)),
)

ROLE = Role(
    name="骑士",
    kind=Kind.GOD,
    text="白天发言时可以私聊我「决斗 3」，全局一次：他是狼则他出局并入夜，否则你出局。",
    fine_print="决斗会亮出身份。决斗输了，遗言之后继续发言。",
    skills=(DUELLING,),
    company=Company.ANY,
)

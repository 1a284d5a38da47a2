"""猎人, and the shot that others have too."""

from faguan_engine.contract import Seat, Verb
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard import tactics
from faguan_rules.standard.effects import Strike
from faguan_rules.standard.role import Bearing, Company, Role
from faguan_rules.standard.skill import DaySkill
from faguan_rules.standard.state import Cause, Game, Kind, Phase, Player

SHOOT = Verb(
    "开枪",
    "目标",
    "猎人、狼王出局后，在遗言时间带走一人",
    "/开枪 3",
    aliases=("带走",),
    synonyms=("带", "带人", "崩", "枪", "打", "毙"),
    declines=("压枪",),
    by_day=True,
)


def _shoot(game: Game, shooter: Player, target: Seat) -> Strike:
    return Strike(
        fates={target: [Cause("中枪", seen_as="shot")]},
        told="{by} 开枪带走了 {target_shown}。",
        receipt="已向 {target} 开枪。",
        then_do="结束请发「过」。",
    )


def aim(mind: Mind) -> Seat:
    targets = mind.targets(SHOOT.name)
    return mind.most_dangerous(targets) if mind.villain else mind.most_guilty(targets, at_least=tactics.FAIRLY_SURE)


SHOT = DaySkill(
    key="shot",
    verb=SHOOT,
    hint="带走一人",
    phases=(Phase.PARTING,),
    not_now="只有在自己刚出局的遗言时间才能开枪。",
    spent="你已经开过枪了。",
    strike=_shoot,
    play=lambda mind: mind.order(SHOOT.name, aim(mind)),
)

ROLE = Role(
    name="猎人",
    kind=Kind.GOD,
    text="出局后可以私聊我「开枪 3」带走一人，被毒则不能。",
    fine_print="只因魅惑或殉情出局、死于梦中、被恐惧的当夜出局，也不能开枪。开枪时不公布身份。出局时胜负已分则不再开枪。",
    skills=(SHOT,),
    company=Company.ANY,
    bearing=Bearing.SHOOTER | Bearing.COVER,
)

"""预言家."""

from faguan_rules.standard import tactics
from faguan_rules.standard.effects import Check
from faguan_rules.standard.role import Bearing, Company, Role
from faguan_rules.standard.skill import NightSkill, not_oneself, wolf_or_good
from faguan_rules.standard.state import Kind
from faguan_rules.standard.verbs import CHECK

CHECKING = NightSkill(
    key="check",
    verb=CHECK,
    hint="验一人，立刻出结果",
    bars=(not_oneself,),
    answer=wolf_or_good,
    effects=lambda game, use: [Check(use.seat, use.fell_on)],
    play=tactics.check_a_suspect,
)

ROLE = Role(
    name="预言家",
    aliases=("先知",),
    nicknames=("预言",),
    kind=Kind.GOD,
    text="每夜私聊我「验 3」，立刻得知他是好人还是狼人。",
    fine_print="每夜只能验一次，不能改。除了还在隐藏的隐狼，各种狼的结果都是「狼人」。",
    skills=(CHECKING,),
    company=Company.ANY,
    bearing=Bearing.CHECKER,
)

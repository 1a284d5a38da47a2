"""通灵师, who reads roles."""

from faguan_rules.standard import tactics
from faguan_rules.standard.role import Bearing, Company, Role
from faguan_rules.standard.skill import NightSkill, not_oneself, role_seen
from faguan_rules.standard.state import Kind, Phase
from faguan_rules.standard.verbs import CHECK

READING = NightSkill(
    key="psychic_check",
    verb=CHECK,
    hint="验一人的具体身份，立刻出结果",
    part=Phase.LATE_NIGHT,
    bars=(not_oneself,),
    answer=role_seen,
    play=tactics.check_a_suspect,
)

ROLE = Role(
    name="通灵师",
    nicknames=("通灵",),
    kind=Kind.GOD,
    text="每个深夜我会私聊你：回「验 3」，立刻得知他的具体身份。",
    fine_print="每夜只能查一次，不能改。查学习过的机械狼，查到的是他学的身份。",
    skills=(READING,),
    company=Company.MIXED,
    bearing=Bearing.CHECKER,
)

"""石像鬼, a lone wolf who reads roles."""

from faguan_rules.standard import tactics, texts
from faguan_rules.standard.role import Role
from faguan_rules.standard.skill import NightSkill, each_player_once, not_oneself, role_seen
from faguan_rules.standard.state import Kind, Side
from faguan_rules.standard.verbs import CHECK

_CHECKING = NightSkill(
    key="gargoyle_check",
    verb=CHECK,
    hint="验一人的具体身份，立刻出结果",
    bars=(not_oneself, each_player_once),
    answer=role_seen,
    play=tactics.look_for_gods,
)

ROLE = Role(
    name="石像鬼",
    kind=Kind.WOLF,
    side=Side.WOLVES,
    text="每夜私聊我「验 3」，立刻得知他的具体身份，每人只能验一次。\n" + texts.CARD_LONE,
    fine_print="预言家验他是「狼人」。狼队可能刀到他。",
    skills=(_CHECKING,),
)

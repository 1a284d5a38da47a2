"""狼王: a wolf with a gun."""

from faguan_rules.standard import texts
from faguan_rules.standard.role import Bearing, Company, Role
from faguan_rules.standard.roles.hunter import SHOT
from faguan_rules.standard.roles.wolf import SELF_DESTRUCTION
from faguan_rules.standard.state import Kind, Side

ROLE = Role(
    name="狼王",
    kind=Kind.WOLF,
    side=Side.WOLVES,
    in_pack=True,
    text=texts.CARD_KNIFE + "出局后可以私聊我「开枪 3」带走一人，被毒则不能。白天发言时也可以「自爆」，但不能开枪。",
    fine_print="被决斗、被狩猎、死于梦中或只因殉情出局，也不能开枪。开枪时不公布身份。出局时胜负已分则不再开枪。",
    skills=(SELF_DESTRUCTION, SHOT),
    company=Company.ANY,
    bearing=Bearing.SHOOTER,
)

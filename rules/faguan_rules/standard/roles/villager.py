"""平民."""

from faguan_rules.standard.role import Company, Role
from faguan_rules.standard.state import Kind

ROLE = Role(
    name="平民",
    aliases=("村民",),
    nicknames=("民",),
    kind=Kind.VILLAGER,
    text="夜里不用行动。白天听发言、找狼，把票投给他。",
    company=Company.ANY,
)

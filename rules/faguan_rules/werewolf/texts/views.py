"""Role messages and boards."""

from faguan_rules.werewolf.state import Role, Side, Skill

MAYOR = "村长"
LAST_WORDS = "可留遗言"
LOVER = "情侣"
WOUNDED = "被咬过一次"
VACANT = "村长空缺：等 {who} 在{due}传位。"
TIED = "PK：{who}"
SECRET_BALLOT = "村长选举是暗票，只公布结果。"
ELOPED = "情侣狼已私奔。"

LONE_WOLF = "你是唯一的狼人。"
STANDING = "当前指令：{order}"
GUARDED = "上一夜守了 {who}"
POTIONS = {Skill.HEAL: "好药", Skill.POISON: "毒药"}
POTIONS_LEFT = "还有{potions}"
NO_POTIONS = "两瓶药都已用完"

ABILITIES = {
    Role.WOLF: "每个上半夜全队杀一人，可以放弃，也可以杀自己人。选村长时全队只算最先投的一票。",
    Role.WITCH: "每个下半夜得知狼人的目标。好药和毒药各能用一次，可以同夜使用，也可以自救。",
    Role.SEER: "每个上半夜查一人，天亮得知他是民、特殊还是狼。",
    Role.GUARD: "每个上半夜守一人（可以是自己），挡住狼人的袭击，不能连续两夜守同一人。狼人的目标同时被守又被救会死。",
    Role.HUNTER: "每个上半夜指定一人，你当夜出局就带走他。若在白天出局，就在随后的上半夜指定。",
    Role.TREE: "狼人要杀你两次；被票出、毒死或带走则立即出局。你一出局，好人的技能全部失效。",
    Role.CUPID: "在选村长期间把两人连为情侣（可以有自己），过时不补。不得说出他们是谁。",
    Role.SCAPEGOAT: "白天平票时由你出局。你可以随时 /指定 一些人：你出局后的下一次白天投票，只有他们的票有效。",
    Role.VILLAGER: "没有技能，靠白天的发言和投票找出狼人。",
}
GOALS = {
    Side.GOOD: "狼人全部出局，且村民和特殊身份都还有人在",
    Side.WOLVES: "村民全部出局，或特殊身份全部出局",
}
PARITY_GOAL = "，或狼人不少于其他人"

"""Receipts and refusals for a night's commands."""

from faguan_rules.sanguo.deck import ATTACK_POINTS, Rank, Skill

KINGDOM = "{kingdom}国"

OUT = "你已出局，不能再行动。"
UNALIGNED = "你还没有阵营，被征才之后才能用技能。"
NOT_NIGHT = "技能只能在夜里用，请等天黑。"
SPENT = "本国的{skill}已经用掉了。"
NOT_INHERITED = "主帅出局后，先锋才能{skill}。"
NO_SUCH_SKILL = "{character}没有{skill}这个技能。"
NOT_AT_HOME = "不能{skill}本国玩家，请换一个目标。"
NOTHING_TO_DEFY = "只有刚被劝降的人，才能在当天结束前拒降。"
FORGO_WHICH = "你今夜的技能是{skills}。请写其中的名字，或只发 /放弃 表示全都不用。"

DONE_HINT = "其余的技能今夜不用；撤销已下的发 /放弃 技能"
HEIR = "主帅已出局，他剩下的技能由你继承。"
TAKEN = "已记下：{orders}。"
LEFT = "还没定：{skills}（不用就发 /过）"
FORGONE = "已记下：今夜不用{skills}。"
DONE = "今夜就这样：{orders}。截止前还可以改。"
LAPSED = "{who} 已离场，你对此人的{skills}作废，可以重下。现在的指令：{orders}。"
REMIND = "你今夜还没定：{skills}。不用就发 /过。"

_ABILITIES = {
    Skill.RECRUIT: "招揽名单上第一位无阵营的谋士",
    Skill.PERSUADE: "累计三次，对方归顺本国",
    Skill.GUARD: "挡下今夜的伤害，会心一击除外",
    Skill.RESCUE: "加 1 点生命",
    Skill.SCOUT: "得知今夜过后的生命",
    Skill.PIERCE: "扣 1 点生命，防御挡不住",
    Skill.ESTRANGE: "他们明天的票不计",
    Skill.BURN: "各扣 1 点生命",
    Skill.SUPPLY: "各加 1 点生命",
    Skill.FOIL: "此人今夜的技能全部失效",
}


def ability(skill: Skill, rank: Rank) -> str:
    return f"扣 {-ATTACK_POINTS[rank]} 点生命" if skill is Skill.ATTACK else _ABILITIES[skill]

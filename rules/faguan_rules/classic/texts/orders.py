"""Prompts, receipts and refusals for orders."""

from faguan_engine.contract import Roster
from faguan_rules.classic.state import NightOrder, Skill

HINTS = {
    Skill.KNIFE: "杀一人",
    Skill.CHECK: "查验一人",
    Skill.SHOT: "开枪",
    Skill.NEEDLE: "扎一针，可以扎自己",
    Skill.HUG: "抱一人",
    Skill.REVIVE: "救回今夜被杀的人；整局一次，没人被杀也算用掉",
    Skill.TAKE: "带一人一起出局",
}
BLAST_HINTS = {
    1: "；要爆匪，在后面加「爆匪 人选」",
    2: "；要爆匪，在后面加「爆匪 人选 候补」（候补可不写），平安夜也要爆再加「必爆」",
}

OUT = "你已出局，不能行动。"
NO_SKILL = "你夜里没有行动，等天亮就好。"
NO_GUN = "你已经没有枪了。"
REVIVAL_SPENT = "你的复活已经用过了。"
NO_KNIFE_YET = "刀还不在你手里：杀手全部出局后才轮到魔鬼。"
NOT_KNIFED = "天使被杀时才能带走人，到时会在下半夜通知你。"
NOT_NIGHT = "现在是白天，请入夜后再发。"
TOO_LATE = "上半夜已经结束，今夜的指令不能再发或再改。"
DECIDED = "本队今夜已定：{order}。以第一条为准，不能再改。"
ISOLATED = "你在小黑屋里，不能行动。"
ISOLATED_CANNOT_VOTE = "你在小黑屋里，不能投票。"
TARGET_ISOLATED = "这位玩家在小黑屋里，请换一个目标。"
NOT_YOURSELF = "不能选自己，请换一个目标。"

TEAM_RECEIPT = "本队今夜已定：{order}。"
ECHO = "{who} 定下了本队今夜的行动：{order}。"
LONE_RECEIPT = "已记下：{order}。截止前可以改，撤销发 /放弃。"
FORGONE = "已记下：不行动。截止前还可以改。"
RESTS = "好的，不再等你的指令。"
RESTS_ON = "好的，今夜就这样：{order}。"
LAPSED = "{who} 已离场，以他为目标的指令作废。"

_DOING = {
    Skill.KNIFE: "杀",
    Skill.CHECK: "查验",
    Skill.SHOT: "狙击",
    Skill.NEEDLE: "扎",
    Skill.HUG: "抱",
    Skill.TAKE: "带走",
}


def order(act: NightOrder, roster: Roster) -> str:
    if not act.target:
        return "使用复活" if act.skill is Skill.REVIVE else "不行动"
    return f"{_DOING[act.skill]} {roster.label(act.target)}" + (f"，{act.blast.text(roster)}" if act.blast else "")


def reminder(skill: Skill) -> str:
    return f"你今夜还没有行动：请发 /{skill}{'' if skill is Skill.REVIVE else ' 座位号'}，或 /放弃。"


NOT_YOUR_TURN = "还没轮到你，现在是 {who} 发言。"
VOTE_AFTER_SPEECHES = "都发完言才投票。"
PASS_HINT = "结束发言"

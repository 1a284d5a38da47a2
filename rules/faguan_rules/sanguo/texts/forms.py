"""The blank form, and the answers to a filled one."""

from collections.abc import Sequence

from faguan_engine.contract import Roster
from faguan_rules.sanguo.deck import Skill
from faguan_rules.sanguo.state import Player

FOOTER = "（表格到此为止）"

TAKEN = "已记下："
EMPTY = "表上没有填任何指令，原有的指令不变。"
OUTRANKED = "（本人另有指令，以本人的为准）"
FILLED_FOR_YOU = "{who} 替你填了：{orders}。你自己另下指令，就以你的为准。"

ONLY_IN_PRIVATE = "指令表只在私聊里收，发在群里的不算。"
WRONG_KINGDOM = "你只能填{kingdom}国的表。"
UNREADABLE = "认不出这一项，请照「攻击：名字」的样子写。"
NO_SUCH_MEMBER = "本国没有这位成员，请核对角色名和玩家名。"
MEMBER_OUT = "这位成员已出局，请删掉这一段。"
WHICH_MEMBER = "分不清是谁，请写成「角色名（玩家名）」。"
WHICH_KINGDOM = "请写魏国、蜀国或吴国，不用就留空。"
OWN_KINGDOM = "不能向本国称臣。"
TWICE = "这一项填了两遍，请只留一个。"
HOW_MANY = "这一项最多填 {most} 个人。"
TARGET_OUT = "{who} 已出局，请换一个目标。"
REPEATED = "{who} 写了两遍，请只留一个。"

_QUOTE_LIMIT = 40


def refused(entry: str, why: str) -> str:
    return f"整张表都没有记下。「{' '.join(entry.split())[:_QUOTE_LIMIT]}」有误：{why}"


def blank(night: int, parts: Sequence[tuple[Player, Sequence[Skill]]], roster: Roster) -> str:
    lines = [f"第{night}夜的指令表：填上名字或座位号发回，不用的留空。", f"{parts[0][0].side}国："]
    for player, skills in parts:
        lines.append(f"{player.rank}：{player.character}（{roster.name(player.seat)}）")
        lines += [f"{skill}：" for skill in skills]
    return "\n".join([*lines, FOOTER])

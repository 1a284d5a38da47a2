"""Offers, receipts and refusals."""

from collections.abc import Iterable

from faguan_engine.contract import Roster, Seat
from faguan_rules.werewolf.state import Bite, Phase, Skill

OUT = "你已出局，不能再行动。"
NO_SKILL = "你没有需要放弃的行动。"
SPENT = "这个技能你已经用过了。"
POWERLESS = "大树已出局，你的技能失效了。"
NOT_YOURSELF = "不能选自己，请换一个人。"
ONLY_IN = {
    Phase.ELECTION: "情侣只能在选村长期间连，现在已经过了。",
    Phase.NIGHT: "这条指令只能在上半夜发，到时我会提醒你。",
    Phase.LATE_NIGHT: "女巫在下半夜用药，到时我会告诉你狼人的目标。",
}

ELECTION_IS_SECRET = "现在是选村长，投的是暗票：请私聊我 /选村长 座位号。"
ELECTION_IS_OVER = "村长已经选完了。"
BALLOT_IS_FINAL = "你的村长票已经交了，不能改。"
NOTHING_TO_BEQUEATH = "只有刚出局、还没有人继任的村长才能传位。"
BEQUEST_HINT = "{due}指定村长的继任者，过时抽签"

BITE_HINT = "杀一人，以全队第一条指令为准"
BLAST_HINT = "；要爆匪就写 /杀 目标 爆匪 人选"
PACK_FORGO_HINT = "全队今夜不杀人"
PACK_HAS_ORDERED = "{order}，不能再改。"
PACK_ORDERED = "{order}（{who} 下令）。"
NOT_A_FELLOW = "你的情侣不是狼人，所以你不能指定狼队友被杀或爆匪；这条指令没有记下。"

FORGO_HINT = "不行动，并撤销已下的指令"
HEAL_HINT = "用好药救 {who}；他若同时被守护，反而会死"
NOBODY_TO_HEAL = "今夜没有人被狼人袭击，好药不用动。"
GUARDED_LAST_NIGHT = "不能连续两夜守同一个人，请换一个。"
TAKEN = "已记下：{order}。截止前可以改，撤销发 /放弃。"
FORGONE = "已记下：不行动。截止前还可以下指令。"
DECLINED = "已记下：不{verb}。仍然有效：{standing}。"
NO_NEED_TO_DECLINE = "不想{verb}的话，不发 /{verb} 就可以。"
DONE = "好的，这个阶段不再等你；已下的指令仍然有效。"
CHECKED = "查验结果：{who} 是「{answer}」。"
LAST_WORDS_SAID = "以上是 {who} 的遗言，此后请勿再发言。"

LOVERS = "情侣"
LINKED = "丘比特 {cupid} 把 {pair} 连为情侣。"
IN_LOVE = "你和 {who} 是情侣：一人出局，另一人随之出局；投给对方的票不计；不得说出对方是你的情侣。"
CROSSED = "对方不是狼人：只剩你们两人时，情侣获胜。你是最后一只狼时可以 /私奔；你不能指定狼队友被杀或爆匪。"
NO_LOVER = "你没有情侣。"
ONE_WHISPER = "情话只能在第一夜上半夜发，每人一条。"
EMPTY_WHISPER = "请把要说的话写在后面，如 /情话 我是好人。"
WHISPER = "{who} 的情话：\n{text}"
CANNOT_ELOPE = "只有情侣不是狼人、自己又是最后一只狼的玩家才能私奔。"
ELOPED = "你已私奔：狼人的获胜条件不再结束游戏，你们要活到只剩两人。"
ELOPES = "{who} 私奔，狼人的获胜条件不再结束游戏。"

_ORDERS = {
    Skill.LINK: "把 {} 连为情侣",
    Skill.CHECK: "查验 {}",
    Skill.GUARD: "守 {}",
    Skill.MARK: "若出局就带走 {}",
    Skill.HEAL: "救 {}",
    Skill.POISON: "毒 {}",
    Skill.LIST: "出局后的下一次投票只计 {} 的票",
}


def order(skill: Skill, targets: Iterable[Seat], roster: Roster) -> str:
    return _ORDERS[skill].format(roster.labels(targets))


def pack_order(bite: Bite, roster: Roster) -> str:
    if not bite.target:
        return "狼人今夜不杀人"
    return f"狼人今夜杀 {roster.label(bite.target)}" + (f"，{bite.blast.text(roster)}" if bite.blast else "")


def victim(seat: Seat, roster: Roster) -> str:
    return f"今夜狼人的目标是 {roster.label(seat)}。" if seat else "今夜狼人没有目标。"


def reminder(verbs: Iterable[str]) -> str:
    return "你还可以私聊我 " + "、".join(f"/{verb}" for verb in verbs) + "。"

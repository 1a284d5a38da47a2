"""Receipts, and what a player learns at night."""

from faguan_engine.contract import Roster, Seat

IS_WOLF = "狼人"
IS_GOOD = "好人"
CHECKED = "查验结果：{who} 是{answer}。"

TAKEN = "已记下：今夜{verb} {who}。"
ONE_POTION = "一夜只能用一瓶药，刚才的「{verb}」取消了。"
FORGONE = "已记下：今夜不行动。"
NO_CHARM = "已记下：今夜不魅惑。"
STILL_STANDS = "好的。今夜仍是{verb} {who}。"
NOTHING_TO_DECLINE = "不发动的话不用告诉我。"
DONE_TONIGHT = "好的。已发的指令仍然有效，到时间才天亮。"

KNIFED = "今夜被刀的是 {who}。"
KNIFED_HERSELF = "今夜被刀的是你（{who}），你不能自救。"
NOBODY_KNIFED = "今夜没有人被刀。"

FORGONE_IN_PARTING = "好的。结束请发「过」。"
PASS_ALONE = "{who}：要结束请单独发一个「过」，之后不能再用技能或移交警徽。"
AWAITED = "{who} 结束了，还在等 {others}。"
ANNOUNCED = "已在群里公布。"


def _knife(target: Seat, roster: Roster) -> str:
    return f"刀 {roster.label(target)}" if target else "空刀"


def own_choice(target: Seat, roster: Roster) -> str:
    return f"已记下：你选择{_knife(target, roster)}。"


def choice(wolf: Seat, target: Seat, roster: Roster) -> str:
    return f"【狼队】{roster.label(wolf)} 选择{_knife(target, roster)}。"


def knife_stands(target: Seat, roster: Roster) -> str:
    return f"意见不一，目前算{_knife(target, roster)}。"

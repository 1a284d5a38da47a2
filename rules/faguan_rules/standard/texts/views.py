"""The words of `/状态`, `/身份` and `/局面`."""

from collections.abc import Sequence

SHERIFF = "警长"
RUNNING = "上警"
NO_VOTE = "无投票权"
LAST_WORDS = "遗言"

TIED = "平票：{who}"
PARTING = "还没发「过」：{who}"

YOU_ARE = "你是{role}（{side}）。"
PACK = "狼队"
LONE_WOLF = "你是唯一的狼。"
TALK_AT_NIGHT = "狼队只能在夜里密谈，这条没有发出。"
POTIONS = {"救": "解药", "毒": "毒药"}
GUARDED = "上一次守的是 {who}。"
CHARMED = "最近魅惑的是 {who}。"

RAN = "已上警：{who}"
UNTOLD = "尚未公布：{line}"


def potions(left: Sequence[str]) -> str:
    return f"还有{'和'.join(left)}，" if left else "药已用完，"

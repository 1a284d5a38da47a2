"""Receipts for ballots, and the count."""

from collections.abc import Iterable

from faguan_engine.contract import Roster, Seat

RESULT = "【{title} 结果】"
VOTES = "{who}（{count:g}票）← {voters}"
ABSTAINED = "弃权：{voters}"
SECRET = "已私聊投票：{voters}"
VOID = "废票：{voters}"
MISSING = "未投：{voters}"


def seats(voters: Iterable[Seat], sheriff: Seat = 0) -> str:
    return "、".join(f"{seat}号（警长）" if seat == sheriff else f"{seat}号" for seat in voters)


def _choice(target: Seat, roster: Roster) -> str:
    return f"投 {roster.label(target)}" if target else "弃权"


def ballot(voter: Seat, target: Seat, roster: Roster) -> str:
    return f"{roster.label(voter)} {_choice(target, roster)}。"


def own_ballot(target: Seat, roster: Roster) -> str:
    return f"已记下：你{_choice(target, roster)}。"


def note(title: str, target: Seat, roster: Roster) -> str:
    return f"〔{title}〕{_choice(target, roster)}"

"""What every family says alike: the judge's exits and returns, the judge's account of a phase, and a role's heading."""

from collections.abc import Iterable, Sequence

from faguan_engine.contract import Intervention, Ruling, Seat, Table, Turn

YOU_ARE = "你是{role}（{side}）。"
GOAL = "获胜条件：{goal}。"

_REMOVED = "法官将 {who} 移出游戏。"
_RULED_OUT = "法官改判：{who} 出局。"
_RULED_BACK = "法官改判：{who} 回到场上。"
_REASON = "理由：{reason}"


def exit_text(ruling: Intervention, who: str, table: Table) -> str:
    """Under masks the judge's reason stays in the chronicle, since it may say who is behind the mask."""
    reason = "" if table.options.masked else ruling.text.strip()
    told = (_REMOVED if ruling.verb is Ruling.REMOVE else _RULED_OUT).format(who=who)
    return told + (_REASON.format(reason=reason) if reason else "")


def announce_return(seat: Seat, turn: Turn) -> None:
    turn.announce(_RULED_BACK.format(who=turn.roster.label(seat)))


def account(title: str, lines: Sequence[str], turn: Turn) -> None:
    """What the group does not see goes in the chronicle, and to the judges at once."""
    turn.record(title, lines)
    turn.tell_judges("\n".join([f"【{title}】", *lines]))


def mates(team: Iterable[tuple[str, bool]]) -> str:
    """The line that lists a player's team, made from each mate's label and whether they are still in."""
    return "队友：" + "、".join(label if alive else f"{label}（出局）" for label, alive in team)

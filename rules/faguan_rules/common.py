"""What every family does alike: seats, the judge's removals and returns, and a few lines of wording."""

from collections.abc import Iterable, Sequence
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

from faguan_engine.contract import Intervention, Ruling, Seat, Table, Turn

YOU_ARE = "你是{role}（{side}）。"
GOAL = "获胜条件：{goal}。"
WOLF_SIDE_NAMES = {"杀手方": "狼人方"}

_REMOVED = "法官将 {who} 移出游戏。"
_RULED_OUT = "法官改判：{who} 出局。"
_RULED_BACK = "法官改判：{who} 回到场上。"
_REASON = "理由：{reason}"
_LAPSED = "{who} 已离场，以他为目标的指令作废。"


class _Player(Protocol):
    @property
    def seat(self) -> Seat: ...

    @property
    def alive(self) -> bool: ...


P = TypeVar("P", bound=_Player)


class Seated(Struct, Generic[P]):
    """The base of a family's state: its players, by seat."""

    players: list[P]

    def __getitem__(self, seat: Seat) -> P:
        return self.players[seat - 1]

    def survivors(self) -> list[P]:
        return [player for player in self.players if player.alive]

    def living(self) -> list[Seat]:
        return [player.seat for player in self.players if player.alive]


def announce_removal(ruling: Intervention, who: str, turn: Turn) -> None:
    turn.announce(exit_text(ruling, who, turn))


def lapse_orders(seats: Sequence[Seat], gone: Seat, turn: Turn) -> None:
    """Tell these players that their orders at a removed player have lapsed, and ask them again."""
    turn.tell(seats, _LAPSED.format(who=turn.roster.label(gone)))
    turn.prompt(seats)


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

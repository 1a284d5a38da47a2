"""How players and their orders are written."""

from collections.abc import Sequence

from faguan_engine.contract import Roster, Seat
from faguan_rules.sanguo.deck import Kingdom, Skill
from faguan_rules.sanguo.state import Aim, Player


def title(player: Player, side: Kingdom | None) -> str:
    return f"{side}国{player.rank}{player.character}" if side else f"{player.rank}{player.character}"


def unmasked(player: Player, side: Kingdom | None, roster: Roster) -> str:
    return f"{roster.label(player.seat)}（{title(player, side)}）"


def member(player: Player, roster: Roster) -> str:
    return f"{roster.label(player.seat)}（{title(player, None)}{'' if player.alive else '，已出局'}）"


def cast_as(player: Player, roster: Roster) -> str:
    return f"{roster.label(player.seat)}（{player.character}）"


def kingdom_roster(kingdom: Kingdom, members: Sequence[Player], roster: Roster) -> str:
    return f"{kingdom}国成员：" + "、".join(member(player, roster) for player in members)


def order(skill: Skill, aim: Aim, owner: Seat, roster: Roster) -> str:
    if aim.idle:
        return f"{skill} 不用"
    target = f"{aim.kingdom}国" if aim.kingdom else roster.labels(aim.targets)
    return f"{skill} {target}" + ("" if aim.by == owner else f"（{aim.by}号代填）")


def standing(player: Player, skills: Sequence[Skill], roster: Roster) -> str:
    unset = "不用" if player.done else "未定"
    return "；".join(
        order(skill, aim, player.seat, roster) if (aim := player.aim(skill)) else f"{skill} {unset}" for skill in skills
    )

"""Reads the state of format 1, in which each of the first eleven roles had fields of its own."""

from typing import Any

import msgspec

from faguan_engine.contract import Seat
from faguan_rules.standard import texts
from faguan_rules.standard.roles import ROLES, wolf_beauty
from faguan_rules.standard.state import KNIFE, POISON, Kind, Use

Json = dict[str, Any]

_SKILLS = {"验": "check", "守": "guard", "魅惑": "charm", "救": "heal", "毒": "poison", "开枪": "shot", "决斗": "duel"}
_CAUSES = {"knife": KNIFE, "poison": POISON, "charm": wolf_beauty.CHARMED}
_UNKNOWN_ROUND = -1


def from_format_1(state: Json) -> Json:
    night = state.setdefault("night", {})
    dark = state.get("phase", "night") in ("night", "late_night")
    number = state["round"]
    roles = {player["seat"]: ROLES[player["role"]] for player in state["players"]}

    def check(seat: Seat, target: Seat, when: int) -> Use:
        answer = texts.IS_WOLF if roles[target].kind is Kind.WOLF else texts.IS_GOOD
        return Use(seat, _SKILLS["验"], when, (target,), answer=answer, fell_on=target)

    orders = night.get("orders", {}) if dark else {}  # by day they had been carried out
    night["orders"] = []
    night["fates"] = {seat: [_CAUSES[cause] for cause in causes] for seat, causes in night.get("fates", {}).items()}
    for player in state["players"]:
        seat = player["seat"]
        uses = [Use(seat, _SKILLS[verb], _UNKNOWN_ROUND) for verb in player.pop("spent", [])]
        uses += [check(seat, target, _UNKNOWN_ROUND) for target in player.pop("checked", [])]
        if guarded := player.pop("guarded", 0):
            uses.append(Use(seat, _SKILLS["守"], number - 1 if dark else number, (guarded,)))
        if charmed := player.pop("charmed", 0):
            uses.append(Use(seat, _SKILLS["魅惑"], _UNKNOWN_ROUND, (charmed,)))
        match orders.get(str(seat)):
            case {"verb": "验" | "查", "target": target}:  # it was first stored as 查
                uses.append(check(seat, target, number))
            case {"verb": verb, "target": target}:
                night["orders"].append(Use(seat, _SKILLS[verb], number, (target,)))
        player["card"] = ROLES[player.pop("role")].card
        player["uses"] = uses
        player["learned"] = {use.target: use.answer for use in uses if use.answer}
        player["mates"] = [mate for mate, role in roles.items() if role.in_pack and roles[seat].in_pack]
    upgraded: Json = msgspec.to_builtins(state, str_keys=True)
    return upgraded

"""The deck and the code names."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from faguan_engine.contract import Refusal
from faguan_rules.zimo import texts
from faguan_rules.zimo.state import VILLAINS, Player, Role, Side

REFERENCE = {
    Role.KILLER_A: 4,
    Role.KILLER_B: 4,
    Role.ASSASSIN: 3,
    Role.SWORDSMAN: 2,
    Role.OPEN_BOMB: 1,
    Role.HIDDEN_BOMB: 1,
    Role.CHAOS_STAR: 1,
    Role.SOPHIST_STAR: 1,
    Role.MERCENARY: 2,
    Role.RANGER: 29,
}
LONGEST_CODE = 12


def read_codes(value: str) -> dict[str, list[str]]:
    """The judge's code names by role, from `杀手:青龙,白虎,刺客:朱雀`."""
    codes: dict[str, list[str]] = {}
    if value == texts.USUAL_CODES:
        return codes
    role = ""
    for entry in re.split("[,，、;；]", value):
        *heading, name = re.split("[:：]", entry, maxsplit=1)
        role = heading[0] if heading else role
        if role not in texts.CODES or not name.isalnum() or len(name) > LONGEST_CODE:
            raise Refusal(texts.BAD_CODES.format(longest=LONGEST_CODE))
        if any(name in names for names in codes.values()):
            raise Refusal(texts.REPEATED_CODE.format(name=name))
        codes.setdefault(role, []).append(name)
    return codes


def seat_players(deck: Sequence[str]) -> list[Player]:
    roles = map(Role, deck)
    return [Player(seat, role, _side(role)) for seat, role in enumerate(roles, 1)]


def _side(role: Role) -> Side | None:
    if role is Role.MERCENARY:
        return None
    return Side.VILLAINS if role in VILLAINS else Side.HEROES


def _endless(names: Sequence[str]) -> Iterator[str]:
    """The names, then the same with a 2, and so on."""
    yield from names
    for lap in count(2):
        yield from (f"{name}{lap}" for name in names)


def deal_codes(players: Sequence[Player], given: dict[str, list[str]], dice: Random) -> None:
    taken = {name for names in given.values() for name in names}
    for role, usual in texts.CODES.items():
        holders = [player for player in players if player.role.label == role]
        names = list(given.get(role, ()))
        spare = (name for name in _endless(usual) if name not in taken)
        while len(names) < len(holders):
            names.append(next(spare))
        # Shuffled, or an essay's signature would tell whose seat is the lowest.
        dice.shuffle(holders)
        for holder, name in zip(holders, names, strict=False):
            holder.code = name

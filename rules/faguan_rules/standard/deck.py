"""The boards, and the deck for a table that names none."""

from faguan_rules.standard.roles import Role


def _deck(written: str) -> tuple[str, ...]:
    roles: list[str] = []
    for entry in written.split():
        role, _, count = entry.partition("×")
        roles += [Role(role).value] * int(count or 1)
    return tuple(roles)


BOARDS = {
    "预女猎": _deck("狼人×3 预言家 女巫 猎人 平民×3"),
    "预女猎白": _deck("狼人×4 预言家 女巫 猎人 白痴 平民×4"),
    "预女猎守": _deck("狼人×4 预言家 女巫 猎人 守卫 平民×4"),
    "狼王守卫": _deck("狼人×3 狼王 预言家 女巫 猎人 守卫 平民×4"),
    "白狼王守卫": _deck("狼人×3 白狼王 预言家 女巫 猎人 守卫 平民×4"),
    "狼美人骑士": _deck("狼人×3 狼美人 预言家 女巫 骑士 守卫 平民×4"),
}

_BY_SIZE = {
    6: _deck("狼人×2 预言家 守卫 平民×2"),
    7: _deck("狼人×2 预言家 女巫 平民×3"),
    8: _deck("狼人×3 预言家 女巫 猎人 平民×2"),
    9: BOARDS["预女猎"],
    10: _deck("狼人×3 预言家 女巫 猎人 平民×4"),
    11: _deck("狼人×4 预言家 女巫 猎人 守卫 平民×3"),
    12: BOARDS["预女猎白"],
}
_IDIOT_FROM = 15


def for_table(players: int) -> list[str]:
    if players in _BY_SIZE:
        return list(_BY_SIZE[players])
    roles = [Role.WOLF] * (players // 3 - 1) + [Role.WOLF_KING, Role.SEER, Role.WITCH, Role.HUNTER, Role.GUARD]
    if players >= _IDIOT_FROM:
        roles.append(Role.IDIOT)
    roles += [Role.VILLAGER] * (players - len(roles))
    return [role.value for role in roles]

"""The roles, a file each. A deck is always written in this order."""

from importlib import import_module

from faguan_rules.standard.role import Role

_FILES = (
    "wolf",
    "wolf_king",
    "white_wolf_king",
    "wolf_beauty",
    "nightmare",
    "wolf_witch",
    "blood_moon",
    "ghost_knight",
    "gargoyle",
    "hidden_wolf",
    "mechanical_wolf",
    "masker",
    "seer",
    "psychic",
    "white_maiden",
    "witch",
    "hunter",
    "idiot",
    "knight",
    "guard",
    "magician",
    "dreamweaver",
    "demon_hunter",
    "dancer",
    "merchant",
    "crow",
    "elder",
    "gravekeeper",
    "bear",
    "cupid",
    "thief",
    "half_blood",
    "wild_child",
    "villager",
)

_ROLES: list[Role] = [import_module(f"{__name__}.{file}").ROLE for file in _FILES]

ROLES = {role.name: role for role in _ROLES}
ALIASES = {alias: role.name for role in _ROLES for alias in role.aliases}
SKILLS = {skill.key: skill for role in _ROLES for skill in (*role.skills, *role.lends)}

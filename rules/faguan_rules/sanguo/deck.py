"""The characters, their skills and all the figures of the game."""

from enum import StrEnum

from msgspec import Struct


class Kingdom(StrEnum):
    WEI = "魏"
    SHU = "蜀"
    WU = "吴"


class Rank(StrEnum):
    """In the order in which the final comparison weighs their hit points."""

    LORD = "主帅"
    VANGUARD = "先锋"
    WARRIOR = "武将"
    LADY = "女将"
    STRATEGIST = "谋士"


class Skill(StrEnum):
    RECRUIT = "征才"
    PERSUADE = "劝降"
    SUBMIT = "称臣"
    ATTACK = "攻击"
    GUARD = "防御"
    RESCUE = "救援"
    SCOUT = "查探"
    PIERCE = "会心一击"
    ESTRANGE = "离间"
    BURN = "火攻"
    SUPPLY = "补给"
    FOIL = "破解"


class Character(Struct, frozen=True):
    home: Kingdom | None
    rank: Rank
    art: tuple[Skill, ...] = ()  # skills beyond the rank's


_ARMY = (Rank.LORD, Rank.VANGUARD, Rank.WARRIOR, Rank.WARRIOR, Rank.LADY)
_ARMIES = {
    Kingdom.WEI: ("曹操", "夏侯惇", "张辽", "李典", "甄姬"),
    Kingdom.SHU: ("刘备", "关羽", "赵云", "张飞", "黄月英"),
    Kingdom.WU: ("孙权", "太史慈", "甘宁", "黄盖", "孙尚香"),
}
CAST = {
    **{name: Character(home, rank) for home, names in _ARMIES.items() for name, rank in zip(names, _ARMY, strict=True)},
    "郭嘉": Character(None, Rank.STRATEGIST, (Skill.ESTRANGE,)),
    "诸葛亮": Character(None, Rank.STRATEGIST, (Skill.BURN,)),
    "周瑜": Character(None, Rank.STRATEGIST, (Skill.SUPPLY,)),
}

START_HP = {Rank.LORD: 8, Rank.VANGUARD: 6, Rank.WARRIOR: 7, Rank.LADY: 6, Rank.STRATEGIST: 6}
MAX_HP = {Rank.LORD: 10, Rank.VANGUARD: 10, Rank.WARRIOR: 10, Rank.LADY: 8, Rank.STRATEGIST: 10}

SKILLS = {
    Rank.LORD: (Skill.RECRUIT, Skill.PERSUADE, Skill.SUBMIT),
    Rank.VANGUARD: (Skill.ATTACK, Skill.GUARD),
    Rank.WARRIOR: (Skill.ATTACK, Skill.RESCUE),
    Rank.LADY: (Skill.SCOUT, Skill.PIERCE),
    Rank.STRATEGIST: (Skill.FOIL,),
}
TAKES_LIST = (Skill.RECRUIT, Skill.ESTRANGE, Skill.BURN, Skill.SUPPLY)
LIST_LENGTH = 3
ABROAD_ONLY = (Skill.SCOUT, Skill.PERSUADE)

ATTACK_POINTS = {Rank.VANGUARD: -3, Rank.WARRIOR: -2}
POINTS = {Skill.PIERCE: -1, Skill.BURN: -1, Skill.RESCUE: 1, Skill.SUPPLY: 1}
VOTE_DAMAGE = (3, 2, 1)
PLEAS_TO_TURN = 3

"""The roles, a row each."""

from enum import Enum, StrEnum, auto

from msgspec import Struct

from faguan_engine.contract import Verb
from faguan_rules.standard import texts
from faguan_rules.standard.verbs import CHARM, CHECK, DUEL, EXPLODE, GUARD, HEAL, KILL, POISON, SHOOT


class Side(StrEnum):
    GOOD = "好人方"
    WOLVES = "杀手方"


class Kind(Enum):
    WOLF = auto()
    GOD = auto()
    VILLAGER = auto()


class Role(StrEnum):
    WOLF = "狼人"
    WOLF_KING = "狼王"
    WHITE_WOLF_KING = "白狼王"
    WOLF_BEAUTY = "狼美人"
    SEER = "预言家"
    WITCH = "女巫"
    HUNTER = "猎人"
    IDIOT = "白痴"
    KNIGHT = "骑士"
    GUARD = "守卫"
    VILLAGER = "平民"


class Card(Struct, frozen=True):
    side: Side
    kind: Kind
    verbs: tuple[Verb, ...]
    text: str


CARDS = {
    Role.WOLF: Card(Side.WOLVES, Kind.WOLF, (KILL, EXPLODE), texts.WOLF),
    Role.WOLF_KING: Card(Side.WOLVES, Kind.WOLF, (KILL, EXPLODE, SHOOT), texts.WOLF_KING),
    Role.WHITE_WOLF_KING: Card(Side.WOLVES, Kind.WOLF, (KILL, EXPLODE), texts.WHITE_WOLF_KING),
    Role.WOLF_BEAUTY: Card(Side.WOLVES, Kind.WOLF, (KILL, CHARM), texts.WOLF_BEAUTY),
    Role.SEER: Card(Side.GOOD, Kind.GOD, (CHECK,), texts.SEER),
    Role.WITCH: Card(Side.GOOD, Kind.GOD, (HEAL, POISON), texts.WITCH),
    Role.HUNTER: Card(Side.GOOD, Kind.GOD, (SHOOT,), texts.HUNTER),
    Role.IDIOT: Card(Side.GOOD, Kind.GOD, (), texts.IDIOT),
    Role.KNIGHT: Card(Side.GOOD, Kind.GOD, (DUEL,), texts.KNIGHT),
    Role.GUARD: Card(Side.GOOD, Kind.GOD, (GUARD,), texts.GUARD),
    Role.VILLAGER: Card(Side.GOOD, Kind.VILLAGER, (), texts.VILLAGER),
}

OTHER_NAMES = {"村民": Role.VILLAGER.value, "先知": Role.SEER.value, "守护": Role.GUARD.value}

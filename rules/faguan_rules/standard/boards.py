"""The boards, a row each, the most played first."""

from collections.abc import Mapping
from functools import cache

from msgspec import Struct

from faguan_rules.standard.roles import ROLES


class Board(Struct, frozen=True):
    name: str
    written: str  # its deck
    aliases: tuple[str, ...] = ()  # what else players call it
    options: Mapping[str, str] = {}  # the defaults that naming it changes

    @property
    def deck(self) -> tuple[str, ...]:
        return cards(self.written)

    @property
    def seats(self) -> int:
        return sum(1 - ROLES[role].spare_cards for role in self.deck)


@cache  # every page of the rules goes through every board
def cards(written: str) -> tuple[str, ...]:
    """`狼人2 预言家` as its three cards."""
    roles: list[str] = []
    for entry in written.split():
        role = entry.rstrip("0123456789")
        roles += [role] * int(entry.removeprefix(role) or 1)
    return tuple(roles)


_SMALL = {"交牌": "开"}
_TWELVE = _SMALL | {"吞警徽": "双爆"}
_TWO_LATE_ORDERS = {"深夜": "30秒"}

_BOARDS = (
    Board("预女猎", "狼人3 预言家 女巫 猎人 平民3", ("九人局", "九人标准")),
    Board("预女猎白", "狼人4 预言家 女巫 猎人 白痴 平民4", ("标准场", "标准局")),
    Board("预女猎守", "狼人4 预言家 女巫 猎人 守卫 平民4", ("预女守猎",)),
    Board("狼王守卫", "狼人3 狼王 预言家 女巫 猎人 守卫 平民4", ("黑狼王守卫", "狼枪守卫")),
    Board("白狼王守卫", "狼人3 白狼王 预言家 女巫 猎人 守卫 平民4", ("白狼守卫",)),
    Board("狼美人骑士", "狼人3 狼美人 预言家 女巫 骑士 守卫 平民4", ("狼美骑士", "美女与野兽")),
    Board("预女猎白混", "狼人4 预言家 女巫 猎人 白痴 混血儿 平民3", ("混血儿局", "混子局"), _TWELVE),
    Board("狼王摄梦人", "狼人3 狼王 预言家 女巫 猎人 摄梦人 平民4", ("狼王摄梦",), _TWELVE),
    Board("石像鬼守墓人", "狼人3 石像鬼 预言家 女巫 猎人 守墓人 平民4", ("石像鬼守墓", "石像守墓"), _TWELVE),
    Board("噩梦之影", "狼人3 噩梦之影 预言家 女巫 猎人 摄梦人 平民4", ("梦魇摄梦人", "梦魇摄梦"), _TWELVE),
    Board("机械狼通灵师", "狼人3 机械狼 通灵师 女巫 猎人 守卫 平民4", ("机械狼通灵", "机械通灵"), _TWELVE),
    Board(
        "血月猎魔人", "狼人3 血月使徒 预言家 女巫 白痴 猎魔人 平民4", ("血月猎魔", "赤月猎魔人", "赤月猎魔"), _TWELVE
    ),
    Board("狼王魔术师", "狼人3 狼王 预言家 女巫 猎人 魔术师 平民4", ("狼王魔术",), _TWELVE),
    Board("恶灵骑士", "狼人3 恶灵骑士 预言家 女巫 猎人 守卫 平民4", ("恶夜骑士", "恶灵骑士守卫"), _TWELVE),
    Board("假面舞会", "狼人3 假面 预言家 女巫 白痴 舞者 平民4", ("假面舞者",), _TWELVE | _TWO_LATE_ORDERS),
    Board("白狼王骑士", "狼人3 白狼王 预言家 女巫 骑士 守卫 平民4", ("白狼骑士",), _TWELVE),
    Board("纯白夜影", "狼人3 狼巫 纯白之女 女巫 猎人 守卫 平民4", ("纯白狼巫", "狼巫纯白"), _TWELVE),
    Board(
        "盗贼丘比特", "狼人2 狼王 预言家 女巫 猎人 白痴 丘比特 盗贼 平民5", ("丘比特盗贼", "盗丘"), {"吞警徽": "双爆"}
    ),
    Board("奇迹商人", "狼人3 狼王 预言家 女巫 守卫 奇迹商人 平民4", ("狼王奇迹商人", "狼王商人"), _TWELVE),
    Board("孤独少女", "狼人4 预言家 女巫 猎人 守卫 混血儿 平民3", ("预女猎守混",), _TWELVE),
    Board("预女猎禁", "狼人4 预言家 女巫 猎人 禁言长老 平民4", ("禁言长老局",), _TWELVE),
    Board("梦魇守卫", "狼人3 噩梦之影 预言家 女巫 猎人 守卫 平民4", ("噩梦之影守卫",), _TWELVE),
    Board("隐狼乌鸦", "狼人3 隐狼 预言家 女巫 猎人 乌鸦 平民4", ("乌鸦隐狼",), _TWELVE),
    Board("熊隐狼", "狼人3 隐狼 女巫 猎人 白痴 熊 平民4", ("隐狼熊", "驯熊师隐狼"), _TWELVE),
    Board("预女猎白野", "狼人3 预言家 女巫 猎人 白痴 野孩子 平民4", ("野孩子局",), _TWELVE),
    Board("十人白痴", "狼人3 预言家 女巫 猎人 白痴 平民3", ("10人白痴",), _SMALL),
    Board("十人假面", "狼人2 假面 预言家 女巫 舞者 平民4", ("10人假面",), _SMALL | _TWO_LATE_ORDERS),
    Board("诸神黄昏", "狼王 白狼王 恶灵骑士 预言家 女巫 猎人 白痴 守卫", (), _SMALL),
    Board("末日狂徒", "狼人3 预言家 骑士 守卫 平民2", (), _SMALL),
    Board("生还者", "狼人 白狼王 预言家 女巫 猎人 守卫 平民", (), _SMALL | {"胜利": "屠边", "自救": "不可"}),
    Board("六人明牌", "狼人2 预言家 猎人 平民2", ("6人明牌", "明牌局"), _SMALL | {"公布身份": "开"}),
)

BOARDS = {board.name: board for board in _BOARDS}

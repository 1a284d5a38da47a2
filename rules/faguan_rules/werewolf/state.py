"""The state of a game of 狼人."""

from enum import StrEnum

from msgspec import Struct, field

from faguan_engine.contract import Seat
from faguan_rules.common import Seated
from faguan_rules.xuetang.blast import Blast
from faguan_rules.xuetang.box import Box
from faguan_rules.xuetang.day_vote import DayVote
from faguan_rules.xuetang.pk import Pk
from faguan_rules.xuetang.prizes import Deeds
from faguan_rules.xuetang.surrender import Surrender


class Role(StrEnum):
    WOLF = "狼人"
    WITCH = "女巫"
    SEER = "先知"
    GUARD = "守护"
    HUNTER = "猎人"
    TREE = "大树"
    CUPID = "丘比特"
    SCAPEGOAT = "替罪羊"
    VILLAGER = "村民"


class Kind(StrEnum):
    """What 先知 is told, and the three groups by which victory is counted."""

    WOLF = "狼"
    SPECIAL = "特殊"
    VILLAGER = "民"


class Side(StrEnum):
    GOOD = "好人方"
    WOLVES = "杀手方"
    LOVERS = "情侣"


class Phase(StrEnum):
    ELECTION = "election"
    NIGHT = "night"
    LATE_NIGHT = "late_night"
    DAY = "day"
    PK_DEBATE = "pk_debate"
    PK_VOTE = "pk_vote"
    OVER = "over"


class Skill(StrEnum):
    """A lone role's order, by its verb."""

    LINK = "连"
    CHECK = "查"
    GUARD = "守"
    MARK = "带走"
    HEAL = "救"
    POISON = "毒"
    LIST = "指定"


class Due(StrEnum):
    """By when a 村长 who is out has to name a successor."""

    DAWN = "dawn"
    MIDDAY = "midday"


class Player(Struct, omit_defaults=True):
    seat: Seat
    role: Role
    alive: bool = True
    shown: bool = False
    last_words: bool = False
    parting: bool = False  # a 猎人 or 替罪羊 who is out and whose skill has yet to fall
    wounded: bool = False  # a 大树 on his second life
    powerless: bool = False  # has found out that the good skills are gone
    orders: dict[Skill, list[Seat]] = {}
    spent: list[Skill] = []
    guarded: Seat = 0  # last night
    learned: dict[Seat, Kind] = {}
    lovers: list[Seat] = []  # more than one only in a deck with a second 丘比特
    whispered: bool = False

    @property
    def wolf(self) -> bool:
        return self.role is Role.WOLF

    @property
    def kind(self) -> Kind:
        if self.wolf:
            return Kind.WOLF
        return Kind.VILLAGER if self.role is Role.VILLAGER else Kind.SPECIAL

    @property
    def side(self) -> Side:
        return Side.WOLVES if self.wolf else Side.GOOD


class Bite(Struct, frozen=True):
    """The wolves' order of the night."""

    target: Seat = 0  # 0 if they forgo it
    blast: Blast | None = None


class Night(Struct):
    withered: bool  # as it was at nightfall, which is what the first part's orders go by
    late_seconds: int
    saved: int = 0  # by how much its parts closed early
    bite: Bite | None = None
    fallen: list[Seat] = []  # lovers who followed a removed player during this night

    @property
    def victim(self) -> Seat:
        return self.bite.target if self.bite else 0


class Game(Seated[Player], Struct):
    phase: Phase = Phase.ELECTION
    round: int = 0  # night N is followed by day N
    night: Night = field(default_factory=lambda: Night(withered=False, late_seconds=0))  # the latest one
    box: Box | None = None  # the election's or the day's, while it is open
    pk: Pk | None = None
    tally: dict[Seat, int] = {}
    mayor: Seat = 0
    succession: Due | None = None  # set while `mayor` is out
    withered: bool = False  # 大树 was out when this phase opened, so no good skill works
    eloped: bool = False
    spoke: list[Seat] = []  # in this phase
    done: list[Seat] = []  # who sent /过 or /放弃 in this phase
    surrender: Surrender = field(default_factory=Surrender)
    deeds: Deeds = field(default_factory=Deeds)

    @property
    def dark(self) -> bool:
        return self.phase in (Phase.NIGHT, Phase.LATE_NIGHT)

    @property
    def open_box(self) -> Box | None:
        return self.pk.box if self.pk else self.box

    @property
    def vote(self) -> DayVote:
        """The election is none: its ballots are private and go by its own rules."""
        return DayVote(None if self.phase is Phase.ELECTION else self.box, self.pk)

    def living(self, kind: Kind | None = None) -> list[Seat]:
        return [player.seat for player in self.players if player.alive and kind in (None, player.kind)]

    def dealt(self, role: Role) -> list[Player]:
        return [player for player in self.players if player.role is role]

    def mates(self, player: Player) -> list[Seat]:
        """A wolf's living fellows."""
        return [seat for seat in self.living(Kind.WOLF) if player.wolf and seat != player.seat]

    def crossed(self, player: Player) -> bool:
        """Whether this is a wolf whose lover is none."""
        return player.wolf and any(not self[seat].wolf for seat in player.lovers)

    def aimed(self, skill: Skill) -> dict[Seat, Seat]:
        """Who has ordered a skill with one target, and at whom."""
        return {player.seat: player.orders[skill][0] for player in self.players if skill in player.orders}

    def enter(self, phase: Phase) -> None:
        self.phase = phase
        self.spoke = []
        self.done = []
        self.withered = any(not tree.alive for tree in self.dealt(Role.TREE))
        if not self.withered:
            for player in self.players:
                player.powerless = False

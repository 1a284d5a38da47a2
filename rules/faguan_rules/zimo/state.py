"""The roles, and all that is stored of a game."""

from enum import StrEnum

from msgspec import Struct, field

from faguan_engine.contract import Seat
from faguan_rules.common import Seated

EARLY_ROUNDS = 4
"""Stars, hiring, 明弹 and the separate teams all last this many rounds."""

LAST_PLAN = 7
"""The round whose numbers repeat."""


class Role(StrEnum):
    KILLER_A = "杀手A"
    KILLER_B = "杀手B"
    ASSASSIN = "刺客"
    SWORDSMAN = "剑侠"
    OPEN_BOMB = "明弹"
    HIDDEN_BOMB = "暗弹"
    RANGER = "游侠"
    CHAOS_STAR = "混沌星"
    SOPHIST_STAR = "诡辩星"
    MERCENARY = "佣兵"

    @property
    def label(self) -> str:
        """The role as the group hears it: a killer's letter is never told."""
        return self.value.rstrip("AB")


KILLERS = (Role.KILLER_A, Role.KILLER_B)
VILLAINS = (*KILLERS, Role.ASSASSIN)
STARS = (Role.CHAOS_STAR, Role.SOPHIST_STAR)
UNAWARE = (Role.HIDDEN_BOMB, *STARS)


class Side(StrEnum):
    HEROES = "侠方"
    VILLAINS = "杀方"


DRAW = "平局"
SIDE_WORDS = {"杀": Side.VILLAINS, "侠": Side.HEROES}
KINDS = {
    "杀": KILLERS,
    "刺": (Role.ASSASSIN,),
    "剑": (Role.SWORDSMAN,),
    "侠": (Role.RANGER,),
    "弹": (Role.OPEN_BOMB, Role.HIDDEN_BOMB),
    "乱星": STARS,
    "佣兵": (Role.MERCENARY,),
}


class Phase(StrEnum):
    DAY = "day"
    OVERTIME = "overtime"
    GUESS = "guess"
    AIM = "aim"
    FINAL = "final"
    OVER = "over"


class Exit(StrEnum):
    ESSAY = "essay"  # struck, or blown up: telling them apart would name an author
    SUICIDE = "suicide"
    VOTE = "vote"
    GUESS = "guess"
    JUDGE = "judge"


class Plan(Struct, frozen=True):
    """One round of the schedule."""

    votes: int
    exits: int
    group_a: int = 0
    group_b: int = 0
    assassins: int = 0
    pooled: int = 0
    swordsmen: int = 0


class Essay(Struct):
    author: Seat
    round: int
    parts: list[str] = []  # keys of the kept texts
    length: int = 0  # characters that count
    copies: str = ""  # the earlier essay that it resembles
    read: bool = False  # the judge has seen it as it stands


class Letter(Struct):
    sender: Seat
    target: Seat


class Ballot(Struct):
    voter: Seat
    targets: list[Seat]
    at: int
    message: str
    proxy: bool = False
    void: bool = False
    changes: int = 0
    changed_at: int | None = None

    @property
    def standing(self) -> list[Seat]:
        return [] if self.void else self.targets


class Count(Struct):
    votes: dict[Seat, float] = {}
    reached: list[Seat] = []  # in the order in which they got their last vote
    backers: dict[Seat, list[Seat]] = {}  # whose standing ballots name them, earliest first


class Player(Struct, omit_defaults=True):
    seat: Seat
    role: Role
    side: Side | None
    code: str = ""
    out_in: int = 0  # the round of their exit
    shown: str | None = None
    mates: list[Seat] = []
    turns: int = 0
    on_duty: bool = False
    target: Seat = 0
    essay: Essay | None = None
    victims: list[Side] = []

    @property
    def alive(self) -> bool:
        return not self.out_in

    @property
    def for_hire(self) -> bool:
        return self.side is None

    @property
    def believed(self) -> Role:
        """What the player has been told that they are."""
        return Role.RANGER if self.role in UNAWARE and not self.shown else self.role


class Game(Seated[Player], Struct):
    plans: dict[int, Plan]
    phase: Phase = Phase.DAY
    round: int = 0

    ballots: list[Ballot] = []  # of the open vote, in the order in which they were last cast
    day_count: Count = field(default_factory=Count)
    overtime_count: Count | None = None
    tied: list[Seat] = []
    guesser: Seat = 0
    suspect: Seat = 0
    guess: str | None = None  # "" once waived
    exits: dict[Seat, Exit] = {}  # of this round

    letters: list[Letter] = []
    letters_margin: int = 0  # seconds before the close at which letters stop
    past_essays: list[Essay] = []  # published or rejected

    fired: list[Seat] = []  # stars
    numbering: list[Seat] = []  # the killers under 混沌星
    may_number: bool = False
    killers_merged: bool = False
    villains_merged: bool = False

    def survivors(self, *roles: Role) -> list[Player]:
        """Those still in; if `roles` are given, only their holders."""
        return [player for player in self.players if player.alive and (not roles or player.role in roles)]

    def living(self, *roles: Role) -> list[Seat]:
        return [player.seat for player in self.survivors(*roles)]

    def mates_in(self, player: Player) -> list[Seat]:
        return [seat for seat in player.mates if self[seat].alive]

    def has_fired(self, star: Role) -> bool:
        return any(self[seat].role is star for seat in self.fired)

    def plan(self, number: int) -> Plan:
        return self.plans.get(number) or self.plans[LAST_PLAN]

    @property
    def rounds_done(self) -> int:
        return self.round if self.phase is Phase.AIM else self.round - 1

    @property
    def early(self) -> bool:
        """The round that is being played, or aimed for, is one of the first four."""
        return self.rounds_done < EARLY_ROUNDS

    @property
    def settling(self) -> bool:
        """The day has closed and its last exit is not known yet."""
        return self.phase in (Phase.OVERTIME, Phase.GUESS)

"""A game's state."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct, field

from faguan_engine.contract import Seat
from faguan_rules.common import Seated
from faguan_rules.sanguo.deck import CAST, MAX_HP, SKILLS, START_HP, Kingdom, Rank, Skill
from faguan_rules.xuetang.box import Box
from faguan_rules.xuetang.day_vote import DayVote
from faguan_rules.xuetang.surrender import Surrender


class Phase(StrEnum):
    NIGHT = "night"
    DAY = "day"
    OVER = "over"


class Aim(Struct, frozen=True, omit_defaults=True):
    """An order for one skill. One that names nothing is the order not to use it."""

    by: Seat
    targets: tuple[Seat, ...] = ()
    kingdom: Kingdom | None = None

    @property
    def idle(self) -> bool:
        return not self.targets and not self.kingdom


class Finding(Struct, frozen=True):
    night: int
    target: Seat
    hp: int


class Player(Struct, omit_defaults=True):
    seat: Seat
    character: str
    rank: Rank
    side: Kingdom | None
    hp: int  # 0 once out
    last_hp: int = 0  # before the exit, in case the judge reverses it

    inherited: bool = False  # has been told that they have the 主帅's skills
    shown: bool = False
    shown_side: Kingdom | None = None
    met: list[Seat] = []  # everyone they have served with, themselves included
    findings: list[Finding] = []

    pleas: dict[Kingdom, int] = {}
    turned: bool = False  # has ever changed sides
    former: tuple[Kingdom, Rank] | None = None  # what they may still go back and die as
    disowned_by: Kingdom | None = None

    own: dict[Skill, Aim] = {}
    filled: dict[Skill, Aim] = {}  # by someone else's form; kept apart so that the order of arrival cannot matter
    done: bool = False

    @property
    def alive(self) -> bool:
        return self.hp > 0

    @property
    def max_hp(self) -> int:
        return MAX_HP[self.rank]

    def aim(self, skill: Skill) -> Aim | None:
        return self.own.get(skill) or self.filled.get(skill)

    def set_hp(self, hp: int) -> None:
        if hp <= 0:
            self.last_hp = self.hp
        self.hp = max(0, min(hp, self.max_hp))

    def clear_orders(self) -> None:
        self.own = {}
        self.filled = {}
        self.done = False


class Court(Struct, omit_defaults=True):
    """What belongs to a kingdom, whoever leads it."""

    spent: list[Skill] = []
    courted: dict[Seat, int] = {}  # its orders to persuade: unlike `Player.pleas`, no secret from its members


class Game(Seated[Player], Struct):
    courts: dict[Kingdom, Court]
    phase: Phase = Phase.NIGHT
    round: int = 0

    truces: list[tuple[Kingdom, Kingdom]] = []  # who submitted, and to whom; holds for a night and its day
    estranged: list[Seat] = []
    box: Box | None = None
    spoke: list[Seat] = []
    tally: dict[Seat, int] = {}
    surrender: Surrender = field(default_factory=Surrender)

    @property
    def vote(self) -> DayVote:
        return DayVote(self.box)

    @property
    def dark(self) -> bool:
        return self.phase is Phase.NIGHT

    def members(self, kingdom: Kingdom) -> list[Player]:
        """The kingdom's players, those who are out included."""
        return [player for player in self.players if player.side is kingdom]

    def army(self, kingdom: Kingdom) -> list[Player]:
        return [player for player in self.players if player.side is kingdom and player.alive]

    def lords(self, kingdom: Kingdom) -> list[Seat]:
        return [player.seat for player in self.army(kingdom) if player.rank is Rank.LORD]

    def is_heir(self, player: Player) -> bool:
        return player.rank is Rank.VANGUARD and player.side is not None and not self.lords(player.side)

    def skills(self, player: Player) -> tuple[Skill, ...]:
        """The skills that come with the player's place, spent or not."""
        inherited = SKILLS[Rank.LORD] if self.is_heir(player) else ()
        return (*CAST[player.character].art, *SKILLS[player.rank], *inherited)

    def usable(self, player: Player) -> list[Skill]:
        if not player.alive or not player.side:
            return []
        return [skill for skill in self.skills(player) if skill not in self.courts[player.side].spent]

    def undecided(self, player: Player) -> list[Skill]:
        return [] if player.done else [skill for skill in self.usable(player) if not player.aim(skill)]

    def introduce(self, player: Player) -> None:
        """Let a player know their kingdom's roster as it is now."""
        mates = self.members(player.side) if player.side else [player]
        player.met = sorted({*player.met, *(mate.seat for mate in mates)})

    def weight(self, voter: Seat, target: Seat) -> int:
        cancelled = voter in self.estranged or (self[target].side, self[voter].side) in self.truces
        return 0 if cancelled else 1


def new_game(deck: Sequence[str]) -> Game:
    players = [
        Player(seat, name, rank=CAST[name].rank, side=CAST[name].home, hp=START_HP[CAST[name].rank])
        for seat, name in enumerate(deck, 1)
    ]
    game = Game(players, {kingdom: Court() for kingdom in Kingdom})
    for player in players:
        game.introduce(player)
    return game

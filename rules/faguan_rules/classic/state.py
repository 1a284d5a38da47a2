"""The state of a classic game."""

from enum import StrEnum
from typing import Any

from msgspec import Struct, field

from faguan_engine.contract import Seat
from faguan_rules.common import Seated
from faguan_rules.xuetang.blast import Blast
from faguan_rules.xuetang.box import Box
from faguan_rules.xuetang.day_vote import DayVote
from faguan_rules.xuetang.pk import Pk
from faguan_rules.xuetang.prizes import Deeds
from faguan_rules.xuetang.surrender import Surrender


class Side(StrEnum):
    GOOD = "好人方"
    KILLERS = "杀手方"


class Role(StrEnum):
    KILLER = "杀手"
    DEVIL = "魔鬼"
    POLICE = "警察"
    AGENT = "特警"
    SNIPER = "狙击手"
    DOCTOR = "医生"
    BUTTERFLY = "花蝴蝶"
    ANGEL = "天使"
    CIVILIAN = "平民"


class Skill(StrEnum):
    """A night order, by its verb."""

    KNIFE = "杀"
    CHECK = "查"
    SHOT = "狙"
    NEEDLE = "扎"
    HUG = "抱"
    REVIVE = "复活"
    TAKE = "带走"


class Phase(StrEnum):
    NIGHT = "night"
    LATE_NIGHT = "late_night"
    SPEECH = "speech"
    DAY = "day"
    PK = "pk"
    OVER = "over"


TEAMS = (Role.KILLER, Role.POLICE)
GUNS = (Role.AGENT, Role.SNIPER)
SPIRITS = (Role.ANGEL, Role.DEVIL)
SKILLS = {
    Role.KILLER: (Skill.KNIFE,),
    Role.DEVIL: (Skill.KNIFE,),
    Role.POLICE: (Skill.CHECK,),
    Role.AGENT: (Skill.SHOT,),
    Role.SNIPER: (Skill.SHOT,),
    Role.DOCTOR: (Skill.NEEDLE,),
    Role.BUTTERFLY: (Skill.HUG,),
    Role.ANGEL: (Skill.REVIVE, Skill.TAKE),
    Role.CIVILIAN: (),
}


class Finding(Struct, frozen=True):
    night: int
    target: Seat
    role: Role | None  # None: 身份不明


class Player(Struct, omit_defaults=True):
    seat: Seat
    dealt: Role
    alive: bool = True
    spent: bool = False  # a gun is gone, or 天使's revival is used
    needled: int = 0  # the night of an empty needle that still counts
    shown: Role | None = None
    taken: bool = False  # by 天使, and so without last words
    drownings: dict[int, int] = {}  # of each person who has had the seat, by `Table.holder`
    findings: list[Finding] = []
    aimed: dict[int, Seat] = {}  # by night: the targets of their shots, needles or hugs

    @property
    def role(self) -> Role:
        return Role.CIVILIAN if self.spent and self.dealt in GUNS else self.dealt

    @property
    def side(self) -> Side:
        return Side.KILLERS if self.dealt in (Role.KILLER, Role.DEVIL) else Side.GOOD


class NightOrder(Struct, frozen=True):
    """An order for tonight. Only a revival and a team's /放弃 have no target."""

    by: Seat
    skill: Skill
    target: Seat = 0
    blast: Blast | None = None


class Game(Seated[Player], Struct):
    phase: Phase = Phase.NIGHT
    night: int = 0  # the latest that has opened
    isolated: Seat = 0

    orders: list[NightOrder] = []
    resting: list[Seat] = []  # have said that they are done for tonight
    late_seconds: int = 0
    saved: int = 0  # by how much tonight has closed early: after 爆匪 the next night gets that time

    box: Box | None = None  # the day's, while it is open
    pk: Pk | None = None
    spoke: list[Seat] = []
    mourned: list[Seat] = []  # died last night and may still speak, as far as the group knows
    tally: dict[Seat, int] = {}

    surrender: Surrender = field(default_factory=Surrender)
    deeds: Deeds = field(default_factory=Deeds)

    @property
    def open_box(self) -> Box | None:
        return self.pk.box if self.pk else self.box

    @property
    def vote(self) -> DayVote:
        return DayVote(self.box, self.pk)

    @property
    def dark(self) -> bool:
        return self.phase in (Phase.NIGHT, Phase.LATE_NIGHT)

    @property
    def isolating(self) -> bool:
        """A day before the first night votes a player into 小黑屋."""
        return self.night == 0

    def living(self, *roles: Role) -> list[Seat]:
        """The living, or those of them who were dealt one of `roles`."""
        return [player.seat for player in self.players if player.alive and (not roles or player.dealt in roles)]

    def free(self, *roles: Role) -> list[Seat]:
        """As `living`, without the player in 小黑屋."""
        return [seat for seat in self.living(*roles) if seat != self.isolated]

    def is_isolated(self, player: Player) -> bool:
        return player.alive and player.seat == self.isolated

    def has_last_words(self, player: Player) -> bool:
        return player.seat in self.mourned and not player.taken

    def crew(self, team: Role) -> list[Seat]:
        """Who acts for a team tonight and hears what it does. The last 警察 does so even from 小黑屋."""
        free = self.free(team)
        if not free and team is Role.POLICE:
            return self.living(team)
        return free

    def skill_now(self, player: Player) -> Skill | None:
        """The player's skill in this part of the night. Only 天使 has another in the second."""
        skills = SKILLS[player.dealt]
        if not skills:
            return None
        return skills[-1] if self.phase is Phase.LATE_NIGHT else skills[0]

    def owners(self, order: NightOrder) -> list[Seat]:
        """Whose order it is now."""
        giver = self[order.by]
        if giver.dealt in TEAMS:
            return self.crew(giver.dealt)
        return [giver.seat] if giver.alive else []

    def standing(self, player: Player) -> NightOrder | None:
        """The order that this player, or their team, has given in this part of the night."""
        skill = self.skill_now(player)
        return next(
            (order for order in self.orders if order.skill is skill and player.seat in self.owners(order)), None
        )

    def heir(self) -> Seat | None:
        """The 魔鬼 who holds the knife, once every 杀手 is out."""
        if self.living(Role.KILLER):
            return None
        return next(iter(self.living(Role.DEVIL)), None)

    def orders_of(self, *skills: Skill) -> list[NightOrder]:
        """Tonight's orders of these kinds that do something."""
        return [act for act in self.orders if act.skill in skills and (act.target or act.skill is Skill.REVIVE)]


def upgrade(state: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had other names for the open vote and the night's orders, and kept a seat's first holder apart."""
    state["box"] = state.pop("ballots", None)
    state["orders"] = state.pop("acts", [])
    for player in state["players"]:
        player["drownings"] = {"0": player.get("drownings", 0), **player.pop("later_drownings", {})}
    return state

"""What is stored of a game. A new field needs a default, and none is renamed."""

from enum import StrEnum

from msgspec import Struct, field

from faguan_engine.contract import Seat, Verb
from faguan_rules.standard.options import Rules
from faguan_rules.standard.roles import CARDS, Card, Kind, Role

NOBODY: Seat = 0


class Phase(StrEnum):
    NIGHT = "night"
    LATE_NIGHT = "late_night"
    NOMINATION = "nomination"
    CAMPAIGN = "campaign"
    ELECTION = "election"
    PARTING = "parting"
    SPEECH = "speech"
    VOTE = "vote"
    PK_DEBATE = "pk_debate"
    PK_VOTE = "pk_vote"
    OVER = "over"


class Cause(StrEnum):
    KNIFE = "knife"
    POISON = "poison"
    CHARM = "charm"
    EXILE = "exile"
    SHOT = "shot"
    EXPLOSION = "explosion"
    TAKEN_ALONG = "taken_along"
    DUEL = "duel"
    REMOVAL = "removal"


Fates = dict[Seat, list[Cause]]
"""Who leaves by one event, and why."""


class NightOrder(Struct, frozen=True):
    verb: str
    target: Seat


class Player(Struct, omit_defaults=True):
    seat: Seat
    role: Role
    alive: bool = True
    shown: Role | None = None
    spared: bool = False  # a 白痴 who has been exiled
    spent: list[str] = []  # the verbs that work once a game
    checked: list[Seat] = []
    guarded: Seat = NOBODY  # last night
    charmed: Seat = NOBODY  # most recently

    @property
    def card(self) -> Card:
        return CARDS[self.role]

    @property
    def wolf(self) -> bool:
        return self.card.kind is Kind.WOLF

    def has(self, verb: Verb) -> bool:
        return verb in self.card.verbs and verb.name not in self.spent


class Night(Struct, omit_defaults=True):
    choices: dict[Seat, Seat] = {}  # each wolf's target, the oldest standing order first
    victim: Seat = NOBODY  # the pack's, once the first part has closed
    orders: dict[Seat, NightOrder] = {}  # all but the knife
    done: list[Seat] = []  # who needs no reminder
    fates: Fates = {}  # from the night's end until dawn tells them


class Race(Struct, omit_defaults=True):
    """The election of the sheriff."""

    ran: list[Seat] = []
    declined: list[Seat] = []
    candidates: list[Seat] = []  # those still running, once the group has been told
    runoff: bool = False


class Ballot(Struct, omit_defaults=True):
    target: Seat
    private: bool
    void: bool = False


class Leaver(Struct, omit_defaults=True):
    seat: Seat
    last_words: bool
    armed: bool
    passed: bool = False


class Next(StrEnum):
    """What follows a parting."""

    SPEECH = "speech"
    REST_OF_SPEECH = "rest_of_speech"
    NIGHT = "night"


class Day(Struct, omit_defaults=True):
    """From one nightfall to the next."""

    night_dead: list[Seat] = []
    anyone_left: bool = False
    first_speaker: Seat = NOBODY
    restarted: bool = False  # the sheriff has turned today's order round
    interrupted: Seat = NOBODY  # by a duel
    unheard: list[Seat] = []  # who was still to speak then
    tied: list[Seat] = []
    after_parting: Next = Next.SPEECH


class Game(Struct, omit_defaults=True):
    players: list[Player]
    rules: Rules
    phase: Phase = Phase.NIGHT
    round: int = 0
    night: Night = field(default_factory=Night)
    day: Day = field(default_factory=Day)
    race: Race = field(default_factory=Race)
    sheriff: Seat = NOBODY
    downwards: bool = False
    parting: list[Leaver] = []
    ballots: dict[Seat, Ballot] = {}  # of the open vote
    last_votes: dict[Seat, Seat] = {}  # of the vote that closed last
    tally: dict[Seat, float] = {}
    quiet_rounds: int = 0

    def __getitem__(self, seat: Seat) -> Player:
        return self.players[seat - 1]

    @property
    def dark(self) -> bool:
        return self.phase in (Phase.NIGHT, Phase.LATE_NIGHT)

    @property
    def voting(self) -> bool:
        return self.phase in (Phase.ELECTION, Phase.VOTE, Phase.PK_VOTE)

    def living(self) -> list[Seat]:
        return [player.seat for player in self.players if player.alive]

    def others(self, seat: Seat) -> list[Seat]:
        return [other for other in self.living() if other != seat]

    def pack(self) -> list[Seat]:
        return [player.seat for player in self.players if player.alive and player.wolf]

    def franchised(self) -> list[Seat]:
        """Who may vote, be voted for and hold the badge."""
        return [player.seat for player in self.players if player.alive and not player.spared]

    def leaver(self, seat: Seat) -> Leaver | None:
        return next((leaver for leaver in self.parting if leaver.seat == seat), None)

"""What is stored of a game. A new field needs a default; any other change needs a step in `upgrade`."""

from enum import StrEnum

from msgspec import Struct, field

from faguan_engine.contract import Seat
from faguan_rules.common import Seated
from faguan_rules.standard import texts
from faguan_rules.standard.options import Rules

NOBODY: Seat = 0


class Side(StrEnum):
    GOOD = "好人方"
    WOLVES = "杀手方"
    LOVERS = "情侣"


class Kind(StrEnum):
    """What a player counts as when victory is tested, whichever side they win with."""

    WOLF = "wolf"
    GOD = "god"
    VILLAGER = "villager"


class Phase(StrEnum):
    EARLY_NIGHT = "early_night"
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


PARTS = (Phase.EARLY_NIGHT, Phase.NIGHT, Phase.LATE_NIGHT)


class Cause(Struct, frozen=True, omit_defaults=True):
    """Why a player leaves. A role's own causes are in its file."""

    word: str  # for the chronicle and the chart
    seen_as: str = ""  # by day, what the group sees happen; at night it is never told
    disarms: bool = False  # no shot, whatever else struck too
    follows: bool = False  # after another player, which by itself gives no shot


KNIFE = Cause(texts.BY_KNIFE)
POISON = Cause(texts.BY_POISON, disarms=True)
EXILE = Cause(texts.BY_EXILE, seen_as="exile")
REMOVAL = Cause(texts.BY_REMOVAL, seen_as="removed", disarms=True)

Fates = dict[Seat, list[Cause]]
"""Who leaves by one event, and why."""


class Card(Struct, frozen=True, omit_defaults=True):
    """A role's name, with the traits that every other role may ask about."""

    role: str
    side: Side
    kind: Kind
    in_pack: bool = False  # knows the other wolves of the pack, and shares their knife
    hidden: bool = False  # a wolf whom a check calls good


class Use(Struct, frozen=True, omit_defaults=True):
    """One use of a skill."""

    seat: Seat
    skill: str  # its key
    round: int
    targets: tuple[Seat, ...] = ()  # as they were named
    word: str = ""
    answer: str = ""  # as it was given
    fell_on: Seat = NOBODY  # whom the answer is really about

    @property
    def target(self) -> Seat:
        return self.targets[0]


class Exit(Struct, frozen=True, omit_defaults=True):
    """A player's leaving, as the group saw it."""

    seen_as: str
    round: int
    by: Seat = NOBODY


class Player(Struct, omit_defaults=True):
    seat: Seat
    card: Card
    former: Card | None = None  # as dealt, if the role has changed
    joined: Side | None = None  # the side that they win with, where it is not their card's
    alive: bool = True
    exit: Exit | None = None
    shown: str | None = None
    spared: bool = False  # exiled but still in, and so without a vote

    uses: list[Use] = []  # those that are settled, the oldest first
    learned: dict[Seat, str] = {}  # the latest answer about each seat that they named
    mates: list[Seat] = []  # the pack, as far as they have been told
    gained: list[str] = []  # the keys of skills that are not their role's own
    disguise: str = ""  # the role that a check of roles gives for them
    lover: Seat = NOBODY
    reflected: bool = False  # a mirror that works once has worked
    memory: dict[str, int] = {}  # seats and rounds that only their role's file reads

    @property
    def role(self) -> str:
        return self.card.role

    @property
    def side(self) -> Side:
        return self.joined or self.card.side

    @property
    def wolf(self) -> bool:
        return self.card.kind is Kind.WOLF

    @property
    def looks_like_a_wolf(self) -> bool:
        return self.wolf and not self.card.hidden

    def become(self, card: Card) -> None:
        self.former = self.card
        self.card = card

    def uses_of(self, skill: str) -> list[Use]:
        return [use for use in self.uses if use.skill == skill]

    def use_in(self, skill: str, round: int) -> Use | None:
        return next((use for use in self.uses_of(skill) if use.round == round), None)


class Night(Struct, omit_defaults=True):
    lone_knife: bool = False  # it opened with no wolf of the pack in
    blocked: dict[Seat, str] = {}  # who has no skill tonight, with what they may be told of it
    choices: dict[Seat, Seat] = {}  # each wolf's target, the oldest standing order first
    victim: Seat = NOBODY  # whom the wolves named, once their part has closed
    orders: list[Use] = []  # those that are not settled yet, the knife aside
    done: list[Seat] = []  # who needs no reminder in this part
    fates: Fates = {}  # from the night's end until dawn tells them

    def order_of(self, seat: Seat, skill: str) -> Use | None:
        return next((order for order in self.orders if (order.seat, order.skill) == (seat, skill)), None)


class Race(Struct, omit_defaults=True):
    """The election of the sheriff."""

    ran: list[Seat] = []
    declined: list[Seat] = []
    candidates: list[Seat] = []  # those still running, once the group has been told
    runoff: bool = False
    put_off: bool = False  # by a self-destruction, until after the second night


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


class Direction(StrEnum):
    UP = "up"
    DOWN = "down"


class Day(Struct, omit_defaults=True):
    """From one nightfall to the next."""

    night_dead: list[Seat] = []
    anyone_left: bool = False
    silenced: Seat = NOBODY  # once the group has been told
    cursed: Seat = NOBODY  # has one more vote against them
    from_dead: Direction | None = None  # the sheriff has the speeches start beside the night's one dead
    first_speaker: Seat = NOBODY
    restarted: bool = False  # the sheriff has changed today's order
    interrupted: Seat = NOBODY  # by a strike after which the speeches go on
    unheard: list[Seat] = []  # who was still to speak then
    tied: list[Seat] = []
    after_parting: Next = Next.SPEECH
    conceded: list[Seat] = []


class Growl(Struct, frozen=True):
    """One dawn's answer, with who was in when it was given."""

    heard: bool
    living: tuple[Seat, ...]


class Game(Seated[Player], Struct, omit_defaults=True):
    rules: Rules
    spares: list[Card] = []  # dealt to no seat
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
    growls: list[Growl] = []

    @property
    def dark(self) -> bool:
        return self.phase in PARTS

    @property
    def voting(self) -> bool:
        return self.phase in (Phase.ELECTION, Phase.VOTE, Phase.PK_VOTE)

    def deck(self) -> list[Card]:
        """Every card of the deal, which the group has been told."""
        return [player.former or player.card for player in self.players] + self.spares

    def pack(self) -> list[Seat]:
        return [player.seat for player in self.survivors() if player.card.in_pack]

    def wolves(self) -> list[Seat]:
        return [player.seat for player in self.survivors() if player.wolf]

    def has_knife(self, player: Player) -> bool:
        """Whether tonight's knife is this player's to use, if nothing blocks it."""
        return player.card.in_pack or (player.wolf and self.night.lone_knife)

    def franchised(self) -> list[Seat]:
        """Who may vote, be voted for and hold the badge."""
        return [player.seat for player in self.survivors() if not player.spared]

    def leaver(self, seat: Seat) -> Leaver | None:
        for leaver in self.parting:
            if leaver.seat == seat:
                return leaver
        return None

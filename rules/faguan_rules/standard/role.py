"""What a role's file says of it. To add a role, write such a file and name it in `roles/__init__.py`."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, Flag, auto

from msgspec import Struct

from faguan_engine.contract import Roster, Seat, Turn
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard.effects import Bond, Effect
from faguan_rules.standard.skill import Skill
from faguan_rules.standard.state import Card, Fates, Game, Kind, Phase, Player, Side

Hook = Callable[[Game, Player, Turn], None]
"""It is called for the role's holder whether they are in or out."""


class Company(Enum):
    """The decks that a role may be in."""

    ANY = auto()  # and among roles like itself, any number of times
    MIXED = auto()  # its boards' roles, or roles that are ANY or MIXED
    OWN_BOARD = auto()  # the roles of one of its boards
    WHOLE_BOARD = auto()  # its board, complete


class Bearing(Flag):
    """What a role's being in the deck means for a computer's reasoning. `Lore` explains each."""

    NONE = 0
    CHECKER = auto()
    OTHER_CHECKER = auto()
    PROTECTOR = auto()
    SLAYER = auto()
    HEALER = auto()
    SHOOTER = auto()
    DISGUISED = auto()
    TURNCOAT = auto()
    SWAPPER = auto()
    BINDER = auto()
    COVER = auto()


class Role(Struct, frozen=True, kw_only=True):
    name: str
    text: str  # the card: what to send, and when
    fine_print: str = ""  # `/规则` adds it
    goal: str = ""  # on the card, where its side's would mislead
    aliases: tuple[str, ...] = ()  # read as its name wherever a role is typed
    nicknames: tuple[str, ...] = ()  # what else players call it in talk

    kind: Kind
    side: Side = Side.GOOD
    in_pack: bool = False
    hidden: bool = False

    skills: tuple[Skill, ...] = ()
    lends: tuple[Skill, ...] = ()  # those that it can give to a player, itself included
    borrower: str = ""  # what the group calls whoever has a skill from it, if that is someone else
    never_knifed: bool = False  # the pack cannot name it
    always_wakes_in: Phase | None = None  # it is called on in this part even with nothing left to use
    letters: Mapping[Phase, int] = {}  # how many players it can have written to as a part opens, prompts aside

    company: Company = Company.OWN_BOARD
    spare_cards: int = 0  # how many more cards than seats its deck has
    never_spare: bool = False
    delays_pack: bool = False  # with it in the deck the pack meets only once the first night's early part is over
    bars_concession: bool = False

    passive: Callable[[Game, Player], Iterable[Effect]] | None = None  # what it does each night with no order
    bonds: Callable[[Game, Player], Iterable[Bond]] | None = None  # who follows whom out, by night or day
    as_part_opens: Hook | None = None
    as_part_closes: Hook | None = None
    as_night_ends: Hook | None = None
    at_dawn: Hook | None = None  # the night's dead have been told and have left; victory comes next
    stays_when_exiled: Callable[[Game, Player, Turn], bool] | None = None
    after_exits: Callable[[Game, Player, Fates, Turn], None] | None = None  # of one event, before victory is tested

    notes: Callable[[Game, Player, Roster], Iterable[str]] | None = None  # what its holder knows, for `/身份`
    facts: Callable[[Game, Player], Mapping[str, object]] | None = None  # the same, for its computer
    bearing: Bearing = Bearing.NONE
    comes_out: Callable[[Mind], bool] | None = None  # whether its computer claims it now, though nobody presses it
    clues: Callable[[Mind], Mapping[Seat, float]] | None = None  # what any computer can infer from its doings

    @property
    def card(self) -> Card:
        return Card(self.name, self.side, self.kind, in_pack=self.in_pack, hidden=self.hidden)

"""The snapshot: all that is stored of a group and its game, apart from the records beside it.

Stored games must open in every later release, so a new field needs a default, and a moved one a step in `upgrade`.
What is frozen or has a read-only type is shared between steps (see `sharing`): replace it, and never change it.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from msgspec import Raw, Struct
from msgspec.structs import replace

from faguan_engine.contract import PHASE, Result, Season, Seat
from faguan_engine.model import limits
from faguan_engine.model.agenda import Agenda
from faguan_engine.model.policy import Policy, policy_of
from faguan_engine.model.wishes import Asked

NOTHING = Raw(b"null")

Account = str
"""Someone's id on their chat service. In a script, the speaker's name."""


_COMPUTER = "computer:"


def computer_account(name: str) -> Account:
    """Stands in for the account that a computer player does not have."""
    return _COMPUTER + name


def is_computer(account: Account) -> bool:
    return account.startswith(_COMPUTER)


def name_in_script(account: Account) -> str:
    return account.removeprefix(_COMPUTER)


class Stage(StrEnum):
    SIGNUP = "signup"
    CHECKIN = "checkin"
    PLAYING = "playing"
    OVER = "over"


class Stall(StrEnum):
    """Why a game cannot go on though the bot is connected."""

    GROUP_MUTED = "group_muted"
    BOT_MUTED = "bot_muted"
    SENDS_FAIL = "sends_fail"


class AutoPause(StrEnum):
    """Which games pause by themselves once everyone has left."""

    ALWAYS = "always"
    CASUAL = "casual"  # in a script, so that one of a formal game may wait as long as it likes
    NEVER = "never"


class Player(Struct, omit_defaults=True):
    account: Account
    name: str  # fixed at the deal; under masks, the mask
    known_as: str = ""  # the holder's own name, where `name` is a mask or the seat changed hands
    checked_in: bool = False
    holder: int = 0  # which of the game's substitutions brought them in; 0 for whoever was dealt the seat
    drafted: bool = False  # someone else gave them the seat, and they have not yet joined in: they are never muted

    @property
    def computer(self) -> bool:
        return is_computer(self.account)

    @property
    def own_name(self) -> str:
        """The name of whoever has the seat now, which is never a mask."""
        return self.known_as or self.name


class Deal(Struct, frozen=True):
    """How the game began: what an exported script opens with."""

    at: int
    seed: int
    roles: Sequence[str]
    accounts: Sequence[Account]
    judges: Sequence[Account]
    options: Mapping[str, str]
    assigned: bool = False  # the roles were given, not drawn
    booked: int | None = None  # the ledger's last entry at the time. None if an older release dealt it


class Floor(Struct):
    """A round of speeches. Each speaker has the phase's `length`."""

    speaker: Seat
    waiting: list[Seat]  # in their order


class FloorState(Struct, frozen=True, omit_defaults=True):
    """What has been heard of the speaker, or of those who have last words, since their clock started."""

    heard: bool = False  # the speaker has written something
    withheld: int = 0  # seconds of their turn that a speaker who has gone quiet gets only once they write
    spoken: tuple[Seat, ...] = ()  # who has talked in the group, and may forget to say that they are done
    left_at_last_line: int = 0  # seconds of the turn, when one of them last did
    chooser: Seat = 0  # the person for whose choice a computer waits before it speaks


class Column(Struct, frozen=True, omit_defaults=True):
    """A night or a vote, in the picture of the whole game."""

    title: str
    votes: Mapping[Seat, Sequence[Seat]] = {}
    exits: Mapping[Seat, str] = {}


class Play(Struct, omit_defaults=True):
    """The part of a game that undo puts back."""

    state: Raw  # the version's own
    state_format: int
    phase: str = ""
    title: str = ""
    length: int = 0
    dark: bool = False
    timers: dict[str, int] = {}
    draws: int = 0  # steps that have used the dice
    interrupted: bool = False
    idle: bool = False  # nobody is left to act, and that has been dealt with
    winner: str | None = None
    results: list[Result] = []
    floor: Floor | None = None
    floor_state: FloorState = FloorState()
    phases: int = 0  # how many have opened
    voting: int = 0  # in a casual game, the number of the phase whose ballots are awaited
    hinted: list[Seat] = []  # who has had today's one remark on a post: a hint or, under masks, a word to the judge
    ordered: list[Seat] = []  # who has given a secret order in this phase
    excused: list[Seat] = []  # who has leave for this day, or at night for the next
    had_leave: list[Account] = []  # who has used the one leave that a player may take unasked
    computers: Raw = NOTHING  # what the computer players remember
    agenda: Agenda = Agenda()  # and what they still have to do
    chart: tuple[Column, ...] = ()

    def amend_agenda(self, **changes: object) -> None:
        self.agenda = replace(self.agenda, **changes)

    def add_to_chart(self, more: Column) -> None:
        """Into the column of that title, which is added if it is new. With no title, into the latest."""
        places = [place for place, column in enumerate(self.chart) if more.title in ("", column.title)]
        if not places:
            self.chart += (replace(more, title=more.title or self.title),)
            return
        columns = list(self.chart)
        old = columns[places[-1]]
        columns[places[-1]] = Column(old.title, {**old.votes, **more.votes}, {**old.exits, **more.exits})
        self.chart = tuple(columns)


class Checkpoint(Struct):
    play: Play
    booked: int  # the ledger's last entry at the time


class Proposed(StrEnum):
    UNDO = "undo"
    CLOSE = "close"
    END = "end"
    END_UNPLAYABLE = "end unplayable"


class Proposal(Struct):
    """A judge's command that waits for `/确认`."""

    command: Proposed
    account: Account
    until: int
    game: int = 0  # the number of the earlier game that an undo is to reopen


class PageCode(Struct):
    """A code that opens the judge's page. Only its hash is kept."""

    digest: str
    account: Account
    until: int


class SeatPage(Struct, frozen=True, omit_defaults=True):
    """A page in the browser that has, or is to have, a member's private side of the game."""

    account: Account
    name: str  # their own, never a mask
    digest: str  # of the page's key
    until: int = 0  # while it waits for their `/确认`


class Clock(Struct, omit_defaults=True):
    """A game's time, apart from its phase's timers. `game.clock` moves it."""

    last_step: int  # the time of the last step that counts for a replay
    lapses: int = 0  # when a casual sign-up is called off, unless someone joins first
    checkin_until: int = 0
    paused: int = 0  # when the pause began, or 0. Timers stand still at that moment
    stalled: int = 0  # when the stall began, or 0. Timers stand still then too
    stall: Stall | None = None
    awaits_delivery: bool = False  # a phase's clock waits for its announcement to go out
    gate: int = 0  # the number of the announcement that the clock is waiting for, or 0
    gates: int = 0  # how many such numbers have been given out
    held: int = 0  # when the wait for `gate` began
    openings: int = 0  # how often a phase has opened. Unlike `Play.phases`, an undo adds one
    opened_at: int = 0  # when this stage or phase began
    silence: int = 0  # how many days and nights have begun since anyone in the game last sent something
    unplayed: int = 0  # in a casual game, how many since they sent anything but talk
    whole_turns: bool = False  # no speaker's turn is cut short: the game was dealt before that was a rule
    silent_turns: dict[Account, int] = {}  # how many turns to speak each has let run out since they last wrote
    longest_pauses: dict[Account, int] = {}  # the seconds that each has taken between two lines of a speech
    written: list[Account] = []  # who has written anything since the last vote
    deserted: bool = False  # it is paused, and everyone has left
    quiet_since: int = 0  # in a pause: when someone in the game last wrote, or when the table was found deserted
    abandoned: bool = False  # it was ended because it was deserted
    timed_out: int = 0  # when a deadline last closed a phase. 0 once a judge has closed or reopened one


class Lobby(Struct, omit_defaults=True):
    """How the game was opened, and who waits for a seat."""

    chosen: dict[str, str]  # the options that people gave
    inherited: dict[str, str] = {}  # those of `chosen` that came from the group's defaults
    reserves: list[Player] = []
    latecomers: list[Player] = []  # who asked to join after the deal, and has a seat in the next game
    follows: int = 0  # the number of the dealt game that the room had before this one
    pages: list[SeatPage] = []
    rematch: bool = False  # a casual game after another, whose deck is rescaled if it no longer fits


class Desk(Struct, omit_defaults=True):
    """Who runs the game, and what they have in hand. Undo leaves all of it as it is."""

    judges: list[Account]  # the first is in charge
    names: dict[Account, str] = {}  # the judges' and the substitutes'
    hosted: bool = True  # False: a member opened it to play in it, and is its judge only in name
    saves: int = 0  # how many checkpoints have been filed
    checkpoints: list[int] = []  # the saves that undo can still return to
    proposal: Proposal | None = None
    requests: dict[str, list[Account]] = {}  # who has asked for what in this phase of a casual game
    seen: list[Account] = []  # who has had the judge's view
    former: list[Account] = []  # who gave up a seat
    muted: dict[Account, int] = {}  # whom we have muted, and until when
    flags: list[str] = []  # for the judge's to-do list
    passes: list[PageCode] = []

    def replace_judges(self, judges: list[Account]) -> None:
        """Whoever is a judge no more cannot confirm what they proposed as one."""
        if self.proposal and self.proposal.account not in judges:
            self.proposal = None
        self.judges = judges


class Game(Struct, omit_defaults=True):
    serial: int  # unique in the group, and the key of the game's records
    number: int  # 第N期. A sign-up that is called off leaves its number to the next
    version: str
    options: Mapping[str, str]  # every option, so that a changed default leaves a running game alone
    stage: Stage
    clock: Clock
    lobby: Lobby
    desk: Desk
    players: list[Player] = []  # by seat
    deal: Deal | None = None
    play: Play | None = None
    ended: int = 0
    asked: list[Asked] = []  # the bot's open questions about orders that it is not sure of
    league: Raw = NOTHING  # the league's own notes on this game
    moves_unkept: bool = False  # computers played in it under a release that did not journal their moves

    @property
    def live(self) -> bool:
        return self.stage is not Stage.OVER

    @property
    def deadline(self) -> int | None:
        """When the phase closes, unless the game is paused."""
        if self.stage is Stage.CHECKIN:
            return self.clock.checkin_until
        return self.play.timers.get(PHASE) if self.play else None

    @property
    def closing(self) -> bool:
        """Whether the phase is over, but for the computers' last moves."""
        return bool(self.play and self.play.agenda.closing)

    @property
    def due(self) -> int | None:
        """When the next timer fires."""
        if self.stage is Stage.SIGNUP:
            return self.clock.lapses or None
        if self.clock.paused or self.clock.stalled or self.clock.gate or self.closing:
            return None
        return min(self.play.timers.values(), default=None) if self.play else self.deadline

    def counts_from(self, now: int) -> int:
        """The moment from which timers count: they stand still in a pause or a stall."""
        return self.clock.paused or self.clock.stalled or now

    @property
    def signed_up(self) -> list[Player]:
        """Everyone who has signed up: the players, and then the reserves."""
        return [*self.players, *self.lobby.reserves]

    @property
    def accounts(self) -> set[Account]:
        """The judges and the people on the list: those whose private messages may belong to this game."""
        return {*self.desk.judges, *(player.account for player in self.signed_up if not player.computer)}

    @property
    def had_computer(self) -> bool:
        """A computer has or had a seat, so the game pays nothing and is unranked."""
        return any(player.computer for player in self.players) or any(map(is_computer, self.desk.former))

    @property
    def policy(self) -> Policy:
        return policy_of(self.options, live=self.live)

    @property
    def playing(self) -> bool:
        return self.stage is Stage.PLAYING

    def seat_of(self, account: Account) -> Seat:
        """The account's seat, or 0 if it has none."""
        for seat, player in enumerate(self.players, 1):
            if player.account == account:
                return seat
        return 0

    def plays_on_page(self, account: Account) -> bool:
        """Whether they have a seat page. What they are told as a judge who sees secrets never goes there."""
        has_page = any(page.account == account and not page.until for page in self.lobby.pages)
        return has_page and not self.sees_secrets(account)

    def known_seat(self, account: Account) -> Seat:
        """The account's seat, if everyone may know that it is theirs. Otherwise 0."""
        return 0 if self.policy.hides_accounts else self.seat_of(account)

    def note_who_sees_secrets(self) -> None:
        """Remember that the present judges have had the judge's view, so that none of them takes a seat later."""
        self.desk.seen = list(dict.fromkeys([*self.desk.seen, *filter(self.sees_secrets, self.desk.judges)]))

    def sees_secrets(self, account: Account) -> bool:
        """Whether the account may have the judge's view: only a judge who has no seat in this game, and never had."""
        return account in self.desk.judges and account not in self.desk.former and not self.seat_of(account)


class Complaint(Struct, frozen=True):
    at: int
    account: Account
    text: str  # as an admin is to read it. Empty once it has been sent to one
    judges: Sequence[Account] = ()  # whom it may be about, and who therefore cannot collect it


class Group(Struct, omit_defaults=True):
    id: str  # "" for a private message that belongs to no group
    bot: Account = ""  # which of our accounts judges here
    practice: bool = False  # a table in the browser for one person, whom its clock waits for
    replaying: bool = False  # an exported script is being played
    judges: dict[Account, str] = {}  # appointed by its admins, with their names
    open_to_all: bool = False  # any member may open a game and judge it
    members_may_open: bool = True  # any member may open a casual game, and play in it
    auto_pause: AutoPause = AutoPause.ALWAYS
    defaults: dict[str, str] = {}  # options for every version
    house_rules: dict[str, dict[str, str]] = {}  # options for one version, by its name
    opened: int = 0  # the `serial` of the latest game
    dealt: int = 0  # the `number` of the latest game that was dealt
    next_formal: int = 0  # no formal game gets a lower number than this
    booked: int = 0  # the id of the ledger's last entry
    seasons: list[Season] = []  # oldest first
    complaints: list[Complaint] = []
    last_formal: int = 0  # the number of the latest formal game that another has followed


class Room(Struct):
    """A group and its current or latest game. A step never changes the room that it is given."""

    group: Group
    game: Game | None = None
    format: int = 2  # of this JSON. A release that raises it adds a step to `upgrade`

    @property
    def live(self) -> bool:
        return bool(self.game and self.game.live)

    @property
    def phase(self) -> int:
        """A number that changes whenever a phase opens, and is 0 while none is open."""
        return self.game.clock.openings + 1 if self.game and self.game.playing else 0

    @property
    def due(self) -> int | None:
        """When the engine next has to be woken: for a timer, or to give up on a casual game that stays paused."""
        game = self.game
        if not game or not game.clock.paused:
            return game.due if game else None
        if not game.policy.ends_when_deserted or self.group.auto_pause is AutoPause.NEVER:
            return None
        quiet_since = max(game.clock.paused, game.clock.quiet_since)
        if game.clock.deserted:
            return quiet_since + limits.DESERTED_SECONDS
        return min(quiet_since + limits.SILENT_PAUSE_SECONDS, game.clock.paused + limits.PAUSE_SECONDS)

"""The context of a step: what a version may know besides its state, and the effects that it may ask for."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, IntEnum, StrEnum
from random import Random

from msgspec import Struct

from faguan_engine.contract.options import Length, Options
from faguan_engine.contract.orders import Seat
from faguan_engine.contract.roster import Roster

PHASE = "phase"
"""The timer that closes the phase."""


class Priority(IntEnum):
    """Lower goes out first. Order is kept within one chat and priority."""

    RESULT = 0  # results, roles and receipts
    DIGEST = 1  # relayed talk and essays
    REMINDER = 2


class Tone(StrEnum):
    """How a cell of a sheet is coloured. It only stresses what the text says."""

    PLAIN = "plain"
    RED = "red"
    GREEN = "green"
    BLUE = "blue"
    GOLD = "gold"
    STRONG = "strong"
    SHADED = "shaded"


class Sheet(Struct, frozen=True):
    """A table that rides on a message as a picture, where one can be drawn."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    replaces: str = ""  # the part of the message that is left out when the picture goes with it
    tones: tuple[tuple[Tone, ...], ...] = ()  # one for each cell of `rows`, or none


class Offence(Enum):
    """Misconduct that only the rules can see. The league decides what it costs."""

    NIGHT_TALK = "night_talk"
    DEAD_TALK = "dead_talk"
    ISOLATED_TALK = "isolated_talk"
    PK_TALK = "pk_talk"
    RECALLED_BALLOT = "recalled_ballot"
    DROWNED = "drowned"
    DROWNED_OUT = "drowned_out"  # a 溺水 for which the version removed the player


class Result(Struct, frozen=True):
    """How one seat ended."""

    side: str | None
    won: bool
    awards: tuple[tuple[str, int], ...] | None = None  # (reason, gold); None in a version without prizes


class Table(ABC):
    """The read-only context."""

    roster: Roster
    options: Options
    now: int  # Unix seconds. Keep it in state only to show or compare times: deadlines move
    time_left: int  # until the phase's deadline. In `expire`, by how much it closed early
    judged: bool  # the game has a judge who does not play
    interrupted: bool  # players could not reach the bot for a part of this phase: punish no absence
    computers: tuple[Seat, ...]  # the seats of computer players
    speaker: Seat = 0  # who has the floor; 0 for nobody
    next_speakers: tuple[Seat, ...] = ()  # who is still to have it, in order
    excused: frozenset[Seat] = frozenset()  # who has leave for this day: punish no absence of theirs

    @abstractmethod
    def holder(self, seat: Seat) -> int:
        """Tells apart the people who have had a seat, since offences are a person's. 0 for whoever was dealt it."""

    @abstractmethod
    def clock(self, at: int) -> str:
        """A moment in the game's time zone, such as `03-02 21:05:09`."""

    @abstractmethod
    def seconds(self, length: Length) -> int:
        """How long a phase of this length lasts if it opens now."""


class Turn(Table):
    """Collects one step's effects. If the step raises, none of them happens.

    All that a step says to one chat at one priority is joined into one message, and the group's goes first.
    """

    @property
    @abstractmethod
    def dice(self) -> Random:
        """Chance, seeded by the game."""

    @abstractmethod
    def announce(
        self,
        text: str,
        *,
        priority: Priority = Priority.RESULT,
        merge: str = "",
        sheet: Sheet | None = None,
        on_page: Sheet | None = None,
    ) -> None:
        """Tell the group. Messages with one `merge` key wait a few seconds for each other and go out as one.

        A page in the browser shows `on_page`, if it is given, in place of the text.
        """

    @abstractmethod
    def call(self, seats: Iterable[Seat], text: str, *, how: str = "") -> None:
        """Tell the group, with an @ of these players, who are wanted there now.

        `how` says what to type. It follows the text in a chat, and is left off a page, which has buttons.
        """

    @abstractmethod
    def tell(
        self, seats: Seat | Iterable[Seat], text: str, *, priority: Priority = Priority.RESULT, how: str = ""
    ) -> None:
        """Tell players in private. `how` is as for `call`."""

    @abstractmethod
    def tell_judges(self, text: str) -> None:
        """Tell the judges who do not play, in private."""

    @abstractmethod
    def reply(self, text: str, *, merge: str = "") -> None:
        """Answer the sender where they spoke. Every order that is taken gets one, naming its target."""

    @abstractmethod
    def prompt(self, seats: Seat | Iterable[Seat]) -> None:
        """After the step, send these players their listed private offers, if any, with targets and the deadline."""

    @abstractmethod
    def open_phase(self, name: str, title: str, seconds: int, *, dark: bool = False) -> None:
        """Start a phase: `name` for the JSON state, `title` ("第2天") for people; `dark` if it is for secret orders.

        Announce its opening yourself, and last: the engine appends the deadline.
        """

    @abstractmethod
    def close_phase(self) -> None:
        """Have the engine call `expire(PHASE)` right after this step.

        The engine first takes the checkpoint that `/回退` returns to, so end a phase only by this or `cut_phase`.
        """

    @abstractmethod
    def cut_phase(self) -> None:
        """The order in hand ends the phase, with no `expire`: open the next one yourself.

        Call it before changing anything, since `/回退` returns to the state as it is now.
        """

    @abstractmethod
    def restart_clock(self) -> None:
        """Give the phase its whole length again, from when this step's announcement is out."""

    @abstractmethod
    def open_floor(self, speakers: Sequence[Seat], seconds: int, *, chooser: Seat = 0) -> None:
        """Have these players speak in turn, in the phase that is open. Called again, it starts afresh.

        The engine calls each speaker, and passes the floor when their time is up. The deadline is the speaker's. After
        the last of them, or at once if there is none, it closes the phase. If the first is a computer, it waits a
        moment for the `chooser`, a player who may still change the order.
        """

    @abstractmethod
    def pass_floor(self) -> None:
        """The speaker has finished. The call for the next is their receipt."""

    @abstractmethod
    def leave_floor(self, seat: Seat) -> None:
        """This player is not to speak in this round. If they are speaking, the floor passes."""

    @abstractmethod
    def set_timer(self, name: str, seconds: int | None) -> None:
        """Start a further timer, or with None stop it."""

    @abstractmethod
    def finish(self, winner: str, results: Sequence[Result]) -> None:
        """End the game, with one result a seat. The engine announces the winner, the roles and the chronicle."""

    @abstractmethod
    def record(self, title: str, lines: Iterable[str]) -> None:
        """Add to the chronicle, which stays secret until the end: what happened and why, for `/复盘`."""

    @abstractmethod
    def chart_votes(self, column: str, votes: Mapping[Seat, Sequence[Seat]]) -> None:
        """Enter a closed vote in the picture of the whole game: each voter's targets, if any.

        The picture has a column for each title, in the order of first use. It stays secret until the end.
        """

    @abstractmethod
    def chart_exits(self, column: str, causes: Mapping[Seat, str]) -> None:
        """Enter who has left, each with a word for how. With no `column` they go in the latest.

        The engine enters the judge's rulings.
        """

    @abstractmethod
    def archive(self, day: int, title: str, public: Iterable[str], secret: Iterable[str] = ()) -> None:
        """File a closed vote for `/票型 第N天`. The judge gets the `secret` lines too, and everyone at the end."""

    @abstractmethod
    def note(self, seat: Seat, text: str) -> None:
        """Add a public line to a player's `/记录`. The engine itself records all that they type in the group."""

    @abstractmethod
    def keep(self, key: str, text: str) -> None:
        """Store a long text beside the state. `/回退` does not take it back, so never reuse a key."""

    @abstractmethod
    def kept(self) -> Mapping[str, str]:
        """Every text stored with `keep`. It costs a database read, so ask only when a text is needed."""

    @abstractmethod
    def offence(self, seat: Seat, kind: Offence) -> None:
        """Report misconduct to the league."""

"""Computer players: what one is shown, and how a version gives them a mind."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Generic, TypeVar

from msgspec import Struct

from faguan_engine.contract.options import Options
from faguan_engine.contract.orders import Offer, Post, Seat
from faguan_engine.contract.roster import Roster
from faguan_engine.contract.view import View

C = TypeVar("C")
M = TypeVar("M")


class Move(Struct, frozen=True):
    """A message that a computer player types. In the group, one without a slash is talk, which the bot passes on."""

    text: str
    private: bool = True
    meaning: str = ""  # of talk or `/密谈`, as JSON of the policy's own. Computers get it back as `Post.meaning`


class PastMove(Struct, frozen=True, array_like=True):
    phase_number: int
    move: Move


class Sight(ABC):
    """All that a computer is shown: what a person in its seat could know, or, for seat 0, anyone in the group."""

    seat: Seat
    roster: Roster
    options: Options
    deck: Sequence[str]  # in the version's own order, as it was announced
    people: frozenset[Seat]  # the seats that are not computers'
    phase: str
    phase_number: int  # grows with every phase that opens
    dark: bool
    speaker: Seat
    next_speakers: Sequence[Seat]
    heard: Sequence[Post]  # new talk: for seat 0 in the group, for a seat in its team
    earlier: Sequence[PastMove] = ()  # what this computer has said and sent lately, oldest first

    last_call: bool
    """There is nobody left for this seat to wait for: the phase is closing, or the people have had their say.

    By day that is when they have all voted. In the dark it is when those in the seat's own team have acted.
    """

    @property
    @abstractmethod
    def view(self) -> View:
        """Made when it is first asked for, so a computer that has nothing to do need not cost one."""

    @property
    @abstractmethod
    def offers(self) -> dict[str, Offer]:
        """The open ones, by verb."""

    @property
    @abstractmethod
    def dice(self) -> Random:
        """Seeded by the game, the seat, the phase and how often the seat has moved: by nothing secret."""


class Prompt(Struct, frozen=True):
    instructions: str
    text: str
    temperature: float = 0.0


class Prompts(ABC):
    """How a host's language model, if there is one, helps with talk in the group.

    `sight` is an onlooker's, and has the last few posts as `heard`. A reply may be anything at all.
    """

    @abstractmethod
    def to_reword(self, speech: Post, sight: Sight) -> Prompt | None:
        """The request to put a computer's speech in other words. None leaves it as it is."""

    @abstractmethod
    def says_the_same(self, wording: str, speech: Post, sight: Sight) -> bool:
        """Whether the model's wording may stand for the speech. The engine has checked that it is a single line."""

    @abstractmethod
    def to_read(self, post: Post, sight: Sight) -> Prompt | None:
        """The request to read a person's post. None if it is not worth a call."""

    @abstractmethod
    def meaning_in(self, reply: str, post: Post, sight: Sight) -> str:
        """The post's `meaning` by the model's reply, or an empty string to leave the post to the computers."""


class Computer(ABC, Generic[C, M]):
    """How computers play a version.

    They share a `C`, for what the group was told, and each has an `M` of its own. Both start as `type()`, are changed
    in place, are stored as JSON with the game, and are put back by `/回退`.
    """

    common_type: type[C]
    memory_type: type[M]

    @property
    def prompts(self) -> Prompts | None:
        """None if a language model has no part in their talk."""
        return None

    def watch(self, common: C, sight: Sight) -> None:
        """Note what the group can see and has just heard. It may be shown the same moment more than once."""

    @abstractmethod
    def play(self, common: C, memory: M, sight: Sight) -> list[Move]:
        """What to send now: mostly nothing, since it is asked after every step. It must leave `common` as it is.

        A move that is refused changes nothing. A computer that has the floor and does not pass it loses it.
        """

    def addressees(self, common: C, sight: Sight, post: Post) -> Sequence[Seat]:
        """Whom a person's post in the group asks or accuses, foremost first. `watch` has seen it; `sight` is public."""
        return ()

    def answer(self, common: C, memory: M, sight: Sight, post: Post) -> list[Move]:
        """A brief answer to a post of which this seat is among the `addressees`. It goes ahead of anything else.

        The engine asks only by day, only a computer that is in and may speak, and once for each person and turn.
        """
        return []

"""What a version of the game has to provide."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Generic, TypeVar

from faguan_engine.contract import texts
from faguan_engine.contract.computer import Computer, Move
from faguan_engine.contract.options import Length, Option, Options
from faguan_engine.contract.orders import Intervention, Offer, Order, Post, Recall, Refusal, Seat, Verb
from faguan_engine.contract.texts import DONE, FORGO
from faguan_engine.contract.turn import Table, Turn
from faguan_engine.contract.view import View, Viewer

S = TypeVar("S")


class Version(ABC, Generic[S]):
    """A version, found through the entry-point group `faguan.versions`.

    `S` is its state: anything that msgspec can store as JSON. Each step gets a fresh copy to change in place, and
    the copy is dropped if the step raises. Methods do no I/O, keep nothing between calls and catch nothing but
    `Refusal`.
    """

    name: str
    summary: str  # one line
    state_type: type[S]
    state_format: int = 1  # raise it, and write `upgrade`, when stored states would no longer load
    players: range  # the table sizes that `deck` serves
    usual_players: int = 0  # the size of its reference deck, if not the smallest
    roles: Sequence[str]  # what `配置` and a script's `身份` lines may name
    role_aliases: Mapping[str, str] = {}  # other words that they may use, each with its role
    boards: Mapping[str, Sequence[str]] = {}  # decks with a name. It opens the version, and is a value of `板子`
    board_aliases: Mapping[str, str] = {}  # what else players call them, each with its board
    board_options: Mapping[str, Mapping[str, str]] = {}  # by board: the defaults that naming it changes
    side_names: Mapping[str, str] = {}  # what messages call a side, where that is not its name in the JSON state
    verbs: Sequence[Verb]
    options: Sequence[Option | Length] = ()  # besides the engine's own: 模式 节奏 提前结束 禁言 配置 人数 时区
    ranked_as: str | None = None  # the name under which the league counts it; None for unranked
    insists: bool = False  # a missed vote costs so much that reminders go in private even at a quick pace
    casual_by_default: bool = False  # 模式=休闲 unless the opener says otherwise
    casual_name: str = ""  # if set, `/来一局` opens this version when it is given this word or no version
    whole_days: bool = False  # something is due at the close, so even a casual day does not end with its last ballot
    secret_phases: Sequence[
        str
    ] = ()  # those that take secret orders though not dark: a judge who plays cannot undo them
    attended_phases: Sequence[str] = ("day",)  # those that everyone is expected to turn up for, unless on leave
    quiet_turn: int = 0  # if set, the seconds to speak for someone whose last two turns ran out without a word
    brief_cards: bool = False  # a seat's notes say how to use its skills, so the role message does not explain offers
    ballot_phases: Sequence[str] = ()  # those with ballots and no discussion, where a sentence may cast one
    computer: Computer[Any, Any] | None = None  # how computer players play it; None leaves that to `stand_in`

    @abstractmethod
    def deck(self, players: int) -> list[str]:
        """One role a player, for a table size in `players`."""

    @abstractmethod
    def check_deck(self, deck: Sequence[str], options: Options) -> None:
        """Refuse a deck of `roles` that cannot be played, or whose game would be over at once."""

    def spare_cards(self, deck: Sequence[str]) -> int:
        """How many cards of this deck are dealt to no seat."""
        return 0

    def may_be_spare(self, cards: Sequence[str]) -> bool:
        """Whether a deal may leave these cards over. The engine shuffles until it does."""
        return True

    @abstractmethod
    def describe(self, options: Options) -> str:
        """The text of `/规则`."""

    def topics(self, options: Options) -> Mapping[str, str]:
        """The texts of `/规则 词`, by word: one for each role, say."""
        return {}

    def reserved_names(self, options: Options) -> Sequence[str]:
        """What no mask may be called, since the game's own messages are signed so."""
        return ()

    def preview(self, deck: Sequence[str], options: Options) -> list[str]:
        """Lines to show with the deck before the deal, such as a schedule."""
        return []

    def most_prompts(self, deck: Sequence[str], phase: str, *, dark: bool) -> int:
        """The most players that the opening of such a phase can prompt with this deck, whoever is still in.

        The phase's clock waits for that many messages, so that the wait tells nothing. A closer bound shortens it.
        """
        return len(deck) if dark else 1

    @abstractmethod
    def start(self, deck: Sequence[str], turn: Turn) -> S:
        """Seat `deck` in order, its spare cards last, and open the first phase.

        The engine sends the seats, the deck and the role messages.
        """

    @abstractmethod
    def offered(self, state: S, seat: Seat, table: Table) -> list[Offer]:
        """What the player may send now. Give the role's other verbs as closed offers, so that refusals say why."""

    @abstractmethod
    def submit(self, state: S, order: Order, turn: Turn) -> None:
        """Take an order that fitted its offer, or raise `Refusal`."""

    def hear(self, state: S, heard: Post | Recall, turn: Turn) -> bool:
        """Read free text or a recall. True if it was meant for the game (a ballot, a form); False for talk.

        A private message without a slash comes here before it is tried as one of the version's verbs.
        """
        return False

    def decline(self, state: S, seat: Seat, verb: str, turn: Turn) -> bool:
        """The player has declined a secret verb that is open to them: `不救`, `空刀`.

        False has the engine send `/放弃` for them. If that would undo another order of theirs, withdraw only this
        verb's, reply and return True. As it stands here, it asks whoever has several skills open to use a command.
        """
        prose = {known.name for known in self.verbs if known.prose}
        offers = [offer for offer in self.offered(state, seat, turn) if offer.private and not offer.closed]
        if {offer.verb for offer in offers if offer.listed} - prose - {verb, FORGO, DONE}:
            raise Refusal(texts.DECLINE_WHICH)
        return False

    @abstractmethod
    def expire(self, state: S, timer: str, turn: Turn) -> None:
        """A timer ran out. For `PHASE`, settle the phase and open the next one or finish. Never refuses."""

    @abstractmethod
    def pending(self, state: S, table: Table) -> dict[Seat, str]:
        """Who could still act in this phase and has not, with the private reminder for each. Called on every order.

        Once it is empty the judge is told, or with `提前结束=开` the phase closes.
        """

    def may_close_early(self, state: S) -> bool:
        """False for a phase that lasts its full time even with `提前结束=开`. No judge is prompted to close it."""
        return True

    @abstractmethod
    def intervene(self, state: S, intervention: Intervention, turn: Turn) -> None:
        """Carry out a ruling or a judge's verb, announce what it changes in public, and test for victory.

        The engine refuses to put out someone who is out, or to bring back someone who is in. It puts a `Ruling` in
        the chronicle, and confirms it to a judge who got no other answer.
        """

    @abstractmethod
    def view(self, state: S, viewer: Viewer, table: Table) -> View:
        """All that the viewer may know, and nothing else."""

    def stand_in(self, seat: Seat, view: View, offers: Sequence[Offer], dice: Random) -> list[Move] | None:
        """What a computer in this seat sends in this phase. None plays the open offers at random.

        In a version without a `computer` it is asked once a phase, seat by seat, each with a fresh view.
        """
        return None

    def upgrade(self, state: dict[str, Any], stored_format: int) -> dict[str, Any]:
        """Turn the JSON of an older `state_format` into today's."""
        return state


def scale_deck(reference: Mapping[str, int], players: int, filler: str) -> list[str]:
    """Scale a reference deck in proportion, keeping at least one of each role; `filler` takes what is left."""
    size = sum(reference.values())
    counts = {role: max(1, round(count * players / size)) for role, count in reference.items() if role != filler}
    counts[filler] = players - sum(counts.values())
    return [role for role, count in counts.items() for _ in range(count)]

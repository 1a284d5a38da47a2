"""The few things that a skill can do. Roles yield them, and `resolver` and `strikes` carry them out."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct

from faguan_engine.contract import Seat
from faguan_rules.standard.state import Cause, Fates, Next


class Effect(Struct, frozen=True):
    """Something that bears on one night."""


class Block(Effect, frozen=True):
    """These players have no skill tonight. If one is a wolf, the pack has no knife."""

    seats: tuple[Seat, ...]
    told: str  # to a good player who had an order to send
    why: str  # for the chronicle, with {who}


class Swap(Effect, frozen=True):
    """A check, knife or poison that names either seat falls on the other."""

    one: Seat
    other: Seat


class Check(Effect, frozen=True):
    """A check that has been answered, and that a mirror can still turn on its user."""

    by: Seat
    target: Seat


class Guard(Effect, frozen=True):
    target: Seat


class Antidote(Effect, frozen=True):
    """It covers whoever the knife falls on."""


class Shelter(Effect, frozen=True, kw_only=True):
    """Unlike a guard, it is never cancelled by the antidote."""

    seats: tuple[Seat, ...]
    why: str  # for the chronicle, with {who}
    from_knife: bool = False
    from_poison: bool = False
    from_harm: bool = False  # all but the knife and poison


class Poison(Effect, frozen=True):
    by: Seat
    target: Seat


class Harm(Effect, frozen=True):
    """It kills whatever guard and antidote do."""

    target: Seat
    cause: Cause


class Dance(Effect, frozen=True):
    """Unless these are all of one side, the odd one out is harmed."""

    seats: tuple[Seat, ...]
    cause: Cause


class Mask(Effect, frozen=True):
    """Its wearer counts for the other side in a dance."""

    seat: Seat


class Mirror(Effect, frozen=True, kw_only=True):
    """Poison aimed at this seat kills its user."""

    seat: Seat
    cause: Cause
    checks_too: bool = False
    once: bool = False  # a game, and then a check goes before poison


class Doom(Effect, frozen=True):
    """A death that nothing stops."""

    target: Seat
    cause: Cause


class Bond(Effect, frozen=True):
    """When the leader leaves, the follower leaves too."""

    leader: Seat
    follower: Seat
    cause: Cause
    unless: tuple[Cause, ...] = ()  # the leader leaves by one of these


E = TypeVar("E", bound=Effect)


def all_of(kind: type[E], effects: Iterable[Effect]) -> list[E]:
    return [effect for effect in effects if isinstance(effect, kind)]


class Strike(Struct, frozen=True, kw_only=True):
    """What a skill does by day.

    Its texts may use {by} and {target}, and with the role that the group is shown, {by_shown} and {target_shown}.
    """

    fates: Fates
    told: str
    receipt: str
    then_do: str = ""  # added to the receipt if the game goes on
    shown: dict[Seat, str] = {}
    then: Next = Next.NIGHT  # after the parting, unless one is open already

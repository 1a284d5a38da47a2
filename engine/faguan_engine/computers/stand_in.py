"""Computers for a version that has no `computer`: its `stand_in`, or else chance."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct

from faguan_engine.computers.sight import SceneSight
from faguan_engine.contract import Computer, Move, Offer, Sight, Version

_FILLER = "……"
_NAMING_WEIGHT = 5


class Asked(Struct):
    phase_number: int = -1


class StandIn(Computer[Asked, Asked]):
    """Moves once a phase: when it has the floor, or else after the people."""

    common_type = Asked
    memory_type = Asked

    def __init__(self, version: Version[Any]) -> None:
        self._version = version

    def play(self, common: Asked, memory: Asked, sight: Sight) -> list[Move]:
        assert isinstance(sight, SceneSight)
        its_turn = sight.last_call or sight.speaker == sight.seat
        if not its_turn or memory.phase_number == sight.phase_number:
            return []
        listed = [offer for offer in sight.offers.values() if offer.listed]
        if not listed:
            return []
        memory.phase_number = sight.phase_number
        chosen = self._version.stand_in(sight.seat, sight.view, sight.all_offers, sight.dice)
        return at_random(listed, sight.dice) if chosen is None else chosen


def computer_of(version: Version[Any]) -> Computer[Any, Any]:
    return version.computer or StandIn(version)


def at_random(offers: Sequence[Offer], dice: Random) -> list[Move]:
    """One of the open offers, preferring those that name someone."""
    usable = [offer for offer in offers if not offer.closed and len(offer.targets) >= offer.least]
    if not usable:
        return []
    offer = dice.choices(usable, [_NAMING_WEIGHT if offer.targets else 1 for offer in usable])[0]
    word = [dice.choice(offer.words)] if offer.words else []
    how_many = dice.randint(offer.least, min(offer.most, len(offer.targets)))
    words = [*map(str, dice.sample(offer.targets, how_many)), *word]
    if offer.tail and not words:
        words = [_FILLER]
    return [Move(" ".join([f"/{offer.verb}", *words]), offer.private)]

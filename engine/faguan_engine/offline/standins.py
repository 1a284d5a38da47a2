"""Stand-in players. Each is given its own view and offers, and nothing else."""

from collections.abc import Sequence
from random import Random

from faguan_engine.contract import Move, Offer, Seat
from faguan_engine.views.scene import Scene

_FILLER = "……"


def moves(scene: Scene, seat: Seat, dice: Random) -> list[Move]:
    """What the seat would send in this phase."""
    offers = scene.offers(seat)
    if all(offer.closed or not offer.listed for offer in offers):
        return []
    chosen = scene.version.stand_in(seat, scene.view(seat), offers, dice)
    return at_random([offer for offer in offers if offer.listed], dice) if chosen is None else chosen


def at_random(offers: Sequence[Offer], dice: Random) -> list[Move]:
    """One of the open offers, preferring those that name someone."""
    usable = [offer for offer in offers if not offer.closed and len(offer.targets) >= offer.least]
    if not usable:
        return []
    offer = dice.choices(usable, [5 if offer.targets else 1 for offer in usable])[0]
    words = [dice.choice(offer.words)] if offer.words else []
    words += map(str, dice.sample(offer.targets, dice.randint(offer.least, min(offer.most, len(offer.targets)))))
    return [Move(" ".join([f"/{offer.verb}", *(words or [_FILLER] * offer.tail)]), offer.private)]

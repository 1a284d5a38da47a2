"""A simple player, for practice games: it acts on what it knows, spares its own side and leans towards the crowd."""

from collections.abc import Sequence
from random import Random
from typing import cast

from faguan_engine.contract import Move, Offer, Seat, View
from faguan_rules.classic.state import Skill
from faguan_rules.xuetang.verbs import DONE, FORGO, VOTE

FOLLOWING_CHANCE = 0.6
# A blind shot or needle harms the good side more often than not.
DARING = {Skill.SHOT: 0.25, Skill.NEEDLE: 0.6, Skill.REVIVE: 0.4}


def play(seat: Seat, view: View, offers: Sequence[Offer], dice: Random) -> list[Move]:
    can = {offer.verb: offer for offer in offers if offer.listed and not offer.closed}
    own = view.rows[seat - 1]

    def pick(offer: Offer, favoured: Sequence[Seat] = ()) -> Seat:
        """A known foe; or else a stranger, a favoured one first; or else a friend."""

        def rank(target: Seat) -> tuple[bool, bool, bool, bool]:
            side = view.rows[target - 1].side
            wanted = side is None if offer.verb == Skill.CHECK else side not in (None, own.side)
            return not wanted, target == seat, side == own.side, target not in favoured

        return min(dice.sample(offer.targets, len(offer.targets)), key=rank)

    if VOTE.name in can and can[VOTE.name].targets:
        named = cast("list[Seat]", own.facts.get("named", []))
        favoured = [dice.choice(named)] if named and dice.random() < FOLLOWING_CHANCE else []
        return [Move(f"/{VOTE.name} {pick(can[VOTE.name], favoured)}", private=False)]
    if DONE.name in can:
        return [Move(f"/{DONE.name}", private=False)]
    for skill in Skill:
        if offer := can.get(skill):
            if dice.random() >= DARING.get(skill, 1):
                return [Move(f"/{FORGO.name}")]
            return [Move(f"/{skill} {pick(offer)}" if offer.targets else f"/{skill}")]
    return []

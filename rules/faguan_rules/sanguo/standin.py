"""A simple player, for practice games: it helps its kingdom, and joins in where the kingdom already strikes."""

from collections.abc import Sequence
from random import Random
from typing import cast

from faguan_engine.contract import Move, Offer, Seat, View
from faguan_rules.sanguo.deck import Skill
from faguan_rules.sanguo.texts.verbs import DONE
from faguan_rules.xuetang.verbs import VOTE

SUBMITTING_CHANCE = 0.1
_KIND = (Skill.GUARD, Skill.RESCUE, Skill.SUPPLY)


def play(seat: Seat, view: View, offers: Sequence[Offer], dice: Random) -> list[Move]:
    can = {offer.verb: offer for offer in offers if offer.listed and not offer.closed}
    friends = {seat, *view.team}

    def pick(offer: Offer, first: Sequence[Seat] = ()) -> str:
        """Friends for a kind skill and others for the rest, at random after those in `first`."""
        pool = [target for target in offer.targets if (target in friends) == (offer.verb in _KIND)]
        pool = sorted(dice.sample(pool, len(pool)), key=lambda target: target not in first)
        return f"/{offer.verb} " + " ".join(map(str, pool[: offer.most]))

    if VOTE.name in can:
        return [Move(pick(can[VOTE.name], [row.seat for row in view.rows if row.side]), private=False)]
    if DONE.name not in can:
        return []
    facts = cast("dict[str, list[Seat]]", view.rows[seat - 1].facts)
    first = {
        Skill.ATTACK: facts["besieged"],
        Skill.PIERCE: facts["besieged"],
        Skill.BURN: facts["besieged"],
        Skill.PERSUADE: facts["courted"],
        Skill.RECRUIT: [row.seat for row in view.rows if not row.side],
    }
    commands = [pick(can[skill], first.get(skill, ())) for skill in Skill if skill in can and can[skill].targets]
    if Skill.SUBMIT in can and dice.random() < SUBMITTING_CHANCE:
        commands.append(f"/{Skill.SUBMIT} {dice.choice(can[Skill.SUBMIT].words)}")
    return [Move("\n".join([*commands, f"/{DONE.name}"]))]

"""A simple player, for practice games: it spares its own, trusts its checks and leans towards the crowd."""

from collections.abc import Sequence
from random import Random
from typing import cast

from faguan_engine.contract import Move, Offer, Seat, View
from faguan_rules.werewolf.state import Kind, Skill
from faguan_rules.werewolf.texts import orders as say
from faguan_rules.werewolf.texts.verbs import BEQUEATH, BITE, ELECT, ELOPE, WHISPER
from faguan_rules.xuetang.verbs import DONE, VOTE

FOLLOWING_CHANCE = 0.6
POISON_CHANCE = 0.3


def play(seat: Seat, view: View, offers: Sequence[Offer], dice: Random) -> list[Move]:
    can = {offer.verb: offer for offer in offers if offer.listed and not offer.closed}
    facts = view.rows[seat - 1].facts
    checked = cast("dict[Seat, Kind]", facts["checked"])
    wolves = {other for other, kind in checked.items() if kind == Kind.WOLF}
    friends = {seat, *view.team, *cast("list[Seat]", facts["beloved"]), *(checked.keys() - wolves)}
    crowd = cast("list[Seat]", facts["accused"]) if dice.random() < FOLLOWING_CHANCE else []

    def suspects(verb: str) -> list[Seat]:
        """The verb's targets, from the most suspect to the most trusted."""
        targets = dice.sample(can[verb].targets, len(can[verb].targets))
        return sorted(targets, key=lambda other: (other in friends, other not in wolves, -crowd.count(other)))

    can = {verb: offer for verb, offer in can.items() if len(offer.targets) >= offer.least}
    moves = [Move(f"/{verb}") for verb in (ELOPE.name, Skill.HEAL) if verb in can]
    moves += [Move(f"/{verb} {suspects(verb)[-1]}") for verb in (ELECT.name, BEQUEATH.name, Skill.GUARD) if verb in can]
    moves += [Move(f"/{verb} {suspects(verb)[0]}") for verb in (BITE.name, Skill.MARK) if verb in can]
    if Skill.CHECK in can:
        moves.append(Move(f"/{Skill.CHECK} {min(suspects(Skill.CHECK), key=checked.__contains__)}"))
    if Skill.POISON in can:
        poisons = Skill.HEAL not in can and dice.random() < POISON_CHANCE
        moves.append(Move(f"/{Skill.POISON} {suspects(Skill.POISON)[0]}" if poisons else f"/{DONE.name}"))
    if Skill.LINK in can:
        one, other = dice.sample(can[Skill.LINK].targets, 2)
        moves.append(Move(f"/{Skill.LINK} {one} {other}"))
    if Skill.LIST in can and not view.rows[seat - 1].alive:
        moves.append(Move(f"/{Skill.LIST} " + " ".join(map(str, can[Skill.LIST].targets))))
    if WHISPER.name in can:
        moves.append(Move(f"/{WHISPER.name} {say.STAND_IN_WHISPER}"))
    if VOTE.name in can:
        moves.append(Move(f"/{VOTE.name} {suspects(VOTE.name)[0]}", private=False))
    if DONE.name in can:
        moves.append(Move(f"/{DONE.name}", private=False))
    return moves

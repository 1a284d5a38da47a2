"""Choices that computers make alike for several skills."""

from collections.abc import Iterable

from faguan_engine.contract import Move, Seat
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard.verbs import CHECK

FAIRLY_SURE = 0.4
SURE = 0.55


def is_known(mind: Mind) -> bool:
    """It has claimed a role, so it may not live to use its skill later."""
    return mind.hearsay.roles.get(mind.seat, mind.lore.villager) != mind.lore.villager


def sure_of(mind: Mind, verb: str) -> Seat:
    """For a skill that kills: the suspect, if it is sure enough."""
    return mind.most_guilty(mind.targets(verb), at_least=FAIRLY_SURE if is_known(mind) else SURE)


def anyone(mind: Mind, among: Iterable[Seat]) -> Seat:
    return mind.best(dict.fromkeys(among, 0.0))


def check_a_suspect(mind: Mind) -> list[Move]:
    return mind.aim(CHECK.name, mind.worth_checking(mind.targets(CHECK.name)))


def look_for_gods(mind: Mind) -> list[Move]:
    """A wolf's check goes to someone who has claimed nothing, and whom it has not seen."""
    scores = {seat: -2.0 * (seat in mind.known) - (seat in mind.hearsay.roles) for seat in mind.targets(CHECK.name)}
    return mind.order(CHECK.name, mind.best(scores))


def naming(verb: str, *words: Seat | str) -> list[Move]:
    """An order with several targets, or with a word."""
    return [Move(" ".join([f"/{verb}", *map(str, words)]))]

"""How a computer uses each role of 狼人."""

from functools import cached_property
from typing import cast

from faguan_engine.contract import Move, Seat
from faguan_rules.reasoning.hearsay import Hearsay
from faguan_rules.reasoning.lore import Lore
from faguan_rules.reasoning.mind import Mind
from faguan_rules.reasoning.player import Reasoner
from faguan_rules.werewolf import texts
from faguan_rules.werewolf.state import Kind, Role, Side, Skill
from faguan_rules.werewolf.verbs import BEQUEATH, BITE, ELECT, ELOPE, WHISPER

_SURE_TO_POISON = 0.6


class WerewolfMind(Mind):
    @cached_property
    def known(self) -> dict[Seat, bool]:
        checked = cast("dict[Seat, Kind]", self.facts["checked"])
        return super().known | {seat: kind is Kind.WOLF for seat, kind in checked.items()}

    @property
    def spared(self) -> set[Seat]:
        return {self.seat, *cast("list[Seat]", self.facts["beloved"])}


class WerewolfComputer(Reasoner):
    mind_type = WerewolfMind
    lore = Lore(
        side=Side.WOLVES.value,
        villains=frozenset([Role.WOLF.value]),
        checker=Role.SEER.value,
        villager=Role.VILLAGER.value,
        roles=texts.CLAIMS,
        protectors=(Role.GUARD.value,),
        slayers=(Role.WITCH.value,),
        healer=Role.WITCH.value,
        covers=(Role.GUARD.value, Role.HUNTER.value, Role.WITCH.value),
        villain_word=texts.VILLAIN,
        check_word=Skill.CHECK.value,
        kill_word=BITE.name,
    )

    def lingers(self, common: Hearsay, seat: Seat) -> bool:
        # A 村长 has until the next dawn to name a successor.
        return common.exits[seat].night >= common.night - 1

    def by_day(self, mind: Mind) -> list[Move]:
        return _own_orders(mind) + super().by_day(mind)

    def by_night(self, mind: Mind) -> list[Move]:
        moves = _own_orders(mind)
        if mind.memory.acted == mind.sight.phase_number:
            return moves
        if BITE.name not in mind.sight.offers:
            mind.memory.acted = mind.sight.phase_number
            return moves
        return moves + self.for_the_team(mind, BITE.name, mind.prey(mind.targets(BITE.name)))


def _own_orders(mind: Mind) -> list[Move]:
    """Those that no teammate has a say in, once a phase."""
    sight = mind.sight
    if mind.memory.ordered == sight.phase_number:
        return []
    mind.memory.ordered = sight.phase_number
    offers = sight.offers
    moves = [Move(f"/{ELOPE.name}")] if ELOPE.name in offers else []
    for verb in (ELECT.name, BEQUEATH.name):
        if verb in offers:
            moves += mind.order(verb, mind.most_trusted(mind.targets(verb)))
    if Skill.LINK in offers:
        one, other = sight.dice.sample(mind.targets(Skill.LINK), 2)
        moves.append(Move(f"/{Skill.LINK} {one} {other}"))
    if WHISPER.name in offers:
        moves.append(Move(f"/{WHISPER.name} {sight.dice.choice(texts.WHISPERS)}"))
    if Skill.LIST in offers and mind.seat in mind.hearsay.exits:
        voters = sorted(mind.targets(Skill.LIST), key=mind.guilt)
        moves.append(Move(f"/{Skill.LIST} " + " ".join(map(str, voters[: len(voters) // 2 + 1]))))
    return moves + _night_skill(mind)


def _night_skill(mind: Mind) -> list[Move]:
    offers = mind.sight.offers
    if Skill.CHECK in offers:
        return mind.aim(Skill.CHECK, mind.worth_checking(mind.targets(Skill.CHECK)))
    if Skill.GUARD in offers:
        return mind.order(Skill.GUARD, mind.worth_protecting(mind.targets(Skill.GUARD)))
    if Skill.MARK in offers:
        return mind.order(Skill.MARK, mind.most_guilty(mind.targets(Skill.MARK)))
    if Skill.HEAL in offers:
        return [Move(f"/{Skill.HEAL}")]
    if Skill.POISON in offers:
        return mind.order(Skill.POISON, mind.most_guilty(mind.targets(Skill.POISON), at_least=_SURE_TO_POISON))
    return []

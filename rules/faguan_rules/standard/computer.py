"""How a computer uses each role of 标准狼人杀, runs for sheriff and takes its leave."""

from typing import cast

from faguan_engine.contract import Move, Seat
from faguan_rules.reasoning.cards import Cards
from faguan_rules.reasoning.lore import Lore
from faguan_rules.reasoning.mind import Mind
from faguan_rules.reasoning.player import Reasoner
from faguan_rules.reasoning.speech import Speech
from faguan_rules.standard import texts
from faguan_rules.standard.roles import CARDS, Kind, Role, Side
from faguan_rules.standard.state import Phase
from faguan_rules.standard.verbs import (
    BADGE,
    CHARM,
    CHECK,
    DUEL,
    EXPLODE,
    FORGO,
    GUARD,
    HEAL,
    KILL,
    PASS,
    POISON,
    RUN,
    SHOOT,
    WITHDRAW,
)

_RUNNING_ANYWAY = 0.15
_TOO_SUSPECT_TO_HEAL = 0.55
_SURE_TO_POISON = 0.55
_SURE_TO_SHOOT = 0.4
_SURE_TO_DUEL = 0.5


class StandardComputer(Reasoner):
    lore = Lore(
        side=Side.WOLVES.value,
        villains=frozenset(role.value for role, card in CARDS.items() if card.kind is Kind.WOLF),
        checker=Role.SEER.value,
        plain=Role.VILLAGER.value,
        checker_speaks_at_once=True,
        roles=texts.CLAIMS,
        protectors=(Role.GUARD.value,),
        slayers=(Role.WITCH.value,),
        covers=(Role.HUNTER.value, Role.GUARD.value, Role.WITCH.value),
        villain_word=texts.VILLAIN,
        check_word=texts.CHECK,
        kill_word=texts.KILL,
    )

    def by_night(self, mind: Mind) -> list[Move]:
        sight = mind.sight
        if mind.memory.acted == sight.phase_number:
            return []
        moves = []
        if mind.memory.ordered != sight.phase_number:
            mind.memory.ordered = sight.phase_number
            moves = _own_order(mind)
        if KILL.name in sight.offers:
            return self._knife(mind) + moves
        mind.memory.acted = sight.phase_number
        return moves

    def _knife(self, mind: Mind) -> list[Move]:
        """Once a person in the pack has chosen, it sends no choice that could outvote their next."""
        choices = cast("dict[Seat, Seat]", mind.facts["choices"])
        by_people = [target for wolf, target in choices.items() if wolf in mind.sight.people]
        if by_people and mind.seat not in choices:
            return self.tell_the_team(mind, by_people[-1]) if len(set(by_people)) == 1 else []
        target = by_people[-1] if by_people else _packs_prey(mind, choices)
        if choices.get(mind.seat) == target:
            return []
        if mind.seat not in choices and not mind.sight.last_call:
            return self.tell_the_team(mind, target)
        return mind.order(KILL.name, target) or [Move(f"/{FORGO.name}")]

    def by_day(self, mind: Mind) -> list[Move]:
        sight = mind.sight
        if sight.phase == Phase.PARTING:
            return self._part(mind) if mind.seat in mind.hearsay.exits else []
        if mind.seat in mind.hearsay.exits:
            return []
        if sight.phase == Phase.NOMINATION:
            return _nominate(mind)
        if sight.speaker == mind.seat and sight.phase == Phase.CAMPAIGN:
            return self._campaign(mind)
        if sight.speaker == mind.seat and (strike := _strike(mind)):
            return strike
        return super().by_day(mind)

    def candidates(self, mind: Mind) -> list[Seat]:
        among = super().candidates(mind)
        return [seat for seat in among if mind.hearsay.shown.get(seat) != Role.IDIOT]

    def choose(self, mind: Mind, among: tuple[Seat, ...]) -> Seat:
        return mind.most_trusted(among) if mind.sight.phase == Phase.ELECTION else super().choose(mind, among)

    def _campaign(self, mind: Mind) -> list[Move]:
        shown = self.cards(mind)
        claims = Role.SEER in (shown.role, mind.hearsay.roles.get(mind.seat))
        if not claims:
            shown = Cards()
        rivals = [seat for seat in mind.hearsay.claimants(Role.SEER) if seat != mind.seat]
        line = Move(Speech(mind).in_campaign(shown, rivals[-1] if rivals else 0), private=False)
        return [line, Move(f"/{PASS.name if claims else WITHDRAW.name}", private=False)]

    def _part(self, mind: Mind) -> list[Move]:
        if mind.memory.spoke == mind.sight.phase_number or PASS.name not in mind.sight.offers:
            return []
        shot = _shot(mind)
        # Its last words must not tell the group to vote for someone whom it is about to shoot.
        moves = self.last_words(mind, shooting=shot)
        if shot:
            moves += mind.order(SHOOT.name, shot)
        heirs = [seat for seat in mind.targets(BADGE.name) if seat != shot]
        if heirs:
            moves += mind.order(BADGE.name, mind.most_trusted(heirs))
        return [*moves, Move(f"/{PASS.name}", private=False)]


def _packs_prey(mind: Mind, choices: dict[Seat, Seat]) -> Seat:
    """Whom a teammate has wished for, or else the first wolf's choice."""
    targets = mind.targets(KILL.name)
    if mind.memory.wish in targets:
        return mind.memory.wish
    return next(iter(choices.values())) if choices else mind.prey(targets)


def _own_order(mind: Mind) -> list[Move]:
    offers = mind.sight.offers
    if CHECK.name in offers:
        return mind.aim(CHECK.name, mind.worth_checking(mind.targets(CHECK.name)))
    if CHARM.name in offers:
        return mind.order(CHARM.name, mind.most_dangerous(mind.targets(CHARM.name), spare_checkers=True))
    # On the first night the antidote is all but sure, and with the guard it would kill.
    if GUARD.name in offers and (mind.hearsay.night > 1 or Role.WITCH not in mind.sight.deck):
        return mind.order(GUARD.name, mind.worth_protecting(mind.targets(GUARD.name)))
    if HEAL.name in offers:
        victim = cast("Seat", mind.facts["knife"])
        if mind.guilt(victim) < _TOO_SUSPECT_TO_HEAL:
            mind.memory.saved = victim
            return [Move(f"/{HEAL.name}")]
    if POISON.name in offers:
        # Once she is known, she may not live to use it later.
        sure = _SURE_TO_SHOOT if mind.seat in mind.hearsay.roles else _SURE_TO_POISON
        return mind.order(POISON.name, mind.most_guilty(mind.targets(POISON.name), at_least=sure))
    return []


def _nominate(mind: Mind) -> list[Move]:
    if mind.memory.acted == mind.sight.phase_number or RUN.name not in mind.sight.offers:
        return []
    mind.memory.acted = mind.sight.phase_number
    bluffs = mind.villain and mind.memory.bluffs
    runs = mind.role == Role.SEER or bluffs or mind.chance(_RUNNING_ANYWAY)
    return [Move(f"/{RUN.name}")] if runs else []


def _shot(mind: Mind) -> Seat:
    targets = mind.targets(SHOOT.name)
    if not targets:
        return 0
    return mind.most_dangerous(targets) if mind.villain else mind.most_guilty(targets, at_least=_SURE_TO_SHOOT)


def _strike(mind: Mind) -> list[Move]:
    """In place of its speech: 骑士 duels a likely wolf, and a 白狼王 who is found out takes someone along."""
    if targets := mind.targets(DUEL.name):
        return mind.order(DUEL.name, mind.most_guilty(targets, at_least=_SURE_TO_DUEL))
    if (targets := mind.targets(EXPLODE.name)) and mind.cornered:
        return mind.order(EXPLODE.name, mind.most_dangerous(targets))
    return []

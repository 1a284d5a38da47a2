"""How a computer knifes, runs for sheriff and takes its leave. How it uses a skill is in the role's own file."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import cast

from faguan_engine.contract import Move, Post, Seat, Sight
from faguan_rules.reasoning.cards import Cards, untold_findings
from faguan_rules.reasoning.hearsay import Hearsay
from faguan_rules.reasoning.lore import Lore
from faguan_rules.reasoning.mind import Memory, Mind
from faguan_rules.reasoning.player import Reasoner
from faguan_rules.standard import texts
from faguan_rules.standard.role import Bearing
from faguan_rules.standard.roles import ROLES, SKILLS, hunter, idiot, seer, villager
from faguan_rules.standard.skill import DaySkill, NightSkill, Skill
from faguan_rules.standard.state import Kind, Phase, Side
from faguan_rules.standard.verbs import BADGE, FORGO, KILL, PASS, RUN, WITHDRAW

_RUNNING_ANYWAY = 0.15


@cache
def _lore(deck: frozenset[str]) -> Lore:
    def bearing(kind: Bearing) -> tuple[str, ...]:
        return tuple(role.name for role in ROLES.values() if role.name in deck and kind in role.bearing)

    wolves = [role for role in ROLES.values() if role.kind is Kind.WOLF]
    good = [role for role in ROLES.values() if role.kind is not Kind.WOLF]
    checker, *other_checkers = bearing(Bearing.CHECKER) or (seer.ROLE.name,)
    return Lore(
        side=Side.WOLVES.value,
        villains=frozenset(role.name for role in wolves),
        checker=checker,
        villager=villager.ROLE.name,
        checker_speaks_at_once=True,
        roles={word: role.name for role in good for word in (role.name, *role.aliases, *role.nicknames)},
        protectors=bearing(Bearing.PROTECTOR),
        slayers=bearing(Bearing.SLAYER),
        healer=next(iter(bearing(Bearing.HEALER)), ""),
        shooters=bearing(Bearing.SHOOTER),
        disguised=bearing(Bearing.DISGUISED),
        loners=tuple(role.name for role in wolves if role.name in deck and not role.in_pack),
        turncoats=bearing(Bearing.TURNCOAT),
        swappers=bearing(Bearing.SWAPPER),
        other_checkers=(*other_checkers, *bearing(Bearing.OTHER_CHECKER)),
        binders=bearing(Bearing.BINDER),
        covers=bearing(Bearing.COVER),
        villain_word=texts.VILLAIN_WORD,
        check_word=texts.CHECK_WORD,
        kill_word=texts.KILL_WORD,
    )


class _Mind(Mind):
    @property
    def spared(self) -> set[Seat]:
        dear = cast("list[Seat]", self.facts.get("dear", []))
        return {self.seat, cast("Seat", self.facts["beloved"]), *dear} - {0}

    @cached_property
    def clues(self) -> dict[Seat, float]:
        found: dict[Seat, float] = {}
        for name in dict.fromkeys(self.sight.deck):
            if clues := ROLES[name].clues:
                found |= clues(self)
        return found


class StandardComputer(Reasoner):
    lore = _lore(frozenset(ROLES))
    mind_type = _Mind

    def lore_for(self, deck: Sequence[str]) -> Lore:
        return _lore(frozenset(deck))

    def by_night(self, mind: Mind) -> list[Move]:
        sight = mind.sight
        if mind.memory.acted == sight.phase_number:
            return []
        moves = _own_orders(mind) if mind.memory.ordered != sight.phase_number else []
        if KILL.name in sight.offers:
            return self._knife(mind) + moves
        if mind.memory.ordered == sight.phase_number:
            mind.memory.acted = sight.phase_number
        return moves

    def _knife(self, mind: Mind) -> list[Move]:
        """A wolf's move for the knife. It sends nothing that could outvote a person in the pack who has chosen."""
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
        if leader := mind.facts.get("leader"):
            mind.memory.wish = mind.hearsay.accusing.get(cast("Seat", leader), 0)
        if mind.facts["silenced"]:
            return self.vote(mind) if sight.last_call else []
        return super().by_day(mind)

    def cards(self, mind: Mind, *, leaving: bool = False) -> Cards:
        shown = super().cards(mind, leaving=leaving)
        comes_out = ROLES[mind.role].comes_out
        if not shown and comes_out and mind.hearsay.roles.get(mind.seat) != mind.role and comes_out(mind):
            return Cards(mind.role, untold_findings(mind))
        return shown

    def answer(self, common: Hearsay, memory: Memory, sight: Sight, post: Post) -> list[Move]:
        silenced = sight.view.rows[sight.seat - 1].facts["silenced"]
        return [] if silenced else super().answer(common, memory, sight, post)

    def candidates(self, mind: Mind) -> list[Seat]:
        if mind.sight.phase == Phase.PK_DEBATE:
            return [seat for seat in cast("list[Seat]", mind.sight.view.facts["tied"]) if seat in mind.living]
        return [seat for seat in super().candidates(mind) if mind.hearsay.shown.get(seat) != idiot.ROLE.name]

    def choose(self, mind: Mind, among: tuple[Seat, ...]) -> Seat:
        return mind.most_trusted(among) if mind.sight.phase == Phase.ELECTION else super().choose(mind, among)

    def _campaign(self, mind: Mind) -> list[Move]:
        speech, stays = self.campaign(mind)
        return [speech, Move(f"/{PASS.name if stays else WITHDRAW.name}", private=False)]

    def _part(self, mind: Mind) -> list[Move]:
        if mind.memory.spoke == mind.sight.phase_number or PASS.name not in mind.sight.offers:
            return []
        shot = hunter.aim(mind)
        # Its last words must not tell the group to vote for someone whom it is about to shoot.
        moves = self.last_words(mind, shooting=shot)
        heirs = [seat for seat in mind.targets(BADGE.name) if seat not in (shot, mind.facts["beloved"])]
        if heirs:
            moves += mind.order(BADGE.name, mind.heir(heirs))
        # The shot comes last, since the heir may follow its victim out.
        return [*moves, *mind.order(hunter.SHOOT.name, shot), Move(f"/{PASS.name}", private=False)]


def _open_skills(mind: Mind) -> list[Skill]:
    gained = [SKILLS[key] for key in cast("list[str]", mind.facts["gained"])]
    return [skill for skill in (*ROLES[mind.role].skills, *gained) if skill.verb.name in mind.sight.offers]


def _own_orders(mind: Mind) -> list[Move]:
    """A computer's orders for its night skills. A check goes alone, since its answer may bear on the others."""
    skills = [skill for skill in _open_skills(mind) if isinstance(skill, NightSkill)]
    for skill in skills:
        if skill.answer and (check := skill.play(mind)):
            return check
    mind.memory.ordered = mind.sight.phase_number
    moves: list[Move] = []
    displaced: set[str] = set()
    for skill in skills:
        if not skill.answer and skill.verb.name not in displaced and (chosen := skill.play(mind)):
            moves += chosen
            displaced.update(mind.sight.offers[skill.verb.name].displaces)
    return moves


def _packs_prey(mind: Mind, choices: dict[Seat, Seat]) -> Seat:
    """Whom a teammate has wished for, or else the first wolf's choice. Never its lover, nor whom it strikes anyway."""
    excluded = (mind.facts["beloved"], mind.memory.aimed.get(mind.hearsay.night))
    targets = [seat for seat in mind.targets(KILL.name) if seat not in excluded]
    if mind.memory.wish in targets:
        return mind.memory.wish
    for choice in choices.values():
        if choice in targets or not choice:
            return choice
    # With a lover outside the pack it must outlast the pack too.
    crossed = mind.facts["beloved"] and mind.facts["beloved"] not in mind.team
    return mind.prey(targets) or (mind.best(dict.fromkeys(set(targets) - {mind.seat}, 0.0)) if crossed else 0)


def _nominate(mind: Mind) -> list[Move]:
    if mind.memory.acted == mind.sight.phase_number or RUN.name not in mind.sight.offers:
        return []
    mind.memory.acted = mind.sight.phase_number
    bluffs = mind.villain and mind.means_to_bluff
    runs = mind.role == mind.lore.checker or bluffs or mind.chance(_RUNNING_ANYWAY)
    return [Move(f"/{RUN.name}")] if runs else []


def _strike(mind: Mind) -> list[Move]:
    """The day skills that a computer uses in place of its speech, if any."""
    return [move for skill in _open_skills(mind) if isinstance(skill, DaySkill) for move in skill.play(mind)]

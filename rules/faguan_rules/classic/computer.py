"""How a computer uses each role of 1.0-7.0."""

from faguan_engine.contract import Move, Seat
from faguan_rules.classic import texts
from faguan_rules.classic.state import Role, Side, Skill
from faguan_rules.reasoning.lore import Lore
from faguan_rules.reasoning.mind import Mind
from faguan_rules.reasoning.player import Reasoner

_SURE_TO_SHOOT = {Role.SNIPER.value: 0.45, Role.AGENT.value: 0.6}  # 特警 has one shot
_SURE_TO_NEEDLE = 0.85
_TOO_SUSPECT_TO_HUG = 0.4
_REVIVING = 0.3


class ClassicComputer(Reasoner):
    def __init__(self, *, police_must_live: bool) -> None:
        self.lore = Lore(
            side=Side.KILLERS.value,
            villains=frozenset([Role.KILLER.value, Role.DEVIL.value]),
            checker=Role.POLICE.value,
            villager=Role.CIVILIAN.value,
            checkers_must_live=police_must_live,
            roles=texts.CLAIMS,
            protectors=(Role.DOCTOR.value, Role.BUTTERFLY.value),
            slayers=(Role.SNIPER.value, Role.AGENT.value, Role.DOCTOR.value, Role.ANGEL.value),
            covers=(Role.DOCTOR.value, Role.SNIPER.value, Role.AGENT.value, Role.BUTTERFLY.value, Role.ANGEL.value),
            villain_word=texts.VILLAIN,
            check_word=Skill.CHECK.value,
            kill_word=Skill.KNIFE.value,
        )

    def candidates(self, mind: Mind) -> list[Seat]:
        rows = mind.sight.view.rows
        return [seat for seat in super().candidates(mind) if not rows[seat - 1].facts["isolated"]]

    def by_night(self, mind: Mind) -> list[Move]:
        sight = mind.sight
        if mind.memory.acted == sight.phase_number or not (sight.last_call or sight.people):
            return []
        skill = next((skill for skill in Skill if skill in sight.offers), None)
        if skill is Skill.KNIFE:
            return self.for_the_team(mind, skill, mind.prey(mind.targets(skill)))
        if skill is Skill.CHECK:
            return self.for_the_team(mind, skill, mind.worth_checking(mind.targets(skill)))
        if not skill:
            return []
        mind.memory.acted = sight.phase_number
        if skill is Skill.REVIVE:
            return [Move(f"/{skill}")] if _revives(mind) else []
        return mind.aim(skill, _TARGETS[skill](mind, mind.targets(skill)))


def _shot(mind: Mind, targets: tuple[Seat, ...]) -> Seat:
    return mind.most_guilty(targets, at_least=_SURE_TO_SHOOT[mind.role])


def _needle(mind: Mind, targets: tuple[Seat, ...]) -> Seat:
    """A second empty needle kills, so it goes only into a sure killer, or a 警察 whose first may have saved them."""
    deadly = {left.night for left in mind.hearsay.exits.values() if left.by_night}
    latest = {seat: night for night, seat in mind.memory.aimed.items()}
    worth_the_risk = [seat for seat in mind.believed_checkers() if latest.get(seat) not in deadly]
    marked = [seat for seat in targets if seat in latest and seat not in worth_the_risk]
    return mind.most_guilty(marked, at_least=_SURE_TO_NEEDLE) or mind.worth_protecting(set(targets) - set(marked))


def _hug(mind: Mind, targets: tuple[Seat, ...]) -> Seat:
    """Whoever it hugs dies with it, which is worth risking only for someone whom the killers are after."""
    known = [seat for seat in targets if mind.hearsay.roles.get(seat, Role.CIVILIAN) != Role.CIVILIAN]
    return mind.worth_protecting(seat for seat in known if mind.guilt(seat) < _TOO_SUSPECT_TO_HUG)


def _taken(mind: Mind, targets: tuple[Seat, ...]) -> Seat:
    return mind.most_guilty(targets, at_least=_SURE_TO_SHOOT[Role.SNIPER])


def _revives(mind: Mind) -> bool:
    """It has to guess the night: one in which a known 警察 is the likely victim."""
    return bool(mind.believed_checkers()) or (mind.hearsay.night > 2 and mind.chance(_REVIVING))


_TARGETS = {Skill.SHOT: _shot, Skill.NEEDLE: _needle, Skill.HUG: _hug, Skill.TAKE: _taken}

"""Looks up a player's role and skills, and what the deck as a whole calls for."""

from collections.abc import Iterable

from faguan_rules.standard.role import Role
from faguan_rules.standard.roles import ROLES, SKILLS
from faguan_rules.standard.skill import DaySkill, NightSkill, Skill
from faguan_rules.standard.state import Game, Kind, Phase, Player

_PLACES = {name: place for place, name in enumerate(ROLES)}


def role_of(player: Player) -> Role:
    return ROLES[player.role]


def roles_in_deck(game: Game) -> list[Role]:
    return in_order(card.role for card in game.deck())


def in_order(names: Iterable[str]) -> list[Role]:
    """The roles of these names, each once, in the order in which a deck is written."""
    return [ROLES[name] for name in sorted(set(names), key=_PLACES.__getitem__)]


def by_role(game: Game) -> list[tuple[Role, Player]]:
    """Everyone, in or out. By role, since what their hooks announce must not come in the order of their seats."""
    return [(role_of(player), player) for player in sorted(game.players, key=lambda player: _PLACES[player.role])]


def skills_of(player: Player) -> list[Skill]:
    return [*role_of(player).skills, *(SKILLS[key] for key in player.gained)]


def night_skills_of(player: Player) -> list[NightSkill]:
    return [skill for skill in skills_of(player) if isinstance(skill, NightSkill)]


def night_skill(key: str) -> NightSkill:
    skill = SKILLS[key]
    assert isinstance(skill, NightSkill)
    return skill


def skill_for(player: Player, verb: str) -> Skill | None:
    return next((skill for skill in skills_of(player) if skill.verb.name == verb), None)


def is_spent(player: Player, skill: Skill) -> bool:
    return bool(skill.spent and player.uses_of(skill.key))


def has_gun(player: Player) -> bool:
    """Whether the player still has a skill to use on leaving."""
    guns = [skill for skill in skills_of(player) if isinstance(skill, DaySkill) and skill.on_leaving]
    return any(not is_spent(player, gun) for gun in guns)


def skills_in(role: Role, part: Phase) -> list[NightSkill]:
    """The skills for this part of the night that a role has, or can give to another."""
    return [skill for skill in (*role.skills, *role.lends) if isinstance(skill, NightSkill) and skill.part is part]


def most_letters(deck: Iterable[str], phase: Phase) -> int:
    """How many players the opening of a phase can write to, whoever is in. Nobody is asked to strike by day."""
    letters = 0
    for role in map(ROLES.__getitem__, deck):
        if phase is Phase.PARTING:
            letters += any(isinstance(skill, DaySkill) and skill.on_leaving for skill in (*role.skills, *role.lends))
        else:
            acts = any(isinstance(skill, NightSkill) and skill.part is phase for skill in role.skills)
            knifes = phase is Phase.NIGHT and role.kind is Kind.WOLF
            letters += (acts or knifes) + role.letters.get(phase, 0)
    return letters

"""When a player's own skills are open, and at whom. All of them are taken only in private."""

from msgspec.structs import replace

from faguan_engine.contract import Offer
from faguan_rules.standard import cast, texts
from faguan_rules.standard.skill import DaySkill, NightSkill, Skill
from faguan_rules.standard.state import PARTS, Game, Player


def offer(game: Game, player: Player, skill: Skill) -> Offer:
    if why := _why_closed(game, player, skill):
        return Offer(skill.verb.name, closed=why)
    aimed = _aimed(game, player, skill)
    if len(aimed.targets) < aimed.least:
        return Offer(skill.verb.name, closed=texts.TOO_FEW_TARGETS)
    return skill.adjust(game, player, aimed) if skill.adjust else aimed


def _aimed(game: Game, player: Player, skill: Skill) -> Offer:
    barred = {seat: why for bar in skill.bars for seat, why in bar(game, player, skill.key).items()}
    targets = tuple(seat for seat in game.living() if seat not in barred) if skill.count else ()
    aimed = Offer(skill.verb.name, targets, least=skill.count, most=skill.count, hint=skill.hint, barred=barred)
    if isinstance(skill, DaySkill):
        return replace(aimed, least=0 if skill.target_optional else skill.count, grave=not skill.on_leaving)
    return aimed


def _why_closed(game: Game, player: Player, skill: Skill) -> str:
    if cast.is_spent(player, skill):
        return skill.spent
    if isinstance(skill, DaySkill):
        return _why_closed_by_day(game, player, skill)
    assert isinstance(skill, NightSkill)
    return _why_closed_by_night(game, player, skill)


def _why_closed_by_day(game: Game, player: Player, skill: DaySkill) -> str:
    if not skill.on_leaving:
        if not player.alive:
            return texts.YOU_ARE_OUT
        return "" if game.phase in skill.phases else skill.not_now
    leaver = game.leaver(player.seat)
    if not leaver:
        return skill.not_now
    if leaver.passed:
        return texts.PASSED_ALREADY
    return "" if leaver.armed else texts.DISARMED


def _why_closed_by_night(game: Game, player: Player, skill: NightSkill) -> str:
    verb = skill.verb.name
    if not player.alive:
        return texts.YOU_ARE_OUT
    if game.round < skill.nights.start:
        return texts.NOT_YET.format(verb=verb, night=skill.nights.start)
    still_to_come = game.dark and PARTS.index(game.phase) < PARTS.index(skill.part)
    if game.phase is not skill.part and (game.round if still_to_come else game.round + 1) in skill.nights:
        return texts.not_now(verb, skill.part, soon=still_to_come)
    if game.phase is not skill.part or game.round not in skill.nights:
        return texts.FIRST_NIGHT_ONLY.format(verb=verb)
    if blocked := told_of_block(game, player):
        return blocked
    return texts.ANSWERED_ALREADY if player.use_in(skill.key, game.round) else ""


def is_called_on(game: Game, player: Player) -> bool:
    """Whether this part of this night is one in which the player has a skill of their own to use."""
    if cast.role_of(player).always_wakes_in is game.phase:
        return True
    return any(
        skill.part is game.phase and game.round in skill.nights and not cast.is_spent(player, skill)
        for skill in cast.night_skills_of(player)
    )


def told_of_block(game: Game, player: Player) -> str:
    """A blocked player learns of it only in a part in which they would have acted. A wolf never does."""
    blocked = player.seat in game.night.blocked and not player.wolf and is_called_on(game, player)
    return game.night.blocked[player.seat] if blocked else ""


def open_tonight(game: Game, player: Player) -> list[Offer]:
    offers = [offer(game, player, skill) for skill in cast.night_skills_of(player)]
    return [offered for offered in offers if not offered.closed]

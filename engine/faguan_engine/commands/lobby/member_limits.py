"""What an ordinary member may not do to a group: mute its people, set their fines, or hold its table with long phases.

Admins and the judges whom they have appointed by name are free of these limits. So is whatever the group's own
defaults say.
"""

from collections.abc import Mapping
from typing import Any

from faguan_engine.commands.lobby import texts
from faguan_engine.contract import Length, Refusal, Version
from faguan_engine.contract.options import ON
from faguan_engine.game import house_rules
from faguan_engine.game.context import Step
from faguan_engine.model import limits
from faguan_engine.reading import options, times


def is_trusted(step: Step) -> bool:
    return step.sender in step.group.judges or step.sender_is_admin()


def require_allowed(step: Step, version: Version[Any], given: Mapping[str, str], *, hosted: bool) -> None:
    """Refuse options that are beyond the sender. `hosted` is False for a game that any member could have opened."""
    beyond = _beyond_sender(step, version, given, hosted=hosted)
    if options.MUTE.name in beyond:
        raise Refusal(texts.MUTES_NEED_ADMIN)
    if amounts := {name: value for name, value in beyond.items() if _is_amount(version, name)}:
        raise Refusal(texts.AMOUNTS_NEED_ADMIN.format(options=options.written(amounts)))
    if beyond:
        raise Refusal(texts.PHASE_TOO_LONG.format(options=options.written(beyond)))


def allowed_part(step: Step, version: Version[Any], given: Mapping[str, str], *, hosted: bool) -> dict[str, str]:
    """The options without those that are beyond the sender."""
    beyond = _beyond_sender(step, version, given, hosted=hosted)
    return {name: value for name, value in given.items() if name not in beyond}


def require_short(step: Step, seconds: int) -> None:
    """Refuse to leave so long on the clock, if it is an ordinary member who asks."""
    game = step.game
    longest = max(limits.MEMBERS_PHASE_SECONDS, game.play.length if game.play else 0)
    among_players = game.playing and game.policy.players_decide and bool(step.seat)
    if seconds > longest and (among_players or not (game.desk.hosted or is_trusted(step))):
        raise Refusal(texts.DEADLINE_TOO_FAR.format(longest=times.rough(longest)))


def _beyond_sender(step: Step, version: Version[Any], given: Mapping[str, str], *, hosted: bool) -> dict[str, str]:
    if hosted and not step.group.open_to_all:
        return {}
    casual = {options.MODE.name: options.CASUAL}
    usual = house_rules.inherited(step.group, version, casual) | casual
    beyond = {}
    for name, value in given.items():
        changed = options.resolve(version, usual | {name: value}).items() - options.resolve(version, usual).items()
        needs_a_judge = any(_is_long(version, *option) or _is_amount(version, option[0]) for option in changed)
        if (needs_a_judge and not hosted) or (options.MUTE.name, ON) in changed:
            beyond[name] = value
    return {} if not beyond or is_trusted(step) else beyond


def _is_amount(version: Version[Any], name: str) -> bool:
    option = options.known(version)[name]
    return not isinstance(option, Length) and option.is_amount


def _is_long(version: Version[Any], name: str, value: str) -> bool:
    """Whether an option makes a phase too long for a member's game. One that ends at a time of day always does."""
    if not isinstance(options.known(version)[name], Length):
        return False
    return not 0 < (times.duration(value) or 0) <= limits.MEMBERS_PHASE_SECONDS

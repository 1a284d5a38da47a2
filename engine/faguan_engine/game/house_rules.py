"""A group's default options. Those set for one version override those set for all."""

from collections.abc import Mapping
from typing import Any

from faguan_engine.contract import Length, Option, Options, Refusal, Version
from faguan_engine.game import texts
from faguan_engine.model.snapshot import Group
from faguan_engine.reading import options, times


def of(group: Group, version: Version[Any]) -> dict[str, str]:
    """The group's defaults for a version. Those set for that version win over the general ones, and come first."""
    own = group.house_rules.get(version.name, {})
    return own | {name: value for name, value in group.defaults.items() if name not in own}


def inherited(group: Group, version: Version[Any], given: Mapping[str, str]) -> dict[str, str]:
    """The group's defaults that a new game takes: those that fit the options which its opener gave."""
    known = options.known(version)
    wanted = {name: value for name, value in of(group, version).items() if _takes(known, name, value)}
    own = group.house_rules.get(version.name, {})
    if Options(options.resolve(version, wanted | dict(given))).casual and not Options(wanted).casual:
        meant_for_it = own if Options(options.resolve(version, own)).casual else {}
        wanted = {
            name: value
            for name, value in wanted.items()
            if name in meant_for_it or _suits_an_evening(known[name], value)
        }
    wanted = {name: value for name, value in wanted.items() if name not in given}
    if not wanted or _agree(version, wanted | dict(given)):
        return wanted
    taken: dict[str, str] = {}
    # A deck may be playable only under some other rule. So a default deck comes last, and all get a second try.
    ordered = sorted(wanted, key=lambda name: name in (options.DECK.name, options.BOARD.name, options.CAP.name))
    for name in [*ordered, *ordered]:
        if _agree(version, {**taken, name: wanted[name], **given}):
            taken[name] = wanted[name]
    return taken


def in_force(group: Group, version: Version[Any]) -> dict[str, str]:
    """Every option's value in a game that was opened now, with none given."""
    return options.resolve(version, inherited(group, version, {}))


def left_out(group: Group, version: Version[Any], values: Mapping[str, str]) -> str:
    """Says which of the group's rules a game with these values does not follow. Empty if it follows all."""
    unused = {name: value for name, value in of(group, version).items() if values.get(name) != value}
    return texts.LEFT_OUT.format(options=options.written(unused)) if unused else ""


def _takes(known: Mapping[str, Option | Length], name: str, value: str) -> bool:
    try:
        return name in known and options.read(f"{name}={value}", known) == {name: value}
    except Refusal:
        return False


def _agree(version: Version[Any], chosen: Mapping[str, str]) -> bool:
    try:
        options.sizes(version, options.resolve(version, chosen))
    except Refusal:
        return False
    return True


def _suits_an_evening(option: Option | Length, value: str) -> bool:
    """Whether a casual game takes this default. It leaves out a league's long phases and its discipline."""
    if isinstance(option, Length):
        return 0 < (times.duration(value) or 0) <= times.HOUR
    return not option.casual

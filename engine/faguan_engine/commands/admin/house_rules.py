"""`/默认`: a group's defaults for every version, and its house rules for one."""

import re
from typing import Any

from faguan_engine.commands.admin import texts
from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.commands.lobby import opening
from faguan_engine.contract import Refusal, Version
from faguan_engine.contract.options import ON
from faguan_engine.game import house_rules
from faguan_engine.game.context import Step
from faguan_engine.model import registry
from faguan_engine.reading import options
from faguan_engine.views import wording


@command(
    "默认",
    args="[版本] [选项=值…]",
    help="看或改本群开局的默认选项；写了版本就只管这个版本",
    example="/默认 4.0 获胜奖金=300",
    who=Who.OPENER,
    when=When.ALWAYS,
    prose=True,
)
def defaults(step: Step, text: str) -> None:
    try:
        version, rest = registry.take_version(text)
    except Refusal:
        if text:
            opening.require_opener(step)
            _change_general(step, text)
        step.reply(_all_rules(step, changed=bool(text)))
        return
    if rest:
        opening.require_opener(step)
        _change_one(step, version, rest)
    step.reply(wording.lines(_rules_of(step, version, changed=bool(rest)), opening.pointer(text, version)))


def _without_cleared(rules: dict[str, str], text: str) -> dict[str, str] | None:
    """The rules that remain after `清空` (none) or `清空 名称…` (the others). None if `text` is neither."""
    if not text.startswith(texts.CLEAR):
        return None
    names = [name.upper() for name in re.findall(r"[^\s,，、;；]+", text.removeprefix(texts.CLEAR))]
    for name in names:
        if name not in map(str.upper, rules):
            raise Refusal(texts.NOT_SET.format(name=name[:20]))
    return {name: value for name, value in rules.items() if names and name.upper() not in names}


def _change_general(step: Step, text: str) -> None:
    group = step.group
    if (left := _without_cleared(group.defaults, text)) is not None:
        group.defaults = left
        return
    known = {name: option for version in registry.versions() for name, option in options.known(version).items()}
    try:
        given = options.read(text, known)
    except Refusal as refusal:  # the fault may be a version that is misspelt
        raise Refusal(
            wording.lines(refusal.text, texts.OR_A_VERSION.format(names=" ".join(registry.names())))
        ) from None
    if options.DECK.name in given:
        raise Refusal(texts.DECK_NEEDS_VERSION)
    _require_admin_for_mutes(step, given)
    group.defaults = group.defaults | given


def _change_one(step: Step, version: Version[Any], text: str) -> None:
    old = step.group.house_rules.get(version.name, {})
    new = _without_cleared(old, text)
    if new is None:
        given = options.read(text, options.known(version))
        _require_admin_for_mutes(step, given)
        new = old | given
    try:
        options.sizes(version, options.resolve(version, new))
    except Refusal as refusal:
        earlier = texts.EARLIER_RULES.format(version=version.name, options=options.written(old)) if old else ""
        raise Refusal(wording.lines(refusal.text, earlier)) from None
    rules = step.group.house_rules | {version.name: new}
    step.group.house_rules = {name: each for name, each in rules.items() if each}


def _require_admin_for_mutes(step: Step, given: dict[str, str]) -> None:
    """A default of `禁言=开` lets any member open a game with mutes."""
    if given.get(options.MUTE.name) == ON and not step.sender_is_admin():
        raise Refusal(texts.MUTES_NEED_ADMIN)


def _footer(step: Step, *, changed: bool) -> str:
    return texts.FROM_THE_NEXT_GAME if changed and step.room.live else ""


def _all_rules(step: Step, *, changed: bool) -> str:
    return wording.lines(
        texts.DEFAULTS.format(options=options.written(step.group.defaults) or texts.NONE),
        (
            texts.RULES_OF.format(version=name, options=options.written(rules))
            for name, rules in step.group.house_rules.items()
        ),
        _footer(step, changed=changed),
        texts.HOW_TO_CHANGE,
    )


def _rules_of(step: Step, version: Version[Any], *, changed: bool) -> str:
    taken = house_rules.inherited(step.group, version, {})
    return wording.lines(
        texts.DEFAULTS_OF.format(version=version.name, options=options.written(taken) or texts.NONE),
        house_rules.left_out(step.group, version, options.resolve(version, taken)),
        _footer(step, changed=changed),
        texts.HOW_TO_CHANGE_ONE.format(version=version.name),
    )

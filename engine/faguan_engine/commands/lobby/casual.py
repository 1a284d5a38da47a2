"""Games that any member may open."""

import re
import unicodedata
from typing import Any

from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.commands.lobby import board_names, opening, texts
from faguan_engine.contract import Refusal, Version
from faguan_engine.contract.options import OFF, ON
from faguan_engine.contract.roster import SEPARATORS, number_in, simplified
from faguan_engine.game.context import Step
from faguan_engine.model import registry
from faguan_engine.reading import options

_PADDING = SEPARATORS + "!?~吧啊呀呗"
_FIRST_OPTION = re.compile(r"(?<![^\s,;、])[^\s,;、=]+\s*=|\Z")
_BARE_NUMBER = re.compile(r"(?<!\S)[0-9]{1,2}(?!\S)")


@command(
    "来一局",
    args="[版本或板子] [N人] [选项=值…]",
    help="在群里开一局休闲局，自己也参加",
    example="/来一局 9人",
    aliases=("来一把", "来一盘", "开一局", "开一把"),
    who=Who.OPENER,
    when=When.ALWAYS,
    prose=True,
    same_everywhere=True,
)
def open_casual(step: Step, text: str) -> None:
    if step.private:
        raise Refusal(commands_texts.IN_GROUP.format(verb="来一局"))
    opening.clear_table(step)
    opening.require_member_may_open(step)
    version, given = _read(text)
    if given.setdefault(options.MODE.name, options.CASUAL) != options.CASUAL:
        raise Refusal(texts.ONLY_CASUAL)
    opening.open_signup(step, version, given, hosted=False)


def _read(text: str) -> tuple[Version[Any], dict[str, str]]:
    """The version and options that were asked for. The headcount may be anywhere: `9人狼人杀`, `2.0 七人局`."""
    text = simplified(unicodedata.normalize("NFKC", text)).strip(_PADDING)
    first_option = _FIRST_OPTION.search(text)
    assert first_option
    head, tail = text[: first_option.start()], text[first_option.start() :]
    players = 0
    if size := options.HEADCOUNT.search(board_names.blanked(head)):
        players = number_in(size[1])
        head = f"{head[: size.start()]} {head[size.end() :].removeprefix('的')}"
        tail = f"{options.CAP.name}={players} {tail}"
    version, rest = _version(head.strip(_PADDING), players)
    rest = _BARE_NUMBER.sub(rf"{options.CAP.name}=\g<0>", rest)  # once the version is named, it can only be the size
    return version, options.read(board_names.spelt_out(version, f"{rest} {tail}", players), options.known(version))


def _version(text: str, players: int) -> tuple[Version[Any], str]:
    usual = next((version for version in registry.versions() if version.casual_name), None)
    if usual and text.startswith(usual.casual_name):
        return usual, text.removeprefix(usual.casual_name).removeprefix(texts.GAME)
    if usual and (not text or board_names.is_a_choice(usual, text.split()[0])):
        return usual, text
    if usual and re.fullmatch("[0-9]{1,2}", text) and int(text) in usual.players:
        if (version := f"{text}.0") in registry.names():
            raise Refusal(texts.SIZE_OR_VERSION.format(size=text, version=version))
        return usual, text
    if not text:
        raise Refusal(texts.WHICH_VERSION.format(example=registry.names()[0]))
    return board_names.take_version(text, players)


@command(
    "自由开局",
    args="[开|关]",
    help="是否让任何群友都能开休闲局；默认是开",
    example="/自由开局 关",
    who=Who.ADMIN,
    when=When.ALWAYS,
)
def allow_members(step: Step, text: str) -> None:
    if text in (ON, "开启", OFF, "关闭"):
        step.group.members_may_open = text.startswith(ON)
    elif text:
        raise Refusal(texts.SAY_ON_OR_OFF)
    step.reply(texts.MEMBERS_MAY_OPEN if step.group.members_may_open else texts.MEMBERS_MAY_NOT_OPEN)

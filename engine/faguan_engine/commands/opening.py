"""Opening a game, and its options."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from faguan_engine.commands import fitting
from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.contract import MASKS, Length, Option, Person, Refusal, Version
from faguan_engine.game import books, deal, rollcall
from faguan_engine.game.context import Step
from faguan_engine.model import registry
from faguan_engine.model.facts import Member
from faguan_engine.model.inputs import Said
from faguan_engine.model.snapshot import Game, Player
from faguan_engine.parsing import names, options
from faguan_engine.texts import options as option_texts
from faguan_engine.texts import reading
from faguan_engine.texts import signup as say
from faguan_engine.views import wording


def version_list() -> str:
    return wording.lines(
        say.VERSION.format(name=version.name, sizes=options.size_text(version.players), summary=version.summary)
        for version in registry.versions()
    )


def _require_opener(step: Step) -> None:
    if step.group.open_to_all or step.sender in step.group.judges:
        return
    member = step.facts.ask(Member(step.sender))
    if not member or not member.admin:
        raise Refusal(say.MAY_NOT_OPEN if member else say.CANNOT_TELL)


def _require_no_game(step: Step) -> None:
    if (game := step.room.game) and game.live:
        raise Refusal(say.RUNNING.format(number=game.number, version=game.version))


@command(
    "开局",
    args="[版本] [选项=值…]",
    help="在群里开始报名，自己当法官",
    example="/开局 4.0 节奏=快速",
    who=Who.OPENER,
    when=When.ALWAYS,
    prose=True,
)
def open_game(step: Step, text: str) -> None:
    if step.private:
        raise Refusal(reading.IN_GROUP.format(verb="开局"))
    _require_no_game(step)
    _require_opener(step)
    if not text:
        raise Refusal(say.VERSIONS.format(versions=version_list()))
    version, rest = registry.take_version(text)
    known = options.known(version)
    chosen: dict[str, str] = {}
    for name, value in step.group.defaults.items():
        # A group's default need not suit every version.
        with suppress(Refusal):
            wanted = options.read(f"{name}={value}", known)
            options.sizes(version, options.resolve(version, wanted))
            chosen |= wanted
    given = options.read(rest, known)
    if options.DECK.name in given or registry.BOARD in given:
        chosen.pop(options.CAP.name, None)
        chosen.pop(registry.BOARD, None)
    _open(step, version, chosen | given)
    step.announce(pointer(text, version))


def pointer(text: str, taken: Version[Any]) -> str:
    """How to get the other version that is known by the word that was typed. Empty if there is none."""
    other = registry.also_meant(text, taken)
    return option_texts.OTHER_VERSION.format(name=taken.name, other=other.name, summary=other.summary) if other else ""


def _open(step: Step, version: Version[Any], chosen: Mapping[str, str]) -> Game:
    game = deal.new_game(step, version, chosen, [step.sender])
    game.names[step.sender] = names.adapted(step.sender_name, (), say.NAMELESS_JUDGE)
    if isinstance(step.event, Said):
        step.group.bot = step.event.bot
    sizes = options.size_text(rollcall.sizes(game))
    unusual = options.unusual(version, game.options)
    step.publish(
        wording.lines(
            say.OPENED.format(number=game.number, version=version.name, sizes=sizes, summary=version.summary),
            say.OPTIONS.format(options=options.written(unusual)) if unusual else "",
            say.HOW_TO_JOIN_MASKED if game.masked else say.HOW_TO_JOIN,
        )
    )
    return game


@command(
    "再来一局",
    help="用上一局的版本、选项和玩家再开一局",
    who=Who.OPENER,
    when=When.ALWAYS,
    synonyms=("再来一把", "再来一盘", "再开一局", "再开一把"),
    plain=fitting.soon_after_the_game,
)
def again(step: Step, _: str) -> None:
    _require_no_game(step)
    last = step.room.game
    if not last:
        raise Refusal(say.NO_LAST_GAME)
    _require_opener(step)
    game = _open(step, registry.version(last.version), last.chosen)
    # Everyone knows the old masks now, so a masked game starts from nothing.
    for old in () if game.masked else last.players:
        name = names.adapted(old.known_as or old.name, (player.name for player in game.players))
        if not books.bar(step, Person(old.account, name)):
            game.players.append(Player(old.account, name))
    if game.players:
        step.announce(say.CARRIED_OVER.format(names=rollcall.named(game, game.players)))


@command(
    "默认",
    args="[选项=值…]",
    help="看或改本群开局的默认选项",
    example="/默认 节奏=快速",
    who=Who.OPENER,
    when=When.ALWAYS,
    prose=True,
)
def defaults(step: Step, text: str) -> None:
    group = step.group
    if text:
        _require_opener(step)
        known = {name: option for version in registry.versions() for name, option in options.known(version).items()}
        del known[options.DECK.name]
        group.defaults = {} if text == say.CLEAR else group.defaults | options.read(text, known)
    step.reply(say.DEFAULTS.format(options=options.written(group.defaults) or say.NO_DEFAULTS))


def describe_option(option: Option | Length, value: str) -> str:
    return f"{option.name}={value}：{option.help}"


@command(
    "设置",
    args="[选项=值…]",
    help="看或改本局的选项",
    example="/设置 白天=10分钟",
    aliases=("选项",),
    who=Who.JUDGE,
    when=When.LIVE,
    prose=True,
    replayed=True,
    everyday=True,
)
def settings(step: Step, text: str) -> None:
    game = step.game
    version = step.turn.version
    known = options.known(version)
    if not text:
        step.reply(wording.lines(say.SETTINGS, (describe_option(known[n], game.options.get(n, "")) for n in known)))
        return
    given = options.read(text, known)
    if game.playing:
        if not all(isinstance(known[name], Length) or known[name] in (options.EARLY, options.MUTE) for name in given):
            raise Refusal(say.FIXED_AT_DEAL)
        game.chosen.update(given)
        game.options.update(given)
        step.turn.play.idle = False
    else:
        if game.players and given.get(MASKS.name) not in (None, game.options.get(MASKS.name)):
            raise Refusal(say.MASKS_FIXED)
        game.chosen |= given
        game.options = options.resolve(version, game.chosen)
    step.publish(say.SET.format(options=options.written(given)))
    if not game.playing:
        rollcall.fill(step)

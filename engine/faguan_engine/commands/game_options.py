"""`/设置`: the options of the game in hand."""

from typing import Any

from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.contract import MASKS, Length, Option, Refusal, Version
from faguan_engine.contract.options import ON
from faguan_engine.game import clock, rollcall, starting
from faguan_engine.game.context import Step
from faguan_engine.model.snapshot import Game
from faguan_engine.parsing import options
from faguan_engine.texts import casual
from faguan_engine.texts import signup as say
from faguan_engine.texts.desk import PLAYER_CANNOT_HASTEN
from faguan_engine.views import wording


def values_of(game: Game, version: Version[Any]) -> dict[str, str]:
    """Every option's value in a game. One that is newer than the stored game has its default."""
    return {**options.resolve(version, {}), **game.options}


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
        values = values_of(game, version)
        step.reply(wording.lines(say.SETTINGS, (describe_option(known[name], values[name]) for name in known)))
        return
    given = options.read(text, known)
    if game.playing:
        if not all(isinstance(known[name], Length) or known[name] in (options.EARLY, options.MUTE) for name in given):
            raise Refusal(say.FIXED_AT_DEAL)
        if given.get(options.EARLY.name) == ON and not game.sees_secrets(step.sender):
            raise Refusal(PLAYER_CANNOT_HASTEN)
        game.chosen.update(given)
        game.options = {**game.options, **given}
        step.turn.play.idle = False
    else:
        if game.players and given.get(MASKS.name) not in (None, game.options.get(MASKS.name)):
            raise Refusal(say.MASKS_FIXED)
        if not game.hosted and given.get(options.MODE.name) == options.FORMAL:
            raise Refusal(casual.ONLY_CASUAL)
        if options.for_any_size(version, given) != given and game.rematch:
            game.rematch = False
            game.chosen = options.for_any_size(version, game.chosen)
        game.chosen |= given
        game.options = options.resolve(version, game.chosen)
        game.rematch = game.rematch and game.casual
        clock.renew_signup(game, step.now)
    step.publish(say.SET.format(options=options.written(given)))
    if not game.playing:
        rollcall.fill(step)
        starting.deal_if_full(step)

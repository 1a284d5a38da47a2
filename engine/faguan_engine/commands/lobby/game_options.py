"""`/设置`: the options of the game in hand."""

from typing import Any

from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.commands.lobby import board_names, member_limits, texts
from faguan_engine.contract import MASKS, Length, Option, Refusal, Version
from faguan_engine.contract.options import ON
from faguan_engine.game import clock, deal, rollcall, starting
from faguan_engine.game.context import Step
from faguan_engine.model.snapshot import Game
from faguan_engine.reading import options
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
        step.reply(wording.lines(texts.SETTINGS, (describe_option(known[name], values[name]) for name in known)))
        return
    given = options.read(board_names.spelt_out(version, text), known)
    member_limits.require_allowed(step, version, given, hosted=game.desk.hosted)
    if game.playing:
        if not all(isinstance(known[name], Length) or known[name] in (options.EARLY, options.MUTE) for name in given):
            raise Refusal(texts.FIXED_AT_DEAL)
        if given.get(options.EARLY.name) == ON and not game.sees_secrets(step.sender):
            raise Refusal(texts.PLAYER_CANNOT_HASTEN)
        game.lobby.chosen.update(given)
        game.options = {**game.options, **given}
        step.turn.play.idle = False
    else:
        if game.players and given.get(MASKS.name) not in (None, game.options.get(MASKS.name)):
            raise Refusal(texts.MASKS_FIXED)
        if not game.desk.hosted and given.get(options.MODE.name) == options.FORMAL:
            raise Refusal(texts.ONLY_CASUAL)
        if options.for_any_size(version, given) != given and game.lobby.rematch:
            game.lobby.rematch = False
            game.lobby.chosen = options.for_any_size(version, game.lobby.chosen)
        game.lobby.chosen |= given
        game.options = options.resolve(version, game.lobby.chosen)
        game.number = deal.next_number(step.group, game.options)
        game.lobby.rematch = game.lobby.rematch and game.policy.deals_itself
        clock.renew_signup(game, step.now)
    step.publish(texts.SET.format(options=options.written(given)))
    if not game.playing:
        rollcall.fill(step)
        starting.deal_if_full(step)

"""Runs one of the engine's commands, if this sender may give it here and now."""

from faguan_engine.commands import majority, texts
from faguan_engine.commands.catalog import (
    Command,
    ForPlayers,
    When,
    Who,
    command_of,
    commands,
    hosts,
    open_to_players,
    when,
)
from faguan_engine.commands.play import texts as play_texts
from faguan_engine.contract import By, Refusal, Verb
from faguan_engine.game import past_games
from faguan_engine.game import texts as game_texts
from faguan_engine.game.context import Step, Uniform
from faguan_engine.views import wording

_WRONG_TIME = {When.GATHERING: texts.NOT_DEALT, When.PLAYING: texts.DEALT, When.OVER: texts.OVER}
_BEYOND_A_PLAYER = ("确认", "取消", "观战", "投诉")


def run_command(step: Step, command: Command, text: str) -> None:
    if command.looks_back:
        earlier, text = past_games.meant(step, text, judging=command.who is not Who.ANYONE)
        if earlier:
            with past_games.visit(step, earlier) as past:
                _run(past, command, text)
            return
    _run(step, command, text)


def _run(step: Step, command: Command, text: str) -> None:
    verb = command.verb
    if command.too_late and step.playing:
        raise Uniform(command.too_late)
    require_time(step, command.when)
    from_player = command.who is Who.JUDGE and step.game.policy.players_decide and not hosts(step.game, step.sender)
    if from_player:
        _require_shared(step, command)
    elif not (command.rescues and step.game.clock.deserted and step.sender_is_admin()):
        _require_sender(step, command)
    if text and not verb.args:
        raise Refusal(texts.TAKES_NOTHING.format(verb=verb.name))
    if not text and verb.needs_text:
        raise Refusal(wording.how_to(verb))
    if command.replayed and step.game.play:
        step.replay = True
    if not (from_player and command.request):
        command.handler(step, text)
        return
    for request in majority.carried(step, verb.name, command.request(step, text)):
        if step.playing:  # an earlier one may have ended the game
            command.handler(step, request.runs_with or text)


def require_players_verb(step: Step, verb: Verb, *, the_versions: bool) -> None:
    """A seat page acts only as a player. Its holder's powers as a judge or an admin stay in the chat."""
    game = step.game
    command = command_of(verb)
    if game.deal and game.sees_secrets(step.sender):
        allowed = False
    elif not command:
        allowed = the_versions and verb.by is not By.ADMIN
    elif command.who is Who.JUDGE:
        allowed = bool(step.seat) and open_to_players(command, game)
    else:
        allowed = command.who is Who.PLAYER or (command.who is Who.ANYONE and verb.name not in _BEYOND_A_PLAYER)
    if not allowed:
        raise Refusal(texts.NOT_FROM_A_PAGE.format(verb=verb.name))


def require_time(step: Step, allowed: When) -> None:
    now = when(step.room.game)
    if now not in allowed:
        raise Uniform(_WRONG_TIME.get(now) or (game_texts.NO_GAME if step.group.id else game_texts.NOT_IN_A_GAME))


def require_judge(step: Step, verb: Verb, *, unseated: bool) -> None:
    if step.sender not in step.game.desk.judges:
        raise Refusal(texts.JUDGES_ONLY.format(verb=verb.name))
    if unseated and not step.game.sees_secrets(step.sender):
        raise Refusal(texts.JUDGE_PLAYS.format(verb=verb.name))


def _require_sender(step: Step, command: Command) -> None:
    if command.who in (Who.JUDGE, Who.DESK):
        require_judge(step, command.verb, unseated=command.who is Who.DESK)
    elif command.who is Who.PLAYER and not step.seat:
        raise Refusal(play_texts.NOT_A_PLAYER)
    elif command.who in (Who.ADMIN, Who.OPENER) and not step.group.id:
        raise Refusal(texts.IN_GROUP.format(verb=command.verb.name))
    elif command.who is Who.ADMIN:
        step.require_admin()


def _require_shared(step: Step, command: Command) -> None:
    """Refuse a judge's command from someone who does not host a casual game, unless its players share it."""
    verb = command.verb
    if step.in_masked_group:
        raise Uniform(texts.MASKED_IN_PRIVATE)
    if open_to_players(command, step.game):
        if not step.seat:
            raise Refusal((texts.PLAYERS_ONLY if step.playing else texts.JOIN_FIRST).format(verb=verb.name))
    elif step.seat and step.playing:
        requests = " ".join(f"/{name}" for name, other in commands().items() if other.players is ForPlayers.MAJORITY)
        raise Refusal(texts.NOT_FOR_PLAYERS.format(verb=verb.name, requests=requests))
    else:
        raise Refusal((texts.HOSTS_ONLY if step.game.deal else texts.JUDGES_ONLY).format(verb=verb.name))

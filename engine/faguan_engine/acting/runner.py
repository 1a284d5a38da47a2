"""Checks that the sender may give a command here and now, and runs it."""

from faguan_engine.acting import texts
from faguan_engine.commands import lexicons, majority, orders
from faguan_engine.commands import texts as commands_texts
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
from faguan_engine.commands.desk import corrections
from faguan_engine.commands.play import texts as play_texts
from faguan_engine.contract import By, Intervention, Refusal, Verb
from faguan_engine.game import people
from faguan_engine.game import texts as game_texts
from faguan_engine.game.books import EarlierBooks, last_formal_game, open_books
from faguan_engine.game.context import Step, Uniform
from faguan_engine.model import registry
from faguan_engine.views import wording

_WRONG_TIME = {When.GATHERING: texts.NOT_DEALT, When.PLAYING: texts.DEALT, When.OVER: texts.OVER}


def run(step: Step, verb: Verb, text: str) -> None:
    own = not lexicons.is_general(verb)
    if not step.private and (verb.secret or (own and verb.by is By.JUDGE)):
        raise Uniform(commands_texts.IN_PRIVATE)
    if verb.args.lstrip("[").startswith(texts.SEAT_ARGUMENTS):
        text = people.behind_mask(step, text, several=verb.args.rstrip("]").endswith("…"))
    if own:
        _run_versions(step, verb, people.plain(text, step.room.game))
    elif command := command_of(verb):
        _run_engines(step, command, text)
    else:
        _run_leagues(step, verb, text)


def _require_time(step: Step, allowed: When) -> None:
    now = when(step.room.game)
    if now not in allowed:
        raise Uniform(_WRONG_TIME.get(now) or (game_texts.NO_GAME if step.group.id else game_texts.NOT_IN_A_GAME))


def _require_judge(step: Step, verb: Verb, *, unseated: bool) -> None:
    if step.sender not in step.game.desk.judges:
        raise Refusal(texts.JUDGES_ONLY.format(verb=verb.name))
    if unseated and not step.game.sees_secrets(step.sender):
        raise Refusal(texts.JUDGE_PLAYS.format(verb=verb.name))


def _require_say(step: Step, command: Command) -> None:
    """Refuse a judge's command from someone in a casual game who does not host it, unless it is the players' too."""
    verb = command.verb
    if step.in_masked_group:
        raise Uniform(texts.IN_PRIVATE)
    if open_to_players(command, step.game):
        if not step.seat:
            raise Refusal((texts.PLAYERS_ONLY if step.playing else texts.JOIN_FIRST).format(verb=verb.name))
    elif step.seat and step.playing:
        requests = " ".join(f"/{name}" for name, other in commands().items() if other.players is ForPlayers.MAJORITY)
        raise Refusal(texts.NOT_FOR_PLAYERS.format(verb=verb.name, requests=requests))
    else:
        raise Refusal((texts.HOSTS_ONLY if step.game.deal else texts.JUDGES_ONLY).format(verb=verb.name))


def _run_engines(step: Step, command: Command, text: str) -> None:
    verb = command.verb
    if command.too_late and step.playing:
        raise Uniform(command.too_late)
    _require_time(step, command.when)
    from_player = command.who is Who.JUDGE and step.game.casual and not hosts(step.game, step.sender)
    if from_player:
        _require_say(step, command)
    elif command.who in (Who.JUDGE, Who.DESK):
        _require_judge(step, verb, unseated=command.who is Who.DESK)
    elif command.who is Who.PLAYER and not step.seat:
        raise Refusal(play_texts.NOT_A_PLAYER)
    elif command.who in (Who.ADMIN, Who.OPENER) and not step.group.id:
        raise Refusal(commands_texts.IN_GROUP.format(verb=verb.name))
    elif command.who is Who.ADMIN:
        step.require_admin()
    if text and not verb.args:
        raise Refusal(commands_texts.TAKES_NOTHING.format(verb=verb.name))
    if not text and verb.needs_text:
        raise Refusal(wording.how_to(verb))
    if command.replayed and step.game.play:
        step.replay = True
    if from_player and command.request and not majority.carried(step, verb.name, command.request(step, text)):
        return
    command.handler(step, text)


def _require_trust(step: Step, verb: Verb) -> None:
    """Keep the league's books from the judge of a member's game, which anyone can become. An admin may."""
    if not step.game.desk.hosted and not step.sender_is_admin():
        raise Refusal(texts.NOT_THE_LEAGUES.format(verb=verb.name))


def _run_leagues(step: Step, verb: Verb, text: str) -> None:
    if not step.group.id:
        raise Refusal(commands_texts.IN_GROUP.format(verb=verb.name))
    league = registry.league()
    assert league
    if verb.by is By.ADMIN:
        step.require_admin()
    elif verb.by is By.JUDGE:
        if earlier := last_formal_game(step):
            league.command(verb.name, text, EarlierBooks(step, earlier))
            return
        # In play even a fine can tell a secret, such as who died without last words.
        _require_judge(step, verb, unseated=step.game.playing or step.game.casual)
        _require_trust(step, verb)
        if step.game.masked:
            raise Refusal(texts.NOT_UNDER_MASKS)
    with open_books(step) as (_, books):
        league.command(verb.name, text, books)


def _run_versions(step: Step, verb: Verb, text: str) -> None:
    _require_time(step, When.PLAYING)
    game = step.game
    # A version may offer a judge's verb to a player as well, for their own affairs.
    offered = verb.by is By.JUDGE and step.seat and any(o.verb == verb.name for o in step.turn.offers(step.seat))
    if verb.by is By.PLAYER or offered:
        if step.in_masked_group:
            raise Uniform(commands_texts.IN_PRIVATE)
        if not step.seat:
            raise Refusal(texts.JUDGE_HAS_NO_SEAT if step.sender in game.desk.judges else play_texts.NOT_A_PLAYER)
        orders.give(step, step.seat, verb, text)
        return
    if verb.by is By.ADMIN:
        step.require_admin()
    elif verb.by is By.JUDGE:
        _require_judge(step, verb, unseated=True)
    corrections.intervene(step, Intervention(verb.name, text=text, by_judge=game.sees_secrets(step.sender)))
    step.turn.save()
    if step.room != step.before:
        step.replay = True

"""Hands each command to whoever takes it: the engine, the league or the version."""

from collections.abc import Sequence

from faguan_engine.acting import texts
from faguan_engine.commands import league_verbs, lexicons, orders
from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import (
    When,
    command_of,
)
from faguan_engine.commands.desk import corrections
from faguan_engine.commands.permission import require_judge, require_players_verb, require_time, run_command
from faguan_engine.commands.play import texts as play_texts
from faguan_engine.contract import By, Intervention, Refusal, Verb
from faguan_engine.game import people
from faguan_engine.game.context import Step, Uniform
from faguan_engine.model import limits
from faguan_engine.model.inputs import Said
from faguan_engine.model.wishes import Wish
from faguan_engine.reading.reader import Call


def run_all(step: Step, acts: Sequence[Call | Wish]) -> None:
    """Carry out a message's commands and orders. Skills are declined last, since that depends on which orders stand."""
    if len(acts) > limits.COMMANDS_IN_A_MESSAGE:
        raise Refusal(texts.TOO_MANY.format(most=limits.COMMANDS_IN_A_MESSAGE))
    declined = [act for act in acts if isinstance(act, Wish) and act.declined]
    for act in (act for act in acts if act not in declined):
        verb = act.verb if isinstance(act, Call) else _verb_named(step, act.verb)
        if step.room.game and step.room.game.closing and not step.by_computers:
            raise Refusal(texts.AFTER_THE_CLOSE)  # or it would act on a phase that its sender takes to be over
        try:
            if isinstance(act, Call):
                run(step, verb, act.text)
            elif lexicons.is_general(verb):
                run(step, verb, act.word)
            else:
                _require_player(step)
                orders.grant(step, verb, act)
        except Refusal as refusal:
            if len(acts) == 1 or isinstance(act, Wish):
                raise
            raise type(refusal)(texts.ALL_OR_NOTHING.format(verb=verb.name, why=refusal.text)) from None
    for wish in declined:
        _require_player(step)
        if not orders.withdraw_one(step, _verb_named(step, wish.verb)):
            break


def _verb_named(step: Step, name: str) -> Verb:
    return lexicons.of_version(step.game.version).verbs[name]


def _require_player(step: Step) -> None:
    require_time(step, When.PLAYING)
    if step.in_masked_group:
        raise Uniform(commands_texts.IN_PRIVATE)
    if not step.seat:
        raise Refusal(texts.JUDGE_HAS_NO_SEAT if step.sender in step.game.desk.judges else play_texts.NOT_A_PLAYER)


def run(step: Step, verb: Verb, text: str) -> None:
    own = not lexicons.is_general(verb)
    if not step.private and (verb.secret or (own and verb.by is By.JUDGE)):
        raise Uniform(commands_texts.IN_PRIVATE)
    if isinstance(step.event, Said) and step.event.seat_page:
        require_players_verb(step, verb, the_versions=own)
    if verb.seats:
        text = people.behind_mask(step, text, most=verb.seats)
    if own:
        _run_versions(step, verb, people.spell_mentions(text, step.room.game))
    elif command := command_of(verb):
        run_command(step, command, text)
    else:
        league_verbs.run(step, verb, text)


def _run_versions(step: Step, verb: Verb, text: str) -> None:
    require_time(step, When.PLAYING)
    game = step.game
    # A version may offer a judge's verb to a player as well, for their own affairs.
    offered = verb.by is By.JUDGE and step.seat and any(o.verb == verb.name for o in step.turn.offers(step.seat))
    if verb.by is By.PLAYER or offered:
        _require_player(step)
        orders.give(step, step.seat, verb, text)
        return
    if verb.by is By.ADMIN:
        step.require_admin()
    elif verb.by is By.JUDGE:
        require_judge(step, verb, unseated=True)
    corrections.intervene(step, Intervention(verb.name, text=text, by_judge=game.sees_secrets(step.sender)))
    step.turn.save()
    if step.room != step.before:
        step.replay = True

"""Acts on a message or a recall. `reading/interpret` says what a message means, and nothing else here reads it."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from faguan_engine.acting import answers, asking, hints, posts, runner, texts
from faguan_engine.acting.situation import situation_of
from faguan_engine.commands import lexicons
from faguan_engine.commands.catalog import commands
from faguan_engine.contract import Recall, Refusal
from faguan_engine.contract.roster import normalised
from faguan_engine.game import deserted_table, people
from faguan_engine.game.books import open_books, sender_may_be_fined
from faguan_engine.game.context import Step
from faguan_engine.model import limits
from faguan_engine.model.inputs import Recalled, Said
from faguan_engine.model.wishes import Asked, Wish
from faguan_engine.reading import exact
from faguan_engine.reading.interpret import in_old_export, interpret
from faguan_engine.reading.meaning import Commands, Likely, Meaning, No, Orders, Question, Talk, Yes
from faguan_engine.reading.reader import SLASHES, Call, slashed
from faguan_engine.reading.situation import Situation
from faguan_engine.reading.vocabulary import BORROWED, CONFER


def said(step: Step, event: Said) -> bool:
    """Take a message. True if it was only talk."""
    if event.exact:
        return _as_it_was_meant(step, event)
    asked = asking.take(step)
    situation = situation_of(step, event, was_asked=bool(asked))
    text = event.text[: limits.MESSAGE]
    meaning = interpret(text, people.spell_mentions(text, step.room.game), situation)
    if event.from_old_export:
        meaning = in_old_export(meaning, text, private=step.private)
    if text != event.text and (isinstance(meaning, Commands) or step.from_a_player):
        raise Refusal(texts.TOO_LONG.format(most=limits.MESSAGE))
    if isinstance(meaning, Commands) and _shared_with_others(step, event):
        with suppress(Refusal):
            runner.run_all(step, meaning.calls[:1])
        step.ours = False
        return True
    if _is_the_versions(step, text, meaning):
        return False
    if deserted_table.is_asleep(step.room):
        if not isinstance(meaning, Commands | Orders | Question):
            step.ours = False
            return True
        meaning = replace(meaning, talk="")
    if isinstance(meaning, Commands):
        hints.refuse_doubtful(step, meaning.calls, text)
    elif isinstance(meaning, Orders | Likely) and step.private:
        hints.refuse_mentions(step, text)
    only_talk = _act(step, meaning, situation, asked)
    asking.note_team_talk(step)
    if not step.replay:
        step.event = event
    # Under masks a player gets the same answer as anyone, or silence would give them away.
    if event.addressed and event.alone and not (step.private or step.ours or step.from_a_player):
        hints.introduce(step)
    return only_talk


def _act(step: Step, meaning: Meaning, situation: Situation, asked: Asked | None) -> bool:
    """True if the message was only talk."""
    match meaning:
        case Commands(calls, talk):
            return _do(step, talk, calls)
        case Orders(wishes, talk) if step.private:
            return _do(step, "", [*wishes, *_for_the_team(situation, talk)])
        case Orders(wishes, talk):
            return _do(step, talk, wishes, unless_taken=True)
        case Likely(wishes, talk) if step.private:
            asking.ask(step, wishes)  # first, so that it does not wait behind the team's copies
            return _talk(step, talk, situation)
        case Likely(wishes, talk):
            if only_talk := _talk(step, talk, situation):
                asking.ask(step, wishes)
                step.ours = True
            return only_talk
        case Yes(talk):
            assert asked
            return _agree(step, talk, situation, asked)
        case No(talk):
            only_talk = _talk(step, talk, situation)
            if step.private:
                step.reply(texts.NOT_TAKEN_THEN)
            return only_talk
        case Question():
            _talk(step, meaning.talk, situation)
            step.reply(answers.answer(step, meaning), merge="answers")
            step.ours = True
            return True
        case Talk(text):
            unheard = (slashed(text) or not text) if step.private else (slashed(text) and "\n" not in text)
            only_talk = unheard or _talk(step, text, situation)
            if only_talk:
                hints.remark_on(
                    step, meaning, situation, heard=not unheard and (situation.speaker.has_team or not step.private)
                )
            return only_talk


def _agree(step: Step, talk: str, situation: Situation, asked: Asked) -> bool:
    if not asking.is_delivered(step, asked):
        step.game.asked.append(asked)
        return _talk(step, talk, situation)
    if not asked.overtaken:
        return _do(step, "", asked.wishes)
    _talk(step, talk, situation)
    commands = " ".join(asking.as_command(step, wish, labels=False) for wish in asked.wishes)
    step.reply(texts.OVERTAKEN.format(commands=commands))
    return True


def _for_the_team(situation: Situation, talk: str) -> list[Call]:
    return [Call(commands()[CONFER].verb, talk)] if talk and situation.speaker.has_team else []


def _talk(step: Step, text: str, situation: Situation) -> bool:
    """Pass talk on to whoever is to hear it. True unless the version found a ballot or the like in it."""
    if not step.private:
        return _do(step, text, ())
    _do(step, "", _for_the_team(situation, text))
    return True


def _do(step: Step, talk: str, acts: Sequence[Call | Wish], *, unless_taken: bool = False) -> bool:
    """Hear the talk, carry out the acts, and journal just that. True if there was only talk.

    With `unless_taken` the acts were read in the talk, and give way to whatever the version reads there.
    """
    taken = bool(talk) and step.playing and posts.hear(step, talk)
    if taken and unless_taken:
        acts = ()
    if isinstance(step.event, Said) and not step.event.exact:
        step.event = replace(step.event, text=exact.written(talk, acts), exact=True)
    if not step.private:
        step.ours = taken or bool(acts)
    runner.run_all(step, acts)
    if not step.private and step.from_a_player and (step.ours or step.turn.offences):
        with open_books(step) as (league, books):
            if league:
                league.message(books)
    return not (taken or any(not (isinstance(act, Call) and act.verb.name == CONFER) for act in acts))


def _as_it_was_meant(step: Step, event: Said) -> bool:
    game = step.room.game
    talk, acts = exact.read(event.text, lexicons.of_version(game.version if game else None))
    only_talk = _do(step, talk, acts)
    asking.note_team_talk(step)
    return only_talk


def _is_the_versions(step: Step, text: str, meaning: Meaning) -> bool:
    """Show a player's private line to the version first, since a form starts with a verb too. True if it took it."""
    if not (step.private and step.from_a_player) or isinstance(meaning, Yes):
        return False
    if isinstance(meaning, Commands) and (slashed(text) or lexicons.is_general(meaning.calls[0].verb)):
        return False
    if not posts.hear(step, text.lstrip(SLASHES)):
        return False
    if isinstance(step.event, Said):
        step.event = replace(step.event, text=exact.written(text.lstrip(SLASHES), ()), exact=True)
    return True


def _shared_with_others(step: Step, event: Said) -> bool:
    """Whether other plugins are to get this command too, as with `/help` between games."""
    borrowed = normalised(event.text[:10]).lstrip(SLASHES).startswith(BORROWED)
    return borrowed and not (event.alone or event.addressed or step.room.live)


def recalled(step: Step, event: Recalled) -> None:
    turn = step.turn
    asking.take(step)
    if not step.from_a_player:
        return
    step.replay = turn.version.hear(turn.state, Recall(step.seat, event.message), turn)
    if not step.replay and not event.private and sender_may_be_fined(step):
        with open_books(step) as (league, books):
            if league:
                league.recall(books)

"""Takes a message or a recall: commands, the version's own lines, and talk."""

import re

from faguan_engine.commands import hints, lexicons, table
from faguan_engine.contract import Post, Recall, Refusal
from faguan_engine.game import people
from faguan_engine.game.books import open_books
from faguan_engine.game.context import Step
from faguan_engine.model import limits
from faguan_engine.model.effects import Kind
from faguan_engine.model.inputs import Recalled, Said
from faguan_engine.parsing.reader import SLASHES, Call, Lexicon, Reading, slashed
from faguan_engine.texts import reading as say

_BARE_NUMBER = re.compile(r"\d{1,2}号?")


def said(step: Step, event: Said) -> bool:
    """True if it was only talk."""
    text = event.text
    lexicon = lexicons.in_room(step.room, step.now, generous=step.private and slashed(text))
    reading = lexicon.read(text[: limits.MESSAGE], step.private, step.turn.roster if step.playing else None)
    if len(text) > limits.MESSAGE and (reading.calls or (step.playing and step.seat and not step.unheard)):
        raise Refusal(say.TOO_LONG.format(most=limits.MESSAGE))
    if len(reading.calls) > limits.COMMANDS_IN_A_MESSAGE:
        raise Refusal(say.TOO_MANY.format(most=limits.COMMANDS_IN_A_MESSAGE))
    return (_in_private if step.private else _in_group)(step, text, reading, lexicon)


def _in_private(step: Step, text: str, reading: Reading, lexicon: Lexicon) -> bool:
    calls = reading.calls
    # A form starts with a verb too, so without a slash the version has the first look.
    command = calls and (slashed(text) or lexicons.is_general(calls[0].verb))
    if not command and step.playing and step.seat and _hear(step, people.plain(text.lstrip(SLASHES), step.game)):
        return False
    if calls:
        _run(step, calls)
    else:
        hints.puzzle(step, text, lexicon)
    return not calls


def _in_group(step: Step, text: str, reading: Reading, lexicon: Lexicon) -> bool:
    if not reading.calls and slashed(text) and "\n" not in text:
        hints.puzzle(step, text, lexicon)
        return True
    taken = step.playing and bool(reading.talk) and _talk(step, people.plain(reading.talk, step.game))
    _run(step, reading.calls)
    step.ours = taken or bool(reading.calls)
    return not step.ours


def _run(step: Step, calls: list[Call]) -> None:
    for call in calls:
        try:
            table.run(step, call.verb, call.text)
        except Refusal as refusal:
            if len(calls) == 1:
                raise
            raise type(refusal)(say.ALL_OR_NOTHING.format(verb=call.verb.name, why=refusal.text)) from None


def _hear(step: Step, text: str) -> bool:
    turn = step.turn
    taken = turn.version.hear(turn.state, Post(step.seat, text, step.private, step.message), turn)
    step.replay |= taken or not step.private
    return taken


def _talk(step: Step, text: str) -> bool:
    """Take a post in the group. True if the version read a ballot or the like in it."""
    game, seat = step.game, step.seat
    if game.masked:
        if seat and _would_count(step, text):
            step.send(step.sender, say.GROUP_BALLOT_UNDER_MASKS, seat=seat)
        return False
    taken = False
    if seat:
        if _BARE_NUMBER.fullmatch(text):
            hints.refuse_bare_target(step, text)
        step.record(Kind.POST, seat, step.turn.play.title, [text])
        taken = _hear(step, text)
    if (seat or step.sender not in game.judges) and not taken and not step.turn.offences:
        with open_books(step) as (league, books):
            if league:
                league.talk(text, books)
    return taken


def _would_count(step: Step, text: str) -> bool:
    """Try the text as a private one, on a copy that is thrown away."""
    trial = Step(step.before, Said(step.now, step.sender, text, private=True), step.facts)
    try:
        return _hear(trial, text)
    except Refusal:
        return True


def recalled(step: Step, event: Recalled) -> None:
    game, turn, private = step.game, step.turn, event.private
    if not game.playing or not step.seat or (game.masked and not private):
        return
    step.replay = turn.version.hear(turn.state, Recall(step.seat, event.message), turn)
    if not step.replay and not private:
        with open_books(step) as (league, books):
            if league:
                league.recall(books)

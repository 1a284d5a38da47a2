"""Takes a message or a recall: commands, the version's own lines, and talk."""

import re

from faguan_engine import limits
from faguan_engine.commands import lexicons, table
from faguan_engine.contract import Post, Recall, Refusal
from faguan_engine.effects import Kind
from faguan_engine.inputs import Recalled, Said
from faguan_engine.step import people, slips
from faguan_engine.step.books import open_books
from faguan_engine.step.reader import SLASHES, Call, Lexicon, Reading, slashed
from faguan_engine.step.work import Work
from faguan_engine.texts import reading as say

_BARE_NUMBER = re.compile(r"\d{1,2}号?")


def said(work: Work, event: Said) -> bool:
    """True if it was only talk."""
    text = event.text
    lexicon = lexicons.in_room(work.room, work.now, generous=work.private and slashed(text))
    reading = lexicon.read(text[: limits.MESSAGE], work.private, work.act.roster if work.playing else None)
    if len(text) > limits.MESSAGE and (reading.calls or (work.playing and work.seat and not work.unheard)):
        raise Refusal(say.TOO_LONG.format(most=limits.MESSAGE))
    if len(reading.calls) > limits.COMMANDS_IN_A_MESSAGE:
        raise Refusal(say.TOO_MANY.format(most=limits.COMMANDS_IN_A_MESSAGE))
    return (_in_private if work.private else _in_group)(work, text, reading, lexicon)


def _in_private(work: Work, text: str, reading: Reading, lexicon: Lexicon) -> bool:
    calls = reading.calls
    # A form starts with a verb too, so without a slash the version has the first look.
    command = calls and (slashed(text) or lexicons.is_general(calls[0].verb))
    if not command and work.playing and work.seat and _hear(work, people.plain(text.lstrip(SLASHES), work.game)):
        return False
    if calls:
        _run(work, calls)
    else:
        slips.puzzle(work, text, lexicon)
    return not calls


def _in_group(work: Work, text: str, reading: Reading, lexicon: Lexicon) -> bool:
    if not reading.calls and slashed(text) and "\n" not in text:
        slips.puzzle(work, text, lexicon)
        return True
    taken = work.playing and bool(reading.talk) and _talk(work, people.plain(reading.talk, work.game))
    _run(work, reading.calls)
    work.ours = taken or bool(reading.calls)
    return not work.ours


def _run(work: Work, calls: list[Call]) -> None:
    for call in calls:
        try:
            table.run(work, call.verb, call.text)
        except Refusal as refusal:
            if len(calls) == 1:
                raise
            raise type(refusal)(say.ALL_OR_NOTHING.format(verb=call.verb.name, why=refusal.text)) from None


def _hear(work: Work, text: str) -> bool:
    act = work.act
    taken = act.version.hear(act.state, Post(work.seat, text, work.private, work.message), act)
    work.replay |= taken or not work.private
    return taken


def _talk(work: Work, text: str) -> bool:
    """Take a post in the group. True if the version read a ballot or the like in it."""
    game, seat = work.game, work.seat
    if game.masked:
        if seat and _would_count(work, text):
            work.send(work.sender, say.GROUP_BALLOT_UNDER_MASKS, seat=seat)
        return False
    taken = False
    if seat:
        if _BARE_NUMBER.fullmatch(text):
            slips.refuse_bare_target(work, text)
        work.record(Kind.POST, seat, work.act.play.title, [text])
        taken = _hear(work, text)
    if (seat or work.sender not in game.judges) and not taken and not work.act.offences:
        with open_books(work) as (league, books):
            if league:
                league.talk(text, books)
    return taken


def _would_count(work: Work, text: str) -> bool:
    """Try the text as a private one, on a copy that is thrown away."""
    trial = Work(work.before, Said(work.now, work.sender, text, private=True), work.facts)
    try:
        return _hear(trial, text)
    except Refusal:
        return True


def recalled(work: Work, event: Recalled) -> None:
    game, act, private = work.game, work.act, event.private
    if not game.playing or not work.seat or (game.masked and not private):
        return
    work.replay = act.version.hear(act.state, Recall(work.seat, event.message), act)
    if not work.replay and not private:
        with open_books(work) as (league, books):
            if league:
                league.recall(books)

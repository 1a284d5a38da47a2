"""Takes a message or a recall: commands, the version's own lines, and talk."""

import re
from difflib import get_close_matches

from faguan_engine import briefs, limits
from faguan_engine.commands import lexicons, table
from faguan_engine.contract import Post, Recall, Refusal, Verb
from faguan_engine.contract.roster import SEPARATORS
from faguan_engine.effects import Kind
from faguan_engine.inputs import Recalled, Said
from faguan_engine.step import orders, people
from faguan_engine.step.books import open_books
from faguan_engine.step.reader import SLASHES, Call, Lexicon
from faguan_engine.step.work import Work
from faguan_engine.texts import reading as say

_FIRST_WORD = re.compile(rf"[{SLASHES}]\s*([^\d{SEPARATORS}@\ue000]{{2,6}})")
_BARE_NUMBER = re.compile(r"\d{1,2}号?")


def said(work: Work, event: Said) -> bool:
    """True if it was only talk."""
    text, game = event.text, work.room.game
    playing = bool(game and game.playing)
    lexicon = lexicons.in_room(work.room, work.now, generous=work.private and text.startswith(tuple(SLASHES)))
    roster = work.act.roster if playing else None
    reading = lexicon.read(text[: limits.MESSAGE], work.private, roster)
    if len(text) > limits.MESSAGE and (reading.calls or (playing and work.seat and not _unheard(work))):
        raise Refusal(say.TOO_LONG.format(most=limits.MESSAGE))
    if len(reading.calls) > limits.COMMANDS_IN_A_MESSAGE:
        raise Refusal(say.TOO_MANY.format(most=limits.COMMANDS_IN_A_MESSAGE))

    if work.private:
        first = reading.calls[0].verb if reading.calls else None
        # A form starts with a verb too, so without a slash the version has the first look.
        if not first or not (text.startswith(tuple(SLASHES)) or lexicons.is_general(first)):
            if playing and work.seat and _hear(work, text.lstrip(SLASHES)):
                return False
            if not first:
                _puzzle(work, text, lexicon)
                return True
    elif not reading.calls and text.startswith(tuple(SLASHES)) and "\n" not in text:
        _puzzle(work, text, lexicon)
        return True
    elif not reading.calls:
        work.ours = playing and _talk(work, reading.talk)
        return not work.ours
    elif reading.talk and playing:
        _talk(work, reading.talk)
    _run(work, reading.calls)
    return False


def _unheard(work: Work) -> bool:
    """Under masks, what is typed in the group is nobody's."""
    return work.game.masked and not work.private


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
    post = Post(work.seat, people.plain(text, work.game), work.private, work.message)
    taken = act.version.hear(act.state, post, act)
    work.replay |= taken or not work.private
    return taken


def _talk(work: Work, text: str) -> bool:
    """Take a post in the group. True if the version read a ballot or the like in it."""
    game, seat = work.game, work.seat
    if not text:
        return False
    if game.masked:
        if seat and _would_count(work, text):
            work.send(work.sender, say.GROUP_BALLOT_UNDER_MASKS, seat=seat)
        return False
    taken = False
    if seat:
        if _BARE_NUMBER.fullmatch(text):
            _refuse_bare_target(work, text)
        work.record(Kind.POST, seat, work.act.play.title, [people.plain(text, game)])
        taken = _hear(work, text)
    if (seat or work.sender not in game.judges) and not taken and not work.act.offences:
        with open_books(work) as (league, books):
            if league:
                league.talk(people.plain(text, game), books)
    return taken


def _would_count(work: Work, text: str) -> bool:
    """Try the text as a private one, on a copy that is thrown away."""
    trial = Work(work.before, Said(work.now, work.sender, text, private=True), work.facts)
    try:
        return _hear(trial, text)
    except Refusal:
        return True


def _refuse_bare_target(work: Work, text: str) -> None:
    act = work.act
    found = act.roster.match(text)
    if found and not found[1]:
        offers = [offer for offer in briefs.suggested(act, work.seat) if offer.private == work.private]
        if commands := [f"/{offer.verb} {found[0]}" for offer in offers if found[0] in offer.targets]:
            raise Refusal(say.BARE_TARGET.format(commands=" 或 ".join(commands)))


def _puzzle(work: Work, text: str, lexicon: Lexicon) -> None:
    """A private text or a slash command that nothing took. It is ours only if it was probably meant for the game."""
    game = work.room.game
    work.ours = False
    if not game or not game.live or work.sender not in game.accounts or _unheard(work):
        return
    playing = bool(work.seat and game.playing)
    if near := _near_verb(work, text, lexicon, playing):
        raise Refusal(say.MEANT.format(usage=briefs.usage(near)))
    if work.private and playing:
        _refuse_bare_target(work, text)
        raise Refusal(say.PUZZLED + orders.hint(work.act, work.seat))


def _near_verb(work: Work, text: str, lexicon: Lexicon, playing: bool) -> Verb | None:
    """The verb that was mistyped. In the group the likeness has to be strong, since other plugins have commands too."""
    found = _FIRST_WORD.match(text)
    if not found:
        return None
    word = found[1]
    if playing and work.act.roster.match(people.plain(text[found.end() :], work.game)):
        for offer in briefs.suggested(work.act, work.seat):
            if offer.targets and offer.private == work.private and len(offer.verb) > 1 and set(offer.verb) & set(word):
                return lexicon.verbs[offer.verb]
    known = [
        name for name, verb in lexicon.verbs.items() if len(name) == len(word) and (work.private or not verb.secret)
    ]
    near = get_close_matches(word, known, 1, 0.5 if playing and work.private else 0.7)
    return lexicon.verbs[near[0]] if near else None


def recalled(work: Work, event: Recalled) -> None:
    game, act, private = work.game, work.act, event.private
    if not game.playing or not work.seat or (game.masked and not private):
        return
    work.replay = act.version.hear(act.state, Recall(work.seat, event.message), act)
    if not work.replay and not private:
        with open_books(work) as (league, books):
            if league:
                league.recall(books)

"""What nothing took, but was probably meant for the game: a mistyped verb, or a target without one."""

import re
from difflib import get_close_matches

from faguan_engine import briefs
from faguan_engine.contract import Refusal, Verb
from faguan_engine.contract.roster import SEPARATORS
from faguan_engine.step import orders, people
from faguan_engine.step.reader import SLASHES, Lexicon
from faguan_engine.step.work import Work
from faguan_engine.texts import reading as say

_FIRST_WORD = re.compile(rf"[{SLASHES}]\s*([^\d{SEPARATORS}@\ue000]{{2,6}})")


def refuse_bare_target(work: Work, text: str) -> None:
    act = work.act
    found = act.roster.match(text)
    if found and not found[1]:
        offers = [offer for offer in briefs.suggested(act, work.seat) if offer.private == work.private]
        if commands := [f"/{offer.verb} {found[0]}" for offer in offers if found[0] in offer.targets]:
            raise Refusal(say.BARE_TARGET.format(commands=" 或 ".join(commands)))


def puzzle(work: Work, text: str, lexicon: Lexicon) -> None:
    """A private text or a slash command that nothing took. It is ours only if it was probably meant for the game."""
    game = work.room.game
    work.ours = False
    if not game or not game.live or work.sender not in game.accounts or work.unheard:
        return
    playing = bool(work.seat and game.playing)
    if near := _near_verb(work, text, lexicon, playing):
        raise Refusal(say.MEANT.format(usage=briefs.usage(near)))
    if work.private and playing:
        refuse_bare_target(work, text)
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

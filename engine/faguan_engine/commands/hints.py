"""What nothing took, but was probably meant for the game: a mistyped verb, or a target without one."""

import re
from difflib import get_close_matches

from faguan_engine.commands import orders
from faguan_engine.contract import Refusal, Verb
from faguan_engine.contract.roster import SEPARATORS
from faguan_engine.game import people
from faguan_engine.game.context import Step
from faguan_engine.parsing.reader import SLASHES, Lexicon
from faguan_engine.texts import reading as say
from faguan_engine.views import wording

_FIRST_WORD = re.compile(rf"[{SLASHES}]\s*([^\d{SEPARATORS}@\ue000]{{2,6}})")


def refuse_bare_target(step: Step, text: str) -> None:
    turn = step.turn
    found = turn.roster.match(text)
    if found and not found[1]:
        offers = [offer for offer in wording.suggested(turn, step.seat) if offer.private == step.private]
        if commands := [f"/{offer.verb} {found[0]}" for offer in offers if found[0] in offer.targets]:
            raise Refusal(say.BARE_TARGET.format(commands=" 或 ".join(commands)))


def puzzle(step: Step, text: str, lexicon: Lexicon) -> None:
    """A private text or a slash command that nothing took. It is ours only if it was probably meant for the game."""
    game = step.room.game
    step.ours = False
    if not game or not game.live or step.sender not in game.accounts or step.unheard:
        return
    playing = bool(step.seat and game.playing)
    if near := _near_verb(step, text, lexicon, playing):
        raise Refusal(say.MEANT.format(usage=wording.usage(near)))
    if step.private and playing:
        refuse_bare_target(step, text)
        raise Refusal(say.PUZZLED + orders.hint(step.turn, step.seat))


def _near_verb(step: Step, text: str, lexicon: Lexicon, playing: bool) -> Verb | None:
    """The verb that was mistyped. In the group the likeness has to be strong, since other plugins have commands too."""
    found = _FIRST_WORD.match(text)
    if not found:
        return None
    word = found[1]
    if playing and step.turn.roster.match(people.plain(text[found.end() :], step.game)):
        for offer in wording.suggested(step.turn, step.seat):
            if offer.targets and offer.private == step.private and len(offer.verb) > 1 and set(offer.verb) & set(word):
                return lexicon.verbs[offer.verb]
    known = [
        name for name, verb in lexicon.verbs.items() if len(name) == len(word) and (step.private or not verb.secret)
    ]
    near = get_close_matches(word, known, 1, 0.5 if playing and step.private else 0.7)
    return lexicon.verbs[near[0]] if near else None

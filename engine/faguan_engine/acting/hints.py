"""What nothing took, but was probably meant for the game: a mistyped verb, or a target without one."""

import re
from difflib import get_close_matches

from faguan_engine.acting import plain_orders, texts
from faguan_engine.acting.plain_orders import Unclear
from faguan_engine.commands import lexicons, orders
from faguan_engine.commands.catalog import Who, command_of, may_steer, when
from faguan_engine.contract import By, Refusal, Verb
from faguan_engine.contract.roster import SEPARATORS, simplified
from faguan_engine.game import people
from faguan_engine.game.context import Step
from faguan_engine.reading import everyday
from faguan_engine.reading.reader import SLASHES, Lexicon, slashed
from faguan_engine.views import wording

_FIRST_WORD = re.compile(rf"[{SLASHES}]\s*+([^\d{SEPARATORS}@\ue000]{{2,6}})")


def refuse_bare_target(step: Step, text: str) -> None:
    """Ask what is meant by a text that is only a seat or a name, if some order could take that target."""
    turn = step.turn
    found = turn.roster.match(text)
    if found and not found[1]:
        offers = [offer for offer in wording.suggested(turn, step.seat) if offer.taken(step.private)]
        if commands := [f"/{offer.verb} {found[0]}" for offer in offers if found[0] in offer.targets]:
            raise Unclear(texts.BARE_TARGET.format(commands=texts.OR.join(commands)))


def puzzle(step: Step, text: str, lexicon: Lexicon) -> None:
    """Answer a private text or a slash command that nothing took, if it was probably meant for the game."""
    game = step.room.game
    step.ours = False
    if not game or not game.live or step.sender not in game.accounts or step.in_masked_group:
        return
    playing = bool(step.seat and game.playing)
    if slashed(text) and (step.private or step.sender in game.desk.judges):
        _refuse_foreign_verb(step, text)
    if near := _near_verb(step, text, lexicon, playing):
        raise Refusal(texts.MEANT.format(usage=wording.usage(near)))
    if step.private and playing:
        refuse_bare_target(step, text)
        if everyday.acknowledges(text) and not wording.prompt(step.turn, step.seat):
            step.ours = True
            return
        team = texts.TO_THE_TEAM if step.turn.view(step.seat).team else ""
        raise Refusal(about_an_order(step, text, team) or texts.PUZZLED + team + orders.hint(step.turn, step.seat))


def about_an_order(step: Step, text: str, aside: str = "") -> str:
    """What to tell a player whose private line was not taken, if it has an order in it."""
    if question := plain_orders.ask_about_a_part(step, text):
        return question + aside
    if plain_orders.mentions_an_order(step, text):
        return texts.NOT_AN_ORDER + aside + orders.hint(step.turn, step.seat)
    return ""


def _refuse_foreign_verb(step: Step, text: str) -> None:
    """Refuse another version's command by its name.

    In the group only a judge's verb is refused, since any other may be another plugin's.
    """
    found = lexicons.of_all().match(text, 0, private=False)
    if found and (step.private or found[0].by is By.JUDGE):
        told = texts.NOT_IN_THIS_VERSION.format(
            version=step.game.version, verb=text[: found[1]].lstrip(SLASHES).strip()
        )
        raise Refusal(told + (orders.hint(step.turn, step.seat) if step.private and step.seat else ""))


def introduce(step: Step) -> None:
    """Answer an @ that is no command."""
    if step.playing:
        step.reply(texts.AT_YOUR_SERVICE_IN_PLAY, merge="introduction")
    elif step.room.live:
        step.reply(texts.AT_YOUR_SERVICE_IN_SIGNUP, merge="introduction")
    else:
        step.reply(texts.AT_YOUR_SERVICE, merge="introduction")


def _near_verb(step: Step, text: str, lexicon: Lexicon, playing: bool) -> Verb | None:
    """The verb that was mistyped. In the group the likeness has to be strong, since other plugins have commands too."""
    found = _FIRST_WORD.match(text)
    if not found:
        return None
    word = simplified(found[1])
    offers = [offer for offer in step.turn.offers(step.seat) if not offer.closed] if playing else []
    offers = [offer for offer in offers if offer.taken(step.private) and not offer.grave]
    if playing and step.turn.roster.match(people.spell_mentions(text[found.end() :], step.game)):
        for offer in offers:
            if offer.listed and offer.targets and len(offer.verb) > 1 and set(offer.verb) & set(word):
                return lexicon.verbs[offer.verb]
    offered = {offer.verb for offer in offers}
    known = [name for name, verb in lexicon.verbs.items() if len(name) == len(word) and _can_send(step, verb, offered)]
    near = get_close_matches(word, known, 1, 0.5 if playing and step.private else 0.7)
    return lexicon.verbs[near[0]] if near else None


def _can_send(step: Step, verb: Verb, offered: set[str]) -> bool:
    """Whether this person could send it here and now. Nobody is taken for an admin, which would need asking."""
    game = step.game
    if verb.secret and not step.private:
        return False
    command = command_of(verb)
    if not command:
        timely = game.playing or lexicons.is_general(verb)
        allowed = {By.PLAYER: verb.name in offered, By.JUDGE: step.sees_secrets, By.ANYONE: True}
        return timely and allowed.get(verb.by, False)
    if when(game) not in command.when or (command.useful and step.private and not command.useful(step)):
        return False
    judging = may_steer(command, game, step.sender)
    may = {Who.ANYONE: True, Who.PLAYER: bool(step.seat), Who.JUDGE: judging, Who.DESK: step.sees_secrets}
    return may.get(command.who, False)

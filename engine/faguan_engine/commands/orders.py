"""Fits a player's command to what the version offers them, and hands it in."""

from faguan_engine.contract import Offer, Order, Refusal, Seat, Verb
from faguan_engine.contract.roster import SEPARATORS
from faguan_engine.game.context import Step, Uniform
from faguan_engine.parsing.phrases import plainly
from faguan_engine.texts import reading as say
from faguan_engine.texts.loose import DONE, FORGO
from faguan_engine.views import wording
from faguan_engine.views.scene import Scene


def give(step: Step, seat: Seat, verb: Verb, text: str, *, proxy: bool = False) -> None:
    turn = step.turn
    offer = next((offer for offer in turn.offers(seat) if offer.verb == verb.name), None)
    if not step.private and not (offer and offer.taken(private=False)):
        raise Uniform(say.IN_PRIVATE)
    if not offer:
        lacks_skill = verb.secret and not proxy and turn.view(seat).rows[seat - 1].alive
        why = say.NOT_YOUR_SKILL if lacks_skill else say.NOT_YOURS
        raise Refusal(why.format(verb=verb.name) + ("" if proxy else hint(turn, seat)))
    if offer.closed and not (proxy and offer.late):
        raise Refusal(offer.closed)
    if step.private and not offer.taken(private=True) and not proxy:
        raise Refusal(say.IN_GROUP.format(verb=verb.name))
    targets, rest = _fit(turn, verb, offer, text)
    private = step.private if offer.anywhere else offer.private
    order = Order(seat, verb.name, targets, rest, private=private, message="" if proxy else step.message, proxy=proxy)
    if private and verb.name != DONE:
        turn.note_secret_order(seat)
    turn.version.submit(turn.state, order, turn)
    step.replay = True


def withdraw_one(step: Step, verb: Verb) -> bool:
    """Let the sender decline one skill. False if no other order stood, so that they have now forgone them all."""
    turn = step.turn
    if turn.version.decline(turn.state, step.seat, verb.name, turn):
        step.replay = True
        return True
    forgo = next((known for known in turn.version.verbs if FORGO in (known.name, *known.aliases)), None)
    if not forgo:
        raise Refusal(say.NO_FORGOING)
    give(step, step.seat, forgo, "")
    return False


def hint(scene: Scene, seat: Seat) -> str:
    """What the player could send instead."""
    patterns = [wording.pattern(scene, offer) for offer in wording.suggested(scene, seat) if offer.taken(True)]
    return say.YOU_CAN.format(commands="、".join(patterns)) if patterns else say.ASK_FOR_HELP


def _fit(scene: Scene, verb: Verb, offer: Offer, text: str) -> tuple[tuple[Seat, ...], str]:
    if offer.words:
        typed = plainly(text).strip(SEPARATORS + "#")
        word = next((word for word in offer.words if typed in (plainly(word), f"{word}号", f"{word}方")), None)
        if not word:
            raise Refusal(say.NOT_A_WORD.format(verb=verb.name, words="|".join(offer.words)))
        return (), word
    if not offer.least and not offer.most:
        if not text or offer.tail:
            return (), text
        if not offer.about:
            raise Refusal((say.NOT_WITH_THAT if verb.args else say.TAKES_NOTHING).format(verb=verb.name))
        if scene.roster.match(text) != (offer.about, ""):
            raise Refusal(say.ONLY_ABOUT.format(verb=verb.name, who=scene.roster.label(offer.about)))
        return (), ""
    if not text and offer.least:
        raise Refusal(wording.how_to(verb))

    seats: list[Seat] = []
    while text and len(seats) < max(offer.most, 1):
        if scene.game.masked and text.startswith("@"):
            raise Refusal(say.NO_MENTIONS)
        found = scene.roster.match(text)
        if offer.tail and len(seats) >= offer.least and (not found or found[0] in seats):
            break
        seat, text = found or scene.roster.take(text)
        _check(scene, offer, seat, seats)
        seats.append(seat)
    if len(seats) < offer.least:
        raise Refusal(say.LEAST_TARGETS.format(verb=verb.name, least=offer.least))
    if text and not offer.tail:
        raise Refusal((say.MOST_TARGETS if offer.most > 1 else say.ONE_TARGET).format(verb=verb.name, most=offer.most))
    return tuple(seats), text


def _check(scene: Scene, offer: Offer, seat: Seat, earlier: list[Seat]) -> None:
    who = scene.roster.label(seat)
    if seat in earlier:
        raise Refusal(say.TWICE.format(who=who))
    if seat in offer.targets:
        return
    if not scene.is_in(seat):
        raise Refusal(say.TARGET_OUT.format(who=who))
    raise Refusal(offer.barred.get(seat) or say.INELIGIBLE.format(who=who, targets=wording.seat_numbers(offer.targets)))

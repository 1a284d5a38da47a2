"""Fits a player's command to what the version offers them, and hands it in."""

from msgspec.structs import replace

from faguan_engine.commands import texts
from faguan_engine.contract import Offer, Order, Refusal, Seat, Verb
from faguan_engine.contract.roster import SEPARATORS, normalised
from faguan_engine.game.context import Step, Uniform
from faguan_engine.model.wishes import Wish
from faguan_engine.reading.vocabulary import DONE, FORGO
from faguan_engine.views import wording
from faguan_engine.views.scene import Scene


def give(step: Step, seat: Seat, verb: Verb, text: str, *, proxy: bool = False) -> None:
    """Hand in a command whose arguments are still text."""
    offer = _open_offer(step, seat, verb, proxy=proxy)
    targets, rest = _fit(step.turn, verb, offer, text)
    _submit(step, offer, Order(seat, verb.name, targets, rest, proxy=proxy))


def grant(step: Step, verb: Verb, wish: Wish) -> None:
    """Hand in the sender's order, whose targets the reader has found."""
    turn = step.turn
    offer = _open_offer(step, step.seat, verb, proxy=False)
    if wish.targets and offer.about and not offer.most:
        raise Refusal(texts.ONLY_ABOUT.format(verb=verb.name, who=turn.roster.label(offer.about)))
    _check_word(offer, wish.word)
    # The offer may have changed since the sender was asked about it.
    if not offer.least <= len(wish.targets) <= offer.most or (offer.words and wish.word not in offer.words):
        raise Refusal(wording.how_to(verb))
    for seat in wish.targets:
        _check(turn, offer, seat, [])
    _submit(step, offer, Order(step.seat, verb.name, wish.targets, wish.word))


def _open_offer(step: Step, seat: Seat, verb: Verb, *, proxy: bool) -> Offer:
    turn = step.turn
    offer = next((offer for offer in turn.offers(seat) if offer.verb == verb.name), None)
    if not step.private and not (offer and offer.taken(private=False)):
        raise Uniform(texts.IN_PRIVATE)
    if not offer:
        lacks_skill = verb.secret and not proxy and turn.view(seat).rows[seat - 1].alive
        why = texts.NOT_YOUR_SKILL if lacks_skill else texts.NOT_YOURS
        raise Refusal(why.format(verb=verb.name) + ("" if proxy else hint(turn, seat)))
    if offer.closed and not (proxy and offer.late):
        raise Refusal(offer.closed)
    if step.private and not offer.taken(private=True) and not proxy:
        raise Refusal(texts.IN_GROUP.format(verb=verb.name))
    return offer


def _submit(step: Step, offer: Offer, order: Order) -> None:
    turn = step.turn
    private = step.private if offer.anywhere else offer.private
    order = replace(order, private=private, message="" if order.proxy else step.message)
    if private and order.verb != DONE:
        turn.note_secret_order(order.seat)
    if not step.private and not order.proxy:  # a mute that followed a private order would give it away
        step.game.players[order.seat - 1].drafted = False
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
        raise Refusal(texts.NO_FORGOING)
    give(step, step.seat, forgo, "")
    return False


def hint(scene: Scene, seat: Seat) -> str:
    """What the player could send instead."""
    patterns = [wording.pattern(scene, offer) for offer in wording.suggested(scene, seat) if offer.taken(True)]
    return texts.YOU_CAN.format(commands="、".join(patterns)) if patterns else texts.ASK_FOR_HELP


def _fit(scene: Scene, verb: Verb, offer: Offer, text: str) -> tuple[tuple[Seat, ...], str]:
    if offer.words and not offer.most:
        return (), _word(verb, offer, text)
    if offer.words:
        seat, rest = _target_before_word(scene, verb, offer, text)
        _check(scene, offer, seat, [])
        return (seat,), _word(verb, offer, rest)
    if not offer.least and not offer.most:
        if not text or offer.tail:
            return (), text
        if not offer.about:
            raise Refusal((texts.NOT_WITH_THAT if verb.args else texts.TAKES_NOTHING).format(verb=verb.name))
        if scene.roster.match(text) != (offer.about, ""):
            raise Refusal(texts.ONLY_ABOUT.format(verb=verb.name, who=scene.roster.label(offer.about)))
        return (), ""
    if not text and offer.least:
        raise Refusal(wording.how_to(verb))

    seats: list[Seat] = []
    while text and len(seats) < max(offer.most, 1):
        if scene.game.policy.hides_accounts and text.startswith("@"):
            raise Refusal(texts.NO_MENTIONS)
        found = scene.roster.match(text)
        if offer.tail and len(seats) >= offer.least and (not found or found[0] in seats):
            break
        seat, text = found or scene.roster.take(text)
        _check(scene, offer, seat, seats)
        seats.append(seat)
    if len(seats) < offer.least:
        raise Refusal(texts.LEAST_TARGETS.format(verb=verb.name, least=offer.least))
    if text and not offer.tail:
        raise Refusal(
            (texts.MOST_TARGETS if offer.most > 1 else texts.ONE_TARGET).format(verb=verb.name, most=offer.most)
        )
    return tuple(seats), text


def _target_before_word(scene: Scene, verb: Verb, offer: Offer, text: str) -> tuple[Seat, str]:
    if not text:
        raise Refusal(wording.how_to(verb))
    # The word may follow with no space, as in `3毒药`.
    for word in (*offer.words, *offer.other_words):
        if text.endswith(word) and (found := scene.roster.match(text.removesuffix(word))) and not found[1]:
            return found[0], word
    return scene.roster.take(text)


def _word(verb: Verb, offer: Offer, text: str) -> str:
    typed = normalised(text).strip(SEPARATORS + "#")
    typed = offer.other_words.get(typed, typed)
    _check_word(offer, typed)
    for word in offer.words:
        if typed in (normalised(word), f"{word}号", f"{word}方"):
            return word
    before = f"{verb.args.split()[0]} " if offer.most else ""
    raise Refusal(texts.NOT_A_WORD.format(verb=verb.name, words=before + "|".join(offer.words)))


def _check_word(offer: Offer, word: str) -> None:
    if word in offer.barred_words:
        raise Refusal(offer.barred_words[word])


def _check(scene: Scene, offer: Offer, seat: Seat, earlier: list[Seat]) -> None:
    who = scene.roster.label(seat)
    if seat in earlier:
        raise Refusal((texts.TWICE_OF_SEVERAL if offer.least > 1 else texts.TWICE).format(who=who, count=offer.least))
    if seat in offer.targets:
        return
    if not scene.is_in(seat):
        raise Refusal(texts.TARGET_OUT.format(who=who))
    raise Refusal(
        offer.barred.get(seat) or texts.INELIGIBLE.format(who=who, targets=wording.seat_numbers(offer.targets))
    )

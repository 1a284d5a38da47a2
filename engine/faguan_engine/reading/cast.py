"""The people of a clause: who acts, and on whom."""

from collections.abc import Sequence

from msgspec import Struct

from faguan_engine.contract import Seat
from faguan_engine.model.wishes import Wish
from faguan_engine.reading import vocabulary
from faguan_engine.reading.choices import Choice, Speaker
from faguan_engine.reading.clauses import ACTS, IDLE, Clause
from faguan_engine.reading.tokens import Token
from faguan_engine.reading.vocabulary import Sense

PEOPLE = frozenset({Sense.SEAT, Sense.ME, Sense.WE, Sense.SELF, Sense.HIM, Sense.YOU, Sense.OTHERS})
_AIMING = frozenset({Sense.OBJECT, Sense.TOWARDS})


class Cast(Struct):
    """The people of a clause, by their part in it."""

    actors: list[Token] = []
    targets: list[Token] = []
    addressed: bool = False  # it ends by calling on others: 刀9吧兄弟们
    follows: bool = False  # 跟警长投1


def without_letting(clause: Clause) -> Clause:
    """From whoever decides it, `让2号先说` gives a target. After another's name 让 would report their words."""
    at = next(at for at, token in enumerate(clause.tokens) if token.sense not in IDLE | {Sense.ME, Sense.WISH})
    if (
        clause.tokens[at].text != vocabulary.LETTING
        or not clause.seats
        or Sense.ME in (token.sense for token in clause.tokens[at:])
    ):
        return clause
    # In 让3号明天闭嘴 it is the effect that comes later, and not the order.
    rest = [token for token in clause.tokens[at + 1 :] if token.text != vocabulary.TOMORROW]
    return Clause([*clause.tokens[:at], Token(Sense.OBJECT, vocabulary.LETTING), *rest])


def cast_of(clause: Clause, choice: Choice) -> Cast:
    cast = Cast()
    tokens = [token for token in clause.tokens if token.sense not in (Sense.FILLER, Sense.COLON)]
    for at, token in enumerate(tokens):
        if token.sense not in PEOPLE or (choice.counts and token.sense is Sense.SEAT):
            continue
        before = tokens[at - 1].sense if at else None
        acted = any(each.sense in (*ACTS, Sense.WORD) for each in tokens[:at])
        later = [each.sense for each in tokens[at + 1 :]]
        # In 警徽我给8 and 这票我弃了 a word for the verb comes before whoever acts.
        is_object = token.sense is Sense.SEAT or (before is Sense.VERB and token.sense in (Sense.HIM, Sense.YOU))
        acts_later = not is_object and not {*ACTS, *_AIMING}.isdisjoint(later)
        starts_a_list = choice.offer.least > 1 and (
            later[:1] in ([Sense.AND], [Sense.SEAT]) or before is Sense.SEAT
        )  # 1和2对调
        if before is Sense.AND and not (acted or cast.targets) and Sense.SEAT in later:
            cast.follows = True
            if token.sense in (Sense.ME, Sense.WE):  # 跟我投4 is for the others to do
                cast.actors.append(Token(Sense.OTHERS, ""))
        elif token.sense is Sense.OTHERS and acted and not acts_later:
            cast.addressed = True
        elif before in (*_AIMING, Sense.AND) or (acted and not acts_later) or starts_a_list:
            cast.targets.append(token)
        elif token.sense is Sense.SELF and choice.takes_seats and not any(each in PEOPLE for each in later):
            cast.targets.append(token)  # 自刀
        else:
            cast.actors.append(token)
    return cast


def is_sender(token: Token, speaker: Speaker) -> bool:
    return token.sense in (Sense.ME, Sense.SELF) or (token.sense is Sense.SEAT and token.value == speaker.seat)


def topics_of(clause: Clause, cast: Cast, choice: Choice, speaker: Speaker, *, own: bool) -> list[Token]:
    """The seats that stand before the verb but are its targets: `7号验一下`, `9号我刀了`, `2号先说`."""
    seats = [token for token in cast.actors if token.sense is Sense.SEAT and token.value != speaker.seat]
    if any(str(token.value) in choice.offer.other_words for token in seats):
        return seats if choice.offer.listed else []
    if cast.targets or not (choice.needs_seats or choice.offer.about):
        return []
    if own or (clause.last.verb and (clause.last.text == vocabulary.ONE_VOTE or len(clause.last.text) > 2)):
        return seats
    # To a teammate, 2号刀吧 says who is to do it.
    return [token for token in seats if choice.verb.secret and token.value not in choice.offer.shunned]


def sender_acts(actors: Sequence[Token], choice: Choice, speaker: Speaker) -> bool:
    """A team has one knife, and a table one deal, but each votes for themselves."""
    shared = choice.collective or (choice.verb.secret and not choice.is_grave)
    if actors and actors[-1].sense is Sense.ME:  # 3号我投1: the seat is being spoken to
        actors = [token for token in actors if token.sense is not Sense.SEAT and token.text not in vocabulary.MATES]
        actors = [token for token in actors if not (token.sense is Sense.HIM and choice.offer.about)]  # 这个人我救
    return all(
        is_sender(token, speaker)
        or (shared and token.sense is Sense.WE)
        or (speaker.has_team and token.text in vocabulary.MATES)
        for token in actors
    )


def seats_of(aimed: Sequence[Token], choice: Choice, speaker: Speaker, mentioned: Sequence[Seat]) -> tuple[Seat, ...]:
    named = [token.value for token in aimed if token.sense is Sense.SEAT]
    # 投我 asks for the others' votes.
    selves = (Sense.SELF, Sense.ME) if choice.verb.secret else (Sense.SELF,)
    if any(token.sense in selves for token in aimed) and (not named or choice.offer.most > 1):
        named.insert(0 if aimed[0].sense in selves else len(named), speaker.seat)
    if not named and any(token.sense in (Sense.HIM, Sense.YOU) for token in aimed):
        count = 2 if any(vocabulary.BOTH in token.text for token in aimed) else 1
        named = [choice.offer.about] if choice.offer.about else list(mentioned[-count:])
    return tuple(dict.fromkeys(named))


def wish_of(clause: Clause, choice: Choice, seats: tuple[Seat, ...]) -> Wish:
    if choice.counts:
        return Wish(choice.name, word=_count(clause))
    words = [token.word for token in clause.tokens if token.sense is Sense.WORD]
    if choice.words and not choice.takes_seats:
        numbers = [
            str(token.value)
            for token in clause.tokens
            if token.sense is Sense.SEAT or (token.sense is Sense.NUMBER and choice.words[0].isdecimal())
        ]
        spoken = {word: word for word in choice.words} | choice.offer.other_words
        words += [spoken.get(number, number) for number in numbers]
        seats = ()
    if seats == (choice.offer.about,):
        seats = ()
    return Wish(choice.name, seats, " ".join(dict.fromkeys(words)))


def _count(clause: Clause) -> str:
    for before, token in zip([None, *clause.tokens], clause.tokens, strict=False):
        if token.sense in (Sense.NUMBER, Sense.SEAT) and token.value:
            is_total = before and before.text.endswith(vocabulary.UP_TO)
            return vocabulary.TOTAL.format(count=token.value) if is_total else str(token.value)
    return "1" if any(token.text in vocabulary.ONE for token in clause.tokens) else ""


def is_complete(wish: Wish, choice: Choice, aimed: Sequence[Token]) -> bool:
    offer = choice.offer
    if choice.words and wish.word not in choice.words:
        return False
    if offer.closed:
        return bool(wish.targets) or not choice.needs_seats
    if not choice.takes_seats and not offer.about:
        return bool(choice.words) or all(token.sense in (Sense.ME, Sense.SELF) for token in aimed)
    return offer.least <= len(wish.targets) <= max(offer.most, 1)

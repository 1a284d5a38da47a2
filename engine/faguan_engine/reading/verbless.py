"""Orders whose verb is left out, or is one that the reader does not know: `3`, `不对 改5`, `送9号上路`."""

import re
from collections.abc import Sequence
from itertools import pairwise

from faguan_engine.contract import Seat
from faguan_engine.contract.roster import NUMBER, PICTOGRAPH
from faguan_engine.model.wishes import Wish
from faguan_engine.reading.after import takes_back
from faguan_engine.reading.choices import Choice, Force, Speaker
from faguan_engine.reading.clauses import ENDINGS, IDLE, SECOND_THOUGHTS, Clause
from faguan_engine.reading.meaning import Found
from faguan_engine.reading.verdicts import NO_ORDER, Verdict
from faguan_engine.reading.vocabulary import BALLOTS, LETTING, NEGATION, SHOULD_BE, TARGET, TO_THE_JUDGE, Sense

_ONLY_SEATS = IDLE | {Sense.SEAT, Sense.AND, Sense.ME, Sense.WE}
_POINTING = _ONLY_SEATS | {Sense.IS, Sense.LINK, Sense.TOWARDS, Sense.HIM, Sense.OF}
_NOT_THE_TARGET = (*(sense for sense in NO_ORDER if sense is not Sense.ASKS), Sense.NOT, Sense.DONT, Sense.YOU)
_LONGEST_VERB = 4  # characters that the reader does not know


def _aimed(choices: Sequence[Choice]) -> list[Choice]:
    return [choice for choice in choices if not choice.offer.closed and (choice.offer.most or choice.offer.about)]


def _takes(choice: Choice, seats: Sequence[Seat]) -> bool:
    offer = choice.offer
    if offer.about and not offer.most:
        return tuple(seats) == (offer.about,)
    return not choice.words and 0 < offer.least <= len(seats) <= offer.most and set(seats) <= set(offer.targets)


def new_target(clause: Clause, choices: Sequence[Choice], speaker: Speaker, corrected: Choice | None) -> Verdict | None:
    """The order in a correction: `改5`, `7改5`, `是5`. `corrected` is the verb that the line has named before it."""
    aimed = _aimed(choices)
    choice = corrected if corrected in aimed else next((each for each in aimed if each.offer.least), None)
    if not choice or choice.words or clause.has(*NO_ORDER, Sense.NOT, Sense.DONT, Sense.YOU, Sense.OTHERS, Sense.HIM):
        return None
    turn = max((at for at, token in enumerate(clause.tokens) if token.sense is Sense.CHANGE), default=0)
    old, seats = Clause(clause.tokens[:turn]).seats, Clause(clause.tokens[turn:]).seats
    clear = Clause([token for token in clause.tokens if token.text != SHOULD_BE]).only(
        _POINTING | SECOND_THOUGHTS | {Sense.OBJECT, Sense.WISH}
    )
    # 7改5 gives the old target, but 7号改5了 and 小黑改5 tell of someone else.
    anothers = old and not clause.has(Sense.OBJECT) and (clause.has(Sense.HAS) or old[0] in choice.offer.shunned)
    if (
        not choice.offer.least <= len(seats) <= choice.offer.most
        or anothers
        or clause.unknown > 1
        or (speaker.public and not clear)
    ):
        return None
    if speaker.public and (old or (choice.offer.listed and not corrected)):  # there is no ballot of theirs to change
        clear = False
    sure = clear and (choice is corrected or len(aimed) == 1) and not choice.is_grave
    return Verdict(wish=Wish(choice.name, tuple(seats)), sure=sure, own=True)


def read(clauses: Sequence[Clause], choices: Sequence[Choice], speaker: Speaker, text: str) -> Found | None:
    """For a line in which no clause gave an order. It is sure only in private, where one verb takes a target."""
    said = [clause for clause in clauses if not clause.only(IDLE)]
    seats = tuple(dict.fromkeys(seat for clause in said for seat in clause.seats))
    verbs = {token.verb for clause in said for token in clause.acts if token.force is Force.FULL}
    if not seats:
        return None if verbs or speaker.public else _assent_to_rescue(clauses, choices)
    fitting = [each for each in _aimed(choices) if _takes(each, seats) and not each.is_grave and verbs <= {each.name}]
    if not fitting or (speaker.public and not fitting[0].offer.listed) or takes_back(said[-1]):
        return None
    if len(seats) == 1 and any(_follows_someone(clause) for clause in said):
        return None
    # 3 from someone who was told that 3号 is dying may well mean the cure.
    choice = next((each for each in fitting if each.offer.about), fitting[0])
    wishes = (Wish(choice.name, seats if choice.takes_seats else ()),)
    if (
        len(said) == 1
        and said[0].only(_POINTING | {Sense.COLON} if TARGET in said[0].text else _POINTING)
        and not _introduces(said[0])
    ):
        rivals = [each for each in _aimed(choices) if each.offer.most or (each.offer.about,) == seats]
        only_sense = len(rivals) == 1 and choice.takes_seats and _is_bare_number(said[0], speaker, text)
        names_it = len(rivals) == 1 and choice.takes_seats and TARGET in said[0].text  # 今晚的目标是5号
        return Found(wishes, sure=not speaker.public and (names_it or (only_sense and speaker.casual)))
    if any(clause.has(*NO_ORDER, Sense.NOT, Sense.DONT, Sense.YOU) for clause in said if verbs and clause.acts):
        return None
    if verbs and (speaker.public or speaker.has_team) and any(clause.has(Sense.OF) for clause in said):
        return None  # 刀9的举手
    clause = next(clause for clause in reversed(said) if clause.seats)
    return (
        Found(wishes, sure=False, says_more=True)
        if _may_point_at_it(clause, choice, speaker, named=bool(verbs))
        else None
    )


def _is_bare_number(clause: Clause, speaker: Speaker, text: str) -> bool:
    """`3🐺` calls 3号 a wolf, `3号加油` cheers them on, and a name alone may be calling its bearer."""
    courtesies = [token.text for token in clause.tokens if token.sense is Sense.COURTESY]
    if not all(courtesy.startswith(TO_THE_JUDGE) for courtesy in courtesies):
        return False
    seats = [token.text for token in clause.tokens if token.sense is Sense.SEAT]
    by_number = all(NUMBER.match(typed) and typed not in speaker.roster.names for typed in seats)
    return by_number and clause.only(_ONLY_SEATS) and not re.search(PICTOGRAPH, text)


def _follows_someone(clause: Clause) -> bool:
    """`跟3号一样` names an ally, and no target."""
    return (Sense.AND, Sense.SEAT) in pairwise(token.sense for token in clause.tokens) and not clause.has(Sense.LINK)


def _introduces(clause: Clause) -> bool:
    """`我3号` and `我是3号` only say who is speaking."""
    senses = [token.sense for token in clause.tokens if token.sense is not Sense.IS]
    return not {(Sense.ME, Sense.SEAT), (Sense.WE, Sense.SEAT)}.isdisjoint(pairwise(senses))


def _may_point_at_it(clause: Clause, choice: Choice, speaker: Speaker, *, named: bool) -> bool:
    """Whether a clause that speaks of a seat is worth a question. It mostly is, if nobody else reads it."""
    clause = Clause([token for token in clause.tokens if token.text != LETTING or speaker.public], colon=clause.colon)
    if clause.has(*_NOT_THE_TARGET) or _introduces(clause) or any(act.text.startswith(NEGATION) for act in clause.acts):
        return False
    if not (speaker.public or speaker.has_team):
        return True
    if clause.has(Sense.ASKS, Sense.OTHERS, Sense.URGE) or not set(clause.seats).isdisjoint(
        (*choice.offer.shunned, speaker.seat)
    ):
        return False
    words = [token for token in clause.tokens if token.sense not in IDLE | {Sense.LINK}]
    # The seat comes after whatever may be a verb, or stands alone: 3号像狼 is a remark.
    is_object = words[-1].sense is Sense.SEAT or (words[0].sense is not Sense.SEAT and not speaker.public)
    if choice.name in BALLOTS and speaker.public:
        return (
            not (speaker.amid_talk or named or clause.unknown or clause.has(Sense.MAYBE) or clause.colon) and is_object
        )
    if speaker.public:
        return (is_object or named) and clause.unknown <= 2
    return named or (is_object and clause.unknown <= _LONGEST_VERB and not clause.has(Sense.MAYBE, Sense.IS))


def _assent_to_rescue(clauses: Sequence[Clause], choices: Sequence[Choice]) -> Found | None:
    """`要` or `给他用吧`, from someone who has been told whom a skill would save."""
    rescues = [choice for choice in _aimed(choices) if not choice.takes_seats]
    willing = not all(clause.only(ENDINGS | {Sense.COURTESY}) for clause in clauses)
    if rescues and willing and all(clause.only(_POINTING) for clause in clauses):
        return Found((Wish(rescues[0].name),), sure=False)
    return None

"""Tells what a question to the bot is about, by the things that it names. `acting/answers` finds the answer."""

from collections.abc import Sequence
from itertools import pairwise

from faguan_engine.contract import Offer, Seat, Verb
from faguan_engine.contract.roster import normalised
from faguan_engine.reading import cues, sounds
from faguan_engine.reading.choices import Choice, verb_words
from faguan_engine.reading.clauses import Clause, split
from faguan_engine.reading.meaning import Question, Topic
from faguan_engine.reading.situation import Situation
from faguan_engine.reading.tokens import Tokeniser, names_in
from faguan_engine.reading.vocabulary import SEAT_UNITS, Sense

_LONGEST = 60
_ABOUT_NOW = (Topic.TO_DO, Topic.TIME, Topic.SPEAKER)
_ONLY_FOR_THE_BOT = (Topic.ROLE, Topic.TIME)
_ABOUT_A_DECK = (Topic.DECK, Topic.LIVING)
_TIMELESS = (Topic.RULE, Topic.HOW_TO)
_MOST_VERBS = 3
_SHORT = 8  # characters: 刚才的票型 asks without a question word


def question_in(text: str, situation: Situation) -> Question | None:
    """None for a text that is no question, or none for the bot."""
    if len(text) > _LONGEST:
        return None
    speaker = situation.speaker
    typed = normalised(text)
    names = names_in(typed, speaker.roster)
    clauses = split(Tokeniser((), speaker).tokens(typed, names))
    line = Clause([token for clause in clauses for token in clause.tokens])
    topic = _topic(_by_number(typed, names, situation), line, situation)
    if not topic and line.has(Sense.ASKS) and (respelt := next(sounds.respellings(typed, cues.OFTEN_MISTYPED), "")):
        typed = respelt
        topic = _topic(_by_number(typed, names, situation), line, situation)
    if not (situation.playing or situation.gathering) and topic not in _TIMELESS:
        # With no game on, 预女猎是几个人的 can only be about the rules.
        topic = Topic.RULE if topic in _ABOUT_A_DECK and _has_a_term(typed, situation) else None
    if not topic:
        return None
    if not speaker.has_team or cues.FOR_THE_BOT.search(typed):
        return Question(topic, typed, seat=_seat_named(line))
    if topic in _ONLY_FOR_THE_BOT:
        return Question(topic, typed)
    # A wolf's private line is for the pack. 女巫会不会救 may be for both.
    is_a_plan = line.has(Sense.YOU, Sense.OTHERS, Sense.ELSEWHEN) or (
        topic not in (*_TIMELESS, Topic.NOTES, Topic.CHECKS, Topic.DECK)
        and (line.has(Sense.WE) or cues.PLANNING.search(typed))
    )
    return None if is_a_plan else Question(topic, typed, seat=_seat_named(line), talk=text)


def _by_number(typed: str, names: dict[str, Seat], situation: Situation) -> str:
    """A name must not lend the question its characters: 阿狼几号 does not ask how many wolves there are."""
    for name in sorted(names, key=len, reverse=True):
        if len(name) > 1 and name not in situation.terms:
            typed = typed.replace(name, f"{names[name]}{SEAT_UNITS[-1]}")
    return typed


def _topic(typed: str, line: Clause, situation: Situation) -> Topic | None:
    speaker = situation.speaker
    asks = line.has(Sense.ASKS) or _offers_two(line) or bool(cues.ASKS_TO_KNOW.search(typed))
    if not asks and (len(typed) > _SHORT or speaker.has_team):
        return None
    seat = _seat_named(line)
    # QQ puts an @ of the bot before a reply, which may be put to someone at the table.
    for_the_table = seat or line.has(Sense.YOU, Sense.OTHERS) or cues.ASKS_WHO.search(typed)
    is_general = asks and (not for_the_table or bool(cues.FOR_THE_BOT.search(typed)))
    on_the_rules = is_general and _has_a_term(typed, situation)
    # 打死好人会怎么样 is about the rules, whatever things of this game it names.
    supposes = is_general and cues.WHAT_IF.search(typed) and not cues.ASKS_TO_KNOW.search(typed)
    only_the_bot_reads = situation.from_a_player and not (speaker.public or speaker.has_team)
    cued = [topic for topic, cue in cues.TOPICS if cue.search(typed)]
    about_now = any(topic in _ABOUT_NOW for topic in cued)
    what_now = Topic.TO_DO in cued and not any(len(word) > 1 and word in typed for word in situation.lexicon.verbs)
    if cues.HOW_TO.search(typed) and not (seat or what_now) and _asks_how(typed, line, situation):
        return Topic.HOW_TO
    if on_the_rules and cues.AFTER_SOMETHING.search(typed) and not line.has(Sense.ME):
        return Topic.RULE
    if supposes and (on_the_rules or only_the_bot_reads) and not about_now:
        return Topic.RULE
    fitting = {
        Topic.RULE: on_the_rules,
        Topic.SEAT: asks and bool(seat or (line.has(Sense.ME, Sense.SELF) and cues.OWN_SEAT.search(typed))),
        Topic.ROLE: asks and not seat,
        Topic.NOTES: asks,
        Topic.TO_DO: asks,
    }
    topics = [topic for topic in cued if fitting.get(topic, True)]
    if asks and not line.has(Sense.YOU, Sense.OTHERS):
        topics += [topic for topic, word, thing in cues.LOOSER_TOPICS if word.search(typed) and thing.search(typed)]
    return topics[0] if topics else Topic.RULE if on_the_rules else None


def _asks_how(typed: str, line: Clause, situation: Situation) -> bool:
    """`你怎么投他` is a reproach."""
    if line.has(Sense.YOU, Sense.HIM) or cues.REPROACH.search(typed):
        return False
    return _has_a_term(typed, situation) or bool(situation.speaker.seat or cues.JOINING.search(typed))


def verbs_asked_about(typed: str, verbs: Sequence[Verb]) -> list[Verb]:
    """Those that a `怎么……` may mean, by any word for them. A word after the 怎么 counts double."""
    how = cues.HOW_TO.search(typed)
    before, wanted = (typed[: how.start()], typed[how.end() :]) if how else ("", typed)
    weights: dict[Verb, float] = {}
    for verb in verbs:
        words = [word for word in verb_words([Choice(verb, Offer(verb.name))]) if word in before or word in wanted]
        weights[verb] = sum(len(word) * (2 if word in wanted else 1) for word in words)
    best = sorted(weights, key=lambda verb: -weights[verb])[:_MOST_VERBS]
    return [verb for verb in best if weights[verb] and 2 * weights[verb] >= weights[best[0]]]


def _offers_two(line: Clause) -> bool:
    """`屠边还是屠城`."""
    return any(
        (before.sense in (Sense.UNKNOWN, Sense.ELSEWHEN) or line.has(Sense.IS)) and word.sense is Sense.RATHER
        for before, word in pairwise(line.tokens)
    )


def _has_a_term(typed: str, situation: Situation) -> bool:
    """From someone who is not at the table, 晚上吃什么 is no question about the night."""
    terms = [term for term in situation.terms if term in typed and term != typed.rstrip("?")]
    if not situation.speaker.seat:
        return any(len(term) > 1 for term in terms)
    return bool(terms or cues.RULE_TERMS.search(typed) or cues.WHAT_IS.search(typed))


def _seat_named(line: Clause) -> Seat:
    """By its name or with its 号: the 一 of 一共 is no seat."""
    seats = (
        token for token in line.tokens if token.sense is Sense.SEAT and (len(token.text) > 1 or token.text.isdecimal())
    )
    return next((token.value for token in seats), 0)

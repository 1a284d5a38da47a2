"""Tells what a question to the bot is about, by the things that it names. `acting/answers` finds the answer."""

from collections.abc import Collection

from faguan_engine.contract import Seat
from faguan_engine.contract.roster import normalised
from faguan_engine.reading import cues
from faguan_engine.reading.choices import Speaker
from faguan_engine.reading.clauses import split
from faguan_engine.reading.meaning import Question, Topic
from faguan_engine.reading.tokens import Token, Tokeniser, names_in
from faguan_engine.reading.vocabulary import Sense

_LONGEST = 60
_SHORT = 8  # characters: 刚才的票型 asks without a question word


def question_in(text: str, speaker: Speaker, terms: Collection[str]) -> Question | None:
    """`terms` are the words that the rules at hand explain: roles, verbs and the table's own."""
    if len(text) > _LONGEST:
        return None
    typed = normalised(text)
    clauses = split(Tokeniser((), speaker).tokens(typed, names_in(typed, speaker.roster)))
    tokens = [token for clause in clauses for token in clause.tokens]
    senses = {token.sense for token in tokens}
    asks = Sense.ASKS in senses or {Sense.IS, Sense.RATHER} <= senses or bool(cues.ASKS_TO_KNOW.search(typed))
    for_the_bot = bool(cues.FOR_THE_BOT.search(typed))
    # QQ puts an @ of the bot before a reply, and a wolf's private line is for the pack.
    for_others = not {Sense.YOU, Sense.OTHERS}.isdisjoint(senses) or (speaker.has_team and Sense.WE in senses)
    if not asks and (len(typed) > _SHORT or speaker.has_team):
        return None
    seat = _seat_named(tokens)
    is_general = for_the_bot or not (seat or for_others or cues.ASKS_WHO.search(typed))
    has_term = any(term in typed and term != typed.rstrip("?") for term in terms) or bool(cues.WHAT_IS.search(typed))
    # 打死好人会怎么样 is about the rules, whatever things of this game it names.
    supposes = is_general and cues.WHAT_IF.search(typed) and not cues.ASKS_TO_KNOW.search(typed)
    if supposes and asks and (has_term or not (speaker.public or speaker.has_team)) and not _is_about_now(typed):
        return _question(Topic.RULE, text, typed, speaker, seat)
    fitting = {
        Topic.RULE: asks and is_general and has_term,
        Topic.SEAT: asks and bool(seat or Sense.ME in senses),
        Topic.ROLE: asks and not seat,
        Topic.NOTES: asks,
        Topic.TO_DO: asks,
    }
    topic = next((topic for topic, cue in cues.TOPICS if fitting.get(topic, True) and cue.search(typed)), None)
    if not topic or (speaker.has_team and for_others and not for_the_bot and topic not in (Topic.TIME, Topic.NOTES)):
        return None
    return _question(topic, text, typed, speaker, seat)


def _is_about_now(typed: str) -> bool:
    return any(cue.search(typed) for topic, cue in cues.TOPICS if topic in (Topic.TO_DO, Topic.TIME, Topic.SPEAKER))


def _question(topic: Topic, text: str, typed: str, speaker: Speaker, seat: Seat) -> Question:
    # 女巫会不会救 may as well be put to the pack.
    shared = speaker.has_team and topic is Topic.RULE and not cues.FOR_THE_BOT.search(typed)
    return Question(topic, typed, seat=seat, talk=text if shared else "")


def _seat_named(tokens: list[Token]) -> Seat:
    """By its name or with its 号: the 一 of 一共 is no seat."""
    seats = (token for token in tokens if token.sense is Sense.SEAT and (len(token.text) > 1 or token.text.isdecimal()))
    return next((token.value for token in seats), 0)

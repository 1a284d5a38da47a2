"""What a message means. Reading changes nothing, and running a line is never the way to find out.

`interpret` is given a message and the `Situation` of its sender, and returns one `Meaning`, on which `acting` acts.
It tries the readers from the most exact to the least, and the first that finds something decides:

    1. a command with its slash, or without one in private or after an @        `lexicon`
    2. a yes or no to the bot's last question
    3. orders and the engine's commands in a sentence, if sure                  `loose`, `opening`
    4. the same if only likely, to be asked about; a question to the bot        `loose`, `questions`
    5. talk, with a remark if its author may think that it counted

In the group the situation holds public facts alone, so no meaning, and no answer, can depend on a secret.

A version may have lines of its own, such as `[我选：张三 玩家]` or a form. Only its `hear` can tell, which acts as
it reads. So those come out of here as talk, and `acting/hearing` shows them to the version.
"""

import re
from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from faguan_engine.contract import By, Verb
from faguan_engine.contract.roster import SEPARATORS, normalised
from faguan_engine.reading import loose, vocabulary
from faguan_engine.reading.choices import Choice, Speaker
from faguan_engine.reading.loose import Found
from faguan_engine.reading.meaning import Commands, Likely, Meaning, No, Orders, Remark, Talk, Yes
from faguan_engine.reading.opening import game_asked_for
from faguan_engine.reading.questions import question_in
from faguan_engine.reading.reader import SLASHES, Call, Lexicon, asks, slashed
from faguan_engine.reading.vocabulary import BALLOTS, DONE, SMALL_WORDS, VOTE, Sense

_LONGEST_NAMING = 30
_SEAT_AND_MORE = re.compile(r"\d++号?+\s*+[^\s\d]")
_TAIL_WORD = re.compile(r"(?<=[\[ |])[^\W\d]{2,}")
_BALLOT_FOR_NOBODY = re.compile(vocabulary.BALLOT_BY_NUMBER)


def _only(*words: str) -> re.Pattern[str]:
    """Matches a line of nothing but these words, with any courtesies and particles."""
    trimmings = [word for word, sense in SMALL_WORDS.items() if sense in vocabulary.TRIMMINGS]
    these, trimming = ("|".join(map(re.escape, sorted(each, key=len, reverse=True))) for each in (words, trimmings))
    padding = rf"(?:[\s{re.escape(vocabulary.PAUSES)}]|{trimming})*"
    return re.compile(rf"{padding}(?:(?:{these}){padding}){{1,4}}")


_YES = _only(*vocabulary.YES, *(word for word, sense in SMALL_WORDS.items() if sense is Sense.ASSENT))
_NO = _only(*vocabulary.NO)


class Situation(Struct, frozen=True, kw_only=True):
    """All that the reader may know about the sender of a message."""

    speaker: Speaker
    lexicon: Lexicon  # the verbs that are commands here
    general: Collection[str]  # the names of those that are the engine's or the league's
    playing: bool = False  # a game is in play
    gathering: bool = False  # a sign-up is open
    masked: bool = False  # in the group, where under masks nothing that a player says counts
    addressed: bool = False  # the message has an @ of the bot
    was_asked: bool = False
    orders: Sequence[Choice] = ()  # what the version offers them. In the group, only what is public and open
    day_skills: Sequence[Choice] = ()  # the secret verbs that people type in the group by mistake, as closed offers
    commands: Sequence[Choice] = ()  # the engine's commands that need no slash now
    nameable: Sequence[Choice] = ()  # those that need none when said to the bot
    terms: Collection[str] = ()  # the words that the rules explain


def interpret(text: str, spelt: str, situation: Situation) -> Meaning:
    """`spelt` is the text with each @ written out as a name."""
    speaker = situation.speaker
    calls, talk = situation.lexicon.read(text, not speaker.public, speaker.roster if situation.playing else None)
    if slashed(text):
        return _with_slash(text, spelt, Commands(tuple(calls), talk), situation)
    if situation.was_asked and is_yes(text):
        return Yes(text)
    if situation.was_asked and len(text) <= _LONGEST_NAMING and _NO.fullmatch(normalised(text)):
        return No(text)
    if not speaker.public:
        return _in_private(text, spelt, calls, situation)
    if calls:
        return Commands(tuple(calls), talk)
    meaning = _in_group(text, spelt, situation)
    return _to_the_bot(text, spelt, meaning, situation) if situation.addressed else meaning


def is_yes(text: str) -> bool:
    return len(text) <= _LONGEST_NAMING and bool(_YES.fullmatch(normalised(text)))


def named_command(text: str, commands: Sequence[Choice]) -> Commands | None:
    """The command that a line is nothing but: `报名`, `那就开始吧`, or if it only shows something `我是谁？`."""
    if len(text) > _LONGEST_NAMING:
        return None
    unasked = text.rstrip("?？")
    found = loose.read_plainly(unasked, [replace(each, by_name_only=True) for each in commands], Speaker(public=True))
    if not found or not found.sure or found.says_more:
        return None
    wish = found.wishes[0]
    choice = next(choice for choice in commands if choice.name == wish.verb)
    return Commands((Call(choice.verb, wish.word),)) if unasked == text or choice.only_shows else None


def _with_slash(text: str, spelt: str, typed: Commands, situation: Situation) -> Meaning:
    """A slash does not lose an order that would count without it: `/砍 3`, `/查一下2号`, `/改投 5`."""
    call = typed.calls[0] if typed.calls else None
    if call and (situation.speaker.public or len(typed.calls) > 1 or _is_exact(call, situation)):
        return typed
    found = loose.read_plainly(spelt.lstrip(SLASHES), situation.orders, situation.speaker)
    if found and found.sure and not found.says_more and "\n" not in text:
        verb = found.wishes[0].verb
        in_the_group = verb in BALLOTS and situation.speaker.casual
        # A command's own name never stands for another command.
        if (not call or call.verb.name == verb) and (in_the_group or not situation.speaker.public):
            return Orders(found.wishes)
    return typed if call else Talk(text)


def _is_exact(call: Call, situation: Situation) -> bool:
    """Whether there is nothing in a call for the loose reader: `/杀 3`, `/状态`, `杀3 爆匪 2`, `放弃 称臣`."""
    verb = call.verb
    if not call.text or call.text.isdecimal() or not _is_players(verb, situation):
        return True
    offer = next((choice.offer for choice in situation.orders if choice.name == verb.name), None)
    # Whatever follows such a verb is the version's to read, unless it is only a particle.
    all_tail = offer and offer.tail and not offer.most and SMALL_WORDS.get(call.text) not in vocabulary.TRIMMINGS
    return bool(all_tail) or _has_tail_word(call.text, verb)


def _is_players(verb: Verb, situation: Situation) -> bool:
    return verb.by is By.PLAYER and not verb.prose and verb.name not in situation.general


def _has_tail_word(text: str, verb: Verb) -> bool:
    """Whether a text has a word that the verb's usage shows as an optional part, which only the version can read."""
    optional = "".join(verb.args.partition("[")[1:])
    return any(word in text for word in _TAIL_WORD.findall(optional) if word != vocabulary.TARGET)


def _runs_into_its_text(text: str, call: Call) -> bool:
    """`规则是啥` only starts like a command. `票型2` is one."""
    attached = bool(call.text) and text.endswith(call.text) and text[-len(call.text) - 1] not in SEPARATORS
    return attached and not call.verb.prose and not call.text[0].isdecimal()


def _orders(found: Found, text: str) -> Orders | Likely:
    return Orders(found.wishes, text if found.says_more else "") if found.sure else Likely(found.wishes, text)


def _in_private(text: str, spelt: str, calls: list[Call], situation: Situation) -> Meaning:
    speaker = situation.speaker
    call = calls[0] if calls else None
    if call and _is_surely_typed(text, calls, situation):
        return Commands(tuple(calls))
    usable = [choice for choice in situation.orders if not choice.offer.closed]
    if any(_has_tail_word(spelt, choice.verb) and choice.takes_seats for choice in usable):
        return Talk(text, Remark.NOT_AN_ORDER)
    found = loose.read(spelt, usable, speaker)
    if found and found.sure:
        return _orders(found, text)
    question = question_in(spelt, speaker, situation.terms)
    if not question and (command := named_command(text, situation.nameable)):
        return command
    found = found if found and not (question and question.is_plain) else None
    if meaning := (_orders(found, text) if found else question) or _sentence_in_signup(text, spelt, situation):
        return meaning
    closed = [choice for choice in situation.orders if choice.offer.closed]
    if (found := loose.read_plainly(spelt, closed, speaker)) and found.sure:
        return Talk(text, Remark.CLOSED, found.wishes)
    if call and not (speaker.has_team and _is_players(call.verb, situation)) and not _talks_on(text, call, situation):
        return Commands(tuple(calls))
    names_verb, names_seat = loose.mentions(
        spelt, [each for each in usable if each.is_skill or each.needs_seats], speaker
    )
    if names_verb:
        # 刀谁 is plainly talk for the team, but whoever wrote 刀5？ may think that it counted.
        return Talk(text, Remark.NOT_AN_ORDER if names_seat or not speaker.has_team else None)
    if not call and not loose.mentions(spelt, [each for each in closed if each.verb.secret], speaker)[0]:
        found = loose.read_target(spelt, usable, speaker)
        return _orders(found, text) if found else Talk(text)
    return Talk(text)


def _is_surely_typed(text: str, calls: Sequence[Call], situation: Situation) -> bool:
    """Whether a private message without a slash is commands, whatever the loose reader would make of it."""
    call = calls[0]
    if len(calls) > 1 and (not set(SLASHES).isdisjoint(text) or not _is_players(calls[-1].verb, situation)):
        return True
    if not _is_players(call.verb, situation):
        return not _runs_into_its_text(text, call)
    return bool(call.text) and not call.text.isdecimal() and _is_exact(call, situation)


def _talks_on(text: str, call: Call, situation: Situation) -> bool:
    """Whether a line that starts like a command is none with a bad argument: `验5还是6`, `规则是啥` to one's team."""
    if _is_players(call.verb, situation):
        return bool(_SEAT_AND_MORE.match(call.text))
    return situation.speaker.has_team and call.text not in situation.terms


def _sentence_in_signup(text: str, spelt: str, situation: Situation) -> Orders | Likely | None:
    found = loose.read(spelt, situation.commands, situation.speaker) if situation.gathering else None
    return _orders(found, text) if found else None


def _in_group(text: str, spelt: str, situation: Situation) -> Meaning:
    speaker = situation.speaker
    if situation.gathering:
        return (
            named_command(text, [each for each in situation.commands if each.only_shows])
            or _sentence_in_signup(text, spelt, situation)
            or Talk(text)
        )
    found = loose.read(spelt, situation.orders, speaker)
    if found and found.sure and not situation.masked and (speaker.casual or not _needs_slash(found)):
        return _orders(found, text)
    # Once the cards are dealt, a command such as 结束游戏 has to be the whole line.
    if command := named_command(text, situation.commands):
        return command
    found = found or loose.read_target(spelt, situation.orders, speaker)
    if found and speaker.casual:
        return _orders(found, text)
    if found and (found.sure or not found.says_more) and (situation.masked or _is_undecided(found, situation)):
        return Talk(text, Remark.NEEDS_SLASH, found.wishes)
    return _ballot_for_nobody(spelt, situation) or _misplaced_skill(text, spelt, situation) or Talk(text)


def _needs_slash(found: Found) -> bool:
    """In a formal game's group a plain line names no target and casts no ballot. Only 过 may follow talk."""
    wish = found.wishes[0]
    return bool(wish.targets) or wish.verb in BALLOTS or (found.says_more and wish.verb != DONE)


def _is_undecided(found: Found, situation: Situation) -> bool:
    return any(choice.offer.listed for choice in situation.orders if choice.name == found.wishes[0].verb)


def _ballot_for_nobody(spelt: str, situation: Situation) -> Commands | None:
    """`投9` at a table of seven is handed in, so that its refusal says which seats there are."""
    vote = next((choice for choice in situation.orders if choice.name == VOTE), None)
    found = _BALLOT_FOR_NOBODY.fullmatch(spelt) if vote and situation.speaker.casual else None
    return Commands((Call(vote.verb, found[1]),)) if vote and found else None


def _misplaced_skill(text: str, spelt: str, situation: Situation) -> Talk | None:
    """A secret verb that is used by day, such as `自爆`. A synonym is not enough: in a speech, 打3 is an accusation."""
    skills = [
        each
        for each in situation.day_skills
        if any(word in text for word in (each.name, *each.verb.aliases, *each.offer.synonyms))
    ]
    found = loose.read_plainly(spelt, skills, situation.speaker)
    if found and found.sure and not (found.says_more or found.wishes[0].declined):
        return Talk(text, Remark.BELONGS_IN_PRIVATE)
    return None


def _to_the_bot(text: str, spelt: str, unaddressed: Meaning, situation: Situation) -> Meaning:
    """What follows an @ of the bot. QQ adds one to every reply, so it may mean what it would without."""
    speaker = situation.speaker
    is_player = situation.playing and bool(speaker.seat) and not situation.masked
    question = question_in(spelt, speaker, situation.terms)
    found = (
        situation.lexicon.match(text, 0, True, speaker.roster)
        if is_player
        else situation.lexicon.match(f"/{text}", 0, False)
    )
    calls, talk = (
        situation.lexicon.read(f"/{text}", False, speaker.roster if situation.playing else None) if found else ([], "")
    )
    call = calls[0] if calls else None
    typed = (
        Commands(tuple(calls), talk)
        if call and not (asks(text) and call.verb.name not in _showing(situation))
        else None
    )
    if typed and call and not (_runs_into_its_text(text, call) or _is_players(call.verb, situation) or call.verb.prose):
        return typed
    if isinstance(unaddressed, Orders):
        return unaddressed
    if meaning := question or named_command(text, situation.nameable):
        return meaning
    wanted = None if is_player or (call and text.startswith(f"{call.verb.name} ")) else game_asked_for(text)
    if wanted is not None and not isinstance(unaddressed, Likely):
        return Commands((Call(situation.lexicon.verbs[vocabulary.OPEN_A_GAME], wanted),))
    if typed and call and not (_runs_into_its_text(text, call) and call.text[0] in vocabulary.AFTER_A_MENTION_OF_IT):
        return unaddressed if isinstance(unaddressed, Likely) else typed
    return unaddressed


def _showing(situation: Situation) -> set[str]:
    """The commands that may be put as a question."""
    showing = {choice.name for choice in situation.nameable if choice.only_shows}
    named = {choice.name for choice in situation.nameable}
    return showing | {
        verb.name for verb in situation.lexicon.verbs.values() if verb.by is By.ANYONE and verb.name not in named
    }

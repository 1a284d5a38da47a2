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
from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from faguan_engine.contract import By, Verb
from faguan_engine.contract.roster import SEPARATORS, normalised
from faguan_engine.reading import times, vocabulary
from faguan_engine.reading.choices import Choice, Speaker
from faguan_engine.reading.loose import Line
from faguan_engine.reading.meaning import Commands, Found, Likely, Meaning, No, Orders, Remark, Talk, Yes
from faguan_engine.reading.opening import game_asked_for
from faguan_engine.reading.questions import question_in
from faguan_engine.reading.reader import SLASHES, Call, Lexicon, asks, slashed
from faguan_engine.reading.vocabulary import BALLOTS, DONE, SMALL_WORDS, VOTE, Sense

_LONGEST_NAMING = 30
_SHORTEST_COMMAND = 3
_TAIL_WORD = re.compile(r"(?<=[\[ |])[^\W\d]{2,}")
_BALLOT_FOR_NOBODY = re.compile(vocabulary.BALLOT_BY_NUMBER)


def _any(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


_TRIMMING = _any(word for word, sense in SMALL_WORDS.items() if sense in vocabulary.TRIMMINGS)
_ONLY_TRIMMINGS = re.compile(rf"(?:[\s{re.escape(vocabulary.PAUSES)}]|{_TRIMMING})*+")


def _only(*words: str) -> re.Pattern[str]:
    """Matches a line of nothing but these words, with any courtesies and particles."""
    return re.compile(rf"{_ONLY_TRIMMINGS.pattern}(?:(?:{_any(words)}){_ONLY_TRIMMINGS.pattern}){{1,4}}")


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
    barred: Sequence[Choice] = ()  # what people type in the group in vain, as closed offers that say why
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
    if len(text) > _LONGEST_NAMING or not commands:
        return None
    unasked = text.rstrip("?？")
    found = Line(unasked, [replace(each, by_name_only=True) for each in commands], Speaker(public=True)).as_written()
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
    found = Line(spelt.lstrip(SLASHES), situation.orders, situation.speaker).as_written()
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
    all_tail = offer and offer.tail and not offer.most and not _ONLY_TRIMMINGS.fullmatch(call.text)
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
    usable = [choice for choice in situation.orders if not choice.offer.closed]
    line = Line(spelt, usable, speaker)
    found = line.orders()
    # From a player 取消 or 代1 is about their own order, unless that command is theirs to give now.
    is_theirs = calls and any(choice.name == calls[0].verb.name for choice in situation.nameable)
    if calls and _is_surely_typed(text, calls, situation) and (is_theirs or not found or len(text) > _SHORTEST_COMMAND):
        return Commands(tuple(calls))
    if any(choice.takes_seats and _has_tail_word(spelt, choice.verb) for choice in usable):
        return Talk(text, Remark.NOT_AN_ORDER)
    if found and found.sure:
        return _orders(found, text)
    if not line.as_written() and (question := question_in(spelt, speaker, situation.terms)):
        return question
    meaning = named_command(text, situation.nameable) or _sentence_in_signup(text, spelt, situation)
    return meaning or (_orders(found, text) if found else _no_order_in_private(text, spelt, line, calls, situation))


def _no_order_in_private(text: str, spelt: str, line: Line, calls: list[Call], situation: Situation) -> Meaning:
    """What is left: an order for another time, a command with a bad argument, a target without its verb, or talk."""
    speaker = situation.speaker
    # To the pack, 我投9 is about tonight's knife.
    closed = [each for each in situation.orders if each.offer.closed and (each.verb.secret or not speaker.has_team)]
    untimely = Line(spelt, closed, speaker)
    if (found := untimely.as_written()) and found.sure:
        return Talk(text, Remark.CLOSED, found.wishes)
    if calls and _has_bad_argument(calls[0], line, situation):
        return Commands(tuple(calls))
    names_another = any(choice.verb.secret for choice in untimely.verbs_named) or (
        calls and not line.verbs_named and not _is_open(calls[0].verb, situation) and not speaker.has_team
    )
    if not names_another and (found := line.without_verb()):
        return _orders(found, text)
    # 刀谁 is plainly talk for the team, but whoever wrote 刀5？ may think that it counted.
    names_an_order = any(choice.is_skill or choice.needs_seats for choice in line.verbs_named)
    return Talk(text, Remark.NOT_AN_ORDER if names_an_order and (line.names_a_seat or not speaker.has_team) else None)


def _is_open(verb: Verb, situation: Situation) -> bool:
    return any(choice.name == verb.name and not choice.offer.closed for choice in situation.orders)


def _has_bad_argument(call: Call, line: Line, situation: Situation) -> bool:
    """Whether a line that starts like a command is best answered by that command's refusal, as `验77` is."""
    if situation.speaker.has_team:
        return not _is_players(call.verb, situation) and call.text in situation.terms
    talks_of_a_seat = line.names_a_seat and not call.asked and not call.text.replace(" ", "").isdecimal()
    return not (talks_of_a_seat and _is_open(call.verb, situation))


def _is_surely_typed(text: str, calls: Sequence[Call], situation: Situation) -> bool:
    """Whether a private message without a slash is commands, whatever the loose reader would make of it."""
    call = calls[0]
    if len(calls) > 1 and (not set(SLASHES).isdisjoint(text) or not _is_players(calls[-1].verb, situation)):
        return True
    if not _is_players(call.verb, situation):
        return not _runs_into_its_text(text, call)
    return bool(call.text) and not call.text.isdecimal() and _is_exact(call, situation)


def _sentence_in_signup(text: str, spelt: str, situation: Situation) -> Orders | Likely | None:
    found = Line(spelt, situation.commands, situation.speaker).orders() if situation.gathering else None
    return _orders(found, text) if found else None


def _in_group(text: str, spelt: str, situation: Situation) -> Meaning:
    speaker = situation.speaker
    if situation.gathering:
        return (
            named_command(text, [each for each in situation.commands if each.only_shows])
            or _sentence_in_signup(text, spelt, situation)
            or Talk(text)
        )
    line = Line(spelt, situation.orders, speaker)
    found = line.orders() if speaker.casual else line.as_written()
    if found and found.sure and not situation.masked and (speaker.casual or not _needs_slash(found)):
        return _orders(found, text)
    # Once the cards are dealt, a command such as 结束游戏 has to be the whole line.
    if command := named_command(text, situation.commands) or _command_with_a_length(text, situation.commands):
        return command
    found = found or line.without_verb()
    if found and speaker.casual:
        return _orders(found, text)
    if found and (found.sure or not found.says_more) and (situation.masked or _is_undecided(found, situation)):
        return Talk(text, Remark.NEEDS_SLASH, found.wishes)
    return _ballot_for_nobody(spelt, situation) or _misplaced(text, spelt, situation) or Talk(text)


def _command_with_a_length(text: str, commands: Sequence[Choice]) -> Commands | None:
    """`延时2分钟`."""
    for choice in (choice for choice in commands if choice.verb.args and text.startswith(choice.name)):
        length = text.removeprefix(choice.name).strip(SEPARATORS + vocabulary.SUGGESTING)
        if len(length) <= _LONGEST_NAMING and times.duration(length):
            return Commands((Call(choice.verb, length),))
    return None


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


def _misplaced(text: str, spelt: str, situation: Situation) -> Talk | None:
    """A line that is only an order which the group cannot take: `自爆`, or a ballot from someone who has none."""
    # For a secret verb a synonym is not enough: in a speech, 打3 is an accusation.
    named = [
        each
        for each in situation.barred
        if each.name == VOTE or any(word in text for word in (each.name, *each.verb.aliases))
    ]
    found = Line(spelt, named, situation.speaker).as_written() if named else None
    if found and found.sure and not (found.says_more or found.wishes[0].declined):
        return Talk(text, Remark.CLOSED, found.wishes)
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
    if (
        typed
        and call
        and (call.text or situation.playing or situation.gathering or call.verb.name == text)
        and not (_runs_into_its_text(text, call) or _is_players(call.verb, situation) or call.verb.prose)
    ):
        return typed
    if isinstance(unaddressed, Orders):
        return unaddressed
    spelt_out = call and text.startswith(f"{call.verb.name} ")
    wanted = None if situation.gathering or is_player or spelt_out else game_asked_for(text)
    if wanted is not None:
        return Commands((Call(situation.lexicon.verbs[vocabulary.OPEN_A_GAME], wanted),))
    if meaning := question or named_command(text, situation.nameable):
        return meaning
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

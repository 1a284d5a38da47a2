"""What a message in the group means, if it has no slash. It goes by public facts alone."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from faguan_engine.contract import By, Verb
from faguan_engine.contract.roster import SEPARATORS
from faguan_engine.reading import times, vocabulary
from faguan_engine.reading.choices import Choice
from faguan_engine.reading.loose import Line
from faguan_engine.reading.meaning import Commands, Found, Likely, Meaning, Orders, Remark, Talk
from faguan_engine.reading.opening import game_asked_for
from faguan_engine.reading.questions import question_in
from faguan_engine.reading.reader import Call, asks
from faguan_engine.reading.situation import Situation
from faguan_engine.reading.typed import named_command, runs_into_its_text, sentence_in_signup
from faguan_engine.reading.vocabulary import BALLOTS, DONE, VOTE

_LONGEST = 30
_BALLOT_FOR_NOBODY = re.compile(vocabulary.BALLOT_BY_NUMBER)


def read(text: str, spelt: str, situation: Situation) -> Meaning:
    speaker = situation.speaker
    if situation.gathering:
        return (
            named_command(text, [each for each in situation.commands if each.only_shows])
            or sentence_in_signup(text, spelt, situation)
            or Talk(text)
        )
    line = Line(spelt, situation.orders, speaker)
    found = line.orders() if speaker.casual else line.as_written()
    if found and found.sure and not situation.masked and (speaker.casual or not _needs_slash(found)):
        return found.meaning(text)
    # Once the cards are dealt, a command such as 结束游戏 has to be the whole line.
    if command := named_command(text, situation.commands) or _command_with_a_length(text, situation.commands):
        return command
    found = found or line.without_verb()
    if found and speaker.casual:
        return found.meaning(text)
    if found and (found.sure or not found.says_more) and (situation.masked or _is_undecided(found, situation)):
        return Talk(text, Remark.NEEDS_SLASH, found.wishes)
    return (
        _ballot_for_nobody(spelt, situation)
        or _misplaced(text, spelt, situation)
        or _command_in_a_sentence(text, spelt, situation)
        or Talk(text)
    )


def _command_in_a_sentence(text: str, spelt: str, situation: Situation) -> Likely | None:
    """`暂停下，有人掉线` would move the whole table, so it is asked about."""
    for_the_table = [replace(each, by_name_only=True) for each in situation.commands if each.collective]
    found = Line(spelt, for_the_table, situation.speaker).as_written() if len(text) <= _LONGEST else None
    return Likely(found.wishes, text) if found and found.sure else None


def _command_with_a_length(text: str, commands: Sequence[Choice]) -> Commands | None:
    """`延时2分钟`."""
    for choice in (choice for choice in commands if choice.verb.args and text.startswith(choice.name)):
        length = text.removeprefix(choice.name).strip(SEPARATORS + vocabulary.SUGGESTING)
        if len(length) <= _LONGEST and times.duration(length):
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


def read_addressed(text: str, spelt: str, situation: Situation) -> Meaning:
    """What follows an @ of the bot. QQ adds one to every reply, so it may only mean what it would without."""
    unaddressed = read(text, spelt, situation)
    typed = _as_if_slashed(text, situation)
    if typed and _is_spelt_out(text, typed.calls[0], situation):
        return typed
    if isinstance(unaddressed, Orders):
        return unaddressed
    could_open = not (situation.gathering or situation.from_a_player)
    if could_open and (wanted := game_asked_for(text)) is not None:
        return Commands((Call(situation.lexicon.verbs[vocabulary.OPEN_A_GAME], wanted),))
    if meaning := question_in(spelt, situation) or named_command(text, situation.nameable):
        return meaning
    return typed if typed and not isinstance(unaddressed, Likely) else unaddressed


def _as_if_slashed(text: str, situation: Situation) -> Commands | None:
    """A player's @ may be QQ's own, so a verb that runs into more text is taken no more readily than in private."""
    lexicon = situation.lexicon
    roster = situation.speaker.roster if situation.playing else None
    if not (lexicon.match(text, 0, True, roster) if situation.from_a_player else lexicon.match(f"/{text}", 0, False)):
        return None
    calls, talk = lexicon.read(f"/{text}", False, roster)
    if not calls or (asks(text) and not _only_shows(calls[0].verb, situation)):
        return None
    only_mentions = runs_into_its_text(text, calls[0]) and calls[0].text[0] in vocabulary.AFTER_A_MENTION_OF_IT
    return None if only_mentions else Commands(tuple(calls), talk)


def _only_shows(verb: Verb, situation: Situation) -> bool:
    choice = next((choice for choice in situation.nameable if choice.name == verb.name), None)
    return choice.only_shows if choice else verb.by is By.ANYONE


def _is_spelt_out(text: str, call: Call, situation: Situation) -> bool:
    """Whether a command is written as the manual has it, so that it is no sentence."""
    if call.verb.prose:
        return text.startswith(f"{call.verb.name} ")
    # With no game on, 开始游戏 asks for one.
    is_timely = bool(call.text) or situation.playing or situation.gathering or call.verb.name == text
    return is_timely and not (runs_into_its_text(text, call) or situation.is_players(call.verb))

"""What a private message without a slash means."""

from collections.abc import Sequence

from faguan_engine.contract import Verb
from faguan_engine.reading.loose import Line
from faguan_engine.reading.meaning import Commands, Meaning, Remark, Talk, Topic
from faguan_engine.reading.questions import question_in
from faguan_engine.reading.reader import SLASHES, Call
from faguan_engine.reading.situation import Situation
from faguan_engine.reading.typed import has_tail_word, is_exact, named_command, runs_into_its_text, sentence_in_signup

_SHORTEST_COMMAND = 3


def read(text: str, spelt: str, calls: list[Call], situation: Situation) -> Meaning:
    speaker = situation.speaker
    usable = [choice for choice in situation.orders if not choice.offer.closed]
    line = Line(spelt, usable, speaker)
    found = line.orders()
    # From a player 取消 or 代1 is about their own order, unless that command is theirs to give now.
    is_theirs = calls and any(choice.name == calls[0].verb.name for choice in situation.nameable)
    if calls and _is_surely_typed(text, calls, situation) and (is_theirs or not found or len(text) > _SHORTEST_COMMAND):
        return Commands(tuple(calls))
    if any(choice.takes_seats and has_tail_word(spelt, choice.verb) for choice in usable):
        return Talk(text, Remark.NOT_AN_ORDER)
    if found and found.sure:
        return found.meaning(text)
    question = question_in(spelt, situation)
    if question and (question.topic is Topic.HOW_TO or not line.as_written()):
        # No rule says whether 3号 is good, but a check would.
        order = line.without_verb() if question.topic is Topic.RULE and question.seat else None
        return order.meaning(text) if order else question
    meaning = named_command(text, situation.nameable) or sentence_in_signup(text, spelt, situation)
    return meaning or (found.meaning(text) if found else _no_order_in_private(text, spelt, line, calls, situation))


def _is_surely_typed(text: str, calls: Sequence[Call], situation: Situation) -> bool:
    """Whether a private message without a slash is commands, whatever the loose reader would make of it."""
    call = calls[0]
    if len(calls) > 1 and (not set(SLASHES).isdisjoint(text) or not situation.is_players(calls[-1].verb)):
        return True
    if not situation.is_players(call.verb):
        return not runs_into_its_text(text, call)
    return bool(call.text) and not call.text.isdecimal() and is_exact(call, situation)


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
    names_another = any(choice.verb.secret for choice in untimely.verbs_named)
    if not names_another and (found := line.without_verb()):
        return found.meaning(text)
    # 刀谁 is plainly talk for the team, but whoever wrote 刀5？ may think that it counted.
    names_an_order = any(choice.is_skill or choice.needs_seats for choice in line.verbs_named)
    return Talk(text, Remark.NOT_AN_ORDER if names_an_order and (line.names_a_seat or not speaker.has_team) else None)


def _is_open(verb: Verb, situation: Situation) -> bool:
    return any(choice.name == verb.name and not choice.offer.closed for choice in situation.orders)


def _has_bad_argument(call: Call, line: Line, situation: Situation) -> bool:
    """Whether a line that starts like a command is best answered by that command's refusal, as `验77` is."""
    if situation.speaker.has_team:
        return not situation.is_players(call.verb) and call.text in situation.terms
    talks_of_a_seat = line.names_a_seat and not call.asked and not call.text.replace(" ", "").isdecimal()
    return not (talks_of_a_seat and _is_open(call.verb, situation))

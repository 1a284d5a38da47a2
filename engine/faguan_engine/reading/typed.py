"""Where a command as the manual has it ends, and a sentence begins."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from faguan_engine.contract import Verb
from faguan_engine.contract.roster import SEPARATORS
from faguan_engine.reading import vocabulary
from faguan_engine.reading.agreement import ONLY_TRIMMINGS
from faguan_engine.reading.choices import Choice, Speaker
from faguan_engine.reading.loose import Line
from faguan_engine.reading.meaning import Commands, Likely, Meaning, Orders, Talk
from faguan_engine.reading.reader import SLASHES, Call
from faguan_engine.reading.situation import Situation
from faguan_engine.reading.vocabulary import BALLOTS

_LONGEST = 30
_TAIL_WORD = re.compile(r"(?<=[\[ |])[^\W\d]{2,}")


def with_slash(text: str, spelt: str, typed: Commands, situation: Situation) -> Meaning:
    """A slash does not lose an order that would count without it: `/砍 3`, `/查一下2号`, `/改投 5`."""
    call = typed.calls[0] if typed.calls else None
    if call and (situation.speaker.public or len(typed.calls) > 1 or is_exact(call, situation)):
        return typed
    found = Line(spelt.lstrip(SLASHES), situation.orders, situation.speaker).as_written()
    if found and found.sure and not found.says_more and "\n" not in text:
        verb = found.wishes[0].verb
        in_the_group = verb in BALLOTS and situation.speaker.casual
        # A command's own name never stands for another command.
        if (not call or call.verb.name == verb) and (in_the_group or not situation.speaker.public):
            return Orders(found.wishes)
    return typed if call else Talk(text)


def is_exact(call: Call, situation: Situation) -> bool:
    """Whether there is nothing in a call for the loose reader: `/杀 3`, `/状态`, `杀3 爆匪 2`, `放弃 称臣`."""
    verb = call.verb
    if not call.text or call.text.isdecimal() or not situation.is_players(verb):
        return True
    offer = next((choice.offer for choice in situation.orders if choice.name == verb.name), None)
    # Whatever follows such a verb is the version's to read, unless it is only a particle.
    all_tail = offer and offer.tail and not offer.most and not ONLY_TRIMMINGS.fullmatch(call.text)
    return bool(all_tail) or has_tail_word(call.text, verb)


def has_tail_word(text: str, verb: Verb) -> bool:
    """Whether a text has a word that the verb's usage shows as an optional part, which only the version can read."""
    optional = "".join(verb.args.partition("[")[1:])
    return any(word in text for word in _TAIL_WORD.findall(optional) if word != vocabulary.TARGET)


def runs_into_its_text(text: str, call: Call) -> bool:
    """`规则是啥` only starts like a command. `票型2` is one."""
    attached = bool(call.text) and text.endswith(call.text) and text[-len(call.text) - 1] not in SEPARATORS
    return attached and not call.verb.prose and not call.text[0].isdecimal()


def named_command(text: str, commands: Sequence[Choice]) -> Commands | None:
    """The command that a line is nothing but: `报名`, `那就开始吧`, or if it only shows something `我是谁？`."""
    if len(text) > _LONGEST or not commands:
        return None
    unasked = text.rstrip("?？")
    found = Line(unasked, [replace(each, by_name_only=True) for each in commands], Speaker(public=True)).as_written()
    if not found or not found.sure or found.says_more:
        return None
    wish = found.wishes[0]
    choice = next(choice for choice in commands if choice.name == wish.verb)
    return Commands((Call(choice.verb, wish.word),)) if unasked == text or choice.only_shows else None


def sentence_in_signup(text: str, spelt: str, situation: Situation) -> Orders | Likely | None:
    found = Line(spelt, situation.commands, situation.speaker).orders() if situation.gathering else None
    return found.meaning(text) if found else None

"""What a message means. Reading changes nothing, and running a line is never the way to find out.

`interpret` is given a message and the `Situation` of its sender, and returns one `Meaning`, on which `acting` acts.
It tries the readers from the most exact to the least, and the first that finds something decides:

    1. a command with its slash, or without one in private or after an @        `reader`, `typed`
    2. a yes or no to the bot's last question                                   `agreement`
    3. orders and the engine's commands in a sentence, if sure                  `loose`, `opening`
    4. the same if only likely, to be asked about; a question to the bot        `loose`, `questions`
    5. talk, with a remark if its author may think that it counted

From the third on, `in_private` and `in_group` each have their own order.

In the group the situation holds public facts alone, so no meaning, and no answer, can depend on a secret.

A version may have lines of its own, such as `[我选：张三 玩家]` or a form. Only its `hear` can tell, which acts as
it reads. So those come out of here as talk, and `acting/hearing` shows them to the version.
"""

from faguan_engine.reading import in_group, in_private, typed
from faguan_engine.reading.agreement import is_no, is_yes
from faguan_engine.reading.meaning import Commands, Likely, Meaning, No, Orders, Talk, Yes
from faguan_engine.reading.reader import slashed
from faguan_engine.reading.situation import Situation
from faguan_engine.reading.vocabulary import DONE


def interpret(text: str, spelt: str, situation: Situation) -> Meaning:
    """`spelt` is the text with each @ written out as a name."""
    speaker = situation.speaker
    calls, talk = situation.lexicon.read(text, not speaker.public, speaker.roster if situation.playing else None)
    if slashed(text):
        return typed.with_slash(text, spelt, Commands(tuple(calls), talk), situation)
    if situation.was_asked and is_yes(text):
        return Yes(text)
    if situation.was_asked and is_no(text):
        return No(text)
    if not speaker.public:
        return in_private.read(text, spelt, calls, situation)
    if calls:
        return Commands(tuple(calls), talk)
    return (in_group.read_addressed if situation.addressed else in_group.read)(text, spelt, situation)


def in_old_export(meaning: Meaning, text: str, *, private: bool) -> Meaning:
    """Narrow a meaning to what 0.1.0 can have taken the line for.

    It exported a private line only if it had acted on it. In the group it took an order only from a line that said
    nothing else, apart from the 过 that closes a speech, and it asked no question that a later 对 could answer.
    """
    match meaning:
        case Likely(wishes) if private:
            return Orders(wishes)
        case Likely():
            return Talk(text)
        case Orders(wishes, talk) if talk and not private and wishes[0].verb != DONE:
            return Talk(text)
    return meaning

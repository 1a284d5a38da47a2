"""Finds the orders in a line that is typed as people talk. It knows no version: only the sender's choices.

    tokens        the line's words, by the open verbs, the players' names and `vocabulary`
    clauses       one thing to be done in each
    verdicts      a clause alone: who acts on whom (`cast`), when, and whether it is meant
    before        what the clauses before it make of it: a supposition, a quotation, advice
    after         and those after it: a reason, a doubt, a mistake
    weighing      the orders of the whole line

An order is *sure* only if every word of its clause is known, and nothing around it unsettles it. Short of that it is
*likely*, and its sender is asked. A line that shows no order is tried again by `sounds`, and then by `verbless`.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

from faguan_engine.contract.roster import NUMBER, normalised
from faguan_engine.contract.texts import DIGITS, TEN
from faguan_engine.reading import sounds, verbless
from faguan_engine.reading.choices import Choice, Force, Speaker, verb_words
from faguan_engine.reading.clauses import ENDINGS, Clause, split
from faguan_engine.reading.meaning import Found
from faguan_engine.reading.tokens import Tokeniser, names_in
from faguan_engine.reading.vocabulary import CHANGING, DONE
from faguan_engine.reading.weighing import weigh

LONGEST = 120
"""Of a longer line only the end is read, which also bounds the work that any line can cause."""

_LONGEST_BY_SOUND = 40
_MOST_RESPELLINGS = 6
_BETWEEN_SYLLABLES = re.compile("(?<=[a-z]) (?=[a-z])")


class Line:
    """A text, read against some choices."""

    def __init__(self, text: str, choices: Sequence[Choice], speaker: Speaker) -> None:
        self._choices = choices
        self._speaker = speaker
        self._tokeniser = Tokeniser(choices, speaker)
        self._is_cut = len(text) > LONGEST
        self._text = normalised(text[-LONGEST:]) if choices else ""

    @cached_property
    def _names(self) -> dict[str, int]:
        return names_in(self._text, self._speaker.roster) if self._text else {}

    @cached_property
    def _clauses(self) -> list[Clause]:
        return self._split(self._text, self._names)

    def _split(self, text: str, names: dict[str, int]) -> list[Clause]:
        return split(self._tokeniser.tokens(text, names))

    @property
    def names_a_seat(self) -> bool:
        return any(clause.seats for clause in self._clauses)

    @property
    def verbs_named(self) -> list[Choice]:
        named = {token.verb for clause in self._clauses for token in clause.acts if token.force is Force.FULL}
        return [choice for choice in self._choices if choice.name in named]

    def orders(self) -> Found | None:
        """Those that the speaker gives, or is likely to give."""
        found = self.as_written()
        only_declines = found and not found.sure and found.wishes[0].declined
        return found if found and not only_declines else self._by_sound() or found

    def as_written(self) -> Found | None:
        # Most talk has no verb in it, and then could only correct a target.
        if not self._tokeniser.has_a_verb(self._text) and not any(choice.offer.least for choice in self._choices):
            return None
        found = weigh(self._clauses, self._choices, self._speaker)
        if found and self._is_cut:  # its start may have been an 如果
            return Found(found.wishes, sure=found.sure and found.wishes[0].verb == DONE, says_more=True)
        # 杀2 may be a player's name and an order, and 三 a name and a seat.
        words = verb_words(self._choices)
        clear = {name: seat for name, seat in self._names.items() if not (NUMBER.fullmatch(name) or name[0] in words)}
        if self._is_cut or len(clear) == len(self._names):
            return found
        other = weigh(self._split(self._text, clear), self._choices, self._speaker)
        if not other or not other.sure or other == found:
            return found
        return Found(found.wishes, sure=False, says_more=True) if found and found.sure else other

    def without_verb(self) -> Found | None:
        """The order that a target stands for: `3`, `那就9吧`, `9号是好人吗`."""
        return None if self._is_cut else verbless.read(self._clauses, self._choices, self._speaker, self._text)

    def _by_sound(self) -> Found | None:
        if not self._text or len(self._text) > _LONGEST_BY_SOUND:
            return None
        if any(clause.acts and clause.seats and not clause.unknown for clause in self._clauses):
            return None  # it was understood, and is no order
        for text in islice(self._respellings(), _MOST_RESPELLINGS):
            clauses = self._split(text, names_in(text, self._speaker.roster))
            found = weigh(clauses, self._choices, self._speaker)
            # One word has been guessed at, so the line, or at least its first clause, has to leave little doubt.
            clear = weigh(clauses[:1], self._choices, self._speaker) if found and not found.sure else found
            if found and ((clear and clear.sure) or (not self._speaker.public and found.wishes[0].targets)):
                return Found(found.wishes, sure=False, says_more=found.says_more)
        return None

    def _respellings(self) -> Iterator[str]:
        verbs = [word for word, naming in verb_words(self._choices).items() if naming.force is Force.FULL]
        words = [word for choice in self._choices for word in (*choice.words, *choice.offer.other_words)]
        joined = _BETWEEN_SYLLABLES.sub("", self._text)
        yield from sounds.respellings(joined, (*verbs, *(word for word in words if len(word) > 1), CHANGING))
        if self.verbs_named and any(clause.acts and clause.unknown and not clause.seats for clause in self._clauses):
            names = [normalised(name) for name in self._speaker.roster.names]
            for name in (name for name in names if len(name) > 2):  # 小明 for 王小明
                yield from (self._text.replace(part, name) for part in (name[-2:], name[:2]) if part in self._text)
            numerals = () if self._speaker.public or self._clauses[-1].tokens[-1].sense in ENDINGS else (*DIGITS, TEN)
            yield from sounds.respellings(self._text, (*(name for name in names if len(name) > 1), *numerals))

"""A line that only says yes or no."""

import re

from faguan_engine.contract.roster import normalised
from faguan_engine.reading import vocabulary
from faguan_engine.reading.vocabulary import SMALL_WORDS, Sense, any_of

_LONGEST = 30


_TRIMMING = any_of(word for word, sense in SMALL_WORDS.items() if sense in vocabulary.TRIMMINGS)
ONLY_TRIMMINGS = re.compile(rf"(?:[\s{re.escape(vocabulary.PAUSES)}]|{_TRIMMING})*+")


def _only(*words: str) -> re.Pattern[str]:
    """Matches a line of nothing but these words, with any courtesies and particles."""
    return re.compile(rf"{ONLY_TRIMMINGS.pattern}(?:(?:{any_of(words)}){ONLY_TRIMMINGS.pattern}){{1,4}}")


_YES = _only(*vocabulary.YES, *(word for word, sense in SMALL_WORDS.items() if sense is Sense.ASSENT))
_NO = _only(*vocabulary.NO)


def is_yes(text: str) -> bool:
    return len(text) <= _LONGEST and bool(_YES.fullmatch(normalised(text)))


def is_no(text: str) -> bool:
    return len(text) <= _LONGEST and bool(_NO.fullmatch(normalised(text)))

"""Finds a command that takes nothing in a plain line: `报名`, `我也要报名`, `那就开始吧`."""

import re
from collections.abc import Iterable

from msgspec import Struct

from faguan_engine.contract import Verb
from faguan_engine.contract import texts as contract_texts
from faguan_engine.contract.roster import NUMBER
from faguan_engine.reading import words as words
from faguan_engine.reading.phrases import ORNAMENT, plainly

_LONGEST = 60
_PAUSE = r"[\s,.!~，。！～]"


def _any(among: Iterable[str]) -> str:
    return "|".join(map(re.escape, among))


# The 来 of 来一局 belongs to the command.
_TRIMMED = re.compile(
    rf"(?:(?:{_any(words.OPENERS)}){_PAUSE}*)*+(?P<subject>{_any((*words.ALL_OF_US, *words.SUBJECTS))})?"
    rf"(?P<lead>(?:(?:{_any(words.VOLUNTEERING)})(?!{words.ONCE}))*+)(?P<core>.+?)"
    rf"(?P<tail>{_any(words.POLITE)})?(?:{_PAUSE}|{ORNAMENT}|{_any(words.COURTESIES)})*"
)
_ACKNOWLEDGING = re.compile(rf"(?:{_any((*words.OPENERS, *words.ASSENTS, *words.COURTESIES))}|{_PAUSE}|{ORNAMENT})++")
_COUNT = f"[0-9]{{1,2}}|(?:{NUMBER.pattern}|{contract_texts.TWO})(?={words.EACH})"
_COUNTED = re.compile(rf"(?P<before>\D+?) ?(?P<count>{_COUNT}){words.EACH}?(?P<after>\D*)")


def acknowledges(text: str) -> bool:
    """`好的`, `收到，谢谢`."""
    return len(text) <= _LONGEST and bool(_ACKNOWLEDGING.fullmatch(plainly(text)))


def counted(text: str) -> tuple[str, str]:
    """A short line without its number, and the number: `补位 3`, `加两个电脑`."""
    found = _COUNTED.fullmatch(text) if len(text) <= _LONGEST else None
    return (found["before"] + found["after"], found["count"]) if found else (text, "")


class Trimmed(Struct, frozen=True):
    core: str
    urging: bool  # it may tell the others what to do: 报名吧


def trimmed(text: str) -> Trimmed | None:
    """A short line without the small words around it."""
    found = _TRIMMED.fullmatch(text) if len(text) <= _LONGEST else None
    if not found:
        return None
    own = found["subject"] in words.SUBJECTS or words.ME in found["core"]
    return Trimmed(found["core"], urging=not own and any(found.group("subject", "lead", "tail")))


class Phrasebook:
    def __init__(self, verbs: Iterable[Verb]) -> None:
        spoken = ((word, verb) for verb in verbs for word in (verb.name, *verb.aliases, *verb.synonyms))
        self._verbs = {plainly(word): verb for word, verb in spoken}

    def read(self, text: str) -> tuple[Verb, bool] | None:
        """The verb that the line is nothing but, and whether it may be urging the others."""
        if len(text) > _LONGEST:
            return None
        text = plainly(text)
        line = Trimmed(text, urging=False) if text in self._verbs else trimmed(text)
        verb = self._verbs.get(line.core) if line else None
        return (verb, line.urging) if line and verb else None

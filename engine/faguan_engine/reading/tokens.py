"""Cuts a line into words, by the longest that fits: players' names, the open verbs' words, numbers and small words."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest

from msgspec import Struct
from msgspec.structs import replace

from faguan_engine.contract import Roster, Seat
from faguan_engine.contract.roster import NUMBER, PICTOGRAPH, normalised, number_in
from faguan_engine.contract.texts import TWO
from faguan_engine.reading import vocabulary
from faguan_engine.reading.choices import Choice, Force, Speaker, verb_words
from faguan_engine.reading.vocabulary import FORGO, SMALL_WORDS, Sense, any_of

_NUMBER = re.compile(
    rf"(?:{any_of(vocabulary.BEFORE_NUMBER)})?(?P<number>\d+(?:\.\d+)?|{NUMBER.pattern}|{TWO})"
    rf"(?: ?(?P<seat>{any_of(vocabulary.SEAT_UNITS)})|(?P<clock>{any_of(vocabulary.CLOCK_UNITS)})"
    rf"|(?P<measure>{any_of(vocabulary.MEASURES)}))?"
)
_YES_OR_NO = re.compile(
    rf"([^{vocabulary.NEGATIONS}{vocabulary.PAST}\W\d]{{1,2}})[{vocabulary.NEGATIONS}]\1"
)  # 救不救, 有没有
_ADVERB = re.compile(vocabulary.ADVERB)
_LETTERS = re.compile("[a-z]+")
_PICTOGRAPH = re.compile(PICTOGRAPH)


class Token(Struct, frozen=True):
    sense: Sense
    text: str
    value: int = 0  # a seat, or a count
    word: str = ""  # the offer's word that it stands for
    verb: str = ""
    force: Force = Force.FULL
    is_shared: bool = False  # it may stand for another verb too


@lru_cache(4096)
def _forms(name: str) -> tuple[str, ...]:
    """Nobody types the emoji in a name. A single character or a number could be anything, though."""
    whole = normalised(name)
    bare = _PICTOGRAPH.sub("", whole).strip()
    return (whole, bare) if bare != whole and len(bare) > 1 and not NUMBER.fullmatch(bare) else (whole,)


def names_in(text: str, roster: Roster) -> dict[str, Seat]:
    """The names that occur in a normalised text. One that two players answer to is nobody's."""
    seats: dict[str, set[Seat]] = {}
    for name, seat in roster.spellings:
        for form in _forms(name):
            if form and form in text:
                seats.setdefault(form, set()).add(seat)
    return {name: min(holders) for name, holders in seats.items() if len(holders) == 1}


@lru_cache(512)
def _index(verbs: tuple[str, ...], phrases: tuple[str, ...]) -> tuple[dict[str, list[int]], re.Pattern[str]]:
    """How long a word can be, by its first character and the longest first; and a pattern for any verb."""
    lengths: dict[str, set[int]] = {}
    for word in (*SMALL_WORDS, vocabulary.ONESELF, *verbs, *phrases):
        lengths.setdefault(word[0], set()).add(len(word))
    return {first: sorted(each, reverse=True) for first, each in lengths.items()}, re.compile(
        any_of((*verbs, *phrases)) or "(?!)"
    )


@lru_cache(512)
def _signature(role_words: tuple[str, ...], verbs: tuple[str, ...]) -> re.Pattern[str] | None:
    """The sender's own role at the start of a clause only says who is writing: `警察查10号`. `刀狼人` is no such."""
    words = [word for word in role_words if word not in verbs]
    return re.compile(vocabulary.SIGNATURE.format(role=any_of(words))) if words else None


class Tokeniser:
    def __init__(self, choices: Sequence[Choice], speaker: Speaker) -> None:
        self._speaker = speaker
        self._verbs = verb_words(choices)
        self._phrases: dict[str, Token] = {}
        for choice in choices:
            for phrase in choice.verb.declines:
                # A phrase that declines several skills, as 不用药 does, declines them all.
                verb = FORGO if phrase in self._phrases else choice.name
                taken_apart = (phrase[0] + infix + phrase[1:] for infix in vocabulary.INFIXES if len(phrase) == 2)
                self._phrases |= dict.fromkeys((phrase, *taken_apart), Token(Sense.DECLINE, phrase, verb=verb))
            spoken = {word: word for word in choice.words} | choice.offer.other_words
            for phrase, word in spoken.items():
                if not phrase.isdecimal():
                    self._phrases[normalised(phrase)] = Token(Sense.WORD, phrase, word=word, verb=choice.name)
        self._signature = _signature(speaker.role_words, tuple(self._verbs))
        self._lengths, self._any_verb = _index(tuple(self._verbs), tuple(self._phrases))

    def tokens(self, text: str, names: dict[str, Seat]) -> list[Token]:
        """Of a normalised text, in which these names are looked for."""
        found: list[Token] = []
        at = 0
        quoted = False
        while at < len(text):
            token = self._longest(text, at, names)
            at += len(token.text)
            if token.text in vocabulary.QUOTES:
                quoted = not quoted
            if quoted or token.text in vocabulary.QUOTES:
                token = Token(Sense.QUOTED, token.text)
            if found and token.sense is found[-1].sense is Sense.UNKNOWN:
                token = Token(Sense.UNKNOWN, found.pop().text + token.text)
            found.append(token)
        return [
            Token(Sense.FILLER, token.text) if _is_adverb(token, after) else token
            for token, after in zip_longest(found, found[1:])
        ]

    def has_a_verb(self, text: str) -> bool:
        return bool(self._any_verb.search(text))

    def _longest(self, text: str, at: int, names: dict[str, Seat]) -> Token:
        """The longest word that starts here. Of those that are equally long, the first that is looked for."""
        start = at + text.startswith("@", at)
        found = [
            Token(Sense.SEAT, text[at : start + len(name)], seat)
            for name, seat in names.items()
            if text.startswith(name, start)
        ]
        if signed := self._signature and self._signature.match(text, at):
            found.append(Token(Sense.COURTESY, signed[0]))
        if asking := _YES_OR_NO.match(text, at):
            found.append(Token(Sense.ASKS, asking[0]))
        letters = _LETTERS.match(text, at)
        for length in [len(letters[0])] if letters else self._lengths.get(text[at], ()):
            token = self._word(text[at : at + length]) if at + length <= len(text) else None
            if token and not self._cuts_into(token, text, at, names):
                found.append(token)
                break
        if number := _NUMBER.match(text, at):
            found.append(self._number(number))
        if not found:
            return Token(Sense.UNKNOWN, letters[0]) if letters else _mark(text[at])
        return found[0] if len(found) == 1 else max(found, key=lambda token: len(token.text))

    def _cuts_into(self, token: Token, text: str, at: int, names: Iterable[str]) -> bool:
        """Whether a name or a denied verb starts inside a word and goes on after it: 杀1 in 查杀1, 动手 in 不动手."""
        end = at + len(token.text)
        if token.sense is Sense.DONT and end == at + 2 < len(text) and text[at + 1 : end + 1] in self._verbs:
            return True
        return any(
            text.startswith(name, start) and start + len(name) > end for name in names for start in range(at + 1, end)
        )

    def _word(self, word: str) -> Token | None:
        if word in self._phrases:
            return replace(self._phrases[word], text=word)
        if naming := self._verbs.get(word):
            # A formal game's group is held to the words that its rules give.
            loose = naming.everyday and self._speaker.public and not self._speaker.casual
            force = (
                min(naming.force, Force.FAINT)
                if loose and naming.verb not in (vocabulary.DONE, *vocabulary.BALLOTS)
                else naming.force
            )
            return Token(Sense.VERB, word, verb=naming.verb, force=force, is_shared=naming.is_shared)
        sense = Sense.SELF if word == vocabulary.ONESELF else SMALL_WORDS.get(word)
        if sense is Sense.CHANGE and self._hides_a_verb(word):
            return None
        return Token(sense, word) if sense else None

    def _hides_a_verb(self, word: str) -> bool:
        """换一下 is a change of mind, except from someone who has a verb 换."""
        naming = self._verbs.get(word[0])
        return bool(naming and not naming.everyday) and SMALL_WORDS.get(word[1:]) is Sense.LINK

    def _number(self, found: re.Match[str]) -> Token:
        number = found["number"]
        if found["clock"]:
            return Token(Sense.ELSEWHEN, found[0])
        value = number_in(number) if NUMBER.fullmatch(number) or number == TWO else 0
        is_seat = value in self._speaker.roster.seats and not found["measure"] and (found["seat"] or number != TWO)
        return Token(Sense.SEAT if is_seat else Sense.NUMBER, found[0], value)


def _is_adverb(token: Token, after: Token | None) -> bool:
    return token.sense is Sense.UNKNOWN and bool(after and after.verb and _ADVERB.fullmatch(token.text))


def _mark(character: str) -> Token:
    if character in vocabulary.DOUBTING:
        return Token(Sense.ASKS, character)
    if character in vocabulary.PAUSES or _PICTOGRAPH.match(character):
        return Token(Sense.PAUSE, character)
    if character.isspace():
        return Token(Sense.SPACE, character)
    return Token(Sense.COLON if character == ":" else Sense.UNKNOWN, character)

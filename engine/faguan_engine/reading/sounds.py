"""Finds what a phone typed in place of a word: a homophone (`头1`), pinyin (`tou1`) or initials (`sj`)."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

# Many people do not tell these apart, and their keyboards are set not to either.
_SLURRED = re.compile(r"(?<=[zcs])h|(?<=n)g$")
_LETTERS = re.compile("[a-z]+")
_FIRST_CHARACTER, _LAST_CHARACTER = "\u4e00", "\u9fff"


def load() -> None:
    """Load the dictionary now. It takes a third of a second, which no message should have to wait for."""
    _readings(_FIRST_CHARACTER)


@cache
def _readings(character: str) -> tuple[str, ...]:
    """In pinyin without tones, the commonest first."""
    from pypinyin import Style, pinyin

    return tuple(pinyin(character, style=Style.NORMAL, heteronym=True)[0][:2])


def _is_chinese(text: str) -> bool:
    return all(_FIRST_CHARACTER <= character <= _LAST_CHARACTER for character in text)


@cache
def _sounds(character: str) -> frozenset[str]:
    return frozenset(_SLURRED.sub("", reading) for reading in _readings(character))


def _sound(character: str) -> str:
    return _SLURRED.sub("", _readings(character)[0])


@lru_cache(512)
def _by_sound(words: tuple[str, ...]) -> tuple[dict[str, list[str]], dict[str, str]]:
    """The words by their first sound, and by the letters that may be typed for them. Earlier words come first."""
    by_first_sound: dict[str, list[str]] = {}
    by_letters: dict[str, str] = {}
    for word in filter(_is_chinese, words):
        by_first_sound.setdefault(_sound(word[0]), []).append(word)
        syllables = [_readings(character)[0] for character in word]
        for letters in ("".join(syllables), "".join(map(_sound, word)), "".join(each[0] for each in syllables)):
            by_letters.setdefault(letters, word)
        for character, syllable in zip(word, syllables, strict=True):  # shang警
            by_letters.setdefault(syllable, character)
    return by_first_sound, by_letters


def respellings(text: str, words: tuple[str, ...]) -> Iterator[str]:
    """The text with one of `words` in place of something that sounds like it, the longest matches first."""
    by_first_sound, by_letters = _by_sound(words)
    spelt_out = _LETTERS.sub(lambda letters: by_letters.get(letters[0], letters[0]), text)
    if spelt_out != text:
        yield spelt_out
    found = []
    for at, character in enumerate(text):
        for sound in sorted(_sounds(character)) if _is_chinese(character) else ():
            found += [(at, word) for word in by_first_sound.get(sound, ()) if _sounds_like(text[at:], word)]
    for at, word in sorted(found, key=lambda place: (-len(place[1]), -place[0])):
        yield text[:at] + word + text[at + len(word) :]


def _sounds_like(text: str, word: str) -> bool:
    """Whether the text starts with the sounds of the word, and not with the word itself."""
    typed = text[: len(word)]
    if typed == word or len(typed) < len(word) or not _is_chinese(typed):
        return False
    return all(_sound(meant) in _sounds(character) for character, meant in zip(typed, word, strict=True))

"""Boards as people ask for them: by name, by an everyday name, or by an abbreviation such as 狼美骑士."""

import re
from typing import Any

from faguan_engine.commands.lobby import texts
from faguan_engine.contract import Option, Refusal, Version
from faguan_engine.contract.roster import simplified
from faguan_engine.model import registry
from faguan_engine.reading import options
from faguan_engine.views import wording

_SUFFIX = re.compile(f"(?:{texts.BOARD_SUFFIXES})+$")
_WORD = r"[0-9]*[\u4e00-\u9fff][\u4e00-\u9fff0-9]*(?![^\s,，、;；])"
_FIRST_WORD = re.compile(rf"\s*({_WORD})(?!\s*[=＝])")
_AS_AN_OPTION = re.compile(rf"(?<={registry.BOARD}[=＝]){_WORD}")
_SIMILAR = 3
_POPULAR = 6


def take_version(text: str, players: int = 0) -> tuple[Version[Any], str]:
    """As `registry.take_version`, but a board may be named loosely, and an unknown word is answered with boards."""
    try:
        version, rest = registry.take_version(text)
    except Refusal:
        word = _FIRST_WORD.match(simplified(text))
        with_boards = [version for version in registry.versions() if version.boards]
        if not word or not with_boards:
            raise
        for version in with_boards:
            if board := _find(version, word[1], players):
                return version, f"{registry.BOARD}={board} {text[word.end() :]}"
        versions = texts.OR_A_VERSION.format(names=" ".join(registry.names()))
        raise Refusal(wording.lines(_suggest(with_boards[0], word[1], players), versions)) from None
    return version, spelt_out(version, rest, players)


def spelt_out(version: Version[Any], text: str, players: int = 0) -> str:
    """Options with their board, as the first word or after `板子=`, under its full name."""
    if not version.boards:
        return text

    def full_name(word: str) -> str:
        if is_a_choice(version, word) or options.HEADCOUNT.fullmatch(word):
            return word
        if board := _find(version, word, players):
            return board
        raise Refusal(_suggest(version, word, players))

    text = _AS_AN_OPTION.sub(lambda found: full_name(found[0]), simplified(text))
    word = _FIRST_WORD.match(text)
    return full_name(word[1]) + text[word.end() :] if word else text


def is_a_choice(version: Version[Any], word: str) -> bool:
    """Whether the word is a value of one of the version's options, as 快速 is."""
    return any(isinstance(option, Option) and word in option.choices for option in options.known(version).values())


def blanked(text: str) -> str:
    """The text with every board's name blanked out, so that the 十人 of 十人白痴 is not read as a table's size."""
    for version in registry.versions():
        for name in (*version.boards, *version.board_aliases):
            text = text.replace(name, " " * len(name))
    return text


def _find(version: Version[Any], word: str, players: int) -> str | None:
    """The one board that is called so, or that has this role, or whose name has this word's characters in order."""
    boards = {name: name for name in version.boards} | dict(version.board_aliases)
    short = _SUFFIX.sub("", word)
    if board := boards.get(word) or boards.get(short) or boards.get(version.role_aliases.get(short, "")):
        return board
    if len(with_role := _with_role(version, short, players)) == 1:
        return with_role[0]
    if len(short) < 2:
        return None
    pattern = re.compile(".*".join(short))
    fitting = _for_table(version, players)
    for test in (pattern.match, pattern.search):
        if found := {board for name, board in boards.items() if board in fitting and test(name)}:
            return found.pop() if len(found) == 1 else None
    return None


def _for_table(version: Version[Any], players: int) -> list[str]:
    """The boards for so many players, or all of them if there is none."""
    fitting = [name for name, deck in version.boards.items() if options.seats_for(version, deck) == players]
    return fitting or list(version.boards)


def _with_role(version: Version[Any], word: str, players: int) -> list[str]:
    role = version.role_aliases.get(word, word)
    return [name for name in _for_table(version, players) if role in version.boards[name]]


def _suggest(version: Version[Any], word: str, players: int) -> str:
    boards = _for_table(version, players)
    shared = {name: len(set(name) & set(word)) for name in boards}
    similar = sorted((name for name in boards if shared[name] > 1), key=lambda name: -shared[name])
    similar = _with_role(version, word, players) or similar
    listed = dict.fromkeys([*similar[:_SIMILAR], *boards[:_POPULAR]])
    return texts.NO_SUCH_BOARD.format(word=word[:20], boards="、".join(listed))

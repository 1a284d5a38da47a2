"""Finds the installed versions and the league. Each is imported only when it is asked for."""

import logging
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from faguan_engine.contract import League, Refusal, Version
from faguan_engine.contract.roster import fold, simplified
from faguan_engine.model import texts

log = logging.getLogger(__name__)

BOARD = "板子"


@cache
def _entries() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in sorted(entry_points(group="faguan.versions"), key=lambda e: e.name)}


def names() -> list[str]:
    return list(_entries())


@cache
def version(name: str) -> Version[Any]:
    """The installed version of this name. Raises `Refusal` if there is none."""
    if name not in _entries():
        raise Refusal(texts.NO_SUCH_VERSION.format(name=name[:20], names=" ".join(names())))
    found: Version[Any] = _entries()[name].load()
    return found


def loads(name: str) -> bool:
    """Whether a version is installed, and can be imported."""
    return name in _entries() and _imports(name)


@cache
def _imports(name: str) -> bool:
    try:
        version(name)
    except Exception:
        log.exception("The version %s could not be loaded", name)
        return False
    return True


@cache
def versions() -> list[Version[Any]]:
    """Every version that loads. Someone's broken package is left out, so that it does not stop the others."""
    return [version(name) for name in names() if loads(name)]


def take_version(text: str) -> tuple[Version[Any], str]:
    """The version that `text` starts with, and the rest of it. A board's name becomes the option that it stands for."""
    word, *rest = text.split(maxsplit=1) or [""]
    typed = simplified(fold(word)).replace("。", ".").replace("杀", "").replace("藏", "").strip(",:;.")
    spellings = (fold(word), simplified(word), typed, typed.removesuffix("版").removesuffix("人"), typed + ".0")
    # In that order: an exact name beats a near one.
    name = next((name for spelling in spellings for name in names() if fold(name) == spelling), word)
    if name not in names():
        for found in versions():
            if board := next((board for board in found.boards if fold(board) in spellings), None):
                return found, " ".join([f"{BOARD}={board}", *rest])
            if fold(found.name).replace("杀", "") == typed:
                return found, "".join(rest)
    return version(name), "".join(rest)


def also_meant(text: str, taken: Version[Any]) -> Version[Any] | None:
    """The other version that people call by the word with which `text` starts."""
    word = "".join(text.split()[:1])
    if word == taken.name:
        return None
    return next((other for other in versions() if word and other.casual_name == word and other is not taken), None)


@cache
def league() -> League | None:
    """A community's own league, if one is installed, takes the place of the built-in one."""
    entries = sorted(entry_points(group="faguan.leagues"), key=lambda entry: entry.module.startswith("faguan_rules."))
    found: League | None = entries[0].load() if entries else None
    return found

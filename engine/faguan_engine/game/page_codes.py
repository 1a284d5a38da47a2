"""The codes that open the judge's page of one game."""

import re
import unicodedata
from hashlib import sha256
from random import Random

from faguan_engine.model.snapshot import Account, Game, PageCode
from faguan_engine.reading.times import HOUR

HOURS = 12
LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that looks like another
_LENGTH = 10
# An id with a prefix is opaque, so its case counts.
_GROUP = re.compile(r"[0-9]+|[a-z]+:[0-9A-Za-z_-]+")


def tidy(code: str) -> str:
    return "".join(unicodedata.normalize("NFKC", code).split())


def _digest(code: str) -> str:
    return sha256(tidy(code).upper().encode(errors="replace")).hexdigest()


def issue(group: str, game: Game, judge: Account, now: int, chance: Random) -> str:
    """A new code, which replaces the judge's last one. It starts with its group, so that the game can be found."""
    code = f"{group}-{''.join(chance.choices(LETTERS, k=_LENGTH))}"
    others = [old for old in game.desk.passes if old.account != judge and old.until > now]
    game.desk.passes = [*others, PageCode(_digest(code), judge, now + HOURS * HOUR)]
    return code


def group_of(code: str) -> str:
    """The group that a code is for. Empty if it names none."""
    group = tidy(code).rpartition("-")[0]
    return group if _GROUP.fullmatch(group) else ""


def admits(game: Game, code: str, now: int) -> bool:
    """Whether a code opens the page: it has not expired, and whoever asked for it may still see secrets."""
    digest = _digest(code)
    return any(p.digest == digest and p.until > now and game.sees_secrets(p.account) for p in game.desk.passes)

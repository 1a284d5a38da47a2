"""Misconduct that only the rules can see. What it costs is the league's affair."""

import re
import unicodedata
from collections.abc import Collection

from faguan_engine.contract import Offence, Post, Seat, Turn
from faguan_rules.xuetang.box import Box
from faguan_rules.xuetang.options import DISCIPLINE, NO_DISCIPLINE
from faguan_rules.xuetang.texts import STICKER

_SHORTEST_LAST_WORDS = 4
_STICKER = re.compile(STICKER)
_EMOJI_PARTS = ("So", "Sk", "Mn", "Cf")  # Unicode's categories for pictographs, skin tones, styles and joiners


def is_sticker(text: str) -> bool:
    """Nothing but stickers, faces and emoji, which are never an offence."""
    return all(char.isspace() or unicodedata.category(char) in _EMOJI_PARTS for char in _STICKER.sub("", text))


def is_exclamation(text: str) -> bool:
    """Too slight to be someone's last words."""
    letters = [char for char in _STICKER.sub("", text) if char.isalnum()]
    return len(letters) < _SHORTEST_LAST_WORDS


def report(turn: Turn, seat: Seat, kind: Offence) -> None:
    if turn.options[DISCIPLINE.name] != NO_DISCIPLINE:
        turn.offence(seat, kind)


def report_talk(turn: Turn, post: Post, kind: Offence) -> None:
    if not is_sticker(post.text):
        report(turn, post.seat, kind)


def talk_offence(*, alive: bool, night: bool, isolated: bool = False) -> Offence | None:
    """What is wrong with a post in the group that is no ballot and no last words, if anything."""
    if not alive:
        return Offence.DEAD_TALK
    if isolated:
        return Offence.ISOLATED_TALK
    return Offence.NIGHT_TALK if night else None


def drowned(box: Box, spoke: Collection[Seat], turn: Turn) -> list[Seat]:
    """Who neither posted nor voted in the day that is expiring.

    A day drowns nobody if it was cut short, if the bot could not be reached, or if the whole table was silent.
    Nor does it drown anyone who has leave.
    """
    if turn.time_left > 0 or turn.interrupted or turn.options[DISCIPLINE.name] == NO_DISCIPLINE:
        return []
    if not spoke and not box.ballots:
        return []
    return [seat for seat in box.waiting() if seat not in spoke and seat not in turn.excused]


def report_drowned(box: Box, spoke: Collection[Seat], turn: Turn) -> None:
    for seat in drowned(box, spoke, turn):
        report(turn, seat, Offence.DROWNED)

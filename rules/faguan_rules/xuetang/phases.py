"""Opens nights and days: their titles, their lengths and what the group is told."""

from collections.abc import Sequence

from faguan_engine.contract import Seat, Table, Turn
from faguan_rules.xuetang import texts
from faguan_rules.xuetang.options import DAY, NIGHT

_WHOLE_DAY = 24 * 3600
_WORTH_EXPLAINING = 60  # seconds added to a night


def open_night(turn: Turn, number: int, saved: int = 0) -> None:
    """`saved` is by how much the PK or the 爆匪 night before it closed early."""
    _open_night(turn, texts.NIGHT.format(night=number), _night_length(turn, saved))


def open_early_night(turn: Turn, number: int, saved: int = 0) -> int:
    """The first part has three quarters of the night and all extra time. Returns the second part's seconds."""
    late = max(1, turn.seconds(NIGHT) // 4)
    _open_night(turn, texts.EARLY_NIGHT.format(night=number), _night_length(turn, saved), late)
    return late


def open_late_night(turn: Turn, number: int, seconds: int) -> None:
    title = texts.LATE_NIGHT.format(night=number)
    turn.open_phase("late_night", title, seconds, dark=True)
    turn.announce(texts.LATE_NIGHT_OPENS.format(title=title))


def open_day(turn: Turn, number: int, living: Sequence[Seat], note: str) -> None:
    title = texts.DAY.format(day=number)
    turn.open_phase("day", title, turn.seconds(DAY))
    opening = texts.DAY_OPENS.format(title=title, count=len(living), living=turn.roster.labels(living))
    turn.announce("\n".join(filter(None, [opening, note, texts.how_to_vote(turn.options)])))


def _open_night(turn: Turn, title: str, whole: int, late: int = 0) -> None:
    turn.open_phase("night", title, whole - late, dark=True)
    longer = whole - turn.seconds(NIGHT) >= _WORTH_EXPLAINING
    turn.call(
        (), texts.NIGHT_OPENS.format(title=title), how=texts.HOW_TO_ACT + (texts.NIGHT_IS_LONGER if longer else "")
    )


def _night_length(table: Table, saved: int) -> int:
    seconds = table.seconds(NIGHT)
    if not any(colon in table.options[NIGHT.name] for colon in ":："):
        return seconds + saved
    # A night that is pinned to a time of day keeps to it.
    while saved and seconds < saved + NIGHT.hours * 3600 / 2:
        seconds += _WHOLE_DAY
    return seconds

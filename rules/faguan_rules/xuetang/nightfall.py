"""How long a night lasts."""

from faguan_engine.contract import Table
from faguan_rules.xuetang.options import NIGHT

_DAY = 24 * 3600


def length(table: Table, saved: int = 0) -> int:
    """The seconds of a night that opens now. `saved` is by how much the PK or the 爆匪 night before it closed early."""
    seconds = table.seconds(NIGHT)
    if not any(colon in table.options[NIGHT.name] for colon in ":："):
        return seconds + saved
    # A night that is pinned to a time of day keeps to it.
    while saved and seconds < saved + NIGHT.hours * 3600 / 2:
        seconds += _DAY
    return seconds


def parts(table: Table, saved: int = 0) -> tuple[int, int]:
    """The seconds of a night's two parts: three quarters and all extra time, then one quarter."""
    late = max(1, table.seconds(NIGHT) // 4)
    return max(1, length(table, saved) - late), late

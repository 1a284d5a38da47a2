"""The backups that the bot makes by itself: one a day, of which the latest few are kept."""

import logging
import re
import time
from pathlib import Path

from faguan_engine.reading.times import DAY
from faguan_engine.store import backup, texts
from faguan_engine.store.database import Database
from faguan_engine.store.errors import StoreError
from faguan_engine.store.location import Location

log = logging.getLogger(__name__)

_LABEL = "daily"
# Only what has exactly such a name is ever deleted. With `.part`, it is a copy that a kill interrupted.
_NAME = re.compile(rf"faguan-\d{{8}}-\d{{6}}-{_LABEL}(?:-\d+)?\.db(?P<unfinished>\.\d+\.part(?:-journal)?)?")


def _age(file: Path) -> float:
    # A date far in the future comes from a wrong clock, and must not put off every backup until then.
    return abs(time.time() - file.stat().st_mtime)


def age_of_latest(location: Location) -> float | None:
    """Seconds since the latest backup of any kind in the backups folder. None if there is none."""
    return min(map(_age, location.backups.glob("faguan-*.db")), default=None)


async def make_if_due(database: Database, keep: int) -> None:
    """Back up unless a daily backup is under a day old, and delete all but the latest `keep`. A failure is logged."""
    location = database.location
    try:
        if not any(_age(file) < DAY for file in _daily(location)):
            await backup.save(database.engine, backup.default_path(location, _LABEL))
        for file in _daily(location)[keep:]:
            file.unlink(missing_ok=True)
        for file in _daily(location, unfinished=True):
            if _age(file) > DAY:
                file.unlink(missing_ok=True)
    except (StoreError, OSError) as error:
        log.warning(texts.BACKUP_FAILED.format(why=error))


def _daily(location: Location, *, unfinished: bool = False) -> list[Path]:
    """The daily backups, the latest first."""
    names = ((file, _NAME.fullmatch(file.name)) for file in location.backups.glob("*"))
    return sorted((file for file, name in names if name and bool(name["unfinished"]) == unfinished), key=_age)

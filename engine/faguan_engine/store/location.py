"""Where the data is kept."""

import os
import stat
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from faguan_engine.store import texts
from faguan_engine.store.errors import StoreError

_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg", "postgres": "postgresql+asyncpg"}


@dataclass(frozen=True)
class Location:
    """The settings `FAGUAN_DATA_DIR` and `FAGUAN_DATABASE_URL`."""

    data_dir: Path
    database_url: str = field(default="", repr=False)

    @property
    def url(self) -> URL:
        """The database's address, with the driver that we use. Raises `StoreError` if the setting is bad."""
        if not self.database_url:
            return sqlite_url(self.data_dir / "faguan.db")
        try:
            url = make_url(self.database_url)
            url = url.set(drivername=_DRIVERS[url.get_backend_name()])
        except (ArgumentError, KeyError, ValueError):
            raise StoreError(texts.BAD_URL) from None
        if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
            raise StoreError(texts.BAD_URL)
        return url

    @property
    def file(self) -> Path | None:
        """The SQLite file; None on PostgreSQL."""
        url = self.url
        return Path(url.database or "") if url.get_backend_name() == "sqlite" else None

    @property
    def backups(self) -> Path:
        return self.data_dir / "backups"

    def prepare(self) -> None:
        """Make the data folder, for its owner's eyes only: it holds every role."""
        folder = self.data_dir.resolve()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # A folder that serves other ends too keeps its mode. The files in it are private all the same.
            shared = folder.stat().st_mode & stat.S_ISVTX or Path.cwd().is_relative_to(folder)
            if not shared:
                _shut_others_out(folder)
            if self.file and not self.file.exists():
                create_private(self.file)
        except OSError as error:
            raise StoreError(texts.BAD_FOLDER.format(path=error.filename or folder, why=error.strerror)) from None


def _shut_others_out(folder: Path) -> None:
    with suppress(OSError):  # a mounted volume may belong to someone else
        folder.chmod(0o700)
        if sys.platform == "win32":
            subprocess.run(windows_access_command(folder), capture_output=True, check=False)


def windows_access_command(folder: Path) -> list[str]:
    """On Windows a mode says nothing of who may read, and a folder outside the home is open to every user."""
    user = "\\".join(filter(None, map(os.environ.get, ("USERDOMAIN", "USERNAME"))))
    system, administrators, owner = "*S-1-5-18", "*S-1-5-32-544", "*S-1-3-4"
    grants = [f"{who}:(OI)(CI)F" for who in (user, system, administrators, owner) if who]
    return ["icacls", str(folder), "/inheritance:r", "/grant:r", *grants, "/Q"]


def sqlite_url(file: Path) -> URL:
    return URL.create(_DRIVERS["sqlite"], database=str(file))


def create_private(file: Path) -> None:
    """Create a file that only its owner can read. SQLite gives a database's side files the same mode."""
    file.parent.mkdir(0o700, parents=True, exist_ok=True)
    file.touch(0o600, exist_ok=False)

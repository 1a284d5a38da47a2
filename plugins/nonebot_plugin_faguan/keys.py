"""Passwords that Faguan makes for itself."""

import secrets
from pathlib import Path

from faguan_engine.store.location import create_private


def kept_key(file: Path) -> str:
    """The key in this file, made on first use so that it outlives a restart. Deleting the file changes it."""
    if not file.exists():
        create_private(file)
    key = file.read_text("ascii", "ignore").strip()
    if len(key) < 20:
        key = secrets.token_urlsafe(18)
        file.write_text(key, "ascii")
    return key

"""Snapshots are written in format 2 from here on. `model.upgrade` converts an older one as it is read."""

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    pass

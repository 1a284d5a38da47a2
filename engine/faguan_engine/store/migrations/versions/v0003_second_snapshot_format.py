"""Snapshots are written in format 2 from here on. `model.upgrade` converts an older one as it is read."""

import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_LONGEST_MUTE = 2 * 24 * 3600
_STAMPS_A_SECOND = 10**9


def upgrade() -> None:
    _give_letters_typed_parts()


def _give_letters_typed_parts() -> None:
    outbox = sa.table("faguan_outbox", sa.column("group_id"), sa.column("stamp", sa.BigInteger), sa.column("body"))
    connection = op.get_bind()
    for row in connection.execute(sa.select(outbox)).all():
        with suppress(ValueError, KeyError, TypeError):  # a damaged row is skipped when it is read, as before
            letter = json.loads(row.body)
            notice = letter["notice"]
            notice["parts"] = _parts(notice.pop("text"), notice.pop("prompt", ""))
            if "mute_until" in letter:
                notice["expires"] = row.stamp // _STAMPS_A_SECOND + _LONGEST_MUTE
            own = outbox.update().where(outbox.c.group_id == row.group_id, outbox.c.stamp == row.stamp)
            connection.execute(own.values(body=json.dumps(letter, ensure_ascii=False)))


def _parts(text: str, prompt: str) -> list[dict[str, Any]]:
    before, found, after = text.partition(prompt) if prompt else (text, "", "")
    parts = [{"text": before.strip()}, {"text": found, "purpose": "prompt"}, {"text": after.strip()}]
    return [part for part in parts if part["text"]]

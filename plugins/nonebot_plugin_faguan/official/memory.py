"""What the transport has to remember across a restart, since the platform answers few questions."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

import msgspec

T = TypeVar("T")

Remember = Callable[[str, str | None], None]
"""Stores a text under a key. None forgets it."""

PREFIX = "official:"


class Records(Generic[T]):
    """Records of one kind. They are read from memory, and written through to the database by `save`."""

    def __init__(self, kind: str, shape: type[T], remember: Remember) -> None:
        self._prefix = f"{PREFIX}{kind}:"
        self._shape = shape
        self._remember = remember
        self.records: dict[str, T] = {}

    def load(self, memos: Mapping[str, str]) -> None:
        for key, value in memos.items():
            if key.startswith(self._prefix):
                self.records[key.removeprefix(self._prefix)] = msgspec.json.decode(value, type=self._shape)

    def __getitem__(self, key: str) -> T:
        """A blank record if there is none yet."""
        if key not in self.records:
            self.records[key] = self._shape()
        return self.records[key]

    def save(self, key: str) -> None:
        self._remember(self._prefix + key, msgspec.json.encode(self[key]).decode())

    def forget(self, key: str) -> None:
        self.records.pop(key, None)
        self._remember(self._prefix + key, None)

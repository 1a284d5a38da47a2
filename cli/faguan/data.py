"""What the commands that read the bot's data share."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from faguan import configuration
from faguan.main import Failure
from faguan_engine.contract import Refusal
from faguan_engine.model.snapshot import Room
from faguan_engine.settings import BadSetting
from faguan_engine.store import texts
from faguan_engine.store.archive import Archive
from faguan_engine.store.database import reading
from faguan_engine.store.errors import StoreError
from faguan_engine.store.location import Location

T = TypeVar("T")

NO_GAME = "群 {group} 还没有对局。请检查群号。"
CANNOT_WRITE = "无法写入 {path}（{why}）。"


def at_location(work: Callable[[Location], Coroutine[Any, Any, T]]) -> T:
    try:
        return asyncio.run(work(configuration.load().settings.location))
    except (BadSetting, StoreError) as error:
        raise Failure(str(error)) from None


def in_group(group: str, work: Callable[[Archive, Room, int], Awaitable[T]]) -> T:
    """Run `work` on a group's room and its revision."""

    async def read(location: Location) -> T:
        async with reading(location) as archive:
            found = await archive.room(group.strip())
            if found and not found[0].game and group.strip() in await archive.set_aside():
                raise Failure(texts.SET_ASIDE.format(group=group))
            if not found or not found[0].game:
                raise Failure(NO_GAME.format(group=group))
            try:
                return await work(archive, *found)
            except Refusal as refusal:  # its version is not installed
                raise Failure(refusal.text) from None
            except msgspec.DecodeError:
                raise Failure(texts.UNREADABLE.format(group=group)) from None

    return at_location(read)


def write(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise Failure(CANNOT_WRITE.format(path=path, why=error.strerror)) from None

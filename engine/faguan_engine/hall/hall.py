"""The hall: the one object that transports and web pages talk to."""

import asyncio

from faguan_engine.delivery.link import Link
from faguan_engine.effects import Outcome
from faguan_engine.hall.health import Health
from faguan_engine.hall.heard import Heard
from faguan_engine.inputs import Input
from faguan_engine.model import Account, Room
from faguan_engine.store.archive import Archive
from faguan_engine.store.location import Location


class Hall:
    """Judges every group's game. Methods that are not `async` never block, and take effect in the order called."""

    archive: Archive
    """Past games, records and the ledger."""

    def __init__(self, location: Location, *, send_interval: float = 1.5, commands_per_minute: int = 60) -> None:
        raise NotImplementedError

    async def start(self) -> None:
        """Lock, back up and migrate the database. Raises `StoreError`, whose text is for the host."""

    async def stop(self) -> None:
        """Commit what is in hand and close, within four seconds. Unsent messages go out after the next start."""

    async def settle(self) -> None:
        """Wait until all that was handed in is committed, and all that may go out now has gone."""

    def account_up(self, link: Link, *, practice: bool = False) -> None:
        """An account can be reached: its games get their lost time back, and its unsent messages go out.

        Call it before handing in anything that the account hears, which may follow at once. A second call only
        changes the link. A practice account is neither paced nor limited.
        """

    def account_down(self, bot: Account, since: float | None = None) -> None:
        """An account cannot be reached, since now or since an earlier Unix time. Its deadlines wait."""

    def wants(self, group: str, text: str) -> bool:
        """A cheap test of a group message: if False, `hear` would do nothing with it."""
        raise NotImplementedError

    def hear(self, heard: Heard) -> asyncio.Future[bool]:
        """Take a message. The future, which never fails and need not be awaited, says whether it was ours."""
        raise NotImplementedError

    def recall(self, bot: Account, group: str, sender: Account, message: str) -> None:
        """Someone took back a message of their own; `group` is "" in private. The message may still be to come."""

    def member_left(self, bot: Account, group: str, account: Account) -> None:
        """Someone left a group, or was removed."""

    def expelled(self, bot: Account, group: str) -> None:
        """Our account was removed from a group, or the group was disbanded."""

    async def welcomes(self, bot: Account, account: Account) -> bool:
        """Whether to accept a friend request: it comes from a member of one of the account's groups."""
        raise NotImplementedError

    def health(self) -> Health:
        raise NotImplementedError

    def live_rooms(self) -> list[Room]:
        """The games in progress on the accounts that are up, practice games included."""
        raise NotImplementedError

    async def room(self, group: str) -> Room | None:
        """A group as last committed. None if nothing is stored of it."""
        raise NotImplementedError

    def now(self, group: str) -> int:
        """The time in a room, which in a practice game may have been skipped ahead."""
        raise NotImplementedError

    async def open_practice(self, group: str, bot: Account) -> None:
        """Make a practice room for an account that is up. Play in it with `hear`, or begin with `apply`."""

    async def apply(self, group: str, event: Input) -> Outcome:
        """Step and commit an input that no chat brings, such as `Arranged`."""
        raise NotImplementedError

    async def skip(self, group: str, seconds: int) -> None:
        """Move a practice room's clock ahead, firing the deadlines that it reaches."""

    async def discard(self, group: str) -> None:
        """Delete all that is stored of a practice room."""

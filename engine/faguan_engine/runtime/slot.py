"""A room in memory, and the inputs that wait for it."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass, field

from faguan_engine.model.effects import Outcome
from faguan_engine.model.inputs import Input
from faguan_engine.model.snapshot import Account, Group, Room


@dataclass(slots=True)
class Job:
    event: Input | None  # None only fires what is due at `at`
    at: int
    bot: Account = ""  # the account that heard it, and will answer
    key: str | None = None  # stops a second copy
    sent: int = 0
    ours: asyncio.Future[bool] | None = None
    hushed: bool = False  # its sender is over the limit, so a refusal is not sent
    counted: bool = False  # it is plainly meant for us, and has been counted against that limit
    outcomes: list[Outcome] | None = None  # collects them, for a caller that waits for `ours`

    def answer(self, ours: bool) -> None:
        if self.ours and not self.ours.done():
            self.ours.set_result(ours)


@dataclass(eq=False)
class Slot:
    """Steps run ahead on `room` while earlier ones are being committed. Nothing leaves before its commit."""

    group: str
    loaded: bool = False
    room: Room = field(default_factory=lambda: Room(Group("")))
    revision: int = 0
    stored: Room = field(default_factory=lambda: Room(Group("")))  # as last committed
    unstored: int = 0  # steps on their way to the database
    failures: int = 0  # of commits, after each of which the room is loaded anew
    owner: Account = ""  # the account that judges here
    lost_since: int = 0  # players could not reach the game from then on, and it is still to be told
    inbox: deque[Job] = field(default_factory=deque)
    task: asyncio.Task[None] | None = None
    used: float = field(default_factory=time.monotonic)
    indexed: frozenset[Account] = frozenset()

    @property
    def idle(self) -> bool:
        return not self.task and not self.unstored

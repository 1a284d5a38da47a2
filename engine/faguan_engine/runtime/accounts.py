"""Our own accounts: whether each can be reached, and what waits until it can."""

from collections.abc import Callable

from faguan_engine.model.effects import Notice
from faguan_engine.model.snapshot import Account
from faguan_engine.outbox.letter import Letter
from faguan_engine.outbox.link import Link
from faguan_engine.outbox.sender import Sender, Tally
from faguan_engine.outbox.trouble import Silences
from faguan_engine.runtime.clock import Clock
from faguan_engine.runtime.recent import RecentMessages, ServiceClock

_LONGEST_STALL = 10


class BotAccount:
    """It is down, then up, and then ready: its games are loaded and have their lost time back."""

    def __init__(self, link: Link, clock: Clock) -> None:
        self.id = link.account
        self.link = link
        self.sender: Sender | None = None  # None while it is down
        self.ready = False
        self.since = clock.now()  # it came up or went down
        self.seen = 0.0  # it was last known to be reachable
        self.tally = Tally()
        self.silences = Silences()
        self.recent = RecentMessages()
        self.service_clock = ServiceClock()
        self._clock = clock
        self._backlog: list[Callable[[], object]] = []

    @property
    def up(self) -> bool:
        return self.sender is not None

    @property
    def awake(self) -> bool:
        """Our own process has been running all along."""
        return self._clock.now() - self.seen < _LONGEST_STALL

    def come_up(self, link: Link, sender: Sender) -> None:
        self.link = link
        self.sender = sender
        self.silences.reconnected()
        self.since = self._clock.now()

    def become_ready(self) -> None:
        self.ready = True
        self.still_here()
        backlog = self._backlog
        self._backlog = []
        for action in backlog:
            action()

    def go_down(self, since: float | None) -> None:
        if self.ready and since:
            self.seen = since
        elif self.ready and self.awake:
            self.still_here()
        if self.sender:
            self.sender.close()
        self.sender = None
        self.ready = False
        self.since = self._clock.now()

    def still_here(self) -> None:
        self.seen = self._clock.now()

    def clock_set_back(self, seconds: int) -> None:
        self.seen = max(0, self.seen - seconds)

    def once_ready(self, action: Callable[[], object]) -> None:
        self._backlog.append(action)

    def say(self, group: str, to: Account, text: str) -> None:
        """Send something that is not worth storing, or that could not be stored."""
        if self.sender:
            self.sender.post([Letter(group, 0, Notice.saying(to, text), receipt=True)])


class Accounts(dict[Account, BotAccount]):
    def reachable(self, bot: Account) -> BotAccount | None:
        account = self.get(bot)
        return account if account and account.up else None

    def sender_of(self, bot: Account) -> Sender | None:
        account = self.get(bot)
        return account.sender if account else None

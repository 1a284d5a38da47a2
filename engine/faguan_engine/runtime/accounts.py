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

_LONGEST_FREEZE = 10  # seconds without a check of ours, after which our own process must have been stopped


class BotAccount:
    """One of our accounts on a chat service.

    It is *up* from the moment its transport connects, and *ready* once its games are loaded and have been given back
    the time that they lost. What it hears in between is held, and handled in order.
    """

    def __init__(self, link: Link, clock: Clock) -> None:
        self.id = link.account
        self.link = link
        self.sender: Sender | None = None  # None while it is down
        self.ready = False
        self.since = clock.now()  # when it last came up or went down
        self.seen = 0.0  # when it was last known to be reachable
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
        """False if our own process has just been frozen, as when the machine sleeps."""
        return self._clock.now() - self.seen < _LONGEST_FREEZE

    def come_up(self, link: Link, sender: Sender) -> None:
        self.link = link
        self.sender = sender
        self.silences.reconnected()
        self.since = self._clock.now()

    def become_ready(self) -> None:
        self.ready = True
        self.mark_reachable()
        backlog = self._backlog
        self._backlog = []
        for action in backlog:
            action()

    def go_down(self, since: float | None) -> None:
        """`since`: when it was really lost, if the transport knows that to be earlier than now."""
        if self.ready and since:
            self.seen = since
        elif self.ready and self.awake:
            self.mark_reachable()
        if self.sender:
            self.sender.close()
        self.sender = None
        self.ready = False
        self.since = self._clock.now()

    def mark_reachable(self) -> None:
        self.seen = self._clock.now()

    def clock_set_back(self, seconds: int) -> None:
        self.seen = max(0, self.seen - seconds)

    def once_ready(self, action: Callable[[], object]) -> None:
        self._backlog.append(action)

    def say(self, group: str, to: Account, text: str) -> None:
        """Send a text without storing it: to a person, or to the group if `to` is empty."""
        if self.sender:
            self.sender.post([Letter(group, 0, Notice.saying(to, text), receipt=True)])


class Accounts(dict[Account, BotAccount]):
    def reachable(self, bot: Account) -> BotAccount | None:
        account = self.get(bot)
        return account if account and account.up else None

    def sender_of(self, bot: Account) -> Sender | None:
        account = self.get(bot)
        return account.sender if account else None

"""What the engine needs from one connected account."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Protocol

from faguan_engine.contract import Sheet
from faguan_engine.model.facts import Membership
from faguan_engine.model.snapshot import Account


class Sent(Enum):
    SENT = auto()
    REFUSED = auto()  # certainly not delivered, and trying again would not help
    UNKNOWN = auto()  # it may or may not have arrived


class Link(Protocol):
    """A QQ account. No method raises, and each gives up after some time.

    Calls overlap, though never two sends to one chat. Pacing, splitting and retries are not the link's business.
    """

    @property
    def account(self) -> Account: ...

    @property
    def draws(self) -> bool:
        """Whether sheets can go as pictures. If not, or if such a send fails, the whole text goes without them."""

    async def send_group(self, group: str, text: str, pings: Sequence[Account], sheets: Sequence[Sheet]) -> Sent:
        """One message: plain text (empty if the sheets say it all), then the @s, then the pictures."""

    async def send_private(self, to: Account, text: str, sheets: Sequence[Sheet]) -> Sent: ...

    async def mute(self, group: str, account: Account, seconds: int) -> Sent:
        """0 seconds lifts a mute."""

    async def friends(self) -> frozenset[Account] | None:
        """The friend list, fetched afresh. None if it could not be fetched."""

    async def member(self, group: str, account: Account) -> Membership | None:
        """Someone's standing, fetched afresh; superusers are admins. None if they are not there, or on a failure."""

    async def who_is(self, group: str, text: str) -> Account | None:
        """The one member with this number, card or nickname."""

    async def in_group(self, group: str, account: Account) -> bool:
        """Whether someone is a member. A cached answer will do."""

    async def alive(self) -> bool:
        """Asked before a deadline fires: whether there is no sign that the account has gone away."""

    def group_name(self, group: str) -> str:
        """Empty if it is not known."""

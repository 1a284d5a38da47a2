"""What the engine needs from one connected account, and what that account says it can do."""

from enum import Enum, auto
from typing import NamedTuple, Protocol

from msgspec import Struct

from faguan_engine.contract import Sheet
from faguan_engine.model.effects import Notice
from faguan_engine.model.facts import Membership, Platform
from faguan_engine.model.snapshot import Account

UNTIL_THEY_WRITE = float("inf")
"""A `Link.delay` that only the chat's next message can end."""


class Abilities(Struct, frozen=True, kw_only=True):
    """The defaults are those of an ordinary account, for which no safe pace or length is known."""

    account_pause: tuple[float, float] = (1.0, 3.0)  # seconds between any two sends, drawn from this range
    chat_pause: float = 0  # seconds between two sends to one chat
    longest: int = 1000  # characters in a message
    pictures: int = 0  # in a message. The other sheets go as text
    daily_messages: int = 0  # to one group; 0 for no limit. With one, what is no result may be asked to wait
    platform: Platform = Platform()


class Chat(NamedTuple):
    id: str  # a group, or a person's account
    private: bool


class Message(Struct, frozen=True, kw_only=True):
    """One send: plain text (empty if the pictures say it all), then the @s, then the pictures."""

    id: int  # a retry has the same one. Unique for the account while the process runs
    chat: Chat
    text: str
    pings: tuple[Account, ...] = ()
    sheets: tuple[Sheet, ...] = ()
    notices: tuple[Notice, ...] = ()  # those that end in this message


class Sent(Enum):
    SENT = auto()
    REFUSED = auto()  # certainly not delivered
    UNKNOWN = auto()  # it may or may not have arrived
    SCREENED = auto()  # refused for what it says
    TOO_LONG = auto()  # refused for its length
    # After each of these the message is kept, and the try is not counted against it.
    LATER = auto()  # it cannot go yet, and `delay` now says for how long
    MUTED = auto()  # the account may not speak in that group
    OFFLINE = auto()  # the account cannot send anything, whatever its heartbeat says


class Link(Protocol):
    """One of our accounts on a chat service. No method raises, and each gives up after some time.

    Calls overlap, though never two sends to one chat. Pacing, splitting and retries are not the link's business.
    """

    @property
    def account(self) -> Account: ...

    @property
    def abilities(self) -> Abilities: ...

    def delay(self, chat: Chat, *, urgent: bool = True) -> float:
        """Seconds until the service would take a message for this chat, or `UNTIL_THEY_WRITE`. It has to be cheap."""

    async def send(self, message: Message) -> Sent:
        """If one with pictures fails, its whole text is sent without them."""

    async def mute(self, group: str, account: Account, seconds: int) -> Sent:
        """0 seconds lifts a mute. Anything but `Sent.SENT` is tried again."""

    async def friends(self) -> frozenset[Account] | None:
        """Who may be written to: the friend list, fetched afresh. None if it could not be fetched."""

    async def obstacle(self, group: str) -> str:
        """What the group's owner has to change before a deal, in words for the group. Empty if nothing."""

    async def member(self, group: str, account: Account) -> Membership | None:
        """Someone's standing, fetched afresh; superusers are admins. None if they are not there, or on a failure."""

    async def admins(self, group: str) -> frozenset[Account]:
        """The group's owner and admins, or those of them that are known. Never the account itself."""

    async def who_is(self, group: str, text: str) -> Account | None:
        """The one member with this number, card or nickname."""

    async def in_group(self, group: str, account: Account) -> bool:
        """Whether someone is a member. A cached answer will do."""

    async def alive(self, group: str) -> bool:
        """Asked before the group's deadline fires: whether there is no sign that the account has gone away."""

    def group_name(self, group: str) -> str:
        """Empty if it is not known."""

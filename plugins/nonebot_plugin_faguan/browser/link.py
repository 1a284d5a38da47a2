"""The tables, as the engine's `Link`."""

from faguan_engine.model.effects import GROUP, Line
from faguan_engine.model.facts import Contact, Membership, Platform
from faguan_engine.model.snapshot import Account
from faguan_engine.outbox.link import Abilities, Chat, Message, Sent
from nonebot_plugin_faguan.browser import texts
from nonebot_plugin_faguan.browser.feeds import Feeds
from nonebot_plugin_faguan.browser.tables import ACCOUNT, Tables


class BrowserLink:
    """A table's host is its only admin, and every guest can be written to."""

    account = ACCOUNT
    abilities = Abilities(
        account_pause=(0, 0), platform=Platform(in_browser=True, contact=Contact(ask=texts.STAY_HERE))
    )

    def __init__(self, tables: Tables, feeds: Feeds) -> None:
        self._tables = tables
        self._feeds = feeds

    def delay(self, chat: Chat, *, urgent: bool = True) -> float:
        return 0

    async def send(self, message: Message) -> Sent:
        """A step's notices are filed and never come here. What does is the runtime's own word, which is not stored."""
        if message.chat.private:  # a name alone does not say at which table
            return Sent.REFUSED
        self._feeds.show(message.chat.id, Line(GROUP, message.text))
        return Sent.SENT

    async def mute(self, group: str, account: Account, seconds: int) -> Sent:
        """The game's snapshot says who is muted, and `play` goes by that."""
        return Sent.SENT

    async def friends(self) -> frozenset[Account]:
        return frozenset(name for table in self._tables.latest_first() for name in table.people)

    async def obstacle(self, group: str) -> str:
        return ""

    async def member(self, group: str, account: Account) -> Membership | None:
        table = self._tables.get(group)
        return Membership(account, admin=account == table.host) if table and account in table.people else None

    async def admins(self, group: str) -> frozenset[Account]:
        table = self._tables.get(group)
        return frozenset([table.host] if table else [])

    async def who_is(self, group: str, text: str) -> Account | None:
        return text if await self.in_group(group, text) else None

    async def in_group(self, group: str, account: Account) -> bool:
        return await self.member(group, account) is not None

    async def alive(self, group: str) -> bool:
        return True

    def group_name(self, group: str) -> str:
        table = self._tables.get(group)
        if not table:
            return ""
        return texts.PRACTICE if table.practice else texts.TABLE_OF.format(host=table.host)

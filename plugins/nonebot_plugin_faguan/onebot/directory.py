"""An account's groups and their members, cached where a stale answer does no harm."""

import re
import time
from collections.abc import Awaitable, Callable, Collection
from typing import Any

from cachetools import LRUCache

from faguan_engine.model.inputs import mention
from faguan_engine.model.snapshot import Account
from faguan_engine.reading import names
from nonebot_plugin_faguan.onebot.reading import name_of
from nonebot_plugin_faguan.typed import shown_name

_FRESH_SECONDS = 300
_MOST_KNOWN = 50_000
_LONGEST_CARD = 40
_AFTER_AN_AT = re.compile(r"\s|[\]］/／]|玩家|$")


class Directory:
    def __init__(self, lookup: Callable[..., Awaitable[Any]]) -> None:
        self._lookup = lookup
        self.names: dict[str, str] = {}
        self._members: dict[tuple[str, Account], float] = {}
        self._robots: LRUCache[Account, bool] = LRUCache(_MOST_KNOWN)
        self._cards: dict[tuple[str, str], Account] = {}  # "" where two members have been seen under one

    async def _list(self, action: str, **params: Any) -> list[dict[str, Any]]:
        found = await self._lookup(action, **params)
        return [entry for entry in found if isinstance(entry, dict)] if isinstance(found, list) else []

    async def refresh(self) -> None:
        for group in await self._list("get_group_list"):
            self.names[str(group.get("group_id"))] = names.clean(shown_name(group.get("group_name")))[:20]

    def saw(self, group: str, account: Account, card: str) -> None:
        self.names.setdefault(group, "")
        if len(self._members) > _MOST_KNOWN:
            self._members.clear()
        if len(self._cards) > _MOST_KNOWN:
            self._cards.clear()
        if card and self._cards.setdefault((group, card), account) != account:
            self._cards[group, card] = ""
        self._members[group, account] = time.monotonic() + _FRESH_SECONDS

    async def learn_cards(self, group: str, people: Collection[Account]) -> None:
        for member in await self._list("get_group_member_list", group_id=int(group)):
            if (account := str(member.get("user_id"))) in people:
                self.saw(group, account, name_of(member))

    def with_copied_ats(self, group: str, text: str) -> str:
        """Copying a message turns each @ into plain text with the member's card. This turns it back."""
        head, *tails = text.split("@")
        return head + "".join(self._copied_at(group, tail) for tail in tails)

    def _copied_at(self, group: str, tail: str) -> str:
        for end in range(min(len(tail), _LONGEST_CARD), 0, -1):
            account = self._cards.get((group, tail[:end]))
            if account and _AFTER_AN_AT.match(tail, end):
                return mention(account) + tail[end:]
        return "@" + tail

    def forget(self, group: str, account: Account) -> None:
        self._members.pop((group, account), None)

    async def has(self, group: str, account: Account) -> bool:
        if self._members.get((group, account), 0) > time.monotonic():
            return True
        found = await self._lookup("get_group_member_info", group_id=int(group), user_id=int(account))
        if isinstance(found, dict):
            self.saw(group, account, name_of(found))
        return isinstance(found, dict)

    async def is_robot(self, group: str, account: Account) -> bool:
        """Whether the client marks a member as one of QQ's own bots."""
        if account not in self._robots and account.isdecimal():
            found = await self._lookup("get_group_member_info", group_id=int(group), user_id=int(account))
            if isinstance(found, dict):
                self._robots[account] = bool(found.get("is_robot"))
        return self._robots.get(account, False)

    async def shared_group(self, account: Account) -> str | None:
        await self.refresh()
        for group in sorted(self.names, key=lambda group: (group, account) not in self._members):
            if group.isdecimal() and await self.has(group, account):
                return group
        return None

    async def admins(self, group: str) -> frozenset[Account]:
        members = await self._list("get_group_member_list", group_id=int(group))
        return frozenset(str(member.get("user_id")) for member in members if member.get("role") in ("owner", "admin"))

    async def who_is(self, group: str, text: str) -> Account | None:
        if text.isascii() and text.isdecimal() and len(text) in range(4, 20):
            return text
        members = await self._list("get_group_member_list", group_id=int(group))
        for field in ("card", "nickname"):
            fits = [
                str(m.get("user_id")) for m in members if text in (m.get(field), names.clean(shown_name(m.get(field))))
            ]
            if fits:
                return fits[0] if len(fits) == 1 else None
        return None

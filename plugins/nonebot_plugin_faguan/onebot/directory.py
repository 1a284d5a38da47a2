"""An account's groups and their members, cached where a stale answer does no harm."""

import time
from collections.abc import Awaitable, Callable
from typing import Any

from faguan_engine.model.snapshot import Account
from faguan_engine.parsing import names
from nonebot_plugin_faguan.typed import clean

_FRESH_SECONDS = 300
_MOST_KNOWN = 50_000


class Directory:
    def __init__(self, lookup: Callable[..., Awaitable[Any]]) -> None:
        self._lookup = lookup
        self.names: dict[str, str] = {}
        self._members: dict[tuple[str, Account], float] = {}

    async def _list(self, action: str, **params: Any) -> list[dict[str, Any]]:
        found = await self._lookup(action, **params)
        return [entry for entry in found if isinstance(entry, dict)] if isinstance(found, list) else []

    async def refresh(self) -> None:
        for group in await self._list("get_group_list"):
            self.names[str(group.get("group_id"))] = names.clean(clean(group.get("group_name")))[:20]

    def saw(self, group: str, account: Account) -> None:
        self.names.setdefault(group, "")
        if len(self._members) > _MOST_KNOWN:
            self._members.clear()
        self._members[group, account] = time.monotonic() + _FRESH_SECONDS

    def forget(self, group: str, account: Account) -> None:
        self._members.pop((group, account), None)

    async def has(self, group: str, account: Account) -> bool:
        if self._members.get((group, account), 0) > time.monotonic():
            return True
        found = await self._lookup("get_group_member_info", group_id=int(group), user_id=int(account))
        if isinstance(found, dict):
            self.saw(group, account)
        return isinstance(found, dict)

    async def shares_a_group(self, account: Account) -> bool:
        await self.refresh()
        for group in sorted(self.names, key=lambda group: (group, account) not in self._members):
            if group.isdecimal() and await self.has(group, account):
                return True
        return False

    async def who_is(self, group: str, text: str) -> Account | None:
        if text.isascii() and text.isdecimal() and len(text) in range(4, 20):
            return text
        members = await self._list("get_group_member_list", group_id=int(group))
        for field in ("card", "nickname"):
            fits = [str(m.get("user_id")) for m in members if text in (m.get(field), names.clean(clean(m.get(field))))]
            if fits:
                return fits[0] if len(fits) == 1 else None
        return None

"""Who the account's friends are, by the newest evidence."""

import time
from collections.abc import Awaitable, Callable
from typing import Any

from faguan_engine.model.snapshot import Account

_LIST_LAGS = 3600  # seconds for which a list may still lack a new friend
_ASK_AGAIN = 10  # seconds between two fetches for the sake of one stranger


class Friends:
    def __init__(self, lookup: Callable[..., Awaitable[Any]]) -> None:
        self._lookup = lookup
        self._listed: frozenset[Account] | None = None
        self._added: dict[Account, float] = {}  # announced by `friend_add`, and on no list since
        self._temporary: set[Account] = set()  # their latest message came through a temporary chat
        self._wrote: set[Account] = set()  # unlisted people who have written since the list was fetched
        self._checked: dict[Account, float] = {}

    def added(self, account: Account) -> None:
        self._added[account] = time.monotonic()
        self._temporary.discard(account)

    def wrote(self, account: Account, *, temporary: bool) -> None:
        """Note a private message. That it is labelled a friend's proves nothing, but is a reason to look again."""
        if temporary:
            self._temporary.add(account)
            self._added.pop(account, None)
            return
        self._temporary.discard(account)
        if self._listed is not None and account not in self._listed:
            self._wrote.add(account)

    async def fetch(self) -> frozenset[Account] | None:
        """Fetch the friend list afresh. None on a failure, which is not the same as an empty list."""
        found = await self._lookup("get_friend_list")
        if not isinstance(found, list):
            return None
        listed = frozenset(str(friend.get("user_id")) for friend in found if isinstance(friend, dict))
        now = time.monotonic()
        self._listed = listed
        self._added = {who: at for who, at in self._added.items() if who not in listed and now - at < _LIST_LAGS}
        self._checked = {who: at for who, at in self._checked.items() if now - at < _ASK_AGAIN}
        self._temporary -= listed
        self._wrote.clear()
        return listed.union(self._added)

    async def may_write_to(self, account: Account) -> bool:
        """Whether someone is a friend, for all we know. Writing to a stranger puts the account at risk."""
        if account in self._temporary:
            return False
        if self._listed is None or account in self._listed or account in self._added:
            return True
        if account not in self._wrote or time.monotonic() < self._checked.get(account, -_ASK_AGAIN) + _ASK_AGAIN:
            return False
        friends = await self.fetch()
        if friends is None or account in friends:
            return True
        self._checked[account] = time.monotonic()
        return False

"""The codes that tie a page to whoever types them in a group, and which group each page belongs to."""

import secrets
import time
from dataclasses import dataclass

from cachetools import TTLCache
from starlette.exceptions import HTTPException

from faguan_engine.game.page_codes import LETTERS
from faguan_engine.model.snapshot import Account
from faguan_engine.reading.times import DAY, MINUTE
from faguan_engine.runtime import Runtime
from nonebot_plugin_faguan.browser import limits, texts
from nonebot_plugin_faguan.browser.tables import ACCOUNT

_LENGTH = 6
_MEMO = "seat:"
_REMEMBERED = 90 * DAY  # after the page was last opened
SHORTEST_LIFE = 5 * MINUTE
"""A page is given a new code once its own has less left."""


@dataclass
class _Code:
    page: str  # the digest of its key
    claimant: tuple[str, Account] | None = None  # with their group


class SeatCodes:
    """Codes do not outlast a restart, after which a page that still waits shows a new one."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._codes: TTLCache[str, _Code] = TTLCache(limits.CODES, limits.CODE_SECONDS)
        self._shown: TTLCache[str, str] = TTLCache(limits.CODES, limits.CODE_SECONDS - SHORTEST_LIFE)  # by page
        self._groups: dict[str, str] = {}  # by page
        self._issued = limits.Budget(limits.CODES_A_MINUTE)
        self._wrong = limits.Budget(limits.WRONG_CODES, limits.CODE_SECONDS)

    async def load(self) -> None:
        memos = await self._runtime.archive.memos(ACCOUNT, _MEMO, time.time())
        self._groups = {key.removeprefix(_MEMO): group for key, group in memos.items()}

    def group_of(self, page: str) -> str:
        """Where its code was typed. Whether the page still has a seat is for that group's game to say."""
        return self._groups.get(page, "")

    def remember(self, page: str, group: str) -> None:
        self._groups[page] = group
        self._runtime.remember(ACCOUNT, _MEMO + page, group, expires=time.time() + _REMEMBERED)

    def code_for(self, page: str, address: str) -> str:
        shown = self._shown.get(page, "")
        if shown in self._codes and not self._codes[shown].claimant:
            return shown
        if len(self._codes) >= limits.CODES or not self._issued.spend(address):
            raise HTTPException(429, texts.TOO_MANY_CODES)
        while (code := "".join(secrets.choice(LETTERS) for _ in range(_LENGTH))) in self._codes:
            pass
        self._codes[code] = _Code(page)
        self._shown[page] = code
        return code

    def claim(self, typed: str, group: str, sender: Account) -> str | None:
        """The page whose code this is, if the sender is the first to type it. A guesser is refused unheard."""
        code = self._codes.get(typed) if self._wrong.allows(sender) else None
        if not code or code.claimant not in (None, (group, sender)):
            self._wrong.spend(sender)
            return None
        # Everyone in the group has seen the code, so it opens nothing for anyone else, and nor does an earlier one.
        for other in self._codes.values():
            if other.page == code.page and not other.claimant:
                other.claimant = group, sender
        self.remember(code.page, group)
        return code.page

"""Decides whether a caller has shown that it is the host's QQ client, and says why one is not heard.

On our own, a caller that has not is refused. In someone else's project it is let in for the other plugins, as the
project's own settings say, and we take nothing from it.
"""

import hmac
from contextvars import ContextVar

from nonebot import logger

from nonebot_plugin_faguan.onebot import texts
from nonebot_plugin_faguan.onebot.settings import OneBotSettings

# Each call has a task of its own, and the tasks for its events inherit this. An unsigned POST can name an account
# that is connected, so trust cannot go by account.
_proven: ContextVar[bool] = ContextVar("faguan_caller_proven")


class Guard:
    def __init__(self, settings: OneBotSettings, token: str, where: str) -> None:
        """`where` tells the host where the token is written."""
        self._settings = settings
        self._token = token
        self._where = where
        self.problem = ""  # why the latest caller was not heard, until one is

    @property
    def trusts_caller(self) -> bool:
        """Whether the caller of this task may be heard. A client that the adapter dialled needs a token to be set."""
        return _proven.get(bool(self._settings.access_token))

    def check_token(self, offered: str | None) -> None:
        proven = hmac.compare_digest((offered or "").encode(errors="replace"), self._token.encode())
        _proven.set(proven)
        if proven:
            self.problem = ""
        else:
            self._note((texts.TOKEN_WRONG if offered else texts.TOKEN_MISSING).format(where=self._where))

    def check_post(self) -> bool:
        """Whether POSTs have to be signed, which the adapter then checks. The token does not guard them."""
        signed = bool(self._settings.secret)
        _proven.set(signed)
        if not signed:
            self._note(texts.POST_UNSIGNED)
        return signed

    def note_unproven_connection(self) -> None:
        if _proven.get(None) is None:
            self._note(texts.DIALLED_WITHOUT_TOKEN)

    def _note(self, problem: str) -> None:
        if problem != self.problem:  # clients try again every few seconds
            logger.warning(problem)
        self.problem = problem

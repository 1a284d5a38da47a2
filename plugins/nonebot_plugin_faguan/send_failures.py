"""Why an account's messages are not going out, for the log, `faguan doctor` and the host's page."""

from collections.abc import Callable

from cachetools import TTLCache
from nonebot import logger

from faguan_engine.outbox.link import Chat
from faguan_engine.reading.times import DAY
from nonebot_plugin_faguan import texts

_RUN = 3  # failures in a row, in more than one chat, that put the blame on the account
_MOST_GROUPS = 1000


class SendFailures:
    """One person's private chat is never reported: its failure would show when that person was answered."""

    def __init__(self, account: str, group_name: Callable[[str], str]) -> None:
        self._account = account
        self._group_name = group_name
        self._run: list[Chat] = []
        self._of_account = ""
        self._of_groups: TTLCache[str, str] = TTLCache(_MOST_GROUPS, DAY)

    @property
    def problems(self) -> list[str]:
        """Each lasts until a send goes through."""
        return [self._of_account] if self._of_account else list(self._of_groups.values())

    def title(self, group: str) -> str:
        name = self._group_name(group)
        return f"{name}（{group}）" if name else group

    def failed(self, chat: Chat, cause: str, *, everywhere: bool = False) -> None:
        """`cause` also says what to do. `everywhere`: it would stop a send to any chat."""
        self._run = [*self._run[-_RUN * _RUN :], chat]
        if everywhere or (len(self._run) >= _RUN and len(set(self._run)) > 1):
            problem = texts.ACCOUNT_CANNOT_SEND.format(account=self._account, cause=cause)
            _log_if_new(problem, self._of_account)
            self._of_account = problem
        elif not chat.private:
            self.group_failed(chat.id, cause)

    def group_failed(self, group: str, cause: str) -> None:
        """The cause is that group's alone."""
        problem = texts.GROUP_NOT_REACHED.format(group=self.title(group), cause=cause)
        _log_if_new(problem, self._of_groups.get(group, ""))
        self._of_groups[group] = problem

    def worked(self, chat: Chat) -> None:
        self._run = []
        if self._of_account:
            logger.info(texts.SENDS_AGAIN.format(account=self._account))
            self._of_account = ""
            self._of_groups.clear()
        if not chat.private:
            self.forget(chat.id)

    def forget(self, group: str) -> None:
        self._of_groups.pop(group, None)


def _log_if_new(problem: str, before: str) -> None:
    if problem != before:
        logger.warning(problem)

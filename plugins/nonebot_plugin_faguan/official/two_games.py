"""Asks which game a private message is for, where one person plays in two groups under different ids.

The engine asks this itself of one account in two games, but it cannot know that two accounts are one person.
"""

from collections.abc import Callable, Mapping

from cachetools import TTLCache
from msgspec.structs import replace

from faguan_engine.model.snapshot import Account
from faguan_engine.reading.times import MINUTE
from faguan_engine.runtime import Heard
from nonebot_plugin_faguan.official import texts

_MOST_PEOPLE = 1000
_SHOWN = 20  # characters of the message


class TwoGames:
    def __init__(self, title: Callable[[str], str]) -> None:
        self._title = title
        self._asked: TTLCache[Account, dict[str, Heard]] = TTLCache(_MOST_PEOPLE, 10 * MINUTE)

    def answered(self, chat: Account, text: str) -> Heard | None:
        """The message that was asked about, if this text picks its game. Any other text withdraws the question."""
        choices = self._asked.pop(chat, {})
        return choices.get(str(int(text))) if text.isdecimal() and len(text) < 3 else None

    def ask(self, chat: Account, heard: Heard, accounts: Mapping[str, Account]) -> str:
        """The question to send. `accounts` has their id in each group."""
        numbered = list(enumerate(accounts.items(), 1))
        self._asked[chat] = {str(number): replace(heard, sender=account) for number, (_, account) in numbered}
        choices = "\n".join(f"{number}. {self._title(group)}" for number, (group, _) in numbered)
        return texts.WHICH_GAME.format(text=heard.text[:_SHOWN], choices=choices)

"""What is said about a voice message that came without a transcript."""

from cachetools import TTLCache

from faguan_engine.model.snapshot import Account
from faguan_engine.reading.times import DAY
from faguan_engine.runtime import Runtime
from nonebot_plugin_faguan import texts
from nonebot_plugin_faguan.neighbours import alone

_MOST_CHATS = 10_000


class UnheardVoice:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._told: TTLCache[tuple[Account, str], bool] = TTLCache(_MOST_CHATS, DAY)

    def was_for_us(self, bot: Account, group: str, sender: Account) -> bool:
        if group:
            return sender in self._runtime.people_in_games(bot).get(group, ())
        return alone() or self._runtime.in_a_game(bot, sender)

    def say_so(self, bot: Account, group: str, sender: Account) -> None:
        """Say that it was not heard, once a day in each chat. `group` is "" in private."""
        if (bot, group or sender) not in self._told and self.was_for_us(bot, group, sender):
            self._told[bot, group or sender] = True
            self._runtime.tell(bot, group, texts.VOICE_NOT_HEARD, to="" if group else sender)

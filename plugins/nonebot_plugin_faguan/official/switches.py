"""The two switches that a group's owner has to turn on: hearing every message, and speaking unprompted."""

from collections.abc import Callable

from msgspec import Struct
from nonebot import logger

from faguan_engine.reading.times import HOUR, MINUTE
from nonebot_plugin_faguan.official import ids, texts
from nonebot_plugin_faguan.official.api import Api
from nonebot_plugin_faguan.official.memory import Records, Remember
from nonebot_plugin_faguan.typed import shown_name

_HEARING_PROOF_LASTS = 10 * MINUTE  # the owner may turn it off without our being told
_PUSH_PROOF_LASTS = 6 * HOUR  # that one is reported, and a new proof costs the group a message


class Group(Struct, omit_defaults=True):
    name: str = ""
    hears_all: bool | None = None  # None while nothing has shown it either way
    pushes: bool | None = None


class Switches:
    def __init__(self, api: Api, remember: Remember, now: Callable[[], float]) -> None:
        self._api = api
        self._now = now
        self.groups = Records("group", Group, remember)
        self._heard_all: dict[str, float] = {}  # when each was last shown to be on
        self._pushed: dict[str, float] = {}

    def note_hearing(self, group: str, on: bool | None) -> None:
        if on:
            self._heard_all[group] = self._now()
        if self.groups[group].hears_all != on:
            self.groups[group].hears_all = on
            self.groups.save(group)

    def note_pushes(self, group: str, on: bool) -> None:
        self._pushed[group] = self._now() if on else 0
        if self.groups[group].pushes != on:
            if not on:
                logger.warning(texts.GROUP_PROBLEM.format(group=group, problem=texts.PUSHES_OFF))
            self.groups[group].pushes = on
            self.groups.save(group)

    def heard_all_lately(self, group: str) -> bool:
        return self._now() - self._heard_all.get(group, 0) < _HEARING_PROOF_LASTS

    def pushed_lately(self, group: str) -> bool:
        return self._now() - self._pushed.get(group, 0) < _PUSH_PROOF_LASTS

    async def ask(self, group: str) -> bool:
        """Ask the platform how a group's switches stand. False if it would not say: not every bot may ask."""
        state = await self._api.call("GET", "v2", "groups", ids.theirs(group), "bot_state")
        if not state.ok or not {"allow_proactive_msg", "recv_msg_setting"} <= state.body.keys():
            return False
        self.note_hearing(group, state.body["recv_msg_setting"] == "all")
        self.note_pushes(group, bool(state.body["allow_proactive_msg"]))
        return True

    async def learn(self, group: str) -> None:
        """Fetch a group's switches and name, so that the host hears of a switch before anyone tries to deal."""
        await self.ask(group)
        info = await self._api.call("GET", "v2", "groups", ids.theirs(group), "info")
        if name := shown_name(info.body.get("group_name"))[:20]:
            self.groups[group].name = name
            self.groups.save(group)

    def problems(self, group: str) -> list[str]:
        known = self.groups[group]
        problems = []
        if not known.hears_all:
            problems.append(texts.HEARING_UNPROVEN if known.hears_all is None else texts.HEARING_OFF)
        if known.pushes is False:
            problems.append(texts.PUSHES_OFF)
        return problems

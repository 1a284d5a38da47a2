"""Mutes members, and finds out whether a whole group is muted. Both need the bot to be an admin."""

import asyncio
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, timezone
from typing import Any

import msgspec

from faguan_engine.model.snapshot import Account
from faguan_engine.outbox.link import Sent
from faguan_engine.outbox.tasks import Tasks
from faguan_engine.reading.times import MINUTE
from nonebot_plugin_faguan.official import ids
from nonebot_plugin_faguan.official.api import Answer, Api, Verdict

_MEMBERS_A_CALL = 20
_CALLS_A_MINUTE = 60
_CALLS_A_MINUTE_FOR_ONE_GROUP = 30  # where every mute fails, the other groups' still go
_GATHERING = 0.05  # seconds in which one step's mutes come together
_LOOK_EVERY = 10  # seconds, at each group that has a game
_BETWEEN_LOOKS = 3  # which leaves two thirds of the calls for mutes
_FRESH = 2
_NOT_ALLOWED_FOR = 5 * MINUTE
_BEIJING = timezone(timedelta(hours=8))


class MuteCalls:
    """The one route that both jobs use, kept within its limit."""

    def __init__(self, api: Api, now: Callable[[], float]) -> None:
        self._api = api
        self._now = now
        self._calls: deque[tuple[float, str]] = deque()

    async def call(self, method: str, group: str, body: dict[str, Any] | None = None) -> Answer:
        while self._calls and self._calls[0][0] < self._now() - MINUTE - 1:
            self._calls.popleft()
        own = sum(called == group for _, called in self._calls)
        if len(self._calls) >= _CALLS_A_MINUTE or own >= _CALLS_A_MINUTE_FOR_ONE_GROUP:
            return Answer(held_back=True)
        self._calls.append((self._now(), group))
        return await self._api.call(method, "v2", "groups", ids.theirs(group), "restrict_chat_setting", body=body)


def _fate(answer: Answer) -> Sent:
    if answer.ok:
        return Sent.SENT
    if answer.verdict in (Verdict.TOO_FAST, Verdict.HELD_BACK) or answer.stops_everything:
        return Sent.LATER
    return Sent.REFUSED if answer.refused else Sent.UNKNOWN


@dataclass(frozen=True)
class _Change:
    account: Account
    until: float  # 0 lifts the mute
    fate: asyncio.Future[Sent]


class MemberMutes:
    def __init__(self, calls: MuteCalls, now: Callable[[], float]) -> None:
        self._calls = calls
        self._now = now
        self._gathering: dict[str, list[_Change]] = {}
        self._until: dict[tuple[str, Account], float] = {}
        self._tasks = Tasks()

    async def set(self, group: str, account: Account, seconds: int) -> Sent:
        change = _Change(account, self._now() + seconds if seconds else 0, asyncio.get_running_loop().create_future())
        if group not in self._gathering:
            self._gathering[group] = []
            self._tasks.start(self._send_gathered(group))
        self._gathering[group].append(change)
        return await asyncio.shield(change.fate)

    async def _send_gathered(self, group: str) -> None:
        await asyncio.sleep(_GATHERING)
        changes = self._gathering.pop(group)
        for start in range(0, len(changes), _MEMBERS_A_CALL):
            await self._send(group, changes[start : start + _MEMBERS_A_CALL])

    async def _send(self, group: str, changes: list[_Change]) -> None:
        members = [_member(change, muted=self._is_muted(group, change.account)) for change in changes]
        fate = _fate(await self._calls.call("POST", group, {"members": members}))
        if fate is Sent.REFUSED and len(changes) > 1:  # one of them may be an admin, whom nobody can mute
            await self._send(group, changes[: len(changes) // 2])
            await self._send(group, changes[len(changes) // 2 :])
            return
        if fate is Sent.REFUSED and changes[0].until:  # a restart or an admin may have changed what we know
            member = _member(changes[0], muted=not self._is_muted(group, changes[0].account))
            fate = _fate(await self._calls.call("POST", group, {"members": [member]}))
        for change in changes:
            if fate is Sent.SENT and change.until:
                self._until[group, change.account] = change.until
            elif fate is Sent.SENT:
                self._until.pop((group, change.account), None)
            change.fate.set_result(fate)

    def _is_muted(self, group: str, account: Account) -> bool:
        return self._until.get((group, account), 0) > self._now()


def _member(change: _Change, *, muted: bool) -> dict[str, str]:
    member = {"op": "del", "member_openid": ids.theirs(change.account)}
    if change.until:
        member["op"] = "update" if muted else "add"
        member["mute_expire_at"] = datetime.fromtimestamp(int(change.until), UTC).isoformat()
    return member


class _Period(msgspec.Struct):
    start_at: datetime
    end_at: datetime
    enabled: bool = True

    def covers(self, now: datetime) -> bool:
        start, end = (at if at.tzinfo else at.replace(tzinfo=_BEIJING) for at in (self.start_at, self.end_at))
        return self.enabled and start <= now < end


class _Weekly(msgspec.Struct):
    weekdays: list[int]  # Monday is 1
    start_time: str
    end_time: str
    enabled: bool = True

    def covers(self, now: datetime) -> bool:
        start, end = time.fromisoformat(self.start_time), time.fromisoformat(self.end_time)
        overnight = end <= start
        if now.time() >= start and (overnight or now.time() < end):
            return self.enabled and now.isoweekday() in self.weekdays
        began_yesterday = overnight and now.time() < end
        return self.enabled and began_yesterday and (now - timedelta(days=1)).isoweekday() in self.weekdays


class _Rule(msgspec.Struct):
    mode: str = "none"
    schedule_rules: list[_Period] | None = None
    recurring_rules: list[_Weekly] | None = None


def mutes_everyone(rule: object, now: float) -> bool:
    """Whether a group's `global_rule` is in force. One that cannot be read stops no game."""
    moment = datetime.fromtimestamp(now, _BEIJING)
    try:
        read = msgspec.convert(rule, _Rule)
        periods: list[_Period | _Weekly] = [*(read.schedule_rules or ()), *(read.recurring_rules or ())]
        return read.mode == "always" or (read.mode == "schedule" and any(each.covers(moment) for each in periods))
    except (ValueError, TypeError, msgspec.ValidationError):
        return False


class GroupMutes:
    """No event tells of a group-wide mute, so each group that has a game is asked."""

    def __init__(self, calls: MuteCalls, now: Callable[[], float], changed: Callable[[str, bool], None]) -> None:
        """`changed` is told of a group's first answer, and of each that differs from the last."""
        self._calls = calls
        self._now = now
        self._changed = changed
        self._muted: dict[str, bool] = {}
        self._looked: dict[str, float] = {}  # in the future for a group that will not say

    async def look(self, group: str) -> None:
        if self._now() - self._looked.get(group, 0) < _FRESH:
            return
        answer = await self._calls.call("GET", group)
        fate = _fate(answer)
        self._looked[group] = self._now() + (_NOT_ALLOWED_FOR if fate is Sent.REFUSED else 0)
        muted = mutes_everyone(answer.body.get("global_rule"), self._now())
        if fate is Sent.SENT and self._muted.get(group) != muted:
            self._muted[group] = muted
            self._changed(group, muted)

    async def watch(self, groups: Callable[[], Collection[str]]) -> None:
        while True:
            await asyncio.sleep(_BETWEEN_LOOKS)
            group = min(groups(), key=lambda each: self._looked.get(each, 0), default="")
            if group and self._now() - self._looked.get(group, 0) >= _LOOK_EVERY:
                await self.look(group)

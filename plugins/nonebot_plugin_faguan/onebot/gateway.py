"""Hands QQ's events to the runtime, in their order of arrival. What is not ours goes on to NoneBot untouched."""

import asyncio
from contextlib import suppress
from functools import partial

from cachetools import TTLCache
from nonebot import logger
from nonebot.adapters.onebot.v11 import Bot, Event

from faguan_engine.acting.routing import verb_of
from faguan_engine.model.inputs import mention
from faguan_engine.outbox.tasks import Tasks
from faguan_engine.reading import names
from faguan_engine.reading.times import HOUR
from faguan_engine.runtime import Runtime
from nonebot_plugin_faguan.onebot import texts
from nonebot_plugin_faguan.onebot.guard import Guard
from nonebot_plugin_faguan.onebot.link import OneBotLink
from nonebot_plugin_faguan.onebot.messages import Messages
from nonebot_plugin_faguan.onebot.reading import field, text_of
from nonebot_plugin_faguan.onebot.settings import OneBotSettings
from nonebot_plugin_faguan.pictures import Painter
from nonebot_plugin_faguan.typed import command_text, shown_name

_PATIENCE = 15
_MOST_GROUPS = 1000
_ACCEPTANCE_SECONDS = 2


def _is_expulsion(event: Event) -> bool:
    kind = field(event, "notice_type")
    if kind != "group_decrease":
        return kind == "group_dismiss"
    return field(event, "sub_type") in ("kick_me", "disband") or field(event, "user_id") == str(event.self_id)


def _mute_seconds(event: Event) -> int | None:
    """0 for a mute that is lifted, and None for one with no end: the clients give the whole group's as 0 or -1."""
    if field(event, "sub_type") == "lift_ban":
        return 0
    seconds = field(event, "duration")
    return int(seconds) if seconds.isdecimal() and int(seconds) else None


async def _is_ours(ours: asyncio.Future[bool], event: Event) -> bool:
    """Wait for the runtime's answer, but not for long. Without one, a private message is ours: it may be an order."""
    if not ours.done():
        await asyncio.wait([ours], timeout=_PATIENCE)
    return ours.result() if ours.done() else field(event, "message_type") == "private"


async def _excuse(bot: Bot, group: str) -> None:
    with suppress(Exception):
        await bot.call_api("send_group_msg", group_id=int(group), message=texts.NOT_JUDGING)


class Gateway:
    def __init__(self, runtime: Runtime, settings: OneBotSettings, painter: Painter | None, guard: Guard) -> None:
        self._runtime = runtime
        self._settings = settings
        self._painter = painter
        self._prefixes = settings.prefixes
        self._guard = guard
        self._excused: TTLCache[str, bool] = TTLCache(_MOST_GROUPS, HOUR)
        self._links: dict[str, OneBotLink] = {}
        self._messages = Messages(runtime, settings.prefixes, self._links)
        self._befriending: set[tuple[str, str]] = set()
        self._tasks = Tasks()

    async def takes(self, bot: Bot, event: Event) -> bool:
        """Whether the event was ours. It is handed in before the first wait, which keeps the order of arrival."""
        try:
            ours = self._take(bot, event)
        except Exception as error:
            logger.error(f"An event could not be read: {type(error).__name__}")
            return False
        return ours is not None and await _is_ours(ours, event)

    def problems(self) -> list[str]:
        return [problem for link in self._links.values() for problem in link.failures.problems]

    def disconnected(self, bot: Bot) -> None:
        if link := self._links.pop(bot.self_id, None):
            logger.warning(texts.OFFLINE.format(bot=bot.self_id))
            link.pulse.cancel()
            self._runtime.account_down(bot.self_id, link.pulse.last if link.pulse.overdue else None)

    def connected(self, bot: Bot) -> None:
        if not self._guard.trusts_caller:
            self._guard.note_unproven_connection()
            return
        link = OneBotLink(bot, self._painter, self._settings.superusers, partial(self._gone, bot.self_id))
        self._links[bot.self_id] = link
        self._runtime.account_up(link)
        self._tasks.start(link.directory.refresh())
        self._runtime.when_ready(link.account, lambda: self._tasks.start(self._learn_cards(link)))

    async def _learn_cards(self, link: OneBotLink) -> None:
        """Fetch the players' cards, since a copied ballot may name one who has not spoken since we connected."""
        for group, people in self._runtime.people_in_games(link.account).items():
            await link.directory.learn_cards(group, people)

    def _gone(self, account: str) -> None:
        logger.warning(texts.OFFLINE.format(bot=account))
        if link := self._links.get(account):
            self._runtime.account_down(account, link.pulse.last)

    def _take(self, bot: Bot, event: Event) -> asyncio.Future[bool] | None:
        link = self._links.get(bot.self_id)
        if not link:
            self._say_why_not(bot, event)
        if not link or link.bot is not bot or not self._guard.trusts_caller:
            return None
        if event.post_type == "message":
            self._alive(link)
            return self._messages.take(link, event)
        if event.post_type == "meta_event":
            self._meta(link, event)
        elif event.post_type == "notice":
            self._notice(link, event)
        elif field(event, "request_type") == "friend":
            self._tasks.start(self._befriend(link, field(event, "user_id"), field(event, "flag")))
        return None

    def _say_why_not(self, bot: Bot, event: Event) -> None:
        """Tell a group that sends us a command through a client without the token, once an hour."""
        group = field(event, "group_id")
        if event.post_type != "message" or field(event, "message_type") != "group" or self._guard.trusts_caller:
            return
        text = text_of(event)
        addressed = mention(bot.self_id) in text
        text = command_text(text.replace(mention(bot.self_id), ""), self._prefixes, private=False)
        if group not in self._excused and verb_of(text, private=False, addressed=addressed):
            self._excused[group] = True
            self._tasks.start(_excuse(bot, group))

    def _alive(self, link: OneBotLink) -> None:
        was_online = link.pulse.online
        link.pulse.alive()
        if not was_online:
            self._runtime.account_up(link)

    def _meta(self, link: OneBotLink, event: Event) -> None:
        if field(event, "meta_event_type") == "heartbeat":
            status = dict(getattr(event, "status", None) or {})
            if status.get("online") is False:
                link.pulse.stop()
                return
            self._alive(link)
            link.pulse.heartbeat(max(0, int(field(event, "interval") or 0)) / 1000)
        elif field(event, "sub_type") == "disable":
            link.pulse.stop()
        else:
            self._alive(link)

    def _notice(self, link: OneBotLink, event: Event) -> None:
        kind = field(event, "notice_type")
        user = field(event, "user_id")
        group = field(event, "group_id")
        if kind == "bot_offline":
            link.pulse.stop()
        elif kind == "friend_add":
            link.friendships.added(user)
            self._runtime.befriended(link.account, user)
        elif kind == "friend_recall":
            self._runtime.recall(link.account, "", user, field(event, "message_id"))
        elif kind == "group_recall" and field(event, "operator_id") == user:
            # An admin's recall is no act of the player's, and must not be a way to void their vote.
            self._runtime.recall(link.account, group, user, field(event, "message_id"))
        elif kind == "group_ban" and user in ("0", link.account):
            self._muted(link, group, everyone=user == "0", seconds=_mute_seconds(event))
        elif kind == "group_card":
            link.directory.saw(group, user, shown_name(field(event, "card_new")))
        elif _is_expulsion(event):
            link.failures.forget(group)
            self._runtime.expelled(link.account, group)
        elif kind == "group_decrease":
            link.directory.forget(group, user)
            self._runtime.member_left(link.account, group, user)

    def _muted(self, link: OneBotLink, group: str, *, everyone: bool, seconds: int | None) -> None:
        self._runtime.muted(link.account, group, everyone=everyone, seconds=seconds)
        if seconds == 0:
            link.failures.forget(group)
        elif not everyone and group in self._runtime.people_in_games(link.account):
            link.failures.group_failed(group, texts.BOT_MUTED)

    async def _befriend(self, link: OneBotLink, account: str, flag: str) -> None:
        """Accept a friend request from a member of one of our groups.

        A request may come twice, so the answer to accepting it means nothing: the list says who is a friend.
        """
        group = await link.directory.shared_group(account) if account.isdecimal() else None
        if not group:
            return
        await link.lookup("set_friend_add_request", flag=flag, approve=True)
        if (link.account, account) not in self._befriending:
            self._befriending.add((link.account, account))
            await self._confirm_friendship(link, group, account)
            self._befriending.discard((link.account, account))

    async def _confirm_friendship(self, link: OneBotLink, group: str, account: str) -> None:
        """Check the friend list, and ask in the group for a new request if this one did not take.

        On NapCat two requests in one second share a flag, and only one of them can be accepted.
        """
        for wait in (0, _ACCEPTANCE_SECONDS):
            await asyncio.sleep(wait)
            friends = await link.friends()
            if friends is None or account in friends:
                # The notice of a new friend may never come.
                self._runtime.befriended(link.account, account)
                return
        member = await link.member(group, account)
        name = names.adapted(member.name if member else "", ())
        self._runtime.tell(link.account, group, texts.NOT_ACCEPTED.format(name=name))

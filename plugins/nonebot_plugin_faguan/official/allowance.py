"""What the platform lets us send to each chat: a few replies to each message, and pushes by the minute and the day."""

from collections import deque
from collections.abc import Callable, Mapping
from typing import NamedTuple

from msgspec import Struct

from faguan_engine.outbox.link import UNTIL_THEY_WRITE, Chat
from faguan_engine.reading.times import DAY, HOUR, MINUTE
from nonebot_plugin_faguan.official.memory import Records, Remember
from nonebot_plugin_faguan.official.settings import OfficialSettings

_USABLE_SHARE = 0.95  # of a reply's window, since the platform's clock is not ours
_LONG_MINUTE = MINUTE + 1
_KEPT_MESSAGES = 20
_FEW_REPLIES = 3  # a prompt, and what two teammates decide
_GATHERING_WHEN_FEW = 5  # seconds
_FIRST_BACKOFF, _LAST_BACKOFF = 2, 5 * MINUTE
# Shares of the daily pushes. Messages other than results go freely at first, then ever more rarely, then not at all.
_FREE_SHARE, _THINNED_SHARE = 0.25, 0.8
_THINNING = DAY / 6  # divided by what is left. The gaps then add up to more than a day


class ReplyTo(NamedTuple):
    message: str
    number: int


class Reply(Struct, array_like=True):
    """A message that can be replied to."""

    message: str
    until: float
    used: int = 0  # also the number of the last reply


class ChatAllowance(Struct, omit_defaults=True):
    replies: list[Reply] = []  # the newest last
    pushes: list[float] = []  # when each of the last minute went
    daily: dict[int, int] = {}  # pushes by hour. When the platform's day starts is not known, so ours rolls
    refused_until: float = 0  # no push is tried before then
    replies_wait: float = 0  # this and the next: until when the platform has told us to slow down
    pushes_wait: float = 0
    backoff: float = 0


def _key(chat: Chat) -> str:
    return f"{'private' if chat.private else 'group'}:{chat.id}"


class Allowance:
    def __init__(self, settings: OfficialSettings, remember: Remember, now: Callable[[], float]) -> None:
        self._settings = settings
        self._now = now
        self._started = now()
        self._replied: dict[Chat, float] = {}  # when each chat last had a reply
        self._chats = Records("chat", ChatAllowance, remember)
        self._all_pushes: dict[bool, deque[float]] = {True: deque(), False: deque()}  # by whether they were private

    def load(self, memos: Mapping[str, str]) -> None:
        self._chats.load(memos)
        for private, times in self._all_pushes.items():
            chats = [held for key, held in self._chats.records.items() if key.startswith(_key(Chat("", private)))]
            times.extend(sorted(at for held in chats for at in held.pushes))

    def _of(self, chat: Chat) -> ChatAllowance:
        return self._chats[_key(chat)]

    def _most_replies(self, chat: Chat) -> int:
        return self._settings.private_replies if chat.private else self._settings.group_replies

    def _window(self, chat: Chat) -> float:
        settings = self._settings
        return _USABLE_SHARE * (settings.private_window if chat.private else settings.group_window)

    def heard(self, chat: Chat, message: str, sent: float) -> bool:
        """Note a message that can be replied to. False for a second copy, which allows no further replies."""
        held = self._of(chat)
        if any(reply.message == message for reply in held.replies):
            return False
        since = min(sent, self._now()) if sent else self._now()
        held.replies = [*held.replies, Reply(message, since + self._window(chat))][-_KEPT_MESSAGES:]
        # A group's chatter is not worth a write each: its replies lapse in minutes, and it takes pushes.
        if chat.private:
            self._chats.save(_key(chat))
        return True

    def knows_all_replies(self, chat: Chat, message: str) -> bool:
        """False for a message from before this run, since a crash may have lost the count of replies to it."""
        earliest = self._started + self._window(chat)
        return any(reply.message == message and reply.until >= earliest for reply in self._of(chat).replies)

    def _usable(self, chat: Chat) -> list[Reply]:
        now, most = self._now(), self._most_replies(chat)
        return [reply for reply in self._of(chat).replies if reply.until > now and reply.used < most]

    def replies_left(self, chat: Chat) -> int:
        return sum(self._most_replies(chat) - reply.used for reply in self._usable(chat))

    def takes_pushes(self, chat: Chat) -> bool:
        """Whether a push has gone through today, and none was refused since."""
        return self.pushed_today(chat) > 0 and self.push_delay(chat, urgent=True) != UNTIL_THEY_WRITE

    def delay(self, chat: Chat, *, urgent: bool) -> float:
        if not self._usable(chat):
            return self.push_delay(chat, urgent=urgent)
        earliest = self._of(chat).replies_wait
        # What is no result then waits a moment for company, unless they have just written and may await a receipt.
        if not urgent and self._short_of_replies(chat) and self._usable(chat)[-1].used:
            earliest = max(earliest, self._replied.get(chat, 0) + _GATHERING_WHEN_FEW)
        return max(0, earliest - self._now())

    def _short_of_replies(self, chat: Chat) -> bool:
        """Whether a person's few remaining replies may be the only way to reach them."""
        return chat.private and self.replies_left(chat) <= _FEW_REPLIES and not self.takes_pushes(chat)

    def has_reply_to_spare(self, chat: Chat) -> bool:
        return self.replies_left(chat) > 1 and not self._short_of_replies(chat) and not self._of(chat).backoff

    def has_push_to_spare(self, chat: Chat) -> bool:
        lately = sum(self._now() - at < _LONG_MINUTE for at in self._all_pushes[chat.private])
        across = self._settings.private_pushes if chat.private else self._settings.group_pushes
        return lately < across / 2 and not self.push_delay(chat, urgent=False)

    def has_other_reply(self, chat: Chat, message: str) -> bool:
        return any(reply.message != message for reply in self._usable(chat))

    def was_answered(self, chat: Chat, message: str) -> bool:
        return any(reply.message == message and reply.used for reply in self._of(chat).replies)

    def day_is_spent(self, chat: Chat) -> bool:
        return self.pushed_today(chat) >= self._settings.daily_pushes

    def push_delay(self, chat: Chat, *, urgent: bool) -> float:
        held, now, settings = self._of(chat), self._now(), self._settings
        across = settings.private_pushes if chat.private else settings.group_pushes
        if not across or held.refused_until > now:
            return UNTIL_THEY_WRITE
        earliest = max(
            held.pushes_wait,
            _room_at(held.pushes, settings.chat_pushes),
            _room_at(list(self._all_pushes[chat.private]), across),
            self._daily_room_at(chat, urgent=urgent),
        )
        return max(0, earliest - now)

    def pushed_today(self, chat: Chat) -> int:
        held, hour = self._of(chat), int(self._now() // HOUR)
        held.daily = {past: count for past, count in held.daily.items() if hour - past <= DAY // HOUR}
        return sum(held.daily.values())

    def _daily_room_at(self, chat: Chat, *, urgent: bool) -> float:
        held, used, most = self._of(chat), self.pushed_today(chat), self._settings.daily_pushes
        left = most - used if urgent else most * _THINNED_SHARE - used
        if left <= 0:
            return (min(held.daily) + 1) * HOUR + DAY
        if urgent or used < most * _FREE_SHARE or not held.pushes:
            return 0
        return held.pushes[-1] + _THINNING / left

    def take_reply(self, chat: Chat) -> ReplyTo | None:
        """The newest message that can be replied to, and the reply's number."""
        usable = self._usable(chat)
        if not usable:
            return None
        reply = usable[-1]
        reply.used += 1
        self._replied[chat] = self._now()
        self._chats.save(_key(chat))
        return ReplyTo(reply.message, reply.used)

    def take_push(self, chat: Chat) -> None:
        held, now = self._of(chat), self._now()
        held.pushes = [*(at for at in held.pushes if now - at < _LONG_MINUTE), now]
        held.daily[int(now // HOUR)] = held.daily.get(int(now // HOUR), 0) + 1
        everyones = self._all_pushes[chat.private]
        everyones.append(now)
        while now - everyones[0] > _LONG_MINUTE:
            everyones.popleft()
        self._chats.save(_key(chat))

    def give_back(self, chat: Chat, reply: ReplyTo | None) -> None:
        """The last send certainly did not go, so it has used nothing of a message's replies or of the day."""
        held = self._of(chat)
        for known in held.replies:
            if (known.message, known.used) == reply:
                known.used -= 1
        if not reply and held.daily:
            hour = max(held.daily)
            held.daily[hour] = max(0, held.daily[hour] - 1)
        self._chats.save(_key(chat))

    def avoid(self, chat: Chat, message: str) -> None:
        """That one message cannot be replied to."""
        for reply in self._of(chat).replies:
            if reply.message == message:
                reply.until = 0
        self._chats.save(_key(chat))

    def expire(self, chat: Chat, message: str | None = None) -> None:
        """That message can no longer be replied to, and nor can an older one. With None, no message can."""
        for reply in self._of(chat).replies:
            reply.until = 0
            if reply.message == message:
                break
        self._chats.save(_key(chat))

    def refuse_pushes(self, chat: Chat, seconds: float) -> None:
        """Try no push to this chat for so long. 0 seconds allows them again."""
        self._of(chat).refused_until = self._now() + seconds
        self._chats.save(_key(chat))

    def slow_down(self, chat: Chat, *, replies: bool) -> None:
        held = self._of(chat)
        held.backoff = min(max(_FIRST_BACKOFF, held.backoff * 2), _LAST_BACKOFF)
        held.pushes_wait = self._now() + held.backoff
        if replies:
            held.replies_wait = held.pushes_wait

    def went_through(self, chat: Chat) -> None:
        self._of(chat).backoff = 0


def _room_at(times: list[float], most: int) -> float:
    """When a minute that holds these sends has room for another."""
    return times[-most] + _LONG_MINUTE if len(times) >= most else 0

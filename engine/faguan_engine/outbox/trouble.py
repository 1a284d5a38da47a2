"""What keeps an account from speaking though it is connected: a run of failed sends, or a mute."""

from dataclasses import dataclass

from faguan_engine.outbox.link import UNTIL_THEY_WRITE, Chat, Sent
from faguan_engine.reading.times import MINUTE

_RUN = 3  # failed sends in a row
_RUN_CHATS = 2
# Sending on into a mute risks a ban, so one whose end is not known is tried seldom.
_MUTE_RETRIES = (MINUTE, 5 * MINUTE, 15 * MINUTE, 60 * MINUTE)


class FailureRun:
    """The sends that have failed since the last one that went out."""

    def __init__(self) -> None:
        self.since = 0.0  # when the first of them began; 0 if there is none
        self.outage = False
        self._chats: list[Chat] = []
        self._telling = False  # it is more than a few people who cannot be written to
        self._known_bad: set[Chat] = set()  # they have failed while others worked, so they say nothing of the account

    def failed(self, chat: Chat, fate: Sent, began: float) -> None:
        if chat in self._known_bad and fate is not Sent.OFFLINE:
            return
        self.since = self.since or began
        if self.outage:
            self._chats = [*{*self._chats, chat}]
            return
        self._chats.append(chat)
        self._telling = self._telling or fate is Sent.UNKNOWN or not chat.private
        widespread = len(self._chats) >= _RUN and len(set(self._chats)) >= _RUN_CHATS
        self.outage = fate is Sent.OFFLINE or (self._telling and widespread)

    @property
    def chats(self) -> set[Chat]:
        return set(self._chats)

    def succeeded(self, chat: Chat) -> None:
        self._known_bad.update(self._chats)
        self._known_bad.discard(chat)
        self._chats = []
        self._telling = False
        self.outage = False
        self.since = 0


@dataclass
class _Mute:
    until: float
    tries: int = 0  # refused sends, if that is how we know of it


class Silences:
    """The groups in which the account or everyone may not speak. Times are the event loop's."""

    def __init__(self) -> None:
        self._everyone: dict[str, float] = {}  # since when
        self._account: dict[str, _Mute] = {}
        self._expelled: set[str] = set()

    def everyone_since(self, group: str) -> float | None:
        return self._everyone.get(group)

    def account_muted(self, group: str, now: float) -> bool:
        """Whether the account is muted in a group. A mute that was only inferred lasts until a send goes through."""
        mute = self._account.get(group)
        return bool(mute and (mute.tries or mute.until > now))

    def expelled(self, group: str) -> bool:
        return group in self._expelled

    def delay(self, group: str, now: float) -> float:
        if group in self._everyone:
            return UNTIL_THEY_WRITE
        mute = self._account.get(group)
        return max(0, mute.until - now) if mute else 0

    def note(self, group: str, *, everyone: bool, seconds: int | None, now: float) -> None:
        """Note a mute of the account or of everyone. `seconds` is 0 if it is lifted, and None if it has no end."""
        if seconds == 0 and everyone:
            self._everyone.pop(group, None)
            # A send that was refused may have been refused for this.
            if group in self._account and self._account[group].tries:
                del self._account[group]
        elif seconds == 0:
            self._account.pop(group, None)
        elif everyone:
            self._everyone.setdefault(group, now)
        else:
            self._account[group] = _Mute(now + seconds if seconds else UNTIL_THEY_WRITE)

    def refused(self, group: str, now: float) -> None:
        mute = self._account.setdefault(group, _Mute(now))
        if mute.until <= now:
            mute.until = now + _MUTE_RETRIES[min(mute.tries, len(_MUTE_RETRIES) - 1)]
            mute.tries += 1

    def spoke(self, group: str) -> bool:
        """A send went through. True if that ends a mute that was only inferred."""
        if group in self._account and self._account[group].tries:
            del self._account[group]
            return True
        return False

    def lift(self, group: str) -> None:
        self._everyone.pop(group, None)
        self._account.pop(group, None)

    def reconnected(self) -> None:
        """Forget the account's own mutes, whose end may have been missed. The next send will tell."""
        self._account.clear()

    def expel(self, group: str) -> None:
        self.lift(group)
        self._expelled.add(group)

    def heard_from(self, group: str) -> None:
        self._expelled.discard(group)

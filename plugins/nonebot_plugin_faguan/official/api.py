"""What the platform's answers mean. Every code that we know is in the one table here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from http import HTTPStatus
from typing import Any, Protocol

from nonebot_plugin_faguan.official import texts


class Verdict(Enum):
    SENT = auto()
    REPEATED = auto()  # this reply's number has been used
    EXPIRED = auto()  # the message can no longer be replied to, and nor can an older one
    UNANSWERABLE = auto()  # this one message cannot be replied to
    TOO_FAST = auto()
    NO_PUSHES = auto()  # the group's owner, or the person, does not allow them
    NOT_ADDED = auto()  # the person has not added the bot, or has removed it
    MUTED = auto()
    NOT_A_MEMBER = auto()
    SCREENED = auto()
    LINK = auto()  # something in it was taken for a link
    TOO_LONG = auto()
    NO_BUTTONS = auto()
    BAD_TOKEN = auto()
    NOT_WHITELISTED = auto()
    BOT_OFFLINE = auto()
    UNREACHED = auto()  # the request never reached the platform
    HELD_BACK = auto()  # we made no request, since it would have gone over a limit
    UNKNOWN = auto()


# Each verdict's codes, and what the host is told: the cause, and what to do.
_TABLE: dict[Verdict, tuple[tuple[int, ...], str]] = {
    Verdict.REPEATED: ((40054005,), ""),
    Verdict.EXPIRED: ((40034005, 40034128, 304103), ""),
    Verdict.UNANSWERABLE: ((40034024, 304026, 304027), ""),
    Verdict.TOO_FAST: ((40034100,), texts.TOO_FAST),
    Verdict.NO_PUSHES: ((40034105, 40034102, 40054013), ""),
    Verdict.NOT_ADDED: ((40054004,), ""),
    Verdict.MUTED: ((40054002,), texts.BOT_MUTED),
    Verdict.NOT_A_MEMBER: ((40054003, 40034101), texts.NOT_A_MEMBER),
    Verdict.SCREENED: ((40034006,), texts.SCREENED),
    Verdict.LINK: ((40054010, 40034028, 304003), texts.SCREENED),
    Verdict.TOO_LONG: ((40054007, 40054018), texts.TOO_LONG),
    Verdict.NO_BUTTONS: ((304036, 304037), ""),
    Verdict.BAD_TOKEN: ((11243, 11244), texts.BAD_TOKEN),
    Verdict.NOT_WHITELISTED: ((11298, 40023002), texts.NOT_WHITELISTED),
    Verdict.BOT_OFFLINE: ((40054016,), texts.BOT_OFFLINE),
    Verdict.UNKNOWN: ((), texts.UNKNOWN_FAILURE),
}
_BY_CODE = {code: verdict for verdict, (codes, _) in _TABLE.items() for code in codes}
_BY_STATUS: dict[int, Verdict] = {
    HTTPStatus.TOO_MANY_REQUESTS: Verdict.TOO_FAST,
    HTTPStatus.UNAUTHORIZED: Verdict.BAD_TOKEN,
}


@dataclass(frozen=True)
class Answer:
    status: int = 0  # 0 if none came
    body: Mapping[str, Any] = field(default_factory=dict)
    unreached: str = ""  # why the request certainly did not leave, for the host
    held_back: bool = False

    @property
    def codes(self) -> list[int]:
        """The answer's error codes. The documents name one key and the platform has used another, with any status."""
        values = (str(self.body.get(key)) for key in ("err_code", "code"))
        return [int(value) for value in values if value.isdecimal() and int(value)]

    @property
    def ok(self) -> bool:
        return self.status in (HTTPStatus.OK, HTTPStatus.NO_CONTENT) and not self.codes

    @property
    def verdict(self) -> Verdict:
        """What became of a send. Only an id in the answer proves that the message was taken."""
        if self.unreached:
            return Verdict.UNREACHED
        if self.held_back:
            return Verdict.HELD_BACK
        if self.ok and self.body.get("id"):
            return Verdict.SENT
        for code in self.codes:
            if code in _BY_CODE:
                return _BY_CODE[code]
        return _BY_STATUS.get(self.status, Verdict.UNKNOWN)

    @property
    def refused(self) -> bool:
        """The platform turned the request down, rather than failing at it."""
        return not self.ok and 0 < self.status < HTTPStatus.INTERNAL_SERVER_ERROR

    @property
    def stops_everything(self) -> bool:
        """No other call would fare better."""
        return self.verdict in (Verdict.UNREACHED, Verdict.BAD_TOKEN, Verdict.NOT_WHITELISTED, Verdict.BOT_OFFLINE)

    @property
    def label(self) -> str:
        """The code to look up. The platform's own message is never shown, since it may quote what was sent."""
        if self.codes:
            return texts.ERROR_CODE.format(code="/".join(map(str, dict.fromkeys(self.codes))))
        return f"HTTP {self.status}" if self.status else texts.NO_ANSWER

    @property
    def cause(self) -> str:
        """Why the call failed and what to do, for the host. Empty for a failure that is part of normal running."""
        _, told = _TABLE.get(self.verdict, ((), ""))
        return self.unreached or told.format(code=self.label)


class Api(Protocol):
    async def call(self, method: str, *path: str, body: Mapping[str, Any] | None = None) -> Answer:
        """Make one call. It never raises, and gives up after some time."""

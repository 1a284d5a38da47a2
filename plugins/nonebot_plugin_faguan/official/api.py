"""What the platform's answers mean."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Protocol


class Verdict(Enum):
    SENT = auto()
    REPEATED = auto()  # this reply's number has been used
    EXPIRED = auto()  # the message can no longer be replied to
    TOO_FAST = auto()
    NO_PUSHES = auto()  # the group's owner, or the person, does not allow them
    NOT_ADDED = auto()  # the person has not added the bot, or has removed it
    MUTED = auto()
    NOT_A_MEMBER = auto()
    SCREENED = auto()
    OFFLINE = auto()  # the request never reached the platform
    UNKNOWN = auto()


_VERDICTS = {
    40054005: Verdict.REPEATED,
    40034005: Verdict.EXPIRED,
    40034128: Verdict.EXPIRED,
    304103: Verdict.EXPIRED,
    40034100: Verdict.TOO_FAST,
    40034105: Verdict.NO_PUSHES,
    40054013: Verdict.NO_PUSHES,
    40054004: Verdict.NOT_ADDED,
    40054002: Verdict.MUTED,
    40054003: Verdict.NOT_A_MEMBER,
    40034006: Verdict.SCREENED,
    40054010: Verdict.SCREENED,  # it was taken to hold a link
}
_TOO_MANY_REQUESTS = 429


@dataclass(frozen=True)
class Answer:
    status: int = 0  # 0 if none came
    body: Mapping[str, Any] = field(default_factory=dict)
    reached: bool = True  # False: the request certainly did not leave

    @property
    def codes(self) -> list[int]:
        """The documents name one key, the platform has used the other, and either may come with HTTP 200."""
        values = (str(self.body.get(key)) for key in ("err_code", "code"))
        return [int(value) for value in values if value.isdecimal() and int(value)]

    @property
    def ok(self) -> bool:
        return self.status in (200, 204) and not self.codes

    @property
    def verdict(self) -> Verdict:
        """Of a send. Only an id proves that a message was taken."""
        if not self.reached:
            return Verdict.OFFLINE
        if self.ok and self.body.get("id"):
            return Verdict.SENT
        for code in self.codes:
            if code in _VERDICTS:
                return _VERDICTS[code]
        return Verdict.TOO_FAST if self.status == _TOO_MANY_REQUESTS else Verdict.UNKNOWN


class Api(Protocol):
    async def call(self, method: str, *path: str, body: Mapping[str, Any] | None = None) -> Answer:
        """It never raises, and gives up after some time."""

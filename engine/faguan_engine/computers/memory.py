"""What is stored of the computers' minds, as `Play.computers`."""

from collections.abc import Hashable
from contextlib import suppress
from functools import cache
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw, Struct

from faguan_engine.contract import Computer, PastMove, Post, Seat

C = TypeVar("C")
M = TypeVar("M")


class Round(Struct, omit_defaults=True):
    """The computers are asked one after another, round after round, until none has anything to send."""

    phase_number: int = 0
    closing: bool = False
    last_call: bool = False
    number: int = 0  # how many rounds of this kind have begun
    waiting: list[Seat] = []  # who is still to be asked in this one
    lively: bool = False  # somebody has sent something in it


class Mind(Struct, Generic[M], omit_defaults=True):
    """What one computer remembers."""

    memory: M
    turns: int = 0  # how often it has sent something
    earlier: list[PastMove] = []


class Minds(Struct, Generic[C], omit_defaults=True):
    common: C
    round: Round
    own: dict[Seat, Raw] = {}  # each `Mind`, which is decoded only when its computer is asked
    team_talk: dict[Seat, list[Post]] = {}  # what each has yet to be shown
    questions: list[tuple[Seat, Post]] = []  # who owes an answer to which post
    questioned: list[tuple[Seat, Seat, int, Seat]] = []  # computer, person and turn, for each question of this phase
    round_over: int = 0  # the number of the last phase in which a computer was the last to speak


@cache
def _decoder(container: Any, content: Hashable) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(container[content])


def _read(stored: Raw | None, container: Any, content: Any) -> Any:
    """None if nothing is stored, or nothing that today's computers can read."""
    with suppress(msgspec.ValidationError):
        return _decoder(container, content).decode(stored or b"null")
    return None


def read_minds(stored: Raw, computer: Computer[Any, Any]) -> Minds[Any] | None:
    minds: Minds[Any] | None = _read(stored, Minds, computer.common_type)
    return minds


def read_mind(stored: Raw | None, computer: Computer[Any, Any]) -> Mind[Any]:
    return _read(stored, Mind, computer.memory_type) or Mind(computer.memory_type())


def stored(minds: Minds[Any] | Mind[Any]) -> Raw:
    return Raw(msgspec.json.encode(minds))

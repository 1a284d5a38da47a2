"""The turn that a version is handed: it writes the version's wishes into the step."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

import msgspec

from faguan_engine.contract import PHASE, Offence, Priority, Result, Seat, Sheet, Turn
from faguan_engine.model.effects import GROUP, Kind
from faguan_engine.model.snapshot import Stage
from faguan_engine.parsing.times import HOUR
from faguan_engine.views.scene import Scene

if TYPE_CHECKING:
    from faguan_engine.game.context import Step

REMINDER = "engine:reminder"
_SHORTEST_WARNING = 15


def _each(seats: Seat | Iterable[Seat]) -> Iterable[Seat]:
    return (seats,) if isinstance(seats, int) else seats


class StepTurn(Scene, Turn):
    def __init__(self, step: "Step") -> None:
        super().__init__(step.game, step.now)
        self.step = step
        self.prompted: list[Seat] = []
        self.offences: list[tuple[Seat, Offence]] = []
        self.opened = False  # a phase has opened in this step
        self.results_end: int | None = None  # how many parts had been said by then
        self.dealt = False
        self.closing = False
        self.finished = False

    def save(self) -> None:
        """Write the version's state back into the room."""
        if "state" in self.__dict__:
            self.play.state = msgspec.Raw(msgspec.json.encode(self.state))
            self.play.state_format = self.version.state_format

    def move_deadline(self, deadline: int) -> None:
        """Set the phase's deadline, with a reminder before it where there is time for one."""
        timers, warning = self.play.timers, min(HOUR, self.play.length // 4)
        timers[PHASE] = deadline
        timers.pop(REMINDER, None)
        if _SHORTEST_WARNING <= warning < deadline - self.base:
            timers[REMINDER] = deadline - warning
        self.read_clock()

    @cached_property
    def _dice(self) -> Random:
        assert self.game.deal
        self.play.draws += 1
        return Random(f"{self.game.deal.seed}:{self.play.draws}")

    @property
    def dice(self) -> Random:
        return self._dice

    def kept(self) -> Mapping[str, str]:
        return {record.key: record.lines[0] for record in self.step.recorded(Kind.KEPT)}

    def announce(
        self, text: str, *, priority: Priority = Priority.RESULT, merge: str = "", sheet: Sheet | None = None
    ) -> None:
        self.step.send(GROUP, text, priority=priority, merge=merge, sheet=sheet)

    def tell(self, seats: Seat | Iterable[Seat], text: str, *, priority: Priority = Priority.RESULT) -> None:
        for seat in _each(seats):
            self.step.send(self.game.players[seat - 1].account, text, priority=priority, seat=seat)

    def tell_judges(self, text: str) -> None:
        self.step.tell_judges(text)

    def reply(self, text: str, *, merge: str = "") -> None:
        self.step.reply(text, merge=merge)

    def prompt(self, seats: Seat | Iterable[Seat]) -> None:
        self.prompted += _each(seats)

    def open_phase(self, name: str, title: str, seconds: int, *, dark: bool = False) -> None:
        play = self.play
        play.phase, play.title, play.length, play.dark = name, title, max(1, seconds), dark
        play.interrupted = play.idle = False
        if not self.opened:
            self.opened, self.results_end = True, len(self.step.parts)
        self.move_deadline(self.base + play.length)

    def close_phase(self) -> None:
        self.closing = True

    def set_timer(self, name: str, seconds: int | None) -> None:
        if seconds is None:
            self.play.timers.pop(name, None)
        else:
            self.play.timers[name] = self.base + max(1, seconds)

    def finish(self, winner: str, results: Sequence[Result]) -> None:
        self.play.winner, self.play.results = winner, list(results)
        self.end()

    def end(self) -> None:
        game = self.game
        game.stage, game.ended, game.paused, game.gate, game.proposal = Stage.OVER, self.now, 0, 0, None
        self.play.timers = {}
        self.finished = True

    def record(self, title: str, lines: Iterable[str]) -> None:
        self.step.chronicle(title, *lines)

    def archive(self, day: int, title: str, public: Iterable[str], secret: Iterable[str] = ()) -> None:
        self.step.record(Kind.VOTE, day, title, public, secret)

    def note(self, seat: Seat, text: str) -> None:
        self.step.record(Kind.POST, seat, "", [text])

    def keep(self, key: str, text: str) -> None:
        self.step.record(Kind.KEPT, key, "", [text])

    def offence(self, seat: Seat, kind: Offence) -> None:
        self.offences.append((seat, kind))

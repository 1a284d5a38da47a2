"""The turn that a version is handed: it writes the version's wishes into the step."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from random import Random

import msgspec

from faguan_engine.contract import Offence, Priority, Refusal, Result, Seat, Sheet, Turn
from faguan_engine.game import clock, texts
from faguan_engine.game.collector import Collector
from faguan_engine.model.effects import GROUP, Kind, Part, Purpose
from faguan_engine.model.snapshot import Column, Floor, FloorState, is_computer
from faguan_engine.views.scene import Scene

_SILENT_TURNS = 2
_TIME_TO_CHOOSE = 15


def _each(seats: Seat | Iterable[Seat]) -> Iterable[Seat]:
    return (seats,) if isinstance(seats, int) else seats


class StepTurn(Scene, Turn):
    def __init__(self, step: Collector) -> None:
        super().__init__(step.game, step.now)
        self.step = step
        self.prompted: list[Seat] = []
        self.offences: list[tuple[Seat, Offence]] = []
        self.opened = False  # a phase has opened in this step
        self.results_end: int | None = None  # how many of the step's parts came before that opening
        self._opening_is_next = False
        self.restarted = False  # the clock has started anew: for a phase, a speaker, or by the rules
        self.dealt = False
        self.closing = False
        self.finished = False

    def save(self) -> None:
        """Write the version's state back into the room."""
        if "state" in self.__dict__:
            self.play.state = msgspec.Raw(msgspec.json.encode(self.state))
            self.play.state_format = self.version.state_format

    def move_deadline(self, deadline: int) -> None:
        clock.set_deadline(self.game, deadline, self.now)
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
        self,
        text: str,
        *,
        priority: Priority = Priority.RESULT,
        merge: str = "",
        sheet: Sheet | None = None,
        on_page: Sheet | None = None,
    ) -> None:
        self.step.send(GROUP, self._for_the_group(text, on_page), priority=priority, merge=merge, sheet=sheet)

    def call(self, seats: Iterable[Seat], text: str, *, how: str = "") -> None:
        self.step.send(GROUP, self._for_the_group(text + how, text if how else None), pings=self.step.pings(seats))

    def _for_the_group(self, text: str, on_page: str | Sheet | None) -> Part:
        """An announcement as a part. The first one after a phase has opened is marked as that phase's opening."""
        purpose = Purpose.OPENING if self._opening_is_next else Purpose.NEWS
        self._opening_is_next = False
        return Part(text, purpose, on_page=on_page)

    def tell(
        self, seats: Seat | Iterable[Seat], text: str, *, priority: Priority = Priority.RESULT, how: str = ""
    ) -> None:
        part = Part(text + how, on_page=text if how else None)
        for seat in _each(seats):
            self.step.send(self.game.players[seat - 1].account, part, priority=priority, seat=seat)

    def tell_judges(self, text: str) -> None:
        self.step.tell_judges(text)

    def reply(self, text: str, *, merge: str = "") -> None:
        self.step.reply(text, merge=merge)

    def prompt(self, seats: Seat | Iterable[Seat]) -> None:
        self.prompted += _each(seats)

    def open_phase(self, name: str, title: str, seconds: int, *, dark: bool = False) -> None:
        play = self.play
        if self.expects_everyone:
            play.excused = []
        play.phase = name
        play.title = title
        play.length = max(1, seconds)
        play.dark = dark
        play.interrupted = False
        play.idle = False
        play.floor = None
        play.phases += 1
        play.ordered = []
        play.amend_agenda(moves=(), passes=False, people_are_done=False, closing=False)
        if dark or name in self.version.attended_phases:
            play.hinted = []
        self._opening_is_next = True
        if not self.opened:
            self.opened = True
            self.results_end = len(self.step.parts)
        self.restart_clock()

    def excuse(self, seat: Seat) -> None:
        if seat not in self.excused:
            self.play.excused.append(seat)
            self.read_clock()

    def hand_over(self, seat: Seat) -> None:
        """A seat has a new holder. Its leave lapses, but the newcomer is excused a day that is mostly gone."""
        self.play.excused = [other for other in self.play.excused if other != seat]
        if self.expects_everyone and 2 * self.time_left < self.play.length:
            self.play.excused.append(seat)
        self.read_clock()

    def note_secret_order(self, seat: Seat) -> None:
        """Note who has to be told if an undo drops their order. Call it first, as an order may open the next phase."""
        self.play.ordered = sorted({*self.play.ordered, seat})

    def restart_clock(self) -> None:
        self.play.floor_state = FloorState(withheld=self._withheld())
        clock.start(self.game, self.now, withheld=self.play.floor_state.withheld)
        self.restarted = True
        self.read_clock()

    def _withheld(self) -> int:
        """The seconds that are cut from the turn of a speaker who has gone quiet."""
        floor = self.play.floor
        if not floor or not self.version.quiet_turn or self.game.clock.whole_turns:
            return 0
        silent_turns = self.game.clock.silent_turns.get(self.game.players[floor.speaker - 1].account, 0)
        return max(0, self.play.length - self.version.quiet_turn) if silent_turns >= _SILENT_TURNS else 0

    def open_floor(self, speakers: Sequence[Seat], seconds: int, *, chooser: Seat = 0) -> None:
        self.play.length = max(1, seconds)
        self._call(speakers)
        if chooser in self.people and self.speaker in self.computers:
            self.play.floor_state = FloorState(chooser=chooser)
            self.set_timer(clock.CHOICE, min(_TIME_TO_CHOOSE, self.play.length // 2))

    def pass_floor(self) -> None:
        if self.next_speakers:
            self._call(self.next_speakers)
        elif self.speaker:
            # The floor stays with the last speaker, to whom an undo returns it.
            self.close_phase()

    def leave_floor(self, seat: Seat) -> None:
        if seat == self.speaker:
            self._call(self.next_speakers)
        elif self.play.floor and seat in self.next_speakers:
            self.play.floor.waiting.remove(seat)
            self.read_clock()

    def _call(self, speakers: Sequence[Seat]) -> None:
        if speakers:
            self.play.floor = Floor(speakers[0], list(speakers[1:]))
            self.restart_clock()
        else:
            self.play.floor = None
            self.read_clock()
            self.close_phase()

    def close_phase(self) -> None:
        self.closing = True

    def cut_phase(self) -> None:
        self.closing = False
        self.prompted = []
        # Returned to this moment, a computer would only do the same again.
        if not is_computer(self.step.sender):
            self.save()
            self.step.checkpoint(self.play, self.step.group.booked)

    def set_timer(self, name: str, seconds: int | None) -> None:
        clock.set_timer(self.game, name, seconds, self.now)

    def finish(self, winner: str, results: Sequence[Result]) -> None:
        self.play.winner = winner
        self.play.results = list(results)
        self.end()

    def end(self) -> None:
        clock.end(self.game, self.now)
        self.read_clock()
        self.finished = True

    def record(self, title: str, lines: Iterable[str]) -> None:
        self.step.chronicle(title, *lines)

    def chart_votes(self, column: str, votes: Mapping[Seat, Sequence[Seat]]) -> None:
        self.play.add_to_chart(Column(column, votes={voter: list(targets) for voter, targets in votes.items()}))

    def chart_exits(self, column: str, causes: Mapping[Seat, str]) -> None:
        self.play.add_to_chart(Column(column, exits=dict(causes)))

    def archive(self, day: int, title: str, public: Iterable[str], secret: Iterable[str] = ()) -> None:
        self.game.clock.written = []
        self.step.record(Kind.VOTE, day, title, public, secret)

    def note(self, seat: Seat, text: str) -> None:
        self.step.record(Kind.POST, seat, "", [text])

    def keep(self, key: str, text: str) -> None:
        self.step.record(Kind.KEPT, key, "", [text])

    def offence(self, seat: Seat, kind: Offence) -> None:
        if seat in self.people:
            self.offences.append((seat, kind))
        elif seat == self.step.seat:
            # A computer is never fined. It keeps the rules instead, so a message that would break them is not sent.
            raise Refusal(texts.COMPUTER_MAY_NOT)

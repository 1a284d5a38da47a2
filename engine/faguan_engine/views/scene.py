"""A game at one moment, for reading: the version's table, and each person's view of it."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any
from zoneinfo import ZoneInfo

import msgspec

from faguan_engine.contract import Length, Offer, Onlooker, Options, Roster, Seat, Table, View, Viewer
from faguan_engine.model import registry
from faguan_engine.model.snapshot import Account, Game, Play, Player
from faguan_engine.reading import texts as reading_texts
from faguan_engine.reading import times
from faguan_engine.reading.options import ZONE
from faguan_engine.views import texts

_SHORT = 2 * times.MINUTE


@lru_cache(1024)
def _clock(at: int, zone: ZoneInfo) -> str:
    """Cached, since every view of a vote lists every ballot's time."""
    return f"{datetime.fromtimestamp(at, zone):%m-%d %H:%M:%S}"


class _Seats(Roster):
    """The roster, with a mark on a seat whose name would mislead as to whether a computer has it.

    A substitute answers both to the seat's name and to their own.
    """

    def __init__(self, players: Sequence[Player], *, masked: bool) -> None:
        self.computers = tuple(seat for seat, player in enumerate(players, 1) if player.computer)
        self.people = frozenset(range(1, len(players) + 1)).difference(self.computers)
        self._marked: dict[Seat, str] = {}
        for seat in self.computers:
            name = players[seat - 1].name
            if not name.startswith(reading_texts.WORD):
                self._marked[seat] = name + texts.MARK
        own_names = {}
        if not masked:
            own_names = {seat: player.known_as for seat, player in enumerate(players, 1) if player.known_as}
        for seat in own_names:
            name = players[seat - 1].name
            if seat not in self.computers and name.startswith(reading_texts.WORD):
                self._marked[seat] = name + texts.PERSON_MARK
        aliases = {name: seat for seat, name in (*self._marked.items(), *own_names.items())}
        super().__init__([player.name for player in players], aliases)

    def label(self, seat: Seat) -> str:
        return f"{seat}号 {self._marked.get(seat) or self.names[seat - 1]}"


@lru_cache(256)
def _seats(holders: tuple[tuple[Account, str, str], ...], masked: bool) -> _Seats:
    """Cached, since every step reads the seats and hardly any changes them."""
    return _Seats([Player(account, name, known_as) for account, name, known_as in holders], masked=masked)


class Scene(Table):
    def __init__(self, game: Game, now: int) -> None:
        self.game = game
        self.now = now
        self.version = registry.version(game.version)
        self.options = Options(game.options)
        self.zone = ZoneInfo(game.options[ZONE.name])
        self.judged = any(map(game.sees_secrets, game.desk.judges))
        self.read_seats()
        self.read_clock()

    def read_seats(self) -> None:
        holders = [(player.account, player.name, player.known_as) for player in self.game.players]
        self.roster = seats = _seats(tuple(holders), self.options.masked)
        self.computers = seats.computers
        self.people = seats.people

    def read_clock(self) -> None:
        deadline = self.game.deadline
        play = self.game.play
        self.time_left = max(0, deadline - self.counts_from) if deadline else 0
        self.interrupted = bool(play and play.interrupted)
        self.excused = frozenset(play.excused if play else ())
        floor = play.floor if play and self.game.playing else None
        self.speaker = floor.speaker if floor else 0
        self.next_speakers = tuple(floor.waiting) if floor else ()

    def holder(self, seat: Seat) -> int:
        return self.game.players[seat - 1].holder

    @property
    def counts_from(self) -> int:
        return self.game.counts_from(self.now)

    @property
    def play(self) -> Play:
        assert self.game.play
        return self.game.play

    @cached_property
    def state(self) -> Any:
        play = self.play
        version = self.version
        if play.state_format == version.state_format:
            return msgspec.json.decode(play.state, type=version.state_type)
        if play.state_format > version.state_format:
            raise ValueError(f"this game was saved by a later release of {version.name}")
        upgraded = version.upgrade(msgspec.json.decode(play.state), play.state_format)
        return msgspec.json.decode(msgspec.json.encode(upgraded), type=version.state_type)

    @cached_property
    def deck(self) -> list[str]:
        """The roles that were dealt, in the version's own order: the order of the deal would give the seats away."""
        return sorted(self.game.deal.roles, key=self.version.roles.index) if self.game.deal else []

    def view(self, viewer: Viewer) -> View:
        return self.version.view(self.state, viewer, self)

    def offers(self, seat: Seat) -> list[Offer]:
        return self.version.offered(self.state, seat, self) if self.game.playing else []

    @property
    def expects_everyone(self) -> bool:
        return self.play.phase in self.version.attended_phases

    @property
    def on_leave(self) -> frozenset[Seat]:
        """Who is excused from this very phase."""
        return self.excused if self.expects_everyone else frozenset()

    def pending(self) -> dict[Seat, str]:
        return self.version.pending(self.state, self) if self.game.playing else {}

    def is_in(self, seat: Seat) -> bool:
        """Whether the seat is still in the game, as far as everyone knows."""
        return self.view(Onlooker.PUBLIC).rows[seat - 1].alive

    def living(self) -> set[Seat]:
        """The seats that are still in the game, as far as everyone knows."""
        return {row.seat for row in self.view(Onlooker.PUBLIC).rows if row.alive}

    def living_people(self) -> list[Seat]:
        return sorted(self.living() & self.people) if self.people else []

    def people_are_in(self) -> bool:
        return bool(self.living_people())

    def awaited(self) -> frozenset[Seat]:
        """The people whom the phase waits for. Nobody waits for a computer."""
        if not self.people:
            return frozenset()
        seats = list(self.pending())
        if self.computers and self.game.playing and not self.people_are_in():
            # With only computers to vote, the day would be over before a last word was said.
            seats += [*self.view(Onlooker.JUDGE).owing, self.speaker]
        return self.people.intersection(seats)

    def deadline_text(self, timer: str = "") -> str:
        """The deadline in words: the phase's, or that of one of the version's timers. Empty if there is none."""
        deadline = self.play.timers.get(timer) if timer else self.game.deadline
        if not deadline:
            return ""
        seconds = max(0, deadline - self.counts_from)
        left = times.rough(seconds)
        if self.game.clock.paused or self.game.clock.stalled:
            return texts.PAUSED_DEADLINE.format(left=left)
        # The wait for a phase's messages moves its deadline, so that a time of day would be wrong when it is read.
        if self.game.clock.awaits_delivery and seconds <= _SHORT:
            return texts.NEAR_DEADLINE.format(left=left)
        return texts.DEADLINE.format(when=times.near(deadline, self.now, self.zone), left=left)

    def clock(self, at: int) -> str:
        return _clock(at, self.zone)

    def clock_to_the_minute(self, at: int) -> str:
        return self.clock(at).rpartition(":")[0]

    def seconds(self, length: Length) -> int:
        value = self.game.options.get(length.name) or length.standard
        if at := times.time_of_day(value):
            return times.first(at, self.now + int(length.hours * times.HOUR / 2), self.zone) - self.now
        return times.duration(value) or 1

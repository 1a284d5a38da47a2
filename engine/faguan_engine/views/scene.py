"""A game at one moment, for reading: the version's table, and each person's view of it."""

from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any
from zoneinfo import ZoneInfo

import msgspec

from faguan_engine.contract import Length, Offer, Options, Roster, Seat, Table, View, Viewer
from faguan_engine.model import registry
from faguan_engine.model.snapshot import Game, Play
from faguan_engine.parsing import times
from faguan_engine.parsing.options import ZONE
from faguan_engine.texts import play as say


@lru_cache(1024)
def _clock(at: int, zone: ZoneInfo) -> str:
    """Cached, since every view of a vote lists every ballot's time."""
    return f"{datetime.fromtimestamp(at, zone):%m-%d %H:%M:%S}"


class Scene(Table):
    def __init__(self, game: Game, now: int) -> None:
        self.game, self.now = game, now
        self.version = registry.version(game.version)
        self.options = Options(game.options)
        self.roster = Roster([player.name for player in game.players])
        self.zone = ZoneInfo(game.options[ZONE.name])
        self.judged = any(map(game.sees_secrets, game.judges))
        self.read_clock()

    def read_clock(self) -> None:
        deadline, play = self.game.deadline, self.game.play
        self.time_left = max(0, deadline - self.base) if deadline else 0
        self.interrupted = bool(play and play.interrupted)
        floor = play.floor if play and self.game.playing else None
        self.speaker = floor.speaker if floor else 0
        self.next_speakers = tuple(floor.waiting) if floor else ()

    @property
    def base(self) -> int:
        return self.game.reading(self.now)

    @property
    def play(self) -> Play:
        assert self.game.play
        return self.game.play

    @cached_property
    def state(self) -> Any:
        play, version = self.play, self.version
        if play.state_format == version.state_format:
            return msgspec.json.decode(play.state, type=version.state_type)
        if play.state_format > version.state_format:
            raise ValueError(f"this game was saved by a later release of {version.name}")
        upgraded = version.upgrade(msgspec.json.decode(play.state), play.state_format)
        return msgspec.json.decode(msgspec.json.encode(upgraded), type=version.state_type)

    def view(self, viewer: Viewer) -> View:
        return self.version.view(self.state, viewer, self)

    def offers(self, seat: Seat) -> list[Offer]:
        return self.version.offered(self.state, seat, self) if self.game.playing else []

    def pending(self) -> dict[Seat, str]:
        return self.version.pending(self.state, self) if self.game.playing else {}

    def deadline_text(self) -> str:
        deadline = self.game.deadline
        if not deadline:
            return ""
        left = times.rough(max(0, deadline - self.base))
        if self.game.paused:
            return say.PAUSED_DEADLINE.format(left=left)
        return say.DEADLINE.format(when=times.near(deadline, self.now, self.zone), left=left)

    def clock(self, at: int) -> str:
        return _clock(at, self.zone)

    def seconds(self, length: Length) -> int:
        value = self.game.options.get(length.name) or length.standard
        if at := times.time_of_day(value):
            return times.first(at, self.now + int(length.hours * times.HOUR / 2), self.zone) - self.now
        return times.duration(value) or 1

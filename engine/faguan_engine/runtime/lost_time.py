"""What has kept a room's players from playing, as the inputs that tell its game so before any timer fires."""

from faguan_engine.model.inputs import ClockSet, Gap, Resumed, Stalled
from faguan_engine.model.snapshot import Game, Stage
from faguan_engine.outbox.sender import Sender

_CLOCK_SLACK = 5  # seconds by which a stored game may be ahead of the clock, as another host's may be


class LostTime:
    """An outage and a correction of the system's clock, of which the game has yet to be told."""

    def __init__(self) -> None:
        self.since = 0  # players could not reach the game from then on
        self.set_back = 0  # the seconds by which the clock was

    def note_outage(self, since: int) -> None:
        self.since = self.since or since

    def note_set_back(self, seconds: int) -> None:
        self.set_back += seconds
        self.since = max(0, self.since - seconds)

    def note_loaded(self, game: Game, now: int) -> None:
        """Notice a clock that was corrected while we were not running."""
        ahead = max(game.clock.last_step, self.since) - now
        if ahead > _CLOCK_SLACK and not self.set_back:
            self.note_set_back(ahead)

    def correction(self, now: int) -> ClockSet | None:
        return ClockSet(now, back=self.set_back) if self.set_back else None

    def take_outage(self, now: int) -> Gap | None:
        since, self.since = self.since, 0
        return Gap(now, since) if since else None


def change_of_stall(game: Game, group: str, sender: Sender, now: int) -> Stalled | Resumed | None:
    """The input that brings a live game into line with whether its group can be spoken in."""
    stall = sender.stall(group) if game.stage is not Stage.SIGNUP else None
    if not stall:
        return Resumed(now) if game.clock.stall else None
    why, seconds = stall
    if why is game.clock.stall:
        return None
    since = now - int(seconds)
    return Stalled(min(since, game.due - 1) if game.due else since, why)

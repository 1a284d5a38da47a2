"""The game's clock. Only this module moves a timer or stops one.

Theory of operation
-------------------
A timer is a Unix time in the snapshot: the phase's deadline, its reminder, or one that the version has set. Nothing
counts down. The driver sends a `Tick` when `Room.due` is reached, and `timing.tick` fires the earliest timer.

Players must never lose time in which they could not play. So there are three ways for the clock to stand still, and
in each the timers stay as they are while `Game.due` hides them. When it is over, `shift` moves them all by the time
that has passed.

    why                                             since           starts with     ends with
    a person, a fault or an empty table paused it   clock.paused    pause, halt     resume
    the bot or the group cannot speak               clock.stalled   stall           end_stall, resume
    a phase's announcement has yet to go out        clock.held      await_delivery  delivered

They can overlap. A pause and a stall share one starting moment, `Game.counts_from`, so no second is given back twice,
and a timer that is set meanwhile counts from that moment too. The wait for an announcement has a number, its gate,
which the notices carry: the report on an older announcement cannot start a newer phase.

Two things are learnt only afterwards: an outage (`timing.gap` shifts the timers by its length) and a system clock that
was set back (`set_back`). Each of these changes comes from a journalled input, so a replay has the same deadlines.
"""

from enum import Enum, auto

from faguan_engine.contract import PHASE
from faguan_engine.model.agenda import Agenda
from faguan_engine.model.snapshot import Game, Play, Stage, Stall
from faguan_engine.reading.times import HOUR, MINUTE

REMINDER = "engine:reminder"
NUDGE = "engine:nudge"
CHOICE = "engine:choice"  # while it runs, a computer who has the floor does not speak

_MEMBERS_SIGNUP = 30 * MINUTE
_HOSTED_SIGNUP = 12 * HOUR
_SHORTEST_WARNING = 15
_SHORTEST_WARNING_TO_A_SPEAKER = 5 * MINUTE  # in a quick round it would only interrupt them
# The wait for an announcement is given back once it is a fiftieth of the phase.
_DELAY_SHARE = 50
_SHORTEST_DELAY = 2
_CORRECTION_SHARE = 4  # a phase is long, for `set_back`, if it lasts four times the correction


class Stop(Enum):
    PAUSED = auto()
    UNDELIVERED = auto()  # the announcement has yet to go out
    GROUP_MUTED = auto()
    BOT_MUTED = auto()
    SENDS_FAIL = auto()
    # Only the runtime knows of these two, and the time is given back afterwards.
    OFFLINE = auto()
    NOT_STORING = auto()


def why_stopped(game: Game) -> Stop | None:
    """Why the clock stands still, as far as the snapshot knows. None if it runs."""
    if game.clock.paused:
        return Stop.PAUSED
    if game.clock.stall:
        return Stop[game.clock.stall.name]
    if game.clock.gate:
        return Stop.UNDELIVERED
    return None


def _play(game: Game) -> Play:
    assert game.play
    return game.play


def set_deadline(game: Game, deadline: int, now: int) -> None:
    """Set the deadline of the check-in or the phase, with a reminder before it where there is time for one."""
    if not game.play:
        game.clock.checkin_until = deadline
        return
    play = game.play
    warning = min(HOUR, play.length // 4)
    shortest = _SHORTEST_WARNING_TO_A_SPEAKER if play.floor else _SHORTEST_WARNING
    play.timers[PHASE] = deadline
    play.timers.pop(REMINDER, None)
    if shortest <= warning < deadline - game.counts_from(now):
        play.timers[REMINDER] = deadline - warning


def renew_signup(game: Game, now: int) -> None:
    """Restart the time after which a casual sign-up lapses. A judge's gets longer: it may be for the evening."""
    patience = _HOSTED_SIGNUP if game.desk.hosted else _MEMBERS_SIGNUP
    game.clock.lapses = now + patience if game.policy.deals_itself else 0


def keep_signup_open(game: Game) -> None:
    game.stage = Stage.SIGNUP
    game.clock.lapses = 0


def start_checkin(game: Game, until: int) -> None:
    game.stage = Stage.CHECKIN
    game.clock.checkin_until = until


def end_checkin(game: Game) -> None:
    game.stage = Stage.SIGNUP
    game.clock.checkin_until = 0


def start(game: Game, now: int, *, withheld: int = 0) -> None:
    """Give the phase, or its speaker, their whole time from now, less what is `withheld`."""
    play = _play(game)
    play.timers.pop(NUDGE, None)
    play.timers.pop(CHOICE, None)
    set_deadline(game, game.counts_from(now) + play.length - withheld, now)


def rewind(game: Game, now: int) -> None:
    """Move a restored phase's further timers to the place that they would have if it opened now."""
    play = _play(game)
    opened = play.timers[PHASE] - play.length
    others = {name: at for name, at in play.timers.items() if name not in (PHASE, REMINDER)}
    play.timers = {name: game.counts_from(now) + max(1, at - opened) for name, at in others.items()}


def set_timer(game: Game, name: str, seconds: int | None, now: int) -> None:
    timers = _play(game).timers
    if seconds is None:
        timers.pop(name, None)
    else:
        timers[name] = game.counts_from(now) + max(1, seconds)


def take_due(game: Game) -> str:
    """The name of the timer that fires next. It is removed, unless it is the phase's deadline."""
    timers = _play(game).timers
    # Whatever is due together with the deadline belongs to the phase, and comes first.
    name = min(timers, key=lambda name: (timers[name], name == PHASE))
    if name != PHASE:
        del timers[name]
    return name


def shift(game: Game, seconds: int) -> None:
    """Move every timer."""
    if game.stage is Stage.CHECKIN:
        game.clock.checkin_until += seconds
    elif game.play:
        game.play.timers = {name: at + seconds for name, at in game.play.timers.items()}
        if game.clock.gate:
            game.clock.held += seconds


def pause(game: Game, now: int) -> None:
    game.clock.paused = game.counts_from(now)
    game.clock.quiet_since = now


def pause_deserted(game: Game, now: int) -> None:
    """Pause because everyone has left."""
    pause(game, now)
    game.clock.deserted = True


def resume(game: Game, now: int) -> None:
    """End a pause, and any stall with it: whoever resumes the game has decided that it can go on."""
    shift(game, now - game.counts_from(now))
    game.clock.paused = 0
    game.clock.stalled = 0
    game.clock.stall = None
    game.clock.deserted = False
    game.clock.silence = 0
    game.clock.unplayed = 0


def stall(game: Game, why: Stall, now: int) -> None:
    game.clock.stalled = game.counts_from(now)
    game.clock.stall = why


def end_stall(game: Game, now: int) -> None:
    if not game.clock.paused:
        shift(game, now - game.clock.stalled)
    game.clock.stalled = 0
    game.clock.stall = None


def set_back(game: Game, seconds: int) -> bool:
    """Follow the system's clock back by some seconds. True if the deadline has moved with it.

    A short phase keeps the time that it had left. A long one keeps the time of day that its players were told.
    """
    running = not game.clock.paused and not game.clock.stalled
    keeps_its_hour = running and game.play is not None and seconds * _CORRECTION_SHARE <= game.play.length
    if not keeps_its_hour:
        shift(game, -seconds)
    elif game.clock.gate:
        game.clock.held -= seconds
    game.clock.last_step -= seconds
    if game.clock.paused:
        game.clock.paused -= seconds
    if game.clock.stalled:
        game.clock.stalled -= seconds
    if game.clock.lapses:
        game.clock.lapses -= seconds
    if game.clock.quiet_since:
        game.clock.quiet_since -= seconds
    if game.clock.timed_out:
        game.clock.timed_out -= seconds
    if game.clock.opened_at:
        game.clock.opened_at -= seconds
    if game.desk.proposal:
        game.desk.proposal.until -= seconds
    return not keeps_its_hour


def halt(game: Game, now: int) -> None:
    """Pause a game after a fault. If it was waiting for an announcement, that wait ends and is given back."""
    if game.clock.gate:
        shift(game, game.counts_from(now) - game.clock.held)
    pause(game, now)
    game.clock.gate = 0
    _play(game).amend_agenda(passes=False, people_are_done=False, closing=False, play_out=None)


def stop(game: Game) -> None:
    """Drop every timer, pause and wait, and the computers' unfinished work, since the game is over."""
    game.clock.paused = 0
    game.clock.stalled = 0
    game.clock.stall = None
    game.clock.deserted = False
    game.clock.gate = 0
    _play(game).timers = {}
    _play(game).agenda = Agenda()


def end(game: Game, now: int) -> None:
    """End a game that was dealt."""
    game.stage = Stage.OVER
    game.ended = now
    game.desk.proposal = None
    game.desk.flags = []  # they may quote a question, and talk is not kept for ever
    stop(game)


def await_delivery(game: Game, now: int) -> int:
    """Stand still until the notices with the returned gate are out. 0 where nobody reports deliveries."""
    if game.clock.awaits_delivery:
        game.clock.gates += 1
        game.clock.gate = game.clock.gates
        game.clock.held = game.counts_from(now)
    return game.clock.gate


def delivered(game: Game, now: int) -> int:
    """End the wait for an announcement, and return the seconds that were given back."""
    play = _play(game)
    delay = game.counts_from(now) - game.clock.held
    game.clock.gate = 0
    overdue = min(play.timers.values()) <= game.counts_from(now)
    if not overdue and (delay < _SHORTEST_DELAY or delay * _DELAY_SHARE < play.length):
        return 0
    shift(game, delay)
    return delay

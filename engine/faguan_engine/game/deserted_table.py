"""A table that everyone has left.

Any game pauses after two days and two nights in which nobody wrote. It is then deserted, and so is a casual game that
stays paused and silent for an hour. Players who have given up a casual game may well go on chatting, so mere talk keeps
it for only four days and nights, or four hours of a pause.

A deserted game says nothing more. A casual one also hears no talk, and ends when someone opens another or after a day.
`Room.due` wakes the room for the hours and for the day.
"""

from msgspec.structs import replace

from faguan_engine.game import clock, texts
from faguan_engine.game.collector import Collector
from faguan_engine.game.context import Step
from faguan_engine.model.effects import Outcome
from faguan_engine.model.inputs import Deserted, Tick
from faguan_engine.model.snapshot import Account, AutoPause, Room

_SILENT_DAYS_AND_NIGHTS = 4
_UNPLAYED_DAYS_AND_NIGHTS = 8


def heard(room: Room, sender: Account, now: int) -> Room:
    """The room once this person has sent something. Even a refused message shows that they are there."""
    game = room.game
    if not game or game.clock.deserted:
        return room
    waits = bool(game.clock.paused) and game.policy.ends_when_deserted
    if not (game.clock.silence or waits) or sender not in game.accounts:
        return room
    return replace(room, game=replace(game, clock=replace(game.clock, silence=0, quiet_since=now if waits else 0)))


def played(room: Room, sender: Account) -> Room:
    """The room once this person has sent something that was meant for the game."""
    game = room.game
    if not game or not game.clock.unplayed or sender not in game.accounts:
        return room
    return replace(room, game=replace(game, clock=replace(game.clock, unplayed=0)))


def is_asleep(room: Room) -> bool:
    """Whether the room's game is a deserted casual one, which neither hears nor records talk."""
    return bool(room.game and room.game.clock.deserted and room.game.policy.ends_when_deserted)


def phase_opened(step: Step) -> None:
    """Count a day or a night that has begun. Its parts, such as a PK or the late night, belong to it."""
    game = step.game
    wanted = step.group.auto_pause
    if wanted is AutoPause.NEVER or (wanted is AutoPause.CASUAL and not game.policy.ends_when_deserted):
        return
    play = step.turn.play
    last = step.before.game.play if step.before.game and not step.turn.dealt else None
    if not last or last.dark != play.dark or last.phase == play.phase:
        game.clock.silence += 1
        if game.policy.ends_when_deserted:
            game.clock.unplayed += 1
    has_left = game.clock.silence > _SILENT_DAYS_AND_NIGHTS or game.clock.unplayed > _UNPLAYED_DAYS_AND_NIGHTS
    if has_left and isinstance(step.event, Tick):
        desert(step)


def desert(step: Collector) -> None:
    """Mark the game as deserted. The group is told only if that stops a clock which was running."""
    game = step.game
    if not game.playing or game.clock.deserted:
        return
    if not game.clock.paused:
        step.announce(texts.DESERTED + (texts.PLAYERS_RESUME if game.policy.players_decide else texts.JUDGE_RESUMES))
    step.event = Deserted(step.now)
    step.replay = True
    clock.pause_deserted(game, step.now)


def pause_ran_out(step: Collector) -> Outcome:
    """The whole step of a `Tick` in a pause. It runs none of the version's code, which may be why the game paused."""
    due = step.room.due
    if due is not None and due <= step.now:
        if step.game.clock.deserted:
            abandon(step)
        else:
            desert(step)
    return step.outcome()


def abandon(step: Collector) -> None:
    """End a deserted game, without its story: nobody is there to hear it, and `/复盘` has it."""
    game = step.game
    if game.playing:
        clock.end(game, step.now)
        game.clock.abandoned = True

"""Pauses a game that everyone has left, so that it does not run on and on."""

from msgspec.structs import replace

from faguan_engine.game import clock, texts
from faguan_engine.game.context import Step
from faguan_engine.model.inputs import ComputersDone, Deserted, Tick
from faguan_engine.model.snapshot import Account, AutoPause, Room

_SILENT_DAYS_AND_NIGHTS = 4


def heard(room: Room, sender: Account) -> Room:
    """The room once this person has sent something. Even a refused message shows that they are there."""
    game = room.game
    if game and game.clock.silence and sender in game.accounts:
        return replace(room, game=replace(game, clock=replace(game.clock, silence=0)))
    return room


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
    if (
        game.clock.silence > _SILENT_DAYS_AND_NIGHTS
        and isinstance(step.event, Tick | ComputersDone)
        and not game.closing
    ):
        pause(step)


def pause(step: Step) -> None:
    game = step.game
    if not game.playing or game.clock.paused:
        return
    step.event = Deserted(step.now)
    step.replay = True
    clock.pause_deserted(game, step.now)
    step.turn.read_clock()
    step.announce(texts.DESERTED + (texts.PLAYERS_RESUME if game.policy.ends_when_deserted else texts.JUDGE_RESUMES))

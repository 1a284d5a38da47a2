"""The game waits while the bot or its players cannot speak, and follows a correction of the system's clock."""

from faguan_engine.game import clock, texts
from faguan_engine.game.context import Step
from faguan_engine.model.inputs import ClockSet, Stalled
from faguan_engine.model.snapshot import Stage, Stall
from faguan_engine.reading.times import MINUTE
from faguan_engine.views import wording
from faguan_engine.views.scene import Scene

_FOR_THE_JUDGE = {
    Stall.GROUP_MUTED: texts.GROUP_MUTED,
    Stall.BOT_MUTED: texts.BOT_MUTED,
    Stall.SENDS_FAIL: texts.SENDS_FAIL,
}
_AFTERWARDS = {
    Stall.GROUP_MUTED: texts.WHILE_GROUP_MUTED,
    Stall.BOT_MUTED: texts.WHILE_BOT_MUTED,
    Stall.SENDS_FAIL: texts.WHILE_SENDS_FAILED,
}


def stalled(step: Step, event: Stalled) -> None:
    game = step.game
    if game.stage not in (Stage.PLAYING, Stage.CHECKIN):
        return
    clock.stall(game, event.why, step.now)
    step.replay = bool(game.play)
    if game.play:
        game.play.interrupted = True
    if game.clock.deserted:
        return
    if event.why is Stall.SENDS_FAIL:
        step.announce(texts.SENDS_FAIL)  # it also gives the outbox something to try
    step.tell_judges(_FOR_THE_JUDGE[event.why], harmless=True)


def resumed(step: Step) -> None:
    game = step.game
    if not game.clock.stall:
        return
    why = _AFTERWARDS[game.clock.stall]
    since = game.clock.stalled
    clock.end_stall(game, step.now)
    if game.stage not in (Stage.PLAYING, Stage.CHECKIN):
        return
    step.replay = bool(game.play)
    if game.play:
        game.play.interrupted = True  # this may be a later phase than the one that was stalled
    if game.clock.deserted:
        return
    turn = step.turn
    told = texts.RESUMED_BUT_PAUSED if game.clock.paused else texts.RESUMED
    step.announce(wording.lines(told.format(since=turn.clock(since), why=why), turn.deadline_text()))


def clock_set(step: Step, event: ClockSet) -> None:
    game = step.game
    if not game.live:
        return
    moved = clock.set_back(game, event.back)
    step.now = game.clock.last_step
    step.replay = bool(game.play)
    if moved and game.due and game.deadline and event.back >= MINUTE:
        step.announce(texts.CLOCK_SET + Scene(game, max(game.clock.last_step, event.at)).deadline_text())

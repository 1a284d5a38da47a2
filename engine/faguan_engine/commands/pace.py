"""The judge runs the clock."""

from faguan_engine import clock, limits
from faguan_engine.commands import signup
from faguan_engine.contract import Refusal
from faguan_engine.model import Stage
from faguan_engine.step import flow, rollcall, timing
from faguan_engine.step.work import Work
from faguan_engine.texts import desk as say
from faguan_engine.texts import play


def _running(work: Work) -> int:
    if not work.game.deadline:
        raise Refusal(say.NOTHING_RUNS)
    return work.game.deadline


def next_phase(work: Work, _: str) -> None:
    _running(work)
    if work.game.stage is Stage.CHECKIN:
        rollcall.close(work, on_time=True)
    else:
        flow.close(work)
    work.confirm(say.DONE)


def extend(work: Work, text: str) -> None:
    game, act, current = work.game, work.act, _running(work)
    if game.paused and not clock.duration(text):
        raise Refusal(say.RESUME_FIRST)
    deadline = clock.deadline(text, current, work.now, act.zone)
    if not deadline or not act.base < deadline <= act.base + limits.PHASE_SECONDS:
        raise Refusal(say.BAD_TIME.format(verb="延时"))
    if game.play:
        act.move_deadline(deadline)
    else:
        game.checkin_until = deadline
    work.publish(say.EXTENDED.format(deadline=act.deadline_text()))


def pause(work: Work, _: str) -> None:
    if work.game.paused:
        raise Refusal(say.PAUSED_ALREADY)
    work.game.paused = work.now
    work.publish(say.PAUSED.format(left=clock.rough(work.act.time_left)))


def resume(work: Work, _: str) -> None:
    game = work.game
    if not game.paused:
        raise Refusal(say.NOT_PAUSED)
    timing.shift(game, work.now - game.paused)
    game.paused = 0
    work.act.read_clock()
    work.publish(say.RESUMED.format(deadline=work.act.deadline_text()))


def urge(work: Work, _: str) -> None:
    _running(work)
    if work.game.playing:
        timing.remind(work, asked=True)
    elif all(player.checked_in for player in work.game.players):
        raise Refusal(say.NOBODY_TO_URGE)
    else:
        signup.remind_absent(work)
    work.confirm(play.URGED)

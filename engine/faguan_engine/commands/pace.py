"""The judge runs the clock."""

from faguan_engine.commands import plain_conditions, signup
from faguan_engine.commands.catalog import ForPlayers, When, Who, command, hosts
from faguan_engine.commands.majority import Request
from faguan_engine.contract import Refusal
from faguan_engine.game import clock, flow, rollcall, timing
from faguan_engine.game.context import Step
from faguan_engine.model import limits
from faguan_engine.model.snapshot import Stage
from faguan_engine.parsing import times
from faguan_engine.texts import casual, play
from faguan_engine.texts import desk as say


def _running(step: Step) -> int:
    if not step.game.deadline:
        raise Refusal(say.NOTHING_RUNS)
    return step.game.deadline


def _ask_to_close(step: Step, _: str) -> Request:
    return Request(what=casual.NEXT_PHASE.format(title=step.turn.play.title))


@command(
    "下一阶段",
    help="立即截止当前阶段",
    who=Who.JUDGE,
    when=When.LIVE,
    replayed=True,
    players=ForPlayers.MAJORITY,
    request=_ask_to_close,
    plain=plain_conditions.at_a_casual_table,
)
def next_phase(step: Step, _: str) -> None:
    _running(step)
    if step.game.stage is Stage.CHECKIN:
        rollcall.close(step, on_time=True)
    else:
        if hosts(step.game, step.sender) and not step.game.sees_secrets(step.sender):
            # Under masks the judge's own name, since their seat is a secret.
            step.announce(say.CUT_SHORT.format(who=step.game.names[step.sender], title=step.turn.play.title))
        flow.close(step)
    step.confirm(say.DONE)


@command(
    "延时",
    args="时长|钟点",
    help="推迟截止，或改到某个钟点",
    example="/延时 明天21:00",
    who=Who.JUDGE,
    when=When.LIVE,
    replayed=True,
)
def extend(step: Step, text: str) -> None:
    game = step.game
    turn = step.turn
    current = _running(step)
    if game.paused and not times.duration(text):
        raise Refusal(say.RESUME_FIRST)
    deadline = times.deadline(text, current, step.now, turn.zone)
    if not deadline or not turn.counts_from < deadline <= turn.counts_from + limits.PHASE_SECONDS:
        raise Refusal(say.BAD_TIME.format(verb="延时"))
    turn.move_deadline(deadline)
    step.publish(say.EXTENDED.format(deadline=turn.deadline_text()))


@command("暂停", help="停表；指令和投票照收", who=Who.JUDGE, when=When.PLAYING, replayed=True, everyday=True)
def pause(step: Step, _: str) -> None:
    if step.game.paused:
        raise Refusal(say.PAUSED_ALREADY)
    clock.pause(step.game, step.now)
    step.publish(say.PAUSED.format(left=times.rough(step.turn.time_left)))


@command(
    "继续",
    help="恢复计时",
    players=ForPlayers.ANY,
    who=Who.JUDGE,
    when=When.PLAYING,
    replayed=True,
    everyday=True,
    synonyms=("继续游戏",),
    plain=plain_conditions.while_paused,
)
def resume(step: Step, _: str) -> None:
    game = step.game
    if not game.paused and not game.stall:
        raise Refusal(say.NOT_PAUSED)
    if game.paused and step.turn.judged and not game.deserted and not hosts(game, step.sender):
        raise Refusal(casual.JUDGE_PAUSED)
    turn = step.turn
    was_deserted = game.deserted
    clock.resume(game, step.now)
    turn.read_clock()
    if not was_deserted:
        step.publish(say.RESUMED.format(deadline=turn.deadline_text()))
        return
    # The phase opened to an empty table, so its deadline or its speaker and its prompts are still to be told.
    step.publish(casual.RESUMED.format(title=turn.play.title))
    turn.restarted = True
    if not turn.speaker:
        turn.prompt(turn.pending())


@command("催", help="提醒还没签到、投票或行动的人", who=Who.JUDGE, when=When.LIVE)
def urge(step: Step, _: str) -> None:
    _running(step)
    if step.game.playing:
        timing.remind(step, asked=True)
    elif all(player.checked_in for player in step.game.players):
        raise Refusal(say.NOBODY_TO_URGE)
    else:
        signup.remind_absent(step)
    step.confirm(play.URGED)

"""The judge runs the clock."""

from faguan_engine.commands import plain_conditions
from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import ForPlayers, When, Who, command, hosts
from faguan_engine.commands.desk import texts
from faguan_engine.commands.lobby import signup
from faguan_engine.commands.majority import Request
from faguan_engine.contract import Refusal
from faguan_engine.game import clock, flow, rollcall, timing
from faguan_engine.game.context import Step
from faguan_engine.model import limits
from faguan_engine.model.snapshot import Stage
from faguan_engine.reading import times


def _running(step: Step) -> int:
    if not step.game.deadline:
        raise Refusal(texts.NOTHING_RUNS)
    return step.game.deadline


def _ask_to_close(step: Step, _: str) -> list[Request]:
    return [Request(what=texts.NEXT_PHASE.format(title=step.turn.play.title))]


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
            step.announce(texts.CUT_SHORT.format(who=step.game.desk.names[step.sender], title=step.turn.play.title))
        flow.close(step)
    step.confirm(commands_texts.DONE)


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
    if game.clock.paused and not times.duration(text):
        raise Refusal(texts.RESUME_FIRST)
    deadline = times.deadline(text, current, step.now, turn.zone)
    if not deadline or not turn.counts_from < deadline <= turn.counts_from + limits.PHASE_SECONDS:
        raise Refusal(commands_texts.BAD_TIME.format(verb="延时"))
    turn.move_deadline(deadline)
    step.publish(texts.EXTENDED.format(deadline=turn.deadline_text()))


@command("暂停", help="停表；指令和投票照收", who=Who.JUDGE, when=When.PLAYING, replayed=True, everyday=True)
def pause(step: Step, _: str) -> None:
    if step.game.clock.paused:
        raise Refusal(texts.PAUSED_ALREADY)
    clock.pause(step.game, step.now)
    step.publish(texts.PAUSED.format(left=times.rough(step.turn.time_left)))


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
    if not game.clock.paused and not game.clock.stall:
        raise Refusal(texts.NOT_PAUSED)
    if game.clock.paused and step.turn.judged and not game.clock.deserted and not hosts(game, step.sender):
        raise Refusal(texts.JUDGE_PAUSED)
    turn = step.turn
    was_deserted = game.clock.deserted
    clock.resume(game, step.now)
    turn.read_clock()
    if not was_deserted:
        step.publish(texts.DESK_RESUMED.format(deadline=turn.deadline_text()))
        return
    # The phase opened to an empty table, so its deadline or its speaker and its prompts are still to be told.
    step.publish(texts.CASUAL_RESUMED.format(title=turn.play.title))
    turn.restarted = True
    if not turn.speaker:
        turn.prompt(turn.pending())


@command("催", help="提醒还没签到、投票或行动的人", who=Who.JUDGE, when=When.LIVE)
def urge(step: Step, _: str) -> None:
    _running(step)
    if step.game.playing:
        timing.remind(step, asked=True)
    elif all(player.checked_in for player in step.game.players):
        raise Refusal(texts.NOBODY_TO_URGE)
    else:
        signup.remind_absent(step)
    step.confirm(texts.URGED)

"""The judge runs the clock."""

from faguan_engine.commands import majority, plain_conditions
from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import ForPlayers, When, Who, command, hosts
from faguan_engine.commands.desk import texts
from faguan_engine.commands.lobby import member_limits, signup
from faguan_engine.commands.majority import Request
from faguan_engine.contract import Refusal, Seat
from faguan_engine.game import clock, closing, people, rollcall, timing
from faguan_engine.game.context import Step
from faguan_engine.model import limits
from faguan_engine.model.snapshot import Proposed, Stage
from faguan_engine.reading import times

_JUST_AFTER = 2 * times.MINUTE
_USUAL_EXTENSION = times.MINUTE


def _running(step: Step) -> int:
    if not step.game.deadline:
        raise Refusal(texts.NOTHING_RUNS)
    return step.game.deadline


def _ask_to_close(step: Step, _: str) -> list[Request]:
    return [Request(what=texts.NEXT_PHASE.format(title=step.turn.play.title))]


@command(
    "下一阶段",
    args=f"[{texts.ASK_FIRST}]",
    help="立即截止当前阶段",
    who=Who.JUDGE,
    when=When.LIVE,
    replayed=True,
    players=ForPlayers.MAJORITY,
    request=_ask_to_close,
    plain=plain_conditions.at_a_casual_table,
)
def next_phase(step: Step, text: str) -> None:
    game = step.game
    _running(step)
    if text not in ("", texts.ASK_FIRST):
        raise Refusal(commands_texts.TAKES_NOTHING.format(verb="下一阶段"))
    if game.stage is Stage.CHECKIN:
        rollcall.close(step, on_time=False)
    elif hosts(game, step.sender) and (text or _meant_for_the_phase_before(step)):
        if not text:
            step.journal_as("下一阶段", f"下一阶段 {texts.ASK_FIRST}")
        step.propose(Proposed.CLOSE, texts.CLOSE_PROPOSED.format(title=step.turn.play.title))
    else:
        close_phase(step)
    step.confirm(commands_texts.DONE)


def _speaker(step: Step, text: str) -> Seat:
    """Who has the floor. Naming them is optional, and guards against skipping whoever has got it meanwhile."""
    turn = step.turn
    if not turn.speaker:
        raise Refusal(texts.NOBODY_TO_SKIP)
    if text and turn.roster.take(people.spell_mentions(text, step.game))[0] != turn.speaker:
        raise Refusal(texts.NOT_THE_SPEAKER.format(who=turn.roster.label(turn.speaker)))
    return turn.speaker


def _ask_to_skip(step: Step, text: str) -> list[Request]:
    speaker = _speaker(step, text)
    what = texts.SKIP.format(who=step.turn.roster.label(speaker))
    return [Request(what=what, target=speaker, own_affair=speaker == step.seat)]


@command(
    "跳过",
    args="[目标]",
    seats=1,
    help="结束当前这一位的发言",
    who=Who.JUDGE,
    when=When.PLAYING,
    replayed=True,
    players=ForPlayers.MAJORITY,
    request=_ask_to_skip,
    plain=plain_conditions.while_another_speaks,
)
def skip(step: Step, text: str) -> None:
    speaker = _speaker(step, text)
    if hosts(step.game, step.sender) and speaker != step.seat:
        step.announce(texts.SKIPPED.format(who=step.turn.roster.label(speaker)))
    step.turn.pass_floor()
    step.confirm(commands_texts.DONE)


def _meant_for_the_phase_before(step: Step) -> bool:
    """Whether a deadline has only just opened a long phase, so that the sender may not know of it yet."""
    game = step.game
    turn = step.turn
    since = step.now - game.clock.timed_out
    if since > _JUST_AFTER or turn.play.length * (1 + len(turn.next_speakers)) < times.HOUR:
        return False
    if step.group.bot:
        return True
    # A script's line at the very moment of the deadline is not after it, and an export says where the bot asked.
    return since > 0 and not (step.group.replaying or game.clock.awaits_delivery)


def close_phase(step: Step) -> None:
    game = step.game
    if hosts(game, step.sender) and not game.sees_secrets(step.sender):
        # Under masks the judge's own name, since their seat is a secret.
        step.announce(texts.CUT_SHORT.format(who=game.desk.names[step.sender], title=step.turn.play.title))
    game.clock.timed_out = 0
    closing.close(step)


def _new_deadline(step: Step, text: str) -> int:
    turn = step.turn
    current = _running(step)
    if step.game.clock.paused and not times.duration(text):
        raise Refusal(texts.RESUME_FIRST)
    deadline = times.deadline(text, current, step.now, turn.zone)
    if not deadline or not turn.counts_from < deadline <= turn.counts_from + limits.PHASE_SECONDS:
        raise Refusal(commands_texts.BAD_TIME.format(verb="延时"))
    member_limits.require_short(step, deadline - turn.counts_from)
    return deadline


def _ask_to_extend(step: Step, text: str) -> list[Request]:
    """A player's request for more time. With no length it seconds the latest request, or asks for the usual one."""
    time = text or majority.last_detail(step, "延时") or times.exact(_USUAL_EXTENSION)
    if seconds := times.duration(time):
        time = times.exact(seconds)
    _new_deadline(step, time)
    return [Request(what=texts.EXTEND.format(time=time), detail=time, runs_with=time)]


@command(
    "延时",
    args="[时长|钟点]",
    help="推迟截止，或改到某个钟点",
    example="/延时 明天21:00",
    who=Who.JUDGE,
    when=When.LIVE,
    replayed=True,
    players=ForPlayers.MAJORITY,
    request=_ask_to_extend,
    synonyms=("加时间", "加点时间", "延长时间"),
    plain=plain_conditions.at_a_dealt_casual_table,
)
def extend(step: Step, text: str) -> None:
    step.turn.move_deadline(_new_deadline(step, text))
    step.publish(texts.EXTENDED.format(deadline=step.turn.deadline_text()))


def _require_unpaused(step: Step) -> None:
    if step.game.clock.paused:
        raise Refusal(texts.PAUSED_ALREADY)


def _ask_to_pause(step: Step, _: str) -> list[Request]:
    _require_unpaused(step)
    return [Request(what=texts.PAUSE)]


@command(
    "暂停",
    help="停表；指令和投票照收",
    who=Who.JUDGE,
    when=When.PLAYING,
    replayed=True,
    everyday=True,
    players=ForPlayers.MAJORITY,
    request=_ask_to_pause,
    synonyms=("暂停游戏",),
    plain=plain_conditions.at_a_dealt_casual_table,
)
def pause(step: Step, _: str) -> None:
    _require_unpaused(step)
    clock.pause(step.game, step.now)
    how = texts.PLAYERS_RESUME if step.game.policy.players_decide else texts.JUDGE_RESUMES
    step.publish(texts.PAUSED.format(left=times.rough(step.turn.time_left)) + how)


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
    turn = step.turn
    was_deserted = game.clock.deserted
    clock.resume(game, step.now)
    turn.read_clock()
    if not was_deserted:
        step.publish(texts.RESUMED.format(deadline=turn.deadline_text()))
        return
    # The table has been away, so it is told the deadline or the speaker again, and prompted.
    step.publish(texts.BACK_AT_THE_TABLE.format(title=turn.play.title))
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

"""The clock's inputs: deadlines, reminders, deliveries and outages."""

from msgspec.structs import replace

from faguan_engine.contract import PHASE, Onlooker, Priority
from faguan_engine.game import clock, closing, floor, mutes, rollcall, texts
from faguan_engine.game.collector import Collector
from faguan_engine.game.context import Step
from faguan_engine.game.turn import StepTurn
from faguan_engine.model.effects import GROUP
from faguan_engine.model.inputs import Delivered, Gap, Halted
from faguan_engine.model.snapshot import Stage
from faguan_engine.reading import times
from faguan_engine.views import texts as views_texts
from faguan_engine.views import wording

_NOTICEABLE_DELAY = 30  # a shorter wait only makes the deadline that was announced a little early
# An outage is a blip if it is short, a hundredth of the phase at most, and well before the next timer.
_BLIP = 60
_BLIP_SHARE = 100
_BLIP_MARGIN = 300


def tick(step: Step) -> None:
    game = step.game
    if game.due is None or game.due > step.now:
        return
    if game.stage is Stage.SIGNUP:
        rollcall.call_off(step, texts.LAPSED)
        return
    if game.stage is Stage.CHECKIN:
        rollcall.close(step, on_time=True)
        return
    turn = step.turn
    step.replay = True
    name = clock.take_due(game)
    if name == PHASE:
        floor.ran_out(step)
    if name == PHASE and turn.next_speakers:
        turn.pass_floor()
    elif name == PHASE:
        game.clock.timed_out = step.now
        closing.close(step)
    elif name == clock.REMINDER:
        remind(step)
    elif name == clock.NUDGE:
        floor.nudge(step)
    elif name != clock.CHOICE:  # which only had to end
        turn.version.expire(turn.state, name, turn)


def remind(step: Step, *, asked: bool = False) -> None:
    """Remind people of the deadline; `asked` if a judge sent `/催`.

    The group hears only what it knows already. Whoever has a secret order to give is told in private.
    """
    turn = step.turn
    game = step.game
    expected = turn.people - turn.on_leave
    waiting = [seat for seat in turn.view(Onlooker.PUBLIC).waiting if seat in expected]
    pending = {seat: text for seat, text in turn.pending().items() if seat not in turn.on_leave}
    heading = views_texts.REMINDER.format(title=turn.play.title, deadline=turn.deadline_text())
    running = not (game.clock.paused or game.clock.stalled)
    expires = game.deadline if running and game.deadline else 0
    priority = Priority.RESULT if asked else Priority.REMINDER
    if turn.speaker:
        speaking = wording.lines(heading, texts.SPEAKING.format(who=turn.roster.label(turn.speaker)))
        step.send(GROUP, speaking, priority=priority, pings=step.pings([turn.speaker]), expires=expires)
        return
    # A casual table is interrupted only to name someone, unless a missed deadline costs dearly.
    useful = bool(waiting) or game.policy.reminds_group or turn.version.insists
    if asked or (useful and not turn.play.dark and not _no_ballot_is_owed(turn)):
        named = texts.WAITING.format(names=turn.roster.labels(waiting)) if waiting else texts.HURRY
        pings = step.pings(waiting) if asked else []
        step.send(GROUP, wording.lines(heading, named), priority=priority, pings=pings, expires=expires)
    for seat, text in pending.items():
        if seat not in waiting or not turn.options.quick or turn.version.insists:
            account = game.players[seat - 1].account
            step.send(account, wording.lines(text, heading), priority=Priority.REMINDER, seat=seat, expires=expires)


def _no_ballot_is_owed(turn: StepTurn) -> bool:
    """Whether a vote in the group has all its ballots. Only public offers count, so the answer tells no secret."""
    public = [offer for seat in turn.people for offer in turn.offers(seat) if not (offer.private or offer.closed)]
    return bool(public) and not any(offer.listed for offer in public)


def delivered(step: Step, event: Delivered) -> None:
    game = step.game
    if not game.playing or not game.clock.gate or event.gate != game.clock.gate:
        return
    turn = step.turn
    step.replay = True
    given_back = clock.delivered(game, step.now)
    turn.read_clock()
    # A speaker was told a length, not a time of day, and that still holds.
    if given_back > _NOTICEABLE_DELAY and not turn.speaker:
        step.announce(texts.CLOCK_STARTS.format(title=turn.play.title, deadline=turn.deadline_text()))


def halt(step: Step, why: str) -> None:
    game = step.game
    if game.playing:
        step.event = Halted(step.now)
        step.replay = True
        clock.halt(game, step.now)
        step.tell_judges(why, harmless=True)


def halt_before_timer(step: Collector) -> None:
    """Pause as of a second ago, so that a timer which is due now but cannot be fired is still to come."""
    game = step.game
    step.event = Halted(step.now)
    step.replay = True
    mutes.lift(step)
    clock.halt(game, max(game.clock.last_step, step.now - 1))
    game.clock.last_step = step.now


def gap(step: Step, event: Gap) -> None:
    """Give back the time in which players could not reach the bot, unless it was only a blip."""
    game = step.game
    if game.stage not in (Stage.PLAYING, Stage.CHECKIN) or game.clock.deserted:
        return
    due = game.due
    # Time before the game's last step was not lost, and an unfired timer proves that the time after it was.
    since = max(game.clock.last_step, min(event.since, due - 1) if due else event.since)
    lost = step.now - since
    length = game.play.length if game.play else 0
    calm = due is None or due - step.now > _BLIP_MARGIN
    is_blip = calm and lost < _BLIP and lost * _BLIP_SHARE <= (length or times.DAY)
    if lost <= 0:
        return
    step.event = replace(event, since=since)
    step.replay = bool(game.play)
    game.clock.last_step = step.now
    if game.play:
        game.play.interrupted = True  # even a blip may have cost someone their ballot
    if is_blip:
        return
    if game.clock.paused:
        game.clock.quiet_since = step.now  # the players may have written, and not been heard
    stands_still = game.clock.paused or game.clock.stalled
    if not stands_still:
        clock.shift(game, lost)
    turn = step.turn
    told = texts.GAP.format(since=turn.clock(since), until=turn.clock(step.now))
    back = "" if stands_still else texts.TIME_BACK.format(lost=times.rough(lost))
    step.announce(wording.lines(told, back + turn.deadline_text()))

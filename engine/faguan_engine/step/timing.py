"""The clock's inputs: deadlines, reminders, deliveries and outages."""

from msgspec.structs import replace

from faguan_engine import briefs, clock
from faguan_engine.contract import PHASE, Onlooker, Priority
from faguan_engine.effects import GROUP
from faguan_engine.inputs import Delivered, Gap, Halted, Undelivered
from faguan_engine.model import Game, Stage
from faguan_engine.step import flow, rollcall
from faguan_engine.step.act import REMINDER, Act
from faguan_engine.step.work import Work
from faguan_engine.texts import play as say

# A delay is given back once it is a fiftieth of the phase, and announced once it is noticeable.
_DELAY_SHARE, _SHORTEST_DELAY, _NOTICEABLE_DELAY = 50, 2, 10
# An outage is a blip if it is short, a hundredth of the phase at most, and well before the next timer.
_BLIP, _BLIP_SHARE, _BLIP_MARGIN = 60, 100, 300


def tick(work: Work) -> None:
    game = work.game
    if game.due is None or game.due > work.now:
        return
    if game.stage is Stage.CHECKIN:
        rollcall.close(work, on_time=True)
        return
    act, timers = work.act, work.act.play.timers
    work.replay = True
    # Whatever is due together with the deadline belongs to the phase, and comes first.
    name = min(timers, key=lambda name: (timers[name], name == PHASE))
    if name == PHASE:
        flow.close(work)
        return
    del timers[name]
    if name == REMINDER:
        remind(work)
    else:
        act.version.expire(act.state, name, act)


def remind(work: Work, *, asked: bool = False) -> None:
    """The group hears only what it knows already. Who has a secret order to give is told in private."""
    act, game = work.act, work.game
    waiting, pending = act.view(Onlooker.PUBLIC).waiting, act.pending()
    heading = say.REMINDER.format(title=act.play.title, deadline=act.deadline_text())
    expires = 0 if game.paused else game.deadline or 0
    priority = Priority.RESULT if asked else Priority.REMINDER
    if asked or not (act.play.dark or _all_have_voted(act)):
        named = say.WAITING.format(names=act.roster.labels(waiting)) if waiting else say.HURRY
        pings = [game.players[seat - 1].account for seat in waiting if asked and not game.masked]
        work.send(GROUP, briefs.lines(heading, named), priority=priority, pings=pings, expires=expires)
    for seat, text in pending.items():
        if seat not in waiting or not act.options.quick or act.version.insists:
            account = game.players[seat - 1].account
            work.send(account, briefs.lines(text, heading), priority=Priority.REMINDER, seat=seat, expires=expires)


def _all_have_voted(act: Act) -> bool:
    """In a vote that is taken in the group. It goes by public offers alone, so the group's silence tells nothing."""
    public = [offer for seat in act.roster.seats for offer in act.offers(seat) if not (offer.private or offer.closed)]
    return bool(public) and not any(offer.listed for offer in public)


def shift(game: Game, seconds: int) -> None:
    """Move every timer."""
    if game.stage is Stage.CHECKIN:
        game.checkin_until += seconds
    elif game.play:
        game.play.timers = {name: at + seconds for name, at in game.play.timers.items()}
        game.held += seconds if game.gate else 0


def delivered(work: Work, event: Delivered) -> None:
    game = work.game
    if not game.playing or event.gate != game.gate:
        return
    act = work.act
    delay, game.gate, work.replay = act.base - game.held, 0, True
    overdue = min(act.play.timers.values()) <= act.base
    if overdue or (delay >= _SHORTEST_DELAY and delay * _DELAY_SHARE >= act.play.length):
        shift(game, delay)
        act.read_clock()
        if delay > _NOTICEABLE_DELAY:
            work.announce(say.CLOCK_STARTS.format(title=act.play.title, deadline=act.deadline_text()))


def undelivered(work: Work, event: Undelivered) -> None:
    game = work.game
    if not game.playing:
        return
    if event.to == GROUP and event.gate and event.gate == game.gate:
        halt(work, say.UNANNOUNCED)
    elif event.to == GROUP:
        work.flag(say.GROUP_UNDELIVERED, harmless=True)
    elif seat := game.seat_of(event.to):
        # That someone was written to is a secret, except at the deal, when everyone is.
        work.flag(
            say.UNDELIVERED.format(who=work.act.roster.label(seat)), harmless=bool(event.gate) and not game.masked
        )


def halt(work: Work, why: str) -> None:
    game = work.game
    if game.playing:
        work.event, work.replay = Halted(work.now), True
        if game.gate:
            shift(game, work.act.base - game.held)
        game.paused, game.gate = work.act.base, 0
        work.tell_judges(why, harmless=True)


def gap(work: Work, event: Gap) -> None:
    game = work.game
    if game.stage not in (Stage.PLAYING, Stage.CHECKIN):
        return
    due = game.due
    # Time before the game's last step was not lost, and an unfired timer proves that the time after it was.
    since = max(game.clock, min(event.since, due - 1) if due else event.since)
    lost, length = work.now - since, game.play.length if game.play else 0
    calm = due is None or due - work.now > _BLIP_MARGIN
    if lost <= 0 or (lost < _BLIP and lost * _BLIP_SHARE <= (length or clock.DAY) and calm):
        return
    work.event, work.replay, game.clock = replace(event, since=since), bool(game.play), work.now
    if game.play:
        game.play.interrupted = True
    if not game.paused:
        shift(game, lost)
    act = work.act
    told = say.GAP.format(since=act.clock(since), until=act.clock(work.now))
    back = "" if game.paused else say.TIME_BACK.format(lost=clock.rough(lost))
    work.announce(briefs.lines(told, back + act.deadline_text()))

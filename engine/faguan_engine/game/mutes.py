"""`禁言=开`: mutes those who may not talk. No mute outlasts its phase by much, so one that cannot be lifted lapses."""

from collections.abc import Collection

from faguan_engine.contract import Onlooker
from faguan_engine.game.collector import Collector
from faguan_engine.game.context import Step
from faguan_engine.model.effects import Mute
from faguan_engine.model.snapshot import Account
from faguan_engine.reading.options import MUTE
from faguan_engine.reading.times import DAY

_LONGEST = 2 * DAY
_MARGIN = 60
_SLACK = 30  # the group is shown every mute, so one that is short by no more than this is left alone


def update(step: Step) -> None:
    game = step.game
    silent = _silent(step)
    lift(step, but=silent)
    if not silent:
        return
    until = min(_end_of_phase(step) + _MARGIN, step.now + _LONGEST)
    for account in silent:
        if until > step.now and _needs_renewal(step, game.desk.muted.get(account, 0), until):
            step.mutes.append(Mute(account, until - step.now, former_end=game.desk.muted.get(account, 0)))
            game.desk.muted[account] = until


def lift(step: Collector, *, but: Collection[Account] = ()) -> None:
    muted = step.game.desk.muted
    for account in [account for account in muted if account not in but]:
        step.mutes.append(Mute(account, 0, former_end=muted.pop(account)))


def _silent(step: Step) -> list[Account]:
    game = step.game
    turn = step.turn
    if not game.playing or not turn.options.on(MUTE.name) or game.clock.paused or game.policy.hides_accounts:
        return []
    if turn.speaker:
        seats = [seat for seat in turn.roster.seats if seat != turn.speaker]
    else:
        seats = [row.seat for row in turn.view(Onlooker.PUBLIC).rows if row.silent]
    accounts = (
        game.players[seat - 1].account for seat in seats if seat in turn.people and not game.players[seat - 1].drafted
    )
    return [account for account in accounts if account not in game.desk.judges]


def _end_of_phase(step: Step) -> int:
    """When the phase or its round of speeches ends. One mute covers the round, so a turn concerns only two people."""
    turn = step.turn
    still_to_come = len(turn.next_speakers) * (turn.play.length + _MARGIN)
    return (step.game.deadline or step.now) + still_to_come


def _needs_renewal(step: Step, muted_until: int, until: int) -> bool:
    turn = step.turn
    if turn.opened:
        return not until - _SLACK <= muted_until <= until
    if turn.speaker:
        return muted_until < min(until, step.game.deadline or until)
    if step.private and step.seat:  # a renewal now would show that someone has given a secret order
        return not muted_until
    return until - muted_until > max(_SLACK, turn.time_left // 4)

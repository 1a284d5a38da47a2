"""Offers a casual table a computer for a player who has vanished. It goes by what the whole group has seen."""

from collections.abc import Iterable

from faguan_engine.contract import Onlooker, Seat
from faguan_engine.game import texts
from faguan_engine.game.context import Step


def note_missed_vote(step: Step) -> None:
    """As a phase closes, offer a computer for whoever has neither voted in it nor written since the vote before."""
    game = step.game
    turn = step.turn
    cut_short_by_a_judge = turn.time_left and not step.seat
    if not game.policy.offers_computers or cut_short_by_a_judge or turn.interrupted:
        return
    view = turn.view(Onlooker.PUBLIC)
    missing = turn.people.intersection(view.waiting)
    still_in = [row for row in view.rows if row.alive and row.seat in turn.people]
    # Where most have gone, nobody is there to take the offer up.
    if not missing or 2 * len(missing) > len(still_in):
        return
    there = {game.seat_of(account) for account in game.clock.written}
    offer(step, sorted(missing - there))


def offer(step: Step, seats: Iterable[Seat]) -> None:
    """Tell a casual table that a computer could take over those of these seats that are still in."""
    game = step.game
    turn = step.turn
    if not game.policy.offers_computers:
        return
    rows = turn.view(Onlooker.PUBLIC).rows
    if gone := [seat for seat in seats if rows[seat - 1].alive]:
        wording = texts.OFFERED if len(gone) == 1 else texts.OFFERED_SEVERAL
        step.announce(wording.format(who=turn.roster.labels(gone), seat=gone[0]))

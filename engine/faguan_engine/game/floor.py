"""Keeps speeches moving: short turns for someone who has gone quiet, and a nudge for whoever forgets to say 过."""

from msgspec.structs import replace

from faguan_engine.contract import Priority
from faguan_engine.contract.texts import DONE
from faguan_engine.game import clock, texts
from faguan_engine.game.context import Step
from faguan_engine.model.effects import GROUP, Kind, Part
from faguan_engine.reading import times

# The silence before a nudge: at least so many seconds, and between these shares of the turn.
_SHORTEST_SILENCE = 12
_LEAST_SHARE, _MOST_SHARE = 1 / 8, 1 / 3
_MARGIN = 3  # seconds beyond the longest pause that this person has made within a speech
_POINTLESS = 5  # seconds before the deadline


def call_speaker(step: Step) -> None:
    turn = step.turn
    withheld = turn.play.floor_state.withheld
    call = (texts.SHORT_FLOOR if withheld else texts.FLOOR).format(
        who=turn.roster.label(turn.speaker), left=times.rough(turn.play.length - withheld)
    )
    if turn.next_speakers:
        call += texts.NEXT_SPEAKER.format(who=turn.roster.label(turn.next_speakers[0]))
    else:
        call += texts.LAST_SPEAKER
    step.send(GROUP, Part(call, on_page=None if withheld else ""), pings=step.pings([turn.speaker]))


def call_chooser(step: Step) -> None:
    """Tell the player for whose choice the first speaker waits, if there is one, how long they have."""
    turn = step.turn
    chooser = turn.play.floor_state.chooser
    if clock.CHOICE in turn.play.timers:
        left = times.rough(turn.play.timers[clock.CHOICE] - turn.counts_from)
        text = texts.TIME_TO_CHOOSE.format(who=turn.roster.label(chooser), left=left)
        step.send(GROUP, Part(text, on_page=""), pings=step.pings([chooser]))


def ran_out(step: Step) -> None:
    """The speaker's time is up. Count the turn against them if they could have spoken, and did not."""
    turn = step.turn
    if turn.speaker in turn.people and not (turn.play.floor_state.heard or turn.interrupted):
        account = step.game.players[turn.speaker - 1].account
        silent_turns = step.game.clock.silent_turns
        silent_turns[account] = silent_turns.get(account, 0) + 1


def watch_for_silence(step: Step) -> None:
    """If the sender has just spoken and the table waits for their 过, start the wait for a nudge anew.

    The wait learns how slowly each person types, so that few are interrupted more than once in a game.
    """
    turn = step.turn
    state = turn.play.floor_state
    spoke = any(record.kind is Kind.POST and record.title for record in step.records)
    if not spoke or turn.restarted or not _owes_a_pass(step, step.seat):
        return
    pauses = step.game.clock.longest_pauses
    if state.spoken == (step.seat,):
        pauses[step.sender] = max(pauses.get(step.sender, 0), state.left_at_last_line - turn.time_left)
    spoken = tuple(sorted({*state.spoken, step.seat}))
    turn.play.floor_state = replace(state, spoken=spoken, left_at_last_line=turn.time_left)
    length = turn.play.length
    own = min(pauses.get(step.sender, 0) + _MARGIN, length * _MOST_SHARE)
    silence = round(max(_SHORTEST_SILENCE, length * _LEAST_SHARE, own))
    clock.set_timer(step.game, clock.NUDGE, silence if silence + _POINTLESS < turn.time_left else None, step.now)


def nudge(step: Step) -> None:
    turn = step.turn
    if seats := [seat for seat in turn.play.floor_state.spoken if _owes_a_pass(step, seat)]:
        text = texts.NUDGE.format(who=turn.roster.labels(seats))
        expires = step.now + _SHORTEST_SILENCE
        step.send(GROUP, text, priority=Priority.REMINDER, pings=step.pings(seats), expires=expires)


def _owes_a_pass(step: Step, seat: int) -> bool:
    """Whether a person has the floor or last words. An offer that is sent in the group depends on nothing secret."""
    turn = step.turn
    if seat not in turn.people or turn.play.dark or turn.speaker not in (0, seat):
        return False
    return any(
        offer.verb == DONE and offer.listed and not (offer.private or offer.closed) for offer in turn.offers(seat)
    )


def let_computers_begin(step: Step) -> None:
    """The player for whom the first speaker was waiting has made their choice."""
    if step.seat and step.seat == step.turn.play.floor_state.chooser and not step.turn.restarted:
        clock.set_timer(step.game, clock.CHOICE, None, step.now)

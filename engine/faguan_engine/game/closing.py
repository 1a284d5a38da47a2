"""When a phase closes, and how.

At a table with computers that takes two stages. `close` takes the checkpoint and marks the phase as closing. The
computers then make their last moves, a step each, and `computers_done` settles it.
"""

from collections.abc import Iterable

from faguan_engine.contract import PHASE, Onlooker
from faguan_engine.game import absent_player, playout, texts
from faguan_engine.game.context import Step
from faguan_engine.model.effects import Kind, Notice
from faguan_engine.model.inputs import FloorPassed
from faguan_engine.reading.options import EARLY


def close(step: Step) -> None:
    """Close the phase now."""
    turn = step.turn
    play = turn.play
    turn.closing = False
    play.voting = 0  # or a vote that the judge reopens would close again at once
    # Nor may a computer that spoke last end the round again.
    play.amend_agenda(people_are_done=False, passes=play.agenda.passes and bool(turn.next_speakers))
    turn.save()
    # Ahead of the computers' last moves, so that an undo leaves the people free to decide first again.
    step.checkpoint(play, step.group.booked)
    absent_player.note_missed_vote(step)
    if turn.computers:
        play.amend_agenda(closing=True)
    else:
        _settle(step)


def _settle(step: Step) -> None:
    turn = step.turn
    said = len(step.parts)
    checkpoint = next((record for record in reversed(step.records) if record.kind is Kind.CHECKPOINT), None)
    turn.closing = False
    turn.prompted = []
    turn.play.amend_agenda(closing=False)
    playing_out = turn.play.agenda.play_out
    turn.read_clock()
    turn.version.expire(turn.state, PHASE, turn)
    secrets = () if playing_out else _secrets_told(step, step.parts[said:])
    if checkpoint:
        checkpoint.secret = secrets
    elif secrets:
        step.record(Kind.CHECKPOINT, step.game.desk.saves, "", (), secrets)


def _secrets_told(step: Step, parts: Iterable[Notice]) -> tuple[str, ...]:
    """What these messages told which seats, in brief, for a judge who considers an undo."""
    hearers: dict[str, list[int]] = {}
    for part in parts:
        if part.seat:
            hearers.setdefault(part.text.splitlines()[0][:60], []).append(part.seat)
    return tuple(f"{step.turn.roster.labels(seats)}：{text}" for text, seats in hearers.items())


def computers_done(step: Step) -> None:
    """The computers have nothing more to send, so what waited for them goes ahead."""
    if not step.playing:
        return
    play = step.turn.play
    step.replay = True
    if play.agenda.closing:
        _settle(step)
    elif play.agenda.people_are_done:
        play.amend_agenda(people_are_done=False)
        if _is_newly_idle(step):
            _end_idle_phase(step)


def pass_floor(step: Step) -> None:
    if step.playing:
        step.replay = True
        step.turn.play.amend_agenda(passes=False)
        step.turn.pass_floor()


def hurry(step: Step) -> None:
    """Spare everyone the present wait: for computers that are speaking, for a speaker, or for the phase's end."""
    if not step.playing:
        return
    turn = step.turn
    if turn.speaker in turn.computers and turn.play.agenda.thinking:
        turn.play.amend_agenda(rushed=True)
    elif turn.speaker:
        step.event = FloorPassed(step.now)
        pass_floor(step)
    else:
        step.replay = True
        close(step)


def close_if_finished(step: Step, *, may_be_done: bool) -> bool:
    """Close the phase if the rules have asked for that or nobody is left to act, and say whether it has."""
    turn = step.turn
    if turn.closing or (may_be_done and _all_have_voted(step)):
        close(step)
        return True
    if not (may_be_done and _is_newly_idle(step)):
        return False
    if turn.computers:
        turn.play.amend_agenda(people_are_done=True)
        return False
    return _end_idle_phase(step)


def is_about_to_close(step: Step) -> bool:
    """Whether the phase will close once the computers have voted."""
    play = step.turn.play
    if play.agenda.closing or (play.agenda.people_are_done and _closes_early(step)):
        return True
    return play.voting == play.phases and not playout.is_on_show(step)


def _await_ballots(step: Step) -> bool:
    """Whether a casual game's vote still lacks a ballot, as everyone knows. If so, note that this phase is a vote."""
    turn = step.turn
    play = step.turn.play
    if not step.game.policy.closes_on_last_ballot or turn.version.whole_days or play.dark:
        return False
    if not turn.view(Onlooker.PUBLIC).waiting:
        return False
    play.voting = play.phases
    return True


def _all_have_voted(step: Step) -> bool:
    play = step.turn.play
    if _await_ballots(step) or step.game.clock.paused or playout.is_on_show(step):
        return False
    return bool(play.voting) and play.voting == play.phases


def _is_newly_idle(step: Step) -> bool:
    """Whether no person is left to act in this phase, and that has yet to be dealt with."""
    turn = step.turn
    if step.game.clock.paused or turn.speaker:
        return False
    if turn.awaited():
        turn.play.idle = False
        turn.play.amend_agenda(people_are_done=False)
        return False
    return not turn.play.idle


def _closes_early(step: Step) -> bool:
    turn = step.turn
    return turn.options.on(EARLY.name) and turn.version.may_close_early(turn.state) and not playout.is_on_show(step)


def _end_idle_phase(step: Step) -> bool:
    """Close it if the game's options say so, and return True. Otherwise the judge is told that they could."""
    turn = step.turn
    turn.play.idle = True
    if _closes_early(step):
        close(step)
        return True
    if turn.version.may_close_early(turn.state):
        step.tell_judges(texts.ALL_DONE.format(title=turn.play.title))
    return False

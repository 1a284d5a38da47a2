"""What follows from a step: closing phases, checkpoints, prompts, mutes and the end of the game."""

from collections.abc import Iterable

from faguan_engine.contract import PHASE, Onlooker, Priority
from faguan_engine.game import absent_player, clock, deserted_table, mutes, playout, texts
from faguan_engine.game.books import open_books
from faguan_engine.game.context import Step
from faguan_engine.model.effects import GROUP, Kind, Notice, Outcome
from faguan_engine.model.snapshot import Game
from faguan_engine.reading import times
from faguan_engine.reading.options import EARLY, MUTE
from faguan_engine.views import chart, chronicle, wording
from faguan_engine.views.scene import Scene

_LONGEST_CHAIN = 16  # of phases closed in one step
_LONGEST_CHRONICLE = 6000


def close(step: Step) -> None:
    """Close the phase now."""
    turn = step.turn
    turn.save()
    turn.play.voting = 0  # or a vote that the judge reopens would close again at once
    saved = step.checkpoint(turn.play, step.group.booked)
    # After the checkpoint, so that an undo leaves the people free to decide first again.
    phase = turn.play.phases
    step.computers.move(closing=True)
    if not step.playing or turn.play.phases != phase:  # one of them may have cut it short
        return
    absent_player.note_missed_vote(step)
    said = len(step.parts)
    turn.closing = False
    turn.prompted = []
    turn.read_clock()
    turn.version.expire(turn.state, PHASE, turn)
    saved.secret = _secrets_told(step, step.parts[said:])


def _secrets_told(step: Step, parts: Iterable[Notice]) -> tuple[str, ...]:
    """What these messages told which seats, in brief, for a judge who considers an undo."""
    hearers: dict[str, list[int]] = {}
    for part in parts:
        if part.seat:
            hearers.setdefault(part.text.splitlines()[0][:60], []).append(part.seat)
    return tuple(f"{step.turn.roster.labels(seats)}：{text}" for text, seats in hearers.items())


def conclude(step: Step, *, only_talk: bool = False) -> Outcome:
    """Finish a step. One that was `only_talk` cannot have changed who is still to act."""
    game = step.room.game
    before = step.before.game
    if game and (not before or (before.serial, before.stage) != (game.serial, game.stage)):
        game.clock.opened_at = step.now
    if not game or not game.play or not step.replay:
        return step.outcome()
    turn = step.turn
    _run_on(step, only_talk=only_talk)
    turn.save()
    game.clock.last_step = step.now
    if turn.opened and game.playing:
        game.clock.openings += 1
        game.clock.opened_at = step.now
        game.desk.requests = {}
        deserted_table.phase_opened(step)
    gate = 0
    if turn.restarted and game.playing:
        if not game.clock.deserted:
            _announce_time(step)
        gate = clock.await_delivery(game, step.now)
    _report_offences(step)
    if turn.finished:
        _end(step)
    # The role message has the first prompt in it, and a table that has left is prompted when it is back.
    prompting = not turn.dealt and not game.clock.deserted
    if prompting:
        for seat in sorted(turn.people.intersection(turn.prompted)):
            step.send(game.players[seat - 1].account, wording.prompt(turn, seat), seat=seat, prompt=True)
    if game.desk.muted or turn.options.on(MUTE.name):
        mutes.update(step)
    outcome = step.outcome(gate, gate_all=turn.dealt)
    if gate and prompting:
        prompts = sum(1 for notice in outcome.notices if notice.prompt)
        outcome.blank_turns = max(0, _most_prompts(step) - prompts)
    return outcome


def _most_prompts(step: Step) -> int:
    """The most prompts that this phase could have, by what everyone knows.

    The clock waits for that many, so that the length of its wait does not tell how many roles are alive.
    """
    turn = step.turn
    people = len(turn.living_people())
    return min(people, turn.version.most_prompts(turn.deck, turn.play.phase, dark=turn.play.dark))


def _run_on(step: Step, *, only_talk: bool) -> None:
    """Let the computers move and finished phases close, until it is a person's turn or the clock's."""
    turn = step.turn
    for _ in range(_LONGEST_CHAIN):
        if playout.is_due(step):
            playout.play_out(step)
        if turn.opened and step.playing:
            _await_ballots(step)
        if step.computers.move():
            only_talk = False
        if not step.playing:
            return
        may_be_done = turn.opened or not only_talk
        if turn.closing or (may_be_done and (_all_have_voted(step) or _done_early(step))):
            close(step)
        elif not playout.is_due(step):
            return


def _announce_time(step: Step) -> None:
    turn = step.turn
    if not turn.speaker:
        step.announce(turn.deadline_text())
        return
    call = texts.FLOOR.format(who=turn.roster.label(turn.speaker), left=times.rough(turn.play.length))
    if turn.next_speakers:
        call += texts.NEXT_SPEAKER.format(who=turn.roster.label(turn.next_speakers[0]))
    else:
        call += texts.LAST_SPEAKER
    step.send(GROUP, call, pings=step.pings([turn.speaker]))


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


def _done_early(step: Step) -> bool:
    """Whether to close the phase because nobody is left to act. Otherwise that is only told to the judge."""
    turn = step.turn
    play = step.turn.play
    if step.game.clock.paused or turn.speaker:
        return False
    was_idle = play.idle
    play.idle = not turn.awaited()
    if was_idle or not play.idle:
        return False
    if not turn.version.may_close_early(turn.state):
        return False
    if turn.options.on(EARLY.name) and not playout.is_on_show(step):
        return True
    step.tell_judges(texts.ALL_DONE.format(title=play.title))
    return False


def _report_offences(step: Step) -> None:
    turn = step.turn
    said = len(step.parts)
    if turn.offences and not turn.options.masked:
        with open_books(step) as (league, books):
            if league:
                league.offences([(books.players[seat - 1], kind) for seat, kind in turn.offences], books)
    if turn.results_end is not None:
        # The fines belong to the phase that has closed, so they go ahead of the next one's opening.
        fines, step.parts = step.parts[said:], step.parts[:said]
        step.parts[turn.results_end : turn.results_end] = fines


def _end(step: Step) -> None:
    turn = step.turn
    before = step.before.game
    # A game that ends by a ruling or a surrender can be undone too.
    if not step.checkpointed and before and before.play and not turn.dealt:
        _note_open_orders(step, before)
        step.checkpoint(before.play, step.before.group.booked)
        for record in step.records:
            if record.kind is Kind.CHRONICLE and record.key:
                record.key = str(step.game.desk.saves)
    step.announce(wording.ending(turn, wording.reveal(turn)))
    # Ahead of the last vote's picture, since some services take only one to a message.
    first = next(part for part in step.parts if part.to == GROUP and part.priority is Priority.RESULT)
    first.sheets = (chart.sheet(turn), *first.sheets)
    with open_books(step) as (league, books):
        if league:
            league.settle(books)
    if story := chronicle.text(step.recorded(Kind.CHRONICLE)):
        short = len(story) <= _LONGEST_CHRONICLE
        step.send(GROUP, wording.lines(texts.CHRONICLE, story) if short else texts.CHRONICLE_IS_LONG)
    if step.game.policy.players_decide:
        step.announce(texts.ONLY_PRACTICE if step.group.practice else texts.AGAIN)


def _note_open_orders(step: Step, before: Game) -> None:
    """A night that the end cuts short is never accounted for, so the chronicle keeps the orders that stood."""
    scene = Scene(before, step.now)
    if not scene.play.dark or step.played_out:
        return
    if orders := scene.view(Onlooker.JUDGE).unsettled:
        step.chronicle(texts.UNSETTLED.format(title=scene.play.title), *orders)
        step.records.insert(0, step.records.pop())  # they came before whatever ended the game

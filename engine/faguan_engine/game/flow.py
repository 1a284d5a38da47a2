"""What follows from a step: finished phases close, players are called and prompted, and the game may end."""

from faguan_engine.contract import Onlooker, Priority, Seat
from faguan_engine.game import clock, closing, computer_turns, deserted_table, floor, mutes, playout, texts
from faguan_engine.game.books import may_be_fined, open_books
from faguan_engine.game.context import Step
from faguan_engine.model.effects import GROUP, Kind, Outcome, Part
from faguan_engine.model.snapshot import Game
from faguan_engine.reading.options import MUTE
from faguan_engine.views import chart, chronicle, wording
from faguan_engine.views.scene import Scene

_LONGEST_CHAIN = 16  # of phases closed in one step
_LONGEST_CHRONICLE = 6000


def conclude(step: Step, *, only_talk: bool = False) -> Outcome:
    """Finish a step. One that was `only_talk` cannot have changed who is still to act."""
    game = step.room.game
    before = step.before.game
    if game and (not before or (before.serial, before.stage) != (game.serial, game.stage)):
        game.clock.opened_at = step.now
    if not game or not game.play or not step.replay:
        return step.outcome()
    turn = step.turn
    computer_turns.note_talk(step)
    if play_out := before and before.play and before.play.agenda.play_out:
        playout.go_on(step, play_out)
    else:
        _run_on(step, only_talk=only_talk)
    if game.playing:
        floor.watch_for_silence(step)
        if not only_talk:
            floor.let_computers_begin(step)
        computer_turns.wake(step)
    turn.save()
    game.clock.last_step = step.now
    if turn.opened and game.playing:
        game.clock.openings += 1
        game.clock.opened_at = step.now
        game.desk.requests = {}
        deserted_table.phase_opened(step)
    _report_offences(step)
    if game.closing and not turn.dealt:
        return step.outcome()  # nobody is to be called or prompted
    gate = 0
    # A computer needs no call to speak.
    if turn.restarted and game.playing and (turn.opened or turn.speaker not in turn.computers):
        if not (game.clock.deserted or game.closing or turn.speaker in turn.computers):
            _announce_time(step)
        floor.call_chooser(step)
        gate = clock.await_delivery(game, step.now)
    if turn.finished:
        _end(step)
    # The role message has the first prompt in it, and a table that has left is prompted when it is back.
    prompting = not turn.dealt and not game.clock.deserted
    if prompting:
        for seat in sorted(turn.people.intersection(turn.prompted)):
            step.send(game.players[seat - 1].account, _prompt(step, seat), seat=seat, prompt=True)
    if game.desk.muted or turn.options.on(MUTE.name):
        mutes.update(step)
    outcome = step.outcome(gate, gate_all=turn.dealt)
    if gate and prompting:
        prompts = sum(1 for notice in outcome.notices if notice.prompt)
        outcome.blank_turns = max(0, _most_prompts(step) - prompts)
    return outcome


def _prompt(step: Step, seat: Seat) -> str:
    """A seat's prompt, if any.

    A seat that has nothing to send, but gets news as the night opens, is prompted too. Otherwise the time that its
    message takes would give it away.
    """
    turn = step.turn
    if prompt := wording.prompt(turn, seat):
        return prompt
    has_news = turn.opened and turn.play.dark and any(part.seat == seat for part in step.parts[turn.results_end :])
    return texts.NOTHING_TO_DO.format(title=turn.play.title) if has_news else ""


def _most_prompts(step: Step) -> int:
    """The most prompts that this phase could have, by what everyone knows.

    The clock waits for that many, so that the length of its wait does not tell how many roles are alive.
    """
    turn = step.turn
    people = len(turn.living_people())
    return min(people, turn.version.most_prompts(turn.deck, turn.play.phase, dark=turn.play.dark))


def _run_on(step: Step, *, only_talk: bool) -> None:
    """Close the phases that are finished, until it is a player's turn or the clock's."""
    turn = step.turn
    for _ in range(_LONGEST_CHAIN):
        if not step.playing or step.game.closing:
            return
        if playout.is_due(step):
            _keep_the_way_back(step)
            playout.begin(step)
            return
        if not closing.close_if_finished(step, may_be_done=turn.opened or not only_talk):
            return


def _announce_time(step: Step) -> None:
    turn = step.turn
    if turn.speaker:
        floor.call_speaker(step)
    elif not _is_left_to_computers(step):
        step.announce(Part(turn.deadline_text(), on_page=""))


def _is_left_to_computers(step: Step) -> bool:
    """Whether only computers may speak in this phase, as in their last words, so that nobody has to watch the time."""
    turn = step.turn
    if turn.play.dark or not turn.computers:
        return False
    heard = {row.seat for row in turn.view(Onlooker.PUBLIC).rows if not row.silent}
    return bool(heard) and heard.isdisjoint(turn.people)


def _report_offences(step: Step) -> None:
    turn = step.turn
    said = len(step.parts)
    found = [(seat, kind) for seat, kind in turn.offences if may_be_fined(step.game, step.game.players[seat - 1])]
    if found and not turn.options.masked:
        with open_books(step) as (league, books):
            if league:
                league.offences([(books.players[seat - 1], kind) for seat, kind in found], books)
    if turn.results_end is not None:
        # The fines belong to the phase that has closed, so they go ahead of the next one's opening.
        fines, step.parts = step.parts[said:], step.parts[:said]
        step.parts[turn.results_end : turn.results_end] = fines


def _keep_the_way_back(step: Step) -> None:
    """Let `/回退` return to before a person's input that ends the game with no close, such as a ruling."""
    before = step.before.game
    if step.checkpointed or step.by_computers or step.turn.dealt or not before or not before.play:
        return
    if step.turn.finished:
        _note_open_orders(step, before)
    step.checkpoint(before.play, step.before.group.booked)
    for record in step.records:
        if record.kind is Kind.CHRONICLE and record.key:
            record.key = str(step.game.desk.saves)


def _end(step: Step) -> None:
    turn = step.turn
    _keep_the_way_back(step)
    step.announce(Part(wording.ending(turn, wording.reveal(turn)), on_page=wording.verdict(turn)))
    # Ahead of the last vote's picture, since some services take only one to a message.
    first = next(part for part in step.parts if part.to == GROUP and part.priority is Priority.RESULT)
    first.sheets = (chart.sheet(turn), *first.sheets)
    with open_books(step) as (league, books):
        if league:
            league.settle(books)
    if story := chronicle.text(step.recorded(Kind.CHRONICLE)):
        short = len(story) <= _LONGEST_CHRONICLE
        step.announce(Part(wording.lines(texts.CHRONICLE, story) if short else texts.CHRONICLE_IS_LONG, on_page=""))
    if step.game.policy.players_decide:
        step.announce(texts.ONLY_PRACTICE if step.group.practice else Part(texts.AGAIN, on_page=""))


def _note_open_orders(step: Step, before: Game) -> None:
    """A night that the end cuts short is never accounted for, so the chronicle keeps the orders that stood."""
    scene = Scene(before, step.now)
    if not scene.play.dark:
        return
    if orders := scene.view(Onlooker.JUDGE).unsettled:
        step.chronicle(texts.UNSETTLED.format(title=scene.play.title), *orders)
        step.records.insert(0, step.records.pop())  # they came before whatever ended the game

"""What follows from a step: closing phases, checkpoints, prompts, mutes and the end of the game."""

from collections.abc import Iterable

import msgspec

from faguan_engine import briefs
from faguan_engine.clock import DAY
from faguan_engine.contract import PHASE, Onlooker
from faguan_engine.effects import GROUP, Kind, Mute, Notice, Outcome, Record
from faguan_engine.model import Checkpoint, Play
from faguan_engine.options import EARLY, MUTE
from faguan_engine.step.books import open_books
from faguan_engine.step.work import Work
from faguan_engine.texts import play as say

_LONGEST_CHAIN = 8  # of phases closed in one step
_LONGEST_CHRONICLE = 6000
_LONGEST_MUTE = 2 * DAY
_MUTE_MARGIN = 60


def close(work: Work) -> None:
    """Close the phase now."""
    act = work.act
    act.save()
    saved, said = _checkpoint(work, act.play, work.group.booked), len(work.parts)
    act.closing, act.prompted = False, []
    act.read_clock()
    act.version.expire(act.state, PHASE, act)
    saved.secret = _secrets_told(work, work.parts[said:])


def _checkpoint(work: Work, play: Play, booked: int) -> Record:
    game = work.game
    game.saves += 1
    game.checkpoints.append(game.saves)
    game.proposal, work.checkpointed = None, True
    work.record(Kind.CHECKPOINT, game.saves, play.title, [msgspec.json.encode(Checkpoint(play, booked)).decode()])
    return work.records[-1]


def _secrets_told(work: Work, parts: Iterable[Notice]) -> tuple[str, ...]:
    hearers: dict[str, list[int]] = {}
    for part in parts:
        if part.seat:
            hearers.setdefault(part.text.splitlines()[0][:60], []).append(part.seat)
    return tuple(f"{work.act.roster.labels(seats)}：{text}" for text, seats in hearers.items())


def conclude(work: Work, *, quiet: bool = False) -> Outcome:
    """Finish a step. A `quiet` one, such as talk, cannot have changed who is still to act."""
    game = work.room.game
    if not game or not game.play or not work.replay:
        return work.outcome()
    act = work.act
    for _ in range(_LONGEST_CHAIN):
        if not game.playing or not (act.closing or ((act.opened or not quiet) and _done_early(work))):
            break
        close(work)
    act.save()
    game.clock = work.now
    if act.opened and game.playing:
        work.announce(act.deadline_text())
        if game.awaits_delivery:
            game.gates += 1
            game.gate, game.held = game.gates, act.base
    _report_offences(work)
    if act.finished:
        _end(work)
    for seat in () if act.dealt else sorted(set(act.prompted)):
        act.tell(seat, briefs.prompt(act, seat))
    if game.muted or act.options.on(MUTE.name):
        _update_mutes(work)
    return work.outcome(game.gate if act.opened else 0, gate_all=act.dealt)


def _done_early(work: Work) -> bool:
    """Whether to close the phase because nobody is left to act. Otherwise that is only told to the judge."""
    act, play = work.act, work.act.play
    if work.game.paused:
        return False
    was_idle, play.idle = play.idle, not act.pending()
    if was_idle or not play.idle:
        return False
    if act.options.on(EARLY.name):
        return True
    work.tell_judges(say.ALL_DONE.format(title=play.title))
    return False


def _report_offences(work: Work) -> None:
    act, said = work.act, len(work.parts)
    if act.offences and not act.options.masked:
        with open_books(work) as (league, books):
            if league:
                league.offences([(books.players[seat - 1], kind) for seat, kind in act.offences], books)
    if act.results_end is not None:
        # The fines belong to the phase that has closed, so they go ahead of the next one's opening.
        fines, work.parts = work.parts[said:], work.parts[:said]
        work.parts[act.results_end : act.results_end] = fines


def _end(work: Work) -> None:
    act, before = work.act, work.before.game
    # A game that ends by a ruling or a surrender can be undone too.
    if not work.checkpointed and before and before.play:
        _checkpoint(work, before.play, work.before.group.booked)
    sheet = briefs.reveal(act)
    work.announce(briefs.ending(act, sheet), sheet=sheet)
    with open_books(work) as (league, books):
        if league:
            league.settle(books)
    if story := chronicle(work.recorded(Kind.CHRONICLE)):
        short = len(story) <= _LONGEST_CHRONICLE
        work.send(GROUP, briefs.lines(say.CHRONICLE, story) if short else say.CHRONICLE_IS_LONG)


def chronicle(records: Iterable[Record]) -> str:
    return briefs.lines(line for record in records for line in (f"【{record.title}】", *record.lines))


def _update_mutes(work: Work) -> None:
    """No mute outlasts the phase by much, so that one which we fail to lift lapses by itself."""
    game, act, wanted = work.game, work.act, {}
    if game.playing and act.options.on(MUTE.name) and not game.paused and not game.masked:
        until = min((game.deadline or work.now) + _MUTE_MARGIN, work.now + _LONGEST_MUTE)
        silent = (game.players[row.seat - 1].account for row in act.view(Onlooker.PUBLIC).rows if row.silent)
        wanted = {account: until for account in silent if account not in game.judges}
    for account in [account for account in game.muted if account not in wanted]:
        del game.muted[account]
        work.mutes.append(Mute(account, 0))
    for account, until in wanted.items():
        if until > work.now and (act.opened or until - game.muted.get(account, 0) > act.time_left // 4):
            game.muted[account] = until
            work.mutes.append(Mute(account, until - work.now))

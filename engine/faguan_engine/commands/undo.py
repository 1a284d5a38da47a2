"""The two commands that wait for `/确认`: undo, and ending a game."""

import msgspec

from faguan_engine import briefs
from faguan_engine.clock import MINUTE
from faguan_engine.contract import PHASE, Refusal, standing
from faguan_engine.effects import Kind, Record
from faguan_engine.model import Checkpoint, Proposal, Stage
from faguan_engine.step.act import REMINDER
from faguan_engine.step.books import open_books
from faguan_engine.step.work import Work
from faguan_engine.texts import desk as say
from faguan_engine.texts import signup

_UNDO, _END = "undo", "end"
_PATIENCE = 10 * MINUTE


def _last_checkpoint(work: Work) -> tuple[Checkpoint, Record]:
    game = work.game
    if not game.checkpoints:
        raise Refusal(say.NOTHING_TO_UNDO)
    record = work.recorded(Kind.CHECKPOINT, str(game.checkpoints[-1]))[0]
    checkpoint = msgspec.json.decode(record.lines[0], type=Checkpoint)
    # Or a player could see how a night came out, and then have it again.
    if checkpoint.play.dark and not game.sees_secrets(work.sender):
        raise Refusal(say.PLAYER_CANNOT_UNDO)
    return checkpoint, record


def propose_undo(work: Work, _: str) -> None:
    game = work.game
    checkpoint, record = _last_checkpoint(work)
    game.proposal = Proposal(_UNDO, work.sender, work.now + _PATIENCE)
    work.reply(say.UNDO_PROPOSED.format(title=checkpoint.play.title))
    if game.sees_secrets(work.sender):
        told = briefs.lines(say.ALREADY_TOLD if record.secret else say.NOTHING_TOLD, record.secret, say.TOLD_SINCE)
        work.send(work.sender, told if game.live else say.ALL_REVEALED)


def propose_end(work: Work, _: str) -> None:
    game = work.game
    if game.playing:
        game.proposal = Proposal(_END, work.sender, work.now + _PATIENCE)
        work.reply(say.END_PROPOSED)
        return
    game.stage, game.ended = Stage.OVER, work.now
    # Nobody is to learn later who had chosen which mask.
    if work.act.options.masked:
        game.players, game.reserves = [], []
    work.publish(signup.CANCELLED.format(number=game.number))


def _take_proposal(work: Work) -> str:
    proposal, work.game.proposal = work.game.proposal, None
    if not proposal or proposal.account != work.sender or proposal.until < work.now:
        raise Refusal(say.NOTHING_TO_CONFIRM)
    return proposal.command


def cancel(work: Work, _: str) -> None:
    _take_proposal(work)
    work.reply(say.CANCELLED)


def confirm(work: Work, _: str) -> None:
    if _take_proposal(work) == _UNDO:
        _undo(work)
    else:
        work.chronicle(say.BY_JUDGE, say.END_RECORD.format(title=work.act.play.title))
        work.act.end()
    if work.private:
        work.confirm(say.DONE)


def _undo(work: Work) -> None:
    game, (checkpoint, _) = work.game, _last_checkpoint(work)
    game.checkpoints.pop()
    play = game.play = checkpoint.play
    game.stage, game.ended = Stage.PLAYING, 0
    game.seen = list(dict.fromkeys([*game.seen, *filter(game.sees_secrets, game.judges)]))
    work.recast()
    act = work.act

    # The phase starts afresh, and its other timers keep their place in it.
    opened = play.timers[PHASE] - play.length
    others = {name: at for name, at in play.timers.items() if name not in (PHASE, REMINDER)}
    play.timers = {name: act.base + max(1, at - opened) for name, at in others.items()}
    act.move_deadline(act.base + play.length)
    play.idle, act.opened = not act.pending(), True
    act.prompt(act.pending())

    with open_books(work) as (_, books):
        for entry in standing(books.entries(game=game.number)):
            if entry.id > checkpoint.booked and not entry.by_hand:
                books.reverse(entry, say.UNDO)
    work.chronicle(say.UNDO, say.UNDO_RECORD.format(title=play.title))
    work.announce(say.UNDONE.format(title=play.title))

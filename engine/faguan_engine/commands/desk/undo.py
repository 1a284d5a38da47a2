"""The two commands that wait for `/确认`: undo, and ending a game."""

import msgspec
from msgspec.structs import replace

from faguan_engine.commands import plain_conditions
from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import ForPlayers, When, Who, command, hosts
from faguan_engine.commands.desk import texts
from faguan_engine.commands.majority import Request
from faguan_engine.commands.play import history
from faguan_engine.contract import Onlooker, Refusal, standing
from faguan_engine.game import clock, rollcall
from faguan_engine.game.books import open_books
from faguan_engine.game.context import Step
from faguan_engine.model.effects import Kind, Record
from faguan_engine.model.snapshot import Checkpoint, Play, Proposal, Stage
from faguan_engine.reading.times import MINUTE
from faguan_engine.views import chronicle, wording
from faguan_engine.views.scene import Scene

_UNDO = "undo"
_END = "end"
_PATIENCE = 10 * MINUTE


def _last_checkpoint(step: Step) -> tuple[Checkpoint, Record]:
    game = step.game
    if not game.desk.checkpoints:
        raise Refusal(texts.NOTHING_TO_UNDO)
    history.require_kept(step)
    records = step.recorded(Kind.CHECKPOINT, str(game.desk.checkpoints[-1]))
    checkpoint = msgspec.json.decode(records[0].lines[0], type=Checkpoint)
    if not game.sees_secrets(step.sender):
        _require_harmless(step, checkpoint.play)
    return checkpoint, records[-1]


def _require_harmless(step: Step, then: Play) -> None:
    """If the judge plays, refuse an undo that could show or alter a secret. It goes by public facts alone."""
    game = step.game
    turn = step.turn
    if not game.live:
        raise Refusal(texts.PLAYER_CANNOT_RESUME)
    # Or a player could see how a night came out, and then have it again.
    if then.dark:
        raise Refusal(texts.PLAYER_CANNOT_UNDO)
    if turn.play.dark or {then.phase, turn.play.phase} & {*turn.version.secret_phases}:
        raise Refusal(texts.PLAYER_CANNOT_UNDO_SECRETS)
    if _known_of_seats(Scene(replace(game, play=then), step.now)) != _known_of_seats(turn):
        raise Refusal(texts.PLAYER_CANNOT_UNDO_EXITS)


def _known_of_seats(scene: Scene) -> list[tuple[bool, str | None]]:
    return [(row.alive, row.shown) for row in scene.view(Onlooker.PUBLIC).rows]


def _tell_of_dropped_orders(step: Step, then: Play) -> None:
    now = step.turn.play
    # An ending is undone within its own phase, whose earlier orders stand.
    kept = then.ordered if then.phases == now.phases else []
    step.turn.tell([seat for seat in now.ordered if seat not in kept], texts.ORDERS_DROPPED.format(title=now.title))


@command("回退", help="重开上一个阶段，指令和票都保留", who=Who.JUDGE, when=When.DEALT, replayed=True)
def propose_undo(step: Step, _: str) -> None:
    game = step.game
    checkpoint, record = _last_checkpoint(step)
    game.desk.proposal = Proposal(_UNDO, step.sender, step.now + _PATIENCE)
    step.reply(texts.UNDO_PROPOSED.format(title=checkpoint.play.title))
    if game.sees_secrets(step.sender):
        told = wording.lines(
            texts.ALREADY_TOLD if record.secret else texts.NOTHING_TOLD, record.secret, texts.TOLD_SINCE
        )
        step.send(step.sender, told if game.live else texts.ALL_REVEALED)


@command(
    "结束游戏",
    help="取消报名，或中止对局",
    players=ForPlayers.MAJORITY,
    request=lambda step, text: [Request(what=texts.END)],
    who=Who.JUDGE,
    when=When.LIVE,
    replayed=True,
    plain=plain_conditions.at_a_casual_table,
)
def propose_end(step: Step, _: str) -> None:
    game = step.game
    if not game.playing:
        rollcall.call_off(step, texts.SIGNUP_CANCELLED)
    elif hosts(game, step.sender):
        game.desk.proposal = Proposal(_END, step.sender, step.now + _PATIENCE)
        step.reply(texts.END_PROPOSED)
    else:  # most of the players have asked for it, which is confirmation enough
        _end(step)


def _end(step: Step) -> None:
    step.chronicle(commands_texts.BY_JUDGE, texts.END_RECORD.format(title=step.turn.play.title))
    step.turn.end()


def _take_proposal(step: Step) -> str:
    proposal = step.game.desk.proposal
    step.game.desk.proposal = None
    if not proposal or proposal.account != step.sender or proposal.until < step.now:
        raise Refusal(texts.NOTHING_TO_CONFIRM)
    return proposal.command


@command("取消", help="不回退、不结束了", who=Who.JUDGE, when=When.DEALT, replayed=True, everyday=True)
def cancel(step: Step, _: str) -> None:
    _take_proposal(step)
    step.reply(texts.DESK_CANCELLED)


@command(
    "确认",
    help="确认回退或结束游戏",
    who=Who.JUDGE,
    when=When.DEALT,
    replayed=True,
    everyday=True,
    plain=plain_conditions.while_asked_to_confirm,
)
def confirm(step: Step, _: str) -> None:
    if _take_proposal(step) == _UNDO:
        _undo(step)
    else:
        _end(step)
    if step.private:
        step.confirm(commands_texts.DONE)


def _undo(step: Step) -> None:
    game = step.game
    checkpoint, _ = _last_checkpoint(step)
    number = game.desk.checkpoints.pop()
    _tell_of_dropped_orders(step, checkpoint.play)
    play = checkpoint.play
    game.play = play
    game.stage = Stage.PLAYING
    game.ended = 0
    game.note_who_sees_secrets()
    step.recast()
    turn = step.turn

    clock.rewind(game, step.now)
    turn.restart_clock()
    turn.opened = True
    play.idle = not turn.pending()
    turn.prompt(turn.pending())

    with open_books(step) as (_, books):
        for entry in standing(books.entries(game=game.number)):
            if entry.id > checkpoint.booked and not entry.by_hand:
                books.reverse(entry, texts.UNDO)
    step.record(Kind.CHRONICLE, f"{chronicle.UNDO}{number}", texts.UNDO, [texts.UNDO_RECORD.format(title=play.title)])
    step.announce(texts.UNDONE.format(title=play.title))

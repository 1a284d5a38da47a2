"""`/回退`: reopens the phase that closed last."""

import msgspec
from msgspec.structs import replace

from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.commands.desk import texts
from faguan_engine.commands.play import history, watching
from faguan_engine.contract import Onlooker, Refusal, standing
from faguan_engine.game import clock, past_games
from faguan_engine.game.books import open_books
from faguan_engine.game.context import Step
from faguan_engine.model.effects import Kind, Record
from faguan_engine.model.snapshot import Checkpoint, Play, Proposed, Stage
from faguan_engine.views import chronicle, wording
from faguan_engine.views.scene import Scene


def _last_checkpoint(step: Step) -> tuple[Checkpoint, Record]:
    game = step.game
    if not game.desk.checkpoints:
        raise Refusal(texts.NOTHING_TO_UNDO)
    history.require_kept(step)
    records = step.recorded(Kind.CHECKPOINT, str(game.desk.checkpoints[-1]))
    checkpoint = msgspec.json.decode(records[0].lines[0], type=Checkpoint)
    if not game.sees_secrets(step.sender):
        _require_harmless(step, checkpoint.play)
    watching.require_watchers_out(Scene(replace(game, play=checkpoint.play, stage=Stage.PLAYING), step.now))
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


@command(
    "回退",
    args="[第N期]",
    help="重开上一个阶段，指令和票都保留",
    who=Who.JUDGE,
    when=When.DEALT,
    replayed=True,
    looks_back=True,
)
def propose_undo(step: Step, text: str) -> None:
    if text:
        raise Refusal(commands_texts.TAKES_NOTHING.format(verb="回退"))
    game = step.game
    checkpoint, record = _last_checkpoint(step)
    step.propose(Proposed.UNDO, texts.UNDO_PROPOSED.format(title=checkpoint.play.title))
    if game.sees_secrets(step.sender):
        told = wording.lines(
            texts.ALREADY_TOLD if record.secret else texts.NOTHING_TOLD, record.secret, texts.TOLD_SINCE
        )
        step.send(step.sender, told if game.live else texts.ALL_REVEALED)


def undo(step: Step, earlier: int) -> None:
    """Carry out an undo of the room's game or, given its number, of the last formal one."""
    if earlier:
        past_games.bring_back(step, earlier)
        # That game's journal lacks the proposal, which was made while another was the room's.
        step.journal_as("确认", "回退\n/确认")
    game = step.game
    checkpoint, _ = _last_checkpoint(step)
    number = game.desk.checkpoints.pop()
    _tell_of_dropped_orders(step, checkpoint.play)
    play = checkpoint.play
    game.play = play
    game.stage = Stage.PLAYING
    game.ended = 0
    game.clock.abandoned = False
    game.clock.timed_out = 0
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

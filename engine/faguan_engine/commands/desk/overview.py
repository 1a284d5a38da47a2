"""The game as the judge sees it: `/局面` and `/待办`."""

from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.commands.desk import texts
from faguan_engine.commands.play.status import heading
from faguan_engine.contract import Onlooker, Refusal
from faguan_engine.game.context import Step
from faguan_engine.views import texts as views_texts
from faguan_engine.views import wording
from faguan_engine.views.scene import Scene


@command("局面", help="看所有身份、指令和票", who=Who.DESK, when=When.DEALT, looks_back=True)
def everything(step: Step, _: str) -> None:
    turn = step.turn
    view = turn.view(Onlooker.JUDGE)
    rows = (
        f"{wording.unmasked(turn, row.seat)}：{wording.role_text(turn, row)}"
        + ("" if row.alive else f"，{views_texts.FELL}")
        for row in view.rows
    )
    title = heading(turn, turn.play.title if step.game.live else texts.ENDED)
    ballots = [texts.BALLOTS, *view.ballots] if view.ballots else []
    step.reply(wording.lines(title, rows, view.notes, ballots))


def todo_list(scene: Scene) -> list[str]:
    """The judge's to-do list."""
    if not scene.game.playing:
        return []
    pending = scene.pending().keys() - scene.on_leave
    waiting = texts.PENDING.format(names=scene.roster.labels(sorted(pending))) if pending else texts.NOBODY_PENDING
    if scene.on_leave:
        waiting += texts.ON_LEAVE.format(names=scene.roster.labels(sorted(scene.on_leave)))
    return [waiting, *scene.view(Onlooker.JUDGE).todo, *scene.game.desk.flags]


@command("待办", args="[清空]", help="看谁还没行动，以及等你处理的事", who=Who.DESK, when=When.PLAYING)
def todo(step: Step, text: str) -> None:
    game = step.game
    turn = step.turn
    if text == texts.CLEAR:
        game.desk.flags = []
    elif text:
        raise Refusal(commands_texts.TAKES_NOTHING.format(verb="待办"))
    step.reply(
        wording.lines(heading(turn, turn.play.title), todo_list(turn), texts.HOW_TO_CLEAR if game.desk.flags else "")
    )

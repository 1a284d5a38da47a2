"""The game as it stands, for the group, a player and the judge."""

from faguan_engine.commands import plain_conditions
from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.contract import Onlooker, Refusal, Row
from faguan_engine.game import rollcall, starting
from faguan_engine.game.chores import reached
from faguan_engine.game.context import Step
from faguan_engine.model.snapshot import Stage
from faguan_engine.parsing import options
from faguan_engine.texts import casual, play, reading, signup
from faguan_engine.texts import talk as say
from faguan_engine.views import wording
from faguan_engine.views.scene import Scene


def _heading(scene: Scene, title: str) -> str:
    game = scene.game
    return wording.lines(
        say.HEADING.format(number=game.number, version=game.version, title=title), scene.deadline_text()
    )


@command(
    "状态",
    help="看阶段、截止时间和座位",
    who=Who.ANYONE,
    when=When.LIVE | When.OVER,
    plain=plain_conditions.at_a_casual_table,
    synonyms=("还剩多久", "还有多久", "谁还活着", "还有谁没投", "谁还没投", "该谁了", "轮到谁了"),
)
def public(step: Step, _: str) -> None:
    game = step.game
    turn = step.turn
    if not game.play:
        step.reply(_gathering(step))
    elif not game.live:
        sheet = wording.reveal(turn)
        step.reply(wording.ending(turn, sheet), sheet=sheet)
    else:
        view = turn.view(Onlooker.PUBLIC)
        living = [_entry(turn, row) for row in view.rows if row.alive]
        out = [_entry(turn, row) for row in view.rows if not row.alive]
        step.reply(
            wording.lines(
                _heading(turn, turn.play.title),
                say.LIVING.format(count=len(living), names="、".join(living)),
                say.FALLEN.format(names="、".join(out)) if out else "",
                view.notes,
                play.WAITING.format(names=turn.roster.labels(view.waiting)) if view.waiting else "",
            )
        )


def _entry(scene: Scene, row: Row) -> str:
    known = " ".join(filter(None, (row.shown, row.side, *row.tags)))
    return wording.holder(scene, row.seat) + (f"（{known}）" if known else "")


def _gathering(step: Step) -> str:
    game = step.game
    turn = step.turn
    sizes = rollcall.sizes(game)
    count = len(game.players)
    calling = game.stage is Stage.CHECKIN
    title = (say.CHECKING_IN if calling else say.SIGNING_UP).format(count=count, most=sizes[-1], least=sizes[0])
    judges = "、".join(game.names[judge] for judge in game.judges)
    lines = [
        _heading(turn, title),
        say.JUDGES.format(names=judges) if game.hosted else casual.OPENER.format(name=judges),
    ]
    if game.players and not game.masked:
        lines.append(say.LISTED.format(names=turn.roster.labels(turn.roster.seats)))
    if game.reserves:
        lines.append(say.RESERVES.format(names=rollcall.named(game, game.reserves)))
    if calling and (absent := [player for player in game.players if not player.checked_in]):
        lines.append(signup.NOT_CHECKED_IN.format(names=rollcall.named(game, absent)))
    if game.masked and step.private and step.seat:
        lines.append(say.YOUR_MASK.format(name=turn.roster.name(step.seat)))
    if count in sizes:
        deck = starting.deck_for(game, turn.version)
        lines += [signup.DECK.format(deck=options.deck_text(deck)), *turn.version.preview(deck, turn.options)]
    return wording.lines(lines)


@command(
    "身份",
    help="看我的身份、队友、已知信息和现在能做的事",
    who=Who.PLAYER,
    when=When.DEALT,
    synonyms=("我的身份", "查看身份", "我是什么身份", "我是谁", "我是啥"),
)
def identity(step: Step, _: str) -> None:
    step.turn.tell(step.seat, wording.identity(step.turn, step.seat))
    reached(step, step.seat)


@command("局面", help="看所有身份、指令和票", who=Who.DESK, when=When.DEALT)
def everything(step: Step, _: str) -> None:
    turn = step.turn
    view = turn.view(Onlooker.JUDGE)
    rows = (
        f"{wording.unmasked(turn, row.seat)}：{wording.role_text(row)}" + ("" if row.alive else f"，{play.FELL}")
        for row in view.rows
    )
    heading = _heading(turn, turn.play.title if step.game.live else say.ENDED)
    ballots = [say.BALLOTS, *view.ballots] if view.ballots else []
    step.reply(wording.lines(heading, rows, view.notes, ballots))


def chores(scene: Scene) -> list[str]:
    """The judge's to-do list."""
    if not scene.game.playing:
        return []
    pending = scene.pending().keys() - scene.on_leave
    waiting = say.PENDING.format(names=scene.roster.labels(sorted(pending))) if pending else say.NOBODY_PENDING
    if scene.on_leave:
        waiting += say.ON_LEAVE.format(names=scene.roster.labels(sorted(scene.on_leave)))
    return [waiting, *scene.view(Onlooker.JUDGE).todo, *scene.game.flags]


@command("待办", args="[清空]", help="看谁还没行动，以及等你处理的事", who=Who.DESK, when=When.PLAYING)
def todo(step: Step, text: str) -> None:
    game = step.game
    turn = step.turn
    if text == say.CLEAR:
        game.flags = []
    elif text:
        raise Refusal(reading.TAKES_NOTHING.format(verb="待办"))
    step.reply(wording.lines(_heading(turn, turn.play.title), chores(turn), say.HOW_TO_CLEAR if game.flags else ""))

"""The game as the group and a player see it: `/状态` and `/身份`."""

from faguan_engine.commands import plain_conditions
from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.commands.play import texts
from faguan_engine.contract import Onlooker, Row
from faguan_engine.game import books, rollcall, starting
from faguan_engine.game import texts as game_texts
from faguan_engine.game.context import Step
from faguan_engine.game.judge_todo import reached
from faguan_engine.model import matches
from faguan_engine.model.snapshot import Stage
from faguan_engine.reading import options
from faguan_engine.views import wording
from faguan_engine.views.scene import Scene


def heading(scene: Scene, title: str) -> str:
    game = scene.game
    return wording.lines(
        texts.HEADING.format(number=game.number, version=game.version, title=title), scene.deadline_text()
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
        verdict = books.review(step, game)
        scene = Scene(matches.as_booked(game, verdict), step.now)
        sheet = wording.reveal(scene)
        step.reply(wording.lines(wording.ending(scene, sheet), verdict.notes), sheet=sheet)
    else:
        view = turn.view(Onlooker.PUBLIC)
        living = [_entry(turn, row) for row in view.rows if row.alive]
        out = [_entry(turn, row) for row in view.rows if not row.alive]
        step.reply(
            wording.lines(
                heading(turn, turn.play.title),
                texts.LIVING.format(count=len(living), names="、".join(living)),
                texts.FALLEN.format(names="、".join(out)) if out else "",
                view.notes,
                game_texts.WAITING.format(names=turn.roster.labels(view.waiting)) if view.waiting else "",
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
    title = (texts.CHECKING_IN if calling else texts.SIGNING_UP).format(count=count, most=sizes[-1], least=sizes[0])
    judges = "、".join(game.desk.names[judge] for judge in game.desk.judges)
    lines = [
        heading(turn, title),
        texts.JUDGES.format(names=judges) if game.desk.hosted else texts.OPENER.format(name=judges),
    ]
    if game.players and not game.policy.secret_signup:
        lines.append(texts.LISTED.format(names=turn.roster.labels(turn.roster.seats)))
    if game.lobby.reserves:
        lines.append(texts.RESERVES.format(names=rollcall.named(game, game.lobby.reserves)))
    if calling and (absent := [player for player in game.players if not player.checked_in]):
        lines.append(commands_texts.NOT_CHECKED_IN.format(names=rollcall.named(game, absent)))
    if game.policy.secret_signup and step.private and step.seat:
        lines.append(texts.YOUR_MASK.format(name=turn.roster.name(step.seat)))
    if count in sizes:
        deck = starting.deck_for(game, turn.version)
        lines += [game_texts.DECK.format(deck=options.deck_text(deck)), *turn.version.preview(deck, turn.options)]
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

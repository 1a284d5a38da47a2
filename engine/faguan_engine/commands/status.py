"""The game as it stands, for the group, a player and the judge."""

from faguan_engine import briefs, options
from faguan_engine.contract import Onlooker, Refusal, Row
from faguan_engine.model import Stage
from faguan_engine.scene import Scene
from faguan_engine.step import rollcall
from faguan_engine.step.work import Work
from faguan_engine.texts import play, reading, signup
from faguan_engine.texts import talk as say


def _heading(scene: Scene, title: str) -> str:
    game = scene.game
    return briefs.lines(
        say.HEADING.format(number=game.number, version=game.version, title=title), scene.deadline_text()
    )


def public(work: Work, _: str) -> None:
    game, act = work.game, work.act
    if not game.play:
        work.reply(_gathering(work))
    elif not game.live:
        sheet = briefs.reveal(act)
        work.reply(briefs.ending(act, sheet), sheet=sheet)
    else:
        view = act.view(Onlooker.PUBLIC)
        living, out = ([_entry(act, row) for row in view.rows if row.alive is alive] for alive in (True, False))
        work.reply(
            briefs.lines(
                _heading(act, act.play.title),
                say.LIVING.format(count=len(living), names="、".join(living)),
                say.FALLEN.format(names="、".join(out)) if out else "",
                view.notes,
                play.WAITING.format(names=act.roster.labels(view.waiting)) if view.waiting else "",
            )
        )


def _entry(scene: Scene, row: Row) -> str:
    known = " ".join(filter(None, (row.shown, row.side, *row.tags)))
    return briefs.holder(scene, row.seat) + (f"（{known}）" if known else "")


def _gathering(work: Work) -> str:
    game, act = work.game, work.act
    sizes, count, calling = rollcall.sizes(game), len(game.players), game.stage is Stage.CHECKIN
    title = (say.CHECKING_IN if calling else say.SIGNING_UP).format(count=count, most=sizes[-1], least=sizes[0])
    lines = [_heading(act, title), say.JUDGES.format(names="、".join(game.names[judge] for judge in game.judges))]
    if game.players and not game.masked:
        lines.append(say.LISTED.format(names=act.roster.labels(act.roster.seats)))
    if game.reserves:
        lines.append(say.RESERVES.format(names=rollcall.named(game, game.reserves)))
    if calling and (absent := [player for player in game.players if not player.checked_in]):
        lines.append(signup.NOT_CHECKED_IN.format(names=rollcall.named(game, absent)))
    if game.masked and work.private and work.seat:
        lines.append(say.YOUR_MASK.format(name=act.roster.name(work.seat)))
    if count in sizes:
        deck = options.own_deck(act.version, game.options) or act.version.deck(count)
        lines += [signup.DECK.format(deck=options.deck_text(deck)), *act.version.preview(deck, act.options)]
    return briefs.lines(lines)


def identity(work: Work, _: str) -> None:
    work.act.tell(work.seat, briefs.identity(work.act, work.seat))


def everything(work: Work, _: str) -> None:
    act = work.act
    view = act.view(Onlooker.JUDGE)
    rows = (
        f"{briefs.holder(act, row.seat)}：{briefs.role_text(row)}" + ("" if row.alive else f"，{play.FELL}")
        for row in view.rows
    )
    heading = _heading(act, act.play.title if work.game.live else say.ENDED)
    work.reply(briefs.lines(heading, rows, view.notes, say.BALLOTS * bool(view.ballots), view.ballots))


def chores(scene: Scene) -> list[str]:
    """The judge's to-do list."""
    if not scene.game.playing:
        return []
    pending = scene.pending()
    waiting = say.PENDING.format(names=scene.roster.labels(sorted(pending))) if pending else say.NOBODY_PENDING
    return [waiting, *scene.view(Onlooker.JUDGE).todo, *scene.game.flags]


def todo(work: Work, text: str) -> None:
    game, act = work.game, work.act
    if text == say.CLEAR:
        game.flags = []
    elif text:
        raise Refusal(reading.TAKES_NOTHING.format(verb="待办"))
    work.reply(briefs.lines(_heading(act, act.play.title), chores(act), say.HOW_TO_CLEAR * bool(game.flags)))

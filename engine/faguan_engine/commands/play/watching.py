"""`/观战`: every role, for someone who has no part in the game any more, and never will."""

from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.commands.play import texts
from faguan_engine.contract import Onlooker, Refusal, Seat
from faguan_engine.game.context import Step, Uniform
from faguan_engine.reading.options import WATCH
from faguan_engine.views import wording
from faguan_engine.views.scene import Scene


def _has_a_part(scene: Scene, seat: Seat) -> bool:
    """Whether a seat is still in as far as everyone knows, or is out with something left to say or decide."""
    if scene.is_in(seat) or seat in (scene.speaker, *scene.next_speakers):
        return True
    return seat in scene.view(Onlooker.JUDGE).owing or bool(wording.suggested(scene, seat))


@command(
    "观战",
    help="观战=开 时，旁观者和出局的人私聊看所有身份；看过就不能再上场",
    who=Who.ANYONE,
    when=When.PLAYING,
    useful=lambda step: step.turn.options.on(WATCH.name),
)
def watch(step: Step, _: str) -> None:
    game = step.game
    turn = step.turn
    if not turn.options.on(WATCH.name):
        raise Uniform(texts.WATCHING_IS_OFF)
    if not step.private:
        raise Uniform(texts.WATCH_IN_PRIVATE)
    if step.seat and _has_a_part(turn, step.seat):
        raise Refusal(texts.TOO_EARLY_TO_WATCH)
    if step.sender not in game.desk.seen:
        game.desk.seen.append(step.sender)
    living = turn.living()
    roles = (
        texts.WATCHED_SEAT.format(who=turn.roster.label(row.seat), role=row.role)
        + ("" if row.seat in living else texts.WATCHED_OUT)
        for row in turn.view(Onlooker.JUDGE).rows
    )
    heading = texts.HEADING.format(number=game.number, version=game.version, title=turn.play.title)
    step.reply(wording.lines(heading, roles, texts.KEEP_IT_SECRET))


def require_watchers_out(scene: Scene) -> None:
    """Refuse a ruling or an undo that leads to this scene, if someone who has watched has a part in it."""
    game = scene.game
    for seat, player in enumerate(game.players, 1):
        if game.playing and player.account in game.desk.seen and _has_a_part(scene, seat):
            raise Refusal(texts.HAS_WATCHED.format(who=scene.roster.label(seat), seat=seat))

"""A game as JSON for the pages."""

from typing import Any

from faguan_engine.commands.desk.overview import todo_list
from faguan_engine.contract import Onlooker, Row, Seat, Viewer
from faguan_engine.game.clock import Stop
from faguan_engine.model.effects import Kind
from faguan_engine.model.snapshot import Game, Room
from faguan_engine.runtime import Runtime
from faguan_engine.views import chart, replay, wording
from faguan_engine.views import texts as views_texts
from faguan_engine.views.scene import Scene
from nonebot_plugin_faguan.web import texts


def board(scene: Scene, viewer: Viewer, stop: Stop | None) -> dict[str, Any]:
    """What this viewer may see, and nothing else."""
    game = scene.game
    view = scene.view(viewer)
    return {
        "number": game.number,
        "version": game.version,
        "title": scene.play.title,
        "dark": scene.play.dark and game.live,
        "live": game.live,
        "verdict": "" if game.live else wording.verdict(scene),
        "paused": bool(game.clock.paused),
        "stopped": texts.STOPS[stop] if stop else "",
        "deadline": scene.clock(game.deadline) if game.deadline else None,
        "zone": views_texts.zone_name(scene.zone.key),
        "left": scene.time_left,
        "speaker": scene.speaker,
        "seats": [_seat(scene, row, viewer) for row in view.rows],
        "notes": view.notes,
        "ballots": view.ballots,
        "todo": todo_list(scene) if viewer is Onlooker.JUDGE else [],
    }


def _seat(scene: Scene, row: Row, viewer: Viewer) -> dict[str, Any]:
    return {
        "seat": row.seat,
        "name": scene.roster.name(row.seat),
        "alive": row.alive,
        "role": row.role or row.shown,
        "side": row.side and wording.side_name(scene, row.side),
        "tone": chart.side_tone(row.side),
        "tags": [*row.tags, *holder_marks(scene.game, row.seat, viewer)],
    }


def holder_marks(game: Game, seat: Seat, viewer: Viewer) -> list[str]:
    """Who is behind a mask, or has taken the seat over."""
    assert game.deal
    if game.policy.hides_accounts and viewer is not Onlooker.JUDGE:
        return []
    player = game.players[seat - 1]
    if player.account != game.deal.accounts[seat - 1]:
        return [texts.COMPUTER if player.computer else texts.SUBSTITUTE.format(name=player.known_as)]
    return [] if player.known_as in ("", player.name) else [texts.BEHIND.format(name=player.known_as)]


def group_title(runtime: Runtime, room: Room) -> str:
    name = runtime.group_name(room)
    return (texts.NAMED_GROUP if name else texts.GROUP).format(name=name, id=room.group.id)


async def replay_of(runtime: Runtime, group: str, game: Game) -> dict[str, Any]:
    records = await runtime.archive.records(group, game.serial, Kind.CHRONICLE)
    game = await runtime.archive.as_booked(group, game)
    return {"number": game.number, "replay": replay.page(game, records), "file": replay.file_name(group, game)}

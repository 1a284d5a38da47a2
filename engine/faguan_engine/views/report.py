"""The judge's view of a game as JSON: what `faguan play --json` and `faguan export --json` print."""

from datetime import datetime
from typing import Any

from faguan_engine.contract import Onlooker
from faguan_engine.model.snapshot import Game
from faguan_engine.views.scene import Scene


def state_of(game: Game | None) -> dict[str, Any]:
    state: dict[str, Any] = dict.fromkeys(("phase", "started", "deadline", "winner", "speaker", "growl"))
    state |= {"paused": False, "tally": {}, "players": []}
    if not game:
        return state
    scene = Scene(game, game.clock.last_step)

    def iso(at: int | None) -> str | None:
        return datetime.fromtimestamp(at, scene.zone).isoformat() if at else None

    state |= {
        "phase": scene.play.phase if game.playing else game.stage.value,
        "started": iso(game.deal.at if game.deal else None),
        "deadline": iso(game.deadline if game.live and not game.clock.paused else None),
        "version": game.version,
        "number": game.number,
        "paused": bool(game.clock.paused),
        "speaker": scene.roster.name(scene.speaker) if scene.speaker else None,
    }
    if not game.play:
        blank: dict[str, Any] = {"alive": True, "role": None, "side": None, "shown": None, "vote": []}
        listed = (
            {"seat": seat, "name": player.name, "computer": player.computer}
            for seat, player in enumerate(game.players, 1)
        )
        return state | {"players": [row | blank for row in listed]}

    view = scene.view(Onlooker.JUDGE)
    name = scene.roster.name
    awards = {seat: result.awards for seat, result in enumerate(game.play.results, 1) if result.awards is not None}
    players = [
        {
            "seat": row.seat,
            "name": name(row.seat),
            "alive": row.alive,
            "role": row.role,
            "side": row.side,
            "shown": row.shown,
            "vote": [],
            "computer": row.seat in scene.computers,
            **row.facts,
            "won": game.play.results[row.seat - 1].won if game.play.results else None,
            "prize": sum(gold for _, gold in awards[row.seat]) if row.seat in awards else None,
        }
        for row in view.rows
    ]
    tally = {name(seat): votes for seat, votes in view.tally.items() if votes}
    return state | view.facts | {"winner": game.play.winner, "tally": tally, "players": players}

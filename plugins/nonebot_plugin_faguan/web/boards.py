"""A game as JSON for the pages."""

from typing import Any

from faguan_engine.commands.status import chores
from faguan_engine.contract import Offer, Onlooker, Viewer
from faguan_engine.views import wording
from faguan_engine.views.scene import Scene


def board(scene: Scene, viewer: Viewer) -> dict[str, Any]:
    """What this viewer may see, and nothing else."""
    game, view = scene.game, scene.view(viewer)
    seats = [
        {
            "seat": row.seat,
            "name": scene.roster.name(row.seat),
            "alive": row.alive,
            "role": row.role or row.shown,
            "side": row.side,
            "tags": row.tags,
        }
        for row in view.rows
    ]
    return {
        "number": game.number,
        "version": game.version,
        "title": scene.play.title,
        "dark": scene.play.dark and game.live,
        "live": game.live,
        "verdict": "" if game.live else wording.verdict(scene),
        "paused": bool(game.paused),
        "deadline": scene.clock(game.deadline) if game.deadline else None,
        "left": scene.time_left,
        "seats": seats,
        "notes": view.notes,
        "ballots": view.ballots,
        "todo": chores(scene) if viewer is Onlooker.JUDGE else [],
    }


def button(scene: Scene, offer: Offer) -> dict[str, Any]:
    verb = wording.verb_of(scene, offer)
    return {
        "verb": offer.verb,
        "hint": offer.hint or verb.help,
        "private": offer.private,
        "targets": offer.targets,
        "least": offer.least,
        "most": offer.most,
        "words": wording.shown_words(offer),
        "prose": verb.prose,
    }

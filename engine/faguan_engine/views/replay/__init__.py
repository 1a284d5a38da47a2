"""A finished game as one self-contained web page: every role, and a timeline of what happened and why."""

from collections.abc import Iterable
from html import escape
from importlib.resources import files
from string import Template

from faguan_engine.model.effects import Record
from faguan_engine.model.snapshot import Game
from faguan_engine.views import wording
from faguan_engine.views.scene import Scene


def page(game: Game, chronicle: Iterable[Record]) -> str:
    scene = Scene(game, game.ended)
    cast = "".join(
        f"<li><b>{escape(who)}</b><span>{escape(role)}</span><i>{escape(end)}</i></li>"
        for who, role, end in wording.reveal(scene).rows
    )
    timeline = "".join(
        f"<li><h3>{escape(record.title)} <time>{scene.clock(record.at)}</time></h3>"
        + "".join(f"<p>{escape(line)}</p>" for line in record.lines)
        + "</li>"
        for record in chronicle
    )
    return Template((files(__name__) / "page.html").read_text("utf-8")).substitute(
        number=game.number,
        version=escape(game.version),
        verdict=escape(wording.verdict(scene)),
        span=f"{scene.clock(game.deal.at if game.deal else game.ended)} – {scene.clock(game.ended)}",
        cast=cast,
        timeline=timeline,
    )

"""A finished game as one self-contained web page: its chart, and a timeline of what happened and why."""

import re
from collections.abc import Iterable
from html import escape
from importlib.resources import files
from string import Template

from faguan_engine.contract import Sheet
from faguan_engine.model.effects import Record
from faguan_engine.model.snapshot import Game
from faguan_engine.views import chart, chronicle, texts, wording
from faguan_engine.views.scene import Scene


def file_name(group: str, game: Game) -> str:
    """A name for the page that no other game has, and that every file system accepts."""
    name = texts.FILE.format(group=group, number=game.number, version=game.version)
    return re.sub(r"[^\w.-]", "_", name)


def page(game: Game, records: Iterable[Record]) -> str:
    scene = Scene(game, game.ended)
    started = game.deal.at if game.deal else game.ended
    return Template((files(__name__) / "page.html").read_text("utf-8")).substitute(
        number=game.number,
        version=escape(game.version),
        verdict=escape(wording.verdict(scene)),
        span=f"{scene.clock(started)} – {scene.clock(game.ended)}",
        zone=escape(texts.zone_name(scene.zone.key)),
        chart=_table(chart.sheet(scene, most_columns=None)),
        timeline="".join(_section(section, scene) for section in chronicle.sections(records)),
    )


def _table(sheet: Sheet) -> str:
    head = "".join(f'<th scope="col">{escape(name)}</th>' for name in sheet.columns)
    rows = (
        "".join(f'<td class="{tone}">{escape(text)}</td>' for text, tone in zip(cells, tones, strict=True))
        for cells, tones in zip(sheet.rows, sheet.tones, strict=True)
    )
    return "".join(f"<tr>{cells}</tr>" for cells in (head, *rows))


def _section(section: chronicle.Section, scene: Scene) -> str:
    lines = "".join(f"<p>{escape(line)}</p>" for line in section.lines)
    heading = f"<h3>{escape(section.title)} <time>{scene.clock(section.at)}</time></h3>"
    if section.undone:
        return f'<li class="undone">{heading}<del>{lines}</del></li>'
    return f"<li>{heading}{lines}</li>"

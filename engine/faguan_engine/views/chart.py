"""A finished game at a glance: seats against rounds, with who voted for whom and who left how."""

from collections.abc import Sequence

from faguan_engine.contract import Onlooker, Row, Sheet, Tone
from faguan_engine.model.snapshot import Column
from faguan_engine.views import texts, wording
from faguan_engine.views.scene import Scene

_MOST_COLUMNS = 24  # in a picture that a phone can still show

Cell = tuple[str, Tone]


def side_tone(side: str | None) -> Tone:
    """A side has one colour, in every game and all through it."""
    return Tone(texts.SIDE_COLOURS.get(side, Tone.GOLD)) if side else Tone.PLAIN


def sheet(scene: Scene, most_columns: int | None = _MOST_COLUMNS) -> Sheet:
    """The chart of a finished game. It shows every secret, and who was behind each mask."""
    assert not scene.game.live
    columns = scene.play.chart[-most_columns:] if most_columns else scene.play.chart
    title = texts.TITLE.format(verdict=wording.verdict(scene))
    if len(columns) < len(scene.play.chart):
        title += texts.LATEST_ONLY.format(count=len(columns))
    rows = scene.view(Onlooker.JUDGE).rows
    reveal = wording.reveal(scene)
    grid = [
        [(who, Tone.PLAIN), (role, side_tone(row.side)), *_course(row, columns, rows), (end, Tone.PLAIN)]
        for row, (who, role, end) in zip(rows, reveal.rows, strict=True)
    ]
    who, role, end = reveal.columns
    return Sheet(
        title,
        columns=(who, role, *(column.title for column in columns), end),
        rows=tuple(tuple(text for text, _ in cells) for cells in grid),
        tones=tuple(tuple(tone for _, tone in cells) for cells in grid),
    )


def _course(row: Row, columns: Sequence[Column], rows: Sequence[Row]) -> list[Cell]:
    """One seat's cells. Those after its last exit are shaded."""
    exits = [place for place, column in enumerate(columns) if row.seat in column.exits]
    gone_after = exits[-1] if exits and not row.alive else len(columns)
    cells = []
    for place, column in enumerate(columns):
        text, tone = _vote(row, column, rows)
        if cause := column.exits.get(row.seat):
            cells.append((texts.EXIT_AND_VOTE.format(cause=cause, vote=text) if text else cause, Tone.STRONG))
        elif place > gone_after and not text:
            cells.append(("", Tone.SHADED))
        else:
            cells.append((text, tone))
    return cells


def _vote(row: Row, column: Column, rows: Sequence[Row]) -> Cell:
    """One seat's ballot in one column, in the colour of the side that it was cast against."""
    if row.seat not in column.votes:
        return "", Tone.PLAIN
    targets = column.votes[row.seat]
    if not targets:
        return texts.NO_TARGET, Tone.PLAIN
    sides = {rows[target - 1].side for target in targets}
    tone = side_tone(sides.pop()) if len(sides) == 1 else Tone.PLAIN
    return texts.VOTE.format(seats=",".join(map(str, targets))), tone

"""Draws a sheet as a picture, in a CJK font from the system."""

import asyncio
import base64
import io
import os
import re
import threading
from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from math import ceil
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from faguan_engine.contract import Sheet, Tone
from faguan_engine.settings import Settings

_FONT_NAMES = (
    "NotoSansCJK-Regular.ttc",
    "NotoSansCJKsc-Regular.otf",
    "NotoSansCJK-VF.ttc",
    "SourceHanSansSC-Regular.otf",
    "msyh.ttc",
    "msyh.ttf",
    "simhei.ttf",
    "PingFang.ttc",
    "Hiragino Sans GB.ttc",
    "STHeiti Medium.ttc",
    "wqy-microhei.ttc",
    "wqy-zenhei.ttc",
)
_EMOJI_FONTS = {"NotoColorEmoji.ttf": 109, "Apple Color Emoji.ttc": 96, "seguiemj.ttf": 96}  # the sizes that they have
_EMOJI = re.compile("([\U0001f000-\U0001faff\u2600-\u27bf\u2b50\u2b55])")
_PIECE = re.compile("[^、，]+[、，]?|.")

_SIZE = 28
_TITLE_SIZE = 34
_LINE = 42
_PAD = 14
_MARGIN = 28
_WIDEST_CELL = 560
_TALLEST = 20  # rows, above which a narrow sheet is set in several blocks
_WIDEST = 2370

_PAPER = "#fbf8f2"
_BAND = "#f1ebdf"
_RULE = "#ddd4c3"
_INK = "#26221e"
_FAINT = "#7a7066"
_ACCENT = "#8c2f26"
_TONES = {  # the ink, and the ground
    Tone.PLAIN: (_INK, _PAPER),
    Tone.RED: ("#b02a1e", _PAPER),
    Tone.GREEN: ("#1c7048", _PAPER),
    Tone.BLUE: ("#2358a0", _PAPER),
    Tone.GOLD: ("#8a6208", _PAPER),
    Tone.STRONG: ("#ffffff", "#4a403a"),
    Tone.SHADED: (_FAINT, "#e9e2d5"),
}

Font = ImageFont.FreeTypeFont


@cache
def _installed() -> dict[str, Path]:
    folders = [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"), Path("/usr/share/fonts")]
    folders += map(Path, ("/usr/local/share/fonts", "/System/Library/Fonts", "/Library/Fonts"))
    folders += [Path(os.path.expanduser(own)) for own in ("~/.fonts", "~/.local/share/fonts")]  # noqa: PTH111
    return {path.name.lower(): path for folder in folders if folder.is_dir() for path in folder.rglob("*.*")}


def find_font(setting: str = "") -> Path | None:
    """The font that pictures would use, if it loads."""
    for path in [Path(setting)] if setting else filter(None, (_installed().get(name.lower()) for name in _FONT_NAMES)):
        try:
            _font(path, _SIZE)
        except OSError:
            continue
        return path
    return None


@cache
def _font(path: Path, size: int) -> Font:
    # The first face of Noto's collection has the Japanese forms.
    return ImageFont.truetype(path, size, index=2 if path.name == "NotoSansCJK-Regular.ttc" else 0)


@cache
def _emoji(char: str, size: int) -> Image.Image | None:
    for name, native in _EMOJI_FONTS.items():
        if path := _installed().get(name.lower()):
            try:
                tile = Image.new("RGBA", (native * 2, native * 2))
                ImageDraw.Draw(tile).text((0, 0), char, _INK, ImageFont.truetype(path, native), embedded_color=True)
            except OSError:
                continue
            if box := tile.getbbox():
                tile = tile.crop(box)
                tile.thumbnail((size, size), Image.Resampling.LANCZOS)
                return tile
    return None


def _runs(text: str, font: Font) -> Iterator[tuple[str | Image.Image, float]]:
    """Stretches of text and single emoji, each with its width."""
    for index, run in enumerate(_EMOJI.split(text)):
        tile = _emoji(run, int(font.size)) if index % 2 else None
        yield (tile, font.size + 2) if tile else (run, font.getlength(run))


def _width(text: str, font: Font) -> float:
    return sum(width for _, width in _runs(text, font))


def _write(image: Image.Image, x: float, middle: float, text: str, font: Font, colour: str) -> None:
    for run, width in _runs(text, font):
        if isinstance(run, str):
            ImageDraw.Draw(image).text((x, middle), run, colour, font, anchor="lm")
        else:
            image.paste(run, (int(x), int(middle - run.height / 2)), run)
        x += width


def _wrap(text: str, font: Font) -> list[str]:
    """Between the entries of a list where it can."""
    lines = [""]
    for piece in _PIECE.findall(text):
        for part in [piece] if _width(piece, font) <= _WIDEST_CELL else re.findall(r"\d+ ?|.", piece):
            if lines[-1] and _width(lines[-1] + part, font) > _WIDEST_CELL:
                lines.append("")
            lines[-1] += part
    return lines


Cell = list[str]  # its lines


def _height(row: list[Cell]) -> int:
    return max(map(len, row)) * _LINE + _PAD


def _column_widths(rows: list[list[Cell]], font: Font) -> list[int]:
    """The first row is the heading. A later one may be shorter."""
    columns = zip_longest(*rows, fillvalue=[""])
    widths = [max(_width(line, font) for cell in column for line in cell) for column in columns]
    return [int(width) + 2 * _PAD for width in widths]


def _blocks(count: int, width: int) -> list[range]:
    """Which rows stand side by side with which, when each block is this wide."""
    blocks = max(1, min(ceil(count / _TALLEST), _WIDEST // (width + _MARGIN)))
    length = max(1, ceil(count / blocks))
    return [range(start, min(count, start + length)) for start in range(0, max(1, count), length)]


def draw(sheet: Sheet, path: Path) -> bytes:
    font = _font(path, _SIZE)
    large = _font(path, _TITLE_SIZE)
    head = [[name] for name in sheet.columns]
    rows = [[_wrap(cell, font) for cell in row] for row in sheet.rows]
    widths = _column_widths([head, *rows], font)
    blocks = _blocks(len(rows), sum(widths))
    title_overhang = int(_width(sheet.title, large)) + 2 * _PAD + _MARGIN - (sum(widths) + _MARGIN) * len(blocks)
    widths[-1] += max(0, title_overhang) // len(blocks)

    top = _MARGIN + 2 * _TITLE_SIZE
    stride = sum(widths) + _MARGIN
    tallest = max(sum(_height(rows[number]) for number in block) for block in blocks)
    image = Image.new("RGB", (_MARGIN + stride * len(blocks), top + _height(head) + tallest + _MARGIN), _PAPER)
    pen = ImageDraw.Draw(image)
    _write(image, _MARGIN + _PAD, _MARGIN + _TITLE_SIZE * 0.8, sheet.title, large, _ACCENT)

    def draw_row(row: list[Cell], left: int, y: int, colours: list[tuple[str, str]]) -> None:
        for cell, width, (ink, ground) in zip(row, widths, colours, strict=False):
            pen.rectangle((left, y, left + width, y + _height(row)), ground, _RULE if sheet.tones else None)
            for index, line in enumerate(cell):
                _write(image, left + _PAD, y + _PAD / 2 + (index + 0.5) * _LINE, line, font, ink)
            left += width

    for place, block in enumerate(blocks):
        left = _MARGIN + place * stride
        draw_row(head, left, top, [(_FAINT, _PAPER)] * len(head))
        y = top + _height(head)
        for number in block:
            if sheet.tones:
                colours = [_TONES[tone] for tone in sheet.tones[number]]
            else:
                colours = [(_INK, _PAPER if (number - block.start) % 2 else _BAND)] * len(head)
            cells = rows[number] + [[""]] * (len(head) - len(rows[number]))
            draw_row(cells, left, y, colours)
            y += _height(cells)
        pen.line((left, top + _height(head), left + sum(widths), top + _height(head)), _ACCENT, 2)
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


class Painter:
    def __init__(self, font: Path) -> None:
        self._font = font
        self._turn = threading.Lock()  # FreeType's faces are not for two threads at once

    def _draw(self, sheet: Sheet) -> bytes:
        with self._turn:
            return draw(sheet, self._font)

    async def paint(self, sheet: Sheet) -> str | None:
        """The picture as OneBot takes it: its bytes, since a path would be read on the QQ side's disk."""
        try:
            return "base64://" + base64.b64encode(await asyncio.to_thread(self._draw, sheet)).decode()
        except (OSError, ValueError):
            return None


def painter(settings: Settings) -> Painter | None:
    font = find_font(settings.font) if settings.pictures else None
    return Painter(font) if font else None

"""Draws a sheet as a picture, in a CJK font from the system."""

import asyncio
import base64
import io
import os
import re
import threading
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from faguan_engine.contract import Sheet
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

_SIZE, _TITLE_SIZE, _LINE, _PAD, _MARGIN = 28, 34, 42, 14, 28
_WIDEST_CELL = 560
_TALLEST = 20  # rows, above which a narrow sheet is set in several blocks
_WIDEST = 2370
_PAPER, _BAND, _INK, _FAINT, _ACCENT = "#fbf8f2", "#f1ebdf", "#26221e", "#7a7066", "#8c2f26"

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


def draw(sheet: Sheet, path: Path) -> bytes:
    font, large = _font(path, _SIZE), _font(path, _TITLE_SIZE)
    head = [[name] for name in sheet.columns]
    rows = [[_wrap(cell, font) for cell in row] for row in sheet.rows]
    widths = [
        int(max(_width(line, font) for row in (head, *rows) for line in (row[n : n + 1] or [[""]])[0])) + 2 * _PAD
        for n in range(len(head))
    ]
    count = max(1, min(-(-len(rows) // _TALLEST), _WIDEST // (sum(widths) + _MARGIN)))
    length = max(1, -(-len(rows) // count))
    blocks = [[head, *rows[start : start + length]] for start in range(0, max(1, len(rows)), length)]
    spare = int(_width(sheet.title, large)) + 2 * _PAD - (sum(widths) + _MARGIN) * len(blocks) + _MARGIN
    widths[-1] += max(0, spare) // len(blocks)

    def height(row: list[list[str]]) -> int:
        return max(map(len, row)) * _LINE + _PAD

    top, step = _MARGIN + 2 * _TITLE_SIZE, sum(widths) + _MARGIN
    size = _MARGIN + step * len(blocks), top + max(sum(map(height, block)) for block in blocks) + _MARGIN
    image = Image.new("RGB", size, _PAPER)
    pen = ImageDraw.Draw(image)
    _write(image, _MARGIN + _PAD, _MARGIN + _TITLE_SIZE * 0.8, sheet.title, large, _ACCENT)
    for left, block in zip(range(_MARGIN, size[0], step), blocks, strict=False):
        y = top
        for number, row in enumerate(block):
            if number % 2:
                pen.rectangle((left, y, left + sum(widths), y + height(row)), _BAND)
            for column, cell in enumerate(row):
                for index, line in enumerate(cell):
                    x, middle = left + sum(widths[:column]) + _PAD, y + _PAD / 2 + (index + 0.5) * _LINE
                    _write(image, x, middle, line, font, _INK if number else _FAINT)
            y += height(row)
        pen.line((left, top + height(head), left + sum(widths), top + height(head)), _ACCENT, 2)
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

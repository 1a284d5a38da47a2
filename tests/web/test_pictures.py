import io

import pytest
from PIL import Image

from faguan_engine.contract import Sheet
from faguan_engine.settings import Settings
from nonebot_plugin_faguan import pictures

FONT = pictures.find_font()


@pytest.mark.skipif(not FONT, reason="needs a CJK font")
@pytest.mark.parametrize("players", [0, 6, 48, 60])
def test_long_and_emoji_names_fit_a_picture_that_a_phone_can_show(players):
    rows = tuple((f"{n}号 {'🐱长' * 8}", "、".join(["1号 甲"] * (n % 9))) for n in range(players))
    width, height = Image.open(io.BytesIO(pictures.draw(Sheet("第1天投票", ("玩家", "投票人"), rows), FONT))).size
    assert 100 < width <= 2400 and height <= 2.5 * max(width, 1600)


def test_without_a_usable_font_there_are_no_pictures(tmp_path):
    (tmp_path / "broken.ttf").write_text("no font")
    assert pictures.painter(Settings(font=str(tmp_path / "broken.ttf"))) is None
    assert pictures.painter(Settings(pictures=False)) is None

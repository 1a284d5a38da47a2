import base64
import io

import pytest
from PIL import Image

from faguan_engine.contract import Sheet
from faguan_engine.settings import Settings
from faguan_engine.views import chart
from faguan_engine.views.scene import Scene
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


@pytest.mark.skipif(not FONT, reason="needs a CJK font")
async def test_the_chart_goes_to_the_group_with_the_result(venue):
    club = await venue(FAGUAN_PICTURES="开")
    await club.deal("1.0", 6)
    await club.play_out()
    game = await club.game()
    result = await club.qq.expect(club.group, "期结束】")
    assert result.images[0] == pictures.draw(chart.sheet(Scene(game, game.ended)), FONT)


@pytest.mark.skipif(not FONT, reason="needs a CJK font")
async def test_the_chart_goes_with_the_result_on_the_official_platform_too(platform_venue):
    club = await platform_venue(FAGUAN_PICTURES="开")
    await club.deal("1.0", 6)
    await club.play_out()
    game = await club.game()
    drawn = base64.b64encode(pictures.draw(chart.sheet(Scene(game, game.ended)), FONT)).decode()
    result = await club.qq.expect(club.group, "期结束】")
    assert result.body["media"] == {"file_info": f"picture of {len(drawn)}"}

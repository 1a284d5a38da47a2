"""Whole games through the real adapter, against a stand-in that enforces the strictest limits."""

import pytest

from faguan_engine.model import registry
from tests.support.official import Platform

GAMES = {"4.0": ("4.0", 7), "标准狼人杀": ("标准狼人杀 模式=正式", 9), "紫陌": ("紫陌 马甲=开", 12)}


@pytest.mark.parametrize("pushes", [True, False], ids=["pushes", "no private push"])
async def test_three_families_are_played_to_their_ends(platform_venue, pushes):
    first = await platform_venue(Platform(private_pushes=pushes, markdown=pushes))
    qq = first.qq
    for number, (name, (version, size)) in enumerate(GAMES.items()):
        club = type(first)(first.bot, qq, first.archive, 600 + number)
        game = await club.deal(version, size, masked=name == "紫陌")
        assert all("你是" in qq.heard(player.account) for player in game.players)
        state = await club.play_out()
        assert state["phase"] == "over" and state["winner"]
        sides = registry.version((await club.game()).version).side_names
        await qq.expect(club.group, sides.get(state["winner"], state["winner"]))
        assert "你是" not in qq.heard(club.group)
        if name == "标准狼人杀":
            await club.assert_export_replays()
    assert pushes or not any(message.pushed for message in qq.sent if message.private)

"""The buttons know no role, so they have to fit every offer that a version makes."""

from random import Random

import msgspec
import pytest

from faguan_engine.model.inputs import Said
from nonebot_plugin_faguan.browser import screen
from nonebot_plugin_faguan.browser.tables import Table
from tests.support import random_play
from tests.support.tables import first_order

TABLE = Table("web:test", "法官", "invitation", 0)
PHASES = 12


@pytest.mark.parametrize("name", [*random_play.VERSIONS, *random_play.BOARDS])
def test_what_the_big_button_sends_is_taken(name):
    dice = Random(name)
    sandbox = random_play.random_table(name, dice, but=["提前结束"])
    pressed = 0
    for _ in range(PHASES):
        for player in sandbox.room.game.players:
            game = sandbox.room.game
            reader = screen.Reader(account=player.account, table=TABLE, place="", now=game.clock.last_step, stop=None)
            if order := first_order(msgspec.to_builtins(screen.draw(screen.Public(game), reader)), dice):
                outcome = sandbox.feed(Said(game.clock.last_step, player.account, order["text"], order["private"]))[-1]
                assert not outcome.refused, (order, outcome.notices[0].text)
                pressed += 1
        if not sandbox.room.live:
            break
        sandbox.feed(Said(sandbox.room.game.clock.last_step, "法官", "/下一阶段", False))
    assert pressed

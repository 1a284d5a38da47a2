"""A game from before mutes were an admin's to allow."""

import json

import msgspec
import pytest

from faguan_engine.model.upgrade import read_room
from tests.support.chat import Chat

TABLE = "法官: /来一局 2.0 6人 禁言=开\n人2..6: /报名"


def reopened(chat):
    """Store the room as format 1 had it, and read it back."""
    room = json.loads(msgspec.json.encode(chat.sandbox.room))
    game = room["game"]
    clock = game["clock"]
    game |= game.pop("lobby") | game.pop("desk") | clock | {"clock": clock["last_step"]}
    for player in game["players"]:
        player.pop("drafted", None)
    chat.sandbox.room = read_room(json.dumps(room | {"format": 1}))
    return chat


@pytest.mark.parametrize(("before", "muted"), [("", 0), ("法官: /默认 禁言=开\n", 5)])
def test_a_members_game_keeps_only_the_mutes_that_the_group_has_by_default(before, muted):
    chat = Chat(before + (TABLE.replace(" 禁言=开", "") if before else TABLE))
    assert len(chat.game.desk.muted) == 5
    assert len(reopened(chat)("人2 人3 人4 人5: /延时").game.desk.muted) == muted


def test_a_substitute_is_taken_not_to_have_joined():
    chat = Chat("版本 2.0 禁言=开\n身份 杀手 杀\n身份 警察 警\n身份 平民 民1..5\n法官: /替补 民1 路人")
    muted = reopened(chat)(">>").game.desk.muted
    assert "民2" in muted and "路人" not in muted

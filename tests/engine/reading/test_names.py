"""What becomes of a nickname at sign-up."""

import pytest

from faguan_engine.model.inputs import Said
from tests.support.chat import Chat

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
BURNING_HEART = "❤\ufe0f\u200d🔥"
CODER = "👩🏽\u200d💻"


def sign_up(nickname):
    chat = Chat("法官: /开局 1.0\n人1..5: /报名")
    (outcome,) = chat.sandbox.feed(Said(chat.game.clock.last_step, "某", "/报名", private=False, name=nickname))
    return chat, chat.game.players[-1].name, outcome.notices[0].text


@pytest.mark.parametrize("nickname", ["007", "233", "9527", "0", FAMILY, f"小{BURNING_HEART}", CODER, "🇨🇳", "张三"])
def test_a_name_is_kept_and_can_be_voted_for(nickname):
    chat, name, told = sign_up(nickname)
    assert name == nickname and "改" not in told
    chat(f"法官: /开始\n>\n人1: /投票 {nickname}\n人2: [我选：{nickname}玩家]")
    assert chat.player("人1")["vote"] == chat.player("人2")["vote"] == [nickname]


@pytest.mark.parametrize(
    ("nickname", "kept"),
    [
        ("7", "玩家7"),
        ("三号", "玩家三号"),
        ("3号选手", "玩家3号选手"),
        ("xx", "玩家xx"),
        ("法官", "玩家"),
        ("人1", "人1_2"),
        ("【管理】小马", "管理 小马"),
        ("长" * 12 + FAMILY, "长" * 12),
        ("\u3164", "玩家"),
    ],
)
def test_a_name_that_has_to_change_keeps_what_it_can_and_its_owner_is_told(nickname, kept):
    _, name, told = sign_up(nickname)
    assert name == kept and "想换发 /报名 新名字" in told


def test_what_nobody_can_see_is_dropped_without_a_word():
    _, name, told = sign_up("小\u200d马\u202e")
    assert name == "小马" and "改" not in told

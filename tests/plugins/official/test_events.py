"""The platform's messages, as its documents show them and as the adapter expects them."""

import msgspec
import pytest

from faguan_engine.model.inputs import mention
from nonebot_plugin_faguan.official.events import Identity, Message

US = {"scope": "single", "bot": True, "id": "B", "is_you": True, "member_openid": "B", "username": "法官"}
BARE_US = {"bot": True, "id": "B2"}
THEM = {"scope": "single", "bot": False, "id": "T", "is_you": False, "member_openid": "M", "username": "阿青"}
OWN = Identity("OWN", "法官")
OTHER_BOT = {"bot": True, "id": "X", "username": "小冰"}
LINK = "(mqqapi://markdown/mention?at_type=1&at_tinyid=144115)"
AT = mention("qq:M")


def read(content, **fields):
    return msgspec.convert({"id": "1", "author": {"id": "A"}, "content": content} | fields, Message)


@pytest.mark.parametrize(
    ("content", "fields", "text"),
    [
        ("<@B> /投票 <@T>", {"mentions": [US, THEM]}, f"/投票 {AT}"),
        ('<@!B2> /投票 <qqbot-at-user id="M" />', {"mentions": [BARE_US]}, f"/投票 {AT}"),
        (" /投票 ", {"mentions": [THEM]}, f"/投票 {AT}"),
        ("/投票 3", {"mentions": [THEM], "message_type": 103, "msg_elements": [{"content": "/投票 4"}]}, "/投票 3"),
        ('[我选：甲 玩家]<faceType=1,faceId="14",ext="eyJ0">', {}, "[我选：甲 玩家]"),
        ("&lt;@T&gt; &amp; \ue000qq:X\ue001", {}, "＜@T＞ & qq:X"),
        ("", {"attachments": [{"content_type": "image/png", "url": "x"}]}, "（图片）"),
        ("[群聊的聊天记录]\n阿青：\n[我选：甲 玩家]", {"message_type": 102, "mentions": [THEM]}, "（其他内容）"),
        ("", {"attachments": [{"content_type": "voice", "asr_refer_text": "刀三号。"}]}, "刀三号。"),
        ("", {"attachments": [{"content_type": "voice", "asr_refer_text": None}]}, "（语音）"),
    ],
)
def test_text(content, fields, text):
    assert read(content, **fields).read(OWN).text == text


def test_an_at_of_everyone_is_none_of_the_bot():
    everyone = {"scope": "all", "is_you": True, "username": "全体成员"}
    assert not read("<@all> 来玩", mentions=[everyone]).read(OWN).names_us


@pytest.mark.parametrize(
    ("content", "mentions", "ours"),
    [
        (f"[@法官]{LINK} /退出", [], True),
        (f"[@群里的名片]{LINK} /退出", [US], True),
        ("<@OWN> /退出", [], True),
        (f"[@小冰]{LINK} /退出", [], False),
        ("<@X> /退出", [OTHER_BOT], False),
        (" /退出", [OTHER_BOT | {"is_you": False}], False),
    ],
)
def test_an_at_of_a_bot_is_ours_or_anothers(content, mentions, ours):
    typed = read(content, mentions=mentions).read(OWN)
    assert (typed.names_us, typed.names_another_bot) == (ours, not ours)
    assert not ours or typed.text == "/退出"


def test_the_card_comes_before_the_username_and_an_odd_time_is_none():
    message = read("", author={"id": "A", "username": "青", "member_nickname": "<$ÿĀ>阿青"}, timestamp="昨天")
    assert (message.author.name, message.sent) == ("阿青", 0)
    assert read("", timestamp="2023-11-06T13:37:18+08:00").sent == 1699249038

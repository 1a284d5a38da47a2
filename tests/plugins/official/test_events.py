"""The platform's messages, as its documents show them and as the adapter expects them."""

import msgspec
import pytest

from faguan_engine.model.inputs import mention
from nonebot_plugin_faguan.official.events import Message

US = {"scope": "single", "bot": True, "id": "B", "is_you": True, "member_openid": "B", "username": "法官"}
BARE_US = {"bot": True, "id": "B2"}
THEM = {"scope": "single", "bot": False, "id": "T", "is_you": False, "member_openid": "M", "username": "阿青"}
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
    ],
)
def test_text(content, fields, text):
    assert read(content, **fields).text("OWN") == text


def test_an_at_of_everyone_is_none_of_the_bot():
    assert not read("<@all> 来玩", mentions=[{"scope": "all", "is_you": True, "username": "全体成员"}]).names_us


def test_the_card_comes_before_the_username_and_an_odd_time_is_none():
    message = read("", author={"id": "A", "username": "青", "member_nickname": "<$ÿĀ>阿青"}, timestamp="昨天")
    assert (message.author.name, message.sent) == ("阿青", 0)
    assert read("", timestamp="2023-11-06T13:37:18+08:00").sent == 1699249038

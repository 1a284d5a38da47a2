"""The platform's events, read from the wire.

The adapter's own classes demand fields that the platform's documented events lack, and drop a member's card.
"""

import re
import time
from datetime import datetime
from typing import Any

from msgspec import Struct

from faguan_engine.model.inputs import mention
from nonebot_plugin_faguan import texts
from nonebot_plugin_faguan.official import ids
from nonebot_plugin_faguan.typed import clean, shown_name

_TAG = re.compile(
    r'<@!?(?P<at>[\w-]+)>|<qqbot-at-user id="(?P<user>[\w-]+)"\s?/>|(?P<all><qqbot-at-everyone\s?/>)'
    r"|<(?:faceType=|emoji:)[^<>]*>"
)
_QUOTING = 103
_MEDIA = {"image": "image", "video": "video", "voice": "record", "audio": "record"}
_HARMLESS = str.maketrans("<>", "＜＞")


def harmless(text: str) -> str:
    """The platform reads `<…>` as markup and has no escape. What comes in is changed alike, so names still match."""
    return text.translate(_HARMLESS).replace("@everyone", "＠everyone")


class User(Struct):
    id: str | None = None
    user_openid: str | None = None
    member_openid: str | None = None
    username: str | None = None
    member_nickname: str | None = None
    member_role: str | None = None
    bot: bool | None = None
    is_you: bool | None = None
    scope: str | None = None

    @property
    def name(self) -> str:
        return harmless(shown_name(self.member_nickname) or shown_name(self.username))

    @property
    def is_us(self) -> bool:
        return self.scope != "all" and bool(self.bot if self.is_you is None else self.is_you)

    @property
    def member(self) -> str:
        return ids.ours(self.member_openid or self.id or "")


class Attachment(Struct):
    content_type: str = ""


class Message(Struct):
    id: str
    author: User
    content: str | None = None
    group_openid: str | None = None
    timestamp: Any = None
    mentions: list[User] | None = None
    attachments: list[Attachment] | None = None
    message_type: int | None = None

    @property
    def others_named(self) -> list[User]:
        return [user for user in self.mentions or () if user.scope != "all" and not user.is_us]

    @property
    def names_us(self) -> bool:
        return any(user.is_us for user in self.mentions or ())

    @property
    def sent(self) -> int:
        """By the platform's clock; 0 if it gives no time that can be used."""
        stamp = str(self.timestamp)
        try:
            moment = int(stamp) if stamp.isdecimal() else int(datetime.fromisoformat(stamp).timestamp())
        except (ValueError, OverflowError):
            return 0
        return moment if 0 < moment < time.time() * 2 else 0

    def text(self, own_id: str) -> str:
        """With each @ as the engine's mark, and none of the bot."""
        content = clean(self.content)
        named = {key: user for user in self.mentions or () for key in (user.id, user.member_openid) if key}
        pieces: list[str] = []
        start = 0
        for tag in _TAG.finditer(content):
            pieces += [_plain(content[start : tag.start()]), _tag_text(tag, named, own_id)]
            start = tag.end()
        text = "".join(pieces) + _plain(content[start:])
        # An @ may be listed without a place in the text. In a reply that is QQ's own, of the quoted author.
        if self.message_type != _QUOTING:
            text += "".join(mention(user.member) for user in self.others_named if mention(user.member) not in text)
        for attachment in self.attachments or ():
            kind = _MEDIA.get(attachment.content_type.partition("/")[0], "file")
            text += f"\n{texts.MEDIA[kind]}\n"
        if not text.strip() and ("<faceType=" in content or "<emoji:" in content):
            return texts.MEDIA["mface"]
        return text.strip()


def _plain(content: str) -> str:
    return harmless(content.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"))


def _tag_text(tag: re.Match[str], named: dict[str, User], own_id: str) -> str:
    key = tag["at"] or tag["user"]
    if tag["all"] or key == "all":
        return texts.AT_ALL
    if not key or key == own_id:
        return ""
    user = named.get(key, User(key))
    return "" if user.is_us else mention(user.member)


class Notice(Struct):
    """Every event that is no message."""

    openid: str = ""
    group_openid: str = ""
    member_openid: str = ""

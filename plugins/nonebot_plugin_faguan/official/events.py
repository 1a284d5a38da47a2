"""The platform's events, read from the wire.

The adapter's own classes demand fields that the platform's documented events lack, and drop a member's card.
"""

import re
import time
from datetime import datetime
from typing import Any, NamedTuple

from msgspec import Struct

from faguan_engine.model.inputs import mention
from nonebot_plugin_faguan import texts
from nonebot_plugin_faguan.official import ids
from nonebot_plugin_faguan.official.markup import harmless
from nonebot_plugin_faguan.typed import clean, shown_name

_TAG = re.compile(
    r'<@!?(?P<at>[\w-]+)>|<qqbot-at-user id="(?P<user>[\w-]+)"\s?/>|(?P<all><qqbot-at-everyone\s?/>)'
    r"|\[@(?P<name>[^\n]{0,40}?)\]\(mqqapi://markdown/mention(?P<query>[^()\s]{0,200})\)"
    r"|<(?:faceType=|emoji:)[^<>]*>"
)
_QUOTING = 103
_FLATTENED = (3, 101, 102)  # a card, or a forwarded record. Its content is not the sender's own words
_MEDIA = {"image": "image", "video": "video", "voice": "record", "audio": "record"}


class Identity(Struct, frozen=True):
    """The bot, as the gateway introduces it."""

    id: str = ""
    name: str = ""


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

    def is_us(self, us: Identity) -> bool:
        """The documented mention has no `is_you`, and its id need not be the one that the gateway gave."""
        if self.scope == "all" or self.is_you is not None:
            return self.scope != "all" and bool(self.is_you)
        same_name = not self.username or not us.name or self.username == us.name
        return us.id in (self.id, self.member_openid) or (bool(self.bot) and same_name)

    @property
    def member(self) -> str:
        return ids.ours(self.member_openid or self.id or "")


class Attachment(Struct):
    content_type: str = ""
    asr_refer_text: str | None = None  # a voice message's transcript

    @property
    def kind(self) -> str:
        return _MEDIA.get(self.content_type.partition("/")[0], "file")

    @property
    def text(self) -> str:
        return _unescaped(clean(self.asr_refer_text)).strip() or texts.MEDIA[self.kind]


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
    def unheard_voice(self) -> bool:
        return any(each.text == texts.MEDIA["record"] for each in self.attachments or ())

    def others_named(self, us: Identity) -> list[User]:
        return [user for user in self.mentions or () if user.scope != "all" and not user.is_us(us)]

    @property
    def sent(self) -> int:
        """By the platform's clock; 0 if it gives no time that can be used."""
        stamp = str(self.timestamp)
        try:
            moment = int(stamp) if stamp.isdecimal() else int(datetime.fromisoformat(stamp).timestamp())
        except (ValueError, OverflowError):
            return 0
        return moment if 0 < moment < time.time() * 2 else 0

    def read(self, us: Identity, *, at_us: bool = False) -> "Typed":
        """`at_us`: the kind of event says that the message has an @ of the bot."""
        if self.message_type in _FLATTENED:
            return Typed(texts.OTHER_MEDIA, names_us=False, names_another_bot=False)
        others = self.others_named(us)
        names_us = at_us or any(user.is_us(us) for user in self.mentions or ())
        content = clean(self.content)
        pieces: list[str] = []
        named: list[User] = []
        start = 0
        for tag in _TAG.finditer(content):
            user = self._named_by(tag, us, names_us=names_us)
            named += [user] if user else []
            pieces += [_unescaped(content[start : tag.start()]), _tag_text(tag, user, us)]
            start = tag.end()
        text = "".join(pieces) + _unescaped(content[start:])
        # An @ may be listed without a place in the text. In a reply that is QQ's own, of the quoted author.
        quoting = self.message_type == _QUOTING
        if not quoting:
            text += "".join(mention(user.member) for user in others if not user.bot and user not in named)
        text += "".join(f"\n{attachment.text}\n" for attachment in self.attachments or ())
        if not text.strip() and ("<faceType=" in content or "<emoji:" in content):
            text = texts.MEDIA["mface"]
        return Typed(
            text.strip(),
            names_us=names_us or any(user.is_us(us) for user in named),
            names_another_bot=not quoting and any(user.bot and not user.is_us(us) for user in (*others, *named)),
        )

    def _named_by(self, tag: re.Match[str], us: Identity, *, names_us: bool) -> User | None:
        if tag["name"] is not None:
            listed = (user for user in self.mentions or () if tag["name"] in (user.username, user.member_nickname))
            # Only a bot's @ is known to come as a link.
            ours = names_us or tag["name"] == us.name or us.id in re.findall(r"=(\w+)", tag["query"])
            return next(listed, User(username=tag["name"], bot=True, is_you=ours))
        key = tag["at"] or tag["user"]
        if not key or key == "all":
            return None
        return next((user for user in self.mentions or () if key in (user.id, user.member_openid)), User(key))


class Typed(NamedTuple):
    text: str  # with each @ of a member as the engine's mark, and none of the bot
    names_us: bool
    names_another_bot: bool


def _unescaped(content: str) -> str:
    return harmless(content.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"))


def _tag_text(tag: re.Match[str], user: User | None, us: Identity) -> str:
    if not user:
        return texts.AT_ALL if tag["all"] or "all" in (tag["at"], tag["user"]) else ""
    if user.is_us(us):
        return ""
    return mention(user.member) if user.id or user.member_openid else f"@{''.join(user.name.split())} "


class Notice(Struct):
    """Every event that is no message."""

    openid: str = ""
    group_openid: str = ""
    member_openid: str = ""

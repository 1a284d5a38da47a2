"""Turns a OneBot message into the text that the engine reads."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from nonebot.adapters.onebot.v11 import Event, Message, MessageSegment

from faguan_engine.model.inputs import mention
from nonebot_plugin_faguan import texts
from nonebot_plugin_faguan.typed import clean, shown_name

_PUZZLED_FACES = ("32", "268")  # 疑问 and 问号脸
_BALLOT_FOR_NOBODY = re.compile(rf"[\[［【][^\]］】\n]{{1,8}}[：:]\s*+{mention('0')}\s*+(?:玩家)?\s*+[\]］】]")


def field(event: Event, name: str) -> str:
    """A field as text, or "". An event that the adapter could not fit to a class may lack any."""
    value = getattr(event, name, None)
    return "" if value is None else str(value)


def name_of(member: Any) -> str:
    """The card, or else the nickname, of a message's sender or of a member. Either may be missing."""
    fields = dict(member or {})
    return shown_name(fields.get("card")) or shown_name(fields.get("nickname"))


def text_of(event: Event) -> str:
    segments = list(_segments(event))
    text = "".join(_pieces(segments, str(event.self_id))).strip()
    # Without its face, 刀5 would be an order. In the group a question mark could void a ballot.
    asks = getattr(event, "message_type", "") == "private" and _ends_puzzled(segments)
    return f"{text}？" if asks else text


def _ends_puzzled(segments: list[MessageSegment]) -> bool:
    if len(segments) < 2 or segments[-2].type != "text" or segments[-1].type != "face":
        return False
    return str(segments[-1].data.get("id")) in _PUZZLED_FACES


def _segments(event: Event) -> Iterable[MessageSegment]:
    # An event that lacks a field we have no use for, such as `font`, reaches us with its message unparsed.
    message = getattr(event, "original_message", None) or getattr(event, "message", None) or ""
    if isinstance(message, Message):
        return message
    if isinstance(message, str):
        return Message(message)
    return [MessageSegment(segment.get("type"), segment.get("data") or {}) for segment in message]


def _kind(segment: MessageSegment) -> str:
    """The kind of a segment. Most stickers arrive as pictures, and are told apart by their marks."""
    data = segment.data
    sticker = "emoji_id" in data or str(data.get("sub_type", data.get("subType"))) == "1"
    return "mface" if segment.type == "image" and sticker else segment.type


def _at(account: str, name: str) -> str:
    if account == "all":
        return texts.AT_ALL
    if account in ("", "0"):  # the client could not resolve it, though LLBot may still give the card
        return f"@{name.removeprefix('@')}" if name else mention("0")
    return mention(account)


def without_unresolved_ats(text: str) -> tuple[str, bool]:
    """The text without the @s of nobody, and whether a ballot for nobody was taken out rather than left void."""
    if mention("0") not in text:
        return text, False
    text, ballots = _BALLOT_FOR_NOBODY.subn("", text)
    return text.replace(mention("0"), "").strip(), bool(ballots)


def has_voice(event: Event) -> bool:
    return any(segment.type == "record" for segment in _segments(event))


def _pieces(segments: Iterable[MessageSegment], me: str) -> Iterator[str]:
    quoting = False
    written = False
    emoted = False
    for segment in segments:
        if segment.type == "text":
            text = clean(segment.data.get("text"))
            written = written or bool(text.strip())
            yield text
        elif segment.type == "reply":
            quoting = True
        elif segment.type == "at":
            account = clean(str(segment.data.get("qq", "")))
            # QQ puts an @ of the quoted author in front of a reply, which is no target.
            if account == me or written or not quoting:
                yield _at(account, shown_name(segment.data.get("name")))
        elif segment.type == "face":
            emoted = True
        else:
            # On a line of its own, so that it spoils no ballot beside it.
            written = True
            yield f"\n{texts.MEDIA.get(_kind(segment), texts.OTHER_MEDIA)}\n"
    if emoted and not written:
        yield texts.MEDIA["mface"]

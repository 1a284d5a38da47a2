"""Reads requests and writes answers."""

from typing import TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse

from nonebot_plugin_faguan.web import texts

T = TypeVar("T")

_LONGEST_BODY = 100_000


class Json(JSONResponse):
    def render(self, content: object) -> bytes:
        return msgspec.json.encode(content)


async def body(request: Request, shape: type[T]) -> T:
    """An empty body reads as `{}`."""
    data = b""
    async for chunk in request.stream():
        data += chunk
        if len(data) > _LONGEST_BODY:
            raise HTTPException(413, texts.TOO_LONG)
    try:
        return msgspec.json.decode(data or b"{}", type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise HTTPException(400, texts.BAD_REQUEST) from None


def number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 9):
        raise HTTPException(400, texts.BAD_REQUEST)
    return int(text)

"""A host's language model, at an endpoint in OpenAI's chat format. Nothing depends on its answering."""

import asyncio
import logging
from dataclasses import dataclass, field

import httpx
import msgspec

from faguan_engine.contract import Prompt
from faguan_engine.reading.times import DAY, MINUTE
from faguan_engine.runtime.clock import Clock
from faguan_engine.store.archive import Archive
from faguan_engine.store.writer import Writer

log = logging.getLogger(__name__)

TIMEOUT = 4.0
_MOST_TOKENS = 200
_MOST_BYTES = 100_000
_FAILURES_IN_A_ROW = 3
_REST = MINUTE  # after so many failures, so that a model that is down does not slow every line
_ROUTE = "/chat/completions"
_NO_ACCOUNT = ""
_CALLS = "model_calls:"  # the memo of a day's count


@dataclass(frozen=True, kw_only=True)
class Endpoint:
    url: str
    model: str
    key: str = field(repr=False)
    calls_a_day: int


class _Message(msgspec.Struct):
    content: str | None = None


class _Choice(msgspec.Struct):
    message: _Message


class _Completion(msgspec.Struct):
    choices: list[_Choice]


def _chat_url(given: str) -> httpx.URL:
    """A host may give the server's address, its `/v1`, or the whole route."""
    url = httpx.URL(given)
    return url.copy_with(path=(url.path.rstrip("/").removesuffix(_ROUTE) or "/v1") + _ROUTE)


class LanguageModel:
    def __init__(self, endpoint: Endpoint, *, writer: Writer, clock: Clock) -> None:
        self._endpoint = endpoint
        self._writer = writer
        self._clock = clock
        self._url = _chat_url(endpoint.url)
        headers = {"Authorization": f"Bearer {endpoint.key}"} if endpoint.key else {}
        # The machine's proxy is left out, since it could not reach a model on this machine or its network.
        self._client = httpx.AsyncClient(headers=headers, timeout=None, trust_env=False)
        self._calls: dict[int, int] = {}  # today's, by the day's number
        self._failures = 0
        self._rests_until = 0.0

    async def open(self, archive: Archive) -> None:
        """Recall today's count, so that a restart does not lift the cap."""
        stored = await archive.memos(_NO_ACCOUNT, _CALLS, self._clock.now())
        self._calls = {int(key.removeprefix(_CALLS)): int(count) for key, count in stored.items()}

    async def close(self) -> None:
        await self._client.aclose()

    @property
    def _today(self) -> int:
        return int(self._clock.now()) // DAY

    @property
    def available(self) -> bool:
        within_cap = self._calls.get(self._today, 0) < self._endpoint.calls_a_day
        return within_cap and self._clock.elapsed() >= self._rests_until

    async def ask(self, prompt: Prompt) -> str:
        """Its reply, or an empty string if there is none in time."""
        if not self.available:
            return ""
        self._count_call()
        try:
            async with asyncio.timeout(TIMEOUT):
                reply = await self._complete(prompt)
        except (TimeoutError, httpx.HTTPError, ValueError, IndexError, msgspec.DecodeError) as error:
            self._note_failure(error)
            return ""
        self._failures = 0
        return reply

    def _count_call(self) -> None:
        today = self._today
        count = self._calls.get(today, 0) + 1
        self._calls = {today: count}
        self._writer.remember(_NO_ACCOUNT, f"{_CALLS}{today}", str(count), expires=(today + 1) * DAY)
        if count == self._endpoint.calls_a_day:
            log.warning("The language model has had today's %d calls (FAGUAN_MODEL_DAILY_CALLS)", count)

    def _note_failure(self, error: Exception) -> None:
        self._failures += 1
        if self._failures >= _FAILURES_IN_A_ROW:
            self._rests_until = self._clock.elapsed() + _REST
        if self._failures == 1:
            # Not the error's own text, which may hold the address and a key in it.
            why = error.response.status_code if isinstance(error, httpx.HTTPStatusError) else type(error).__name__
            log.warning("The language model at FAGUAN_MODEL_URL failed (%s), so computers use their own words", why)

    async def _complete(self, prompt: Prompt) -> str:
        request = {
            "model": self._endpoint.model,
            "messages": [{"role": "system", "content": prompt.instructions}, {"role": "user", "content": prompt.text}],
            "temperature": prompt.temperature,
            "max_tokens": _MOST_TOKENS,
        }
        body = b""
        async with self._client.stream("POST", self._url, json=request) as response:
            response.raise_for_status()
            async for chunk in response.aiter_bytes():
                body += chunk
                if len(body) > _MOST_BYTES:
                    raise ValueError("the reply is too long")
        return msgspec.json.decode(body, type=_Completion).choices[0].message.content or ""

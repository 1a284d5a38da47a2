"""People at the pages, without a browser: they send what a page sends, and keep all that it would be pushed."""

import asyncio
import json
import secrets
from contextlib import AsyncExitStack, suppress
from functools import cache

import httpx
from websockets import ConnectionClosed
from websockets.asyncio.client import connect

from tests.support.club import eventually
from tests.support.onebot import until
from tests.support.pages import link_of

tls_context = cache(httpx.create_ssl_context)  # each client would load all the certificates again


class Site(AsyncExitStack):
    """The bot's pages, with the host's key."""

    def __init__(self, bot):
        super().__init__()
        self.bot = bot
        self._loaded = False

    async def __aenter__(self):
        self.address, _, self.key = (await link_of(self.bot)).partition("#key=")
        self.client = await self.enter_async_context(
            httpx.AsyncClient(base_url=self.address + "api/", trust_env=False, timeout=60, verify=tls_context())
        )
        return self

    async def ask(self, path, key=None, body=None, **headers):
        headers |= {"X-Faguan-Key": self.key if key is None else key}
        return await self.client.request("GET" if body is None else "POST", path, json=body, headers=headers)

    async def get(self, path, key=None, body=None):
        answer = await self.ask(path, key, body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    async def open(self, version, players, **wish):
        """The host, at a new table."""
        body = {"version": version, "players": players, **wish}

        async def open_once_loaded():
            # A bot listens a moment before it has loaded its tables, and until then it answers 503.
            answer = await self.ask("tables", body=body)
            return (self._loaded or answer.status_code != 503) and answer

        answer = await eventually(open_once_loaded, "the bot to load its tables")
        self._loaded = True
        assert answer.status_code == 200, answer.text
        return Visitor(self, answer.json()["id"], self.key)

    async def invitation(self, host):
        return (await self.get(f"tables/{host.room}/invitation"))["link"].rpartition("/")[2]

    async def join(self, host, name, *, plays=True):
        key = secrets.token_hex(16)
        await self.get(f"join/{host.room}", await self.invitation(host), {"name": name, "key": key, "plays": plays})
        return Visitor(self, host.room, key)

    async def seat_page(self):
        """A page that has yet to be tied to anyone, and its code."""
        page = Visitor(self, "seat", secrets.token_hex(16))
        return page, (await self.get("seat", page.key, {}))["code"]

    async def seat(self, club, user):
        page, code = await self.seat_page()
        await club.say(user, f"/入座 {code}")
        await club.say(user, "/确认")
        return page


class Visitor:
    def __init__(self, site, room, key):
        self.site, self.room, self.key = site, room, key
        self.pushed = []

    async def look(self, **query):
        return await self.site.get(f"play/{self.room}?{httpx.QueryParams(query)}", self.key)

    async def screen(self):
        return (await self.look())["screen"]

    async def texts(self):
        return [line["text"] for line in (await self.look())["lines"]]

    async def post(self, **fields):
        return await self.site.ask(f"play/{self.room}", self.key, {"id": secrets.token_hex(8), **fields})

    async def send(self, text="", **fields):
        """Returns the game's refusal, if any."""
        answer = await self.post(text=text, **fields)
        assert answer.status_code == 200, answer.text
        return answer.json()["refusal"]

    async def say(self, text, **fields):
        return await self.send(text, private=False, **fields)

    async def hurry(self):
        await self.send(hurry=(await self.screen())["moment"])

    async def listen(self):
        """Returns once the first screen has come. The rest gather in `pushed`."""
        address = f"{self.site.address.replace('http', 'ws')}api/play/{self.room}/news"
        socket = await self.site.enter_async_context(connect(address, max_size=None))
        await socket.send(json.dumps({"key": self.key}))

        async def gather():
            with suppress(ConnectionClosed):
                async for message in socket:
                    if news := json.loads(message):
                        self.on_news(news)

        self.listening = asyncio.create_task(gather())
        self.site.callback(self.listening.cancel)
        await until(lambda: self.pushed, "the first screen")
        return self

    def on_news(self, news):
        self.pushed.append(news)


def first_order(screen, dice):
    """What a player who only ever presses the big button sends. None if it is not their turn."""
    action = next((each for each in screen["actions"] if each["place"] == "main" and not each["channel"]), None)
    if not screen["turn"] or not action or action["elsewhere"]:
        return None
    seats = dice.sample(action["targets"], action["least"])
    text = " ".join([action["command"], *map(str, seats), *action["words"][:1]])
    return {"text": text, "private": action["private"], "phase": screen["phase"]}

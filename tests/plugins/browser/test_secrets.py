"""What one browser receives, and when, depends on nothing that its seat may not know.

Two worlds run the real routes, runtime and database on simulated time. They differ only in secrets.
"""

import asyncio
import json
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from itertools import count, islice
from random import Random
from unittest.mock import patch

import httpx
import pytest

from faguan_engine.contract import Onlooker
from faguan_engine.model import registry
from faguan_engine.model.inputs import Arranged
from faguan_engine.reading import options
from faguan_engine.runtime import FromPage
from faguan_engine.settings import Settings
from faguan_engine.views.scene import Scene
from nonebot_plugin_faguan.browser.settings import BrowserSettings
from nonebot_plugin_faguan.browser.setup import Browser
from nonebot_plugin_faguan.browser.tables import ACCOUNT
from nonebot_plugin_faguan.web.site import Site
from tests.support import random_play
from tests.support.world import START, World

JUDGE, ONLOOKER = "老法", "看客"
PLAIN = ("平民", "村民", "游侠", "周瑜", "郭嘉", "诸葛亮")
PRIVATE_NOISE = ("/身份", "/密谈 听我的", "/问法官 在吗", "/杀 99", "随便说说")


class Table:
    def __init__(self, world, version, roles, spares):
        self.world = world
        settings = Settings(data_dir=world.location.file.parent, commands_per_minute=0)
        site = Site(world.runtime, settings, [])
        self.app = site.app
        self.keys = {JUDGE: site.open()}
        self.frames = {}
        self._ids = defaultdict(count)  # a sender's own, since a page is shown them
        self._sockets = []
        world.run(Browser(world.runtime, site, settings, BrowserSettings()).start())
        world.wait(1)
        wish = {"version": version.name, "players": version.players[0], "judge": True, "name": JUDGE}
        self.id = self.ask("tables", self.keys[JUDGE], wish)["id"]
        invitation = self.ask(f"tables/{self.id}/invitation", self.keys[JUDGE])["link"].rpartition("/")[2]
        self.names = [f"玩家{seat}" for seat in range(1, len(roles) + 1)]
        for place, name in enumerate([*self.names, ONLOOKER]):
            self.keys[name] = f"{place:032}"
            self.ask(f"join/{self.id}", invitation, {"name": name, "key": self.keys[name], "plays": False})
        seats = tuple(zip(self.names, roles, strict=True))
        deal = Arranged(world.true_time, version.name, "提前结束=关", seats, (JUDGE,), 1, spares)
        world.run(world.runtime.from_page(self.id, ACCOUNT, deal, FromPage()))

    def ask(self, path, key, body=None):
        async def request():
            async with httpx.AsyncClient(transport=httpx.ASGITransport(self.app), base_url="http://test") as client:
                method = "GET" if body is None else "POST"
                return await client.request(method, f"/api/{path}", json=body, headers={"X-Faguan-Key": key})

        return self.world.run(request()).raise_for_status().json()

    @property
    def room(self):
        return self.world.run(self.world.runtime.room(self.id))

    def send(self, name, text, private):
        message = {"id": str(next(self._ids[name])), "text": text, "private": private, "draft": text}
        return self.ask(f"play/{self.id}", self.keys[name], message)

    def next_second(self):
        self.world.wait(int(self.world.time) + 1.2 - self.world.time)

    def open_page(self, name):
        frames = self.frames[name] = []
        messages = [
            {"type": "websocket.connect"},
            {"type": "websocket.receive", "text": json.dumps({"key": self.keys[name]})},
        ]

        async def receive():
            return messages.pop(0) if messages else await asyncio.Future()

        async def send(message):
            news = json.loads(message.get("text", "{}"))
            news.pop("now", None)
            frames.append((round(self.world.time, 1), message["type"], news))

        scope = {"type": "websocket", "path": f"/api/play/{self.id}/news", "headers": [], "query_string": b""}
        self._sockets.append(self.world.call(lambda: asyncio.ensure_future(self.app(scope, receive, send))))

    def everything_for(self, name):
        """What was pushed, and what a reload would fetch."""
        fetched = self.ask(f"play/{self.id}", self.keys[name])
        return self.frames[name], fetched | {"now": 0}

    def known_to(self, viewer):
        scene = Scene(self.room.game, 0)
        view = scene.view(viewer)
        rows = [(row.alive, row.role, row.shown, row.side, row.tags) for row in view.rows]
        return scene.play.phase, scene.game.live, scene.speaker, rows, view.facts


@contextmanager
def two_tables(name, dice):
    """Two seats have swapped their roles, unknown to the watchers: an onlooker, and a player with no skill."""
    version = registry.version(name)
    cards = options.shuffled(version, version.deck(max(version.players[0], min(9, version.players[-1]))), dice)
    size = options.seats_for(version, cards)
    roles, spares = cards[:size], tuple(cards[size:])
    watcher = next(seat for seat, role in enumerate(roles, 1) if role in PLAIN)
    others = [seat for seat in range(1, size + 1) if seat != watcher]
    hidden = dice.choice([(a, b) for a in others for b in others if roles[a - 1] != roles[b - 1]])
    swapped = [roles[sum(hidden) - seat - 1] if seat in hidden else role for seat, role in enumerate(roles, 1)]

    def simulated_time():
        try:
            return START + asyncio.get_running_loop().time()
        except RuntimeError:
            return START

    with ExitStack() as stack:
        stack.enter_context(patch.object(time, "time", simulated_time))
        tables = [Table(stack.enter_context(World()), version, deck, spares) for deck in (roles, swapped)]
        for table in tables:
            table.next_second()
            for reader in (ONLOOKER, f"玩家{watcher}"):
                table.open_page(reader)
        yield tables, watcher, hidden


@pytest.mark.parametrize("name", random_play.VERSIONS)
def test_secret_orders_and_private_talk_reach_no_other_page(name):
    """In one world everyone else does all that can be done in private, and in the other nobody does anything."""
    dice = Random(name)
    with two_tables(name, dice) as ((busy, quiet), watcher, _):
        taken = 0
        for seat, player in enumerate(busy.names, 1):
            scene = Scene(busy.room.game, 0)
            secret = {f"/{verb.name}" for verb in scene.version.verbs if verb.secret and not verb.prose}
            moves = [
                move.text for move in random_play.moves_of(scene.game, seat, dice) if move.text.split()[0] in secret
            ]
            for text in [*moves, *PRIVATE_NOISE] if seat != watcher and watcher not in scene.view(seat).team else ():
                taken += not busy.send(player, text, True)["refusal"]
            for table in (busy, quiet):
                table.next_second()
        assert taken > len(busy.names)
        for table in (busy, quiet):
            table.send(ONLOOKER, "还在吗", False)
            table.world.wait(16)
        for reader in busy.frames:
            assert busy.everything_for(reader) == quiet.everything_for(reader)
            assert any("还在吗" in str(frame) for frame in busy.frames[reader])


@pytest.mark.parametrize("name", random_play.VERSIONS)
def test_swapping_two_hidden_roles_changes_no_other_page(name):
    """Both worlds get the same messages, until the rules themselves tell a watcher of a difference."""
    dice = Random(name)
    with two_tables(name, dice) as (tables, watcher, hidden):
        one, other = tables
        viewers = {ONLOOKER: Onlooker.PUBLIC, f"玩家{watcher}": watcher}
        compared = 0
        for event in islice(random_play.events(one, dice), 40):
            sender, text, private = event.sender, event.text, event.private
            if sender == "法官":
                sender, text, private = JUDGE, "/下一阶段", False
            elif private and not text.startswith(("/投票", "票：", "/弃权")):
                involved = one.names.index(sender) + 1 in hidden or {*map(str, hidden)} & {*text.split()}
                if involved or text.startswith(("/称臣", "/投降", "/杀帖", "/续帖")):
                    continue
            answers = [table.send(sender, text, private) for table in tables]
            for table in tables:
                table.next_second()
            viewers = {who: seat for who, seat in viewers.items() if one.known_to(seat) == other.known_to(seat)}
            if not viewers or not one.room.live or bool(answers[0]["refusal"]) != bool(answers[1]["refusal"]):
                break
            for reader in viewers:
                assert one.frames[reader] == other.frames[reader]
            compared += 1
        assert compared >= 3

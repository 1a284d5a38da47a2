"""nonebot-plugin-werewolf, from PyPI, in an environment that is thrown away."""

import asyncio
import subprocess
import sys
from itertools import count
from pathlib import Path

from bench import load
from bench.load import Server
from bench.seed import account
from tests.support.onebot import at, text, until

REQUIREMENTS = ("nonebot-plugin-werewolf==1.1.13", "nonebot2[fastapi]", "nonebot-adapter-onebot")
PLAYERS = 6  # one wolf, whose choice goes to nobody else


class Client(load.Client):
    def _do_get_group_info(self, group_id, **_):
        return {"group_id": group_id, "group_name": "群", "member_count": PLAYERS, "max_member_count": 200}

    def _do_get_stranger_info(self, user_id, **_):
        return {"user_id": user_id, "nickname": f"玩家{user_id % 100}", "sex": "unknown", "age": 0}

    def _do_get_login_info(self, **_):
        return {"user_id": self.account, "nickname": "机器人"}

    def _do_get_group_member_info(self, group_id, user_id, no_cache=False, **_):
        return super()._do_get_group_member_info(group_id, user_id) | {"sex": "unknown", "join_time": 1}

    def _do_send_msg(self, message, user_id=None, group_id=None, **_):
        return self._post(int(group_id or user_id), not group_id, message)


class Table:
    """Its nights time out after two minutes, so each round gets a new game."""

    def __init__(self):
        self.groups = count(100)

    async def deal(self, qq):
        self.group = next(self.groups)
        self.people = [account(self.group, seat) for seat in range(1, PLAYERS + 1)]
        for user in self.people:
            qq.join(self.group, user, f"玩家{user % 100}")
        opening = [
            (self.people[0], [at(qq.account), text(" 狼人杀")]),
            *((user, "加入游戏") for user in self.people[1:]),
        ]
        for user, words in [*opening, (self.people[0], "开始游戏")]:
            await qq.say(self.group, user, words)
            await asyncio.sleep(0.5)
        prompt = await until(
            lambda: next((m for m in qq.sent if m.to in self.people and "空刀" in m.text), None),
            lambda: f"the wolf's prompt: {[message.text for message in qq.sent]}",
        )
        self.wolf = prompt.to


async def loads(folder, size, cleanup):
    folder.mkdir()
    python = folder / "env" / "bin" / "python"
    for step in (
        ["venv", "--without-pip", folder / "env"],
        ["pip", "-q", "--python", python, "install", *REQUIREMENTS],
    ):
        # In a thread, or the other servers' sockets would time out meanwhile.
        await asyncio.to_thread(subprocess.run, [sys.executable, "-m", *step], check=True)
    command = (str(python), str(Path(__file__).with_name("bare.py")), "nonebot_plugin_werewolf")
    server, table = Server(folder, command=command, LOCALSTORE_USE_CWD="true"), Table()
    server.qq = Client()
    cleanup.push_async_callback(server.stop)
    # It writes its settings on the first start, and can play only from the second.
    await (await server.start()).stop()
    await server.start()

    def talk(qq):
        return load.talk(table.group, table.people, size // 4)(qq)

    async def order(qq):
        for n in range(size // 4):
            await qq.exchange(table.wolf, str(1 + n % 2))
            await asyncio.sleep(0.1)  # it drops a message that comes before it is listening again
        return size // 4

    talk.before = table.deal
    speakers = [account(7, seat) for seat in range(1, 19)]
    return {
        "rival talk": (server, load.talk(7, speakers, size // 4)),
        "rival player's talk": (server, talk),
        "rival order": (server, order),
    }

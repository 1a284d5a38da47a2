"""The judge's page: one game with all its secrets, opened by a code from `/网页`."""

import time

from cachetools import TTLCache
from starlette.requests import Request

from faguan_engine.contract import Onlooker
from faguan_engine.game import page_codes
from faguan_engine.model.effects import Kind
from faguan_engine.model.snapshot import Game, Room
from faguan_engine.reading.times import HOUR
from faguan_engine.runtime import Runtime
from faguan_engine.views import chronicle
from faguan_engine.views.scene import Scene
from nonebot_plugin_faguan.web import boards, texts
from nonebot_plugin_faguan.web.access import Lock, key_of

_MOST_CODES = 1000


class JudgePage:
    def __init__(self, runtime: Runtime, lock: Lock) -> None:
        self._runtime = runtime
        self._lock = lock
        # The number of the game that each code has opened. One that was issued after the end is not filed with it.
        self._opened: TTLCache[str, int] = TTLCache(_MOST_CODES, ttl=page_codes.HOURS * HOUR)

    async def board(self, request: Request) -> object:
        code = key_of(request)
        self._lock.require_patience(request, code)
        group = page_codes.group_of(code)
        now = int(time.time())
        room = await self._runtime.room(group) if group else None
        game = await self._game_opened_by(code, room, now) if room else None
        if not room or not game:
            self._lock.turn_away(request, code, texts.WRONG_CODE)
        self._lock.admit(request, code)

        scene = Scene(game, now)
        answer = boards.board(scene, Onlooker.JUDGE, self._runtime.why_stopped(room) if game.live else None)
        answer["group"] = boards.group_title(self._runtime, room)
        if room.game and room.game.serial != game.serial:
            answer["later"] = texts.LATER_GAME.format(number=room.game.number, version=room.game.version)
        if not game.live:
            return answer | await boards.replay_of(self._runtime, group, game)
        records = await self._runtime.archive.records(group, game.serial, Kind.CHRONICLE)
        return answer | {"replay": "", "story": chronicle.sections(records)}

    async def _game_opened_by(self, code: str, room: Room, now: int) -> Game | None:
        """A code goes on showing its game's replay once the group has opened another."""
        current = room.game
        if not current:
            return None
        if page_codes.admits(current, code, now):
            self._opened[code] = current.number
            return current
        number = self._opened.get(code, current.number - 1)
        earlier = await self._runtime.archive.game(room.group.id, number) if number < current.number else None
        if earlier and (code in self._opened or page_codes.admits(earlier, code, now)):
            return earlier
        return None

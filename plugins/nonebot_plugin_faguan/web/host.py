"""The host's page. The host may be playing, so nothing on it is secret or changes when a secret order comes."""

from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request

from faguan_engine.game.clock import Stop
from faguan_engine.model.snapshot import Room
from faguan_engine.reading.options import ZONE
from faguan_engine.runtime import Health, Runtime
from faguan_engine.views import texts as views_texts
from nonebot_plugin_faguan.transports import Transport
from nonebot_plugin_faguan.web import boards, messages, texts

_MOST_LIVE = 200
_MOST_ENDED = 30
_ROUTINE = (None, Stop.PAUSED, Stop.UNDELIVERED)


class HostPage:
    def __init__(self, runtime: Runtime, transports: list[Transport]) -> None:
        self._runtime = runtime
        self._transports = transports

    async def status(self, _: Request) -> object:
        archive = self._runtime.archive
        rooms = await archive.live_rooms(_MOST_LIVE)
        health = self._runtime.health()
        details = {key: value for transport in self._transports for key, value in transport.details().items()}
        return details | {
            "health": self._health(health),
            "how_to_connect": [transport.greeting.strip() for transport in self._transports],
            "problems": [problem for transport in self._transports for problem in transport.problems()],
            "offline": await self._offline(health),
            "games": [self._game(room) for room in rooms],
            "ended": await archive.latest_games(_MOST_ENDED),
            "set_aside": await archive.set_aside(),
            "zone": _zone(ZONE.default),
        }

    def _health(self, health: Health) -> dict[str, Any]:
        """Every order draws a receipt, so an account's counts are withheld while it has a game."""
        accounts = []
        for each in health.accounts:
            if any(transport.owns(each.account) for transport in self._transports):
                counts = {"queued": each.queued, "sent": each.sent, "retried": each.retried, "given_up": each.given_up}
                shown = None if self._runtime.people_in_games(each.account) else counts
                accounts.append({"account": each.account, "up": each.up, "since": each.since, "counts": shown})
        return {"started": health.started, "database": health.database, "storing": health.storing, "accounts": accounts}

    async def _offline(self, health: Health) -> list[dict[str, Any]]:
        """Accounts that have been connected, in this run or an earlier one, and are not now."""
        since = await self._runtime.archive.last_seen() | {each.account: each.since for each in health.accounts}
        online = {each.account for each in health.accounts if each.up}
        return [
            {"account": account, "since": at, "advice": transport.after_drop}
            for account, at in since.items()
            for transport in self._transports
            if account not in online and transport.owns(account)
        ]

    def _game(self, room: Room) -> dict[str, Any]:
        game = room.game
        assert game
        stop = self._runtime.why_stopped(room)
        return {
            "group": room.group.id,
            "group_title": boards.group_title(self._runtime, room),
            "number": game.number,
            "version": game.version,
            "title": game.play.title if game.play else "",
            "players": len(game.players),
            "deadline": game.deadline,
            "zone": _zone(game.options[ZONE.name]),
            "paused": bool(game.clock.paused),
            "stopped": texts.STOPS[stop] if stop else "",
            "stuck": stop not in _ROUTINE,
        }

    async def replay(self, request: Request) -> object:
        group = request.path_params["group"]
        number = messages.number(request.path_params["number"])
        game = await self._runtime.archive.game(group, number) if group.isascii() and group.isprintable() else None
        if not game:
            raise HTTPException(404, texts.NO_SUCH_GAME)
        return await boards.replay_of(self._runtime, group, game)


def _zone(key: str) -> dict[str, str]:
    return {"key": key, "name": views_texts.zone_name(key)}

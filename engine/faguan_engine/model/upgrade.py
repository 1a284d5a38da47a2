"""Reads stored rooms and games of every format.

They are converted as they are read, not by a migration, so that `faguan export` and its like can read a database
without changing it.
"""

from typing import Any

import msgspec

from faguan_engine.contract.options import OFF, ON
from faguan_engine.model.snapshot import Game, Room

_MUTE = "禁言"
_decode_room = msgspec.json.Decoder(Room).decode
_decode_game = msgspec.json.Decoder(Game).decode

# Format 1 had these fields in the game itself.
_OWNERS = {
    "clock": "lapses checkin_until paused stalled stall awaits_delivery gate gates held openings opened_at silence "
    "deserted",
    "lobby": "chosen inherited reserves rematch",
    "desk": "judges names hosted saves checkpoints proposal requests seen former muted flags passes",
}


class _Format(msgspec.Struct):
    format: int = 1


def read_room(stored: str) -> Room:
    """Raises `msgspec.DecodeError` if it is damaged."""
    if msgspec.json.decode(stored, type=_Format).format != 1:
        return _decode_room(stored)
    room = msgspec.json.decode(stored) | {"format": 2}
    if isinstance(room.get("game"), dict):
        _regroup(room["game"])
    upgraded = _decode_room(msgspec.json.encode(room))
    if upgraded.game and upgraded.game.live:
        _limit_mutes(upgraded.game)
    return upgraded


def read_game(stored: str) -> Game:
    """A finished game, which is stored without its room and so without the number of its format."""
    game = msgspec.json.decode(stored, type=dict[str, Any])
    if "desk" in game:
        return _decode_game(stored)
    _regroup(game)
    return _decode_game(msgspec.json.encode(game))


def _regroup(game: dict[str, Any]) -> None:
    last_step = game.get("clock")
    for owner, fields in _OWNERS.items():
        game[owner] = {field: game.pop(field) for field in fields.split() if field in game}
    game["clock"]["last_step"] = last_step
    game["clock"]["whole_turns"] = bool(game.get("deal"))
    # Computers moved inside other inputs' steps then, and left nothing in the journal.
    if isinstance(game.get("play"), dict) and game["play"].get("computers"):
        game["moves_unkept"] = True


def _limit_mutes(game: Game) -> None:
    """Format 1 let any member turn mutes on, and did not note who had been given a seat without asking for it."""
    if not game.desk.hosted and game.options.get(_MUTE) == ON and game.lobby.inherited.get(_MUTE) != ON:
        game.options = {**game.options, _MUTE: OFF}
        game.lobby.chosen.pop(_MUTE, None)
    for player in game.players:
        player.drafted = game.lobby.rematch or bool(player.holder)

"""Keeps rooms cheap to copy and to hold, by sharing the parts that are only ever replaced whole."""

from collections.abc import Mapping
from sys import intern

import msgspec
from msgspec.structs import replace

from faguan_engine.model.agenda import Agenda
from faguan_engine.model.snapshot import Room

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Room).decode
_NULL = msgspec.Raw(b"null")
_NO_AGENDA = Agenda()


def copy_of(room: Room) -> Room:
    """A room that may be changed without changing this one. What is not named here is copied through JSON."""
    game = room.game
    if not game:
        return _decode(_encode(room))
    play = game.play
    bare_play = replace(play, state=_NULL, computers=_NULL, agenda=_NO_AGENDA, chart=()) if play else None
    bare_game = replace(game, options={}, deal=None, league=_NULL, play=bare_play)
    copy = _decode(_encode(replace(room, game=bare_game)))
    assert copy.game
    copy.game.options = game.options
    copy.game.deal = game.deal
    copy.game.league = game.league
    if play and copy.game.play:
        copy.game.play.state = play.state
        copy.game.play.computers = play.computers
        copy.game.play.agenda = play.agenda
        copy.game.play.chart = play.chart
    return copy


def compact(room: Room) -> None:
    """Shrink a room that has just been decoded and will stay in memory. It stays equal to what it was."""
    game = room.game
    if not game:
        return
    game.options = _interned(game.options)
    if game.deal:
        options = game.options if game.deal.options == game.options else _interned(game.deal.options)
        game.deal = replace(game.deal, options=options)
    # A decoded `Raw` keeps the whole of its document alive.
    game.league = game.league.copy()
    if game.play:
        game.play.state = game.play.state.copy()
        game.play.computers = game.play.computers.copy()


def _interned(options: Mapping[str, str]) -> dict[str, str]:
    """Games have some forty options each, with the same names and mostly the same values."""
    return {intern(name): intern(value) for name, value in options.items()}

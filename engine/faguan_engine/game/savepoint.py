"""Takes back a part of a step. A version's `hear` both reads and acts, so its caller may have to."""

from copy import copy
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from faguan_engine.game.context import Step
from faguan_engine.model.sharing import copy_of


class Savepoint:
    """A moment in the step of a game in play: its room, its version's state, its dice and every effect so far."""

    def __init__(self, step: Step) -> None:
        turn = step.turn
        self._step = step
        self._room = copy_of(step.room)
        self._state = msgspec.json.encode(turn.state)
        self._of_step = _attributes(step)
        self._of_turn = _attributes(turn)

    def roll_back(self) -> None:
        """Return to that moment, once. The room, its game and its play stay the objects that callers may be holding."""
        step = self._step
        step.__dict__ = self._of_step
        turn = step.turn
        turn.__dict__ = self._of_turn
        turn.state = msgspec.json.decode(self._state, type=turn.version.state_type)
        game, play, saved = turn.game, turn.play, self._room.game
        assert saved and saved.play
        _overwrite(play, saved.play)
        _overwrite(game, saved)
        _overwrite(step.group, self._room.group)
        game.play = play
        step.room.game = game


def _attributes(owner: object) -> dict[str, Any]:
    """An object's attributes, with copies of those that change in place: the lists of effects, and the dice."""
    return {
        name: copy(value) if isinstance(value, list | dict | set | Random) else value
        for name, value in vars(owner).items()
    }


def _overwrite(struct: Struct, saved: Struct) -> None:
    for field in struct.__struct_fields__:
        setattr(struct, field, getattr(saved, field))

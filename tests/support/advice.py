"""People who send what a computer would in their place."""

from functools import lru_cache
from math import ceil

import msgspec

from faguan_engine.computers.moves import is_talk
from faguan_engine.computers.sight import SceneSight
from faguan_engine.computers.stand_in import computer_of
from faguan_engine.model.inputs import Said
from faguan_engine.reading.names import JUDGE
from faguan_engine.reading.times import MINUTE
from faguan_engine.views.scene import Scene

_WAVES = 6


@lru_cache(1)
def _common_knowledge(scene):
    """As JSON, so that the seats of one scene each get a copy."""
    computer = computer_of(scene.version)
    common = computer.common_type()
    computer.watch(common, SceneSight(scene))
    return msgspec.json.encode(common)


def advice(scene, seat, dice):
    """What a computer that sat down in this seat just now would send in this phase, its talk aside."""
    computer = computer_of(scene.version)
    common = msgspec.json.decode(_common_knowledge(scene), type=computer.common_type)
    sight = SceneSight(scene, seat, last_call=True, salt=dice.getrandbits(32))
    sight.people = frozenset()
    return [move for move in computer.play(common, computer.memory_type(), sight) if not is_talk(move)]


def play_phase(sandbox, dice):
    """Play a phase by messages, as people would. The judge closes it.

    The accounts send what computers would, a few at a time and on what they saw then.
    """
    game = sandbox.room.game
    closes = game.desk.saves
    seats = dice.sample(range(1, len(game.players) + 1), len(game.players))
    size = ceil(len(seats) / _WAVES)
    for start in range(0, len(seats), size):
        scene = Scene(game, game.clock.last_step)
        for seat in seats[start : start + size]:
            for move in advice(scene, seat, dice) if seat in scene.people else ():
                yield from sandbox.feed(
                    Said(game.clock.last_step, game.players[seat - 1].account, move.text, move.private)
                )
                game = sandbox.room.game
                if game.desk.saves != closes:
                    return
    before_deadline = min(game.clock.last_step + MINUTE, (game.deadline or 0) - 1)
    yield from sandbox.feed(Said(before_deadline, JUDGE, "/下一阶段", private=False))

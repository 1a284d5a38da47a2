"""What a computer would do in a person's seat."""

from random import Random

from faguan_engine.computers.moves import is_talk
from faguan_engine.computers.plain import computer_of
from faguan_engine.computers.sight import SceneSight
from faguan_engine.contract import Move, Seat
from faguan_engine.views.scene import Scene


def advice(scene: Scene, seat: Seat, dice: Random) -> list[Move]:
    """What a computer that sat down in this seat just now would send in this phase, its talk aside."""
    computer = computer_of(scene.version)
    common = computer.common_type()
    computer.watch(common, SceneSight(scene))
    sight = SceneSight(scene, seat, last_call=True, salt=dice.getrandbits(32))
    sight.people = frozenset()
    return [move for move in computer.play(common, computer.memory_type(), sight) if not is_talk(move)]

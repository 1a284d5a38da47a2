"""When the computers are due, and their next input. The runtime and the sandbox both run them by this."""

from collections.abc import Iterator

from faguan_engine.acting.unplayable import is_unplayable
from faguan_engine.computers import moves
from faguan_engine.computers.thinking import Thinker
from faguan_engine.game.clock import CHOICE
from faguan_engine.model.facts import Facts
from faguan_engine.model.inputs import ComputersDone, FloorPassed, Input
from faguan_engine.model.snapshot import Room


def due(room: Room) -> int | None:
    """When the computers next have something to do. While a phase is `closing`, no other input may come first."""
    game = room.game
    if not game or not game.play or not game.playing or is_unplayable(game):
        return None
    agenda = game.play.agenda
    clock = game.clock
    if agenda.closing:
        return clock.last_step
    if clock.paused or clock.stalled:
        return None
    if agenda.moves or agenda.passes:
        return max(clock.last_step, agenda.decided)
    if CHOICE in game.play.timers and not agenda.rushed:
        return None
    if agenda.thinking or agenda.people_are_done:
        return clock.last_step if agenda.rushed else max(clock.last_step, agenda.quiet_until)
    return None


def next_input(room: Room, at: int, facts: Facts) -> Iterator[Input | None]:
    """The input of computers that are due. It is preceded by a None wherever other work may be let in.

    Raises `Missing`, as a step does.
    """
    game = room.game
    assert game and game.play
    agenda = game.play.agenda
    if agenda.moves:
        yield moves.as_message(game, agenda.moves[0], at)
    elif agenda.passes:
        yield FloorPassed(at)
    elif agenda.thinking:
        yield from Thinker(game, at, facts).think()
    else:
        yield ComputersDone(at)

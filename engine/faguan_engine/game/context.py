"""`Step`: what a command's handler gets, to read the room and to ask for effects."""

from functools import cached_property

from faguan_engine.contract import Refusal
from faguan_engine.game.collector import Collector
from faguan_engine.game.turn import StepTurn


class Uniform(Refusal):
    """A refusal that is sent without the sender's seat and name, so that it reads the same for everyone."""


class Step(Collector):
    """The collected effects, and the turn through which the game's version adds to them."""

    @cached_property
    def turn(self) -> StepTurn:
        return StepTurn(self)

    def recast(self) -> None:
        """Drop the cached turn. Call it when the game, its seats or its play has been replaced."""
        self.__dict__.pop("turn", None)

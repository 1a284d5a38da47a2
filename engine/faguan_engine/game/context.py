"""One step in the making, as commands and the game's flow are handed it."""

from functools import cached_property

from faguan_engine.contract import Refusal
from faguan_engine.game.collector import Collector
from faguan_engine.game.turn import StepTurn


class Uniform(Refusal):
    """A refusal that reads the same whoever caused it, so it never names them."""


class Step(Collector):
    """The collected effects, and the turn through which the game's version adds to them."""

    @cached_property
    def turn(self) -> StepTurn:
        return StepTurn(self)

    def recast(self) -> None:
        """Drop the cached turn. Call it when the game, its seats or its play has been replaced."""
        self.__dict__.pop("turn", None)

"""Who has won."""

from faguan_engine.contract import Result, Turn
from faguan_rules.standard import texts
from faguan_rules.standard.options import Goal
from faguan_rules.standard.roles import Kind, Side
from faguan_rules.standard.state import Game, Phase

DRAW = "平局"
QUIET_ROUNDS = 3


def winner(game: Game) -> tuple[Side, str] | None:
    """The side and why. The wolves come first, so they win if both sides' conditions are met."""
    dealt = {player.card.kind for player in game.players}
    left = {player.card.kind for player in game.players if player.alive}
    if not left - {Kind.WOLF}:
        return Side.WOLVES, texts.NO_GOOD
    if game.rules.goal is Goal.ONE_KIND:
        if Kind.GOD in dealt - left:
            return Side.WOLVES, texts.NO_GODS
        if Kind.VILLAGER in dealt - left:
            return Side.WOLVES, texts.NO_VILLAGERS
    return None if Kind.WOLF in left else (Side.GOOD, texts.NO_WOLVES)


def settle(game: Game, turn: Turn) -> bool:
    """End the game if it is decided. True if it has ended."""
    if decided := winner(game):
        side, why = decided
        finish(game, side.value, why, turn)
    return game.phase is Phase.OVER


def finish(game: Game, side: str, why: str, turn: Turn) -> None:
    game.phase = Phase.OVER
    game.parting = []
    game.ballots = {}
    turn.announce(why)
    turn.record(texts.ENDING, [why])
    turn.finish(side, [Result(player.card.side.value, won=player.card.side == side) for player in game.players])

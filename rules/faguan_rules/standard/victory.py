"""Who has won."""

from faguan_engine.contract import Result, Table, Turn
from faguan_rules.standard import concession, texts
from faguan_rules.standard.options import Goal
from faguan_rules.standard.state import Game, Kind, Phase, Side

DRAW = "平局"
QUIET_ROUNDS = 3


def _winner(game: Game, table: Table) -> tuple[Side, str] | None:
    """The side and why. The wolves come before the good, so they win if both sides' conditions are met."""
    survivors = game.survivors()
    if any(player.side is Side.LOVERS and player.lover and game[player.lover].alive for player in survivors):
        return (Side.LOVERS, texts.ONLY_LOVERS) if all(player.side is Side.LOVERS for player in survivors) else None
    dealt = {(player.former or player.card).kind for player in game.players}
    left = {player.card.kind for player in survivors}
    if not left - {Kind.WOLF}:
        return Side.WOLVES, texts.NO_GOOD
    if game.rules.goal is Goal.ONE_KIND:
        if Kind.GOD in dealt - left:
            return Side.WOLVES, texts.NO_GODS
        if Kind.VILLAGER in dealt - left:
            return Side.WOLVES, texts.NO_VILLAGERS
    if Kind.WOLF not in left:
        return Side.GOOD, texts.NO_WOLVES
    return (Side.GOOD, texts.CONCEDED) if concession.is_complete(game, table) else None


def settle(game: Game, turn: Turn) -> bool:
    """End the game if it is decided. True if it has ended."""
    if decided := _winner(game, turn):
        side, why = decided
        finish(game, side.value, why, turn)
    return game.phase is Phase.OVER


def finish(game: Game, side: str, why: str, turn: Turn) -> None:
    game.phase = Phase.OVER
    game.parting = []
    game.ballots = {}
    turn.announce(why)
    turn.record(texts.ENDING, [why])
    turn.finish(side, [Result(player.side.value, won=player.side == side) for player in game.players])

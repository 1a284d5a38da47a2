"""Who has won, and the end of the game."""

from collections import Counter
from collections.abc import Iterable

from faguan_engine.contract import Result, Seat, Turn
from faguan_rules.zimo import duty, texts
from faguan_rules.zimo.state import DRAW, Game, Phase, Player, Role, Side


def winner(living: Iterable[Player]) -> str | None:
    fighters = [player for player in living if player.side]
    heads = Counter(player.side for player in fighters)
    if not heads:
        return DRAW
    if not heads[Side.VILLAINS]:
        return Side.HEROES.value
    if not heads[Side.HEROES]:
        return Side.VILLAINS.value
    if len(fighters) == 2 and all(player.role is not Role.SWORDSMAN for player in fighters):
        return Side.VILLAINS.value
    return None


def duellists(game: Game) -> list[Seat]:
    """The last killer and the last 剑侠, if it has come to that."""
    fighters = [player.seat for player in game.survivors() if player.side]
    return fighters if len(fighters) == 2 and not winner(game.survivors()) else []


def settle(game: Game, turn: Turn) -> bool:
    """End the game if it is decided. True if it has ended."""
    if side := winner(game.survivors()):
        finish(game, side, turn)
    return game.phase is Phase.OVER


def finish(game: Game, side: str, turn: Turn) -> None:
    game.phase = Phase.OVER
    game.ballots = []
    for player in game.players:
        duty.stand_down(player)
    if fallen := [each for each in Side if not any(player.side is each for player in game.survivors())]:
        turn.announce(texts.WIPED_OUT.format(sides="、".join(fallen)))
    elif side != DRAW:
        turn.announce(texts.ONE_AGAINST_ONE)
    results = [Result(player.side and player.side.value, won=player.side == side) for player in game.players]
    turn.finish(side, results)

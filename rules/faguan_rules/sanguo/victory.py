"""The end of the game: when it comes, and the comparison that names the winner."""

from collections.abc import Sequence

from faguan_engine.contract import Options, Result, Seat, Turn
from faguan_rules.sanguo import texts
from faguan_rules.sanguo.deck import Kingdom, Rank
from faguan_rules.sanguo.state import Game, Phase, Player
from faguan_rules.xuetang import house


def wiped_out(game: Game) -> list[Kingdom]:
    return [kingdom for kingdom in Kingdom if not game.army(kingdom)]


def teams(game: Game) -> dict[str, list[Seat]]:
    """Those who may surrender."""
    return {kingdom.value: game.lords(kingdom) for kingdom in Kingdom}


def settle(game: Game, turn: Turn) -> bool:
    """End the game if it is decided, and say whether it was."""
    if fallen := wiped_out(game):
        _finish(game, fallen, texts.WIPED_OUT.format(kingdoms=texts.kingdoms(fallen)), turn)
    elif name := game.surrender.unopposed(teams(game), turn):
        concede(game, Kingdom(name), turn)
    return game.phase is Phase.OVER


def concede(game: Game, kingdom: Kingdom, turn: Turn) -> None:
    _finish(game, [kingdom], texts.SURRENDERED.format(kingdom=kingdom), turn)


def _strength(army: Sequence[Player]) -> list[int]:
    """A kingdom's figures, in the order of `say.MEASURES`."""
    ranks = {player.rank for player in army}
    by_rank = [sum(player.hp for player in army if player.rank is rank) for rank in Rank]
    leaders = [1 if rank in ranks else 0 for rank in (Rank.LORD, Rank.VANGUARD)]
    return [len(army), *leaders, sum(by_rank), *by_rank]


def _compare(game: Game, first: Kingdom, second: Kingdom) -> tuple[Kingdom | None, str]:
    """The stronger of two kingdoms, and the figures up to the one that decided."""
    winner = None
    steps = []
    figures = zip(texts.MEASURES, _strength(game.army(first)), _strength(game.army(second)), strict=True)
    for measure, ours, theirs in figures:
        steps.append(texts.MEASURE.format(measure=measure, first=ours, second=theirs))
        if ours != theirs:
            winner = first if ours > theirs else second
            break
    return winner, texts.COMPARED.format(first=first, second=second, steps="，".join(steps))


def _finish(game: Game, fallen: Sequence[Kingdom], why: str, turn: Turn) -> None:
    left = [kingdom for kingdom in Kingdom if kingdom not in fallen]
    winner = next(iter(left), None)
    lines = [why]
    if len(left) > 1:
        winner, figures = _compare(game, *left)
        lines.append(figures)
    turn.announce("\n".join(lines))
    turn.record(texts.ENDING, lines)
    game.phase = Phase.OVER
    game.box = None
    results = [_result(player, winner, turn.options) for player in game.players]
    turn.finish(winner.value if winner else texts.DRAW, results)


def _result(player: Player, winner: Kingdom | None, options: Options) -> Result:
    won = winner is not None and player.side is winner
    if won:
        award = (texts.WINNER_AWARD, house.amount(house.FLAT_WIN, options))
    else:
        award = (texts.OTHER_AWARD, house.amount(house.FLAT_LOSS, options))
    return Result(player.side and player.side.value, won=won, awards=(award,))

"""The end of the game by victory or surrender."""

from collections.abc import Sequence

from faguan_engine.contract import Turn
from faguan_rules.classic import prizes, texts
from faguan_rules.classic.rules import Rules
from faguan_rules.classic.state import Game, Phase, Player, Role, Side
from faguan_rules.xuetang.surrender import Teams, proclaim


def verdict(players: Sequence[Player], rules: Rules) -> tuple[Side, str] | None:
    """Who has won, and why. The order of the tests settles who wins when both sides fall together."""
    living = [player for player in players if player.alive]
    killers = [player for player in living if player.side is Side.KILLERS]
    # A disarmed gun is neither: it was not dealt as 平民, and its role now is not special.
    if not any(player.dealt is Role.CIVILIAN for player in living):
        return Side.KILLERS, texts.NO_CIVILIANS
    if not killers:
        return Side.GOOD, texts.NO_KILLERS
    if rules.specials and not any(player.role in rules.specials for player in living):
        return Side.KILLERS, texts.NO_SPECIALS.format(roles="、".join(rules.specials))
    if rules.parity and len(killers) >= len(living) - len(killers):
        return Side.KILLERS, texts.PARITY
    return None


def teams(game: Game, rules: Rules) -> Teams:
    return {role.value: game.living(role) for role in rules.may_surrender}


def settle(game: Game, rules: Rules, turn: Turn) -> bool:
    """End the game if it is won, or given up with no judge to ask. True if it is over."""
    if won := verdict(game.players, rules):
        side, why = won
        turn.announce(why)
        _finish(game, rules, side, turn)
    elif team := game.surrender.unopposed(teams(game, rules), turn):
        concede(game, rules, team, turn)
    return game.phase is Phase.OVER


def concede(game: Game, rules: Rules, team: str, turn: Turn) -> None:
    proclaim(team, turn)
    _finish(game, rules, Side.GOOD if team == Role.KILLER else Side.KILLERS, turn)


def _finish(game: Game, rules: Rules, winner: Side, turn: Turn) -> None:
    game.phase = Phase.OVER
    game.box = game.pk = None
    game.orders = []
    game.mourned = []
    game.isolated = 0
    turn.finish(winner.value, [prizes.result(game, rules, player, winner, turn.options) for player in game.players])

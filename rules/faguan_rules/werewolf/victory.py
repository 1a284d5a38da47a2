"""Who has won, and what each player is paid."""

from faguan_engine.contract import Options, Result, Seat, Turn
from faguan_rules.werewolf import texts
from faguan_rules.werewolf.state import Game, Kind, Phase, Player, Side
from faguan_rules.xuetang import house, prizes, surrender


def teams(game: Game) -> dict[str, list[Seat]]:
    """Those who may surrender."""
    return {texts.PACK: game.living(Kind.WOLF)}


def winner(game: Game, options: Options) -> Side | None:
    living = game.living()
    if len(living) == 2:
        one = game[living[0]]
        other = game[living[1]]
        if other.seat in one.lovers and one.side is not other.side:
            return Side.LOVERS
    wiped_out = not game.living(Kind.VILLAGER) or not game.living(Kind.SPECIAL)
    if wiped_out and not game.eloped:
        return Side.WOLVES
    wolves = len(game.living(Kind.WOLF))
    if not wolves:
        return Side.GOOD
    if house.parity(options) and not game.eloped and wolves >= len(living) - wolves:
        return Side.WOLVES
    return None


def settle(game: Game, turn: Turn) -> bool:
    """End the game if it is decided. True if it has ended."""
    if side := winner(game, turn.options):
        turn.announce(_why(game, side))
        _finish(game, side, turn)
    elif game.surrender.unopposed(teams(game), turn):
        concede(game, turn)
    return game.phase is Phase.OVER


def _why(game: Game, side: Side) -> str:
    if side is Side.LOVERS:
        return texts.ONLY_LOVERS
    if side is Side.GOOD:
        return texts.NO_WOLVES
    if not game.living(Kind.VILLAGER):
        return texts.NO_VILLAGERS
    return texts.PARITY if game.living(Kind.SPECIAL) else texts.NO_SPECIALS


def concede(game: Game, turn: Turn) -> None:
    surrender.proclaim(texts.PACK, turn)
    _finish(game, Side.GOOD, turn)


def _finish(game: Game, side: Side, turn: Turn) -> None:
    game.phase = Phase.OVER
    game.box = game.pk = None
    game.succession = None
    for player in game.players:
        player.last_words = False
        player.parting = False
    turn.finish(side.value, [_result(game, player, side, turn.options) for player in game.players])


def _result(game: Game, player: Player, winner: Side, options: Options) -> Result:
    if winner is Side.LOVERS and player.alive:
        prize = house.amount(house.LOVERS_WIN, options)
        return Result(player.side.value, won=True, awards=((texts.LOVERS_WIN, prize),))
    if winner is not player.side:
        return Result(player.side.value, won=False, awards=game.deeds.awards(player.seat, options))
    kind = Kind.WOLF if player.wolf else Kind.SPECIAL
    dealt = len([other for other in game.players if other.kind is kind])
    return Result(player.side.value, won=True, awards=prizes.winnings(dealt, len(game.living(kind)), options))

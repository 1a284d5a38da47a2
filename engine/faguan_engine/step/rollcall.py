"""The list of those who have signed up: who sits, who waits, and who missed the check-in."""

from collections.abc import Iterable

from faguan_engine import briefs, options, registry
from faguan_engine.contract import Person
from faguan_engine.model import Game, Player, Stage
from faguan_engine.step.books import open_books
from faguan_engine.step.work import Work
from faguan_engine.texts import signup as say


def sizes(game: Game) -> range:
    return options.sizes(registry.version(game.version), game.options)


def named(game: Game, players: Iterable[Player]) -> str:
    """Their names, or under masks only their number."""
    names = [player.name for player in players]
    return say.SOME_PLAYERS.format(count=len(names)) if game.masked else "、".join(names)


def fill(work: Work) -> None:
    """Seat as many as the table takes, in the order in which they came."""
    game = work.game
    seated, everyone = len(game.players), [*game.players, *game.reserves]
    most = sizes(game)[-1]
    game.players, game.reserves = everyone[:most], everyone[most:]
    work.recast()
    if promoted := game.players[seated:]:
        if game.masked:
            for player in promoted:
                work.send(player.account, say.YOU_ARE_PROMOTED)
        else:
            work.announce(say.PROMOTED.format(names=named(game, promoted)))


def strike(work: Work, player: Player) -> None:
    game = work.game
    (game.players if player in game.players else game.reserves).remove(player)
    if not game.masked:
        count = min(len(game.players) + len(game.reserves), sizes(game)[-1])
        work.announce(say.LEFT.format(name=player.name, count=count, most=sizes(game)[-1]))
    fill(work)


def close(work: Work, *, on_time: bool) -> None:
    """End the check-in. Only one that ran its course counts against those who missed it."""
    game = work.game
    absent = [player for player in game.players if not player.checked_in]
    game.players = [player for player in game.players if player.checked_in]
    game.reserves = [player for player in game.reserves if player.checked_in]
    game.stage, game.checkin_until = Stage.SIGNUP, 0
    count = min(len(game.players) + len(game.reserves), sizes(game)[-1])
    dropped = say.DROPPED.format(names=named(game, absent)) if absent else ""
    work.announce(briefs.lines(say.ROLL_CALL_OVER.format(count=count), dropped))
    fill(work)
    if game.masked:
        for player in absent:
            work.send(player.account, say.YOU_WERE_DROPPED)
    elif absent and on_time:
        with open_books(work) as (league, books):
            if league:
                league.absent([Person(player.account, player.name) for player in absent], books)

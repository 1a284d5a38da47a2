"""A finished game as the league sees it: a match to rate, and a result that the books may have overruled."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from faguan_engine.contract import Entry, League, Match, Options, Person, Ratings, Review
from faguan_engine.model.snapshot import Game

ANNULLED = "废除"
"""Stands for the winner of an annulled game."""


def match_of(game: Game) -> Match | None:
    """A game as the league rates it. None unless it has been decided."""
    if game.live or not game.deal or not game.play or not game.play.results:
        return None
    return Match(
        version=game.version,
        casual=Options(game.options).casual,
        deck=game.deal.roles,
        winner=game.play.winner or "",
        accounts=[player.account for player in game.players],
        results=game.play.results,
    )


def rate_game(league: League, ratings: Ratings, game: Game, entries: Sequence[Entry]) -> None:
    if entries and (match := match_of(game)):
        league.rate(ratings, match, entries)


def review_of(league: League | None, entries: Sequence[Entry]) -> Review:
    return league.review(entries) if league else Review()


def as_booked(game: Game, review: Review) -> Game:
    """A copy to show, without the wins that an admin has annulled or struck out."""
    if not game.play or not (review.annulled or review.lost_wins):
        return game
    results = [
        replace(result, won=False) if review.annulled or player.account in review.lost_wins else result
        for player, result in zip(game.players, game.play.results, strict=False)
    ]
    winner = ANNULLED if review.annulled else game.play.winner
    return replace(game, play=replace(game.play, winner=winner, results=results))


def names(in_ledger: Iterable[Person], game: Game | None) -> dict[str, str]:
    """What to call each account. A name from a running game's entries would show who has been fined in it."""
    called = {who.account: who.name for who in in_ledger}
    if game and game.playing and not game.policy.hides_accounts:
        called |= {player.account: player.own_name for player in game.players}
    return called

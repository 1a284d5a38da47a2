"""What happens in the group: ballots, talk and last words."""

from faguan_engine.contract import Offer, Order, Post, Recall, Turn
from faguan_rules.classic.state import Game, Player
from faguan_rules.classic.texts import orders as say
from faguan_rules.xuetang import conduct, texts, voting
from faguan_rules.xuetang.verbs import DONE


def offers(game: Game, player: Player) -> list[Offer]:
    closed = _cannot_vote(game, player)
    if game.pk:
        return game.pk.offers(player.seat, closed)
    done = [] if game.dark else [Offer(DONE.name, private=False, closed=texts.NOT_DEBATING)]
    return [*voting.offers(game.ballots, player.seat, closed), *done]


def submit(game: Game, order: Order, turn: Turn) -> None:
    if game.pk:
        game.pk.submit(order, turn)
    elif game.ballots:
        voting.submit(game.ballots, order, turn)


def hear(game: Game, heard: Post | Recall, turn: Turn) -> bool:
    player = game[heard.seat]
    closed = _cannot_vote(game, player)
    taken = game.pk.hear(heard, turn, closed) if game.pk else voting.hear(game.ballots, heard, turn, closed)
    if not taken and isinstance(heard, Post) and not heard.private:
        _talk(game, player, turn)
    return taken


def _talk(game: Game, player: Player, turn: Turn) -> None:
    offence = conduct.talk_offence(alive=player.alive, night=game.dark, isolated=game.is_isolated(player))
    if offence and not game.has_last_words(player):
        conduct.report(turn, player.seat, offence)
    if player.seat in game.mourned:
        game.mourned.remove(player.seat)
    if not offence and player.seat not in game.spoke:
        game.spoke.append(player.seat)


def _cannot_vote(game: Game, player: Player) -> str:
    if not player.alive:
        return texts.OUT_CANNOT_VOTE
    return say.ISOLATED_CANNOT_VOTE if game.is_isolated(player) else texts.NO_VOTE_NOW

"""Players' free text and recalls: ballot lines, talk and last words."""

from faguan_engine.contract import Post, Recall, Turn
from faguan_rules.classic import offers
from faguan_rules.classic.state import Game, Player
from faguan_rules.xuetang import conduct


def hear(game: Game, heard: Post | Recall, turn: Turn) -> bool:
    player = game[heard.seat]
    taken = game.vote.hear(heard, turn, offers.why_no_vote(game, player))
    if isinstance(heard, Post) and not heard.private and not taken:
        _hear_talk(game, player, heard, turn)
    return taken


def _hear_talk(game: Game, player: Player, post: Post, turn: Turn) -> None:
    if player.seat in game.mourned and conduct.is_exclamation(post.text):
        return
    offence = conduct.talk_offence(alive=player.alive, night=game.dark, isolated=game.is_isolated(player))
    if offence and not game.has_last_words(player):
        conduct.report_talk(turn, post, offence)
    if player.seat in game.mourned:
        game.mourned.remove(player.seat)
    if not offence and player.seat not in game.spoke:
        game.spoke.append(player.seat)

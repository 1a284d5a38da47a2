"""Players' free text and recalls: ballot lines, talk and last words."""

from faguan_engine.contract import Post, Recall, Turn
from faguan_rules.classic import offers
from faguan_rules.classic.state import Game, Player
from faguan_rules.xuetang import conduct


def hear(game: Game, heard: Post | Recall, turn: Turn) -> bool:
    player = game[heard.seat]
    sticker = isinstance(heard, Post) and conduct.is_sticker(heard.text)
    taken = not sticker and game.vote.hear(heard, turn, offers.why_no_vote(game, player))
    if not taken and isinstance(heard, Post) and not heard.private:
        _talk(game, player, heard.text, turn)
    return taken


def _talk(game: Game, player: Player, text: str, turn: Turn) -> None:
    if player.seat in game.mourned and conduct.is_exclamation(text):
        return
    offence = conduct.talk_offence(alive=player.alive, night=game.dark, isolated=game.is_isolated(player))
    if offence and not game.has_last_words(player) and not conduct.is_sticker(text):
        conduct.report(turn, player.seat, offence)
    if player.seat in game.mourned:
        game.mourned.remove(player.seat)
    if not offence and player.seat not in game.spoke:
        game.spoke.append(player.seat)

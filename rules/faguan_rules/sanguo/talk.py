"""Players' free text and recalls: forms, ballot lines and talk."""

from faguan_engine.contract import Post, Recall, Turn
from faguan_rules.sanguo import forms, offers
from faguan_rules.sanguo.state import Game, Player
from faguan_rules.sanguo.verbs import QUOTING
from faguan_rules.xuetang import conduct


def hear(game: Game, heard: Post | Recall, turn: Turn) -> bool:
    player = game[heard.seat]
    if isinstance(heard, Post):
        # In private the slash is optional, and a draft that is shown to the team or the judge is no order.
        if heard.private and heard.text.lstrip().startswith(QUOTING):
            return False
        if forms.hear(game, heard, turn):
            return True
    taken = game.vote.hear(heard, turn, offers.why_no_vote(player))
    if isinstance(heard, Post) and not heard.private and not taken:
        _hear_talk(game, player, heard, turn)
    return taken


def _hear_talk(game: Game, player: Player, post: Post, turn: Turn) -> None:
    if offence := conduct.talk_offence(alive=player.alive, night=game.dark):
        conduct.report_talk(turn, post, offence)
    elif player.seat not in game.spoke:
        game.spoke.append(player.seat)

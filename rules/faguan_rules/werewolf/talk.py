"""Players' free text and recalls: ballot lines, talk and last words."""

from faguan_engine.contract import Post, Recall, Turn
from faguan_rules.werewolf import offers, texts
from faguan_rules.werewolf.state import Game, Player
from faguan_rules.werewolf.verbs import WHISPER
from faguan_rules.xuetang import conduct


def hear(game: Game, heard: Post | Recall, turn: Turn) -> bool:
    player = game[heard.seat]
    # In private the slash is optional, and a line inside 情话 is no ballot.
    if isinstance(heard, Post) and heard.private and heard.text.lstrip().startswith(WHISPER.name):
        return False
    taken = game.vote.hear(heard, turn, offers.why_no_vote(game, player))
    if isinstance(heard, Post) and not heard.private and not taken:
        _hear_talk(game, player, heard, turn)
    return taken


def _hear_talk(game: Game, player: Player, post: Post, turn: Turn) -> None:
    if player.last_words:
        if not conduct.is_exclamation(post.text):
            player.last_words = False
            turn.reply(texts.LAST_WORDS_SAID.format(who=turn.roster.label(player.seat)))
    elif offence := conduct.talk_offence(alive=player.alive, night=game.dark):
        conduct.report_talk(turn, post, offence)
    elif player.seat not in game.spoke:
        game.spoke.append(player.seat)

"""Players' free text and recalls, and the posts that the bot publishes for a mask."""

from faguan_engine.contract import Post, Priority, Recall, Refusal, Seat, Turn, quote
from faguan_rules.zimo import ballots, texts
from faguan_rules.zimo.state import Game
from faguan_rules.zimo.verbs import VERBS

_PROSE = tuple(verb.name for verb in VERBS if verb.prose)


def hear(game: Game, heard: Post | Recall, turn: Turn) -> bool:
    if isinstance(heard, Recall):
        return ballots.recall(game, heard, turn)
    # In private the slash is optional, and a line inside an essay is no ballot.
    if heard.private and heard.text.lstrip().startswith(_PROSE):
        return False
    return ballots.hear(game, heard, turn)


def speak(seat: Seat, text: str, turn: Turn) -> None:
    post = quote(text, turn.roster.label(seat))
    if not post:
        raise Refusal(texts.EMPTY_POST)
    turn.announce(post, priority=Priority.DIGEST, merge="posts")
    turn.note(seat, quote(text))
    if ballots.LINE.search(text):
        turn.reply(texts.POST_IS_NO_BALLOT)

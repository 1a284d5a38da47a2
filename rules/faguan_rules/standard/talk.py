"""Last words that end as a speech does."""

import re

from faguan_engine.contract import Post, Turn
from faguan_rules.standard import texts
from faguan_rules.standard.state import Game
from faguan_rules.standard.verbs import PASS

_CLOSING = re.compile(rf"[，,。！!\s]{PASS.name}[。！!]*$")


def answer_closing(game: Game, post: Post, turn: Turn) -> None:
    """In the parting `过` gives up shot and badge, so there it counts only on a line of its own."""
    leaver = game.leaver(post.seat)
    if leaver and not leaver.passed and _CLOSING.search(post.text):
        turn.reply(texts.PASS_ALONE.format(who=turn.roster.label(post.seat)))

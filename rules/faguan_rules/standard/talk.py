"""Talk in the group that was meant as an order. It changes nothing, but its author must not think that it has."""

import re

from faguan_engine.contract import Post, Turn
from faguan_rules.standard.state import Game
from faguan_rules.standard.texts import talk as say

_STRIKE = re.compile(say.STRIKE)
_CLOSING = re.compile(say.CLOSING)


def answer_slip(game: Game, post: Post, turn: Turn) -> None:
    """It goes by the words and by who is in the parting, so the answer proves no role."""
    leaver = game.leaver(post.seat)
    if _STRIKE.fullmatch(post.text):
        turn.reply(say.IN_PRIVATE, merge="slips")
    elif leaver and not leaver.passed and _CLOSING.search(post.text):
        # Here it gives up shot and badge, so it is taken only on a line of its own.
        turn.reply(say.PASS_ALONE.format(who=turn.roster.label(post.seat)), merge="slips")

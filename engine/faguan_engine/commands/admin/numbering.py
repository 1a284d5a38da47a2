"""A league that has played elsewhere goes on from its own number."""

import re
import unicodedata

from faguan_engine.commands.admin import texts
from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.contract import Refusal
from faguan_engine.game.context import Step


@command(
    "期数",
    args="第N期",
    help="定下一个正式局是第几期",
    example="/期数 57",
    aliases=("设置期数",),
    who=Who.ADMIN,
    when=When.ALWAYS,
)
def set_next_number(step: Step, text: str) -> None:
    group = step.group
    found = re.fullmatch("第? ?([0-9]{1,5}) ?期?", unicodedata.normalize("NFKC", text).strip())
    if not found:
        raise Refusal(texts.WHICH_NUMBER)
    number = int(found[1])
    if number <= group.dealt:
        raise Refusal(texts.NUMBER_USED.format(last=group.dealt))
    group.next_formal = number
    game = step.room.game
    if game and game.live and not game.deal and game.policy.formal:
        game.number = number
        step.publish(texts.SIGNUP_RENUMBERED.format(number=number))
    else:
        step.publish(texts.NEXT_NUMBER.format(number=number))

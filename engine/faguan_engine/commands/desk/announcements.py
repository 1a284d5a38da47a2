"""What the judge says through the bot: `/私信` and `/公告`."""

from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.commands.desk import texts
from faguan_engine.commands.desk.teams import take_seats
from faguan_engine.contract import Refusal
from faguan_engine.game import judge_todo, people, relay
from faguan_engine.game.context import Step
from faguan_engine.views import wording


@command(
    "私信",
    args="目标|队伍 内容",
    seats=1,
    help="私下对一位玩家或一队人说",
    example="/私信 3 请注意措辞",
    who=Who.DESK,
    when=When.PLAYING,
    prose=True,
)
def whisper(step: Step, text: str) -> None:
    seats, words = take_seats(step, text)
    if not words:
        raise Refusal(texts.SAY_WHAT.format(seat=seats[0]))
    relay.to_seats(step, seats, texts.FROM_JUDGE.format(text=wording.quoted(words)))
    if len(seats) == 1:
        judge_todo.question_answered(step, seats[0])
    step.reply(texts.WHISPERED.format(who=step.turn.roster.labels(seats)))


@command(
    "公告",
    args="内容",
    help="以法官的名义发到群里",
    example="/公告 今晚照常",
    who=Who.JUDGE,
    when=When.LIVE,
    prose=True,
    everyday=True,
)
def proclaim(step: Step, text: str) -> None:
    words = wording.quoted(people.spell_mentions(text, step.game))
    relay.to_group(step, texts.PROCLAMATION.format(text=words))
    step.confirm(commands_texts.DONE)

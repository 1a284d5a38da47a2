"""Words that the bot passes on."""

from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.commands.teams import take_seats
from faguan_engine.contract import Onlooker, Post, Refusal
from faguan_engine.game import chores, people
from faguan_engine.game.context import Step
from faguan_engine.model.effects import Kind
from faguan_engine.texts import desk
from faguan_engine.texts import talk as say
from faguan_engine.views import wording


def _words(step: Step, text: str) -> str:
    return wording.quoted(people.plain(text, step.game))


def _has_hearers(step: Step) -> bool:
    view = step.turn.view(step.seat)
    return bool(view.team) or not view.rows[step.seat - 1].alive


@command(
    "密谈",
    args="内容",
    help="发给队友；出局后发给其他出局的人",
    example="/密谈 今晚选3号？",
    who=Who.PLAYER,
    when=When.PLAYING,
    prose=True,
    useful=_has_hearers,
)
def confer(step: Step, text: str) -> None:
    turn = step.turn
    seat = step.seat
    view = turn.view(seat)
    if view.rows[seat - 1].alive:
        channel = view.channel
        hearers = view.team
        if not hearers:
            raise Refusal(view.no_team or say.NO_TEAM)
        if not turn.people.issuperset(hearers):
            step.team_talk.append((Post(seat, people.plain(text, step.game), private=True), hearers))
            step.replay = True
    else:
        owing = turn.view(Onlooker.JUDGE).owing
        if seat in owing:
            raise Refusal(say.STILL_OWING)
        channel = say.THE_OUT
        hearers = [row.seat for row in view.rows if not row.alive and row.seat not in (seat, *owing)]
    line = say.TEAM.format(channel=channel, who=turn.roster.label(seat), text=_words(step, text))
    turn.tell(hearers, line)
    for hearer in (seat, *hearers):
        step.record(Kind.TEAM, hearer, "", [line])


@command(
    "问法官",
    args="内容",
    help="私下问法官",
    example="/问法官 今天几点截止？",
    who=Who.PLAYER,
    when=When.LIVE,
    prose=True,
    useful=lambda step: step.turn.judged,
)
def ask_judge(step: Step, text: str) -> None:
    if not step.game.playing:
        raise Refusal(say.ASK_LATER)
    if not step.turn.judged:
        raise Refusal(say.NO_JUDGE_TO_ASK)
    question = say.QUESTION.format(who=step.turn.roster.label(step.seat), text=_words(step, text))
    step.tell_judges(wording.lines(question, say.HOW_TO_ANSWER.format(seat=step.seat)))
    chores.question_asked(step, step.seat, people.plain(text, step.game))
    step.reply(say.ASKED)


@command(
    "私信",
    args="目标|队伍 内容",
    help="私下对一位玩家或一队人说",
    example="/私信 3 请注意措辞",
    who=Who.DESK,
    when=When.PLAYING,
    prose=True,
)
def whisper(step: Step, text: str) -> None:
    seats, words = take_seats(step, text)
    if not words:
        raise Refusal(say.SAY_WHAT.format(seat=seats[0]))
    step.turn.tell(seats, say.FROM_JUDGE.format(text=wording.quoted(words)))
    if len(seats) == 1:
        chores.question_answered(step, seats[0])
    step.reply(say.WHISPERED.format(who=step.turn.roster.labels(seats)))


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
    step.announce(say.PROCLAMATION.format(text=_words(step, text)))
    step.confirm(desk.DONE)

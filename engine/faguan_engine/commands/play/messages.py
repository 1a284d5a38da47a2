"""What a player says through the bot: `/密谈` and `/问法官`."""

from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.commands.play import texts
from faguan_engine.contract import Onlooker, Post, Refusal
from faguan_engine.game import judge_todo, people, relay
from faguan_engine.game.context import Step
from faguan_engine.model.effects import Kind
from faguan_engine.views import wording


def _words(step: Step, text: str) -> str:
    return wording.quoted(people.spell_mentions(text, step.game))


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
            raise Refusal(view.no_team or texts.NO_TEAM)
        if not turn.people.issuperset(hearers):
            step.team_talk.append((Post(seat, people.spell_mentions(text, step.game), private=True), hearers))
            step.replay = True
    else:
        owing = turn.view(Onlooker.JUDGE).owing
        if seat in owing:
            raise Refusal(texts.STILL_OWING)
        channel = texts.THE_OUT
        hearers = [row.seat for row in view.rows if not row.alive and row.seat not in (seat, *owing)]
    line = texts.TEAM.format(channel=channel, who=turn.roster.label(seat), text=_words(step, text))
    relay.to_seats(step, hearers, line)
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
        raise Refusal(texts.ASK_LATER)
    if not step.turn.judged:
        raise Refusal(texts.NO_JUDGE_TO_ASK)
    question = texts.QUESTION.format(who=step.turn.roster.label(step.seat), text=_words(step, text))
    relay.to_judges(step, wording.lines(question, texts.HOW_TO_ANSWER.format(seat=step.seat)))
    judge_todo.question_asked(step, step.seat, people.spell_mentions(text, step.game))
    step.reply(texts.ASKED)

"""Words that the bot passes on."""

from faguan_engine import briefs
from faguan_engine.commands.corrections import take_seat
from faguan_engine.contract import Onlooker, Refusal
from faguan_engine.effects import Kind
from faguan_engine.step import people
from faguan_engine.step.work import Work
from faguan_engine.texts import desk
from faguan_engine.texts import talk as say


def _words(work: Work, text: str) -> str:
    return briefs.quoted(people.plain(text, work.game))


def confer(work: Work, text: str) -> None:
    act, seat = work.act, work.seat
    view = act.view(seat)
    if view.rows[seat - 1].alive:
        channel, hearers = view.channel, view.team
        if not hearers:
            raise Refusal(say.NO_TEAM)
        work.reply(say.SENT_TO_TEAM.format(names=act.roster.labels(hearers)))
    else:
        owing = act.view(Onlooker.JUDGE).owing
        if seat in owing:
            raise Refusal(say.STILL_OWING)
        channel = say.THE_OUT
        hearers = [row.seat for row in view.rows if not row.alive and row.seat not in (seat, *owing)]
        # It names nobody: whoever is left out still has a skill to use.
        work.reply(say.SENT_TO_THE_OUT)
    line = say.TEAM.format(channel=channel, who=act.roster.label(seat), text=_words(work, text))
    act.tell(hearers, line)
    for hearer in (seat, *hearers):
        work.record(Kind.TEAM, hearer, "", [line])


def ask_judge(work: Work, text: str) -> None:
    if not work.game.playing:
        raise Refusal(say.ASK_LATER)
    if not work.act.judged:
        raise Refusal(say.NO_JUDGE_TO_ASK)
    question = say.QUESTION.format(who=work.act.roster.label(work.seat), text=_words(work, text))
    work.tell_judges(briefs.lines(question, say.HOW_TO_ANSWER.format(seat=work.seat)))
    work.reply(say.ASKED)


def whisper(work: Work, text: str) -> None:
    seat, words = take_seat(work, text)
    if not words:
        raise Refusal(say.SAY_WHAT.format(seat=seat))
    work.act.tell(seat, say.FROM_JUDGE.format(text=briefs.quoted(words)))
    work.reply(say.WHISPERED.format(who=work.act.roster.label(seat)))


def proclaim(work: Work, text: str) -> None:
    work.announce(say.PROCLAMATION.format(text=_words(work, text)))
    work.confirm(desk.DONE)

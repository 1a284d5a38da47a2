"""Looking back: ballots, a player's posts, and finished games."""

import re

from faguan_engine.commands import plain_conditions
from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.commands.paging import numbers_in, optional_number, page_of
from faguan_engine.commands.play import texts
from faguan_engine.contract import Onlooker, Refusal, Review
from faguan_engine.game import books, people
from faguan_engine.game import texts as game_texts
from faguan_engine.game.context import Step
from faguan_engine.model import matches
from faguan_engine.model.effects import Kind, Record
from faguan_engine.model.facts import PastGame, Records
from faguan_engine.views import chart, chronicle, wording
from faguan_engine.views.scene import Scene


def require_kept(step: Step) -> None:
    """Refuse if the game ended so long ago that its talk and checkpoints have been deleted."""
    game = step.game
    if not game.live and game.desk.checkpoints and not step.recorded(Kind.CHECKPOINT, str(game.desk.checkpoints[-1])):
        raise Refusal(texts.FORGOTTEN)


@command(
    "票型",
    args="[第N期] [第N天]",
    help="看这一轮或某一天的投票",
    example="/票型 第2天",
    who=Who.ANYONE,
    when=When.DEALT,
    looks_back=True,
    plain=plain_conditions.at_a_casual_table,
)
def ballots(step: Step, text: str) -> None:
    turn = step.turn
    game = step.game
    day = optional_number(text, texts.WHICH_DAY)
    view = turn.view(Onlooker.JUDGE if step.sees_secrets else Onlooker.PUBLIC)
    live = [f"【{turn.play.title}】", *view.ballots, turn.deadline_text()] if view.ballots and game.live else []
    if day is None and live:
        step.reply(wording.lines(live))
        return
    filed = step.recorded(Kind.VOTE, None if day is None else str(day))
    if day is None and not filed:
        step.reply(texts.NO_VOTE_YET)
        return
    # A vote that was undone and closed again is filed twice under one title.
    votes = {record.title: record for record in filed if record.key == filed[-1].key}
    if live and re.match(f"第{day}[天轮]", turn.play.title):
        votes = {title: record for title, record in votes.items() if not title.startswith(turn.play.title)}
    else:
        live = []
    if not votes and not live:
        step.reply(texts.NO_SUCH_DAY.format(day=day))
        return
    secrets = step.sees_secrets or not game.live
    step.reply(wording.lines(*(_filed(record, secrets) for record in votes.values()), live))


def _filed(record: Record, secrets: bool) -> list[str]:
    return [f"【{record.title}】", *(record.lines or [texts.NO_BALLOTS]), *(record.secret if secrets else ())]


@command(
    "记录",
    args="[第N期] 目标 [页]",
    seats=1,
    help="看一位玩家的发言和投票",
    example="/记录 3",
    who=Who.ANYONE,
    when=When.DEALT,
    looks_back=True,
)
def posts(step: Step, text: str) -> None:
    turn = step.turn
    seat, rest = people.take_seat(step, text)
    page = optional_number(rest, commands_texts.ONE_TARGET.format(verb="记录"))
    who = turn.roster.label(seat)
    records = step.recorded(Kind.POST, str(seat))
    if not records:
        require_kept(step)
        step.reply(texts.NO_POSTS.format(who=who))
        return
    lines = (f"{turn.clock_to_the_minute(record.at)} {wording.quoted(record.lines[0])}" for record in records)
    step.reply(wording.lines(texts.POSTS.format(who=who), page_of(lines, page, f"/记录 {seat}")))


@command(
    "复盘",
    args="[期数] [页]",
    help="看已结束对局的身份和经过",
    example="/复盘 12",
    aliases=("覆盘",),
    who=Who.ANYONE,
    when=When.ALWAYS,
)
def review(step: Step, text: str) -> None:
    if not step.group.id:
        raise Refusal(commands_texts.IN_GROUP.format(verb="复盘"))
    numbers = numbers_in(text, 2, texts.WHICH_GAME)
    current = step.room.game
    latest = current.number if current and current.deal else step.group.dealt
    number = numbers[0] if numbers else latest
    page = numbers[1] if len(numbers) > 1 else 1
    game = current if current and current.deal and current.number == number else None
    if game and game.live and not step.sees_secrets:
        raise Refusal(texts.NOT_OVER)
    game = game or (step.facts.ask(PastGame(number)) if 0 < number <= step.group.dealt else None)
    if not game:
        raise Refusal(game_texts.NO_SUCH_GAME.format(number=number) if numbers else texts.NO_GAMES)
    verdict = Review() if game.live else books.review(step, game)
    scene = Scene(matches.as_booked(game, verdict), step.now)
    sheet = None if game.live or page > 1 else chart.sheet(scene)
    story = chronicle.text(step.facts.ask(Records(game.serial, Kind.CHRONICLE)))
    heading = texts.HEADING.format(number=number, version=game.version, title=scene.play.title if game.live else "")
    opening = wording.ending(scene, wording.reveal(scene)) if sheet else heading
    step.reply(wording.lines(opening, verdict.notes, page_of(story.splitlines(), page, f"/复盘 {number}")), sheet=sheet)

"""Checks that the sender may give a command here and now, and runs it."""

from collections.abc import Callable

from faguan_engine import briefs
from faguan_engine.commands import (
    corrections,
    helping,
    history,
    lexicons,
    messages,
    opening,
    pace,
    signup,
    staff,
    status,
    undo,
)
from faguan_engine.commands.catalog import COMMANDS, Command, When, Who, when
from faguan_engine.contract import By, Intervention, Refusal, Verb
from faguan_engine.step import orders, people
from faguan_engine.step.books import open_books
from faguan_engine.step.work import Uniform, Work
from faguan_engine.texts import reading as say

_HANDLERS: dict[str, Callable[[Work, str], None]] = {
    "报名": signup.join,
    "退出": signup.leave,
    "签到": signup.check_in,
    "点名": signup.call_roll,
    "开始": signup.start,
    "开局": opening.open_game,
    "再来一局": opening.again,
    "默认": opening.defaults,
    "设置": opening.settings,
    "状态": status.public,
    "身份": status.identity,
    "局面": status.everything,
    "待办": status.todo,
    "票型": history.ballots,
    "记录": history.posts,
    "复盘": history.review,
    "规则": helping.rules,
    "帮助": helping.help,
    "密谈": messages.confer,
    "问法官": messages.ask_judge,
    "私信": messages.whisper,
    "公告": messages.proclaim,
    "下一阶段": pace.next_phase,
    "延时": pace.extend,
    "暂停": pace.pause,
    "继续": pace.resume,
    "催": pace.urge,
    "移出": corrections.remove,
    "替补": corrections.substitute,
    "代": corrections.proxy,
    "代投": corrections.proxy_vote,
    "改判": corrections.overrule,
    "回退": undo.propose_undo,
    "结束游戏": undo.propose_end,
    "确认": undo.confirm,
    "取消": undo.cancel,
    "副法官": staff.deputise,
    "移交": staff.hand_over,
    "接管": staff.take_over,
    "任命": staff.appoint,
    "免职": staff.dismiss,
    "换号": staff.change_account,
    "网页": staff.issue_pass,
}
_WRONG_TIME = {When.GATHERING: say.NOT_DEALT, When.PLAYING: say.DEALT, When.OVER: say.OVER}


def run(work: Work, verb: Verb, text: str) -> None:
    own = not lexicons.is_general(verb)
    if not work.private and (verb.secret or (own and verb.by is By.JUDGE)):
        raise Uniform(say.IN_PRIVATE)
    if own:
        _run_versions(work, verb, people.plain(text, work.room.game))
    elif verb.name in COMMANDS:
        _run_engines(work, COMMANDS[verb.name], text)
    else:
        _run_leagues(work, verb, text)


def _require_time(work: Work, allowed: When) -> None:
    now = when(work.room.game)
    if now not in allowed:
        raise Uniform(_WRONG_TIME.get(now) or (say.NO_GAME if work.group.id else say.NOT_IN_A_GAME))


def _require_judge(work: Work, verb: Verb, *, unseated: bool) -> None:
    if work.sender not in work.game.judges:
        raise Refusal(say.JUDGES_ONLY.format(verb=verb.name))
    if unseated and not work.game.sees_secrets(work.sender):
        raise Refusal(say.JUDGE_PLAYS.format(verb=verb.name))


def _run_engines(work: Work, command: Command, text: str) -> None:
    verb = command.verb
    _require_time(work, command.when)
    if command.who in (Who.JUDGE, Who.DESK):
        _require_judge(work, verb, unseated=command.who is Who.DESK)
    elif command.who is Who.PLAYER and not work.seat:
        raise Refusal(say.NOT_A_PLAYER)
    elif command.who in (Who.ADMIN, Who.OPENER) and not work.group.id:
        raise Refusal(say.IN_GROUP.format(verb=verb.name))
    elif command.who is Who.ADMIN:
        work.require_admin()
    if text and not verb.args:
        raise Refusal(say.TAKES_NOTHING.format(verb=verb.name))
    if not text and verb.needs_text:
        raise Refusal(briefs.how_to(verb))
    work.replay |= command.replayed and bool(work.game.play)
    _HANDLERS[verb.name](work, text)


def _run_leagues(work: Work, verb: Verb, text: str) -> None:
    if not work.group.id:
        raise Refusal(say.IN_GROUP.format(verb=verb.name))
    if verb.by is By.ADMIN:
        work.require_admin()
    elif verb.by is By.JUDGE:
        # In play even a fine can tell a secret, such as who died without last words.
        _require_judge(work, verb, unseated=work.game.playing)
        if work.game.masked:
            raise Refusal(say.NOT_UNDER_MASKS)
    with open_books(work) as (league, books):
        assert league
        league.command(verb.name, text, books)


def _run_versions(work: Work, verb: Verb, text: str) -> None:
    _require_time(work, When.PLAYING)
    act, game = work.act, work.game
    if verb.by is By.PLAYER:
        if work.unheard:
            raise Uniform(say.IN_PRIVATE)
        if not work.seat:
            raise Refusal(say.JUDGE_HAS_NO_SEAT if work.sender in game.judges else say.NOT_A_PLAYER)
        orders.give(work, work.seat, verb, text)
        return
    if verb.by is By.ADMIN:
        work.require_admin()
    elif verb.by is By.JUDGE:
        _require_judge(work, verb, unseated=True)
    corrections.intervene(work, Intervention(verb.name, text=text, by_judge=work.sender in game.judges))
    act.save()
    work.replay |= work.room != work.before

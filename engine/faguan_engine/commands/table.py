"""Checks that the sender may give a command here and now, and runs it."""

from collections.abc import Callable

from faguan_engine.commands import (
    corrections,
    helping,
    history,
    lexicons,
    messages,
    opening,
    orders,
    pace,
    signup,
    staff,
    status,
    undo,
)
from faguan_engine.commands.catalog import COMMANDS, Command, When, Who, when
from faguan_engine.contract import By, Intervention, Refusal, Verb
from faguan_engine.game import people
from faguan_engine.game.books import open_books
from faguan_engine.game.context import Step, Uniform
from faguan_engine.texts import reading as say
from faguan_engine.views import wording

_HANDLERS: dict[str, Callable[[Step, str], None]] = {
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


def run(step: Step, verb: Verb, text: str) -> None:
    own = not lexicons.is_general(verb)
    if not step.private and (verb.secret or (own and verb.by is By.JUDGE)):
        raise Uniform(say.IN_PRIVATE)
    if own:
        _run_versions(step, verb, people.plain(text, step.room.game))
    elif verb.name in COMMANDS:
        _run_engines(step, COMMANDS[verb.name], text)
    else:
        _run_leagues(step, verb, text)


def _require_time(step: Step, allowed: When) -> None:
    now = when(step.room.game)
    if now not in allowed:
        raise Uniform(_WRONG_TIME.get(now) or (say.NO_GAME if step.group.id else say.NOT_IN_A_GAME))


def _require_judge(step: Step, verb: Verb, *, unseated: bool) -> None:
    if step.sender not in step.game.judges:
        raise Refusal(say.JUDGES_ONLY.format(verb=verb.name))
    if unseated and not step.game.sees_secrets(step.sender):
        raise Refusal(say.JUDGE_PLAYS.format(verb=verb.name))


def _run_engines(step: Step, command: Command, text: str) -> None:
    verb = command.verb
    _require_time(step, command.when)
    if command.who in (Who.JUDGE, Who.DESK):
        _require_judge(step, verb, unseated=command.who is Who.DESK)
    elif command.who is Who.PLAYER and not step.seat:
        raise Refusal(say.NOT_A_PLAYER)
    elif command.who in (Who.ADMIN, Who.OPENER) and not step.group.id:
        raise Refusal(say.IN_GROUP.format(verb=verb.name))
    elif command.who is Who.ADMIN:
        step.require_admin()
    if text and not verb.args:
        raise Refusal(say.TAKES_NOTHING.format(verb=verb.name))
    if not text and verb.needs_text:
        raise Refusal(wording.how_to(verb))
    step.replay |= command.replayed and bool(step.game.play)
    _HANDLERS[verb.name](step, text)


def _run_leagues(step: Step, verb: Verb, text: str) -> None:
    if not step.group.id:
        raise Refusal(say.IN_GROUP.format(verb=verb.name))
    if verb.by is By.ADMIN:
        step.require_admin()
    elif verb.by is By.JUDGE:
        # In play even a fine can tell a secret, such as who died without last words.
        _require_judge(step, verb, unseated=step.game.playing)
        if step.game.masked:
            raise Refusal(say.NOT_UNDER_MASKS)
    with open_books(step) as (league, books):
        assert league
        league.command(verb.name, text, books)


def _run_versions(step: Step, verb: Verb, text: str) -> None:
    _require_time(step, When.PLAYING)
    turn, game = step.turn, step.game
    if verb.by is By.PLAYER:
        if step.unheard:
            raise Uniform(say.IN_PRIVATE)
        if not step.seat:
            raise Refusal(say.JUDGE_HAS_NO_SEAT if step.sender in game.judges else say.NOT_A_PLAYER)
        orders.give(step, step.seat, verb, text)
        return
    if verb.by is By.ADMIN:
        step.require_admin()
    elif verb.by is By.JUDGE:
        _require_judge(step, verb, unseated=True)
    corrections.intervene(step, Intervention(verb.name, text=text, by_judge=step.sender in game.judges))
    turn.save()
    step.replay |= step.room != step.before

"""From sign-up to the deal."""

from faguan_engine.commands import plain_conditions
from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import ForPlayers, Route, When, Who, command
from faguan_engine.commands.lobby import latecomers, member_limits, texts
from faguan_engine.contract import Person, Refusal
from faguan_engine.game import books, clock, rollcall, seat_pages, starting
from faguan_engine.game.context import Step, Uniform
from faguan_engine.model import limits
from faguan_engine.model.effects import GROUP
from faguan_engine.model.inputs import MENTION
from faguan_engine.model.snapshot import Game, Player, Stage
from faguan_engine.reading import names, times
from faguan_engine.views import wording

_ROLL_CALL = 12 * times.HOUR
_QUICK_ROLL_CALL = 3 * times.MINUTE


def _own_entry(step: Step) -> Player | None:
    game = step.game
    if step.in_masked_group:
        raise Uniform(texts.JOIN_IN_PRIVATE)
    return next((player for player in game.signed_up if player.account == step.sender), None)


@command(
    "报名",
    args="[名字]",
    help="参加本局，再发一次可以改名；发牌后是给下一局留座",
    example="/报名 小马",
    who=Who.ANYONE,
    when=When.LIVE,
    route=Route.SIGNUP,
    aliases=("加入",),
    synonyms=("参加", "报个名", "加入游戏", "算我一个", "带我一个", "加我一个"),
    plain=plain_conditions.not_playing_yet,
)
def join(step: Step, text: str) -> None:
    game = step.game
    text = MENTION.sub("", text).strip()
    if game.playing:
        latecomers.keep_seat(step, text)
        return
    entry = _own_entry(step)
    if entry:
        _rename(step, entry, _chosen(step, text, _taken(game, entry)) if text else entry.name)
        return
    enrol(step, text)
    if step.sender in game.desk.judges and game.desk.hosted:
        step.reply(texts.JUDGE_JOINS)
    if step.seat:
        starting.deal_if_full(step)


def _chosen(step: Step, wanted: str, taken: list[str]) -> str:
    turn = step.turn
    reserved = turn.version.reserved_names(turn.options) if step.game.policy.hides_accounts else ()
    return names.chosen(wanted, taken, reserved)


def _taken(game: Game, own: Player | None = None) -> list[str]:
    return [player.name for player in game.signed_up if player is not own]


def _open_entry(step: Step, wanted: str) -> Player:
    taken = _taken(step.game)
    return Player(step.sender, names.chosen(wanted, taken) if wanted else names.adapted(step.sender_name, taken))


def _masked_entry(step: Step, wanted: str) -> Player:
    taken = _taken(step.game)
    mask = _chosen(step, wanted, taken) if wanted else names.mask(taken, step.facts.chance)
    return Player(step.sender, mask, known_as=names.adapted(step.sender_name, ()))


def enrol(step: Step, wanted: str = "") -> None:
    """Put the sender on the list, under the name that they want or else their own."""
    game = step.game
    entry = _masked_entry(step, wanted) if game.policy.secret_signup else _open_entry(step, wanted)
    name = entry.name
    if why := books.bar(step, Person(step.sender, entry.own_name)):
        raise Refusal(why)
    entry.checked_in = game.stage is Stage.CHECKIN
    clock.renew_signup(game, step.now)
    rollcall.make_room(step, 1)
    if len(game.players) < rollcall.sizes(game)[-1]:
        game.players.append(entry)
        step.recast()
        _welcome(step, name)
    elif len(game.lobby.reserves) < limits.RESERVES:
        game.lobby.reserves.append(entry)
        _acknowledge(step, texts.WAITLISTED.format(name=name, place=len(game.lobby.reserves)))
    else:
        raise Refusal(texts.FULL)
    if (wanted or not entry.known_as) and names.differs(name, wanted or step.sender_name):
        step.reply(texts.NAME_CHANGED.format(name=name), merge=rollcall.MERGE)
    _ask_for_private_chat(step, name)
    if rollcall.is_open_ended(game) and len(game.players) == rollcall.sizes(game)[0]:
        step.announce(texts.ENOUGH, merge=rollcall.MERGE)


def _welcome(step: Step, name: str) -> None:
    game = step.game
    count = len(game.players)
    if game.policy.secret_signup:
        step.announce(texts.JOINED_MASKED.format(count=count), merge=rollcall.MERGE)
    else:
        told = texts.JOINED_OPEN_TABLE if rollcall.is_open_ended(game) else texts.JOINED
        told = told.format(name=name, count=count, most=rollcall.sizes(game)[-1])
        step.announce(told, merge=rollcall.MERGE)
    if step.private or game.policy.secret_signup:
        step.send(
            step.sender,
            texts.YOU_JOINED.format(number=game.number, version=game.version, name=name),
            merge=rollcall.MERGE,
        )


def _ask_for_private_chat(step: Step, name: str) -> None:
    """Ask a newcomer to come within reach of private messages now, so that the deal does not have to wait for it."""
    game = step.game
    about_to_deal = game.policy.deals_itself and step.seat == rollcall.sizes(game)[-1]
    if not about_to_deal and seat_pages.strangers(step, [step.sender]):
        contact = step.facts.platform.contact
        asking = texts.OUT_OF_REACH_MASKED if game.policy.secret_signup else texts.OUT_OF_REACH
        step.reply(asking.format(name=name, lacking=contact.lacking, ask=contact.ask), merge=rollcall.MERGE)


def _rename(step: Step, entry: Player, name: str) -> None:
    if name != entry.name:
        _acknowledge(step, texts.RENAMED.format(old=entry.name, name=name))
        entry.name = name
    elif step.game.stage is Stage.CHECKIN and not entry.checked_in:
        check_in(step, "")
    elif entry.drafted:
        _acknowledge(step, texts.CONFIRMED.format(name=name))
    else:
        raise Refusal(texts.JOINED_ALREADY.format(name=name))
    entry.drafted = False


def _acknowledge(step: Step, text: str) -> None:
    if not step.game.policy.secret_signup:
        step.announce(text, merge=rollcall.MERGE)
    if step.private:
        step.send(step.sender, text, merge=rollcall.MERGE, reply=True)


@command(
    "退出",
    help="取消报名或留的座",
    aliases=("退出报名", "取消报名"),
    who=Who.ANYONE,
    when=When.LIVE,
    everyday=True,
    synonyms=("不玩了",),
    plain=plain_conditions.waiting_to_play,
)
def leave(step: Step, _: str) -> None:
    if step.playing:
        latecomers.give_up_seat(step)
        return
    entry = _own_entry(step)
    if not entry:
        raise Refusal(texts.NOT_JOINED)
    rollcall.strike(step, entry)
    if step.private:
        step.send(step.sender, texts.YOU_LEFT, merge=rollcall.MERGE, reply=True)
    starting.deal_if_full(step)


@command(
    "点名",
    args="[时长]",
    help="要求签到，过时不签的退出",
    example="/点名 10分钟",
    who=Who.JUDGE,
    when=When.GATHERING,
)
def call_roll(step: Step, text: str) -> None:
    game = step.game
    turn = step.turn
    if game.stage is Stage.CHECKIN:
        raise Refusal(texts.CALLING_ALREADY)
    if not game.players:
        raise Refusal(texts.NOBODY_TO_CALL)
    usual = step.now + (_QUICK_ROLL_CALL if turn.options.quick else _ROLL_CALL)
    until = times.deadline(text, step.now, step.now, turn.zone) if text else usual
    if not until or not step.now < until <= step.now + limits.PHASE_SECONDS:
        raise Refusal(commands_texts.BAD_TIME.format(verb="点名"))
    member_limits.require_short(step, until - step.now)
    clock.start_checkin(game, until)
    game.clock.last_step = step.now
    for player in game.signed_up:
        player.checked_in = player.computer or player.account == step.sender
    where = texts.WHERE_MASKED if game.policy.secret_signup else ""
    step.publish(wording.lines(texts.ROLL_CALL.format(where=where), turn.deadline_text()))
    remind_absent(step, naming=False)


def remind_absent(step: Step, *, naming: bool = True) -> None:
    game = step.game
    absent = [player for player in game.players if not player.checked_in]
    told = commands_texts.NOT_CHECKED_IN.format(names=rollcall.named(game, absent))
    if not absent:
        return
    if not game.policy.secret_signup:
        step.send(GROUP, told, pings=[player.account for player in absent])
        return
    for player in absent:
        step.send(player.account, wording.lines(texts.REMIND_CHECK_IN, step.turn.deadline_text()))
    if naming:
        step.announce(told)


@command(
    "签到",
    help="点名时答到",
    who=Who.ANYONE,
    when=When.GATHERING,
    everyday=True,
    too_late=texts.NO_ROLL_CALL,
    synonyms=("签个到",),
    plain=plain_conditions.awaited_or_unrivalled,
)
def check_in(step: Step, _: str) -> None:
    game = step.game
    entry = _own_entry(step)
    if game.stage is not Stage.CHECKIN:
        raise Refusal(texts.NO_ROLL_CALL + ("" if entry else texts.JOIN_INSTEAD))
    if not entry:
        raise Refusal(texts.JOIN_FIRST)
    if entry.checked_in:
        raise Refusal(texts.CHECKED_IN_ALREADY)
    entry.checked_in = True
    entry.drafted = False
    _acknowledge(step, texts.CHECKED_IN.format(name=entry.name))
    if entry in game.players and all(player.checked_in for player in game.players):
        step.announce(texts.ALL_CHECKED_IN)


@command(
    "开始",
    help="发牌，开始游戏",
    aliases=("开始游戏",),
    who=Who.JUDGE,
    when=When.GATHERING,
    players=ForPlayers.ANY,
    synonyms=("发牌", "开"),
    plain=plain_conditions.in_charge,
)
def start(step: Step, _: str) -> None:
    if step.seat:
        step.game.players[step.seat - 1].drafted = False
    starting.start(step)
    step.confirm(commands_texts.DONE)

"""The judge steps in: removals, substitutes, orders by proxy and overruled results."""

import re

from faguan_engine.commands import lexicons, orders
from faguan_engine.commands.catalog import ForPlayers, When, Who, command
from faguan_engine.commands.majority import Request
from faguan_engine.contract import By, Intervention, Onlooker, Person, Post, Refusal, Ruling, Seat
from faguan_engine.contract.roster import SEPARATORS
from faguan_engine.game import books, chores, people, rollcall, starting
from faguan_engine.game.context import Step, Uniform
from faguan_engine.model.effects import Kind
from faguan_engine.model.facts import Strangers
from faguan_engine.model.inputs import MENTION
from faguan_engine.model.snapshot import Game, Player, computer_account, is_computer
from faguan_engine.parsing import names
from faguan_engine.parsing.reader import slashed
from faguan_engine.texts import casual, chart, computers, signup
from faguan_engine.texts import desk as say
from faguan_engine.views import wording

_TO_COMPUTER = re.compile(rf"(?:[{SEPARATORS}]|(?<=[\d号\ue001]))@?{computers.WORD}$")
_VERDICTS = {
    "有效": Ruling.VALID,
    "无效": Ruling.VOID,
    "废票": Ruling.VOID,
    "出局": Ruling.OUT,
    "复活": Ruling.BACK,
    "存活": Ruling.BACK,
}
_TALK_CAUGHT_UP = 40


def take_seat(step: Step, text: str) -> tuple[Seat, str]:
    return step.turn.roster.take(people.plain(text, step.game))


def intervene(step: Step, intervention: Intervention) -> None:
    turn = step.turn
    if isinstance(intervention.verb, Ruling):
        ruling = say.RULINGS[intervention.verb.name]
        who = turn.roster.label(intervention.seat)
        if intervention.verb in (Ruling.REMOVE, Ruling.OUT, Ruling.BACK):
            alive = turn.view(Onlooker.JUDGE).rows[intervention.seat - 1].alive
            if alive == (intervention.verb is Ruling.BACK):
                raise Refusal((say.STILL_IN if alive else say.OUT_ALREADY).format(who=who))
        line = say.RULING_RECORD.format(title=turn.play.title, ruling=ruling, who=who, text=intervention.text)
        step.chronicle(say.BY_JUDGE, line.strip())
        if word := chart.RULINGS.get(intervention.verb.name):
            turn.chart_exits(turn.play.title, {intervention.seat: word})
    turn.version.intervene(turn.state, intervention, turn)
    step.confirm(say.DONE)


def _ask_to_remove(step: Step, text: str) -> Request:
    seat, _ = take_seat(step, text)
    who = step.turn.roster.label(seat)
    if not step.turn.view(Onlooker.PUBLIC).rows[seat - 1].alive:
        raise Refusal(say.OUT_ALREADY.format(who=who))
    return Request(what=casual.REMOVE.format(who=who), arguments=str(seat), target=seat)


@command(
    "移出",
    args="目标 [理由]",
    help="让一位玩家出局并公布理由，或移出报名名单",
    example="/移出 3",
    players=ForPlayers.MAJORITY,
    request=_ask_to_remove,
    who=Who.JUDGE,
    when=When.LIVE,
    replayed=True,
)
def remove(step: Step, text: str) -> None:
    if step.game.playing:
        seat, reason = take_seat(step, text)
        chores.seat_dealt_with(step, seat)
        intervene(step, Intervention(Ruling.REMOVE, seat, reason, by_judge=step.game.sees_secrets(step.sender)))
    else:
        rollcall.strike(step, _signed_up(step, text))
        step.confirm(signup.STRUCK)
        starting.deal_if_full(step)


def _signed_up(step: Step, text: str) -> Player:
    game = step.game
    listed = [*game.players, *game.reserves]
    if not game.masked and (found := step.turn.roster.match(people.plain(text, game))):
        return game.players[found[0] - 1]
    account = people.take_member(step, text)[0].account
    for player in listed:
        if player.account == account:
            return player
    raise Refusal(signup.NOT_ON_THE_LIST)


@command(
    "改判",
    args="目标 有效|无效|出局|复活",
    help="改判一张票，或谁在场上",
    example="/改判 3 有效 5",
    who=Who.DESK,
    when=When.PLAYING,
    replayed=True,
)
def overrule(step: Step, text: str) -> None:
    seat, rest = take_seat(step, text)
    word = rest.removeprefix("的").removeprefix("票")
    for verb in step.turn.version.verbs:
        # `/改判 3 生命 5` is the version's own `/生命 3 5`.
        if verb.by is By.JUDGE and verb.args.startswith(say.TARGET) and word.startswith(verb.name):
            intervene(step, Intervention(verb.name, text=f"{step.turn.roster.label(seat)} {word[len(verb.name) :]}"))
            return
    if word[:2] not in _VERDICTS:
        raise Refusal(say.BAD_RULING)
    intervene(step, Intervention(_VERDICTS[word[:2]], seat, word[2:].strip(SEPARATORS)))


@command(
    "代",
    args="玩家 命令",
    help="替玩家提交任何指令",
    example="/代 3 /杀 5",
    who=Who.DESK,
    when=When.PLAYING,
    prose=True,
    replayed=True,
)
def proxy(step: Step, text: str) -> None:
    _enter(step, *take_seat(step, text.replace("/", " /", 1)))


@command(
    "代投",
    args="投票人 目标…",
    help="替玩家投票",
    example="/代投 3 5",
    who=Who.DESK,
    when=When.PLAYING,
    replayed=True,
)
def proxy_vote(step: Step, text: str) -> None:
    seat, targets = take_seat(step, text)
    _enter(step, seat, f"/投票 {targets}")


def _enter(step: Step, seat: Seat, text: str) -> None:
    turn = step.turn
    shown = " ".join(text.split())[:200]
    step.chronicle(say.BY_JUDGE, say.PROXY_RECORD.format(who=turn.roster.label(seat), order=shown))
    turn.tell(seat, say.PROXY_NOTICE.format(order=shown))
    if not slashed(text) and turn.version.hear(turn.state, Post(seat, text, private=True, proxy=True), turn):
        turn.note_secret_order(seat)
        return
    calls = lexicons.of_version(step.game.version).read(text, private=True, roster=turn.roster).calls
    if not calls or any(lexicons.is_general(call.verb) or call.verb.by is not By.PLAYER for call in calls):
        raise Refusal(say.BAD_PROXY)
    for call in calls:
        orders.give(step, seat, call.verb, call.text, proxy=True)


def _read_substitution(step: Step, text: str) -> tuple[Seat, Person]:
    game, turn = step.game, step.turn
    if step.in_masked_group:
        raise Uniform(say.SUBSTITUTE_IN_PRIVATE)
    # A computer is nobody whom a mask could be traced to.
    to_computer = _TO_COMPUTER.search(text)
    if game.masked and not step.sees_secrets and not to_computer:
        raise Refusal(say.SUBSTITUTE_NEEDS_JUDGE)
    if to_computer:
        return _read_computer(step, text[: to_computer.start()])
    if found := MENTION.match(text):
        seat, _ = take_seat(step, found[0])
        rest = text[found.end() :]
    else:
        seat, rest = turn.roster.take(text.replace("\ue000", " \ue000", 1))
    newcomer, _ = people.take_member(step, rest)
    _require_fit(step, seat, newcomer)
    return seat, newcomer


def _read_computer(step: Step, text: str) -> tuple[Seat, Person]:
    seat, _ = take_seat(step, text)
    player = step.game.players[seat - 1]
    if player.computer:
        raise Refusal(computers.ALREADY.format(who=step.turn.roster.label(seat)))
    return seat, Person(computer_account(player.name), computers.WORD)


def _ask_to_substitute(step: Step, text: str) -> Request:
    seat, newcomer = _read_substitution(step, text)
    if is_computer(newcomer.account):
        what = computers.TAKE_OVER.format(who=step.turn.roster.label(seat))
        return Request(what=what, arguments=f"{seat} {computers.WORD}", target=seat)
    return Request(
        what=casual.SUBSTITUTE.format(name=newcomer.name, who=step.turn.roster.label(seat)),
        arguments=f"{seat} @{newcomer.name}",
        target=seat,
        detail=newcomer.account,
    )


@command(
    "替补",
    args="目标 新人|电脑",
    help="把座位交给另一位群友，或者电脑",
    example="/替补 3 @小马",
    who=Who.JUDGE,
    when=When.PLAYING,
    replayed=True,
    players=ForPlayers.MAJORITY,
    request=_ask_to_substitute,
)
def substitute(step: Step, text: str) -> None:
    game, turn = step.game, step.turn
    seat, newcomer = _read_substitution(step, text)
    player = game.players[seat - 1]
    step.send(player.account, say.YOU_ARE_REPLACED.format(number=game.number))
    chores.seat_dealt_with(step, seat)
    game.former.append(player.account)
    player.account = newcomer.account
    player.holder = 0 if _returning(game, seat, newcomer) else len(game.former)
    turn.hand_over(seat)
    if player.computer:
        _seat_computer(step, seat)
        return
    others = (name for other in game.players if other is not player for name in (other.name, other.known_as))
    player.known_as = names.adapted(newcomer.name, () if game.masked else others)
    # An export has to call them by this name even after they have been replaced in turn.
    game.names.setdefault(newcomer.account, player.known_as)
    turn.read_seats()
    step.reseated[seat] = newcomer.account
    line = say.SUBSTITUTED.format(who=turn.roster.label(seat), name=player.known_as)
    step.chronicle(say.BY_JUDGE, line, lasting=True)
    # Under masks even the moment of a change could be matched to someone's coming or going.
    if game.masked:
        step.reply(line)
    else:
        step.publish(line)
    talk = [line for record in step.recorded(Kind.TEAM, str(seat))[-_TALK_CAUGHT_UP:] for line in record.lines]
    caught_up = [say.EARLIER_TALK, *talk] if talk else []
    turn.tell(seat, wording.lines(say.YOU_TAKE_OVER, wording.identity(turn, seat), caught_up))


def _seat_computer(step: Step, seat: Seat) -> None:
    """Said in the group even under masks, since the seat is marked from now on."""
    game, turn = step.game, step.turn
    line = computers.TAKES_OVER.format(who=turn.roster.label(seat))
    game.players[seat - 1].known_as = ""
    turn.read_seats()
    step.chronicle(say.BY_JUDGE, line, lasting=True)
    step.publish(line + ("" if step.before.game and step.before.game.had_computer else computers.UNRANKED))


def _returning(game: Game, seat: Seat, newcomer: Person) -> bool:
    return bool(game.deal and game.deal.accounts[seat - 1] == newcomer.account)


def _require_fit(step: Step, seat: Seat, newcomer: Person) -> None:
    game = step.game
    account = newcomer.account
    if game.seat_of(account):
        raise Refusal(say.SEATED_ALREADY)
    if account in game.seen or (account in game.former and not _returning(game, seat, newcomer)):
        raise Refusal(say.KNOWS_SECRETS)
    if why := books.bar(step, newcomer):
        raise Refusal(why)
    strangers = step.facts.ask(Strangers((account,)))
    if strangers is None or strangers:
        raise Refusal(say.NOT_A_FRIEND if strangers else say.NO_FRIEND_LIST)

"""`/替补`: a seat passes to another member, or to a computer."""

import re

from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import ForPlayers, When, Who, command
from faguan_engine.commands.desk import texts
from faguan_engine.commands.majority import Request
from faguan_engine.contract import Person, Refusal, Seat
from faguan_engine.contract.roster import SEPARATORS
from faguan_engine.game import books, judge_todo, people, seat_pages
from faguan_engine.game.context import Step, Uniform
from faguan_engine.model.effects import Kind
from faguan_engine.model.inputs import MENTION
from faguan_engine.model.snapshot import Game, computer_account, is_computer
from faguan_engine.reading import names
from faguan_engine.reading import texts as reading_texts
from faguan_engine.views import wording

_TO_COMPUTER = re.compile(rf"(?:[{SEPARATORS}]|(?<=[\d号\ue001]))@?{reading_texts.WORD}$")
_TALK_CAUGHT_UP = 40


def _read_substitution(step: Step, text: str) -> tuple[Seat, Person]:
    game = step.game
    turn = step.turn
    if step.in_masked_group:
        raise Uniform(texts.SUBSTITUTE_IN_PRIVATE)
    # A computer is nobody whom a mask could be traced to.
    to_computer = _TO_COMPUTER.search(text)
    if game.policy.hides_accounts and not step.sees_secrets and not to_computer:
        raise Refusal(texts.SUBSTITUTE_NEEDS_JUDGE)
    if to_computer:
        return _read_computer(step, text[: to_computer.start()])
    if found := MENTION.match(text):
        seat, _ = people.take_seat(step, found[0])
        rest = text[found.end() :]
    else:
        seat, rest = turn.roster.take(text.replace("\ue000", " \ue000", 1))
    newcomer, _ = people.take_member(step, rest)
    _require_fit(step, seat, newcomer)
    return seat, newcomer


def _read_computer(step: Step, text: str) -> tuple[Seat, Person]:
    seat, _ = people.take_seat(step, text)
    player = step.game.players[seat - 1]
    if player.computer:
        raise Refusal(texts.ALREADY.format(who=step.turn.roster.label(seat)))
    return seat, Person(computer_account(player.name), reading_texts.WORD)


def _ask_to_substitute(step: Step, text: str) -> Request:
    seat, newcomer = _read_substitution(step, text)
    if is_computer(newcomer.account):
        what = texts.TAKE_OVER.format(who=step.turn.roster.label(seat))
        return Request(what=what, arguments=f"{seat} {reading_texts.WORD}", target=seat)
    return Request(
        what=texts.SUBSTITUTE.format(name=newcomer.name, who=step.turn.roster.label(seat)),
        arguments=f"{seat} @{newcomer.name}",
        target=seat,
        detail=newcomer.account,
    )


@command(
    "替补",
    args="目标 新人|电脑",
    seats=1,
    help="把座位交给另一位群友，或者电脑",
    example="/替补 3 @小马",
    who=Who.JUDGE,
    when=When.PLAYING,
    replayed=True,
    players=ForPlayers.MAJORITY,
    request=lambda step, text: [_ask_to_substitute(step, text)],
)
def substitute(step: Step, text: str) -> None:
    game = step.game
    turn = step.turn
    seat, newcomer = _read_substitution(step, text)
    player = game.players[seat - 1]
    step.send(player.account, texts.YOU_ARE_REPLACED.format(number=game.number))
    judge_todo.seat_dealt_with(step, seat)
    game.desk.former.append(player.account)
    player.account = newcomer.account
    player.drafted = newcomer.account not in (step.sender, *(late.account for late in game.lobby.latecomers))
    player.holder = 0 if _returning(game, seat, newcomer) else len(game.desk.former)
    turn.hand_over(seat)
    if player.computer:
        _seat_computer(step, seat)
        return
    others = (name for other in game.players if other is not player for name in (other.name, other.known_as))
    player.known_as = names.adapted(newcomer.name, () if game.policy.hides_accounts else others)
    # An export has to call them by this name even after they have been replaced in turn.
    game.desk.names.setdefault(newcomer.account, player.known_as)
    turn.read_seats()
    step.reseated[seat] = newcomer.account
    line = texts.SUBSTITUTED.format(who=turn.roster.label(seat), name=player.known_as)
    step.chronicle(commands_texts.BY_JUDGE, line, lasting=True)
    # Under masks even the moment of a change could be matched to someone's coming or going.
    if game.policy.hides_accounts:
        step.reply(line)
    else:
        step.publish(line)
    talk = [line for record in step.recorded(Kind.TEAM, str(seat))[-_TALK_CAUGHT_UP:] for line in record.lines]
    caught_up = [texts.EARLIER_TALK, *talk] if talk else []
    turn.tell(seat, wording.lines(texts.YOU_TAKE_OVER, wording.identity(turn, seat), caught_up))


def _seat_computer(step: Step, seat: Seat) -> None:
    """Announce that a computer has the seat: even under masks, since the seat is marked from now on."""
    game = step.game
    turn = step.turn
    line = texts.TAKES_OVER.format(who=turn.roster.label(seat))
    game.players[seat - 1].known_as = ""
    turn.read_seats()
    step.chronicle(commands_texts.BY_JUDGE, line, lasting=True)
    was_unranked = step.before.game and step.before.game.had_computer
    step.publish(line if was_unranked else line + commands_texts.UNRANKED)


def _returning(game: Game, seat: Seat, newcomer: Person) -> bool:
    return bool(game.deal and game.deal.accounts[seat - 1] == newcomer.account)


def _require_fit(step: Step, seat: Seat, newcomer: Person) -> None:
    game = step.game
    account = newcomer.account
    if game.seat_of(account):
        raise Refusal(texts.SEATED_ALREADY)
    if account in game.desk.seen or (account in game.desk.former and not _returning(game, seat, newcomer)):
        raise Refusal(texts.KNOWS_SECRETS)
    if why := books.bar(step, newcomer):
        raise Refusal(why)
    strangers = seat_pages.strangers(step, [account])
    if strangers is None or strangers:
        contact = step.facts.platform.contact
        if strangers is None:
            raise Refusal(texts.REACH_UNKNOWN.format(unknown=contact.unknown))
        raise Refusal(texts.OUT_OF_REACH.format(lacking=contact.lacking, ask=contact.ask))

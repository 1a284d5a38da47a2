"""`/补位`: computer players for the empty seats."""

from faguan_engine.commands import plain_conditions
from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import ForPlayers, When, Who, command
from faguan_engine.commands.lobby import texts
from faguan_engine.contract import Refusal
from faguan_engine.contract.roster import NUMBER, fold, number_in
from faguan_engine.game import clock, rollcall, starting
from faguan_engine.game.context import Step
from faguan_engine.model.snapshot import Game
from faguan_engine.reading import options


@command(
    "补位",
    args="[人数]",
    help="请电脑坐空位；不写人数就补齐",
    example="/补位 3",
    who=Who.JUDGE,
    when=When.GATHERING,
    players=ForPlayers.ANY,
    too_late=texts.TOO_LATE,
    synonyms=("加电脑", "补电脑", "电脑补位"),
    plain=plain_conditions.in_charge,
    counts=True,
)
def fill(step: Step, text: str) -> None:
    game = step.game
    sizes = rollcall.sizes(game)
    free = sizes[-1] - len(game.players)
    if not free:
        raise Refusal(texts.TABLE_IS_FULL)
    if text.startswith(texts.TO):
        how_many = _up_to(game, _asked_for(text.removeprefix(texts.TO)))
    else:
        how_many = _asked_for(text) if text else _lacking(game)
    if how_many > free:
        raise Refusal(texts.TOO_MANY.format(free=free))
    note = "" if game.had_computer else commands_texts.UNRANKED
    seated = rollcall.seat_computers(step, how_many)
    clock.renew_signup(game, step.now)
    count = len(game.players)
    deals_itself = game.policy.deals_itself and count == sizes[-1]
    # The deal is about to list them.
    who = texts.SO_MANY.format(count=how_many) if deals_itself else "、".join(player.name for player in seated)
    step.publish(texts.SEATED.format(names=who, count=count) + note)
    if game.policy.deals_itself and count >= sizes[0] and not deals_itself:
        step.announce(texts.ENOUGH)
    starting.deal_if_full(step)


@command(
    "补到",
    args="人数",
    help="请电脑把桌子补到这么多人",
    example="/补到 9人",
    who=Who.JUDGE,
    when=When.GATHERING,
    players=ForPlayers.ANY,
    too_late=texts.TOO_LATE,
    plain=plain_conditions.in_charge,
)
def fill_to(step: Step, text: str) -> None:
    fill(step, texts.TO + text)


def _up_to(game: Game, size: int) -> int:
    most = rollcall.sizes(game)[-1]
    if size > most:
        raise Refusal(texts.TOO_LARGE.format(most=most))
    if size <= len(game.players):
        raise Refusal(texts.AT_SIZE_ALREADY.format(count=len(game.players)))
    return size - len(game.players)


def _asked_for(text: str) -> int:
    number = NUMBER.fullmatch(fold(text).replace(" ", "").replace(*texts.TWO).rstrip(texts.MEASURE_WORDS))
    if not number or not number_in(number[0]):
        raise Refusal(texts.HOW_MANY)
    return number_in(number[0])


def _lacking(game: Game) -> int:
    """How many seats to fill: up to the table's size if one was given, or else the fewest that can play."""
    sizes = rollcall.sizes(game)
    wanted = sizes[0] if game.options[options.CAP.name] == options.AUTO else sizes[-1]
    if len(game.players) >= wanted:
        raise Refusal(texts.NO_SEAT_LACKING.format(count=len(game.players)))
    return wanted - len(game.players)

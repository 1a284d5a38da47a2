"""The sheriff: running, the badge, and the order in which the table speaks."""

from collections.abc import Iterable

from faguan_engine.contract import Order, Refusal, Seat, Table, Turn
from faguan_rules.standard import story, texts, voting
from faguan_rules.standard.state import NOBODY, Game, Phase


def run(game: Game, order: Order, turn: Turn) -> None:
    if order.seat not in game.race.ran:
        game.race.ran.append(order.seat)
    _acknowledge(order, texts.YOU_RUN, texts.RUNS, turn)


def decline(game: Game, order: Order, turn: Turn) -> None:
    """Before the nomination closes this undoes running, so the player keeps their vote."""
    if order.seat in game.race.ran:
        game.race.ran.remove(order.seat)
    game.race.declined.append(order.seat)
    _acknowledge(order, texts.YOU_DECLINE, texts.DECLINES, turn)


def withdraw_nomination(game: Game, order: Order, turn: Turn) -> None:
    # In the group a refusal would tell who has not run.
    if order.private and order.seat not in game.race.ran:
        raise Refusal(texts.NOT_RUNNING)
    decline(game, order, turn)


def _acknowledge(order: Order, in_private: str, in_group: str, turn: Turn) -> None:
    turn.reply(in_private if order.private else in_group.format(who=turn.roster.label(order.seat)), merge="nomination")


def is_uncontested(game: Game) -> bool:
    return len(game.race.candidates) < 2 or not voting.voters(game)


def elect(game: Game, seat: Seat, told: str, turn: Turn) -> None:
    """End the race, with this seat or nobody as sheriff."""
    game.sheriff = seat
    game.race.candidates = []
    game.ballots = {}
    story.publish(game, told, turn)


def pass_badge(game: Game, heir: Seat, turn: Turn) -> None:
    story.publish(game, texts.PASSED.format(who=turn.roster.label(game.sheriff), heir=turn.roster.label(heir)), turn)
    game.sheriff = heir
    game.downwards = False


def tear_badge_of(game: Game, seat: Seat, turn: Turn) -> None:
    """Nothing happens unless this player holds it."""
    if seat == game.sheriff:
        story.publish(game, texts.TORN, turn)
        game.sheriff = NOBODY
        game.downwards = False


def speaking_order(game: Game, turn: Turn) -> list[Seat]:
    living = game.living()
    if game.sheriff and game.downwards:
        return sorted(living, key=lambda seat: (seat >= game.sheriff, -seat))
    if game.sheriff:
        after = game.sheriff
    elif game.day.night_dead:
        after = min(game.day.night_dead)
    else:
        after = turn.dice.choice(living)
    return sorted(living, key=lambda seat: (seat <= after, seat))


def with_sheriff_last(game: Game, seats: Iterable[Seat]) -> list[Seat]:
    return sorted(seats, key=lambda seat: seat == game.sheriff)


def may_restart_order(game: Game, table: Table) -> bool:
    return game.phase is Phase.SPEECH and table.speaker == game.day.first_speaker and not game.day.restarted

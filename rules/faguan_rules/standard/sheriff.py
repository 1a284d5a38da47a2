"""The sheriff: running, the badge, and the order in which the table speaks."""

from collections.abc import Iterable

from faguan_engine.contract import Order, Refusal, Seat, Table, Turn
from faguan_rules.standard import options, story, texts, voting
from faguan_rules.standard.state import NOBODY, Direction, Game, Next, Phase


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


def interrupt_race(game: Game, turn: Turn) -> None:
    """A wolf has self-destructed in the campaign."""
    if game.rules.election_resumes and not game.race.put_off:
        game.race.put_off = True
        story.publish(game, texts.PUT_OFF, turn)
    else:
        elect(game, NOBODY, texts.SWALLOWED, turn)


def is_election_due(game: Game) -> bool:
    """Whether the sheriff is to be elected before this night's dawn."""
    return game.rules.sheriff and game.round == (2 if game.race.put_off else 1)


def pass_badge(game: Game, heir: Seat, turn: Turn) -> None:
    story.publish(game, texts.PASSED.format(who=turn.roster.label(game.sheriff), heir=turn.roster.label(heir)), turn)
    _move_badge(game, heir)


def tear_badge_of(game: Game, seat: Seat, turn: Turn) -> None:
    """Tear up the badge if this player holds it."""
    if seat == game.sheriff:
        story.publish(game, texts.TORN, turn)
        _move_badge(game, NOBODY)


def _move_badge(game: Game, seat: Seat) -> None:
    game.sheriff = seat
    game.downwards = False
    game.day.from_dead = None


def speaking_order(game: Game, turn: Turn) -> list[Seat]:
    if game.day.from_dead:
        return speakers_after(game, game.day.night_dead[0], downwards=game.day.from_dead is Direction.DOWN)
    if game.sheriff:
        return speakers_after(game, game.sheriff, downwards=game.downwards)
    start = min(game.day.night_dead) if game.day.night_dead else turn.dice.choice(game.living())
    return speakers_after(game, start, downwards=False)


def speakers_after(game: Game, start: Seat, *, downwards: bool) -> list[Seat]:
    """Round the table from the seat beside this one."""
    if downwards:
        return in_turn(game, sorted(game.living(), key=lambda seat: (seat >= start, -seat)))
    return in_turn(game, sorted(game.living(), key=lambda seat: (seat <= start, seat)))


def in_turn(game: Game, seats: Iterable[Seat]) -> list[Seat]:
    """Those of them who may speak, the sheriff last."""
    return sorted((seat for seat in seats if seat != game.day.silenced), key=lambda seat: seat == game.sheriff)


def may_restart_order(game: Game, table: Table) -> bool:
    return game.phase is Phase.SPEECH and table.speaker == game.day.first_speaker and not game.day.restarted


def may_start_at_the_dead(game: Game, table: Table) -> bool:
    if not game.rules.from_the_dead or len(game.day.night_dead) != 1:
        return False
    in_dawns_parting = game.phase is Phase.PARTING and game.day.after_parting is Next.SPEECH
    return in_dawns_parting or may_restart_order(game, table)


def direct(game: Game, word: str, turn: Turn) -> bool:
    """Take the sheriff's word on the order of the speeches. True if they start again."""
    day = game.day
    from_dead = {texts.UP_FROM_THE_DEAD: Direction.UP, texts.DOWN_FROM_THE_DEAD: Direction.DOWN}.get(word)
    was_downwards = game.downwards
    before = day.from_dead or was_downwards
    day.from_dead = from_dead
    if not from_dead:
        game.downwards = word == texts.DOWNWARDS
    changed = before is not (from_dead or game.downwards)

    if changed and may_restart_order(game, turn):
        day.restarted = True
        speakers = speaking_order(game, turn)
        turn.announce(texts.TURNED.format(order=texts.order(speakers)))
        turn.open_floor(speakers, turn.seconds(options.SPEECH))
        return True
    if from_dead:
        direction = texts.DIRECTIONS[from_dead is Direction.DOWN]
        turn.reply(texts.FROM_THE_DEAD.format(who=turn.roster.label(day.night_dead[0]), direction=direction))
    else:
        is_new = game.downwards != was_downwards or (changed and game.phase is Phase.PARTING)
        told = texts.NEW_DIRECTION if is_new else texts.SAME_DIRECTION
        turn.reply(told.format(direction=texts.DIRECTIONS[game.downwards]))
    return False

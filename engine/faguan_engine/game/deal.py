"""Makes a game, and deals it."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from faguan_engine.contract import Options, Refusal, Sheet, Version
from faguan_engine.game import texts
from faguan_engine.game.context import Step
from faguan_engine.model import registry
from faguan_engine.model.effects import Notice, Part, Purpose
from faguan_engine.model.inputs import Arranged
from faguan_engine.model.snapshot import (
    Account,
    Clock,
    Deal,
    Desk,
    Game,
    Group,
    Lobby,
    Play,
    Player,
    Stage,
    name_in_script,
)
from faguan_engine.reading import options
from faguan_engine.views import texts as views_texts
from faguan_engine.views import wording


def next_number(group: Group, values: Mapping[str, str]) -> int:
    """第N期 of the game to be dealt next, if it has these options."""
    return max(group.dealt + 1, 0 if Options(values).casual else group.next_formal)


def new_game(step: Step, version: Version[Any], chosen: Mapping[str, str], judges: Sequence[Account]) -> Game:
    group = step.group
    values = options.resolve(version, chosen)
    options.sizes(version, values)
    last = step.room.game
    if last and last.deal:
        step.displaced = last
        if last.policy.formal:
            group.last_formal = last.number
    group.opened += 1
    game = Game(
        serial=group.opened,
        number=next_number(group, values),
        version=version.name,
        options=values,
        stage=Stage.SIGNUP,
        clock=Clock(last_step=step.now),
        lobby=Lobby(chosen=dict(chosen), follows=last.number if last and last.deal else 0),
        desk=Desk(judges=list(judges)),
    )
    step.room.game = game
    step.recast()
    return game


def arranged(step: Step, event: Arranged) -> None:
    version = registry.version(event.version)
    if event.practice:
        step.group.practice = True
        step.group.bot = event.practice
    game = new_game(step, version, options.read(event.options, options.known(version)), event.judges)
    game.desk.names = {judge: judge for judge in event.judges}
    game.players = [Player(account, name_in_script(account)) for account, _ in event.seats]
    roles = [*(role for _, role in event.seats), *event.spares]
    if stranger := next((role for role in roles if role not in version.roles), None):
        raise Refusal(texts.NO_SUCH_ROLE.format(role=stranger[:20], roles=" ".join(version.roles)))
    options.check_deck(version, roles, game.options)
    deal(step, roles, event.seed, assigned=True)


def deal(step: Step, roles: Sequence[str], seed: int, *, assigned: bool = False) -> None:
    """Give the players these roles, in order, and open the first phase. Any that are left over are spare cards."""
    game = step.game
    version = registry.version(step.game.version)
    accounts = [player.account for player in game.players]
    game.deal = Deal(
        at=step.now,
        seed=seed,
        roles=list(roles),
        accounts=accounts,
        judges=list(game.desk.judges),
        options=game.options,
        assigned=assigned,
        booked=step.group.booked,
    )
    game.play = Play(msgspec.Raw(b"null"), version.state_format)
    game.stage = Stage.PLAYING
    game.desk.proposal = None
    game.clock.awaits_delivery = step.facts.awaits_delivery or step.group.practice
    game.desk.seen = list(filter(game.sees_secrets, game.desk.judges))
    step.group.dealt = game.number
    step.recast()
    turn = step.turn
    turn.dealt = True
    step.replay = True

    deck = turn.deck
    heading = {"number": game.number, "version": game.version}
    begins = texts.BEGINS_BRIEFLY if step.facts.platform.patience else texts.BEGINS
    board = tuple((f"{seat}号", turn.roster.name(seat)) for seat in turn.roster.seats)
    setup = wording.lines(
        texts.DECK.format(deck=options.deck_text(deck)),
        version.preview(deck, turn.options),
        texts.MAY_WATCH if turn.options.on(options.WATCH.name) else "",
    )
    seats = views_texts.SEATS.format(seats=turn.roster.labels(turn.roster.seats))
    on_page = wording.lines(texts.BEGINS_BRIEFLY.format(**heading), setup)
    step.announce(
        Part(wording.lines(begins.format(**heading), setup, seats), on_page=on_page),
        sheet=Sheet(texts.SEAT_TITLE.format(**heading), texts.SEAT_COLUMNS, board),
    )
    turn.state = version.start(roles, turn)
    # Ahead of whatever the version has told the players already.
    cards = {seat: Part(wording.identity(turn, seat), Purpose.CARD) for seat in sorted(turn.people)}
    step.parts[:0] = [Notice(accounts[seat - 1], (card,), seat=seat) for seat, card in cards.items()]

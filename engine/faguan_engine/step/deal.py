"""Makes a game, and deals it."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from faguan_engine import briefs, options, registry
from faguan_engine.contract import Refusal, Sheet, Version
from faguan_engine.effects import Notice
from faguan_engine.inputs import Arranged
from faguan_engine.model import Account, Deal, Game, Play, Player, Stage
from faguan_engine.step.work import Work
from faguan_engine.texts import options as refusals
from faguan_engine.texts import play
from faguan_engine.texts import signup as say


def new_game(work: Work, version: Version[Any], chosen: Mapping[str, str], judges: Sequence[Account]) -> Game:
    group, values = work.group, options.resolve(version, chosen)
    options.sizes(version, values)
    group.opened += 1
    game = Game(group.opened, group.dealt + 1, version.name, dict(chosen), values, list(judges), Stage.SIGNUP, work.now)
    work.room.game = game
    work.recast()
    return game


def arranged(work: Work, event: Arranged) -> None:
    version = registry.version(event.version)
    game = new_game(work, version, options.read(event.options, options.known(version)), event.judges)
    game.names = {judge: judge for judge in event.judges}
    game.players = [Player(account, account) for account, _ in event.seats]
    roles = [role for _, role in event.seats]
    if stranger := next((role for role in roles if role not in version.roles), None):
        raise Refusal(refusals.NO_SUCH_ROLE.format(role=stranger[:20], roles=" ".join(version.roles)))
    options.check_deck(version, roles, game.options)
    deal(work, roles, event.seed, assigned=True)


def deal(work: Work, roles: Sequence[str], seed: int, *, assigned: bool = False) -> None:
    """Give the players these roles, in order, and open the first phase."""
    game, version = work.game, registry.version(work.game.version)
    accounts = [player.account for player in game.players]
    game.deal = Deal(work.now, seed, list(roles), accounts, list(game.judges), dict(game.options), assigned)
    game.play = Play(msgspec.Raw(b"null"), version.state_format)
    game.stage, game.awaits_delivery = Stage.PLAYING, work.facts.awaits_delivery
    game.seen = list(filter(game.sees_secrets, game.judges))
    work.group.dealt = game.number
    work.recast()
    act = work.act
    act.dealt = work.replay = True

    # In the version's own order: the order of the deal would give the seats away.
    deck = sorted(roles, key=version.roles.index)
    heading = {"number": game.number, "version": game.version}
    board = tuple((f"{seat}号", act.roster.name(seat)) for seat in act.roster.seats)
    work.announce(
        briefs.lines(
            say.BEGINS.format(**heading),
            say.DECK.format(deck=options.deck_text(deck)),
            version.preview(deck, act.options),
            play.SEATS.format(seats=act.roster.labels(act.roster.seats)),
        ),
        sheet=Sheet(say.SEAT_TITLE.format(**heading), say.SEAT_COLUMNS, board),
    )
    act.state = version.start(roles, act)
    # Ahead of whatever the version has told the players already.
    work.parts[:0] = [Notice(accounts[seat - 1], briefs.identity(act, seat), seat=seat) for seat in act.roster.seats]

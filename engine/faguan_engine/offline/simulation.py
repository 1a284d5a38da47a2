"""Whole games played by computers, through the same reader and rules as any other."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Any

from msgspec import Struct

from faguan_engine.computers.stand_in import at_random
from faguan_engine.contract import Onlooker, Seat, Version
from faguan_engine.model.effects import Kind, Outcome
from faguan_engine.model.inputs import Arranged, Said
from faguan_engine.model.snapshot import Game, computer_account
from faguan_engine.offline.sandbox import Sandbox
from faguan_engine.reading.names import JUDGE
from faguan_engine.reading.options import seats_for, shuffled
from faguan_engine.views.scene import Scene

START = 1_767_272_400  # 21:00 in Shanghai
MOST_PHASES = 1000


class Summary(Struct, frozen=True):
    winner: str | None  # None if it had not ended after `MOST_PHASES`
    phases: int
    votes: int  # ballots that closed; an election before day 1 is none
    refused_moves: int  # of computers


def sit_down(
    version: Version[Any], deck: Sequence[str], options: str, seed: int, computers: Collection[Seat] = ()
) -> tuple[Sandbox, Outcome]:
    """Deal a game. The seats that are not among `computers` get accounts, for the caller to speak for."""
    dice = Random(seed)
    size = seats_for(version, deck)
    roles = dice.sample(deck, len(deck))
    if not version.may_be_spare(roles[size:]):
        roles = shuffled(version, deck, dice)
    seats = tuple(
        (computer_account(f"电脑{seat}") if seat in computers else f"玩家{seat}", role)
        for seat, role in enumerate(roles[:size], 1)
    )
    sandbox = Sandbox(seed)
    deal = Arranged(START, version.name, options, seats, judges=(JUDGE,), seed=seed, spares=tuple(roles[size:]))
    return sandbox, sandbox.feed(deal)[-1]


def sides(version: Version[Any], deck: Sequence[str], options: str, seed: int) -> dict[Seat, str]:
    """The side of each seat that has one at the deal."""
    game = _game(sit_down(version, deck, options, seed)[0])
    return {row.seat: row.side for row in Scene(game, game.clock.last_step).view(Onlooker.JUDGE).rows if row.side}


def play(version: Version[Any], deck: Sequence[str], options: str, seed: int, careless: str = "") -> Summary:
    """Play one game to its end: the `careless` side by chance, and all others as computers."""
    computers = set(range(1, seats_for(version, deck) + 1))
    if careless:
        computers -= {seat for seat, side in sides(version, deck, options, seed).items() if side == careless}
    sandbox, _ = sit_down(version, deck, options, seed, computers)
    dice = Random(seed)
    for _ in range(MOST_PHASES):
        if not sandbox.room.live:
            break
        _play_by_chance(sandbox, dice)
    game = _game(sandbox)
    assert game.play
    votes = sum(1 for record in sandbox.records[game.serial] if record.kind is Kind.VOTE and int(record.key) > 0)
    return Summary(game.play.winner, game.play.phases, votes, sandbox.refused_moves)


def _game(sandbox: Sandbox) -> Game:
    assert sandbox.room.game
    return sandbox.room.game


def _play_by_chance(sandbox: Sandbox, dice: Random) -> None:
    """One phase, or one speaker's turn. Nobody throws their life away by chance, or there would be no game."""
    scene = Scene(_game(sandbox), _game(sandbox).clock.last_step)
    moment = scene.play.phases, scene.speaker
    for seat in [scene.speaker] if scene.speaker else dice.sample(sorted(scene.people), len(scene.people)):
        offers = [offer for offer in scene.offers(seat) if offer.listed and not offer.grave]
        for move in at_random(offers, dice):
            sandbox.feed(Said(scene.now, scene.game.players[seat - 1].account, move.text, move.private))
            scene = Scene(_game(sandbox), scene.now)
        if not sandbox.room.live or (scene.play.phases, scene.speaker) != moment:
            return
    if scene.speaker:
        list(sandbox.advance(scene.game.deadline or 0))
    else:
        sandbox.feed(Said(scene.now, JUDGE, "/下一阶段", private=False))

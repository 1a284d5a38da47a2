"""Whole games played by stand-ins, through the same reader and rules as any other."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from msgspec import Struct

from faguan_engine.contract import Version
from faguan_engine.model.effects import Kind, Outcome
from faguan_engine.model.inputs import Arranged, Said
from faguan_engine.offline import standins
from faguan_engine.offline.sandbox import Sandbox
from faguan_engine.parsing.names import JUDGE
from faguan_engine.parsing.times import MINUTE
from faguan_engine.views.scene import Scene

START = 1_767_272_400  # 21:00 in Shanghai
MOST_PHASES = 1000
_WAVES = 6


class Summary(Struct, frozen=True):
    winner: str | None  # None if it had not ended after `MOST_PHASES`
    phases: int
    votes: int  # ballots that closed; an election before day 1 is none


def sit_down(version: Version[Any], deck: Sequence[str], options: str, seed: int) -> tuple[Sandbox, Outcome]:
    roles = Random(seed).sample(deck, len(deck))
    seats = tuple((f"玩家{seat}", role) for seat, role in enumerate(roles, 1))
    sandbox = Sandbox(seed)
    return sandbox, sandbox.feed(Arranged(START, version.name, options, seats, (JUDGE,), seed))[-1]


def play_phase(sandbox: Sandbox, dice: Random) -> Iterator[Outcome]:
    """The seats move in a random order, a few at a time on what they saw then. The judge closes the phase."""
    game = sandbox.room.game
    assert game
    closes, seats = game.saves, dice.sample(range(1, len(game.players) + 1), len(game.players))
    size = -(-len(seats) // _WAVES)
    for start in range(0, len(seats), size):
        scene = Scene(game, game.clock)
        for seat in seats[start : start + size]:
            for move in standins.moves(scene, seat, dice):
                yield from sandbox.feed(Said(game.clock, game.players[seat - 1].account, move.text, move.private))
                game = sandbox.room.game
                assert game
                if game.saves != closes:
                    return
    yield from sandbox.feed(Said(min(game.clock + MINUTE, (game.deadline or 0) - 1), JUDGE, "/下一阶段", private=False))


def play(version: Version[Any], deck: Sequence[str], options: str, seed: int) -> Summary:
    (sandbox, _), dice, votes = sit_down(version, deck, options, seed), Random(seed), 0
    for _ in range(MOST_PHASES):
        if not sandbox.room.live:
            break
        records = (record for outcome in play_phase(sandbox, dice) for record in outcome.records)
        votes += sum(record.kind is Kind.VOTE and int(record.key) > 0 for record in records)
    game = sandbox.room.game
    assert game and game.play
    return Summary(game.play.winner, game.saves, votes)

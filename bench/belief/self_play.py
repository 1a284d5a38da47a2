"""Games among computers: their moments, and how they go when one person repeats a single line."""

from copy import deepcopy
from random import Random
from unittest.mock import patch

from bench.belief.fitting import Moment
from faguan_engine.model import registry
from faguan_engine.model.inputs import Said
from faguan_engine.offline import simulation
from faguan_engine.views.scene import Scene
from faguan_rules.reasoning.evidence import Standpoint
from faguan_rules.reasoning.player import Reasoner
from tests.support.advice import advice

# What the recorded games lack: a sheriff, larger tables, other decks, and checkers who hide.
TABLES = (("标准狼人杀", 9), ("标准狼人杀", 12), ("标准狼人杀", 11), ("2.0", 16), ("4.0", 14), ("狼人", 12))


def moments(games):
    """One villager at each vote of so many games at each table."""
    for name, players in TABLES:
        version = registry.version(name)
        for seed in range(games):
            yield from _moments_of(version, version.deck(players), seed=10_000 + seed)


def _moments_of(version, deck, seed):
    seen = {}
    vote = Reasoner.vote

    def noting(self, mind):
        if mind.role == mind.lore.villager and mind.sight.phase_number not in seen and "投票" in mind.sight.offers:
            standpoint = Standpoint(mind.seat, mind.role, {mind.seat: False})
            seen[mind.sight.phase_number] = deepcopy(mind.hearsay), standpoint, list(mind.sight.deck), mind.lore
        return vote(self, mind)

    with patch.object(Reasoner, "vote", noting):
        sandbox, _ = simulation.sit_down(version, deck, "", seed, range(1, len(deck) + 1))
    roles = dict(enumerate(sandbox.room.game.deal.roles, 1))
    return [Moment(f"{version.name} {seed}", *each, frozenset(), roles) for each in seen.values()]


def wolf_wins(line, seed, players=9):
    """Whether a wolf wins among computers by saying only this line in each turn, and acting as a computer would."""
    version = registry.version("标准狼人杀")
    deck = version.deck(players)
    wolves = [seat for seat, side in simulation.sides(version, deck, "", seed).items() if side == "杀手方"]
    dice = Random(seed)
    wolf = dice.choice(wolves)
    sandbox, _ = simulation.sit_down(version, deck, "", seed, set(range(1, players + 1)) - {wolf})
    while sandbox.room.live:
        game = sandbox.room.game
        scene = Scene(game, game.clock.last_step)
        account = game.players[wolf - 1].account
        if scene.speaker == wolf:
            sandbox.feed(Said(scene.now, account, line, private=False))
        for move in advice(scene, wolf, dice) if scene.play.phase in ("vote", "pk_vote") else ():
            sandbox.feed(Said(scene.now, account, move.text, move.private))
        now = sandbox.room.game
        if now.playing and (now.play.phases, now.deadline) == (game.play.phases, game.deadline):
            list(sandbox.advance(now.deadline))
    return sandbox.room.game.play.winner == "杀手方"


def seer_is_elected(posts, seed):
    """Whether a person who is the seer among eleven computers wins the badge with these posts."""
    version = registry.version("标准狼人杀")
    deck = version.deck(12)
    roles = simulation.sit_down(version, deck, "", seed)[0].room.game.deal.roles
    seer = roles.index("预言家") + 1
    good = [seat for seat, role in enumerate(roles, 1) if role not in ("狼人", "预言家")]
    checked, first, second = Random(seed).sample(good, 3)
    sandbox, _ = simulation.sit_down(version, deck, "", seed, set(range(1, 13)) - {seer})
    while (game := sandbox.room.game).playing and game.play.phase not in ("speech", "parting"):
        scene = Scene(game, game.clock.last_step)
        lines = ["/上警"] if game.play.phase == "nomination" else posts if scene.speaker == seer else []
        for line in lines:
            said = line.format(checked=checked, first=first, second=second)
            sandbox.feed(Said(scene.now, game.players[seer - 1].account, said, private=False))
        list(sandbox.advance(sandbox.room.game.deadline))
    return bool(Scene(game, game.clock.last_step).view(seer).rows[seer - 1].facts.get("mayor"))

"""A game whose version is not installed, or is older than its state. It waits to be mended, or to be ended."""

from faguan_engine.acting import texts
from faguan_engine.commands import lexicons
from faguan_engine.commands.catalog import command_of
from faguan_engine.commands.desk import confirming, ending
from faguan_engine.contract import Refusal
from faguan_engine.game import clock, timing
from faguan_engine.game.collector import Collector
from faguan_engine.model import limits, registry
from faguan_engine.model.effects import Outcome
from faguan_engine.model.facts import Facts
from faguan_engine.model.inputs import Input, Said
from faguan_engine.model.snapshot import Game, Proposed, Room, Stage
from faguan_engine.reading.reader import slashed


def is_unplayable(game: Game) -> bool:
    if not registry.loads(game.version):
        return True
    return game.play is not None and game.play.state_format > registry.version(game.version).state_format


def run(room: Room, event: Input, facts: Facts) -> Outcome:
    """The step of a live game that `is_unplayable`. It runs none of the version's code."""
    step = Collector(room, event, facts)
    game = step.game
    why = texts.UNPLAYABLE.format(version=game.version)
    if not isinstance(event, Said):
        _stop_clock(step, why)
        return step.outcome()
    found = lexicons.of_version(None).match(event.text[: limits.MESSAGE], 0, event.private)
    command = command_of(found[0]) if found else None
    handler = command.handler if command else None
    if handler is ending.propose_end and _may_end(step):
        step.propose(Proposed.END_UNPLAYABLE, texts.END_PROPOSED)
    elif handler is confirming.confirm and _has_proposed(step):
        _end(step)
    elif found or (step.sender in game.accounts and (event.private or slashed(event.text))):
        raise Refusal(why)
    else:
        step.ours = False
    return step.outcome()


def _stop_clock(step: Collector, why: str) -> None:
    game = step.game
    if game.playing and (game.clock.gate or not game.clock.paused):
        timing.halt_before_timer(step)
    elif not game.playing and game.due:
        clock.keep_signup_open(game)
    else:
        return
    step.announce(why)
    step.tell_judges(why, harmless=True)


def _may_end(step: Collector) -> bool:
    if step.sender in step.game.desk.judges or (step.game.policy.players_decide and step.seat):
        return True
    return step.sender_is_admin()


def _has_proposed(step: Collector) -> bool:
    proposal = step.game.desk.proposal
    if not proposal or proposal.until < step.now:
        return False
    return proposal.command is Proposed.END_UNPLAYABLE and proposal.account == step.sender


def _end(step: Collector) -> None:
    game = step.game
    if game.policy.secret_signup and not game.play:  # nobody is to learn later who had chosen which mask
        game.players = []
        game.lobby.reserves = []
    if game.play:
        clock.stop(game)
    game.stage = Stage.OVER
    game.ended = step.now
    game.desk.proposal = None
    game.desk.checkpoints = []
    step.publish(texts.ENDED.format(number=game.number))

"""`/结束游戏`: calls off a sign-up, or ends a game without a result."""

from faguan_engine.commands import plain_conditions
from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import ForPlayers, When, Who, command, hosts
from faguan_engine.commands.desk import texts
from faguan_engine.commands.majority import Request
from faguan_engine.game import rollcall
from faguan_engine.game.context import Step
from faguan_engine.model.snapshot import Proposed


@command(
    "结束游戏",
    help="取消报名，或中止对局",
    players=ForPlayers.MAJORITY,
    request=lambda step, text: [Request(what=texts.END)],
    who=Who.JUDGE,
    when=When.LIVE,
    replayed=True,
    rescues=True,
    plain=plain_conditions.at_a_casual_table,
)
def propose_end(step: Step, _: str) -> None:
    game = step.game
    by_majority = game.policy.players_decide and not hosts(game, step.sender)
    if game.playing and not by_majority:
        step.propose(Proposed.END, texts.END_PROPOSED)
    elif game.policy.formal and len(game.signed_up) > 1 and not step.group.replaying:
        step.propose(Proposed.END, texts.CALL_OFF_PROPOSED.format(number=game.number, count=len(game.signed_up)))
    else:
        end(step)


def end(step: Step) -> None:
    if step.playing:
        step.chronicle(commands_texts.BY_JUDGE, texts.END_RECORD.format(title=step.turn.play.title))
        step.turn.end()
    else:
        rollcall.call_off(step, texts.CALLED_OFF)

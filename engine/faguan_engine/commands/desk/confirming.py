"""`/确认` and `/取消`, for a command that says what it would do and then waits."""

from faguan_engine.commands import plain_conditions
from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import Route, When, Who, command
from faguan_engine.commands.desk import ending, pace, texts, undo
from faguan_engine.commands.lobby import seat_page
from faguan_engine.contract import Refusal
from faguan_engine.game.context import Step
from faguan_engine.model.snapshot import Proposal, Proposed


def _take_proposal(step: Step) -> Proposal:
    proposal = step.game.desk.proposal
    step.game.desk.proposal = None
    if not proposal or proposal.account != step.sender or proposal.until < step.now:
        raise Refusal(texts.NOTHING_TO_CONFIRM)
    return proposal


@command(
    "确认",
    help="确认机器人刚才问你的操作",
    who=Who.ANYONE,
    when=When.LIVE | When.OVER,
    route=Route.OWN,
    replayed=True,
    everyday=True,
    useful=plain_conditions.while_asked_to_confirm,
    plain=plain_conditions.while_asked_to_confirm,
)
def confirm(step: Step, _: str) -> None:
    if seat_page.settle(step, wanted=True):
        return
    proposal = _take_proposal(step)
    match proposal.command:
        case Proposed.UNDO:
            undo.undo(step, proposal.game)
        case Proposed.CLOSE:
            pace.close_phase(step)
        case Proposed.END:
            ending.end(step)
    if step.private:
        step.confirm(commands_texts.DONE)


@command(
    "取消",
    help="放弃机器人刚才问你的操作",
    who=Who.ANYONE,
    when=When.LIVE | When.OVER,
    route=Route.OWN,
    replayed=True,
    everyday=True,
    useful=plain_conditions.while_asked_to_confirm,
    plain=plain_conditions.while_asked_to_confirm,
)
def cancel(step: Step, _: str) -> None:
    if not seat_page.settle(step, wanted=False):
        _take_proposal(step)
        step.reply(texts.CANCELLED)

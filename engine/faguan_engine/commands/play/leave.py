"""`/请假`: a day on which someone's absence costs them nothing."""

from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import Route, When, Who, command
from faguan_engine.commands.play import texts
from faguan_engine.contract import Refusal, Seat
from faguan_engine.game import people
from faguan_engine.game.context import Step, Uniform
from faguan_engine.model import limits


@command(
    "请假",
    args="[目标…]",
    seats=limits.PLAYERS,
    help="这个白天不发言、不投票也不受罚；玩家每局一次，法官可以给任何人请",
    example="/请假",
    who=Who.ANYONE,
    when=When.PLAYING,
    route=Route.OWN,
    replayed=True,
    everyday=True,
    useful=lambda step: step.game.policy.formal,
)
def take_leave(step: Step, text: str) -> None:
    game = step.game
    turn = step.turn
    if step.in_masked_group:
        raise Uniform(commands_texts.IN_PRIVATE)
    seats = _named_by_judge(step, text) if game.sees_secrets(step.sender) else [step.seat]
    if not all(seats):
        raise Refusal(texts.NOT_A_PLAYER)
    day = texts.THIS_DAY.format(title=turn.play.title) if turn.expects_everyone else texts.NEXT_DAY
    for seat in seats:
        who = turn.roster.label(seat)
        if not turn.is_in(seat):
            raise Refusal(commands_texts.OUT_ALREADY.format(who=who))
        if seat in turn.excused:
            raise Refusal(texts.ON_LEAVE_ALREADY.format(who=who, day=day))
        turn.excuse(seat)
    if step.seat:
        _use_own_leave(step, text)
    line = texts.ON_LEAVE.format(who=turn.roster.labels(seats), day=day)
    step.chronicle(texts.LEAVE, f"{turn.play.title}：{line}")
    step.publish(line)


def _named_by_judge(step: Step, text: str) -> list[Seat]:
    """The seats that a judge gives leave to. Whatever follows them is a reason, and is ignored."""
    if not text:
        raise Refusal(texts.LEAVE_FOR_WHOM)
    seat, rest = people.take_seat(step, text)
    seats = [seat]
    while found := step.turn.roster.match(rest):
        seat, rest = found
        seats.append(seat)
    return list(dict.fromkeys(seats))


def _use_own_leave(step: Step, reason: str) -> None:
    named = step.turn.roster.match(people.spell_mentions(reason, step.game))
    if named and named[0] != step.seat:
        raise Refusal(texts.ONLY_OWN_LEAVE)
    play = step.turn.play
    if step.sender in play.had_leave:
        raise Refusal(texts.LEAVE_USED)
    play.had_leave.append(step.sender)

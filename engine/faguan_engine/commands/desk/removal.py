"""`/移出`: takes players out of a game, or off its list."""

import re

from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import ForPlayers, When, Who, command
from faguan_engine.commands.desk import texts
from faguan_engine.commands.desk.corrections import intervene
from faguan_engine.commands.majority import Request
from faguan_engine.contract import Intervention, Refusal, Ruling, Seat
from faguan_engine.contract.roster import SEPARATORS
from faguan_engine.game import judge_todo, people, rollcall, starting
from faguan_engine.game.context import Step
from faguan_engine.model import limits
from faguan_engine.model.inputs import MENTION
from faguan_engine.model.snapshot import Player

_AND = re.compile(rf"(?<=[\d号])[{texts.AND}](?=\d)|(?<=\d号)(?=\d+号(?:[{SEPARATORS}]|\d|$))")


def _seats_and_reason(step: Step, text: str) -> tuple[list[Seat], str]:
    """The seats that `text` starts with, and the rest. A reason may begin like a seat: `2 次溺水`, `5号举报的`."""
    roster = step.turn.roster
    first, rest = people.take_seat(step, _AND.sub(" ", text))
    seats = [first]
    while found := roster.match(rest):
        seat, after = found
        typed = rest.removesuffix(after)
        if after and (typed[-1] not in SEPARATORS or after.startswith(texts.UNITS)):
            break
        seats.append(seat)
        rest = after
    return list(dict.fromkeys(seats)), rest


def _ask_to_remove(step: Step, text: str) -> list[Request]:
    seats, reason = _seats_and_reason(step, text)
    requests = []
    for seat in seats:
        who = step.turn.roster.label(seat)
        if not step.turn.is_in(seat):
            raise Refusal(commands_texts.OUT_ALREADY.format(who=who))
        what = texts.REMOVE.format(who=who)
        requests.append(Request(what=what, arguments=str(seat), target=seat, runs_with=f"{seat}号 {reason}"))
    return requests


@command(
    "移出",
    args="目标… [理由]",
    seats=limits.PLAYERS,
    help="让玩家出局并公布理由，或移出报名名单",
    example="/移出 3 5",
    players=ForPlayers.MAJORITY,
    request=_ask_to_remove,
    who=Who.JUDGE,
    when=When.LIVE,
    replayed=True,
)
def remove(step: Step, text: str) -> None:
    if not step.playing:
        _strike(step, text)
        return
    seats, reason = _seats_and_reason(step, text)
    by_judge = step.game.sees_secrets(step.sender)
    for place, seat in enumerate(seats):
        # An earlier removal may have ended the game, or taken this player with it.
        if not place or (step.playing and step.turn.is_in(seat)):
            judge_todo.seat_dealt_with(step, seat)
            intervene(step, Intervention(Ruling.REMOVE, seat, reason, by_judge=by_judge))


def _strike(step: Step, text: str) -> None:
    for player in _on_the_list(step, text):
        if step.game.live:  # the opener's going may have called it off
            rollcall.strike(step, player)
    step.confirm(texts.STRUCK)
    starting.deal_if_full(step)


def _on_the_list(step: Step, text: str) -> list[Player]:
    """Whom `text` names: by the seats that they have now, or as members of the group."""
    game = step.game
    if not game.policy.secret_signup and step.turn.roster.match(people.spell_mentions(text, game)):
        return [game.players[seat - 1] for seat in _seats_and_reason(step, text)[0]]
    first, rest = people.take_member(step, text)
    listed = {player.account: player for player in game.signed_up}
    accounts = dict.fromkeys([first.account, *MENTION.findall(rest)])
    if not listed.keys() >= accounts.keys():
        raise Refusal(texts.NOT_ON_THE_LIST)
    return [listed[account] for account in accounts]

"""In a casual game the players decide together what a judge would."""

from collections.abc import Sequence

from msgspec import Struct

from faguan_engine.commands import texts
from faguan_engine.contract import Refusal, Seat
from faguan_engine.game.context import Step

_MERGE = "requests"


class Request(Struct, frozen=True, kw_only=True):
    """What a player has asked for, however they typed it."""

    what: str  # in words
    arguments: str = ""  # what the others have to send after the verb
    target: Seat = 0  # who has no say in it
    detail: str = ""  # whatever else tells it from another request with the same verb and target
    own_affair: bool = False  # it concerns the sender alone, so nobody else need agree
    runs_with: str = ""  # the argument with which the command then runs, if not the one that was typed last


def carried(step: Step, verb: str, requests: Sequence[Request]) -> list[Request]:
    """Count the sender for each request. Returns those that over half of the voters have now sent in this phase."""
    passed = []
    repeats = []
    for request in requests:
        try:
            if request.own_affair or _count(step, verb, request):
                passed.append(request)
        except _Repeated as repeat:
            repeats.append(repeat)
    if len(repeats) == len(requests):
        raise Refusal(repeats[0].text)
    return passed


def last_detail(step: Step, verb: str) -> str:
    """The `detail` of the latest request with this verb that is still open. Empty if there is none."""
    keys = [key.split(" ", 2) for key in step.game.desk.requests]
    return next((detail for asked, _, detail in reversed(keys) if asked == verb), "")


class _Repeated(Refusal):
    """The sender has been counted for this request already."""


def _count(step: Step, verb: str, request: Request) -> bool:
    game = step.game
    turn = step.turn
    voters = _voters(step, request.target)
    if step.seat not in voters and step.seat != request.target:
        raise Refusal(texts.ONLY_THOSE_IN.format(verb=verb))
    key = f"{verb} {request.target} {request.detail}"
    earlier = game.desk.requests.get(key, [])
    backers = {game.seat_of(account) for account in (*earlier, step.sender)} & voters
    needed = len(voters) // 2 + 1
    if len(backers) >= needed or not voters:
        game.desk.requests.pop(key, None)
        step.announce(texts.CARRIED.format(what=request.what))
        return True
    if step.sender in earlier:
        raise _Repeated(texts.REQUESTED_ALREADY.format(missing=needed - len(backers)))
    game.desk.requests[key] = [*earlier, step.sender]
    told = (texts.SECONDED if earlier else texts.REQUESTED).format(
        who=turn.roster.label(step.seat),
        what=request.what,
        count=len(backers),
        needed=needed,
        command=f"/{verb} {request.arguments}".strip(),
    )
    step.announce(told, merge=_MERGE)
    step.confirm(told)
    return False


def _voters(step: Step, target: Seat) -> set[Seat]:
    """Who has a say: the people still in, less the target. With none of those, the people who are out."""
    people = set(step.turn.people) - {target}
    return (people & step.turn.living()) or people

"""The judge reads a team's talk, and finds the team that a command names."""

from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.commands.history import numbers_in, page_of
from faguan_engine.contract import Onlooker, Refusal, Seat
from faguan_engine.contract.roster import SEPARATORS
from faguan_engine.game import people
from faguan_engine.game.context import Step
from faguan_engine.model.effects import Kind
from faguan_engine.texts import talk as say


def _teams(step: Step) -> dict[str, list[Seat]]:
    """Those still in, by each name that the judge may have for some of them: a role, a side, or their team talk."""
    turn = step.turn
    teams: dict[str, dict[Seat, None]] = {}
    for row in turn.view(Onlooker.JUDGE).rows:
        for name in (row.role, row.side, turn.view(row.seat).channel) if row.alive else ():
            if name:
                teams.setdefault(name, {})[row.seat] = None
    return {name: list(seats) for name, seats in teams.items()}


def take_seats(step: Step, text: str) -> tuple[list[Seat], str]:
    """The player or the whole team that `text` starts with, and the rest of it."""
    roster, text = step.turn.roster, people.plain(text, step.game).lstrip(SEPARATORS)
    if not roster.match(text):
        for name, seats in _teams(step).items():
            if text.startswith(name) and text[len(name) :][:1] in ("", *SEPARATORS):
                return seats, text[len(name) :].lstrip(SEPARATORS)
    seat, rest = roster.take(text)
    return [seat], rest


@command(
    "看密谈",
    args="[目标|队伍] [页]",
    help="读一位玩家或一队人的密谈；不写则读全部",
    example="/看密谈 杀手",
    aliases=("密谈记录",),
    who=Who.DESK,
    when=When.DEALT,
)
def read_team_talk(step: Step, text: str) -> None:
    everyone = not text or text.startswith(say.EVERYONE)
    seats, rest = ([], text.removeprefix(say.EVERYONE)) if everyone else take_seats(step, text)
    page = next(iter(numbers_in(rest, 1, say.WHOSE_TALK)), None)
    # A line is filed once for each seat that heard it.
    heard = (record for record in step.recorded(Kind.TEAM) if everyone or int(record.key) in seats)
    lines = dict.fromkeys(f"{step.turn.clock(record.at)[:-3]} {line}" for record in heard for line in record.lines)
    if not lines:
        raise Refusal(say.NO_TEAM_TALK)
    named = say.EVERYONE if everyone else people.plain(text, step.game).removesuffix(rest).strip()
    step.reply(page_of(lines, page, f"/看密谈 {named}"))

"""The judge reads a team's talk, and finds the team that a command names."""

from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.commands.desk import texts
from faguan_engine.commands.paging import optional_number, page_of
from faguan_engine.commands.play.history import require_kept
from faguan_engine.contract import Onlooker, Refusal, Seat
from faguan_engine.contract.roster import SEPARATORS
from faguan_engine.game import people
from faguan_engine.game.context import Step
from faguan_engine.model.effects import Kind
from faguan_engine.views import wording


def _teams(step: Step, *, with_the_out: bool) -> dict[str, list[Seat]]:
    """The seats of each team, by every name that the judge may have for it: a role, a side, or its team talk."""
    turn = step.turn
    teams: dict[str, list[Seat]] = {}
    for row in turn.view(Onlooker.JUDGE).rows:
        if row.alive or with_the_out:
            for name in filter(None, dict.fromkeys((row.role, row.side, turn.view(row.seat).channel))):
                teams.setdefault(name, []).append(row.seat)
    return teams


def take_seats(step: Step, text: str, *, with_the_out: bool = False) -> tuple[list[Seat], str]:
    """The player or the whole team that `text` starts with, and the rest of it."""
    text = people.spell_mentions(text, step.game).lstrip(SEPARATORS)
    try:
        seat, rest = step.turn.roster.take(text)
    except Refusal as no_player:
        teams = _teams(step, with_the_out=with_the_out)
        for name, seats in teams.items():
            if (after := people.after_word(text, name)) is not None:
                return seats, after
        raise Refusal(wording.lines(no_player.text, texts.OR_A_TEAM.format(teams=" ".join(teams)))) from None
    return [seat], rest


@command(
    "看密谈",
    args="[目标|队伍] [页]",
    seats=1,
    help="读一位玩家或一队人的密谈；不写则读全部",
    example="/看密谈 杀手",
    aliases=("密谈记录",),
    who=Who.DESK,
    when=When.DEALT,
    looks_back=True,
)
def read_team_talk(step: Step, text: str) -> None:
    everyone = not text or text.startswith(texts.EVERYONE)
    if everyone:
        seats = list(step.turn.roster.seats)
        rest = text.removeprefix(texts.EVERYONE)
    else:
        seats, rest = take_seats(step, text, with_the_out=True)
    page = optional_number(rest, texts.WHOSE_TALK)
    # A line is filed once for each seat that heard it.
    heard = (record for record in step.recorded(Kind.TEAM) if int(record.key) in seats)
    lines = dict.fromkeys(
        f"{step.turn.clock_to_the_minute(record.at)} {line}" for record in heard for line in record.lines
    )
    if not lines:
        require_kept(step)
        raise Refusal(texts.NO_TEAM_TALK)
    named = texts.EVERYONE if everyone else people.spell_mentions(text, step.game).removesuffix(rest).strip()
    step.reply(page_of(lines, page, f"/看密谈 {named}"))

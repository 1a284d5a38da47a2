"""Leaving the game, and how the group is told."""

from collections.abc import Iterable

from faguan_engine.contract import Seat, Turn
from faguan_rules.zimo import teams, texts
from faguan_rules.zimo.state import Exit, Game, Player


def put_out(game: Game, seats: Iterable[Seat], cause: Exit) -> None:
    for seat in seats:
        if game[seat].alive:
            game[seat].out_in = game.round
            game.exits[seat] = cause


def announce_early(game: Game, turn: Turn) -> None:
    """Say who is out already, and so has no part in what follows. Their roles wait for the results."""
    for cause in (Exit.ESSAY, Exit.SUICIDE):
        if gone := _gone(game, cause):
            turn.announce(texts.OUT_ALREADY.format(cause=texts.EXITS[cause], names=turn.roster.labels(gone)))


def reveal(game: Game, title: str, turn: Turn) -> None:
    public = []
    truth = []
    for cause in Exit:
        gone = [game[seat] for seat in _gone(game, cause)]
        for player in gone:
            player.shown = teams.role_shown(game, player)
        if gone:
            public.append(texts.EXITS[cause] + "、".join(_exit_text(player, player.shown, turn) for player in gone))
            truth.append(texts.EXITS[cause] + "、".join(_exit_text(player, player.role, turn) for player in gone))
    turn.announce("\n".join([f"【{title}】", *(public or [texts.NOBODY_OUT])]))
    turn.record(title, truth or [texts.NOBODY_OUT])
    chart(game, (Exit.VOTE, Exit.GUESS), turn)
    game.exits = {}
    game.tied = []


def chart(game: Game, causes: Iterable[Exit], turn: Turn) -> None:
    turn.chart_exits("", {seat: texts.IN_BRIEF[cause] for cause in causes for seat in _gone(game, cause)})


def _gone(game: Game, cause: Exit) -> list[Seat]:
    # By seat: any other order would tell the struck from the blown up.
    return sorted(seat for seat in game.exits if game.exits[seat] is cause)


def _exit_text(player: Player, role: str | None, turn: Turn) -> str:
    return texts.SHOWN.format(who=turn.roster.label(player.seat), role=role)

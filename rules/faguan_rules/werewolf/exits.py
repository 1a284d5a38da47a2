"""Leaving the game, and who goes along."""

from collections.abc import Iterable, Mapping

from faguan_engine.contract import Seat, Turn
from faguan_rules.werewolf import texts
from faguan_rules.werewolf.state import Due, Game, Role
from faguan_rules.xuetang.options import REVEAL

Fates = dict[Seat, list[str]]
"""Who goes out, each with the causes that the chronicle gives."""


def spread(game: Game, fates: Fates, marks: Mapping[Seat, Seat]) -> Fates:
    """Add, link by link, the lovers of those who go and the players whom they have marked."""
    fates = {seat: list(causes) for seat, causes in fates.items()}
    queue = list(fates)
    for seat in queue:
        following = [(lover, texts.HEARTBREAK) for lover in game[seat].lovers if lover not in fates]
        if seat in marks:
            following.append((marks[seat], texts.TAKEN_BY_HUNTER))
        for other, cause in following:
            if other in fates:
                fates[other].append(cause)
            elif game[other].alive:
                fates[other] = [cause]
                queue.append(other)
    return fates


def put_out(game: Game, seats: Iterable[Seat], turn: Turn) -> None:
    for seat in seats:
        player = game[seat]
        player.alive = False
        if turn.options.on(REVEAL):
            player.shown = True
        player.parting = player.role in (Role.HUNTER, Role.SCAPEGOAT)
        if seat == game.mayor:
            game.succession = Due.MIDDAY if game.dark else Due.DAWN


def named(game: Game, seats: Iterable[Seat], turn: Turn) -> str:
    """As the group reads them, and by seat: any other order would give away the cause."""
    names = []
    for seat in sorted(seats):
        label = turn.roster.label(seat)
        names.append(texts.with_role(label, game[seat].role) if game[seat].shown else label)
    return "、".join(names)


def chronicle(game: Game, fates: Fates, turn: Turn) -> list[str]:
    lines = [
        texts.FATE.format(who=texts.with_role(turn.roster.label(seat), game[seat].role), causes="，".join(causes))
        for seat, causes in fates.items()
    ]
    if any(game[seat].role is Role.TREE for seat in fates):
        lines.append(texts.TREE_FELL)
    return lines


def chart(column: str, fates: Fates, turn: Turn) -> None:
    brief = {seat: "、".join(texts.IN_BRIEF.get(cause, cause) for cause in causes) for seat, causes in fates.items()}
    turn.chart_exits(column, brief)


def call_on(game: Game, seats: Iterable[Seat], turn: Turn) -> None:
    """Ask those who have just gone for the decisions that they still have, the game going on."""
    for seat in seats:
        if seat == game.mayor and game.succession:
            turn.announce(texts.NAME_AN_HEIR.format(who=turn.roster.label(seat), due=texts.DUE[game.succession]))
        turn.prompt(seat)

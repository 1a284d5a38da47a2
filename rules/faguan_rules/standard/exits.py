"""Leaving the game: who goes along, who may shoot, and what the group is shown."""

from collections.abc import Iterable

from faguan_engine.contract import Seat, Table
from faguan_rules.standard import texts
from faguan_rules.standard.state import Cause, Fates, Game, Leaver, Player
from faguan_rules.standard.verbs import SHOOT

_DISARMING = {Cause.POISON, Cause.DUEL, Cause.EXPLOSION}


def with_charmed(game: Game, fates: Fates) -> Fates:
    """Add those whom a leaving 狼美人 takes with her. A duel or a removal does not come here."""
    joined = {seat: list(causes) for seat, causes in fates.items()}
    for seat in fates:
        charmed = game[seat].charmed
        if charmed and game[charmed].alive and Cause.CHARM not in joined.setdefault(charmed, []):
            joined[charmed].append(Cause.CHARM)
    return joined


def may_shoot(player: Player, causes: Iterable[Cause]) -> bool:
    others = set(causes) - {Cause.CHARM}
    return player.has(SHOOT) and bool(others) and not others & _DISARMING


def put_out(game: Game, seat: Seat) -> None:
    player = game[seat]
    player.alive = False
    game.day.anyone_left = True
    if game.rules.reveal:
        player.shown = player.role


def send_to_parting(game: Game, fates: Fates, *, last_words: bool = True) -> None:
    for seat in sorted(fates):
        put_out(game, seat)
        game.parting.append(Leaver(seat, last_words=last_words, armed=may_shoot(game[seat], fates[seat])))


def named(game: Game, seats: Iterable[Seat], table: Table) -> str:
    """For the group, by seat: any other order would give away the cause."""
    label = table.roster.label
    return "、".join(label(seat) + (f"（{game[seat].shown}）" if game[seat].shown else "") for seat in sorted(seats))


def with_role(game: Game, seat: Seat, table: Table) -> str:
    return f"{table.roster.label(seat)}（{game[seat].role}）"


def explained(game: Game, fates: Fates, table: Table) -> list[str]:
    """For the chronicle."""
    lines = []
    for seat, causes in sorted(fates.items()):
        why = "、".join(texts.CAUSES[cause] for cause in causes)
        line = texts.OUT.format(who=with_role(game, seat, table), why=why)
        if game[seat].has(SHOOT) and not may_shoot(game[seat], causes):
            line += texts.NO_SHOT
        lines.append(line)
    return lines

"""Leaving the game: who goes along, who may shoot, and what the group is shown."""

from collections.abc import Iterable, Sequence

from faguan_engine.contract import Roster, Seat
from faguan_rules.standard import cast, story, texts
from faguan_rules.standard.effects import Bond
from faguan_rules.standard.state import NOBODY, Cause, Exit, Fates, Game, Leaver, Player


def with_followers(game: Game, fates: Fates, tonights: Sequence[Bond] = ()) -> Fates:
    """Add whoever follows these out, and whoever follows them. A removal does not come here."""
    lasting = [bond for role, player in cast.by_role(game) if role.bonds for bond in role.bonds(game, player)]
    unused = [bond for bond in (*tonights, *lasting) if game[bond.follower].alive]
    joined = {seat: list(causes) for seat, causes in fates.items()}
    while due := [bond for bond in unused if _pulls(bond, joined.get(bond.leader, []))]:
        for bond in due:
            unused.remove(bond)
            joined.setdefault(bond.follower, []).append(bond.cause)
    return joined


def _pulls(bond: Bond, causes: Sequence[Cause]) -> bool:
    # Where two are bound to each other, the one who only follows does not pull back.
    return any(cause != bond.cause for cause in causes) and set(causes).isdisjoint(bond.unless)


def may_shoot(player: Player, causes: Sequence[Cause]) -> bool:
    struck = any(not cause.follows for cause in causes)
    return cast.has_gun(player) and struck and not any(cause.disarms for cause in causes)


def put_out(game: Game, seat: Seat, seen_as: str, by: Seat = NOBODY) -> None:
    player = game[seat]
    player.alive = False
    player.exit = Exit(seen_as, game.round, by)
    game.day.anyone_left = True
    if game.rules.reveal:
        player.shown = player.role


def leave(game: Game, struck: Fates, by: Seat = NOBODY) -> Fates:
    """Send to the parting those whom one event strikes by day, their followers, and any dead of the night.

    It returns them all, with their causes. The night's dead are untold only at dawn, or in the election before it.
    """
    night_dead = game.night.fates
    game.night.fates = {}
    by_day = with_followers(game, struck)
    fates = {seat: night_dead.get(seat, []) + by_day.get(seat, []) for seat in sorted(night_dead | by_day)}
    for seat, causes in fates.items():
        died_in_the_night = seat in night_dead and seat not in struck
        if seat in struck:
            put_out(game, seat, struck[seat][0].seen_as, NOBODY if seat == by else by)
        else:
            put_out(game, seat, "night" if died_in_the_night else "followed")
        last_words = game.round == 1 or not died_in_the_night
        game.parting.append(Leaver(seat, last_words=last_words, armed=may_shoot(game[seat], causes)))
    return fates


def named(game: Game, seats: Iterable[Seat], roster: Roster) -> str:
    """The players as the group is told them, sorted by seat: any other order would give away the cause."""
    return "、".join(
        roster.label(seat) + (f"（{game[seat].shown}）" if game[seat].shown else "") for seat in sorted(seats)
    )


def explained(game: Game, fates: Fates, roster: Roster) -> list[str]:
    """The chronicle's line for each player who leaves, with their role and the cause."""
    lines = []
    for seat, causes in sorted(fates.items()):
        line = texts.OUT.format(who=story.with_role(game, seat, roster), why=story.why(causes))
        if cast.has_gun(game[seat]) and not may_shoot(game[seat], causes):
            line += texts.NO_SHOT
        lines.append(line)
    return lines


def awaiting_dawn(game: Game, roster: Roster) -> list[str]:
    """The chronicle's lines for the night's dead who have yet to leave, in case the game ends first."""
    return [
        texts.AWAITS_DAWN.format(who=story.with_role(game, seat, roster), why=story.why(causes))
        for seat, causes in sorted(game.night.fates.items())
    ]

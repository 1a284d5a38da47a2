"""What exits and the passing rounds do to roles and teams: stars, merges and the killers' disguise."""

from collections.abc import Sequence

from faguan_engine.contract import Seat, Table, Turn
from faguan_rules.zimo import hiring, texts
from faguan_rules.zimo.state import KILLERS, STARS, VILLAINS, Game, Player, Role


def regroup(game: Game, turn: Turn) -> None:
    """Bring roles and teams up to date. It does nothing where they already are."""
    _fire_stars(game, turn)
    if not game.early:
        for star in game.survivors(*STARS):
            star.role = Role.RANGER
        earned = [(player, side) for player in hiring.undecided(game) if (side := hiring.earned_side(player))]
        hiring.join(earned, turn)
    dealt = len([player for player in game.players if player.role in KILLERS])
    left = len(game.survivors(*KILLERS))
    if 2 * left < dealt or not game.early:
        game.villains_merged = True
    if 2 * left <= dealt or game.villains_merged or game.has_fired(Role.CHAOS_STAR):
        game.killers_merged = True
    # A merge is never announced: under 混沌星 the group does not know how many killers are left.
    for player in introduce(game):
        turn.tell(player.seat, texts.MERGED.format(mates=team_text(game, game.mates_in(player), turn)))


def _fire_stars(game: Game, turn: Turn) -> None:
    for star in game.players:
        if star.role not in STARS or not 0 < star.out_in <= game.rounds_done or star.seat in game.fired:
            continue
        if not game.has_fired(star.role):
            line = texts.CHAOS_FIRED if star.role is Role.CHAOS_STAR else texts.SOPHIST_FIRED
            turn.announce(line)
            turn.record(texts.STAR_TITLE, [line])
            if star.role is Role.CHAOS_STAR:
                game.numbering = game.living(*KILLERS)
                game.may_number = True
                turn.tell(game.numbering, texts.NUMBER_YOURSELVES.format(order=numbering_text(game, turn)))
        game.fired.append(star.seat)


def _team(game: Game, role: Role) -> tuple[Role, ...]:
    if role in VILLAINS and game.villains_merged:
        return VILLAINS
    if role in KILLERS:
        return KILLERS if game.killers_merged else (role,)
    return (role,) if role is Role.SWORDSMAN else ()


def introduce(game: Game) -> list[Player]:
    """Let the living know their teams, and give those who have met someone new."""
    met = []
    for player in game.survivors():
        team = [other.seat for other in game.survivors() if other.role in _team(game, player.role)]
        if strangers := [seat for seat in team if seat != player.seat and seat not in player.mates]:
            player.mates = sorted(player.mates + strangers)
            met.append(player)
    return met


def team_text(game: Game, seats: Sequence[Seat], table: Table) -> str:
    names = []
    for seat in seats:
        text = texts.SHOWN if game[seat].alive else texts.MATE_OUT
        names.append(text.format(who=table.roster.label(seat), role=game[seat].role.label))
    return "、".join(names)


def numbering_text(game: Game, table: Table) -> str:
    return " → ".join(map(table.roster.label, game.numbering))


def renumber(game: Game, sender: Seat, order: Sequence[Seat], turn: Turn) -> None:
    killers = game.living(*KILLERS)
    # Those who are out keep the number under which they were shown.
    fresh = iter(order)
    game.numbering = [next(fresh) if game[seat].alive else seat for seat in game.numbering]
    line = texts.RENUMBERED.format(who=turn.roster.label(sender), order=numbering_text(game, turn))
    turn.reply(line)
    turn.tell([seat for seat in killers if seat != sender], line)


def role_shown(game: Game, player: Player) -> str:
    """What the group is told of a player who is out."""
    if player.seat in game.numbering:
        lower = game.numbering[: game.numbering.index(player.seat)]
        if any(game[seat].alive for seat in lower):
            return Role.RANGER.label
    return player.role.label

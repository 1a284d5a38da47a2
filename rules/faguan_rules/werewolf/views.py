"""What the group, a player and the judge each know."""

from faguan_engine.contract import Onlooker, Row, Table, View, Viewer
from faguan_rules import common
from faguan_rules.werewolf import day, lovers, mayor, night, texts, victory
from faguan_rules.werewolf.state import Game, Phase, Player, Role, Skill
from faguan_rules.xuetang import count, house


def view(game: Game, viewer: Viewer, table: Table) -> View:
    seen = _public(game, table)
    if viewer is Onlooker.JUDGE:
        _add_everything(seen, game, table)
    elif viewer is not Onlooker.PUBLIC:
        _add_own(seen, game, game[viewer], table)
    return seen


def _public(game: Game, table: Table) -> View:
    seen = View([_public_row(game, player, table) for player in game.players])
    if game.succession:
        seen.notes.append(texts.VACANT.format(who=table.roster.label(game.mayor), due=texts.DUE[game.succession]))
    if game.pk:
        seen.notes.append(texts.TIED.format(who=table.roster.labels(game.pk.box.candidates)))
    if game.phase is Phase.ELECTION:
        seen.ballots = [texts.SECRET_BALLOT]
    elif (box := game.open_box) and game.phase is not Phase.PK_DEBATE:
        seen.ballots = count.board(box, table, judge=False)
        seen.waiting = box.waiting()
        seen.votes = box.standing()
    return seen


def _public_row(game: Game, player: Player, table: Table) -> Row:
    is_mayor = player.alive and player.seat == game.mayor
    box = None if game.phase is Phase.ELECTION else game.open_box
    tags = []
    if is_mayor:
        tags.append(texts.MAYOR)
    if player.last_words:
        tags.append(texts.TAG_LAST_WORDS)
    return Row(
        player.seat,
        player.alive,
        shown=player.role.value if player.shown else None,
        tags=tags,
        silent=not _may_speak(game, player),
        facts={
            "vote": count.vote_fact(box, player.seat, table.roster),
            "mayor": is_mayor,
            "last_words": player.last_words,
        },
    )


def _may_speak(game: Game, player: Player) -> bool:
    if game.phase is Phase.OVER:
        return True
    return not game.dark and (player.alive or player.last_words)


def _reveal(row: Row, game: Game, player: Player, table: Table) -> None:
    """Add what a player knows of themselves."""
    roster = table.roster
    row.role = player.role.value
    row.side = player.side.value
    row.facts["vote"] = count.vote_fact(game.open_box, player.seat, roster)
    row.facts["learned"] = {roster.name(seat): kind.value for seat, kind in player.learned.items()}
    row.facts["lovers"] = [roster.name(seat) for seat in player.lovers]


def _add_own(seen: View, game: Game, player: Player, table: Table) -> None:
    roster = table.roster
    _reveal(seen.rows[player.seat - 1], game, player, table)
    side = common.WOLF_SIDE_NAMES.get(player.side, player.side)
    notes = [common.YOU_ARE.format(role=player.role, side=side), texts.ABILITIES[player.role]]
    also = texts.PARITY_GOAL if player.wolf and house.parity(table.options) else ""
    notes.append(common.GOAL.format(goal=texts.GOALS[player.side] + also))
    if player.wolf:
        notes += _pack_notes(game, player, table)
        _add_pack(seen, game, player)
    if player.lovers:
        notes += lovers.describe(game, player, roster)
    if player.powerless:
        notes.append(texts.POWERLESS)
    elif player.role is Role.WITCH and player.alive and game.phase is Phase.LATE_NIGHT and not game.withered:
        notes.append(texts.victim(game.night.victim, roster))
    if game.phase is Phase.ELECTION and game.box and (target := game.box.standing().get(player.seat)):
        notes.append(texts.ELECTOR.format(who=roster.label(target)))
    notes += _memory(player, table)
    notes += [texts.STANDING.format(order=texts.order(skill, seats, roster)) for skill, seats in player.orders.items()]
    seen.notes = notes
    # For computers, the same facts by seat.
    seen.rows[player.seat - 1].facts |= {
        "checked": dict(player.learned),
        "beloved": list(player.lovers),
    }


def _fellows(game: Game, wolf: Player) -> list[Player]:
    """The rest of the pack, those who are out included."""
    return [other for other in game.dealt(Role.WOLF) if other is not wolf]


def _pack_notes(game: Game, wolf: Player, table: Table) -> list[str]:
    team = [(table.roster.label(fellow.seat), fellow.alive) for fellow in _fellows(game, wolf)]
    notes = [common.mates(team) if team else texts.LONE_WOLF]
    if wolf.alive and game.dark and game.night.bite:
        notes.append(texts.pack_order(game.night.bite, table.roster))
    return notes


def _add_pack(seen: View, game: Game, wolf: Player) -> None:
    fellows = _fellows(game, wolf)
    for fellow in fellows:
        seen.rows[fellow.seat - 1].role = fellow.role.value
        seen.rows[fellow.seat - 1].side = fellow.side.value
    if wolf.alive and fellows:
        seen.team = game.mates(wolf)
        seen.channel = texts.PACK


def _memory(player: Player, table: Table) -> list[str]:
    """What earlier nights have left a player with."""
    roster = table.roster
    lines = [texts.CHECKED.format(who=roster.label(seat), answer=kind) for seat, kind in player.learned.items()]
    if player.role is Role.WITCH:
        left = [name for potion, name in texts.POTIONS.items() if potion not in player.spent]
        lines.append(texts.POTIONS_LEFT.format(potions="、".join(left)) if left else texts.NO_POTIONS)
    if player.guarded:
        lines.append(texts.GUARDED.format(who=roster.label(player.guarded)))
    return lines


def _add_everything(seen: View, game: Game, table: Table) -> None:
    roster = table.roster
    seen.tally = dict(game.tally)
    for row, player in zip(seen.rows, game.players, strict=True):
        _reveal(row, game, player, table)
        if player.lovers:
            row.tags.append(texts.LOVER)
        if player.wounded:
            row.tags.append(texts.TAG_WOUNDED)
    if game.phase is Phase.OVER:
        return
    if box := game.open_box:
        weight = mayor.election_weight(game, box) if game.phase is Phase.ELECTION else day.weight(game)
        seen.ballots = count.board(box, table, judge=True, weight=weight)
    if game.withered:
        seen.notes.append(texts.WITHERED)
    if game.eloped:
        seen.notes.append(texts.LOVERS_HAVE_ELOPED)
    for player in game.players:
        lines = _memory(player, table)
        if listed := player.orders.get(Skill.LIST):
            lines.append(texts.order(Skill.LIST, listed, roster))
        seen.notes += [f"{player.role}（{roster.label(player.seat)}）{line}" for line in lines]
        if player.parting or player.last_words or (game.succession and player.seat == game.mayor):
            seen.owing.append(player.seat)
    seen.unsettled = night.standing_orders(game, table)
    seen.notes += seen.unsettled
    seen.todo = game.surrender.todo(victory.teams(game))

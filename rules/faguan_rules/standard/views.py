"""What the group, a player and the judge each know."""

from faguan_engine.contract import Onlooker, Row, Seat, Table, View, Viewer
from faguan_rules import common
from faguan_rules.standard import exits, night, texts, voting
from faguan_rules.standard.roles import Role
from faguan_rules.standard.state import NOBODY, Game, Phase, Player
from faguan_rules.standard.verbs import CHECK, HEAL, POISON


def view(game: Game, viewer: Viewer, table: Table) -> View:
    votes = voting.standing(game) if viewer is Onlooker.JUDGE else voting.in_the_open(game)
    seen = View([_public_row(game, player) for player in game.players], tally=dict(game.tally))
    seen.notes = _public_notes(game, table)
    seen.waiting = voting.waiting(game)
    if game.voting:
        seen.ballots = voting.board(game, votes, table)
    if viewer is Onlooker.JUDGE:
        _add_everything(seen, game, table)
    elif viewer is not Onlooker.PUBLIC:
        _add_own(seen, game, game[viewer], table)
        votes |= {seat: target for seat, target in voting.standing(game).items() if seat == viewer}
    for row in seen.rows:
        row.facts["vote"] = [table.roster.name(votes[row.seat])] if votes.get(row.seat) else []
    seen.votes = {seat: target for seat, target in (votes if game.voting else game.last_votes).items() if target}
    return seen


def _public_row(game: Game, player: Player) -> Row:
    leaver = game.leaver(player.seat)
    last_words = bool(leaver and leaver.last_words and not leaver.passed)
    is_sheriff = player.seat == game.sheriff
    running = player.seat in game.race.candidates
    tags = {
        texts.VIEWS_SHERIFF: is_sheriff,
        texts.RUNNING: running,
        texts.NO_VOTE: player.spared,
        texts.VIEWS_LAST_WORDS: last_words,
    }
    return Row(
        player.seat,
        player.alive,
        shown=player.shown.value if player.shown else None,
        tags=[tag for tag, holds in tags.items() if holds],
        silent=_is_silent(game, player),
        facts={"mayor": is_sheriff, "running": running, "last_words": last_words},
    )


def _is_silent(game: Game, player: Player) -> bool:
    if game.phase is Phase.PARTING:
        return not game.leaver(player.seat)
    return game.phase is not Phase.OVER and (game.dark or not player.alive)


def _public_notes(game: Game, table: Table) -> list[str]:
    if game.phase in (Phase.PK_DEBATE, Phase.PK_VOTE):
        return [texts.VIEWS_TIED.format(who=table.roster.labels(voting.candidates(game)))]
    awaited = [leaver.seat for leaver in game.parting if not leaver.passed]
    return [texts.PARTING.format(who=table.roster.labels(awaited))] if awaited else []


def _identify(row: Row, player: Player) -> None:
    row.role = player.role.value
    row.side = player.card.side.value


def _findings(game: Game, player: Player, table: Table) -> dict[str, str]:
    return {table.roster.name(seat): night.finding(game, seat) for seat in player.checked}


def _add_own(seen: View, game: Game, player: Player, table: Table) -> None:
    row = seen.rows[player.seat - 1]
    _identify(row, player)
    row.facts["learned"] = _findings(game, player, table)
    for seat in player.checked:
        seen.rows[seat - 1].side = game[seat].card.side.value
    goal = texts.WOLVES_GOALS[game.rules.goal] if player.wolf else texts.GOOD_GOAL
    seen.notes = [texts.YOU_ARE.format(role=player.role, side=texts.SIDES[player.card.side]), player.card.text]
    seen.notes.append(common.GOAL.format(goal=goal))
    if player.wolf:
        _add_pack(seen, game, player, table)
    if player.role is Role.WITCH and player.alive and game.phase is Phase.LATE_NIGHT:
        seen.notes.append(night.news_for_witch(game, player, table))
        row.facts["knife"] = game.night.victim if player.has(HEAL) else NOBODY
    seen.notes += _memory(game, player, table)
    order = game.night.orders.get(player.seat)
    if game.dark and order and order.verb != CHECK.name:
        seen.notes.append(texts.TAKEN.format(verb=order.verb, who=table.roster.label(order.target)))
    if player.seat in voting.standing(game):
        seen.notes.append(texts.own_ballot(game.ballots[player.seat].target, table.roster))


def _add_pack(seen: View, game: Game, player: Player, table: Table) -> None:
    mates = [other for other in game.players if other.wolf and other is not player]
    for mate in mates:
        _identify(seen.rows[mate.seat - 1], mate)
    listed = [(_as_mate(game, mate.seat, table), mate.alive) for mate in mates]
    seen.notes.append(common.mates(listed) if mates else texts.LONE_WOLF)
    if not player.alive:
        return
    if not game.dark:
        seen.no_team = texts.TALK_AT_NIGHT
        return
    seen.team = [mate.seat for mate in mates if mate.alive]
    seen.channel = texts.PACK if mates else ""
    seen.rows[player.seat - 1].facts["choices"] = dict(game.night.choices)
    seen.notes += [texts.choice(wolf, target, table.roster) for wolf, target in game.night.choices.items()]


def _as_mate(game: Game, seat: Seat, table: Table) -> str:
    return table.roster.label(seat) if game[seat].role is Role.WOLF else exits.with_role(game, seat, table)


def _memory(game: Game, player: Player, table: Table) -> list[str]:
    """What earlier nights have left a player with."""
    label = table.roster.label
    lines = [texts.CHECKED.format(who=label(seat), answer=night.finding(game, seat)) for seat in player.checked]
    if player.role is Role.WITCH:
        left = [texts.POTIONS[potion.name] for potion in (HEAL, POISON) if player.has(potion)]
        lines.append(texts.potions(left) + texts.SELF_HEAL[game.rules.self_heal] + "。")
    if player.guarded:
        lines.append(texts.GUARDED.format(who=label(player.guarded)))
    if player.charmed:
        lines.append(texts.CHARMED.format(who=label(player.charmed)))
    return lines


def _add_everything(seen: View, game: Game, table: Table) -> None:
    for row, player in zip(seen.rows, game.players, strict=True):
        _identify(row, player)
        row.facts["learned"] = _findings(game, player, table)
        seen.notes += [f"{exits.with_role(game, player.seat, table)}{line}" for line in _memory(game, player, table)]
    seen.owing = [leaver.seat for leaver in game.parting]
    if game.dark:
        seen.notes += night.standing_orders(game, table)
    if game.phase is Phase.NOMINATION and game.race.ran:
        seen.notes.append(texts.VIEWS_RAN.format(who=table.roster.labels(sorted(game.race.ran))))
    seen.notes += [texts.UNTOLD.format(line=line) for line in exits.explained(game, game.night.fates, table)]

"""What the group, a player and the judge each know."""

from faguan_engine.contract import Onlooker, Row, Table, View, Viewer
from faguan_rules import common
from faguan_rules.classic import chronicle, manual, texts, victory
from faguan_rules.classic.rules import RELEASE_NIGHT, Rules
from faguan_rules.classic.state import SKILLS, TEAMS, Game, Phase, Player, Role
from faguan_rules.xuetang import count


def view(game: Game, rules: Rules, viewer: Viewer, table: Table) -> View:
    seen = _public(game, table)
    if viewer is Onlooker.JUDGE:
        _add_everything(seen, game, rules, table)
    elif viewer is not Onlooker.PUBLIC:
        _add_own(seen, game, rules, game[viewer], table)
    return seen


def _public(game: Game, table: Table) -> View:
    rows = [_public_row(game, player) for player in game.players]
    seen = View(rows, notes=_public_notes(game, table), tally=dict(game.tally))
    if box := game.open_box:
        debating = game.pk is not None and game.pk.debating
        seen.ballots = count.board(box, table, judge=False)
        seen.waiting = [] if debating else box.waiting()
        seen.votes = {} if box.sealed else box.standing()
    return seen


def _public_row(game: Game, player: Player) -> Row:
    isolated = game.is_isolated(player)
    return Row(
        player.seat,
        player.alive,
        shown=player.shown and player.shown.value,
        tags=[texts.ISOLATED_TAG] if isolated else [],
        silent=not _may_speak(game, player),
        facts={"isolated": isolated},
    )


def _may_speak(game: Game, player: Player) -> bool:
    if game.phase is Phase.OVER:
        return True
    if not player.alive:
        return player.seat in game.mourned
    return not game.dark and not game.is_isolated(player)


def _public_notes(game: Game, table: Table) -> list[str]:
    notes = []
    if game.isolated in game.living():
        notes.append(texts.ISOLATED_UNTIL.format(who=table.roster.label(game.isolated), night=RELEASE_NIGHT))
    if game.pk:
        notes.append(texts.PK.format(tied=table.roster.labels(game.pk.box.candidates)))
    return notes


def _add_own(seen: View, game: Game, rules: Rules, player: Player, table: Table) -> None:
    roster = table.roster
    team = [other for other in game.players if other.dealt is player.dealt] if player.dealt in TEAMS else [player]
    for found in player.findings:
        if found.role:
            seen.rows[found.target - 1].role = found.role.value
            seen.rows[found.target - 1].side = game[found.target].side.value
    for member in team:
        seen.rows[member.seat - 1].role = member.role.value
        seen.rows[member.seat - 1].side = member.side.value
    seen.rows[player.seat - 1].facts["last_words"] = game.has_last_words(player)

    notes = [common.YOU_ARE.format(role=player.role, side=player.side), _ability(game, rules, player, table)]
    if mates := [member for member in team if member is not player]:
        notes.append(common.mates([(roster.label(mate.seat), mate.alive) for mate in mates]))
    notes.append(common.GOAL.format(goal=manual.goal(player.side, rules)))
    notes += [texts.finding(found, roster) for found in player.findings]
    if player.aimed:
        notes.append(texts.earlier(SKILLS[player.dealt][0], player.aimed, roster))
    if act := game.standing(player):
        notes.append(texts.STANDING.format(order=texts.order(act, roster)))
    if game.is_isolated(player):
        notes.append(texts.YOU_ARE_ISOLATED.format(night=RELEASE_NIGHT))
    if game.has_last_words(player):
        notes.append(texts.YOUR_LAST_WORDS)
    seen.notes = notes
    if mates and player.seat in game.free():
        seen.team = [seat for seat in game.free(player.dealt) if seat != player.seat]
        seen.channel = player.dealt.value


def _ability(game: Game, rules: Rules, player: Player, table: Table) -> str:
    if player.spent:
        return texts.ANGEL_SPENT if player.dealt is Role.ANGEL else texts.DISARMED_CARD.format(role=player.dealt)
    if game.heir() == player.seat:
        return texts.HEIR
    return manual.ability(player.dealt, rules, table.options)


def _add_everything(seen: View, game: Game, rules: Rules, table: Table) -> None:
    roster = table.roster
    over = game.phase is Phase.OVER
    for row, player in zip(seen.rows, game.players, strict=True):
        row.role = player.role.value
        row.side = player.side.value
        row.facts |= {
            "vote": count.vote_fact(game.open_box, player.seat, roster),
            "learned": {roster.name(found.target): texts.answer(found) for found in player.findings},
            "last_words": game.has_last_words(player),
        }
        if player.role is not player.dealt:
            row.tags.append(texts.WAS_TAG.format(role=player.dealt))
        if player.alive and not over:
            row.tags += _secret_tags(game, player, table)
    seen.ballots = count.board(game.open_box, table, judge=True)
    seen.unsettled = [chronicle.act(game, act, roster) for act in game.orders]
    seen.notes += seen.unsettled
    seen.owing = [player.seat for player in game.players if game.has_last_words(player)]
    seen.todo = [] if over else game.surrender.todo(victory.teams(game, rules))


def _secret_tags(game: Game, player: Player, table: Table) -> list[str]:
    tags = []
    if player.needled:
        tags.append(texts.NEEDLED_TAG.format(night=player.needled))
    if player.spent and player.dealt is Role.ANGEL:
        tags.append(texts.REVIVAL_SPENT_TAG)
    if game.heir() == player.seat:
        tags.append(texts.HEIR_TAG)
    if player.seat in game.surrender.asked:
        tags.append(texts.SURRENDERS_TAG)
    if drownings := player.drownings.get(table.holder(player.seat)):
        tags.append(texts.DROWNED_TAG.format(times=drownings))
    return tags

"""What the group, a player and the judge each know."""

from faguan_engine.contract import Onlooker, Row, Table, View, Viewer
from faguan_rules import common
from faguan_rules.zimo import ballots, essays, hiring, schedule, teams, texts
from faguan_rules.zimo.state import KILLERS, STARS, Game, Phase, Player, Role, Side


def view(game: Game, viewer: Viewer, table: Table) -> View:
    seen = _public(game, table)
    if viewer is Onlooker.JUDGE:
        _add_everything(seen, game, table)
    elif viewer is not Onlooker.PUBLIC:
        _add_own(seen, game, game[viewer], table)
    return seen


def _public(game: Game, table: Table) -> View:
    masked = table.options.masked
    votes = {ballot.voter: ballot.standing for ballot in game.ballots}
    rows = [
        Row(
            player.seat,
            player.alive,
            shown=player.shown,
            silent=not (masked or player.alive or game.phase in (Phase.FINAL, Phase.OVER)),
            facts={"vote": [table.roster.name(seat) for seat in votes.get(player.seat, ())]},
        )
        for player in game.players
    ]
    last = game.overtime_count or game.day_count
    tally = {seat: int(votes) if votes == int(votes) else votes for seat, votes in last.votes.items()}
    seen = View(rows, notes=_public_notes(game, table), tally=tally)
    if ballots.is_open(game):
        seen.ballots = [*ballots.listing(game, {}, table), ballots.totals(ballots.count(game, {}), table)]
        # Under masks nobody is called out in the group.
        seen.waiting = [] if masked else ballots.absent(game)
    return seen


def _public_notes(game: Game, table: Table) -> list[str]:
    if game.phase is Phase.OVER:
        return []
    notes = []
    if game.phase is not Phase.FINAL:
        number = game.rounds_done + 1
        notes.append(texts.PLAN.format(round=number, plan=schedule.summary(game.plan(number))))
    if game.phase in (Phase.OVERTIME, Phase.FINAL):
        notes.append(texts.CANDIDATES.format(names=table.roster.labels(ballots.candidates(game))))
    if game.phase is Phase.GUESS:
        notes.append(
            texts.GUESSING.format(guesser=table.roster.label(game.guesser), who=table.roster.label(game.suspect))
        )
    notes += [texts.FIRED.format(star=star) for star in STARS if game.has_fired(star)]
    if letters := hiring.open_letters(game):
        label = table.roster.label
        entries = (
            texts.LETTER_LINE.format(number=number, who=label(letter.target)) for number, letter in letters.items()
        )
        notes.append(texts.LETTERS.format(letters="，".join(entries)))
    return notes


def _add_own(seen: View, game: Game, player: Player, table: Table) -> None:
    role = player.believed
    own = seen.rows[player.seat - 1]
    own.role = role.label
    own.side = player.side and player.side.value
    own.facts["on_duty"] = player.on_duty
    own.facts["named"] = sorted(seat for ballot in game.ballots for seat in ballot.standing)  # for computers
    for seat in player.mates:
        seen.rows[seat - 1].role = game[seat].role.label
        seen.rows[seat - 1].side = own.side

    notes = [common.YOU_ARE.format(role=role.label, side=player.side or texts.NO_SIDE)]
    if role in KILLERS and not game.killers_merged:
        notes[0] += texts.GROUP.format(letter=role[-1])
    if player.code and role is not Role.RANGER:
        notes[0] += texts.CODE.format(code=player.code)
    notes += [_ability(game, player), common.GOAL.format(goal=texts.GOALS[player.side])]
    if player.mates:
        notes.append(texts.MATES.format(mates=teams.team_text(game, player.mates, table)))
    if player.alive:
        notes += _standing_orders(game, player, table)
        seen.team = game.mates_in(player)
        seen.channel = texts.CHANNELS[player.side] if player.mates and player.side else ""
    seen.notes = notes


def _ability(game: Game, player: Player) -> str:
    if player.role is Role.OPEN_BOMB and not game.early:
        return texts.DUD
    if player.role is Role.MERCENARY and player.side is Side.VILLAINS:
        return texts.TURNCOAT
    return texts.ABILITIES[player.believed.label]


def _standing_orders(game: Game, player: Player, table: Table) -> list[str]:
    notes = []
    if player.seat in game.numbering:
        notes.append(texts.NUMBERING.format(order=teams.numbering_text(game, table)))
    if player.target:
        notes.append(texts.STRIKING.format(who=table.roster.label(player.target), progress=essays.progress(player)))
    elif player.on_duty:
        notes.append(texts.ON_DUTY if game.phase is Phase.AIM else texts.YOU_HAVE_NO_TARGET)
    return notes


def _add_everything(seen: View, game: Game, table: Table) -> None:
    for row, player in zip(seen.rows, game.players, strict=True):
        row.role = player.role.label
        row.side = player.side and player.side.value
        row.facts["on_duty"] = player.on_duty
        if player.shown and player.shown != player.role.label:
            row.tags.append(texts.SHOWN_TAG.format(role=player.shown))
        if player.code:
            row.tags.append(texts.CODE_TAG.format(code=player.code))
        if player.role in KILLERS and game.phase is not Phase.OVER:
            row.tags.append(texts.GROUP_TAG.format(letter=player.role[-1]))
    if game.phase is Phase.OVER:
        return
    if game.killers_merged:
        seen.notes.append(texts.ALL_MERGED if game.villains_merged else texts.KILLERS_MERGED)
    if game.numbering:
        seen.notes.append(texts.NUMBERING.format(order=teams.numbering_text(game, table)))
    for number, letter in enumerate(game.letters, 1):
        seen.notes.append(texts.SENDER.format(number=number, who=table.roster.label(letter.sender)))
    authors = essays.authors(game)
    seen.unsettled = [essays.entry(author, table) for author in authors]
    seen.notes += seen.unsettled
    unread = [author for author in authors if author.essay and not author.essay.read]
    seen.todo = [texts.TO_READ.format(entry=essays.entry(author, table), seat=author.seat) for author in unread]

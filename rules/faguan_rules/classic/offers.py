"""What each player may send now, and whom a phase is waiting for."""

from faguan_engine.contract import Offer, Roster, Seat, Table
from faguan_rules.classic import texts, victory
from faguan_rules.classic.night import knifed_angel
from faguan_rules.classic.rules import Rules
from faguan_rules.classic.state import GUNS, SKILLS, TEAMS, Game, Phase, Player, Role, Skill
from faguan_rules.xuetang import texts as xuetang_texts
from faguan_rules.xuetang.options import BLAST
from faguan_rules.xuetang.verbs import DONE, FORGO


def offered(game: Game, rules: Rules, seat: Seat, table: Table) -> list[Offer]:
    player = game[seat]
    return [
        *game.vote.offers(seat, why_no_vote(game, player)),
        *_night_offers(game, rules, player, table),
        *_floor_offers(seat, table),
        game.surrender.offer(seat, victory.teams(game, rules)),
    ]


def why_no_vote(game: Game, player: Player) -> str:
    if not player.alive:
        return xuetang_texts.OUT_CANNOT_VOTE
    if game.is_isolated(player):
        return texts.ISOLATED_CANNOT_VOTE
    return texts.VOTE_AFTER_SPEECHES if game.phase is Phase.SPEECH else xuetang_texts.NO_VOTE_NOW


def pending(game: Game, table: Table) -> dict[Seat, str]:
    if game.open_box:
        return game.vote.pending()
    waiting = {}
    for player in game.players:
        skill = game.skill_now(player)
        if not skill or game.standing(player) or player.seat in game.resting:
            continue
        if not _why_not(game, player, skill, table.roster):
            waiting[player.seat] = texts.reminder(skill)
    return waiting


def _floor_offers(seat: Seat, table: Table) -> list[Offer]:
    if not table.speaker:
        return []
    closed = "" if seat == table.speaker else texts.NOT_YOUR_TURN.format(who=table.roster.label(table.speaker))
    return [Offer(DONE.name, private=False, closed=closed, hint=texts.PASS_HINT)]


def _night_offers(game: Game, rules: Rules, player: Player, table: Table) -> list[Offer]:
    """The role's skills and /放弃, and by night /过."""
    offers = [_offer(game, rules, player, skill, table) for skill in SKILLS[player.dealt]]
    skill = game.skill_now(player)
    no_choice = _why_not(game, player, skill, table.roster) if skill else texts.NO_SKILL
    offers.append(Offer(FORGO.name, closed=no_choice))
    if game.dark:
        offers.append(Offer(DONE.name, closed="" if player.alive else texts.OUT, listed=False))
    return offers


def _offer(game: Game, rules: Rules, player: Player, skill: Skill, table: Table) -> Offer:
    closed = _why_not(game, player, skill, table.roster)
    if closed or skill is Skill.REVIVE:
        return Offer(skill.value, closed=closed, hint=texts.HINTS[skill])
    barred = {seat: texts.TARGET_ISOLATED for seat in game.living() if seat == game.isolated}
    if skill in (Skill.HUG, Skill.TAKE):
        barred[player.seat] = texts.NOT_YOURSELF
    targets = tuple(seat for seat in game.living() if seat not in barred)
    hint = texts.HINTS[skill]
    killer = player.dealt is Role.KILLER
    if killer and table.options.on(BLAST):
        hint += texts.BLAST_HINTS[rules.blast_candidates]
    own_side = game.crew(player.dealt) if player.dealt in TEAMS else []
    shunned = () if skill is Skill.NEEDLE else (player.seat, *own_side)
    return Offer(skill.value, targets, least=1, most=1, tail=killer, hint=hint, barred=barred, shunned=shunned)


def _why_not(game: Game, player: Player, skill: Skill, roster: Roster) -> str:
    """Why the player cannot use a skill of their role now; empty if they can."""
    if not player.alive:
        return texts.OUT
    if skill is Skill.TAKE:
        return "" if knifed_angel(game) == player.seat else texts.NOT_KNIFED
    if player.spent:
        return texts.NO_GUN if player.dealt in GUNS else texts.REVIVAL_SPENT
    if player.dealt is Role.DEVIL and game.heir() != player.seat:
        return texts.NO_KNIFE_YET
    if game.is_isolated(player) and player.seat not in game.crew(Role.POLICE):
        return texts.NO_ORDERS_IN_ISOLATION
    if game.phase is not Phase.NIGHT:
        return texts.TOO_LATE if game.dark else texts.NOT_NIGHT
    if player.dealt in TEAMS and (act := game.standing(player)):
        return texts.DECIDED.format(order=texts.order(act, roster))
    return ""

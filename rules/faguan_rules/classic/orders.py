"""Night orders: who may give which, taking them, and their lapsing."""

from faguan_engine.contract import Offer, Order, Roster, Seat, Table, Turn
from faguan_rules.classic.night import knifed_angel
from faguan_rules.classic.rules import Rules
from faguan_rules.classic.state import GUNS, SKILLS, TEAMS, Act, Game, Phase, Player, Role, Skill
from faguan_rules.classic.texts import orders as say
from faguan_rules.xuetang import blast
from faguan_rules.xuetang.options import BLAST
from faguan_rules.xuetang.verbs import DONE, FORGO


def offers(game: Game, rules: Rules, player: Player, table: Table) -> list[Offer]:
    """The role's skills and /放弃, and by night /过."""
    offered = [_offer(game, rules, player, skill, table) for skill in SKILLS[player.dealt]]
    skill = _skill_now(game, player)
    no_choice = _obstacle(game, player, skill, table.roster) if skill else say.NO_SKILL
    offered.append(Offer(FORGO.name, closed=no_choice))
    if game.dark:
        offered.append(Offer(DONE.name, closed="" if player.alive else say.OUT, listed=False))
    return offered


def pending(game: Game, table: Table) -> dict[Seat, str]:
    return {
        player.seat: say.reminder(skill)
        for player in game.players
        if (skill := _skill_now(game, player))
        and not _obstacle(game, player, skill, table.roster)
        and not standing(game, player)
        and player.seat not in game.resting
    }


def standing(game: Game, player: Player) -> Act | None:
    """The order that this player, or their team, has given in this part of the night."""
    skill = _skill_now(game, player)
    return next((act for act in game.acts if act.skill is skill and player.seat in owners(game, act)), None)


def owners(game: Game, act: Act) -> list[Seat]:
    """Whose order it is now."""
    giver = game[act.by]
    return game.crew(giver.dealt) if giver.dealt in TEAMS else [giver.seat] * giver.alive


def submit(game: Game, rules: Rules, order: Order, turn: Turn) -> None:
    player = game[order.seat]
    skill, earlier = _skill_now(game, player), standing(game, player)
    if order.verb == DONE.name or not skill:
        _rest(game, player)
        turn.reply(say.RESTS_ON.format(order=say.order(earlier, turn.roster)) if earlier else say.RESTS)
        return
    if earlier:
        game.acts.remove(earlier)
    if order.verb == FORGO.name and player.dealt not in TEAMS:
        _rest(game, player)
        turn.reply(say.FORGONE)
        return

    eligible = game.free(Role.KILLER)
    clause = blast.read(order.text, eligible, turn, rules.blast_candidates) if player.dealt is Role.KILLER else None
    act = Act(player.seat, skill, order.targets[0] if order.targets else 0, clause)
    game.acts.append(act)
    said = say.order(act, turn.roster)
    if player.dealt in TEAMS:
        turn.reply(say.TEAM_RECEIPT.format(order=said))
        mates = [seat for seat in owners(game, act) if seat != player.seat]
        turn.tell(mates, say.ECHO.format(who=turn.roster.label(player.seat), order=said))
    else:
        turn.reply(say.LONE_RECEIPT.format(order=said))


def lapse(game: Game, gone: Seat, turn: Turn) -> None:
    """Drop the orders aimed at a player who has left, and those that nobody is left to own."""
    for act in [act for act in game.acts if act.target == gone or not owners(game, act)]:
        game.acts.remove(act)
        seats = owners(game, act)
        game.resting = [seat for seat in game.resting if seat not in seats]
        turn.tell(seats, say.LAPSED.format(who=turn.roster.label(gone)))
        turn.prompt(seats)


def _rest(game: Game, player: Player) -> None:
    if player.seat not in game.resting:
        game.resting.append(player.seat)


def _skill_now(game: Game, player: Player) -> Skill | None:
    skills = SKILLS[player.dealt]
    return skills[-1 if game.phase is Phase.LATE_NIGHT else 0] if skills else None


def _offer(game: Game, rules: Rules, player: Player, skill: Skill, table: Table) -> Offer:
    closed = _obstacle(game, player, skill, table.roster)
    if closed or skill is Skill.REVIVE:
        return Offer(skill.value, closed=closed, hint=say.HINTS[skill])
    barred = {seat: say.TARGET_ISOLATED for seat in game.living() if seat == game.isolated}
    if skill in (Skill.HUG, Skill.TAKE):
        barred[player.seat] = say.NOT_YOURSELF
    targets = tuple(seat for seat in game.living() if seat not in barred)
    hint, killer = say.HINTS[skill], player.dealt is Role.KILLER
    if killer and table.options.on(BLAST):
        hint += say.BLAST_HINTS[rules.blast_candidates]
    return Offer(skill.value, targets, 1, 1, tail=killer, hint=hint, barred=barred)


def _obstacle(game: Game, player: Player, skill: Skill, roster: Roster) -> str:
    """Why the player cannot use a skill of their role now; empty if they can."""
    if not player.alive:
        return say.OUT
    if skill is Skill.TAKE:
        return "" if knifed_angel(game) == player.seat else say.NOT_KNIFED
    if player.spent:
        return say.NO_GUN if player.dealt in GUNS else say.REVIVAL_SPENT
    if player.dealt is Role.DEVIL and game.heir() != player.seat:
        return say.NO_KNIFE_YET
    if game.is_isolated(player) and player.seat not in game.crew(Role.POLICE):
        return say.ISOLATED
    if game.phase is not Phase.NIGHT:
        return say.TOO_LATE if game.dark else say.NOT_NIGHT
    if player.dealt in TEAMS and (act := standing(game, player)):
        return say.DECIDED.format(order=say.order(act, roster))
    return ""

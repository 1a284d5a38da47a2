"""Whose turn it is to write, and at whom they aim."""

from collections.abc import Sequence

from faguan_engine.contract import Seat, Turn
from faguan_rules.zimo import texts
from faguan_rules.zimo.state import KILLERS, VILLAINS, Game, Phase, Player, Role, Side


def _first_in_line(players: Sequence[Player], turns: int) -> list[Player]:
    return sorted(players, key=lambda player: (player.turns, player.seat))[:turns]


def _villains_due(game: Game) -> list[Player]:
    plan = game.plan(game.round + 1)
    if not game.early:
        return _first_in_line(game.survivors(*VILLAINS), plan.pooled)
    killers = game.survivors(*KILLERS)
    assassins = game.survivors(Role.ASSASSIN)
    if not killers:
        return _first_in_line(assassins, plan.group_a + plan.group_b + plan.assassins)
    if game.killers_merged:
        due = _first_in_line(killers, plan.group_a + plan.group_b)
    else:
        due = _first_in_line(game.survivors(Role.KILLER_A), plan.group_a)
        due += _first_in_line(game.survivors(Role.KILLER_B), plan.group_b)
    free_killers = [killer for killer in killers if killer not in due]
    return due + _first_in_line(assassins or free_killers, plan.assassins)


def assign(game: Game, turn: Turn) -> None:
    """Hand out the coming round's turns. Called again within `aim`, it tells only those for whom something changed."""
    due = _villains_due(game) + [player for player in game.survivors(Role.MERCENARY) if player.side is Side.VILLAINS]
    if game.plan(game.round + 1).swordsmen:
        due += game.survivors(Role.SWORDSMAN)
    for player in game.survivors():
        if player in due and not player.on_duty:
            call_up(game, player, turn)
        elif player.on_duty and player not in due:
            stand_down(player)
            turn.tell(player.seat, texts.TURN_WITHDRAWN)


def call_up(game: Game, player: Player, turn: Turn) -> None:
    player.on_duty = True
    shared = player.role is Role.SWORDSMAN and len(game.survivors(Role.SWORDSMAN)) > 1
    text = texts.SHARED_TURN if shared else texts.YOUR_TURN
    turn.tell(player.seat, text.format(round=game.round + 1))
    turn.prompt(player.seat)


def stand_down(player: Player) -> None:
    player.on_duty = False
    player.target = 0
    player.essay = None


def why_no_aim(game: Game, player: Player) -> str:
    if game.phase is not Phase.AIM:
        return texts.NOT_AIM
    if not player.on_duty:
        return texts.NOT_YOUR_TURN
    return texts.TURN_TAKEN if _turn_taken(game, player, game.round + 1) else ""


def judge_may_aim(game: Game, player: Player) -> bool:
    """The judge can enter a target for someone on duty until the essays are due."""
    return game.phase is Phase.DAY and player.on_duty and not _turn_taken(game, player, game.round)


def _turn_taken(game: Game, player: Player, round: int) -> bool:
    if player.role is not Role.SWORDSMAN or player.target:
        return False
    aiming = [other for other in game.survivors(Role.SWORDSMAN) if other.target]
    return len(aiming) >= game.plan(round).swordsmen


def aim(game: Game, player: Player, target: Seat, turn: Turn) -> None:
    player.target = target
    who = turn.roster.label(target)
    if game.phase is Phase.AIM:
        turn.reply(texts.AIMED.format(who=who))
    else:
        turn.reply(texts.AIMED_LATE.format(who=who))
        turn.tell(player.seat, texts.WRITE_TODAY.format(who=who))
    if player.role is Role.SWORDSMAN:
        turn.tell(game.mates_in(player), texts.PARTNER_AIMED.format(partner=turn.roster.label(player.seat), who=who))


def drop_target(game: Game, seat: Seat, turn: Turn) -> None:
    """Strikes aimed at a player whom the judge has put out lapse."""
    for author in game.survivors():
        if author.target == seat:
            author.target = 0
            text = texts.TARGET_GONE.format(who=turn.roster.label(seat))
            if author.for_hire:
                text += texts.TAKE_ANOTHER
            elif game.phase is Phase.AIM:
                text += texts.AIM_AGAIN
            turn.tell(author.seat, text)

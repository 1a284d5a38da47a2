"""Takes the orders that fitted their offers."""

from faguan_engine.contract import Order, Refusal, Turn
from faguan_rules.werewolf import lovers, mayor, texts, victory
from faguan_rules.werewolf.state import Bite, Game, Kind, Player, Skill
from faguan_rules.werewolf.verbs import BEQUEATH, BITE, ELECT, ELOPE, WHISPER
from faguan_rules.xuetang import blast
from faguan_rules.xuetang.verbs import ABSTAIN, DONE, FORGO, SURRENDER


def submit(game: Game, order: Order, turn: Turn) -> None:
    if game.vote.takes(order):
        game.vote.submit(order, turn)
    elif game.box and order.verb in (ELECT.name, ABSTAIN.name):
        mayor.vote(game, game.box, order, turn)
    else:
        _take_secret(game, game[order.seat], order, turn)


def decline(player: Player, verb: str, turn: Turn) -> bool:
    """Withdraw one skill's order if another stands. False leaves it to /放弃."""
    if verb == BITE.name:
        return False
    if verb not in list(Skill):
        raise Refusal(texts.NO_NEED_TO_DECLINE.format(verb=verb))
    kept = {skill: targets for skill, targets in player.orders.items() if skill != verb}
    if not kept:
        return False
    player.orders = kept
    standing = "，".join(texts.order(skill, targets, turn.roster) for skill, targets in kept.items())
    turn.reply(texts.DECLINED.format(verb=verb, standing=standing))
    return True


def _take_secret(game: Game, player: Player, order: Order, turn: Turn) -> None:
    match order.verb:
        case BITE.name:
            clause = _read_blast(game, player, order.text, turn)
            _order_bite(game, player, Bite(order.targets[0], clause), turn)
        case FORGO.name if player.wolf:
            _order_bite(game, player, Bite(), turn)
        case FORGO.name:
            player.orders.clear()
            game.done.append(player.seat)
            turn.reply(texts.FORGONE)
        case DONE.name:
            game.done.append(player.seat)
            turn.reply(texts.DONE)
        case BEQUEATH.name:
            mayor.bequeath(game, order.targets[0], turn)
        case WHISPER.name:
            lovers.whisper(player, order.text, turn)
        case ELOPE.name:
            lovers.elope(game, player, turn)
        case SURRENDER.name:
            game.surrender.submit(order, victory.teams(game), turn)
            victory.settle(game, turn)
        case _:
            skill = Skill(order.verb)
            player.orders[skill] = [game.night.victim] if skill is Skill.HEAL else sorted(order.targets)
            turn.reply(texts.RECEIPT.format(order=texts.order(skill, player.orders[skill], turn.roster)))


def _read_blast(game: Game, wolf: Player, tail: str, turn: Turn) -> blast.Blast | None:
    clause = blast.read(tail, game.living(Kind.WOLF), turn)
    if clause and game.crossed(wolf) and clause.candidates != (wolf.seat,):
        raise Refusal(texts.NOT_A_FELLOW)
    return clause


def _order_bite(game: Game, wolf: Player, bite: Bite, turn: Turn) -> None:
    game.night.bite = bite
    said = texts.PACK_ORDERED.format(order=texts.pack_order(bite, turn.roster), who=turn.roster.label(wolf.seat))
    turn.reply(said)
    turn.tell(game.mates(wolf), said)

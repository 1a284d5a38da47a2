"""Takes what players send: orders that fitted their offers, ballot lines and talk."""

from faguan_engine.contract import Order, Post, Recall, Refusal, Turn
from faguan_rules.werewolf import lovers, mayor, offers, victory
from faguan_rules.werewolf.state import Bite, Game, Kind, Phase, Player, Skill
from faguan_rules.werewolf.texts import orders as say
from faguan_rules.werewolf.verbs import BEQUEATH, BITE, ELECT, ELOPE, WHISPER
from faguan_rules.xuetang import blast, conduct, voting
from faguan_rules.xuetang.verbs import DONE, FORGO, SURRENDER


def submit(game: Game, order: Order, turn: Turn) -> None:
    player = game[order.seat]
    if game.pk and (voting.takes(order) or order.verb == DONE.name):
        game.pk.submit(order, turn)
    elif game.box and (voting.takes(order) or order.verb == ELECT.name):
        if game.phase is Phase.ELECTION:
            mayor.vote(game, game.box, order, turn)
        else:
            voting.submit(game.box, order, turn)
    else:
        _take_secret(game, player, order, turn)


def hear(game: Game, heard: Post | Recall, turn: Turn) -> bool:
    player = game[heard.seat]
    # In private the slash is optional, and a line inside 情话 is no ballot.
    if isinstance(heard, Post) and heard.private and heard.text.lstrip().startswith(WHISPER.name):
        return False
    closed = offers.no_vote(game, player)
    if game.pk:
        taken = game.pk.hear(heard, turn, closed)
    else:
        taken = voting.hear(game.box if game.phase is Phase.DAY else None, heard, turn, closed)
    if isinstance(heard, Post) and not heard.private and not taken:
        _hear_talk(game, player, turn)
    return taken


def _hear_talk(game: Game, player: Player, turn: Turn) -> None:
    if player.last_words:
        player.last_words = False
        turn.reply(say.LAST_WORDS_SAID.format(who=turn.roster.label(player.seat)))
    elif offence := conduct.talk_offence(alive=player.alive, night=game.dark):
        conduct.report(turn, player.seat, offence)
    elif player.seat not in game.spoke:
        game.spoke.append(player.seat)


def _take_secret(game: Game, player: Player, order: Order, turn: Turn) -> None:
    match order.verb:
        case BITE.name:
            _order_bite(game, player, Bite(order.targets[0], _read_blast(game, player, order.text, turn)), turn)
        case FORGO.name if player.wolf:
            _order_bite(game, player, Bite(), turn)
        case FORGO.name:
            player.orders.clear()
            game.done.append(player.seat)
            turn.reply(say.FORGONE)
        case DONE.name:
            game.done.append(player.seat)
            turn.reply(say.DONE)
        case BEQUEATH.name:
            mayor.bequeath(game, order.targets[0], turn)
        case WHISPER.name:
            if not order.text.strip():
                raise Refusal(say.EMPTY_WHISPER)
            lovers.whisper(player, order.text, turn)
        case ELOPE.name:
            lovers.elope(game, player, turn)
        case SURRENDER.name:
            game.surrender.ask(player.seat, victory.teams(game), turn)
            victory.settle(game, turn)
        case _:
            skill = Skill(order.verb)
            player.orders[skill] = [game.night.victim] if skill is Skill.HEAL else sorted(order.targets)
            turn.reply(say.TAKEN.format(order=say.order(skill, player.orders[skill], turn.roster)))


def _read_blast(game: Game, wolf: Player, tail: str, turn: Turn) -> blast.Blast | None:
    clause = blast.read(tail, game.living(Kind.WOLF), turn)
    if clause and game.crossed(wolf) and clause.candidates != (wolf.seat,):
        raise Refusal(say.NOT_A_FELLOW)
    return clause


def _order_bite(game: Game, wolf: Player, bite: Bite, turn: Turn) -> None:
    game.night.bite = bite
    said = say.PACK_ORDERED.format(order=say.pack_order(bite, turn.roster), who=turn.roster.label(wolf.seat))
    turn.reply(said)
    turn.tell(game.mates(wolf), said)

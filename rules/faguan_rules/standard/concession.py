"""The wolves give the game up."""

from faguan_engine.contract import Offer, Order, Refusal, Table, Turn
from faguan_rules.standard import cast, pack, texts
from faguan_rules.standard.state import Game, Phase, Player
from faguan_rules.standard.verbs import CONCEDE

_PHASES = (Phase.PARTING, Phase.SPEECH, Phase.VOTE, Phase.PK_DEBATE, Phase.PK_VOTE)


def why_barred(game: Game) -> str:
    """Why the wolves cannot concede at any point of this game. Empty if they can."""
    for role in cast.roles_in_deck(game):
        if role.bars_concession:
            return texts.NO_CONCESSION_WITH.format(role=role.name)
    return "" if game.rules.concession else texts.CONCESSION_IS_OFF


def offer(game: Game, wolf: Player) -> Offer:
    if not wolf.alive:
        return Offer(CONCEDE.name, closed=texts.YOU_ARE_OUT)
    if why := why_barred(game):
        return Offer(CONCEDE.name, closed=why)
    if game.phase not in _PHASES:
        return Offer(CONCEDE.name, closed=texts.CONCEDE_BY_DAY)
    return Offer(CONCEDE.name, tail=True, listed=False, grave=True)


def take(game: Game, order: Order, turn: Turn) -> None:
    if order.text and order.text not in texts.TAKING_BACK:
        raise Refusal(texts.HOW_TO_CONCEDE)
    note(game, game[order.seat], turn, concedes=not order.text)


def note(game: Game, wolf: Player, turn: Turn, *, concedes: bool) -> None:
    """Note a concession or its withdrawal. The receipt counts nobody, or it would show whether a lone wolf is in."""
    turn.reply(texts.YOU_CONCEDE if concedes else texts.YOU_TAKE_IT_BACK)
    if concedes == (wolf.seat in game.day.conceded):
        return
    game.day.conceded = sorted(set(game.day.conceded) ^ {wolf.seat})
    told = texts.MATE_CONCEDES if concedes else texts.MATE_TAKES_IT_BACK
    turn.tell(pack.company(game, wolf), told.format(who=turn.roster.label(wolf.seat)))


def is_complete(game: Game, table: Table) -> bool:
    """Whether every wolf has conceded. Computers go along with the people, if there are any."""
    wolves = game.wolves()
    people = [seat for seat in wolves if seat not in table.computers]
    return all(seat in game.day.conceded for seat in people or wolves)

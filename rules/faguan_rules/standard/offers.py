"""What a player may send now, and who is still awaited.

The verbs here are taken in the group too, so by day neither they nor their refusals depend on anything secret.
"""

from faguan_engine.contract import Offer, Seat, Table, Verb
from faguan_rules.standard import sheriff, skills, texts, voting
from faguan_rules.standard.state import Game, Phase, Player
from faguan_rules.standard.verbs import ABSTAIN, BADGE, CHECK, DIRECTION, FORGO, KILL, PASS, RUN, TEAR, VOTE, WITHDRAW


def offered(game: Game, seat: Seat, table: Table) -> list[Offer]:
    player = game[seat]
    return [
        *skills.offers(game, player),
        *_race(game, player),
        *_ballots(game, player),
        *_badge(game, player),
        _direction(game, player, table),
        *(_resting(game, player) if game.dark else (_forgo(game, player), _pass(game, player, table))),
    ]


def _open(verb: Verb, *, listed: bool = True, hint: str = "") -> Offer:
    return Offer(verb.name, private=False, anywhere=True, listed=listed, hint=hint)


def _closed(verb: Verb, why: str) -> Offer:
    return Offer(verb.name, private=False, anywhere=True, closed=why)


def _race(game: Game, player: Player) -> list[Offer]:
    if game.phase is Phase.NOMINATION and player.alive:
        return [_open(RUN), _open(WITHDRAW, listed=False)]
    no_running = _closed(RUN, texts.NO_NOMINATION if player.alive else texts.YOU_ARE_OUT)
    if game.phase is not Phase.CAMPAIGN:
        return [no_running, _closed(WITHDRAW, texts.NO_CAMPAIGN)]
    if player.seat in game.race.candidates:
        return [no_running, _open(WITHDRAW)]
    return [no_running, _closed(WITHDRAW, texts.OFFERS_NO_CANDIDATE)]


def _ballots(game: Game, player: Player) -> list[Offer]:
    if why := _why_no_vote(game, player):
        return [_closed(VOTE, why), _closed(ABSTAIN, why)]
    listed = player.seat not in game.ballots
    targets = tuple(voting.candidates(game))
    barred = {other.seat: texts.SPARED_TARGET for other in game.players if other.spared}
    vote = Offer(VOTE.name, targets, least=1, most=1, private=False, anywhere=True, listed=listed, barred=barred)
    return [vote, _open(ABSTAIN, listed=listed)]


def _why_no_vote(game: Game, player: Player) -> str:
    if not player.alive:
        return texts.YOU_ARE_OUT
    if player.spared:
        return texts.OFFERS_SPARED
    if not game.voting:
        return texts.NO_VOTE_NOW
    if player.seat not in voting.voters(game):
        return texts.OFFERS_RAN if game.phase is Phase.ELECTION else texts.OFFERS_TIED
    return ""


def _badge(game: Game, player: Player) -> list[Offer]:
    if player.seat != game.sheriff or not game.leaver(player.seat):
        return [_closed(BADGE, texts.NO_BADGE_TO_PASS), _closed(TEAR, texts.NO_BADGE_TO_PASS)]
    heirs = tuple(game.franchised())
    barred = {other.seat: texts.SPARED_HEIR for other in game.players if other.spared}
    return [Offer(BADGE.name, heirs, least=1, most=1, private=False, anywhere=True, barred=barred), _open(TEAR)]


def _direction(game: Game, player: Player, table: Table) -> Offer:
    if player.seat != game.sheriff or not player.alive:
        return _closed(DIRECTION, texts.NOT_THE_SHERIFF)
    listed = sheriff.may_restart_order(game, table)
    return Offer(DIRECTION.name, words=texts.DIRECTION_WORDS, private=False, anywhere=True, listed=listed)


def _resting(game: Game, player: Player) -> list[Offer]:
    """`/放弃` and `/过` at night, when they are secret like any other order."""
    if not player.alive:
        return [Offer(FORGO.name, closed=texts.YOU_ARE_OUT), Offer(PASS.name, closed=texts.YOU_ARE_OUT)]
    done = Offer(PASS.name, listed=False)
    order = game.night.orders.get(player.seat)
    if not skills.is_prompted(player.role, game.phase):
        return [Offer(FORGO.name, closed=texts.ASLEEP), done]
    if order and order.verb == CHECK.name:
        return [Offer(FORGO.name, closed=texts.CHECKED_ALREADY), done]
    return [Offer(FORGO.name, listed=player.wolf, hint=texts.NO_KNIFE if player.wolf else ""), done]


def _forgo(game: Game, player: Player) -> Offer:
    if game.leaver(player.seat) or (game.phase is Phase.NOMINATION and player.alive):
        return _open(FORGO, listed=False)
    return _closed(FORGO, texts.ABSTAIN_INSTEAD if game.voting else texts.NOTHING_TO_FORGO)


def _pass(game: Game, player: Player, table: Table) -> Offer:
    if leaver := game.leaver(player.seat):
        return _closed(PASS, texts.PASSED_ALREADY) if leaver.passed else _open(PASS, hint=texts.END_PARTING)
    if player.seat == table.speaker:
        return _open(PASS)
    if table.speaker:
        return _closed(PASS, texts.NOT_YOUR_TURN.format(who=table.roster.label(table.speaker)))
    return _closed(PASS, texts.ABSTAIN_INSTEAD if game.voting else texts.NOT_SPEAKING)


def pending(game: Game, table: Table) -> dict[Seat, str]:
    if game.dark:
        return {player.seat: texts.ACT for player in game.players if _has_yet_to_act(game, player)}
    if game.phase is Phase.NOMINATION:
        decided = game.race.ran + game.race.declined
        return {seat: texts.DECIDE for seat in game.living() if seat not in decided}
    if game.phase is Phase.PARTING:
        return {leaver.seat: texts.TAKE_LEAVE for leaver in game.parting if not leaver.passed}
    if table.speaker:
        return {table.speaker: texts.SPEAK}
    return dict.fromkeys(voting.waiting(game), texts.CAST)


def _has_yet_to_act(game: Game, player: Player) -> bool:
    if player.seat in game.night.done:
        return False
    for offer in skills.offers(game, player):
        given = game.night.choices if offer.verb == KILL.name else game.night.orders
        if not offer.closed and player.seat not in given:
            return True
    return False

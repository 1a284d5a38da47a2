"""村长: the secret election and the succession."""

from faguan_engine.contract import Order, Seat, Turn
from faguan_rules import common
from faguan_rules.werewolf import texts
from faguan_rules.werewolf.state import Game
from faguan_rules.xuetang import count
from faguan_rules.xuetang.box import Box, Weight, leaders
from faguan_rules.xuetang.brackets import Mark

MIDDAY = "midday"
"""The timer by which a 村长 who died at night names a successor."""


def election_weight(game: Game, box: Box) -> Weight:
    first = _first_wolf(game, box)

    def votes(voter: Seat, target: Seat) -> int:
        return 0 if game[voter].wolf and voter != first else 1

    return votes


def vote(game: Game, box: Box, order: Order, turn: Turn) -> None:
    """Take /选村长, or with no target /弃权."""
    if turn.options.casual and box.waiting() == [order.seat]:
        turn.close_phase()
    if not order.targets:
        box.open_ballot(order.seat, turn.now)
        turn.reply(texts.ABSTAINED)
        return
    voter = game[order.seat]
    who = turn.roster.label(order.targets[0])
    box.cast(voter.seat, Mark(who, order.targets[0]), turn.now)
    if not voter.wolf:
        turn.reply(texts.ELECTOR.format(who=who))
    elif _first_wolf(game, box) != voter.seat:
        turn.reply(texts.LATE_WOLF.format(who=who))
    else:
        said = texts.FIRST_WOLF.format(wolf=turn.roster.label(voter.seat), who=who)
        turn.reply(said)
        turn.tell(game.mates(voter), said)


def elect(game: Game, box: Box, turn: Turn) -> None:
    weight = election_weight(game, box)
    game.tally = box.count(weight)
    tied = leaders(game.tally)
    counted = [target for voter, target in box.standing().items() if target in tied and weight(voter, target)]
    if counted:
        game.mayor = counted[0]
        said = texts.ELECTED.format(who=turn.roster.label(game.mayor))
    else:
        game.mayor = turn.dice.choice(game.living())
        said = texts.ELECTED_BY_LOT.format(who=turn.roster.label(game.mayor))
    ballots = count.explain(box, turn.roster, weight)
    turn.announce(said)
    count.chart(box, turn)
    turn.archive(box.day, box.title, public=[said], secret=ballots)
    common.account(box.title, [*ballots, said], turn)


def bequeath(game: Game, heir: Seat, turn: Turn) -> None:
    turn.reply(texts.BEQUEATHED.format(who=turn.roster.label(heir)))
    _install(game, heir, texts.HEIR_NAMED, turn)


def draw(game: Game, turn: Turn) -> None:
    """Leave the succession to chance, if it is still open."""
    if game.succession:
        _install(game, turn.dice.choice(game.living()), texts.HEIR_DRAWN, turn)


def _install(game: Game, heir: Seat, text: str, turn: Turn) -> None:
    said = text.format(old=turn.roster.label(game.mayor), who=turn.roster.label(heir))
    game.mayor = heir
    game.succession = None
    turn.set_timer(MIDDAY, None)
    turn.announce(said)
    turn.record(texts.SUCCESSION, [said])


def _first_wolf(game: Game, box: Box) -> Seat:
    cast = (ballot.voter for ballot in box.ballots if ballot.target and ballot.voter in box.voters)
    return next((voter for voter in cast if game[voter].wolf), 0)

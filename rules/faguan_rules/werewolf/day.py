"""The day's vote: what each ballot counts, and who goes out by it."""

from faguan_engine.contract import Seat, Turn
from faguan_rules.werewolf import exits, texts
from faguan_rules.werewolf.state import Game, Phase, Player, Role, Skill
from faguan_rules.xuetang import count
from faguan_rules.xuetang.box import Box, Weight, leaders

MAYOR_VOTES = 2


def weight(game: Game) -> Weight:
    lists = [goat.orders[Skill.LIST] for goat in _governing(game)]

    def votes(voter: Seat, target: Seat) -> int:
        if target in game[voter].lovers or any(voter not in listed for listed in lists):
            return 0
        return MAYOR_VOTES if voter == game.mayor else 1

    return votes


def loser(game: Game) -> Seat | None:
    """Whom the count in `game.tally` puts out: the top-voted player, or on a tie 替罪羊."""
    tied = leaders(game.tally)
    if len(tied) == 1:
        return tied[0]
    if not tied or game.withered or game.phase is not Phase.DAY:
        return None
    return next((goat.seat for goat in game.dealt(Role.SCAPEGOAT) if goat.alive), None)


def story(game: Game, box: Box, turn: Turn) -> list[str]:
    """The count with nothing hidden."""
    lists = [texts.LIST_GOVERNS.format(listed=turn.roster.labels(goat.orders[Skill.LIST])) for goat in _governing(game)]
    return [*lists, *count.explain(box, turn.roster, weight(game))]


def lock_lists(game: Game) -> None:
    """The day's vote has closed: a list that governed it is final, and governs its PK too."""
    for goat in game.dealt(Role.SCAPEGOAT):
        if goat.parting:
            goat.parting = False
            goat.spent.append(Skill.LIST)


def drop_lists(game: Game) -> None:
    for goat in game.dealt(Role.SCAPEGOAT):
        if Skill.LIST in goat.spent:
            goat.orders.clear()
            goat.spent.clear()


def vote_out(game: Game, box: Box, seat: Seat, turn: Turn) -> exits.Fates:
    opponents = [player.seat for player in game.players if player.side is not game[seat].side]
    game.deeds.add_votes(box, seat, opponents, weight(game))
    cause = texts.VOTED_OUT if leaders(game.tally) == [seat] else texts.SCAPEGOATED
    fates = exits.spread(game, {seat: [cause]}, marks={})
    exits.put_out(game, fates, turn)
    exits.chart(box.title, fates, turn)
    return fates


def _governing(game: Game) -> list[Player]:
    """Each 替罪羊 whose list applies to the open vote."""
    if game.withered:
        return []
    governing = []
    for goat in game.dealt(Role.SCAPEGOAT):
        locked = Skill.LIST in goat.spent
        due_today = goat.parting and game.phase is Phase.DAY
        if Skill.LIST in goat.orders and (locked or due_today):
            governing.append(goat)
    return governing

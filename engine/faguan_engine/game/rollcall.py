"""The list of those who have signed up: who sits, who waits, and who missed the check-in."""

from collections.abc import Iterable

from faguan_engine.contract import Person
from faguan_engine.game import clock, texts
from faguan_engine.game.books import may_be_fined, open_books
from faguan_engine.game.context import Step
from faguan_engine.model import registry
from faguan_engine.model.snapshot import Game, Player, Stage, computer_account
from faguan_engine.reading import names, options
from faguan_engine.views import wording

MERGE = "signup"
"""The merge key of every receipt for joining, renaming, checking in and leaving."""

_SHORTEST_FAIR_CALL = 60


def sizes(game: Game) -> range:
    """The numbers of players with which this game can be dealt."""
    version = registry.version(game.version)
    fixed = options.sizes(version, game.options)
    # A deck of a size that the version does not serve cannot be rescaled.
    return version.players if game.lobby.rematch and fixed[0] in version.players else fixed


def is_open_ended(game: Game) -> bool:
    """Whether this is a casual table of no fixed size, whose upper limit is not worth telling."""
    return game.policy.deals_itself and len(sizes(game)) > 1 and game.options[options.CAP.name] == options.AUTO


def named(game: Game, players: Iterable[Player]) -> str:
    """The players' names, or under masks only how many they are."""
    listed = [player.name for player in players]
    return texts.SOME_PLAYERS.format(count=len(listed)) if game.policy.secret_signup else "、".join(listed)


def seat_computers(step: Step, how_many: int) -> list[Player]:
    game = step.game
    free_names = names.for_computers(how_many, (player.name for player in game.signed_up))
    seated = [Player(computer_account(name), name, checked_in=True) for name in free_names]
    game.players += seated
    step.recast()
    return seated


def make_room(step: Step, wanted: int) -> None:
    """Unseat computers, the last first, until the table has room for `wanted` more people."""
    game = step.game
    for player in [player for player in reversed(game.players) if player.computer]:
        if len(game.players) + wanted > sizes(game)[-1]:
            game.players.remove(player)
            step.announce(texts.GIVES_WAY.format(name=player.name))


def fill(step: Step) -> None:
    """Seat as many as the table takes, in the order in which they came."""
    game = step.game
    make_room(step, len(game.lobby.reserves))
    seated = len(game.players)
    everyone = game.signed_up
    most = sizes(game)[-1]
    game.players, game.lobby.reserves = everyone[:most], everyone[most:]
    step.recast()
    if promoted := game.players[seated:]:
        if game.policy.secret_signup:
            for player in promoted:
                step.send(player.account, texts.YOU_ARE_PROMOTED)
        else:
            step.announce(texts.PROMOTED.format(names=named(game, promoted)))


def strike(step: Step, player: Player) -> None:
    """Take someone off the list, and give their seat to a reserve."""
    game = step.game
    if player in game.players:
        game.players.remove(player)
    else:
        game.lobby.reserves.remove(player)
    if not game.policy.secret_signup:
        count = min(len(game.signed_up), sizes(game)[-1])
        left = texts.LEFT_OPEN_TABLE if is_open_ended(game) else texts.LEFT
        step.announce(left.format(name=player.name, count=count, most=sizes(game)[-1]), merge=MERGE)
    fill(step)
    _replace_opener(step, [player])


def _replace_opener(step: Step, gone: Iterable[Player]) -> None:
    """If the member who opened the game has left its list, pass it to a player: or they would see its secrets."""
    game = step.game
    if game.desk.hosted or all(player.account not in game.desk.judges[:1] for player in gone):
        return
    heir = next((player for player in game.players if not player.computer), None)
    if not heir or game.policy.secret_signup:  # the opener is named, and who is behind a mask may not be
        call_off(step, texts.OPENER_LEFT)
        return
    game.desk.judges = list(dict.fromkeys([heir.account, *game.desk.judges[1:]]))
    game.desk.names[heir.account] = heir.name


def call_off(step: Step, text: str) -> None:
    game = step.game
    # Nobody is to learn later who had chosen which mask.
    if game.policy.secret_signup:
        game.players = []
        game.lobby.reserves = []
    game.stage = Stage.OVER
    game.ended = step.now
    step.publish(text.format(number=game.number))


def close(step: Step, *, on_time: bool) -> None:
    """End the check-in. Only one that ran its course, and gave time to answer, counts against those who missed it."""
    game = step.game
    absent = [player for player in game.players if not player.checked_in]
    game.players = [player for player in game.players if player.checked_in]
    game.lobby.reserves = [player for player in game.lobby.reserves if player.checked_in]
    on_time = on_time and step.now - game.clock.opened_at >= _SHORTEST_FAIR_CALL
    clock.end_checkin(game)
    clock.renew_signup(game, step.now)
    count = min(len(game.signed_up), sizes(game)[-1])
    dropped = texts.DROPPED.format(names=named(game, absent)) if absent else ""
    step.announce(wording.lines(texts.ROLL_CALL_OVER.format(count=count), dropped))
    fill(step)
    if game.policy.secret_signup:
        for player in absent:
            step.send(player.account, texts.YOU_WERE_DROPPED)
    elif on_time and (to_blame := [player for player in absent if may_be_fined(game, player)]):
        with open_books(step) as (league, books):
            if league:
                league.absent([Person(player.account, player.name) for player in to_blame], books)
    _replace_opener(step, absent)

"""Which words are commands, where."""

from functools import cache

from faguan_engine.commands.catalog import commands
from faguan_engine.contract import Verb
from faguan_engine.model import registry
from faguan_engine.model.snapshot import Room
from faguan_engine.reading.reader import Lexicon
from faguan_engine.reading.times import HOUR


@cache
def league_verbs() -> dict[str, Verb]:
    league = registry.league()
    return {verb.name: verb for verb in league.verbs} if league else {}


@cache
def of_version(name: str | None) -> Lexicon:
    """The engine's and the league's verbs, and those of one version or of none."""
    own = registry.version(name).verbs if name else ()
    return Lexicon([*(command.verb for command in commands().values()), *league_verbs().values(), *own])


@cache
def of_all() -> Lexicon:
    return Lexicon([*of_version(None).verbs.values(), *(v for version in registry.versions() for v in version.verbs)])


@cache
def _between_games(generous: bool) -> Lexicon:
    whole = of_all() if generous else of_version(None)
    everyday = {name for name, command in commands().items() if command.everyday}
    return Lexicon(verb for verb in whole.verbs.values() if verb.name not in everyday)


def in_room(room: Room, now: int, *, generous: bool) -> Lexicon:
    """The words that are commands in this room now.

    Long after a game its version's verbs are left to other plugins. With `generous`, as for a private slash command,
    those of every version are ours even then.
    """
    game = room.game
    if game and (game.live or now - game.ended < HOUR or (game.desk.proposal and now <= game.desk.proposal.until)):
        return of_version(game.version)
    return _between_games(generous)


def is_general(verb: Verb) -> bool:
    """Whether a verb is the engine's or the league's, and not a version's."""
    return of_version(None).verbs.get(verb.name) is verb

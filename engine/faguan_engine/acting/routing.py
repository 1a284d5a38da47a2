"""What a driver can tell of a message without a step: whether it may be ours, and which game it is for."""

import re
from functools import cache

from faguan_engine.acting.situation import nameable
from faguan_engine.commands import lexicons
from faguan_engine.commands.catalog import Route, When, Who, command_of, commands, may_steer, when
from faguan_engine.contract import By, Verb
from faguan_engine.contract.roster import simplified
from faguan_engine.model.snapshot import Account, Game
from faguan_engine.reading.reader import slashed
from faguan_engine.reading.typed import named_command

_LONGEST_WORD_OF_OURS = 10  # 好的，再来一局吧！


def verb_of(text: str, private: bool, addressed: bool = False) -> Verb | None:
    """The command that a message starts with, in any version. Without its slash only a general one is sure."""
    if slashed(text) or addressed:
        found = (
            lexicons.of_all().match(text, 0, False)
            if slashed(text)
            else lexicons.of_version(None).match(f"/{text}", 0, False)
        )
    else:
        found = lexicons.of_version(None).match(text, 0, private)
    if found:
        return found[0]
    return _named_by(text) if (private or addressed) and not slashed(text) else None


def _named_by(text: str) -> Verb | None:
    named = named_command(text, nameable())
    return named.calls[0].verb if named else None


def may_be_ours(text: str, addressed: bool) -> bool:
    """A cheap test of a message in a group that has no live game."""
    if addressed or verb_of(text, private=False):
        return True
    return len(text) <= _LONGEST_WORD_OF_OURS and bool(_words_between_games().search(simplified(text)))


@cache
def _words_between_games() -> re.Pattern[str]:
    verbs = (command.verb for command in commands().values() if command.plain and When.OVER in command.when)
    return re.compile(
        "|".join(re.escape(word) for verb in verbs for word in (verb.name, *verb.aliases, *verb.synonyms))
    )


def route(verb: Verb | None) -> Route:
    if not verb:
        return Route.OWN
    if command := command_of(verb):
        return command.route
    return Route.GROUP if lexicons.is_general(verb) or verb.by in (By.ANYONE, By.ADMIN) else Route.OWN


def needs_game(verb: Verb) -> bool:
    """Whether a verb means nothing in a group whose game is over."""
    if command := command_of(verb):
        return When.OVER not in command.when
    return not lexicons.is_general(verb)


def same_everywhere(verb: Verb) -> bool:
    """Whether a verb's answer is the same in every group that has no game, so that any of them will do."""
    command = command_of(verb)
    return bool(command and command.same_everywhere)


def fits(game: Game, sender: Account, text: str) -> bool:
    """Whether a private message could be meant for this game of the sender's. It goes by nothing secret."""
    found = lexicons.of_version(game.version).match(text, 0, private=True)
    seated = bool(game.seat_of(sender))
    judging = sender in game.desk.judges
    if found:
        verb = found[0]
    elif named := _named_by(text):
        verb = named
    else:
        return seated and game.playing and not verb_of(text, private=True)
    if command := command_of(verb):
        allowed = {Who.PLAYER: seated, Who.JUDGE: may_steer(command, game, sender), Who.DESK: game.sees_secrets(sender)}
        return when(game) in command.when and allowed.get(command.who, True)
    allowed_by = {By.PLAYER: seated, By.JUDGE: judging}
    return allowed_by.get(verb.by, True) and (game.playing or lexicons.is_general(verb))


def account_named(text: str) -> str | None:
    """The account that a command in the group is addressed to, or "" if it gives none. None for any other message."""
    verb = verb_of(text, private=False)
    command = command_of(verb) if verb else None
    if not command or not command.names_account:
        return None
    number = re.search("[0-9]+", text)
    return number[0] if number else ""

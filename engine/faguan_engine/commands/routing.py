"""What a driver can tell of a message without a step: whether it may be ours, and which game it is for."""

import re
from enum import Enum, auto

from faguan_engine.commands import lexicons
from faguan_engine.commands.catalog import COMMANDS, When, Who
from faguan_engine.contract import By, Verb
from faguan_engine.model.snapshot import Account, Game
from faguan_engine.parsing.reader import slashed

_MOVE = "换号"


class Route(Enum):
    """Where to look for the game that a private message means."""

    OWN = auto()  # among those that the sender is in
    SIGNUP = auto()  # among the open sign-ups of the sender's groups
    GROUP = auto()  # in any of the sender's groups, since no seat is needed


def verb_of(text: str, private: bool) -> Verb | None:
    """The command that a message starts with, in any version. Without its slash only a general one is sure."""
    lexicon = lexicons.of_all() if slashed(text) else lexicons.of_version(None)
    found = lexicon.match(text, 0, private)
    return found[0] if found else None


def route(verb: Verb | None) -> Route:
    if not verb or not lexicons.is_general(verb):
        return Route.GROUP if verb and verb.by in (By.ANYONE, By.ADMIN) else Route.OWN
    if verb.name == "报名":
        return Route.SIGNUP
    who = COMMANDS[verb.name].who if verb.name in COMMANDS else Who.ANYONE
    return Route.GROUP if who in (Who.ANYONE, Who.OPENER, Who.ADMIN) else Route.OWN


def needs_game(verb: Verb) -> bool:
    """It means nothing in a group whose game is over."""
    if not lexicons.is_general(verb):
        return True
    return verb.name in COMMANDS and When.OVER not in COMMANDS[verb.name].when


def fits(game: Game, sender: Account, text: str) -> bool:
    """Whether a private message could be meant for this game of the sender's. It goes by nothing secret."""
    found = lexicons.of_version(game.version).match(text, 0, True)
    seated, judging = bool(game.seat_of(sender)), sender in game.judges
    if not found:
        return seated and game.playing and not verb_of(text, True)
    verb = found[0]
    if verb.name in COMMANDS and lexicons.is_general(verb):
        command = COMMANDS[verb.name]
        timely = (When.PLAYING if game.playing else When.GATHERING) in command.when
        allowed = {Who.PLAYER: seated, Who.JUDGE: judging, Who.DESK: game.sees_secrets(sender)}
        return timely and allowed.get(command.who, True) and not (game.playing and verb.name in ("签到", "退出"))
    allowed_by = {By.PLAYER: seated, By.JUDGE: judging}
    return allowed_by.get(verb.by, True) and (game.playing or lexicons.is_general(verb))


def account_named(text: str) -> str | None:
    """The account that a `/换号` in the group gives, or "" if it gives none. None for any other message."""
    verb = verb_of(text, False) if _MOVE in text else None
    if not verb or verb.name != _MOVE:
        return None
    number = re.search("[0-9]+", text)
    return number[0] if number else ""

"""How a command is declared: who may send it, where and when. Reading, routing, help and the manual go by this."""

from collections.abc import Callable
from enum import Enum, Flag, auto
from functools import cache
from importlib import import_module
from pkgutil import walk_packages

from msgspec import Struct

from faguan_engine.commands.majority import Request
from faguan_engine.contract import Verb
from faguan_engine.game.context import Step
from faguan_engine.model.snapshot import Account, Game, Stage

Handler = Callable[[Step, str], None]

_PACKAGE = "faguan_engine.commands"
# The order of `/帮助` and the manual. The commands of any other module come after these.
_TOPICS = (
    "casual",
    "opening",
    "game_options",
    "signup",
    "filling",
    "status",
    "overview",
    "history",
    "helping",
    "pace",
    "messages",
    "announcements",
    "removal",
    "corrections",
    "substitutes",
    "undo",
    "complaints",
    "numbering",
    "ending",
    "confirming",
    "staff",
)


class Who(Enum):
    ANYONE = auto()
    PLAYER = auto()  # in private
    OPENER = auto()  # whoever may open a game
    JUDGE = auto()
    DESK = auto()  # a judge who does not play, in private
    ADMIN = auto()


class When(Flag):
    NO_GAME = auto()
    GATHERING = auto()
    PLAYING = auto()
    OVER = auto()
    LIVE = GATHERING | PLAYING
    DEALT = PLAYING | OVER
    ALWAYS = NO_GAME | LIVE | OVER


class ForPlayers(Enum):
    """What the players of a casual game may do with a judge's command."""

    NONE = auto()
    ANY = auto()  # any of them may send it
    MAJORITY = auto()  # once dealt, it is a request, which more than half of them have to send


class Route(Enum):
    """Where to look for the game that a private message means."""

    OWN = auto()  # among those that the sender is in
    SIGNUP = auto()  # among the open sign-ups of the sender's groups
    GROUP = auto()  # in any of the sender's groups, since no seat is needed


def when(game: Game | None) -> When:
    if game and game.live:
        return When.PLAYING if game.stage is Stage.PLAYING else When.GATHERING
    return When.OVER if game and game.deal else When.NO_GAME


class Command(Struct, frozen=True, kw_only=True):
    verb: Verb
    handler: Handler
    who: Who
    when: When
    route: Route
    players: ForPlayers
    request: Callable[[Step, str], list[Request]] | None  # reads what is asked for, with `ForPlayers.MAJORITY`
    replayed: bool  # it can change the course of a game, so an exported script needs it
    everyday: bool  # other plugins and bots have a command of this name, so it is ours only around a game
    same_everywhere: bool  # its answer is the same in every group that has no game
    names_account: bool  # it says which of our accounts is to hear it
    looks_back: bool  # it may be meant for an earlier game than the room's: see `past_games`
    rescues: bool  # an admin may send it in place of the judge of a formal game that everyone has left
    too_late: str  # the refusal once the game is dealt, where the general one would not do
    useful: Callable[[Step], bool] | None  # whether help and hints suggest it to this sender
    plain: Callable[[Step], bool] | None  # whether it needs no slash in the group now
    counts: bool  # a sentence may give it a number: 补位 3


def hosts(game: Game, account: Account) -> bool:
    """Whether someone has a judge's commands. Once a casual game is dealt, a judge who plays has not."""
    if game.policy.players_decide and game.deal:
        return game.sees_secrets(account)
    return account in game.desk.judges


def open_to_players(declared: Command, game: Game) -> bool:
    """Whether a player of this game may send this judge's command now, if only as a request."""
    if not game.policy.players_decide:
        return False
    return declared.players is ForPlayers.ANY or (declared.players is ForPlayers.MAJORITY and game.playing)


def may_steer(declared: Command, game: Game, account: Account) -> bool:
    """Whether this person may send this judge's command."""
    return hosts(game, account) or (bool(game.seat_of(account)) and open_to_players(declared, game))


_declared: list[Command] = []


def command(
    name: str,
    *,
    help: str,
    who: Who,
    when: When,
    args: str = "",
    example: str = "",
    aliases: tuple[str, ...] = (),
    synonyms: tuple[str, ...] = (),
    prose: bool = False,
    seats: int = 0,
    route: Route | None = None,
    players: ForPlayers = ForPlayers.NONE,
    request: Callable[[Step, str], list[Request]] | None = None,
    replayed: bool = False,
    everyday: bool = False,
    same_everywhere: bool = False,
    names_account: bool = False,
    looks_back: bool = False,
    rescues: bool = False,
    too_late: str = "",
    useful: Callable[[Step], bool] | None = None,
    plain: Callable[[Step], bool] | None = None,
    counts: bool = False,
) -> Callable[[Handler], Handler]:
    """Declares a function of any module under this package as a command. `Verb` and `Command` explain the fields."""
    secret = who in (Who.PLAYER, Who.DESK)
    usual_route = Route.GROUP if who in (Who.ANYONE, Who.OPENER, Who.ADMIN) else Route.OWN
    verb = Verb(
        name, args, help, example=example, secret=secret, prose=prose, aliases=aliases, synonyms=synonyms, seats=seats
    )

    def declare(handler: Handler) -> Handler:
        declared = Command(
            verb=verb,
            handler=handler,
            who=who,
            when=when,
            route=route or usual_route,
            players=players,
            request=request,
            replayed=replayed,
            everyday=everyday,
            same_everywhere=same_everywhere,
            names_account=names_account,
            looks_back=looks_back,
            rescues=rescues,
            too_late=too_late,
            useful=useful,
            plain=plain,
            counts=counts,
        )
        _declared.append(declared)
        return handler

    return declare


def _place(declared: Command) -> tuple[int, str]:
    topic = declared.handler.__module__.rpartition(".")[2]
    return _TOPICS.index(topic) if topic in _TOPICS else len(_TOPICS), topic


@cache
def commands() -> dict[str, Command]:
    """Every command of the engine, by name."""
    for module in walk_packages(import_module(_PACKAGE).__path__, f"{_PACKAGE}."):
        import_module(module.name)
    return {declared.verb.name: declared for declared in sorted(_declared, key=_place)}


def command_of(verb: Verb) -> Command | None:
    """The engine's command with this verb. None for a verb of a version or the league, even one of the same name."""
    found = commands().get(verb.name)
    return found if found and found.verb is verb else None

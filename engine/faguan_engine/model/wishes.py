"""An order as far as someone's words go, and the question that the bot puts when it is not sure of one."""

from msgspec import Struct

from faguan_engine.contract import Seat


class Wish(Struct, frozen=True, omit_defaults=True):
    """One order or command. Whether it is allowed is still to be seen."""

    verb: str
    targets: tuple[Seat, ...] = ()
    word: str = ""  # one of an offer's words, or the argument of one of the engine's commands
    declined: bool = False  # 不救


class Asked(Struct, frozen=True, omit_defaults=True):
    """The bot has named these wishes to someone, whose next line in that chat gives them if it is a yes."""

    account: str
    private: bool
    phase: int  # `Room.phase` at the time
    at: int
    wishes: tuple[Wish, ...]
    overtaken: bool = False  # a teammate's line has come since, which a yes may be meant for

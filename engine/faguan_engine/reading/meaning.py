"""What a message can mean."""

from enum import Enum, auto

from msgspec import Struct

from faguan_engine.contract import Seat
from faguan_engine.model.wishes import Wish
from faguan_engine.reading.reader import Call


class Found(Struct, frozen=True):
    """The orders that `loose` has found in a line."""

    wishes: tuple[Wish, ...]
    sure: bool
    says_more: bool = False  # the line has other things in it, which those who can read it should get

    def meaning(self, text: str) -> "Orders | Likely":
        return Orders(self.wishes, text if self.says_more else "") if self.sure else Likely(self.wishes, text)


class Commands(Struct, frozen=True):
    """Commands whose arguments are still text, with any lines of talk beside them."""

    calls: tuple[Call, ...]
    talk: str = ""


class Orders(Struct, frozen=True):
    """What a sentence surely asks for. It is talk as well if it says more."""

    wishes: tuple[Wish, ...]
    talk: str = ""


class Likely(Struct, frozen=True):
    """Talk that may be meant as these orders."""

    wishes: tuple[Wish, ...]
    talk: str


class Yes(Struct, frozen=True):
    """An answer to the bot's question."""

    talk: str


class No(Struct, frozen=True):
    talk: str


class Topic(Enum):
    SPEAKER = auto()
    TITLE = auto()  # who holds a public title, such as 警长
    LIVING = auto()
    OUT = auto()
    DECK = auto()
    BALLOTS = auto()
    AWAITED = auto()
    TIME = auto()
    SEAT = auto()
    ROLE = auto()
    CHECKS = auto()
    NOTES = auto()  # whatever else the asker alone knows: teammates, potions
    TO_DO = auto()
    HOW_TO = auto()  # which command does something
    RULE = auto()


class Question(Struct, frozen=True):
    """Something that the bot is asked."""

    topic: Topic
    text: str
    seat: Seat = 0  # whom it is about
    talk: str = ""  # the question as it was typed, if the asker's team is to read it too


class Remark(Enum):
    """What the author of a line that stays talk may need to be told."""

    NOT_AN_ORDER = auto()  # it names an open skill, in a question or a denial
    NEEDS_SLASH = auto()  # a formal game's group takes no plain ballot
    CLOSED = auto()  # it would be an order at another time, or in another place


class Talk(Struct, frozen=True):
    text: str
    remark: Remark | None = None
    wishes: tuple[Wish, ...] = ()  # those that the remark is about


Meaning = Commands | Orders | Likely | Yes | No | Question | Talk

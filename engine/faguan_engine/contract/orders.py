"""What people can send to a version, and how it turns them down."""

from enum import Enum, auto

from msgspec import Struct

Seat = int
"""A place at the table, counted from 1. It never changes."""


class Refusal(Exception):
    """Turns an input down. The whole step is thrown away and the sender gets `text`: one line, saying what to do."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text


class By(Enum):
    """Who may send a verb."""

    PLAYER = auto()
    JUDGE = auto()  # in private, and never a judge who plays
    ANYONE = auto()
    ADMIN = auto()  # the group's owner and admins, and the superusers


class Verb(Struct, frozen=True):
    """A command of a version. `/帮助` and the manual's tables are made from these."""

    name: str  # "杀"
    args: str  # "目标", or "" for a verb that takes nothing
    help: str
    example: str = ""  # "/杀 3"
    by: By = By.PLAYER
    secret: bool = True  # typed in the group it is never taken, and everyone gets the same answer
    prose: bool = False  # its argument runs to the end of the message, line breaks and slashes included
    aliases: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()  # what else a plain line may call it: "砍". Verbs may share one: the open offer wins
    declines: tuple[str, ...] = ()  # whole phrases that decline it, besides "不" before any of its words: "空刀"
    by_day: bool = False  # secret, but used by day: whoever types it plainly in the group is told to go private
    seats: int = 0  # how many seats a judge's argument may start with. Under masks, a judge may name them by account

    @property
    def needs_text(self) -> bool:
        """Its first argument is not in square brackets."""
        return self.args[:1] not in ("", "[")


class Offer(Struct, frozen=True):
    """One thing that a player may send now, or the reason why they may not.

    The engine reads the arguments by it: `least` to `most` different seats out of `targets`; then one of
    `words`, if it has any; then, if `tail`, whatever is left. Anything else is refused before the version sees it.
    """

    verb: str
    targets: tuple[Seat, ...] = ()
    least: int = 0
    most: int = 0
    words: tuple[str, ...] = ()
    tail: bool = False
    private: bool = True  # False: sent in the group, so it must depend on nothing secret
    closed: str = ""  # if set, the verb is this player's but is refused now, with this text
    listed: bool = True  # False: taken if sent, but never suggested (a second ballot, surrender)
    hint: str = ""  # shown in prompts in place of the verb's general help
    barred: dict[Seat, str] = {}  # the refusal for a seat outside `targets`, where the general one would not do
    about: Seat = 0  # whom the player has been told that it concerns: what 他 and 她 mean, as in `救他`
    timer: str = ""  # the timer with which it lapses, where that is not the phase's deadline
    shunned: tuple[Seat, ...] = ()  # targets that are taken, but that a prompt leaves out: a killer's own seat
    anywhere: bool = False  # with `private=False`: it is taken in private too
    grave: bool = False  # a slip would cost dearly, so no bare number and no plain line in the group gives it
    late: bool = False  # with `closed`: the judge can still enter it with `/代`
    displaces: tuple[str, ...] = ()  # verbs whose standing order it cancels, so a plain line with both is asked about
    other_words: dict[str, str] = {}  # other ways to type one of `words`, each with its word: 毒 for 毒药
    synonyms: tuple[str, ...] = ()  # what a plain line may call the verb just now: 放逐 for a ballot that exiles
    barred_words: dict[str, str] = {}  # words that are not among `words` just now, each with its refusal

    def taken(self, private: bool) -> bool:
        """Whether it may be sent there."""
        return self.anywhere or self.private == private


class Order(Struct, frozen=True):
    """A command that fitted its offer."""

    seat: Seat
    verb: str
    targets: tuple[Seat, ...] = ()
    text: str = ""  # the chosen word, or the tail
    private: bool = True  # as the offer said, or where it was sent if the offer is for anywhere
    message: str = ""  # the id that a `Recall` will name; "" when a judge entered it
    proxy: bool = False  # entered by a judge with `/代` or `/代投`


class Post(Struct, frozen=True):
    """A player's free text. Quotes are gone, and an @ of a player reads `@name`.

    Under masks only private messages arrive.
    """

    seat: Seat
    text: str
    private: bool
    message: str = ""
    proxy: bool = False
    meaning: str = ""  # for computers: its `Move.meaning`, or what a language model read in it. Empty if unknown


class Recall(Struct, frozen=True):
    """A player took back a message of their own, in the group or in private."""

    seat: Seat
    message: str


class Ruling(Enum):
    """The judge's rulings that every version takes."""

    REMOVE = auto()  # /移出 目标 [text]
    OUT = auto()  # /改判 目标 出局
    BACK = auto()  # /改判 目标 复活
    VALID = auto()  # /改判 目标 有效 [text: whom the ballot names, if the judge has to say]
    VOID = auto()  # /改判 目标 无效


class Intervention(Struct, frozen=True):
    """A `Ruling` on `seat`, or one of the version's own verbs that are no player's, with its unread text."""

    verb: Ruling | str
    seat: Seat = 0
    text: str = ""
    by_judge: bool = True

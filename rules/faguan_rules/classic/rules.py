"""What tells one classic version from another."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from faguan_engine.contract import Length, Option, Options, switch
from faguan_rules.classic import texts
from faguan_rules.classic.state import Role
from faguan_rules.xuetang import house

Deck = Mapping[Role, int]

ISOLATION = "小黑屋"
RELEASE_NIGHT = 3

ANY_TWO = "任意两轮"
THREE_RUNNING = "连续三轮"
NEEDLES = Option("空针", ANY_TWO, texts.NEEDLES_HELP, (ANY_TWO, THREE_RUNNING))

IN_TURN = switch("轮流发言", False, texts.IN_TURN_HELP)
SPEECH = Length("发言", texts.SPEECH_HELP, "30分钟", "60秒")


def isolation_option(default: bool) -> Option:
    return switch(ISOLATION, default, texts.ISOLATION_HELP)


class Rules(Struct, frozen=True, kw_only=True):
    name: str
    reference: Deck
    players: range = range(6, 31)
    small_decks: tuple[Deck, ...] = ()  # for tables too small to scale to: the first night must not decide the game
    fewest: Deck = {}  # in a scaled deck, for the same reason
    round_down: bool = False  # only whole multiples of the reference deck add to its roles
    ranked_as: str = ""  # if not under its own name

    specials: tuple[Role, ...] = ()  # the killers win by wiping these out
    parity: bool = False  # or by numbering as many as all the others
    may_surrender: tuple[Role, ...] = ()
    blast_candidates: int = 2
    two_part_night: bool = False
    last_words_until: int | None = None  # the last night whose dead have them
    sealed_ballots: bool = False
    drowns_out: bool = False  # a second 溺水 removes the player
    flat_prizes: bool = False

    # The defaults of the options.
    pk: bool = True
    reveal: bool = False
    isolation: bool = False
    blast: bool = False

    def house_options(self) -> tuple[Option, ...]:
        prizes = (house.FLAT_WIN, house.FLAT_LOSS, house.FLAT_CIVILIAN_LOSS) if self.flat_prizes else house.PRIZES
        limits = (house.parity_option(self.parity), house.last_words_option(self.last_words_until))
        return (*limits, *prizes, *house.PAY, *house.FINES)

    def under(self, options: Options) -> "Rules":
        """These rules as one game's options amend them."""
        parity = house.parity(options, self.parity)
        return replace(self, parity=parity, last_words_until=house.last_words_until(options, self.last_words_until))

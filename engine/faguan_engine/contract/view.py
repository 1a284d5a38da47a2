"""What one person may see of a game."""

from enum import Enum, auto

from msgspec import Struct

from faguan_engine.contract.orders import Seat


class Onlooker(Enum):
    PUBLIC = auto()
    JUDGE = auto()  # sees everything; also used for the final reveal


Viewer = Seat | Onlooker


class Row(Struct):
    """One seat, as far as the viewer knows it."""

    seat: Seat
    alive: bool
    role: str | None = None  # to the judge, the true role now
    side: str | None = None
    shown: str | None = None  # what the group has been told
    tags: list[str] = []  # short words for boards: "村长", "小黑屋", "生命 5/10", "原为狙击手"
    silent: bool = False  # may not talk in the group now, as everyone knows; `禁言=开` mutes by it
    facts: dict[str, object] = {}  # further keys of the JSON state (`vote`, `learned`, `hp`, …) and food for computers


class View(Struct):
    rows: list[Row]

    notes: list[str] = []
    """Lines for `/状态` (public), `/身份` and the role message (a seat), or `/局面` (the judge).

    A seat's notes give the role, the team, how to win, findings and standing orders. The engine adds the phase,
    the deadline, the board and the offers.
    """

    ballots: list[str] = []  # `/票型` for the open vote; empty when none is open
    tally: dict[Seat, float] = {}  # counted votes of the ballot that closed last, if the viewer may see them
    waiting: list[Seat] = []  # who has not voted, where that is public knowledge
    todo: list[str] = []  # for the judge's `/待办`: surrenders, essays, flags

    team: list[Seat] = []  # for a seat: who else gets its `/密谈` now
    channel: str = ""  # for a seat: the name of that team talk, "" if it has none
    owing: list[Seat] = []  # for the judge: those who are out but still owe a decision or last words

    votes: dict[Seat, Seat] = {}
    """For computers: voter to target, where the viewer may see that. Of the open vote, or else the one just closed."""

    no_team: str = ""  # for a seat without a `team` now: the refusal of `/密谈`, where the general one would not do

    unsettled: list[str] = []
    """For the judge: the secret orders of this night alone. The chronicle keeps them if the game ends during it."""

    facts: dict[str, object] = {}  # further keys of the JSON state, beside `phase`: `growl`

"""The rule contract: everything that a version needs, and the whole of Faguan's public Python surface."""

from faguan_engine.contract.computer import Computer, Move, PastMove, Sight
from faguan_engine.contract.league import (
    Books,
    Entry,
    League,
    Match,
    Person,
    Rating,
    Ratings,
    Review,
    Season,
    Total,
    standing,
)
from faguan_engine.contract.options import MASKS, Length, Option, Options, switch
from faguan_engine.contract.orders import (
    By,
    Intervention,
    Offer,
    Order,
    Post,
    Recall,
    Refusal,
    Ruling,
    Seat,
    Verb,
)
from faguan_engine.contract.quoting import quote
from faguan_engine.contract.roster import Roster
from faguan_engine.contract.turn import PHASE, Offence, Priority, Result, Sheet, Table, Tone, Turn
from faguan_engine.contract.version import Version, scale_deck
from faguan_engine.contract.view import Onlooker, Row, View, Viewer

__all__ = [
    "MASKS",
    "PHASE",
    "Books",
    "By",
    "Computer",
    "Entry",
    "Intervention",
    "League",
    "Length",
    "Match",
    "Move",
    "Offence",
    "Offer",
    "Onlooker",
    "Option",
    "Options",
    "Order",
    "PastMove",
    "Person",
    "Post",
    "Priority",
    "Rating",
    "Ratings",
    "Recall",
    "Refusal",
    "Result",
    "Review",
    "Roster",
    "Row",
    "Ruling",
    "Season",
    "Seat",
    "Sheet",
    "Sight",
    "Table",
    "Tone",
    "Total",
    "Turn",
    "Verb",
    "Version",
    "View",
    "Viewer",
    "quote",
    "scale_deck",
    "standing",
    "switch",
]

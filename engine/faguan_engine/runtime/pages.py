"""What the runtime knows of pages in a browser."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from faguan_engine.model.effects import Line
from faguan_engine.model.snapshot import Account, Room


@dataclass
class Pages:
    """The browser transport fills these in. Without it there are no pages, and every secret goes to a chat."""

    on_commit: Callable[[Room, Sequence[Line]], None] | None = None  # with the step's new lines
    claim_code: Callable[[str, str, Account], str | None] | None = None  # answers `PageWithCode` in a group


@dataclass
class FromPage:
    """Goes with an input that a page has sent."""

    fits: Callable[[Room], bool] = lambda room: True  # whether the game still stands where the page showed it
    typed: bool = False  # its text is the sender's own, and no button's
    refusal: str = ""  # set if the game turns it down

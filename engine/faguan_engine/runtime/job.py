"""A piece of work for a room."""

from dataclasses import dataclass

from faguan_engine.model.inputs import Input
from faguan_engine.model.snapshot import Account
from faguan_engine.runtime.pages import FromPage


@dataclass(frozen=True, slots=True, kw_only=True)
class Job:
    event: Input | None = None  # None only fires what is due at `at`
    at: int = 0
    bot: Account = ""  # the account that heard it, and will answer
    key: str | None = None  # stops a second copy
    sent: int = 0  # by our clock, if it is known
    maybe_repeat: bool = False  # it is too old for memory to tell, so the journal has to
    meant: bool = False  # it is plainly for us: a command, or private
    command: bool = False  # and has been counted as such
    page: FromPage | None = None  # if a page sent it

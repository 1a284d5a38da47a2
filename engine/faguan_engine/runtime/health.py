"""How the runtime is doing. The counts rise with every secret order, so they are not to be shown during a game."""

from msgspec import Struct

from faguan_engine.model.snapshot import Account


class AccountHealth(Struct, frozen=True):
    account: Account
    up: bool
    since: int  # when it last came up or went down
    queued: int  # messages that wait to go out
    sent: int  # this and the next two count since the start
    retried: int
    given_up: int


class Health(Struct, frozen=True):
    started: int
    database: str  # "sqlite" or "postgresql"
    storing: bool  # False while commits fail
    accounts: list[AccountHealth]

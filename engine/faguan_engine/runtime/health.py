"""Figures for the host's page. They hold nothing that is secret."""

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
    steps: int  # committed since the start
    commits: int
    mishaps: int  # steps that raised
    accounts: list[AccountHealth]

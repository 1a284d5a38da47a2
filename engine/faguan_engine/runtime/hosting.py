"""Of two of our accounts in one group, one judges. The other hears only the command that moves the game to it."""

from enum import Enum, auto

from faguan_engine.acting import routing
from faguan_engine.model.inputs import Said
from faguan_engine.model.snapshot import Account
from faguan_engine.runtime.accounts import Accounts
from faguan_engine.runtime.job import Job


class Admission(Enum):
    TAKE = auto()
    BECOME_HOST = auto()  # the room has no game and no host
    RESCUE = auto()  # it moves the game from a host that is away
    IGNORE = auto()
    HOST_IS_AWAY = auto()  # a command that nobody else will answer


def admission(job: Job, *, host: Account, live: bool, accounts: Accounts) -> Admission:
    """What a room does with an input, given the account that heard it."""
    event = job.event
    if not live and isinstance(event, Said) and event.private:
        return Admission.TAKE
    if job.bot == host and len(accounts) == 1:
        return Admission.TAKE
    host_is_up = accounts.reachable(host) is not None
    text = event.text if isinstance(event, Said) and not event.private else ""
    named = routing.account_named(text)
    if job.bot == host or not (live or host_is_up):
        if named and named != job.bot and accounts.reachable(named):
            return Admission.IGNORE
        return Admission.TAKE if job.bot == host else Admission.BECOME_HOST
    if live and host_is_up and named == job.bot:
        return Admission.TAKE
    if live and not host_is_up and named in (job.bot, ""):
        return Admission.RESCUE
    if not host_is_up and routing.verb_of(text, private=False):
        return Admission.HOST_IS_AWAY
    return Admission.IGNORE

"""How storage fails. No message holds a statement's parameters, so each is safe to log."""


class StoreError(Exception):
    """Its text is for the host, and says what to do."""


class Unavailable(StoreError):
    """The database cannot be read or written just now."""


class Busy(Unavailable):
    """Another connection has held a lock for longer than we wait."""


class Conflict(StoreError):
    """The stored room is not the one that the step started from, or the journal holds its message already."""


class Unreadable(StoreError):
    """A stored snapshot will not load."""

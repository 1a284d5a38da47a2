"""What a transport shows the host, so that the start-up lines and the pages need know none."""

from collections.abc import Callable
from dataclasses import dataclass

from faguan_engine.model.snapshot import Account


@dataclass(frozen=True, kw_only=True)
class Transport:
    greeting: str  # how to connect
    greeting_with_keys: str = ""  # the same for the console, where it differs. It must be on no page
    problems: Callable[[], list[str]]  # what the host has to mend now
    owns: Callable[[Account], bool]
    after_drop: str = ""  # what to do about an account of its own that has gone offline
    details: Callable[[], dict[str, object]] = dict  # for `faguan doctor`, which reads the host's page

"""What a transport shows the host, so that the start-up lines and the pages need know none."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Transport:
    greeting: str  # printed at the start: how to connect
    status: Callable[[], dict[str, object]]  # its keys in the data of the host's page. Nothing secret

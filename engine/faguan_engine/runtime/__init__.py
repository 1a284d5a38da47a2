"""The driver: everything between a transport and the pure step."""

from faguan_engine.runtime.core import Runtime
from faguan_engine.runtime.health import AccountHealth, Health
from faguan_engine.runtime.heard import Heard

__all__ = ["AccountHealth", "Health", "Heard", "Runtime"]

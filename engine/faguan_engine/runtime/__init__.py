"""The driver: everything between a transport and the pure step."""

from faguan_engine.runtime.core import Runtime
from faguan_engine.runtime.health import AccountHealth, Health
from faguan_engine.runtime.heard import Heard
from faguan_engine.runtime.pages import FromPage

__all__ = ["AccountHealth", "FromPage", "Health", "Heard", "Runtime"]

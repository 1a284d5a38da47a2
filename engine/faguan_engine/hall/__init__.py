"""The driver: everything between a transport and the pure step."""

from faguan_engine.hall.hall import Hall
from faguan_engine.hall.health import AccountHealth, Health
from faguan_engine.hall.heard import Heard

__all__ = ["AccountHealth", "Hall", "Health", "Heard"]

"""紫陌: a large table of masks, where a kill is paid for with an essay."""

from faguan_rules.zimo.version import Zimo

ZIMO = Zimo()

__all__ = ["ZIMO"]

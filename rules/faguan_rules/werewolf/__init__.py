"""狼人: wolves against a village with a 村长, seven special roles and a pair of lovers."""

from faguan_rules.werewolf.version import Werewolf

WEREWOLF = Werewolf()

__all__ = ["WEREWOLF"]

"""标准狼人杀: the werewolf that tables play today, with a sheriff, turns to speak and the popular boards."""

from faguan_rules.standard.version import Standard

STANDARD = Standard()

__all__ = ["STANDARD"]

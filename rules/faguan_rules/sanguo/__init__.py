"""三国: three kingdoms fight over hidden hit points, and court three strategists."""

from faguan_rules.sanguo.deck import CAST, Rank
from faguan_rules.sanguo.version import Sanguo

SANGUO_18 = Sanguo(list(CAST))
SANGUO_15 = Sanguo([name for name, character in CAST.items() if character.rank is not Rank.LADY])

__all__ = ["SANGUO_15", "SANGUO_18"]

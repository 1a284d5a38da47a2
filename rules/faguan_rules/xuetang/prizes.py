"""The game's prize: winners are paid for the win and for their survivors, losers for what they achieved."""

from collections import Counter
from collections.abc import Collection, Iterable
from enum import StrEnum

from msgspec import Struct

from faguan_engine.contract import Options, Seat
from faguan_rules.xuetang import house
from faguan_rules.xuetang.box import Box, Weight, one_each

Awards = tuple[tuple[str, int], ...]


class Deed(StrEnum):
    VOTE = "vote"  # a counted vote for an opponent whom that ballot put out
    KILL = "kill"  # an opponent killed by one's skill
    SAVE = "save"  # an attack on one's own side that one's skill stopped, its target living
    KNIFE = "knife"  # a special role killed by the knife, for each killer living that night


WIN_REASON = "获胜"
SURVIVAL_REASON = "存活奖励"
DEED_REASONS = {Deed.VOTE: "票出对手", Deed.KILL: "技能除敌", Deed.SAVE: "保护本方", Deed.KNIFE: "刀中特殊身份"}


class Deeds(Struct):
    """What each player has achieved. It is paid only if they lose."""

    done: list[tuple[Seat, Deed]] = []

    def add(self, deed: Deed, seats: Iterable[Seat]) -> None:
        self.done += [(seat, deed) for seat in seats]

    def add_votes(self, box: Box, out: Seat, opponents: Collection[Seat], weight: Weight = one_each) -> None:
        """Credit those of `out`'s opponents whose vote in `box` counted against them."""
        self.add(Deed.VOTE, [voter for voter in box.backers(out, weight) if voter in opponents])

    def awards(self, seat: Seat, options: Options) -> Awards:
        each = house.amount(house.DEED, options)
        counts = Counter(deed for doer, deed in self.done if doer == seat)
        return tuple((DEED_REASONS[deed], each * counts[deed]) for deed in Deed if counts[deed])


def winnings(dealt: int, alive: int, options: Options) -> Awards:
    """Each winner's prize, from the side's killers or special roles as dealt and those of them still alive."""
    win = (WIN_REASON, house.amount(house.WIN, options))
    bonus = house.amount(house.SURVIVAL, options) * alive // dealt if dealt else 0
    return (win, (SURVIVAL_REASON, bonus)) if bonus else (win,)

"""What a league provides: the policy of prizes, fines and medals. The engine keeps only its ledger."""

from msgspec import Struct


class Entry(Struct, frozen=True, omit_defaults=True):
    """A line of a group's ledger. Nothing is ever changed or removed: a mistake gets a reversing entry."""

    id: int  # counts from 1 in each group
    at: int
    account: str
    name: str
    kind: str  # what is counted, such as 金币
    amount: int
    reason: str
    game: int = 0  # 第N期
    version: str = ""
    detail: str = ""  # the league's own
    reverses: int = 0  # the id of the entry that this one cancels
    by_hand: bool = False  # a person's ruling, which undo leaves standing

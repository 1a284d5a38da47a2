"""爆匪: a killer gives themselves up at dawn, and the day is skipped. It is a clause of the knife order."""

from collections.abc import Collection

from msgspec import Struct

from faguan_engine.contract import Refusal, Roster, Seat, Table
from faguan_engine.contract.roster import SEPARATORS
from faguan_rules.xuetang import texts
from faguan_rules.xuetang.options import BLAST

REGARDLESS = "必爆"


class Blast(Struct, frozen=True):
    candidates: tuple[Seat, ...]
    regardless: bool = False  # even after a night without deaths

    def falls_on(self, living: Collection[Seat], *, peaceful: bool) -> Seat | None:
        """Who gives themselves up at dawn, if anyone does."""
        if peaceful and not self.regardless:
            return None
        return next((seat for seat in self.candidates if seat in living), None)

    def text(self, roster: Roster) -> str:
        return texts.blast_clause([roster.label(seat) for seat in self.candidates], self.regardless)


def read(tail: str, eligible: Collection[Seat], table: Table, most: int = 2) -> Blast | None:
    """The clause in what follows the knife's target; None if nothing does. A faulty one refuses the whole order."""
    tail = tail.strip(SEPARATORS)
    if not tail:
        return None
    if not tail.startswith(BLAST):
        raise Refusal(texts.BLAST_FORM if table.options.on(BLAST) else texts.ONE_TARGET)
    if not table.options.on(BLAST):
        raise Refusal(texts.BLAST_IS_OFF)
    names = tail.removeprefix(BLAST)
    candidates = table.roster.take_all(names.removesuffix(REGARDLESS))
    if not candidates or len(set(candidates)) < len(candidates):
        raise Refusal(texts.BLAST_FORM)
    if len(candidates) > most:
        raise Refusal(texts.BLAST_TOO_MANY.format(most=most))
    for seat in candidates:
        if seat not in eligible:
            raise Refusal(texts.BLAST_INELIGIBLE.format(who=table.roster.label(seat)))
    return Blast(tuple(candidates), names.endswith(REGARDLESS))

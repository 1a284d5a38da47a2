"""Demerits and their fines."""

from collections.abc import Sequence

from msgspec import Struct

from faguan_engine.contract import Books, Entry, Offence, Option, Person, standing
from faguan_rules.league import texts
from faguan_rules.league.kinds import BAN, CURRENCIES, DEMERIT, GOLD, MERIT, PRESTIGE
from faguan_rules.xuetang import house
from faguan_rules.xuetang.options import DISCIPLINE, NO_DISCIPLINE

MOST_DOUBLINGS = 6
"""The rulebook sets no end to doubling, and twenty messages at night would cost millions."""

_MOST_WARNINGS = MOST_DOUBLINGS + 1  # a phase, for one fault: by then its fine has stopped growing

Fine = tuple[tuple[str, int | Option], ...]  # of each kind, an amount or the house rule that gives it


class Fault(Struct, frozen=True):
    name: str
    fine: Fine = ()
    doubles: bool = False  # each time that it is repeated in one game
    ban: int = 0
    remark: str = ""  # the judge's own words


ABSENCE = Fault("未签到")
DROWNING = Fault("溺水", ((PRESTIGE, house.DROWNING_PRESTIGE), (MERIT, house.DROWNING_MERIT)))
_FAULTS = {
    Offence.NIGHT_TALK: Fault("夜里发言", ((GOLD, house.FINE),), doubles=True),
    Offence.DEAD_TALK: Fault("出局后发言", ((GOLD, house.FINE),), doubles=True),
    Offence.ISOLATED_TALK: Fault("在小黑屋里发言", ((GOLD, house.FINE),), doubles=True),
    Offence.PK_TALK: Fault("PK 时违规发言", ((GOLD, house.FINE),)),
    Offence.RECALLED_BALLOT: Fault("撤回投票", ((GOLD, house.FINE),), doubles=True),
    Offence.DROWNED: DROWNING,
    Offence.DROWNED_OUT: Fault(DROWNING.name, DROWNING.fine, ban=3),
}


def level(books: Books) -> str:
    """The game's level of discipline. A version without the option keeps none."""
    return books.options.values.get(DISCIPLINE.name, NO_DISCIPLINE)


def earlier(who: Person, name: str, books: Books) -> int:
    """How often this fault stands against someone in this game."""
    return sum(entry.detail == name for entry in standing(books.entries(who.account, books.number, DEMERIT)))


def _doublings(who: Person, fault: Fault, books: Books) -> int:
    # Once a fine has stopped growing, a chatterbox no longer costs a read of the ledger with every post.
    key = f"most {who.account} {fault.name}"
    if key in marks(books):
        return MOST_DOUBLINGS
    times = min(earlier(who, fault.name, books), MOST_DOUBLINGS)
    if times == MOST_DOUBLINGS:
        marks(books).append(key)
    return times


def record(who: Person, fault: Fault, books: Books, *, by_hand: bool = False) -> list[Entry]:
    """Book a fault, and return its entries: the demerit first, then any fines and any ban."""
    factor = 2 ** _doublings(who, fault, books) if fault.doubles and house.doubling(books.options) else 1
    fine = []
    for kind, size in fault.fine:
        if amount := house.amount(size, books.options) if isinstance(size, Option) else size:
            fine.append((kind, -amount * factor))
    reason = fault.name + (f"（{fault.remark}）" if fault.remark else "")
    demerit = books.book(who, DEMERIT, 1, reason, fault.name, by_hand)
    link = link_to(demerit)
    booked = [demerit, *(books.book(who, kind, amount, reason, link, by_hand) for kind, amount in fine)]
    if fault.ban and books.phase:
        booked.append(books.book(who, BAN, fault.ban, reason, link, by_hand))
    elif fault.ban:  # before the deal it belongs to no game, so the game that it keeps them from counts towards it
        booked.append(books.adjust(who, BAN, fault.ban, reason, link))
    return booked


def link_to(demerit: Entry) -> str:
    """The `detail` of a demerit's fines and ban."""
    return f"#{demerit.id}"


def fine_in_words(booked: Sequence[Entry]) -> str:
    fines = [(entry.kind, entry.amount) for entry in booked if entry.kind in CURRENCIES]
    return texts.FINE.format(amounts=texts.amounts(fines)) if fines else ""


def marks(books: Books) -> list[str]:
    """What is remembered until the phase ends."""
    if books.notes.get("phase") != books.phase:
        books.notes.update(phase=books.phase, marks=[])
    found: list[str] = books.notes["marks"]
    return found


def first_this_phase(key: str, books: Books) -> bool:
    """True the first time in a phase that it is asked with this key."""
    if key in marks(books):
        return False
    marks(books).append(key)
    return True


def charge(who: Person, fault: Fault, books: Books) -> None:
    """Book a fault and warn in private: the group could tell a role from some faults, such as unlawful last words."""
    fine = fine_in_words(record(who, fault, books))
    key = f"{who.account} {fault.name}"
    told = marks(books).count(key)
    if told < _MOST_WARNINGS:
        marks(books).append(key)
        last = texts.LAST_WARNING if told == _MOST_WARNINGS - 1 else ""
        books.tell(who, texts.WARNING.format(fault=fault.name, fine=fine) + last)


def offences(found: Sequence[tuple[Person, Offence]], books: Books) -> None:
    drowned, fine = [], ""
    for who, kind in found:
        if _FAULTS[kind].name == DROWNING.name:
            drowned.append(f"{who.seat}号 {who.name}")
            fine = fine_in_words(record(who, _FAULTS[kind], books))
        else:
            charge(who, _FAULTS[kind], books)
    if drowned:
        books.announce(texts.DROWNED.format(fine=fine, names="、".join(drowned)))


def absent(people: Sequence[Person], books: Books) -> None:
    if level(books) != NO_DISCIPLINE:
        for who in people:
            record(who, ABSENCE, books)
        books.announce(texts.ABSENT)

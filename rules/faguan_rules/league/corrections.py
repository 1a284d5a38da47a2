"""An admin's remedies for a past game: annulling all of it, and correcting one person's part."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from faguan_engine.contract import Books, Entry, Person, Refusal, Review, standing
from faguan_rules.league import bans, medals, texts
from faguan_rules.league.kinds import (
    ANNULLED,
    BAN,
    CASUAL_PLAYED,
    CASUAL_WON,
    CURRENCIES,
    HOSTED,
    MEDAL,
    PLAYED,
    SERVED,
    WON,
)

_GAME = re.compile(r"第? ?([0-9]{1,6})(?![0-9]) ?期? ?(.*)")
_PARTS = {
    "胜场": (WON, CASUAL_WON),
    "奖金": CURRENCIES,
    "全部": (WON, CASUAL_WON, *CURRENCIES, PLAYED, CASUAL_PLAYED, HOSTED),
}
_USUAL_PART = (*_PARTS["胜场"], *_PARTS["奖金"])


def _take_game(text: str, books: Books, how: str) -> tuple[int, str]:
    """The number of the finished game that `text` starts with, and the rest of it."""
    found = _GAME.fullmatch(unicodedata.normalize("NFKC", text))
    number = int(found[1]) if found else 0
    if not found or not number:  # 0 has the entries of no game: adjustments and imported history
        raise Refusal(how)
    if books.live and number == books.number:
        raise Refusal(texts.STILL_RUNNING.format(number=number))
    if not books.has_ended(number):
        raise Refusal(texts.NO_SUCH_GAME.format(number=number))
    return number, found[2]


def is_annulled(entries: Sequence[Entry]) -> bool:
    """Whether the game that has these entries was annulled."""
    return any(entry.reason == texts.ANNULMENT and (entry.reverses or entry.kind == ANNULLED) for entry in entries)


def annul(text: str, books: Books) -> None:
    """The rulebook's remedy for a crooked judge."""
    number, rest = _take_game(text, books, texts.ANNUL_WHICH)
    if rest not in ("", texts.SURE):
        raise Refusal(texts.ANNUL_WHICH)
    booked = books.entries(game=number)
    # Whoever sat it out has done so all the same, and medals go by what is left.
    entries = [entry for entry in standing(booked) if entry.kind not in (MEDAL, SERVED, ANNULLED)]
    # Nobody lifts their own ban.
    entries = [entry for entry in entries if (entry.kind, entry.account) != (BAN, books.sender.account)]
    if is_annulled(booked) and not entries:
        raise Refusal(texts.NOTHING_TO_ANNUL.format(number=number))
    running = bans.in_force(booked_bans, books.entries(kind=SERVED)) if (booked_bans := _bans(entries)) else []
    freed = "、".join(dict.fromkeys(ban.entry.name for ban in running))
    lifted = texts.BANS_FALL.format(names=freed) if freed else ""
    if not rest:
        books.reply(texts.ANNUL_PROPOSED.format(number=number, count=len(entries), lifted=lifted))
        return
    for entry in entries:
        books.reverse(entry, texts.ANNULMENT, by_hand=True)
    if not entries:  # an unranked game has none, so no reversal would show what became of it
        books.adjust(books.sender, ANNULLED, 1, texts.ANNULMENT, game=number)
    books.publish(texts.ANNULLED.format(number=number, lifted=lifted))
    medals.review([Person(entry.account, entry.name) for entry in entries if entry.kind == PLAYED], books)


def _bans(entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.kind == BAN]


def correct(text: str, books: Books) -> None:
    number, rest = _take_game(text, books, texts.CORRECT_HOW)
    if not rest:
        raise Refusal(texts.CORRECT_HOW)
    who, rest = books.find(rest, by_seat=False)
    booked = books.entries(game=number)
    if is_annulled(booked):
        raise Refusal(texts.WAS_ANNULLED.format(number=number))
    own = [entry for entry in booked if entry.account == who.account]
    if rest.strip() == texts.WITHDRAW:
        _restore(who, number, own, books)
    else:
        _strike_out(who, number, own, rest.strip(), books)
    medals.review([who], books)


def _strike_out(who: Person, number: int, own: Sequence[Entry], text: str, books: Books) -> None:
    part, _, reason = text.partition(" ")
    if part not in _PARTS:
        reason = text
    if not 0 < len(reason) <= texts.LONGEST_REASON:
        raise Refusal(texts.CORRECT_WHY.format(most=texts.LONGEST_REASON))
    # Fines stay: those are for `/赦免`.
    entries = [entry for entry in standing(own) if entry.kind in _PARTS.get(part, _USUAL_PART) and entry.amount > 0]
    if not entries:
        raise Refusal(texts.NOTHING_TO_CORRECT.format(name=who.name, number=number))
    for entry in entries:
        books.reverse(entry, texts.CORRECTION + reason, by_hand=True)
    books.publish(texts.CORRECTED.format(number=number, name=who.name, what=_summed(entries), reason=reason))


def _restore(who: Person, number: int, own: Sequence[Entry], books: Books) -> None:
    if who.account == books.sender.account:
        raise Refusal(texts.NOT_YOUR_OWN)
    struck = {reversal.reverses for reversal in _corrections(own)}
    entries = [entry for entry in own if entry.id in struck]
    if not entries:
        raise Refusal(texts.NOT_CORRECTED.format(name=who.name, number=number))
    for entry in entries:
        books.book_again(entry)
    books.publish(texts.RESTORED.format(number=number, name=who.name, what=_summed(entries)))


def _corrections(entries: Sequence[Entry]) -> list[Entry]:
    """The reversals that `/更正` made in one game, but for those of entries that have since been booked again."""
    by_id = {entry.id: entry for entry in entries}
    latest = {(entry.account, entry.kind, entry.reason): entry.id for entry in entries if not entry.reverses}
    return [
        entry
        for entry in entries
        if entry.reverses
        and entry.reason.startswith(texts.CORRECTION)
        and latest[entry.account, entry.kind, by_id[entry.reverses].reason] < entry.id
    ]


def _summed(entries: Sequence[Entry]) -> str:
    sums: Counter[str] = Counter()
    for entry in entries:
        sums[entry.kind] += entry.amount
    return texts.amounts(sums.items())


def review(entries: Sequence[Entry]) -> Review:
    if is_annulled(entries):
        return Review(annulled=True, notes=(texts.ANNULLED_NOTE,))
    struck: dict[tuple[str, str], list[Entry]] = {}
    for entry in _corrections(entries):
        struck.setdefault((entry.name, entry.reason.removeprefix(texts.CORRECTION)), []).append(entry)
    notes = (
        texts.CORRECTED_NOTE.format(name=name, what=_summed(own), reason=reason)
        for (name, reason), own in struck.items()
    )
    lost_wins = frozenset(entry.account for entry in _corrections(entries) if entry.kind in (WON, CASUAL_WON))
    return Review(lost_wins=lost_wins, notes=tuple(notes))

"""Pays out a game that has ended, says why each person got each amount, and takes it back if it is annulled."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from faguan_engine.contract import Books, Entry, Person, Refusal, Sheet, standing
from faguan_rules.league import awards, medals, texts, versions
from faguan_rules.league.kinds import CASUAL_PLAYED, CASUAL_WON, CURRENCIES, GOLD, HOSTED, MERIT, PLAYED, PRESTIGE, WON
from faguan_rules.xuetang import house

_JUDGES_PAY = ((GOLD, house.JUDGES_GOLD), (PRESTIGE, house.JUDGES_PRESTIGE), (MERIT, house.JUDGES_MERIT))


def settle(books: Books) -> None:
    if books.ranked_as:
        _count(books)
    if versions.pays(books):
        _pay(books)
        _announce(books)
        medals.award(books)
        return
    # The judge may have given some before the game was aborted, or before a computer took a seat.
    for entry in awards.post_awards(books):
        books.reverse(entry, texts.NOT_RANKED if books.results else texts.ABORTED)
    if books.results and not books.ranked_as and not books.options.casual:
        books.announce(texts.UNPAID)


def _count(books: Books) -> None:
    played, won = (CASUAL_PLAYED, CASUAL_WON) if books.options.casual else (PLAYED, WON)
    for who, result in zip(books.players, books.results, strict=True):
        books.book(who, played, 1, texts.FINISHED, result.side or "")
        if result.won:
            books.book(who, won, 1, texts.FINISHED, result.side or "")


def _pay(books: Books) -> None:
    for who, result in zip(books.players, books.results, strict=True):
        for reason, gold in result.awards or ():
            if gold:
                books.book(who, GOLD, gold, reason)
    awards.crown(books)
    if not books.judge:
        return
    books.book(books.judge, HOSTED, 1, texts.JUDGES_PAY)
    if books.judge_played:
        return
    for kind, option in _JUDGES_PAY:
        if amount := house.amount(option, books.options):
            books.book(books.judge, kind, amount, texts.JUDGES_PAY)


def annul(text: str, books: Books) -> None:
    """The rulebook's remedy for a crooked judge."""
    found = re.fullmatch(rf"第? ?([0-9]{{1,6}}) ?期? ?({texts.SURE})?", unicodedata.normalize("NFKC", text).strip())
    number = int(found[1]) if found else 0
    if not found or not number:  # 0 has the entries of no game: adjustments and imported history
        raise Refusal(texts.ANNUL_WHICH)
    if books.live and number == books.number:
        raise Refusal(texts.STILL_RUNNING.format(number=number))
    entries = [entry for entry in standing(books.entries(game=number)) if not medals.is_appointment(entry)]
    if not entries:
        raise Refusal(texts.NOTHING_TO_ANNUL.format(number=number))
    if not found[2]:
        books.reply(texts.ANNUL_PROPOSED.format(number=number, count=len(entries)))
        return
    for entry in entries:
        books.reverse(entry, texts.ANNULMENT, by_hand=True)
    books.publish(texts.ANNULLED.format(number=number))


def _announce(books: Books) -> None:
    entries = [entry for entry in standing(books.entries(game=books.number)) if entry.kind in CURRENCIES]
    rows = [_row(f"{who.seat}号 {who.name}", who, entries) for who in books.players]
    if books.judge and not books.judge_played:
        rows.append(_row(texts.JUDGE.format(name=books.judge.name), books.judge, entries))
    text = "\n".join(
        [texts.SETTLEMENT_HEADING, *(f"{who}：{gold} {GOLD}" + (why and f"（{why}）") for who, gold, why in rows)]
    )
    books.announce(
        text, sheet=Sheet(texts.SETTLEMENT.format(number=books.number), texts.SETTLEMENT_COLUMNS, tuple(rows), text)
    )


def _row(label: str, who: Person, entries: Sequence[Entry]) -> tuple[str, str, str]:
    sums: Counter[tuple[str, str]] = Counter()
    for entry in entries:
        if entry.account == who.account:
            sums[entry.reason.partition("（")[0], entry.kind] += entry.amount
    reasons: dict[str, list[str]] = {}
    for (reason, kind), amount in sums.items():
        reasons.setdefault(reason, []).append(f"{amount:+}" + ("" if kind == GOLD else kind))
    why = "，".join(" ".join([reason, *amounts]) for reason, amounts in reasons.items())
    return label, str(sum(amount for (_, kind), amount in sums.items() if kind == GOLD)), why

"""Pays out a game that has ended, says why each person got each amount, and takes it back if it is annulled."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from faguan_engine.contract import Books, Entry, Person, Refusal, Sheet, standing
from faguan_rules.league import awards, medals
from faguan_rules.league import texts as say
from faguan_rules.league.kinds import CURRENCIES, GOLD, HOSTED, MERIT, PLAYED, PRESTIGE, WON

JUDGES_PAY = ((GOLD, 300), (PRESTIGE, 3), (MERIT, 3))


def settle(books: Books) -> None:
    if not books.results:
        for entry in awards.post_awards(books):
            books.reverse(entry, say.ABORTED)
        return
    if not books.ranked_as:
        books.announce(say.UNPAID)
        return
    for who, result in zip(books.players, books.results, strict=True):
        for kind in (PLAYED, WON)[: 1 + result.won]:
            books.book(who, kind, 1, say.FINISHED, result.side or "")
        for reason, gold in result.awards or ():
            books.book(who, GOLD, gold, reason)
    awards.crown(books)
    if books.judge:
        for kind, amount in ((HOSTED, 1), *JUDGES_PAY):
            books.book(books.judge, kind, amount, say.JUDGES_PAY)
    _announce(books)
    for who in books.players:
        for line in medals.award(who, standing(books.entries(who.account)), books):
            books.announce(line)


def annul(text: str, books: Books) -> None:
    """The rulebook's remedy for a crooked judge."""
    found = re.fullmatch(rf"第?\s*([0-9]{{1,6}})\s*期?\s*({say.SURE})?", unicodedata.normalize("NFKC", text).strip())
    if not found:
        raise Refusal(say.ANNUL_WHICH)
    number = int(found[1])
    if books.live and number == books.number:
        raise Refusal(say.STILL_RUNNING.format(number=number))
    entries = [entry for entry in standing(books.entries(game=number)) if not medals.is_appointment(entry)]
    if not entries:
        raise Refusal(say.NOTHING_TO_ANNUL.format(number=number))
    if not found[2]:
        books.reply(say.ANNUL_PROPOSED.format(number=number, count=len(entries)))
        return
    for entry in entries:
        books.reverse(entry, say.ANNULMENT, by_hand=True)
    books.publish(say.ANNULLED.format(number=number))


def _announce(books: Books) -> None:
    entries = [entry for entry in standing(books.entries(game=books.number)) if entry.kind in CURRENCIES]
    rows = [_row(f"{who.seat}号 {who.name}", who, entries) for who in books.players]
    if books.judge and all(who.account != books.judge.account for who in books.players):
        rows.append(_row(say.JUDGE.format(name=books.judge.name), books.judge, entries))
    text = "\n".join(
        [say.SETTLEMENT_HEADING, *(f"{who}：{gold} {GOLD}" + (why and f"（{why}）") for who, gold, why in rows)]
    )
    books.announce(
        text, sheet=Sheet(say.SETTLEMENT.format(number=books.number), say.SETTLEMENT_COLUMNS, tuple(rows), text)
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

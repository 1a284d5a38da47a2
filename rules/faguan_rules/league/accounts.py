"""One person's books: `/战绩`, `/账单` and an admin's `/调账`. None shows anything of a game in progress."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime

from faguan_engine.contract import Books, Entry, Refusal, Total
from faguan_rules.league import amounts, medals, texts, totals
from faguan_rules.league.kinds import CASUAL_PLAYED, CASUAL_WON, CURRENCIES, DEMERIT, HOSTED, PLAYED, WON

STATEMENT_LINES = 15
LONGEST_REASON = 60


def _rate(won: int, played: int) -> str:
    return f"（{won / played:.0%}）" if played else ""


def _balances(sums: Counter[str]) -> str:
    return "，".join(f"{kind} {sums[kind]}" for kind in CURRENCIES)


def _breakdown(template: str, own: Sequence[Total], key: Callable[[Total], str]) -> str:
    parts = []
    for name in sorted({key(total) for total in own if total.kind == PLAYED} - {""}):
        sums = totals.by_kind(total for total in own if key(total) == name)
        if sums[PLAYED]:
            parts.append(texts.PART.format(name=name, won=sums[WON], played=sums[PLAYED]))
    return template.format(parts="，".join(parts)) if parts else ""


def record(text: str, books: Books) -> None:
    who = books.find(text)[0] if text else books.sender
    own = totals.settled(books, who.account)
    sums = totals.by_kind(own)
    if not any(sums.values()):
        books.reply(texts.NO_RECORD.format(name=who.name))
        return
    casual = ""
    if played := sums[CASUAL_PLAYED]:
        casual = texts.CASUAL_RECORD.format(played=played, won=sums[CASUAL_WON], rate=_rate(sums[CASUAL_WON], played))
    if not any(amount for kind, amount in sums.items() if kind not in (CASUAL_PLAYED, CASUAL_WON)):
        books.reply(texts.ONLY_CASUAL.format(name=who.name, casual=casual))
        return
    held = medals.held(who.account, books)
    lines = [
        texts.RECORD.format(name=who.name, played=sums[PLAYED], won=sums[WON], rate=_rate(sums[WON], sums[PLAYED])),
        texts.BALANCES.format(balances=_balances(sums), demerits=sums[DEMERIT]),
        _breakdown(texts.BY_VERSION, own, lambda total: total.version),
        _breakdown(texts.BY_SIDE, own, lambda total: total.detail),
        texts.HOSTING.format(games=sums[HOSTED]) if sums[HOSTED] else "",
        texts.MEDALS.format(medals="、".join(held) or texts.NO_MEDAL),
    ]
    if coming := next((rank for rank in medals.above(held) if medals.lacking(rank, own)), None):
        lines.append(texts.NEXT_MEDAL.format(medal=coming.name, needs="、".join(medals.lacking(coming, own))))
    books.reply("\n".join(filter(None, [*lines, casual])))


def statement(text: str, books: Books) -> None:
    who = books.find(text)[0] if text else books.sender
    hidden = {entry.id for entry in totals.of_live_game(books) if entry.account == who.account}
    latest = books.latest(who.account, CURRENCIES, STATEMENT_LINES + len(hidden))
    shown = [entry for entry in latest if entry.id not in hidden][-STATEMENT_LINES:]
    if not shown:
        books.reply(texts.NO_STATEMENT.format(name=who.name))
        return
    balances = _balances(totals.by_kind(totals.settled(books, who.account)))
    heading = texts.STATEMENT.format(name=who.name, balances=balances, count=len(shown))
    books.reply("\n".join([heading, *(_line(entry, books) for entry in reversed(shown))]))


def _line(entry: Entry, books: Books) -> str:
    return texts.STATEMENT_LINE.format(
        day=f"{datetime.fromtimestamp(entry.at, books.zone):%Y-%m-%d}",
        game=texts.IN_GAME.format(number=entry.game) if entry.game else "",
        reason=entry.reason,
        amount=entry.amount,
        kind=entry.kind,
    )


def adjust(text: str, books: Books) -> None:
    if not text:
        raise Refusal(texts.ADJUST_HOW)
    who, rest = books.find(text)
    typed = amounts.read(rest.strip())
    if not typed or not typed.size or not typed.kind:
        raise Refusal(texts.ADJUST_HOW)
    kind, reason = typed.kind, typed.rest
    if not 0 < len(reason) <= LONGEST_REASON:
        raise Refusal(texts.ADJUST_WHY.format(most=LONGEST_REASON))
    amount = -typed.size if typed.minus else typed.size
    books.adjust(who, kind, amount, texts.ADJUSTMENT.format(reason=reason, admin=books.sender.name))
    balance = totals.by_kind(totals.settled(books, who.account))[kind]
    books.publish(texts.ADJUSTED.format(name=who.name, amount=amount, kind=kind, reason=reason, balance=balance))

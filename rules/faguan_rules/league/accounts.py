"""One person's books: `/战绩`, `/账单` and an admin's `/调账`. None shows anything of a game in progress."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime

from faguan_engine.contract import Books, Entry, Person, Refusal, Total
from faguan_rules.league import amounts, bans, medals, ratings, seasons, standings, texts, totals
from faguan_rules.league.kinds import CASUAL_PLAYED, CASUAL_WON, CURRENCIES, DEMERIT, HOSTED, PLAYED, WON

STATEMENT_LINES = 15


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
    season, rest = seasons.take(unicodedata.normalize("NFKC", text), books.seasons)
    whom = rest if season else text
    who = books.find(whom)[0] if whom else books.sender
    lines = _season_record(who, season, books) if season else _whole_record(who, books)
    books.reply("\n".join(filter(None, lines)))


def _rating(who: Person, books: Books, *, casual: bool, until: int | None = None) -> str:
    rating = books.ratings(until).get(ratings.table(casual=casual), {}).get(who.account)
    return texts.WITH_RATING.format(points=ratings.points(rating)) if rating else ""


def _games(sums: Counter[str], *, casual: bool) -> str:
    played, won = (sums[CASUAL_PLAYED], sums[CASUAL_WON]) if casual else (sums[PLAYED], sums[WON])
    return texts.GAMES.format(played=played, won=won, rate=_rate(won, played))


def _casual_line(who: Person, sums: Counter[str], books: Books, until: int | None = None) -> str:
    if not sums[CASUAL_PLAYED]:
        return ""
    return texts.CASUAL_RECORD.format(games=_games(sums, casual=True)) + _rating(who, books, casual=True, until=until)


def _whole_record(who: Person, books: Books) -> list[str]:
    own = totals.settled(books, who.account)
    sums = totals.by_kind(own)
    ban = bans.line_of_record(who, books)
    heading = texts.RECORD.format(name=who.name)
    if not any(sums.values()):
        return [texts.NO_RECORD.format(name=who.name), ban]
    if not any(amount for kind, amount in sums.items() if kind not in (CASUAL_PLAYED, CASUAL_WON)):
        return [heading + _casual_line(who, sums, books), ban]
    held = medals.held(who.account, books)
    lines = [
        heading + _games(sums, casual=False) + _rating(who, books, casual=False),
        ban,
        _this_season(who, books),
        texts.BALANCES.format(balances=_balances(sums), demerits=sums[DEMERIT]),
        _breakdown(texts.BY_VERSION, own, lambda total: total.version),
        _breakdown(texts.BY_SIDE, own, lambda total: total.detail),
        texts.HOSTING.format(games=sums[HOSTED]) if sums[HOSTED] else "",
        texts.MEDALS.format(medals="、".join(held) or texts.NO_MEDAL),
    ]
    if coming := next((rank for rank in medals.above(held) if medals.lacking(rank, own)), None):
        lines.append(texts.NEXT_MEDAL.format(medal=coming.name, needs="、".join(medals.lacking(coming, own))))
    return [*lines, _casual_line(who, sums, books)]


def _in_season(who: Person, season: int, books: Books) -> tuple[Counter[str], str]:
    """Someone's totals in a season, and their games, points and place in words."""
    people = standings.by_person(totals.settled(books, season=season), {})
    order = standings.BOARDS[standings.POINTS].order(people)
    sums = people[who.account]
    if who.account not in order:
        return sums, _games(sums, casual=False)
    place = texts.POINTS_AND_PLACE.format(points=standings.points(sums), place=order.index(who.account) + 1)
    return sums, _games(sums, casual=False) + place


def _this_season(who: Person, books: Books) -> str:
    if not books.seasons:
        return ""
    return texts.IN_SEASON.format(season=books.seasons[-1].name, games=_in_season(who, len(books.seasons), books)[1])


def _season_record(who: Person, season: int, books: Books) -> list[str]:
    sums, games = _in_season(who, season, books)
    until = seasons.last_game(season, books.seasons)
    return [
        texts.SEASON_RECORD.format(name=who.name, season=books.seasons[season - 1].name)
        + games
        + _rating(who, books, casual=False, until=until),
        texts.EARNINGS.format(balances=_balances(sums), demerits=sums[DEMERIT]),
        _casual_line(who, sums, books, until),
    ]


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
    reason = rest.strip()
    changes: dict[str, int] = {}
    while (typed := amounts.read(reason)) and typed.kind:
        if not typed.size or typed.kind in changes:
            raise Refusal(texts.ADJUST_HOW)
        changes[typed.kind] = -typed.size if typed.minus else typed.size
        reason = typed.rest
    if not changes:
        raise Refusal(texts.ADJUST_HOW)
    if not 0 < len(reason) <= texts.LONGEST_REASON:
        raise Refusal(texts.ADJUST_WHY.format(most=texts.LONGEST_REASON))
    for kind, amount in changes.items():
        books.adjust(who, kind, amount, texts.ADJUSTMENT.format(reason=reason, admin=books.sender.name))
    sums = totals.by_kind(totals.settled(books, who.account))
    changed = "、".join(f"{amount:+} {kind}" for kind, amount in changes.items())
    balances = "、".join(f"{sums[kind]} {kind}" for kind in changes)
    books.publish(texts.ADJUSTED.format(name=who.name, changes=changed, reason=reason, balances=balances))

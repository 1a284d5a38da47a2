"""`/战绩` and `/排行`. Neither shows anything of a game in progress."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from faguan_engine.contract import Books, Entry, Refusal, Sheet, standing
from faguan_rules.league import medals
from faguan_rules.league import texts as say
from faguan_rules.league.kinds import CURRENCIES, DEMERIT, GOLD, HOSTED, PLAYED, WON

WIN_POINTS = 3
LISTED = 20
_ALIASES = {"4.0隐": "4.0", "三国15": "三国", "三国18": "三国", "三国杀": "三国", "狼人杀": "狼人"}


def _settled(books: Books, account: str | None = None) -> list[Entry]:
    return [entry for entry in standing(books.entries(account)) if not (books.live and entry.game == books.number)]


def _totals(entries: Sequence[Entry]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for entry in entries:
        totals[entry.kind] += entry.amount
    return totals


def _breakdown(template: str, entries: Sequence[Entry], key: Callable[[Entry], str]) -> str:
    played, won = (Counter(key(entry) for entry in entries if entry.kind == kind) for kind in (PLAYED, WON))
    parts = [say.PART.format(name=name, won=won[name], played=count) for name, count in sorted(played.items()) if name]
    return template.format(parts="，".join(parts)) if parts else ""


def record(text: str, books: Books) -> None:
    who = books.find(text)[0] if text else books.sender
    entries = _settled(books, who.account)
    if not entries:
        books.reply(say.NO_RECORD.format(name=who.name))
        return
    totals, held = _totals(entries), medals.held(entries, books.now)
    rate = f"（{totals[WON] / totals[PLAYED]:.0%}）" if totals[PLAYED] else ""
    balances = "，".join(f"{kind} {totals[kind]}" for kind in CURRENCIES)
    lines = [
        say.RECORD.format(name=who.name, played=totals[PLAYED], won=totals[WON], rate=rate),
        say.BALANCES.format(balances=balances, demerits=totals[DEMERIT]),
        _breakdown(say.BY_VERSION, entries, lambda entry: entry.version),
        _breakdown(say.BY_SIDE, entries, lambda entry: entry.detail),
        say.HOSTING.format(games=totals[HOSTED]) if totals[HOSTED] else "",
        say.MEDALS.format(medals="、".join(held) or say.NO_MEDAL),
    ]
    if coming := next((rank for rank in medals.RANKS if medals.lacking(rank, entries)), None):
        lines.append(say.NEXT_MEDAL.format(medal=coming.name, needs="、".join(medals.lacking(coming, entries))))
    books.reply("\n".join(filter(None, lines)))


def _period(word: str, books: Books) -> tuple[float, float] | None:
    today = datetime.fromtimestamp(books.now, books.zone).replace(hour=0, minute=0, second=0)
    month, end = today.replace(day=1), today + timedelta(1)
    spans = {
        "本周": (today - timedelta(today.weekday()), end),
        "本月": (month, end),
        "上月": ((month - timedelta(1)).replace(day=1), month),
        "今年": (month.replace(month=1), end),
    }
    if days := re.fullmatch("(?:最?近)?([0-9]{1,4})天", word):
        spans[word] = end - timedelta(int(days[1])), end
    elif named := re.fullmatch("(2[0-9]{3})(?:[-年](0?[1-9]|1[0-2])月?|年)?", word):
        start = month.replace(year=int(named[1]), month=int(named[2] or 1))
        spans[word] = start, (start + timedelta(31 if named[2] else 366)).replace(day=1)
    return (spans[word][0].timestamp(), spans[word][1].timestamp()) if word in spans else None


def ranking(text: str, books: Books) -> None:
    entries, words = _settled(books), unicodedata.normalize("NFKC", text).split()
    versions = dict.fromkeys([*medals.VERSIONS, *(entry.version for entry in entries)])
    for word in words:
        if (version := _ALIASES.get(word, word)) in versions:
            entries = [entry for entry in entries if entry.version == version]
        elif period := _period(word, books):
            entries = [entry for entry in entries if period[0] <= entry.at < period[1]]
        else:
            raise Refusal(say.BAD_SCOPE.format(versions=" ".join(versions)))
    title = say.RANKING.format(scope=f"（{' '.join(words)}）" if words else "")

    by_person: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_person[entry.account].append(entry)
    people = [(own[-1].name, totals) for own in by_person.values() if (totals := _totals(own))[PLAYED]]
    people.sort(key=lambda person: (-_points(person[1]), -person[1][WON], -person[1][GOLD]))
    rows = tuple(
        (str(place), name, str(_points(t)), f"{t[WON]}/{t[PLAYED]}", str(t[GOLD]), str(t[DEMERIT]))
        for place, (name, t) in enumerate(people[:LISTED], 1)
    )
    if not rows:
        books.reply(say.EMPTY_RANKING.format(title=title))
        return
    table = "\n".join(say.RANKING_ROW.format(*row) for row in rows)
    books.reply(f"【{title}】\n{table}\n{say.SCORING}", sheet=Sheet(title, say.RANKING_COLUMNS, rows, table))


def _points(totals: Counter[str]) -> int:
    return totals[PLAYED] + (WIN_POINTS - 1) * totals[WON] - totals[DEMERIT]

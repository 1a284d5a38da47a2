"""`/排行`. It shows nothing of a game in progress."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable
from datetime import datetime, timedelta
from heapq import nlargest

from msgspec import Struct

from faguan_engine.contract import Books, Refusal, Sheet
from faguan_rules.league import texts, totals, versions
from faguan_rules.league.kinds import CASUAL_PLAYED, CASUAL_WON, DEMERIT, GOLD, MERIT, PLAYED, PRESTIGE, WON

WIN_POINTS = 3
LISTED = 20
FEWEST_FOR_A_RATE = 5
_MOST_WORDS = 4
_POINTS, _RATE, _CASUAL = "积分", "胜率", "休闲"

Sums = Counter[str]


class Board(Struct, frozen=True):
    """One way to rank people."""

    needs: str  # the kind without which nobody is on it
    key: Callable[[Sums], tuple[float, ...]]  # the highest first
    cells: Callable[[Sums], tuple[object, ...]]
    columns: tuple[str, ...]
    line: str
    note: str = ""


def _points(sums: Sums) -> int:
    return sums[PLAYED] + (WIN_POINTS - 1) * sums[WON] - sums[DEMERIT]


_BY_POINTS = Board(
    needs=PLAYED,
    key=lambda sums: (_points(sums), sums[WON], sums[GOLD]),
    cells=lambda sums: (_points(sums), f"{sums[WON]}/{sums[PLAYED]}", sums[GOLD], sums[DEMERIT]),
    columns=texts.POINTS_COLUMNS,
    line=texts.POINTS_LINE,
    note=texts.SCORING,
)


def _by_balance(kind: str) -> Board:
    return Board(
        needs=kind,
        key=lambda sums: (sums[kind], _points(sums)),
        cells=lambda sums: (sums[kind],),
        columns=(kind,),
        line=f"{{}} {kind}",
    )


def _by_wins(played: str, won: str, *, rate: bool) -> Board:
    def key(sums: Sums) -> tuple[float, ...]:
        share = sums[won] / sums[played]
        return (sums[played] >= FEWEST_FOR_A_RATE, share, sums[played]) if rate else (sums[won], share)

    return Board(
        needs=played,
        key=key,
        cells=lambda sums: (f"{sums[won] / sums[played]:.1%}", f"{sums[won]}/{sums[played]}"),
        columns=texts.RATE_COLUMNS,
        line=texts.RATE_LINE,
        note=texts.RATE_NOTE.format(fewest=FEWEST_FOR_A_RATE) if rate else texts.WINS_NOTE,
    )


_BOARDS = {
    _POINTS: _BY_POINTS,
    _RATE: _by_wins(PLAYED, WON, rate=True),
    WON: _by_wins(PLAYED, WON, rate=False),
    **{kind: _by_balance(kind) for kind in (GOLD, PRESTIGE, MERIT)},
}
_CASUAL_BOARDS = {
    _RATE: _by_wins(CASUAL_PLAYED, CASUAL_WON, rate=True),
    WON: _by_wins(CASUAL_PLAYED, CASUAL_WON, rate=False),
}


class Scope(Struct):
    board: str = ""
    casual: bool = False
    version: str | None = None
    period: tuple[int, int] | None = None


def _period(word: str, books: Books) -> tuple[int, int] | None:
    """One that runs up to now ends with its month or year, since those have totals of their own."""
    today = datetime.fromtimestamp(books.now, books.zone).replace(hour=0, minute=0, second=0)
    month = today.replace(day=1)
    year_end = month.replace(year=month.year + 1, month=1)
    spans = {
        "本周": (today - timedelta(today.weekday()), year_end),
        "本月": (month, year_end),
        "上月": ((month - timedelta(1)).replace(day=1), month),
        "今年": (month.replace(month=1), year_end),
    }
    if days := re.fullmatch("(?:最?近)?([0-9]{1,4})天", word):
        spans[word] = today - timedelta(int(days[1]) - 1), year_end
    elif named := re.fullmatch("(2[0-9]{3})(?:[-年](0?[1-9]|1[0-2])月?|年)?", word):
        start = month.replace(year=int(named[1]), month=int(named[2] or 1))
        spans[word] = start, (start + timedelta(31 if named[2] else 366)).replace(day=1)
    if word not in spans:
        return None
    since, until = spans[word]
    return int(since.timestamp()), int(until.timestamp())


def _scope(words: list[str], books: Books) -> Scope:
    how = Refusal(texts.BAD_SCOPE.format(boards=" ".join([*_BOARDS, _CASUAL]), versions=" ".join(versions.ALL)))
    if len(words) > _MOST_WORDS:
        raise how
    scope = Scope()
    for word in words:
        board = word.removeprefix("按").removesuffix("榜")
        if board == _CASUAL:
            scope.casual = True
        elif board in _BOARDS and not scope.board:
            scope.board = board
        elif not scope.period and (period := _period(word, books)):
            scope.period = period
        elif scope.version:
            raise how
        elif word in versions.ALL or books.totals(version=word):
            scope.version = word
        elif word in versions.ALIASES:
            scope.version = versions.ALIASES[word]
        else:
            raise how
    return scope


def ranking(text: str, books: Books) -> None:
    words = unicodedata.normalize("NFKC", text).split()
    scope = _scope(words, books)
    board = _CASUAL_BOARDS.get(scope.board or WON) if scope.casual else _BOARDS[scope.board or _POINTS]
    if not board:
        raise Refusal(texts.CASUAL_BOARDS)
    title = texts.RANKING.format(scope=f"（{' '.join(words)}）" if words else "")

    people: dict[str, Sums] = defaultdict(Counter)
    for total in totals.settled(books, version=scope.version, period=scope.period):
        people[total.account][total.kind] += total.amount
    listed = sorted(account for account, sums in people.items() if sums[board.needs])
    best = nlargest(LISTED, listed, key=lambda account: board.key(people[account]))
    if not best:
        books.reply((texts.EMPTY_CASUAL_RANKING if scope.casual else texts.EMPTY_RANKING).format(title=title))
        return
    # A name from this game's entries would show who has been fined in it, so every player goes by their name in it.
    names = {who.account: who.name for who in (*books.people(), *(books.players if books.live else ()))}
    rows = tuple(
        (str(place), names.get(account, account), *map(str, board.cells(people[account])))
        for place, account in enumerate(best, 1)
    )
    table = "\n".join(f"{place}. {name} {board.line.format(*cells)}" for place, name, *cells in rows)
    sheet = Sheet(title, (*texts.RANKING_COLUMNS, *board.columns), rows, table)
    books.reply(f"【{title}】\n{table}\n{board.note}".strip(), sheet=sheet)

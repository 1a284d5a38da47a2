"""`/排行`. It shows nothing of a game in progress."""

import re
import unicodedata
from datetime import datetime, timedelta

from msgspec import Struct

from faguan_engine.contract import Books, Refusal, Sheet
from faguan_rules.league import ratings, seasons, standings, texts, totals, versions
from faguan_rules.league.kinds import CURRENCIES, WON
from faguan_rules.league.standings import BOARDS, CASUAL_BOARDS, POINTS, RATING, Board

PAGE = 20
_MOST_WORDS = 5
_CASUAL = "休闲"
_OTHER_NAMES = dict.fromkeys(("评分", "实力", "天梯", "rating"), RATING)

WORDS = (
    *BOARDS,
    *_OTHER_NAMES,
    _CASUAL,
    *texts.ALL_TIME,
    *versions.ALL,
    *versions.ALIASES,
    "本周",
    "本月",
    "上月",
    "今年",
)
"""What `/排行` reads as something other than a season."""


class Scope(Struct):
    board: str = ""
    casual: bool = False
    version: str | None = None
    period: tuple[int, int] | None = None
    season: int | None = None
    all_time: bool = False
    page: int = 1
    words: list[str] = []  # as they were typed, but for the season's and the page's


def _period(word: str, books: Books) -> tuple[int, int] | None:
    """The span that a word such as 本月 names. One that runs up to now ends with the year, whose totals are kept."""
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


def _scope(text: str, books: Books) -> Scope:
    how = Refusal(texts.BAD_SCOPE.format(boards=" ".join([*BOARDS, _CASUAL]), versions=" ".join(versions.ALL)))
    season, text = seasons.take(unicodedata.normalize("NFKC", text), books.seasons)
    scope = Scope(season=season)
    if len(text.split()) > _MOST_WORDS:
        raise how
    for word in text.split():
        board = word.removeprefix("按").removesuffix("榜")
        board = _OTHER_NAMES.get(board.lower(), board)
        has_time = bool(scope.season or scope.period or scope.all_time)
        if page := re.fullmatch("第?([1-9][0-9]{0,2})页?", word):
            scope.page = int(page[1])
            continue
        if board == _CASUAL:
            scope.casual = True
        elif board in BOARDS and not scope.board:
            scope.board = board
        elif word in texts.ALL_TIME and not has_time:
            scope.all_time = True
        elif not has_time and (period := _period(word, books)):
            scope.period = period
        elif word.endswith(texts.SEASON_WORD) and not has_time:
            raise Refusal(texts.NO_SUCH_SEASON if books.seasons else texts.NO_SEASONS)
        elif scope.version:
            raise how
        elif word in versions.ALL or books.totals(version=word):
            scope.version = word
        elif word in versions.ALIASES:
            scope.version = versions.ALIASES[word]
        else:
            raise how
        scope.words.append(word)
    # Gold is not spent anew each season, so a ranking of balances is for all time unless a season is named.
    if not (scope.season or scope.period or scope.all_time or scope.board in CURRENCIES):
        scope.season = len(books.seasons) or None
    return scope


def _board(scope: Scope) -> Board:
    board = CASUAL_BOARDS.get(scope.board or WON) if scope.casual else BOARDS[scope.board or POINTS]
    if not board:
        raise Refusal(texts.CASUAL_BOARDS)
    if scope.board == RATING and (scope.version or scope.period):
        raise Refusal(texts.RATING_IS_WHOLE)
    return board


def ranking(text: str, books: Books) -> None:
    scope = _scope(text, books)
    board = _board(scope)
    words = [books.seasons[scope.season - 1].name, *scope.words] if scope.season else scope.words
    title = texts.RANKING.format(scope=f"（{' '.join(words)}）" if words else "")

    adds_rating = board.adds_rating and not (scope.version or scope.period)
    rated = {}
    if adds_rating or scope.board == RATING:
        until = seasons.last_game(scope.season, books.seasons)
        rated = books.ratings(until).get(ratings.table(casual=scope.casual), {})
    found = totals.settled(books, version=scope.version, period=scope.period, season=scope.season)
    people = standings.by_person(found, rated, casual=scope.casual)
    order = board.order(people)
    if not order:
        empty = texts.EMPTY_CASUAL_RANKING if scope.casual else texts.EMPTY_RANKING
        books.reply(empty.format(title=title) + (texts.SEE_ALL_TIME if scope.season else ""))
        return
    pages = -(-len(order) // PAGE)
    if scope.page > pages:
        raise Refusal(texts.NO_SUCH_PAGE.format(pages=pages))

    def cells(account: str) -> list[str]:
        rating = [str(people[account][RATING] or "")] if adds_rating else []
        return [*map(str, board.cells(people[account])), *rating]

    def in_words(account: str) -> str:
        rating = people[account][RATING] if adds_rating else 0
        return board.line.format(*cells(account)) + (texts.WITH_RATING.format(points=rating) if rating else "")

    shown = list(enumerate(order, 1))[(scope.page - 1) * PAGE :][:PAGE]
    rows = tuple((str(place), books.name_of(account), *cells(account)) for place, account in shown)
    table = "\n".join(f"{place}. {books.name_of(account)} {in_words(account)}" for place, account in shown)
    lines = [f"【{title}】", table]
    asker = books.sender.account
    if asker in order:
        own = texts.OWN_PLACE.format(name=books.name_of(asker), place=order.index(asker) + 1, count=len(order))
        lines.append(own + ("。" if asker in dict(shown).values() else f"：{in_words(asker)}"))
    if scope.page < pages:
        lines.append(texts.NEXT_PAGE.format(pages=pages, words=" ".join([*words, str(scope.page + 1)])))
    columns = (*texts.RANKING_COLUMNS, *board.columns, *([RATING] if adds_rating else []))
    books.reply("\n".join([*lines, board.note]).strip(), sheet=Sheet(title, columns, rows, table))


def season(text: str, books: Books) -> None:
    """`/赛季 名字` is that season's ranking. An admin who means to start one is told how."""
    if not seasons.take(unicodedata.normalize("NFKC", text), books.seasons)[0]:
        raise Refusal(texts.NO_SUCH_SEASON if books.seasons else texts.NO_SEASONS)
    ranking(text, books)

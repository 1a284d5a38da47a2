"""血堂's league: prizes, discipline, medals, seasons and rankings, kept in each group's ledger."""

from collections.abc import Callable, Sequence

from faguan_engine.contract import Books, Entry, League, Match, Offence, Person, Ratings, Review
from faguan_rules.league import (
    accounts,
    awards,
    bans,
    corrections,
    discipline,
    etiquette,
    medals,
    rankings,
    ratings,
    rulings,
    seasons,
    settlement,
)
from faguan_rules.league.texts import VERBS

__all__ = ["LEAGUE"]

_COMMANDS: dict[str, Callable[[str, Books], None]] = {
    "战绩": accounts.record,
    "账单": accounts.statement,
    "调账": accounts.adjust,
    "排行": rankings.ranking,
    "奖励": awards.grant,
    "处罚": rulings.punish,
    "赦免": rulings.pardon,
    "授勋": medals.appoint,
    "废除": corrections.annul,
    "更正": corrections.correct,
    "禁赛名单": bans.listing,
    "解禁": bans.lift,
    "赛季": lambda text, books: rankings.season(text, books) if text else seasons.listing(books),
    "新赛季": lambda text, books: seasons.start(text, books, rankings.WORDS),
}


class Xuetang(League):
    verbs = VERBS
    for_admins_too = ("处罚", "赦免")
    rating_method = ratings.METHOD
    rated_kinds = ratings.KINDS

    def command(self, verb: str, text: str, books: Books) -> None:
        # The readers' patterns would take quadratic time over a long run of spaces.
        _COMMANDS[verb](" ".join(text.split()), books)

    def bar(self, who: Person, books: Books) -> str:
        return bans.bar(who, books)

    def absent(self, who: Sequence[Person], books: Books) -> None:
        discipline.absent(who, books)

    def talk(self, text: str, books: Books) -> None:
        etiquette.talk(text, books)

    def message(self, books: Books) -> None:
        etiquette.break_run(books)

    def recall(self, books: Books) -> None:
        etiquette.recall(books)

    def offences(self, found: Sequence[tuple[Person, Offence]], books: Books) -> None:
        discipline.offences(found, books)

    def settle(self, books: Books) -> None:
        settlement.settle(books)

    def rate(self, rated: Ratings, match: Match, entries: Sequence[Entry]) -> None:
        ratings.rate(rated, match, entries)

    def review(self, entries: Sequence[Entry]) -> Review:
        return corrections.review(entries)


LEAGUE = Xuetang()

"""血堂's league: prizes, discipline, medals and rankings, kept in each group's ledger."""

from collections.abc import Sequence

from faguan_engine.contract import Books, League, Offence, Person
from faguan_rules.league import accounts, awards, discipline, etiquette, medals, rankings, rulings, settlement
from faguan_rules.league.texts import VERBS

__all__ = ["LEAGUE"]

_COMMANDS = {
    "战绩": accounts.record,
    "账单": accounts.statement,
    "调账": accounts.adjust,
    "排行": rankings.ranking,
    "奖励": awards.grant,
    "处罚": rulings.punish,
    "赦免": rulings.pardon,
    "授勋": medals.appoint,
    "废除": settlement.annul,
}


class Xuetang(League):
    verbs = VERBS

    def command(self, verb: str, text: str, books: Books) -> None:
        # The readers' patterns would take quadratic time over a long run of spaces.
        _COMMANDS[verb](" ".join(text.split()), books)

    def bar(self, who: Person, books: Books) -> str:
        return discipline.bar(who, books)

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


LEAGUE = Xuetang()

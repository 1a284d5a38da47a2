"""The three ranks, and the judge's medal."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from faguan_engine.contract import Books, Entry, Person, Refusal, standing
from faguan_rules.league import texts as say
from faguan_rules.league.kinds import HOSTED, MEDAL, PLAYED, WON

VERSIONS = ("1.0", "2.0", "3.0", "4.0", "7.0", "狼人", "三国")
JUDGE = "法官"
JUDGE_LAPSES = 183 * 24 * 3600


class Rank(Struct, frozen=True):
    name: str
    games: int
    wins: int
    of_each_version: int


RANKS = (Rank("初段", 8, 0, 0), Rank("中段", 16, 8, 1), Rank("高段", 32, 16, 2))


def lacking(rank: Rank, entries: Sequence[Entry]) -> list[str]:
    """What one person's standing entries still lack for a rank."""
    played = Counter(entry.version for entry in entries if entry.kind == PLAYED)
    games, wins = rank.games - played.total(), rank.wins - sum(entry.kind == WON for entry in entries)
    needs = [say.NEEDS_GAMES.format(games)] * (games > 0) + [say.NEEDS_WINS.format(wins)] * (wins > 0)
    short = ((version, rank.of_each_version - played[version]) for version in VERSIONS)
    return needs + [say.NEEDS_VERSION.format(version, games) for version, games in short if games > 0]


def is_appointment(entry: Entry) -> bool:
    return (entry.kind, entry.detail) == (MEDAL, JUDGE)


def held(entries: Sequence[Entry], now: int) -> list[str]:
    """The highest rank, and the judge's medal while it lasts."""
    earned = [entry.detail for entry in entries if entry.kind == MEDAL]
    until = 0
    for entry in entries:
        if is_appointment(entry) or (entry.kind == HOSTED and entry.at < until):
            until = entry.at + JUDGE_LAPSES
    return [rank.name for rank in RANKS if rank.name in earned][-1:] + [JUDGE] * (now < until)


def award(who: Person, entries: Sequence[Entry], books: Books) -> list[str]:
    """Book the ranks that someone has just reached, and return the announcements."""
    earned = {entry.detail for entry in entries if entry.kind == MEDAL}
    reached = [rank.name for rank in RANKS if rank.name not in earned and not lacking(rank, entries)]
    for name in reached:
        books.book(who, MEDAL, 1, name, name)
    return [say.MEDAL_EARNED.format(name=who.name, medal=name) for name in reached]


def appoint(text: str, books: Books) -> None:
    who, rest = books.find(text)
    entries = standing(books.entries(who.account))
    medals = held(entries, books.now)
    if rest.strip() == say.WITHDRAW:
        if JUDGE not in medals:
            raise Refusal(say.HAS_NO_MEDAL.format(name=who.name))
        for entry in filter(is_appointment, entries):
            books.reverse(entry, say.WITHDRAW, by_hand=True)
        books.publish(say.MEDAL_WITHDRAWN.format(name=who.name))
        return
    if RANKS[-1].name not in medals or JUDGE in medals:
        raise Refusal((say.HAS_MEDAL if JUDGE in medals else say.NOT_SENIOR).format(name=who.name))
    books.book(who, MEDAL, 1, say.APPOINTED, JUDGE, by_hand=True)
    books.publish(say.MEDAL_EARNED.format(name=who.name, medal=JUDGE))

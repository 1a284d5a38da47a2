"""The three ranks, and the judge's medal."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec import Struct

from faguan_engine.contract import Books, Entry, Person, Refusal, Total, standing
from faguan_rules.league import texts, totals, versions
from faguan_rules.league.kinds import HOSTED, MEDAL, PLAYED, WON

VERSIONS = versions.XUETANG
JUDGE = "法官"
JUDGE_LAPSES = 183 * 24 * 3600


class Rank(Struct, frozen=True):
    name: str
    games: int
    wins: int
    of_each_version: int


RANKS = (
    Rank("初段", games=8, wins=0, of_each_version=0),
    Rank("中段", games=16, wins=8, of_each_version=1),
    Rank("高段", games=32, wins=16, of_each_version=2),
)


def lacking(rank: Rank, own: Sequence[Total]) -> list[str]:
    """What one person's totals still lack for a rank."""
    counted = [total for total in own if total.version not in versions.UNPAID]
    sums = totals.by_kind(counted)
    played: Counter[str] = Counter()
    for total in counted:
        if total.kind == PLAYED:
            played[total.version] += total.amount
    needs = []
    if sums[PLAYED] < rank.games:
        needs.append(texts.NEEDS_GAMES.format(rank.games - sums[PLAYED]))
    if sums[WON] < rank.wins:
        needs.append(texts.NEEDS_WINS.format(rank.wins - sums[WON]))
    for version in VERSIONS:
        if played[version] < rank.of_each_version:
            needs.append(texts.NEEDS_VERSION.format(version, rank.of_each_version - played[version]))
    return needs


def earned(own: Sequence[Total]) -> list[str]:
    """The medals that stand in the ledger, lapsed or not."""
    sums: Counter[str] = Counter()
    for total in own:
        if total.kind == MEDAL:
            sums[total.detail] += total.amount
    return list(+sums)


def above(medals: Collection[str]) -> Sequence[Rank]:
    """The ranks that are higher than any of these."""
    places = [place for place, rank in enumerate(RANKS, 1) if rank.name in medals]
    return RANKS[max(places, default=0) :]


def reached(own: Sequence[Total]) -> list[str]:
    """The ranks that someone deserves and has not been given."""
    return [rank.name for rank in above(earned(own)) if not lacking(rank, own)]


def is_appointment(entry: Entry) -> bool:
    return (entry.kind, entry.detail) == (MEDAL, JUDGE)


def held(account: str, books: Books) -> list[str]:
    medals = books.entries(account, kind=MEDAL)
    return worn(medals, books.entries(account, kind=HOSTED) if any(map(is_appointment, medals)) else [], books.now)


def worn(medals: Sequence[Entry], hosted: Sequence[Entry], now: int) -> list[str]:
    """The highest rank among one person's entries, and the judge's medal while it lasts."""
    medals = standing(medals)
    names = [rank.name for rank in RANKS if any(entry.detail == rank.name for entry in medals)][-1:]
    games = [entry for entry in standing(hosted) if not entry.imported]
    until = 0
    for entry in sorted([*filter(is_appointment, medals), *games], key=lambda entry: entry.at):
        if entry.kind == MEDAL or entry.at < until:
            until = entry.at + JUDGE_LAPSES
    return [*names, JUDGE] if now < until else names


def review(people: Sequence[Person], books: Books) -> None:
    """After a past game has changed, take back the ranks that its players fall short of, and give those they reach."""
    own = totals.by_person(books.totals([who.account for who in people]))
    for who in people:
        short_of = {rank.name for rank in RANKS if lacking(rank, own[who.account])}
        if short_of.intersection(earned(own[who.account])):
            for entry in standing(books.entries(who.account, kind=MEDAL)):
                if entry.detail in short_of and not entry.imported:
                    books.reverse(entry, texts.FALLS_SHORT, by_hand=True)
                    books.announce(texts.MEDAL_LOST.format(name=who.name, medal=entry.detail))
        for name in reached(own[who.account]):
            books.adjust(who, MEDAL, 1, name, name)
            books.announce(texts.MEDAL_EARNED.format(name=who.name, medal=name))


def award(books: Books) -> None:
    """Book and announce the ranks that this game's players have just reached."""
    people = totals.by_person(books.totals([who.account for who in books.players]))
    for who in books.players:
        for name in reached(people[who.account]):
            books.book(who, MEDAL, 1, name, name)
            books.announce(texts.MEDAL_EARNED.format(name=who.name, medal=name))


def appoint(text: str, books: Books) -> None:
    who, rest = books.find(text)
    medals = held(who.account, books)
    if rest.strip() == texts.WITHDRAW:
        if JUDGE not in medals:
            raise Refusal(texts.HAS_NO_MEDAL.format(name=who.name))
        for entry in filter(is_appointment, standing(books.entries(who.account, kind=MEDAL))):
            books.reverse(entry, texts.WITHDRAW, by_hand=True)
        books.publish(texts.MEDAL_WITHDRAWN.format(name=who.name))
        return
    if JUDGE in medals:
        raise Refusal(texts.HAS_MEDAL.format(name=who.name))
    if RANKS[-1].name not in medals:
        raise Refusal(texts.NOT_SENIOR.format(name=who.name))
    books.adjust(who, MEDAL, 1, texts.APPOINTED, JUDGE)
    books.publish(texts.MEDAL_EARNED.format(name=who.name, medal=JUDGE))

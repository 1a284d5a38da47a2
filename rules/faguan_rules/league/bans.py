"""Bans: who is under one, how it is served, and how an admin lifts it.

A ban is an entry of so many games. Each formal game that is played to its end without its holder adds an entry that
serves one of them, and an undo of that end takes it back. Several bans run side by side.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from faguan_engine.contract import Books, Entry, Person, Refusal, standing
from faguan_rules.league import texts
from faguan_rules.league.kinds import BAN, FOREVER, SERVED

_MOST_LISTED = 30


class Ban(Struct, frozen=True):
    entry: Entry
    left: int  # games, or `FOREVER`


def _key(ban: Entry) -> str:
    # A later import may use an imported entry's id again, but not at the same time.
    return f"{ban.id}@{ban.at}"


def in_force(bans: Sequence[Entry], served: Sequence[Entry]) -> list[Ban]:
    """The bans among these entries that have not run out, oldest first."""
    passed: Counter[str] = Counter()
    for entry in standing(served):
        passed[entry.detail] += entry.amount
    found = (Ban(entry, entry.amount - passed[_key(entry)]) for entry in standing(bans))
    return [ban for ban in found if ban.left > 0]


def longest(bans: Iterable[Ban]) -> dict[str, Ban]:
    """Each person's longest ban, by account."""
    return {ban.entry.account: ban for ban in sorted(bans, key=lambda ban: ban.left)}


def _of(books: Books, account: str | None = None) -> list[Ban]:
    bans = books.entries(account, kind=BAN)
    return in_force(bans, books.entries(account, kind=SERVED)) if bans else []


def _public(books: Books, account: str | None = None) -> list[Ban]:
    """Without those of a masked game in progress, which the group knows by their masks."""
    return [ban for ban in _of(books, account) if not (books.masked and books.live and ban.entry.game == books.number)]


def bar(who: Person, books: Books) -> str:
    ban = longest(_of(books, who.account)).get(who.account)
    if not ban:
        return ""
    return (texts.BARRED_FOREVER if ban.left == FOREVER else texts.BARRED).format(name=who.name, games=ban.left)


def in_words(ban: Ban) -> str:
    length = texts.FOR_EVER if ban.left == FOREVER else texts.GAMES_LEFT.format(games=ban.left)
    game = texts.IN_GAME.format(number=ban.entry.game) if ban.entry.game else ""
    return texts.BAN.format(length=length, game=game, reason=ban.entry.reason)


def line_of_record(who: Person, books: Books) -> str:
    ban = longest(_public(books, who.account)).get(who.account)
    return texts.UNDER_BAN.format(ban=in_words(ban)) if ban else ""


def serve(books: Books) -> None:
    """Count a game that has just ended towards the bans that kept people out of it."""
    if not books.results or books.options.casual or books.mostly_computers:
        return
    present = {who.account for who in (*books.players, books.judge) if who}
    for ban in _of(books):
        entry = ban.entry
        if ban.left != FOREVER and books.predates_deal(entry) and entry.account not in present:
            books.book(Person(entry.account, books.name_of(entry.account)), SERVED, 1, texts.SERVED, _key(entry))


def listing(text: str, books: Books) -> None:
    if text:
        raise Refusal(texts.HOW_TO_BAN)
    bans = sorted(longest(_public(books)).values(), key=lambda ban: (ban.left, -ban.entry.id))
    if not bans:
        books.reply(texts.NOBODY_BANNED)
        return
    lines = [f"{books.name_of(ban.entry.account)}：{in_words(ban)}" for ban in bans[:_MOST_LISTED]]
    more = [texts.MORE_BANS.format(count=len(bans) - _MOST_LISTED)] if len(bans) > _MOST_LISTED else []
    books.reply("\n".join([texts.BANS, *lines, *more]))


def lift(text: str, books: Books) -> None:
    who, reason = books.find(text)
    if who.account == books.sender.account:
        raise Refusal(texts.NOT_YOUR_OWN)
    bans = _public(books, who.account)
    if not bans:
        raise Refusal(texts.NOT_BANNED.format(name=who.name))
    why = f"（{reason.strip()[: texts.LONGEST_REASON]}）" if reason.strip() else ""
    for ban in bans:
        books.reverse(ban.entry, texts.LIFTING + why, by_hand=True)
    books.publish(texts.LIFTED.format(name=who.name, why=why))

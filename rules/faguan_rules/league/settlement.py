"""Books a game that has ended, and says why each person got each amount."""

from collections import Counter
from collections.abc import Mapping, Sequence

from faguan_engine.contract import Books, Entry, Person, Sheet, standing
from faguan_rules.league import awards, bans, corrections, medals, ratings, texts, versions
from faguan_rules.league.kinds import CASUAL_PLAYED, CASUAL_WON, CURRENCIES, GOLD, HOSTED, MERIT, PLAYED, PRESTIGE, WON
from faguan_rules.xuetang import house

_JUDGES_PAY = ((GOLD, house.JUDGES_GOLD), (PRESTIGE, house.JUDGES_PRESTIGE), (MERIT, house.JUDGES_MERIT))

Changes = Mapping[str, tuple[int, int]]


def settle(books: Books) -> None:
    bans.serve(books)
    awards.withdraw_honours(books)
    # Or its judge could undo the ending, and be paid for the next one.
    annulled = corrections.is_annulled(books.entries(game=books.number))
    changes: Changes = {}
    if books.ranked_as and not annulled:
        _count(books)
        changes = ratings.changes(books)
        if versions.pays(books):
            _pay(books)
            _announce(changes, books)
            medals.award(books)
            return
    # The judge may have given some before the game was aborted, or before a computer took a seat.
    for entry in awards.post_awards(books):
        books.reverse(entry, texts.NOT_RANKED if books.results else texts.ABORTED)
    if changes:
        _announce_ratings(changes, books)
    elif annulled:
        books.announce(texts.ANNULLED_NOTE)
    elif books.results and not books.ranked_as and not books.options.casual:
        books.announce(texts.UNPAID)


def _count(books: Books) -> None:
    played, won = (CASUAL_PLAYED, CASUAL_WON) if books.options.casual else (PLAYED, WON)
    for who, result in zip(books.players, books.results, strict=True):
        books.book(who, played, 1, texts.FINISHED, result.side or "")
        if result.won:
            books.book(who, won, 1, texts.FINISHED, result.side or "")


def _pay(books: Books) -> None:
    for who, result in zip(books.players, books.results, strict=True):
        for reason, gold in result.awards or ():
            if gold:
                books.book(who, GOLD, gold, reason)
    awards.crown(books)
    if not books.judge:
        return
    books.book(books.judge, HOSTED, 1, texts.JUDGES_PAY)
    if books.judge_played:
        return
    for kind, option in _JUDGES_PAY:
        if amount := house.amount(option, books.options):
            books.book(books.judge, kind, amount, texts.JUDGES_PAY)


def _announce_ratings(changes: Changes, books: Books) -> None:
    """Announce the changes of rating in one line, since it shares the result's message."""
    by_change: dict[int, list[str]] = {}
    for who in books.players:
        if who.account in changes:
            by_change.setdefault(changes[who.account][1], []).append(who.name)
    parts = (f"{'、'.join(names)} {change:+}" for change, names in sorted(by_change.items(), reverse=True))
    books.announce(texts.RATING_CHANGES.format(changes="；".join(parts)))


def _announce(changes: Changes, books: Books) -> None:
    entries = [entry for entry in standing(books.entries(game=books.number)) if entry.kind in CURRENCIES]
    labelled = [(f"{who.seat}号 {who.name}", who) for who in books.players]
    if books.judge and not books.judge_played:
        labelled.append((texts.JUDGE.format(name=books.judge.name), books.judge))
    rows = []
    lines = [texts.SETTLEMENT_HEADING]
    for label, who in labelled:
        gold, why = _earnings(who, entries)
        points, change = changes.get(who.account, (0, 0))
        rated = who.account in changes
        rows.append((label, str(gold), f"{points}（{change:+}）" if rated else "", why))
        rating = texts.RATING_CHANGE.format(change=change) if rated else ""
        lines.append(f"{label}：{gold} {GOLD}" + (why and f"（{why}）") + rating)
    text = "\n".join(lines)
    title = texts.SETTLEMENT.format(number=books.number)
    books.announce(text, sheet=Sheet(title, texts.SETTLEMENT_COLUMNS, tuple(rows), text))


def _earnings(who: Person, entries: Sequence[Entry]) -> tuple[int, str]:
    """Someone's gold from this game, and all that they got or lost by its reasons."""
    sums: Counter[tuple[str, str]] = Counter()
    for entry in entries:
        if entry.account == who.account:
            sums[entry.reason.partition("（")[0], entry.kind] += entry.amount
    reasons: dict[str, list[str]] = {}
    for (reason, kind), amount in sums.items():
        reasons.setdefault(reason, []).append(f"{amount:+}" + ("" if kind == GOLD else kind))
    why = "，".join(" ".join([reason, *amounts]) for reason, amounts in reasons.items())
    return sum(amount for (_, kind), amount in sums.items() if kind == GOLD), why

"""The awards that are the judge's to give, within the rulebook's ranges."""

import re
import unicodedata
from collections import Counter

from msgspec import Struct

from faguan_engine.contract import Books, Entry, Person, Refusal, standing
from faguan_rules.league import texts as say
from faguan_rules.league.kinds import GOLD, MERIT

POST_RANGE = range(5, 21)
BEST_POSTS_PRIZE = 100
_POST, _BEST = "post:", "best posts"  # details in the ledger; the first is followed by the round


class Honour(Struct, frozen=True):
    name: str
    amounts: range
    places: int
    by_side: bool = False  # that many in each kingdom
    excludes: tuple[str, ...] = ()


_USUAL = (Honour("MVP", range(1, 11), 1), Honour("最投入", range(1, 11), 3))
_AMOUNT = re.compile(r"([0-9]{1,6})\s*(金币|金|贡献|)\s*(.*)", re.DOTALL)


def _honours(books: Books) -> tuple[Honour, ...]:
    if not books.version.startswith("三国"):
        return _USUAL
    return (
        Honour("谋划", range(5, 11), 1, by_side=True, excludes=("幕后",)),
        Honour("冲锋", range(1, 6), 1 if books.version.endswith("15") else 2, by_side=True, excludes=("幕后",)),
        Honour("幕后", range(1, 4), 3, excludes=("谋划", "冲锋")),
    )


def grant(text: str, books: Books) -> None:
    if not books.phase:
        raise Refusal(say.NOT_DEALT)
    who, rest = books.find(text)
    if not who.seat:
        raise Refusal(say.NOT_IN_THIS_GAME.format(name=who.name))
    if who.account == books.sender.account:
        raise Refusal(say.NOT_YOURSELF)
    rest, honours = unicodedata.normalize("NFKC", rest).strip(), _honours(books)
    honour = next((honour for honour in honours if rest.upper().startswith(honour.name)), None)
    rest = rest[len(honour.name) :].strip() if honour else rest.removeprefix(say.GOOD_POST).strip()
    amount = _AMOUNT.fullmatch(rest)
    if rest == say.WITHDRAW:
        _withdraw(who, honour, books)
    elif not amount or (amount[2] and (amount[2] == MERIT) != bool(honour)):
        ways = "、".join(f"/奖励 3 {each.name} {each.amounts[0]}-{each.amounts[-1]}" for each in honours)
        raise Refusal(say.AWARD_HOW.format(honours=ways))
    elif honour:
        _honour(who, honour, int(amount[1]), books)
    else:
        _reward_post(who, int(amount[1]), amount[3][:40], books)
    if not books.live and books.ranked_as:
        crown(books)


def _within(amount: int, allowed: range, award: str, kind: str) -> None:
    if amount not in allowed:
        raise Refusal(say.OUT_OF_RANGE.format(award=award, low=allowed[0], high=allowed[-1], kind=kind))


def _pay(who: Person, kind: str, amount: int, award: str, detail: str, books: Books) -> None:
    if books.ranked_as:
        books.book(who, kind, amount, award, detail, by_hand=True)
    told = say.AWARDED.format(name=who.name, amount=amount, kind=kind, award=award)
    books.publish(told + ("" if books.ranked_as else say.NOT_BOOKED))


def post_awards(books: Books) -> list[Entry]:
    return [entry for entry in standing(books.entries(game=books.number, kind=GOLD)) if entry.detail.startswith(_POST)]


def _reward_post(who: Person, amount: int, why: str, books: Books) -> None:
    _within(amount, POST_RANGE, say.GOOD_POST, GOLD)
    detail = _POST + "".join(filter(str.isdecimal, books.phase))
    given = sum(entry.amount for entry in post_awards(books) if (entry.account, entry.detail) == (who.account, detail))
    if given + amount > POST_RANGE[-1]:
        raise Refusal(say.ROUND_FULL.format(name=who.name, given=given, high=POST_RANGE[-1]))
    _pay(who, GOLD, amount, say.GOOD_POST + (f"（{why}）" if why else ""), detail, books)


def _honour(who: Person, honour: Honour, amount: int, books: Books) -> None:
    # Before the end, a full kingdom's refusal or the award itself would say who is on which side.
    if not books.results:
        raise Refusal(say.AFTER_THE_END.format(award=honour.name))
    _within(amount, honour.amounts, honour.name, MERIT)
    side = books.results[who.seat - 1].side if honour.by_side else ""
    if side is None:
        raise Refusal(say.NO_KINGDOM.format(name=who.name, award=honour.name))
    given = [entry for entry in standing(books.entries(game=books.number, kind=MERIT)) if entry.amount > 0]
    for entry in given:
        if entry.account == who.account and entry.reason in (honour.name, *honour.excludes):
            raise Refusal(say.HONOURED_ALREADY.format(name=who.name, award=entry.reason))
    if sum((entry.reason, entry.detail) == (honour.name, side) for entry in given) >= honour.places:
        raise Refusal(say.HONOUR_FULL.format(award=honour.name, places=honour.places))
    _pay(who, MERIT, amount, honour.name, side, books)


def _withdraw(who: Person, honour: Honour | None, books: Books) -> None:
    award = honour.name if honour else say.GOOD_POST
    merits = standing(books.entries(who.account, books.number, MERIT))
    given = [e for e in merits if e.reason == award] if honour else post_awards(books)
    own = [entry for entry in given if entry.account == who.account]
    if not own:
        raise Refusal(say.NOTHING_TO_WITHDRAW.format(name=who.name, award=award))
    books.reverse(own[-1], say.WITHDRAW, by_hand=True)
    books.publish(say.WITHDRAWN.format(name=who.name, award=award))


def crown(books: Books) -> None:
    """Give the top earner of post awards their prize, taking it back from anyone who no longer is that."""
    earned: Counter[str] = Counter()
    people = {}
    for entry in post_awards(books):
        earned[entry.account] += entry.amount
        people[entry.account] = Person(entry.account, entry.name)
    best = [account for account, gold in earned.items() if gold == max(earned.values())]
    paid = {e.account: e for e in standing(books.entries(game=books.number, kind=GOLD)) if e.detail == _BEST}
    for account, entry in paid.items():
        if account not in best:
            books.reverse(entry, say.OVERTAKEN)
    for account in best:
        if account not in paid:
            books.book(people[account], GOLD, BEST_POSTS_PRIZE, say.BEST_POSTS, _BEST)

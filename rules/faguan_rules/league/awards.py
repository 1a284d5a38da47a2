"""The awards that are the judge's to give, within the rulebook's ranges."""

import re
import unicodedata
from collections import Counter

from msgspec import Struct

from faguan_engine.contract import Books, Entry, Person, Refusal, standing
from faguan_rules.league import amounts, corrections, texts, versions
from faguan_rules.league.kinds import GOLD, MERIT
from faguan_rules.xuetang import house

POST_RANGE = range(5, 21)
_POST, _BEST = "post:", "best posts"  # details in the ledger; the first is followed by the day


class Honour(Struct, frozen=True):
    name: str
    amounts: range
    places: int
    by_side: bool = False  # that many in each kingdom
    excludes: tuple[str, ...] = ()


_USUAL = (Honour("MVP", range(1, 11), 1), Honour("最投入", range(1, 11), 3))
_MOST_WORDS = 80
_DAY = re.compile(rf" ?第({amounts.NUMBER})[天轮]")


def _honours(books: Books) -> tuple[Honour, ...]:
    if not books.version.startswith("三国"):
        return _USUAL
    return (
        Honour("谋划", range(5, 11), 1, by_side=True, excludes=("幕后",)),
        Honour("冲锋", range(1, 6), 1 if books.version.endswith("15") else 2, by_side=True, excludes=("幕后",)),
        Honour("幕后", range(1, 4), 3, excludes=("谋划", "冲锋")),
    )


class Award(Struct):
    """What a judge's `/奖励` asks for."""

    people: list[Person]
    honour: Honour | None = None
    amount: int | None = None  # None withdraws it
    why: str = ""


def grant(text: str, books: Books) -> None:
    if not books.phase:
        raise Refusal(texts.NOT_DEALT)
    if corrections.is_annulled(books.entries(game=books.number)):
        raise Refusal(texts.WAS_ANNULLED.format(number=books.number))
    who, rest = books.find(text)
    if not who.seat:
        raise Refusal(texts.NOT_IN_THIS_GAME.format(name=who.name))
    rest = unicodedata.normalize("NFKC", rest)
    named_day = _DAY.search(rest)
    day = amounts.value(named_day[1]) if named_day else books.day
    if day > books.day:
        raise Refusal(texts.NO_SUCH_DAY.format(day=day))
    award = _read(who, _DAY.sub("", rest, count=1).strip(), books)
    if any(who.account == books.sender.account for who in award.people):
        raise Refusal(texts.NOT_YOURSELF)
    names = "、".join(who.name for who in award.people)
    title = award.honour.name if award.honour else texts.GOOD_POST
    if award.amount is None:
        for who in award.people:
            _withdraw(who, award.honour, books)
        books.publish(texts.WITHDRAWN.format(name=names, award=title))
    else:
        title += f"（{award.why}）" if award.why else ""
        for who in award.people:
            if award.honour:
                _honour(who, award.honour, award.amount, books)
            else:
                _reward_post(who, award.amount, title, day, books)
        template = texts.AWARDED_EACH if len(award.people) > 1 else texts.AWARDED
        told = template.format(name=names, amount=award.amount, kind=MERIT if award.honour else GOLD, award=title)
        books.publish(told + ("" if versions.pays(books) else texts.NOT_BOOKED))
    if not books.live and versions.pays(books):
        crown(books)


def _read(first: Person, text: str, books: Books) -> Award:
    """Seats and amounts are both numbers, so the amount is the last number that only players come before."""
    people, found = [first], None
    for _ in range(_MOST_WORDS):
        found = _read_award(people, text, books) or found
        # With nothing more to come, the rest is the award or its reason, and nobody is looked up.
        if not re.search(rf"[ ,、号].*?(?:[0-9]|{texts.WITHDRAW})", text[:200]):
            break
        try:
            who, text = books.find(text)
        except Refusal:
            break
        if not who.seat:
            break
        people = list(dict.fromkeys([*people, who]))
    if not found:
        ways = "、".join(f"/奖励 3 {each.name} {each.amounts[0]}-{each.amounts[-1]}" for each in _honours(books))
        raise Refusal(texts.AWARD_HOW.format(honours=ways))
    return found


def _read_award(people: list[Person], text: str, books: Books) -> Award | None:
    honour = next((honour for honour in _honours(books) if text.upper().startswith(honour.name)), None)
    text = text[len(honour.name) :].strip() if honour else text.removeprefix(texts.GOOD_POST).strip()
    if text == texts.WITHDRAW:
        return Award(people, honour)
    amount = amounts.read(text.removeprefix(texts.EACH).strip())
    if not amount or amount.minus or amount.kind not in ("", MERIT if honour else GOLD):
        return None
    if (more := amounts.read(amount.rest)) and more.kind:  # a second amount is no reason
        return None
    return Award(people, honour, amount.size, "" if honour else amount.rest[: texts.LONGEST_REASON])


def _within(amount: int, allowed: range, award: str, kind: str) -> None:
    if amount not in allowed:
        raise Refusal(texts.OUT_OF_RANGE.format(award=award, low=allowed[0], high=allowed[-1], kind=kind))


def post_awards(books: Books) -> list[Entry]:
    return [entry for entry in standing(books.entries(game=books.number, kind=GOLD)) if entry.detail.startswith(_POST)]


def _reward_post(who: Person, amount: int, title: str, day: int, books: Books) -> None:
    _within(amount, POST_RANGE, texts.GOOD_POST, GOLD)
    detail = f"{_POST}{day}"
    given = sum(entry.amount for entry in post_awards(books) if (entry.account, entry.detail) == (who.account, detail))
    if given + amount > POST_RANGE[-1]:
        raise Refusal(texts.ROUND_FULL.format(name=who.name, day=day, given=given, high=POST_RANGE[-1]))
    if versions.pays(books):
        books.book(who, GOLD, amount, title, detail, by_hand=True)


def _honour(who: Person, honour: Honour, amount: int, books: Books) -> None:
    # Before the end, a full kingdom's refusal or the award itself would say who is on which side.
    if not books.results:
        raise Refusal(texts.AFTER_THE_END.format(award=honour.name))
    _within(amount, honour.amounts, honour.name, MERIT)
    side = books.results[who.seat - 1].side if honour.by_side else ""
    if side is None:
        raise Refusal(texts.NO_KINGDOM.format(name=who.name, award=honour.name))
    given = [entry for entry in standing(books.entries(game=books.number, kind=MERIT)) if entry.amount > 0]
    for entry in given:
        if entry.account == who.account and entry.reason in (honour.name, *honour.excludes):
            raise Refusal(texts.HONOURED_ALREADY.format(name=who.name, award=entry.reason))
    if sum((entry.reason, entry.detail) == (honour.name, side) for entry in given) >= honour.places:
        raise Refusal(texts.HONOUR_FULL.format(award=honour.name, places=honour.places))
    if versions.pays(books):
        books.book(who, MERIT, amount, honour.name, side)  # not `by_hand`, so that it goes if the ending is undone


def withdraw_honours(books: Books) -> None:
    """Honours follow an ending, so any that a game has as it ends were for one that was undone."""
    names = [honour.name for honour in _honours(books)]
    for entry in standing(books.entries(game=books.number, kind=MERIT)):
        if entry.reason in names and entry.amount > 0:
            books.reverse(entry, texts.ENDING_UNDONE)


def _withdraw(who: Person, honour: Honour | None, books: Books) -> None:
    award = honour.name if honour else texts.GOOD_POST
    merits = standing(books.entries(who.account, books.number, MERIT))
    given = [e for e in merits if e.reason == award] if honour else post_awards(books)
    own = [entry for entry in given if entry.account == who.account]
    if not own:
        raise Refusal(texts.NOTHING_TO_WITHDRAW.format(name=who.name, award=award))
    books.reverse(own[-1], texts.WITHDRAW, by_hand=True)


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
            books.reverse(entry, texts.OVERTAKEN)
    prize = house.amount(house.BEST_POSTS, books.options)
    for account in best:
        if prize and account not in paid:
            books.book(people[account], GOLD, prize, texts.BEST_POSTS, _BEST)

"""`/处罚` and `/赦免`. Each announcement is made from the entries that were booked."""

import unicodedata
from collections.abc import Sequence

from msgspec.structs import replace

from faguan_engine.contract import Books, Entry, Person, Refusal, standing
from faguan_engine.contract.roster import simplified
from faguan_rules.league import discipline, etiquette, penalties, texts
from faguan_rules.league.discipline import Fault, Fine
from faguan_rules.league.kinds import BAN, CURRENCIES, DEMERIT, FOREVER, GOLD, PRESTIGE
from faguan_rules.xuetang import house
from faguan_rules.xuetang.options import NO_DISCIPLINE

SPAM = "刷屏"
_SPAM_LADDER: tuple[Fine, ...] = (((GOLD, house.SPAM_FINE),), ((GOLD, house.SECOND_SPAM_FINE),), ((PRESTIGE, 1),))
_WORST_SPAM = range(3, 11)
_GRAVE = ("出示证据", "私下串通", "删票重投", "互相攻击")

_NAMED = (
    Fault(SPAM, ((PRESTIGE, _WORST_SPAM[0]),)),
    Fault("记过"),
    Fault("闲扯"),
    Fault("暗语"),
    Fault("过激", ((GOLD, house.HEATED_FINE),)),
    Fault("人身攻击", ((PRESTIGE, house.INSULT_PRESTIGE),)),
    Fault("诈尸", ((PRESTIGE, house.GHOST_PRESTIGE),)),
    *(Fault(name, ((PRESTIGE, house.GRAVE_PRESTIGE),), ban=FOREVER) for name in _GRAVE),
)
_MOST_TEXT = 200
_MOST_LISTED = 50
_MOST_OFFERED = 5


def punish(text: str, books: Books) -> None:
    if books.options.casual and discipline.level(books) == NO_DISCIPLINE:
        raise Refusal(texts.DISCIPLINE_IS_OFF)
    who, rest = books.find(text)
    fault = _read(who, simplified(unicodedata.normalize("NFKC", rest)).strip(), books)
    booked = discipline.record(who, fault, books, by_hand=True)
    ban = next((entry.amount for entry in booked if entry.kind == BAN), 0)
    banned = texts.BANNED_FOREVER if ban == FOREVER else texts.BANNED.format(games=ban) if ban else ""
    told = texts.PUNISHED.format(
        by=texts.ADMIN if books.as_admin else texts.THE_JUDGE,
        name=who.name,
        fault=booked[0].reason,
        fine=discipline.fine_in_words(booked),
        ban=banned,
    )
    if books.masked and books.private and not who.seat:
        books.reply(told)  # the group would learn that this person is not playing
    else:
        books.publish(told)


def _read(who: Person, text: str, books: Books) -> Fault:
    """What the judge wrote takes the place of a named fault's usual fine, or of its usual ban."""
    named = next((fault for fault in _NAMED if text.startswith(fault.name)), None)
    if len(text) > _MOST_TEXT:
        raise _how_to_punish()
    try:
        written = penalties.read(text.removeprefix(named.name) if named else text)
    except penalties.Unreadable as word:
        raise _how_to_punish(str(word)) from None
    reason = written.reason[: texts.LONGEST_REASON]
    worst_spam = False
    if not named:
        # In `3 4 刷屏`, 4 is more likely a second seat than a fine.
        second_seat = text[:1].isdecimal() and "" in written.fines and reason.startswith(tuple(f.name for f in _NAMED))
        if second_seat or not (any(written.fines.values()) or written.ban):
            raise _how_to_punish()
        fault = Fault(reason or (texts.BY_ADMIN if books.as_admin else texts.BY_JUDGE))
    else:
        fault = replace(named, remark=reason)
    if named and named.name == SPAM:
        books.flag(etiquette.spam_flag(who), raised=False)
        earlier = discipline.earlier(who, SPAM, books)
        worst_spam = earlier >= len(_SPAM_LADDER)
        fault = fault if worst_spam else replace(fault, fine=_SPAM_LADDER[earlier])
    usual_kind = fault.fine[0][0] if fault.fine else GOLD
    fines = {kind or usual_kind: size for kind, size in written.fines.items()}
    if len(fines) < len(written.fines):
        raise _how_to_punish()
    if worst_spam and fines.get(PRESTIGE, _WORST_SPAM[0]) not in _WORST_SPAM:
        raise Refusal(texts.FOURTH_SPAM)
    return replace(
        fault, fine=tuple(fines.items()) or fault.fine, ban=fault.ban if written.ban is None else written.ban
    )


def _how_to_punish(unread: str = "") -> Refusal:
    start = texts.CANNOT_READ.format(word=unread[:20]) if unread else ""
    return Refusal(start + texts.PUNISH_HOW.format(faults=" ".join(fault.name for fault in _NAMED)))


def pardon(text: str, books: Books) -> None:
    if books.live and not books.private:
        raise Refusal(texts.LIST_IN_PRIVATE)
    if not text:
        _list_demerits(books)
        return
    who, which = books.find(text)
    if who.account == books.sender.account:
        raise Refusal(texts.NOT_YOUR_OWN)
    which = unicodedata.normalize("NFKC", which).strip("# ")
    if which in ("", SPAM) and books.flag(etiquette.spam_flag(who), raised=False):
        books.reply(texts.SPAM_CLEARED.format(name=who.name))
        return
    entries = standing(books.entries(who.account))
    demerits = _meant(who, which, [entry for entry in entries if entry.kind == DEMERIT], books)
    links = set(map(discipline.link_to, demerits))
    consequences = [entry for entry in entries if entry.detail in links]
    for entry in (*demerits, *consequences):
        books.reverse(entry, texts.PARDON, by_hand=True)
    discipline.marks(books).clear()

    fines = [(entry.kind, entry.amount) for entry in consequences if entry.kind in CURRENCIES]
    told = texts.PARDONED.format(
        by=texts.ADMIN if books.as_admin else texts.THE_JUDGE,
        name=who.name,
        faults="、".join(dict.fromkeys(_fault_of(demerit, books) for demerit in demerits)),
        refund=texts.REFUNDED if fines else "",
        ban=texts.BAN_LIFTED if any(entry.kind == BAN for entry in consequences) else "",
    )
    if not books.live:
        books.publish(told)
        return
    books.reply(told)
    if who.seat:
        books.tell(who, told)


def _fault_of(demerit: Entry, books: Books) -> str:
    earlier = demerit.game not in (0, books.number)
    return (texts.IN_GAME.format(number=demerit.game) if earlier else "") + demerit.reason


def _list_demerits(books: Books) -> None:
    if not books.number:
        raise Refusal(texts.PARDON_WHOM)
    demerits = standing(books.entries(game=books.number, kind=DEMERIT))[-_MOST_LISTED:]
    lines = [texts.DEMERIT.format(id=entry.id, name=entry.name, fault=entry.reason) for entry in demerits]
    books.reply("\n".join([texts.DEMERITS, *lines]) if lines else texts.NO_DEMERITS)


def _meant(who: Person, which: str, demerits: Sequence[Entry], books: Books) -> list[Entry]:
    """The demerits that a pardon means. 全部, and any pardon during a game, reach no earlier game but by number."""
    if numbered := [entry for entry in demerits if which == str(entry.id)]:
        return numbered
    fitting = [entry for entry in demerits if which in ("", texts.ALL, entry.reason, entry.detail)]
    of_this_game = [entry for entry in fitting if books.number and entry.game == books.number]
    if which == texts.ALL and of_this_game:
        return of_this_game
    # An imported entry may hold many demerits.
    latest = (of_this_game if books.live else [entry for entry in fitting if not entry.imported])[-1:]
    if latest and which != texts.ALL:
        return latest
    others = [f"#{entry.id} {_fault_of(entry, books)}" for entry in fitting[-_MOST_OFFERED:]]
    if others:
        raise Refusal(texts.ONLY_EARLIER.format(name=who.name, demerits="；".join(others)))
    raise Refusal(texts.NOTHING_TO_PARDON.format(name=who.name))

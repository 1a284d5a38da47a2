"""The judge punishes and pardons."""

import re
import unicodedata

from msgspec.structs import replace

from faguan_engine.contract import Books, Person, Refusal, standing
from faguan_engine.contract.roster import SEPARATORS
from faguan_rules.league import amounts, discipline, etiquette, texts
from faguan_rules.league.discipline import Fault, Fine
from faguan_rules.league.kinds import DEMERIT, FOREVER, GOLD, PRESTIGE
from faguan_rules.xuetang import house
from faguan_rules.xuetang.options import NO_DISCIPLINE

SPAM = "刷屏"
_SPAM_LADDER: tuple[Fine, ...] = (((GOLD, house.SPAM_FINE),), ((GOLD, house.SECOND_SPAM_FINE),), ((PRESTIGE, 1),))
_WORST_SPAM = range(3, 11)
_GRAVE = ("出示证据", "私下串通", "删票重投", "互相攻击")

_NAMED = (
    Fault("记过"),
    Fault("闲扯"),
    Fault("暗语"),
    Fault("过激", ((GOLD, house.HEATED_FINE),)),
    Fault("人身攻击", ((PRESTIGE, house.INSULT_PRESTIGE),)),
    Fault("诈尸", ((PRESTIGE, house.GHOST_PRESTIGE),)),
    *(Fault(name, ((PRESTIGE, house.GRAVE_PRESTIGE),), ban=FOREVER) for name in _GRAVE),
)
_LONGEST_REASON = 40
_MOST_FINE = 99_999
_BAN = re.compile(r"(?:禁赛\s*([1-9][0-9]{0,2})期?|永久禁赛|禁赛\s*永久)\s*(.*)")


def punish(text: str, books: Books) -> None:
    if discipline.level(books) == NO_DISCIPLINE:
        raise Refusal(texts.DISCIPLINE_IS_OFF)
    who, rest = books.find(text)
    fault = _read(who, unicodedata.normalize("NFKC", rest).strip(), books)
    fine = discipline.record(who, fault, books, by_hand=True)
    ban = ""
    if fault.ban == FOREVER:
        ban = texts.BANNED_FOREVER
    elif fault.ban:
        ban = texts.BANNED.format(games=fault.ban)
    books.publish(texts.PUNISHED.format(name=who.name, fault=fault.name, fine=fine, ban=ban))


def _read(who: Person, text: str, books: Books) -> Fault:
    if text.startswith(SPAM):
        books.flag(etiquette.spam_flag(who), raised=False)
        return _spam(discipline.earlier(who, SPAM, books), text.removeprefix(SPAM))
    if named := next((fault for fault in _NAMED if text.startswith(fault.name)), None):
        return _as_written(named, text.removeprefix(named.name))
    if (amount := amounts.read(text)) and 0 < amount.size <= _MOST_FINE:
        return Fault(amount.rest[:_LONGEST_REASON] or texts.BY_JUDGE, ((amount.kind or GOLD, amount.size),))
    if ban := _BAN.fullmatch(text):
        return Fault(ban[2][:_LONGEST_REASON] or texts.BY_JUDGE, ban=int(ban[1] or FOREVER))
    raise _how_to_punish()


def _how_to_punish() -> Refusal:
    return Refusal(texts.PUNISH_HOW.format(faults=" ".join([SPAM, *(fault.name for fault in _NAMED)])))


def _spam(earlier: int, text: str) -> Fault:
    if earlier < len(_SPAM_LADDER):
        return _as_written(Fault(SPAM, _SPAM_LADDER[earlier]), text)
    fault = _as_written(Fault(SPAM, ((PRESTIGE, _WORST_SPAM[0]),)), text)
    kind, size = fault.fine[0]
    if kind == PRESTIGE and size not in _WORST_SPAM:
        raise Refusal(texts.FOURTH_SPAM)
    return fault


def _as_written(fault: Fault, text: str) -> Fault:
    """An amount or a ban that the judge wrote after a fault's name takes the place of the usual one."""
    text = text.strip(SEPARATORS)
    if ban := _BAN.fullmatch(text):
        return replace(fault, ban=int(ban[1] or FOREVER))
    amount = amounts.read(text)
    if not amount and not text[:1].isdecimal():
        return fault
    # A bare number before more words may be part of a remark: `过激 3次了`.
    if not amount or (amount.rest and not amount.kind) or amount.size > _MOST_FINE:
        raise _how_to_punish()
    usual_kind = fault.fine[0][0] if fault.fine else GOLD
    return replace(fault, fine=((amount.kind or usual_kind, amount.size),))


def pardon(text: str, books: Books) -> None:
    if books.live and not books.private:
        raise Refusal(texts.LIST_IN_PRIVATE)
    if not text:
        demerits = standing(books.entries(game=books.number, kind=DEMERIT))
        lines = [texts.DEMERIT.format(id=entry.id, name=entry.name, fault=entry.reason) for entry in demerits[-50:]]
        books.reply("\n".join([texts.DEMERITS, *lines]) if lines else texts.NO_DEMERITS)
        return
    who, which = books.find(text)
    which = unicodedata.normalize("NFKC", which).strip("# ")
    entries = standing(books.entries(who.account))
    demerits = [e for e in entries if e.kind == DEMERIT and which in ("", texts.ALL, str(e.id), e.reason)]
    if which in ("", SPAM) and books.flag(etiquette.spam_flag(who), raised=False):
        books.reply(texts.SPAM_CLEARED.format(name=who.name))
        return
    if not demerits:
        raise Refusal(texts.NOTHING_TO_PARDON.format(name=who.name))
    demerits = demerits if which == texts.ALL else demerits[-1:]
    discipline.marks(books).clear()
    marks = {f"#{demerit.id}" for demerit in demerits}
    for entry in entries:
        if entry in demerits or entry.detail in marks:
            books.reverse(entry, texts.PARDON, by_hand=True)
    told = texts.PARDONED.format(name=who.name, faults="、".join(dict.fromkeys(demerit.reason for demerit in demerits)))
    if not books.live:
        books.publish(told)
        return
    books.reply(told)
    if who.seat:
        books.tell(who, told)

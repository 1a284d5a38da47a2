"""What can be told from posts alone: the forum's etiquette, and runs of posts that look like spam."""

from zlib import crc32

from faguan_engine.contract import Books, Person
from faguan_rules.league import discipline, texts
from faguan_rules.league.discipline import Fault
from faguan_rules.league.kinds import GOLD
from faguan_rules.xuetang import conduct, house
from faguan_rules.xuetang.options import NO_DISCIPLINE

STRICT = "严格"
SHORTEST_POST = 10
SPAM_POSTS, SPAM_SECONDS = 6, 180

SHORT = Fault("发言不足十字", ((GOLD, house.SHORT_FINE),))
SYMBOLS = Fault("符号灌水", ((GOLD, house.SYMBOLS_FINE),), doubles=True)
RUNNING = Fault("连续三帖", ((GOLD, house.RUNNING_FINE),), doubles=True)
RECALL = Fault("撤回发言", ((GOLD, house.FINE),), doubles=True)
OUTSIDER = Fault("旁观者发言", ((GOLD, house.FINE),), doubles=True)

_SKETCH = 6  # a post is remembered as this many hashes of its pairs of characters


def talk(text: str, books: Books) -> None:
    level, who = discipline.level(books), books.sender
    if who.seat and level != NO_DISCIPLINE:
        _watch_for_spam(who, text, books)
    if level != STRICT:
        return
    if who.seat and (conduct.is_sticker(text) or (conduct.is_exclamation(text) and books.is_out(who))):
        break_run(books)
        return
    last, run = books.notes.get("run", ("", 0))
    run = run + 1 if last == who.account else 1
    books.notes["run"] = who.account, run % 3
    letters, marks = sum(char.isalnum() for char in text), len("".join(text.split()))
    if not who.seat:
        fine = discipline.fine_in_words(discipline.record(who, OUTSIDER, books))
        if discipline.first_this_phase(OUTSIDER.name, books):
            books.announce(texts.OUTSIDER_WARNING.format(name=who.name, fine=fine))
    elif letters < SHORTEST_POST:
        discipline.charge(who, SYMBOLS if marks - letters > max(letters, 2) else SHORT, books)
    # The tied may post three running in a PK.
    if who.seat and run == 3 and "PK" not in books.phase:
        discipline.charge(who, RUNNING, books)


def break_run(books: Books) -> None:
    """Whatever another player sends breaks a run. If only lawful posts did, a fine would show who had no last words."""
    if discipline.level(books) == STRICT and books.notes.get("run", ("", 0))[0] != books.sender.account:
        books.notes["run"] = "", 0


def recall(books: Books) -> None:
    if discipline.level(books) == STRICT:
        discipline.charge(books.sender, RECALL, books)


def spam_flag(who: Person) -> str:
    return texts.SPAM.format(seat=who.seat, name=who.name)


def _sketch(text: str) -> list[int]:
    letters = "".join(filter(str.isalnum, text[:80])) or text[:2]
    return sorted({crc32(letters[at : at + 2].encode()) & 0xFFF for at in range(max(1, len(letters) - 1))})[:_SKETCH]


def _watch_for_spam(who: Person, text: str, books: Books) -> None:
    """Whether posts mean anything takes taste, so a run of like ones is only put before the judge."""
    runs, sketch = books.notes.setdefault("spam", {}), _sketch(text)
    last, times = runs.get(who.account, ([], []))
    alike = 2 * len(set(last) & set(sketch)) >= max(len(last), len(sketch))
    times = [*times, books.now][-SPAM_POSTS:] if alike else [books.now]
    if len(times) == SPAM_POSTS and times[-1] - times[0] < SPAM_SECONDS * (SPAM_POSTS - 1):
        books.flag(spam_flag(who))
        times = []
    runs[who.account] = sketch, times

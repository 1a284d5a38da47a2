"""Cuts a post into clauses, and keeps of each what its speaker asserts."""

import re
from collections.abc import Iterator

from msgspec import Struct

from faguan_engine.contract import Roster, Seat
from faguan_engine.contract.roster import NUMBER, fold, number_in, simplified, visible
from faguan_rules.reasoning import words

_LONGEST = 1200  # of a longer post, the start and the end are read
_APART = "\ue000"  # keeps the number that replaces a name from joining a number before it

_SEAT = re.compile(rf"(?<![第\d])(?<!\d\.)({NUMBER.pattern})( ?号位?)?(?:玩家|牌)?(?(2)|(?!{words.NOT_A_SEAT}))")
_DOTS = re.compile(r"\.{2,}")
_TOKEN = re.compile(r"<(\d+)>")
_TWICE = re.compile(r"(<\d+>) ?\1")
_SENTENCE = re.compile(r"[^。!;\n?]+\??")
_BEFORE_A_NUMERAL = re.compile(words.BEFORE_A_NUMERAL)
_AFTER_A_NUMERAL = re.compile(words.AFTER_A_NUMERAL)
_NUMERAL_IN_A_WORD = re.compile(words.NUMERAL_IN_A_WORD)
_UNFINISHED = re.compile(words.UNFINISHED)
_CONTINUES = re.compile(words.CONTINUES)
_QUOTATION = re.compile(words.QUOTATION)
_SUPPOSED = re.compile(words.SUPPOSED)
_CONSEQUENCE = re.compile(words.CONSEQUENCE)
_UNMEANT = re.compile(words.UNMEANT)
_SECOND_HAND = re.compile(words.SECOND_HAND)
_RESULTS = re.compile(words.RESULTS)


class Clause(Struct):
    text: str
    asserted: str  # without a question, a supposition, or what someone else said or did
    retold: bool = False  # it follows someone else's words in its sentence, and may be more of them
    opens_sentence: bool = False


def seats_in(text: str) -> list[Seat]:
    return [int(number) for number in _TOKEN.findall(text)]


def with_seats(text: str, roster: Roster) -> str:
    """Every way to name a player becomes `<3>`."""
    if len(text) > _LONGEST:
        text = f"{text[: _LONGEST // 2]}\n{text[-_LONGEST // 2 :]}"
    text = visible(text).replace("<", " ")
    named = [(name, seat) for name, seat in roster.spellings if name in text]
    for name, seat in sorted(named, key=lambda spelling: -len(spelling[0])):
        text = text.replace(f"@{name}", f"{_APART}{seat}号")
        # A player may be called 好人 or 查杀. Without an @, such a word is only the word.
        if len(name) > 1 and not name.isdecimal() and not re.fullmatch(words.TABLE_WORDS, name):
            text = text.replace(name, f"{_APART}{seat}号")

    def token(found: re.Match[str]) -> str:
        is_seat = found[1].isdecimal() or found[2] or _numeral_is_a_seat(found)
        return f"<{number_in(found[1])}>" if is_seat and number_in(found[1]) in roster.seats else found[0]

    text = _SEAT.sub(token, _DOTS.sub(",", simplified(fold(text))).replace("<", " "))
    return _TWICE.sub(r"\1", text.replace(_APART, ""))


def _numeral_is_a_seat(found: re.Match[str]) -> bool:
    """一 and 十 are common in words, so a numeral without 号 is a seat only beside a word of the game."""
    text = found.string
    if _NUMERAL_IN_A_WORD.match(text, found.start()):
        return False
    before = text[max(0, found.start() - 4) : found.start()]
    return bool(_BEFORE_A_NUMERAL.search(before) or _AFTER_A_NUMERAL.match(text, found.end()))


def _parted_by_spaces(sentence: str) -> list[str]:
    parts: list[str] = []
    for piece in sentence.split():
        if parts and (_UNFINISHED.search(parts[-1]) or _CONTINUES.match(piece)):
            parts[-1] += f" {piece}"
        else:
            parts.append(piece)
    return parts


def clauses_of(text: str, roster: Roster, speaker: Seat) -> Iterator[Clause]:
    text = _QUOTATION.sub("", with_seats(text, roster))
    text = re.sub(f"我? ?<{speaker}>我?", "我", text)
    for pattern, plainer in words.PLAINER:
        text = re.sub(pattern, plainer, text)
    for sentence in _SENTENCE.findall(text):
        parts = sentence.split(",") if "," in sentence else _parted_by_spaces(sentence)
        supposed = retold = False
        for place, part in enumerate(parts):
            supposed = supposed or bool(_SUPPOSED.search(part))
            retold = retold and "我" not in part
            is_a_condition = place + 1 < len(parts) and "验" not in part and _CONSEQUENCE.match(parts[place + 1])
            asserted = "" if supposed or is_a_condition or _UNMEANT.search(part) else part
            other = None if _RESULTS.fullmatch(asserted) else _SECOND_HAND.search(asserted)
            if other:
                asserted = asserted[: other.start()] + (other["who"] or "")
            yield Clause(part, asserted, retold=retold, opens_sentence=not place)
            retold = retold or bool(other and other["tells"])

"""Reads what a line of talk plainly says. Computers' own lines are read by it too, so all hear the same."""

import re
from collections.abc import Mapping

from msgspec import Struct

from faguan_engine.contract import Roster, Seat
from faguan_engine.contract.roster import NUMBER, fold, number_in, simplified, visible
from faguan_rules.reasoning import words

_LONGEST = 600  # of a longer post, the start and the end are read

_SEAT = re.compile(rf"(?<![第\d.])({NUMBER.pattern})( ?号位?(?:玩家)?)?(?!{words.NOT_A_SEAT})")
_TOKEN = re.compile(r"<(\d+)>")
_TWICE = re.compile(r"(<\d+>) ?\1")
_SENTENCE = re.compile(r"[^。!;\n]+")
_CLAUSE = re.compile(r"[^,?]+\??")
_SUPPOSED = re.compile(words.SUPPOSED)
_UNMEANT = re.compile(words.UNMEANT)
_SECOND_HAND = re.compile(words.SECOND_HAND)
_CHECK = re.compile(words.CHECK)
_OPINION = re.compile(words.OPINION)
_SAVED = re.compile(words.SAVED)
_OWN_ROLE = re.compile(words.OWN_ROLE)
_GUILTY = re.compile(words.GUILTY)
_WISH = re.compile(words.WISH)
_NEGATION = re.compile(words.NEGATION)


class Statement(Struct):
    role: str = ""  # claimed
    disowned: str = ""  # a role that the speaker says they are not
    checks: dict[Seat, bool] = {}  # True for a villain
    judged: dict[Seat, bool] = {}  # flatly called a villain or good, with no check named
    accused: list[Seat] = []
    trusted: list[Seat] = []
    saved: Seat = 0


def read(text: str, roster: Roster, roles: Mapping[str, str]) -> Statement:
    plain = ",".join(_plain_clauses(_with_seats(text, roster)))
    for pattern, plainer in words.PLAINER:
        plain = re.sub(pattern, plainer, plain)
    said = Statement()
    _read_role(plain, roles, said)
    for found in _CHECK.finditer(plain):
        guilty = bool(_GUILTY.search(found[0]))
        said.checks |= dict.fromkeys(_seats(found[0]), guilty)
    if found_saved := _SAVED.search(plain):
        said.saved = _seats(found_saved[0])[0]
    for found in _OPINION.finditer(_CHECK.sub(",", plain)):
        against = bool(found["against"] or found["villain"] or found["odd"])
        if found["denied"] and against:
            continue
        seats = _seats(found[0])
        (said.accused if against or found["denied"] else said.trusted).extend(seats)
        if found["villain"] or found["good"]:
            said.judged |= dict.fromkeys(seats, against)
    return said


def wish(text: str, roster: Roster) -> Seat:
    """Whom a teammate proposes, if anyone."""
    clauses = re.split(r"[,。!;?\n]", _with_seats(text, roster))
    wishes = [found for clause in clauses if not _NEGATION.search(clause) and (found := _WISH.search(clause))]
    return _seats(wishes[-1][0])[0] if wishes else 0


def _with_seats(text: str, roster: Roster) -> str:
    """Every way to name a player becomes `<3>`."""
    if len(text) > _LONGEST:
        text = f"{text[: _LONGEST // 2]}\n{text[-_LONGEST // 2 :]}"
    text = visible(text).replace("<", " ")
    named = [(name, seat) for name, seat in roster.spellings if name in text]
    for name, seat in sorted(named, key=lambda spelling: -len(spelling[0])):
        text = text.replace(f"@{name}", f" {seat}号")
        if len(name) > 1 and not name.isdecimal():
            text = text.replace(name, f" {seat}号")

    def token(found: re.Match[str]) -> str:
        # 一 and 十 are common in words, so a numeral needs its 号.
        is_seat = (found[1].isdecimal() or found[2]) and number_in(found[1]) in roster.seats
        return f"<{number_in(found[1])}>" if is_seat else found[0]

    text = _SEAT.sub(token, simplified(fold(text)).replace("<", " "))
    return _TWICE.sub(r"\1", text)


def _plain_clauses(text: str) -> list[str]:
    """Without questions, denials, suppositions, and what others are said to have said."""
    clauses = []
    for sentence in _SENTENCE.findall(text):
        for clause in _CLAUSE.findall(sentence):
            if _SUPPOSED.search(clause):
                break
            if not _UNMEANT.search(clause):
                clauses.append(_SECOND_HAND.sub("", clause).strip())
    return clauses


def _read_role(plain: str, roles: Mapping[str, str], said: Statement) -> None:
    for lead in _OWN_ROLE.finditer(plain):
        rest = plain[lead.end() :]
        word = max((word for word in roles if rest.startswith(word)), key=len, default="")
        if not word:
            continue
        after = rest[len(word) :]
        if lead["not"]:
            said.disowned = roles[word]
        elif re.match(words.AFTER_OWN_ROLE if lead["own"] else words.AFTER_BARE_ROLE, after):
            said.role = roles[word]


def _seats(text: str) -> list[Seat]:
    return [int(number) for number in _TOKEN.findall(text)]

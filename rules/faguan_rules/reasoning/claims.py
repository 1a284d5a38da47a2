"""Reads what a person's post claims, and whom it is for and against.

A post is read clause by clause, after `clauses` has dropped what its speaker does not assert. A wrong claim costs
more than a missed one, since it can make an honest checker look a liar. So a result is the speaker's own only in a few
shapes: after "I checked", as "my 查杀", or tersely at the start of a post or right after claiming the role.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from msgspec import Struct

from faguan_engine.contract import Post, Roster, Seat
from faguan_rules.reasoning import words
from faguan_rules.reasoning.clauses import Clause, clauses_of, seats_in, with_seats

_OPENING = 3  # the clauses, from the start or from a claim, in which a terse result is the speaker's own
_RESULT_FOLLOWS_WITHIN = 3  # clauses
_LONGEST_PLAN = 2
_SHORT = 12  # characters of a clause that is little more than a verdict

_NOT_YET = re.compile(words.NOT_YET)
_CHECKED = re.compile(words.CHECKED)
_RESULT = re.compile(words.RESULT)
_GUILTY = re.compile(words.GUILTY)
_STATED = re.compile(words.STATED)
_OWN_RESULT = re.compile(words.OWN_RESULT)
_VERDICT_FIRST = re.compile(words.VERDICT_FIRST)
_BY_A_CHECK = re.compile(words.BY_A_CHECK)
_FLATLY = re.compile(words.FLATLY)
_SAVED = re.compile(words.SAVED)
_SAVED_THEM = re.compile(words.SAVED_THEM)
_KNIFED = re.compile(words.KNIFED)
_POISONED = re.compile(words.POISONED)
_PLAN = re.compile(words.PLAN)
_MORE_OF_A_PLAN = re.compile(words.MORE_OF_A_PLAN)
_NOT_TODAY = re.compile(words.NOT_TODAY)
_TODAY = re.compile(words.TODAY)
_CALL = re.compile(words.CALL)
_ASKS = re.compile(f"{words.QUESTION}|{words.REQUEST}")
_WISH = re.compile(words.WISH)
_NEGATION = re.compile(words.NEGATION)
_ONLY_A_SEAT = re.compile(r" *<\d+> *")


class Statement(Struct, omit_defaults=True):
    """What a post means."""

    role: str = ""  # claimed
    disowned: str = ""  # a role that the speaker says they are not
    checks: dict[Seat, bool] = {}  # True for a villain
    saved: Seat = 0
    poisoned: Seat = 0
    plan: list[Seat] = []  # whom they will check next, in order: 警徽流
    vote: Seat = 0  # whom they call on the table to vote out
    accused: list[Seat] = []  # by seat, with `vote` among them
    trusted: list[Seat] = []
    asked: list[Seat] = []

    # Only people's posts have these.
    judged: dict[Seat, bool] = {}  # flatly called a villain or good, with no check named
    checking: Seat = 0  # named as checked, with the result still to come
    topic: str = ""  # of the question: a key of `words.TOPICS`
    about: Seat = 0  # whom the question is about


def read(text: str, roster: Roster, roles: Mapping[str, str], speaker: Seat = 0, checking: Seat = 0) -> Statement:
    """`roles` has every word for a role. `checking` is that of the speaker's previous post."""
    clauses = list(clauses_of(text, roster, speaker))
    names = "|".join(sorted(map(re.escape, roles), key=len, reverse=True))
    said = Statement(checking=checking)
    claimed_at = _read_role(clauses, roles, names, said)
    _read_plan(clauses, said)
    _read_checks(clauses, claimed_at, said)
    _read_potions(clauses, said)
    _read_stances(clauses, names, said)
    _read_question(clauses, speaker, said)
    return said


def wish(text: str, roster: Roster) -> Seat:
    """Whom a teammate proposes, if anyone."""
    clauses = re.split(r"[,。!;?\n]", with_seats(text, roster))
    wishes = [found for clause in clauses if not _NEGATION.search(clause) and (found := _WISH.search(clause))]
    return seats_in(wishes[-1][0])[0] if wishes else 0


def bluffer(post: Post, roster: Roster, listener: Seat) -> Seat:
    """Which villain a teammate wants to pose as the checker, if they say. To forbid it is to take it on oneself."""
    for found in re.finditer(words.BLUFFER, with_seats(post.text, roster)):
        named = seats_in(found["seat"])[0] if found["seat"] else listener if found["you"] else post.seat
        if not found["not"]:
            return named
        if named == listener:
            return post.seat
    return 0


@cache
def _with_roles(pattern: str, names: str) -> re.Pattern[str]:
    return re.compile(pattern.replace("ROLES", names))


def _read_role(clauses: Sequence[Clause], roles: Mapping[str, str], names: str, said: Statement) -> int:
    """Returns the place of the clause that claims a role, or 0."""
    claimed_at = 0
    for place, clause in enumerate(clauses):
        for found in _with_roles(words.OWN_ROLE, names).finditer(clause.asserted):
            role = roles[found["role"] or found["titled"]]
            if found["denied"]:
                said.disowned = role
                said.role = "" if said.role == role else said.role
            elif not said.role:
                said.role, claimed_at = role, place
        bare = _with_roles(words.BARE_ROLE, names).match(clause.asserted)
        # `预言家，你验了谁` calls to one.
        if bare and place < 2 and not said.role and not any("你" in later.text for later in clauses[place : place + 2]):
            said.role, claimed_at = roles[bare["role"]], place
    return claimed_at


def _read_plan(clauses: Sequence[Clause], said: Statement) -> None:
    """Whatever else the sentence of a plan says of its seats is a condition, so those clauses are emptied."""
    planning = False
    for clause in clauses:
        planning = planning and not clause.opens_sentence
        found = _PLAN.search(clause.asserted)
        if found and not said.plan:
            said.plan = seats_in(clause.asserted[found.end() :].partition("警徽")[0])
            clause.asserted = clause.asserted[: found.start()]
            planning = True
        elif planning and _MORE_OF_A_PLAN.fullmatch(clause.asserted):
            said.plan += seats_in(clause.asserted)
            clause.asserted = ""
        elif _is_a_condition(clause.asserted, said.plan if planning else []):
            clause.asserted = ""
    said.plan = list(dict.fromkeys(said.plan))[:_LONGEST_PLAN]


def _is_a_condition(text: str, plan: Sequence[Seat]) -> bool:
    named = set(seats_in(text))
    if "警徽" in text and "警徽给我" not in text:
        return bool(named)
    return not named.isdisjoint(plan) and not _CALL.search(text)


def _read_checks(clauses: Sequence[Clause], claimed_at: int, said: Statement) -> None:
    """What is read as a check is taken out of its clause, so that it is not read again as an opinion."""
    waiting = [said.checking] if said.checking else []
    waits_until = 0
    verdict = ""
    for place, clause in enumerate(clauses):
        text = clause.asserted
        at_the_start = place < _OPENING or 0 <= place - claimed_at <= _OPENING
        if clause.retold:
            continue
        if place > waits_until:
            waiting = []
        if waiting and (result := _result_for(waiting, text)):
            _note(said, waiting, result)
            waiting, text = [], ""
        elif verdict and _ONLY_A_SEAT.fullmatch(text):
            _note(said, seats_in(text), verdict)
        elif place and _BY_A_CHECK.fullmatch(text) and (flat := _FLATLY.fullmatch(clauses[place - 1].asserted)):
            _note(said, seats_in(flat[0]), flat[0])
            clauses[place - 1].asserted = ""
        elif at_the_start and _ONLY_A_SEAT.fullmatch(clause.text):
            waiting, waits_until = seats_in(text), place + 1
        verdict = text if at_the_start and _VERDICT_FIRST.fullmatch(text) else ""
        while (found := _CHECKED.search(text)) and not _NOT_YET.search(text[: found.start()]):
            if given := _RESULT.match(text, found.end()):
                _note(said, seats_in(found["seats"]), given["verdict"])
            elif "是" not in text[found.end() :]:
                waiting, waits_until = seats_in(found["seats"]), place + _RESULT_FOLLOWS_WITHIN
            text = text[(given or found).end() :]
        while found := (at_the_start and _STATED.match(_after_a_claim(text))) or _OWN_RESULT.search(text):
            _note(said, seats_in(found[0]), found[0])
            text = found.string[found.end() :]
        clause.asserted = text
    said.checking = waiting[0] if waiting and waits_until >= len(clauses) and waiting[0] not in said.checks else 0


def _after_a_claim(text: str) -> str:
    """People on phones type a space for a comma."""
    head, space, rest = text.strip().partition(" ")
    return rest if space and "我" in head and not seats_in(head) else text


def _result_for(seats: Sequence[Seat], text: str) -> str:
    """The verdict in a clause that follows `我验了3号`, if it is one on that seat."""
    named = seats_in(text)
    if named and not set(named) <= set(seats):
        return ""
    found = _RESULT.match(text.rpartition(">")[2])
    return found["verdict"] if found and (named or len(text) <= _SHORT) else ""


def _note(said: Statement, seats: Sequence[Seat], verdict: str) -> None:
    for seat in seats:
        said.checks.setdefault(seat, bool(_GUILTY.search(verdict)))


def _read_potions(clauses: Sequence[Clause], said: Statement) -> None:
    knifed = 0
    for clause in clauses:
        text = clause.asserted
        if clause.retold or _NOT_YET.search(text.partition("<")[0]):
            continue
        if found := _SAVED.search(text):
            said.saved = said.saved or seats_in(found[0])[0]
        elif knifed and _SAVED_THEM.match(text):
            said.saved = said.saved or knifed
        if found := _POISONED.search(text):
            said.poisoned = said.poisoned or seats_in(found[0])[0]
        if found := _KNIFED.search(clause.text):
            knifed = seats_in(found[0])[0]


def _read_stances(clauses: Sequence[Clause], names: str, said: Statement) -> None:
    against: dict[Seat, bool] = {}
    calls: list[tuple[bool, Seat]] = []
    for clause in clauses:
        text = clause.asserted
        for found in _with_roles(words.OPINION, names).finditer(text):
            accuses = bool(found["against"] or found["villain"] or found["odd"])
            if not (found["denied"] and accuses):
                # In `3号是5号的狼队友`, only the first seat is what the clause is about.
                seats = seats_in(found[0])[:1] if "的狼" in found[0] else seats_in(found[0])
                against |= dict.fromkeys(seats, accuses or bool(found["denied"]))
        if len(text) <= _SHORT and not clause.retold and (flat := _FLATLY.match(text.strip())):
            said.judged |= dict.fromkeys(seats_in(flat[0]), bool(_GUILTY.search(flat[0])))
        for found in _CALL.finditer(text):
            if not found["denied"] and not _NOT_TODAY.search(text[: found.start()]):
                (seat,) = seats_in(found["seat"] or found["object"] or found["subject"])
                calls.append((bool(_TODAY.search(text[: found.end()])), seat))
    if calls:
        # The last call stands, but one that is expressly for today beats any other.
        said.vote = max(reversed(calls), key=lambda call: call[0])[1]
        against[said.vote] = True
    said.accused = sorted(seat for seat, accused in against.items() if accused)
    said.trusted = sorted(seat for seat, accused in against.items() if not accused)


def _read_question(clauses: Sequence[Clause], speaker: Seat, said: Statement) -> None:
    """A question is put to the seat that opens it, or that was called just before it."""
    called: list[Seat] = []
    for clause in clauses:
        text = clause.text.strip()
        named = seats_in(text)
        addressed = named[:1] if re.match(words.ADDRESSED, text) else called
        if addressed and _ASKS.search(text) and not said.asked:
            said.asked = addressed
            others = [seat for seat in named if seat not in addressed]
            said.about = others[0] if others else speaker if re.search(words.ABOUT_ME, text) else 0
            said.topic = next((topic for topic, pattern in words.TOPICS.items() if re.search(pattern, text)), "")
        called = named if _ONLY_A_SEAT.fullmatch(text) else []

"""Reads a line that is typed as people talk, by the verbs that its sender is offered. It knows no version.

    line   = [不 verb targets,] clause, …
    clause = small words, (verb [targets] | [把 | 给] targets verb | 不 verb), particles

Every way to read the whole line is tried. What to do with none, or with several, is the caller's affair.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from faguan_engine.contract import Offer, Roster, Seat, Verb
from faguan_engine.reading import words as words
from faguan_engine.reading.phrases import Line, clauses, plainly

LONGEST = 80
"""A longer line is talk, which also bounds the work that any line can cause."""

_MOST_READINGS = 3
_NEUTRAL = frozenset((*words.SUBJECTS, *words.OPENERS, *words.ASSENTS, *words.CHANGES))
_BEFORE_DECLINING = _NEUTRAL | {*words.SETTINGS, *words.ALL_OF_US}
_BEFORE_TARGET = _BEFORE_DECLINING | frozenset(words.CHOOSING)
_LEADS = sorted((_BEFORE_DECLINING | {*words.RESOLVES, *words.WISHES}) - set(words.ASSENTS), key=len, reverse=True)
_ALONE = (words.FORGO, *words.BALLOTS)  # 放弃刀3 is not 放弃 and then 刀3


class Choice(Struct, frozen=True):
    verb: Verb
    offer: Offer

    @property
    def most(self) -> int:
        """How many targets to look for. A closed offer does not say, and is refused however many there are."""
        if self.offer.closed and not self.offer.most:
            return LONGEST if self.verb.args else 0
        return self.offer.most

    @property
    def needs_target(self) -> bool:
        return self.verb.needs_text if self.offer.closed else bool(self.offer.least or self.offer.words)


class Wish(Struct, frozen=True):
    """One order, as far as the words go. Whether it is allowed is still to be seen."""

    verb: str
    targets: tuple[Seat, ...] = ()
    word: str = ""
    declined: bool = False


class Reading(Struct, frozen=True):
    wishes: tuple[Wish, ...] = ()
    reported: bool = False  # it may tell of something done: 我验了2
    urging: bool = False  # it may be advice to the others: 今天先投4
    instead: bool = False  # it takes the place of what came before, so it is no second order: 还是毒3
    vague: bool = False  # the words allow another sense: 3号刀 may tell 3号 to do it

    @property
    def sure(self) -> bool:
        return not (self.reported or self.urging or self.vague)


class _Core(Struct, frozen=True):
    wish: Wish
    end: int
    past: bool = False
    vague: bool = False


@cache
def words_of(verb: Verb) -> tuple[str, ...]:
    spoken = (verb.name, *verb.aliases, *verb.synonyms, *words.COMMON_SYNONYMS.get(verb.name, ()))
    return tuple(dict.fromkeys(map(plainly, spoken)))


def read(text: str, choices: Sequence[Choice], roster: Roster, seat: Seat, *, public: bool) -> list[Reading]:
    """The different things that `seat` may mean by `text`. `public` if the others can read it too."""
    if len(text) > LONGEST:
        return []
    reader = _Reader(Line(text, roster), choices, seat, public)
    return reader.readings(0) or list(reader.after_denial())


def read_in_part(text: str, choices: Sequence[Choice], roster: Roster, seat: Seat) -> list[Reading]:
    """The orders that stand as clauses of their own in a longer private line: `刀3，他像预言家`."""
    if len(text) > LONGEST:
        return []
    parts = clauses(plainly(text).replace("?", " "))
    found = (reading for clause in parts for reading in read(clause, choices, roster, seat, public=False))
    aimed = {reading.wishes: reading for reading in found if reading.sure and reading.wishes[0].targets}
    return list(aimed.values())[-_MOST_READINGS:]


def names_a_seat(text: str, roster: Roster) -> bool:
    line = Line(text[:LONGEST], roster)
    return any(any(line.seats(at)) for at in range(len(line.text)))


def seats_alone(text: str, roster: Roster) -> tuple[Seat, ...]:
    """The seats of a line that only gives their numbers: `3`, `就三号吧`, `我选3和5`."""
    if len(text) > LONGEST:
        return ()
    line = Line(text, roster)
    at, lead = line.after_pause(0), ""
    while (word := line.word(at, _LEADS)) in _BEFORE_TARGET:
        at, lead = line.after_pause(at + len(word)), word
    if lead in (*words.SUBJECTS, *words.ALL_OF_US):  # 我3号 only says who is speaking
        return ()
    endings = (*words.SUGGESTING, words.PAST) if lead == words.SO_BE_IT else words.SUGGESTING
    seats: list[Seat] = []
    while found := list(line.numbered(at)):
        seat, end = found[-1]
        if any(other != seat for other, _ in line.names(at)):
            return ()
        seats.append(seat)
        if line.after_pause(line.skip(end, endings)) == len(line.text):
            return tuple(seats)
        at = _after_joint(line, end)
    return ()


def _after_joint(line: Line, at: int) -> int:
    return line.after_spaces(line.skip(line.after_pause(at), words.JOINTS))


def public_words_of(verb: Verb) -> tuple[str, ...]:
    return (*words_of(verb), *words.PICKING, words.OUSTING) if verb.name == words.VOTE else words_of(verb)


def _verb_words_in(text: str, choices: Sequence[Choice], public: bool) -> dict[str, list[Choice]]:
    """Where verbs share a word it is the open one's, and among those the one's whose own name it is."""
    ranked: dict[str, dict[tuple[bool, bool], list[Choice]]] = {}
    for choice in choices:
        for word in public_words_of(choice.verb) if public else words_of(choice.verb):
            if word in text:
                rank = (not choice.offer.closed, word in (choice.verb.name, *choice.verb.aliases))
                ranked.setdefault(word, {}).setdefault(rank, []).append(choice)
    return {word: ranks[max(ranks)] for word, ranks in ranked.items()}


class _Reader:
    def __init__(self, line: Line, choices: Sequence[Choice], seat: Seat, public: bool) -> None:
        self._line, self._seat, self._public = line, seat, public
        self._choices = {choice.verb.name: choice for choice in choices}
        self._words = _verb_words_in(line.text, choices, public)
        self._readings: dict[int, list[Reading]] = {}
        self._lists: dict[tuple[int, str, int], list[tuple[tuple[Seat, ...], int]]] = {}

    def readings(self, at: int) -> list[Reading]:
        """Of the line from `at` to its end."""
        if at not in self._readings:
            distinct: dict[tuple[Wish, ...], Reading] = {}
            for reading in self._every_reading(at):
                distinct.setdefault(reading.wishes, reading)
            self._readings[at] = list(distinct.values())[:_MOST_READINGS]
        return self._readings[at]

    def after_denial(self) -> Iterator[Reading]:
        """`不刀3了，刀5`. With another verb, it is not sure what becomes of the one that was denied."""
        line, at = self._line, 0
        while (lead := line.word(at, _LEADS)) in _BEFORE_DECLINING:
            at = line.after_pause(at + len(lead))
        negation = line.word(at, (*words.FORBIDDING, *words.NEGATIONS))
        if not negation:
            return
        addressed = self._public and negation in words.FORBIDDING
        for denied in self._orders(at + len(negation)):
            if not denied.wish.targets:
                continue
            for rest in self.readings(line.after_pause(line.skip(denied.end, words.PAST))):
                wish = rest.wishes[0]
                replaces = wish.verb == denied.wish.verb and wish != denied.wish
                yield replace(rest, urging=rest.urging or addressed, vague=rest.vague or not replaces)

    def _every_reading(self, at: int) -> Iterator[Reading]:
        line = self._line
        for clause, end in self._clauses(at):
            following = line.after_pause(end)
            if line.is_over(end):
                yield clause
                continue
            for rest in self.readings(following):
                if rest.wishes == clause.wishes and rest.sure:
                    # Said twice it is one order, but in the group it is a chant.
                    yield replace(clause, urging=clause.urging or (self._public and bool(clause.wishes[0].targets)))
                elif not rest.instead and _may_follow(clause.wishes[0], rest.wishes, paused=following > end):
                    yield replace(
                        clause,
                        wishes=clause.wishes + rest.wishes,
                        reported=clause.reported or rest.reported,
                        urging=clause.urging or rest.urging,
                        vague=clause.vague or rest.vague,
                    )

    def _clauses(self, at: int) -> Iterator[tuple[Reading, int]]:
        line, leads = self._line, list[str]()
        at = line.after_pause(at)
        # A verb may begin like a small word, as 改票 does, so the verb is looked for first.
        while not (cores := [*self._orders(at), *self._declined(at)]):
            leads.append(self._assent(at) or line.word(at, _LEADS))
            if not leads[-1]:
                return
            at = line.after_pause(at + len(leads[-1]))
        for core in cores:
            if core.wish.declined and not _BEFORE_DECLINING.issuperset(leads):
                continue  # 要不救, 先不刀
            if core.wish.verb == words.FORGO and line.word(at, words.NEGATIONS) and set(leads) - _BEFORE_DECLINING:
                continue
            if not self._choices[core.wish.verb].verb.secret and any(lead in words.ALL_OF_US for lead in leads):
                continue  # a team has one knife, but each votes for themselves
            for tails, end in self._tails(core.end):
                suggested = any(tail in words.SUGGESTING for tail in tails)
                disposed = line.word(at, words.DISPOSING) and leads and leads[-1] in words.SUBJECTS
                past = core.past or (disposed and words.PAST in tails)
                urging = self._urges(core.wish, leads, tails)
                reported = bool(past) and not suggested
                instead = any(lead in (*words.INSTEAD, *words.CHANGES) for lead in leads)
                yield Reading((core.wish,), reported=reported, urging=urging, instead=instead, vague=core.vague), end

    def _assent(self, at: int) -> str:
        word = self._line.word(at, words.ASSENTS)
        return word if self._line.after_pause(at + len(word)) > at + len(word) else ""

    def _urges(self, wish: Wish, leads: Sequence[str], tails: Sequence[str]) -> bool:
        """Where others listen or nothing can be taken back, only a bare order or one's own is sure."""
        choice = self._choices[wish.verb]
        lasting = choice.verb.secret and (choice.offer.grave or not (choice.offer.listed or wish.verb == words.FORGO))
        watched = self._public and wish.verb != words.DONE
        if wish.declined or not (lasting or watched):
            return False
        if any(lead in words.SUBJECTS for lead in leads):
            return any(lead in words.WISHES for lead in leads)
        # A ballot can be changed, but 退水吧 is what one candidate says to another.
        final = not (wish.targets or wish.word or wish.verb in words.BALLOTS)
        pressing = (*words.CHEERING, *words.SUGGESTING) if final else words.CHEERING
        return (lasting and bool(tails)) or any(tail in pressing for tail in tails) or not _NEUTRAL.issuperset(leads)

    def _tails(self, at: int) -> Iterator[tuple[list[str], int]]:
        """Each place at which the clause may end, with the particles before it."""
        line, tails = self._line, list[str]()
        yield [], at
        at = line.skip(at, words.RESULTS)
        while True:
            yield list(tails), at
            # 刀3算了 is an order, but 刀3，算了 takes it back: only a courtesy or 吧 may come after a pause.
            word = line.word(at, words.PARTICLES)
            if not word:
                at = line.after_pause(at)
                word = line.word(at, (*words.COURTESIES, *words.SUGGESTING))
            if not word:
                return
            tails.append(word)
            at += len(word)

    def _verbs(self, at: int) -> Iterator[tuple[Choice, int]]:
        """`毒`, `用毒药`, and the same verb said twice: `验一验`, `开枪带走`."""
        line = self._line
        for start in dict.fromkeys((at, line.skip(at, words.USING))):
            for choice, end in self._verb_words(start):
                yield choice, end
                again = line.after_spaces(line.skip(end, words.ONCE))
                if not any(line.names(again)):
                    yield from (twice for twice in self._verb_words(again) if twice[0] is choice)

    def _verb_words(self, at: int) -> Iterator[tuple[Choice, int]]:
        for word, choices in self._words.items():
            if self._line.text.startswith(word, at):
                yield from ((choice, at + len(word)) for choice in choices)

    def _orders(self, at: int) -> Iterator[_Core]:
        line = self._line
        for choice, end in self._verbs(at):
            if not choice.needs_target:
                yield _Core(Wish(choice.verb.name), end)
            ousting = self._public and line.text[at:end] == words.OUSTING
            # 我选：… starts a rulebook's own ballot line, which is the version's to judge.
            if not (line.text[at:end] in words.PICKING and line.word(line.after_spaces(end), ":") and self._public):
                yield from (replace(core, vague=ousting) for core in self._verb_first(choice, end))
        if line.word(at, words.ONESELF) and not any(self._verb_words(at)):
            for choice, end in self._verb_words(at + 1):
                if choice.most or choice.offer.about:
                    yield _Core(Wish(choice.verb.name, (self._seat,)), end)
        if lead := line.word(at, (*words.DISPOSING, *words.TOWARDS)):
            yield from self._target_first(line.after_spaces(at + len(lead)))
        else:
            yield from self._topic_first(line.skip(at, words.JOINTS))

    def _verb_first(self, choice: Choice, at: int) -> Iterator[_Core]:
        line, past = self._line, False
        while True:
            at = line.after_spaces(line.skip(line.after_spaces(at), ":"))
            for wish, end in self._aimed(choice, at):
                yield _Core(wish, end, past=past)
            link = line.word(at, (*words.LINKS, words.PAST))
            if not link:
                return
            past = past or link == words.PAST
            at += len(link)

    def _target_first(self, at: int) -> Iterator[_Core]:
        line = self._line
        for choice in self._choices.values():
            for wish, end in self._aimed(choice, at):
                start = line.after_spaces(end)
                for place in dict.fromkeys((start, line.skip(start, (words.GIVE, words.ONCE)))):
                    yield from (_Core(wish, after) for found, after in self._verbs(place) if found is choice)

    def _topic_first(self, at: int) -> Iterator[_Core]:
        """`8号查一下`, `和9号决斗`. Only what follows the verb shows that the seat is not the one who acts."""
        line = self._line
        if not any(line.seats(at)):
            return
        for core in self._target_first(at):
            choice = self._choices[core.wish.verb]
            if choice.verb.secret and (choice.needs_target or choice.offer.about):
                teammate = any(seat in choice.offer.shunned for seat in core.wish.targets)
                yield replace(core, vague=teammate or not line.word(core.end, words.SETTLING))

    def _aimed(self, choice: Choice, at: int) -> Iterator[tuple[Wish, int]]:
        """The verb with whatever it may be aimed at."""
        line, offer, name = self._line, choice.offer, choice.verb.name
        for word in offer.words:
            if line.word(at, [plainly(word)]):
                end = at + len(plainly(word))
                # 魏国 only spells out 魏.
                short = word[:-1] if word[:-1] in offer.words and not word.isdecimal() else word
                yield Wish(name, word=short), line.skip(end, words.AFTER_NUMBER)
        if (pronoun := line.word(at, words.PRONOUNS)) and name not in words.COMMON_SYNONYMS:
            if offer.about:
                yield Wish(name, (offer.about,)), at + len(pronoun)
            elif offer.closed or not (choice.most or offer.words or offer.grave):
                yield Wish(name), at + len(pronoun)
        if choice.most or offer.about:
            yield from ((Wish(name, seats), end) for seats, end in self._seat_lists(choice, at, max(choice.most, 1)))

    def _seat_lists(self, choice: Choice, at: int, most: int) -> list[tuple[tuple[Seat, ...], int]]:
        """Up to `most` seats in a row. Two readings for each place that they end at are enough to show doubt."""
        line, key = self._line, (at, choice.verb.name, min(most, len(self._line.text) - at))
        if key not in self._lists:
            by_end: dict[int, dict[tuple[Seat, ...], None]] = {}
            for seat, end in dict.fromkeys(self._seats(choice, at)):
                by_end.setdefault(end, {})[seat,] = None
                following = _after_joint(line, end)
                if most > 1 and (following > end or line.word(end - 1, words.AFTER_NUMBER)):
                    for others, last in self._seat_lists(choice, following, most - 1):
                        by_end.setdefault(last, {})[seat, *others] = None
            self._lists[key] = [(seats, end) for end, lists in by_end.items() for seats in list(lists)[:2]]
        return self._lists[key]

    def _seats(self, choice: Choice, at: int) -> Iterator[tuple[Seat, int]]:
        yield from self._line.seats(at)
        # 投我 asks for the others' votes.
        if word := self._line.word(at, (*words.SELF, words.ME) if choice.verb.secret else words.SELF):
            yield self._seat, at + len(word)

    def _declined(self, at: int) -> Iterator[_Core]:
        """A skill that is turned down as a whole. `不毒3` only turns down one target, which is no order."""
        line = self._line
        skills = [choice for choice in self._choices.values() if _is_skill(choice)]
        for phrase in dict.fromkeys(phrase for choice in self._choices.values() for phrase in choice.verb.declines):
            if line.word(at, [plainly(phrase)]):
                meant = [choice for choice in self._choices.values() if phrase in choice.verb.declines]
                # A phrase that declines several skills, as 不用药 does, declines all.
                wish = Wish(meant[0].verb.name, declined=True) if len(meant) == 1 else Wish(words.FORGO)
                yield _Core(wish, at + len(plainly(phrase)))
        forgo = self._choices.get(words.FORGO)
        # Where 放弃 reads its own list of skills, it is left to do so.
        negations = words.NEGATIONS if forgo and forgo.offer.tail else (*words.NEGATIONS, words.FORGO)
        for negation in (word for word in negations if line.word(at, [word])):
            for choice, end in self._verb_words(line.after_spaces(at + len(negation))):
                if choice in skills:
                    wish = Wish(choice.verb.name, declined=True)
                    yield _Core(wish, end)
                    concerned = ((), (choice.offer.about,))
                    for aimed, after in self._aimed(choice, line.after_spaces(end)):
                        if aimed.targets in concerned and not aimed.word:
                            yield _Core(wish, after)


def _is_skill(choice: Choice) -> bool:
    return choice.verb.secret and choice.offer.listed and choice.verb.name not in words.COMMON_SYNONYMS


def _may_follow(first: Wish, rest: Sequence[Wish], *, paused: bool) -> bool:
    """Whether these can be several orders. One verb twice is a question or a change of mind: 救不救, 刀3 刀4."""
    verbs = [first.verb, *(wish.verb for wish in rest)]
    if len(set(verbs)) < len(verbs) or first.verb == words.DONE or any(verb in _ALONE for verb in verbs):
        return False
    # 救过了 is not 救 and then 过.
    return paused or rest[0].declined or bool(rest[0].targets or rest[0].word)

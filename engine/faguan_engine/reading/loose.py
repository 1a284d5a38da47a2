"""Finds the orders in a line that is typed as people talk. It knows no version: only the sender's choices.

    tokens     the line's words, by the open verbs, the players' names and `vocabulary`
    clauses    one thing to be done in each
    verdicts   each clause alone: who acts, on whom, when, and whether it is meant
    here       the clauses together: an earlier one may make a later one a supposition or a quotation, and a later
               one may correct an earlier one, or cast doubt on it

An order is *sure* only if every word of its clause is known and nothing around it unsettles it. Short of that it is
*likely*, and the sender is asked. A line that shows no order is tried again by sound, and then as a target without its
verb; what is found so is never more than likely.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from msgspec import Struct
from msgspec.structs import replace

from faguan_engine.contract import Seat
from faguan_engine.contract.roster import NUMBER, PICTOGRAPH, normalised
from faguan_engine.model.wishes import Wish
from faguan_engine.reading import sounds, vocabulary
from faguan_engine.reading.choices import Choice, Force, Speaker, verb_words
from faguan_engine.reading.clauses import ACTS, ENDINGS, IDLE, Clause, split
from faguan_engine.reading.tokens import Tokeniser, names_in
from faguan_engine.reading.verdicts import NO_ORDER, Verdict, judge
from faguan_engine.reading.vocabulary import BALLOTS, DONE, FORGO, Sense

LONGEST = 120
"""Of a longer line only the end is read, which also bounds the work that any line can cause."""

_LONGEST_BY_SOUND = 40
_MOST_RESPELLINGS = 6
_SHORT = 6  # characters: a clause that may only be a remark on the one before

_SECOND_THOUGHTS = (Sense.OOPS, Sense.CHANGE, Sense.NEVER_MIND)
_RETRACTING = IDLE | {Sense.OOPS, Sense.NEVER_MIND, Sense.WAIT, Sense.ME}
_NAMING = IDLE | {Sense.SEAT, Sense.AND, Sense.IS, Sense.ME, Sense.WE, Sense.LINK}
_DANGLING = (*NO_ORDER, Sense.NOT, Sense.DONT, Sense.MAYBE, Sense.IS, Sense.URGE)
_PEOPLE = IDLE | {Sense.SEAT, Sense.YOU, Sense.HIM, Sense.OTHERS, Sense.AND}
_PAUSE = re.compile(rf"[\s{re.escape(vocabulary.PAUSES)}]")


class Found(Struct, frozen=True):
    wishes: tuple[Wish, ...]
    sure: bool
    says_more: bool = False  # the line has other things in it, which those who can read it should get


def read(text: str, choices: Sequence[Choice], speaker: Speaker) -> Found | None:
    """The orders that the speaker gives, or is likely to give, by this text."""
    if not choices:
        return None
    line = _Line(text, choices, speaker)
    return line.as_written() or line.by_sound()


def read_plainly(text: str, choices: Sequence[Choice], speaker: Speaker) -> Found | None:
    """As `read`, but not by sound."""
    return _Line(text, choices, speaker).as_written() if choices else None


def read_target(text: str, choices: Sequence[Choice], speaker: Speaker) -> Found | None:
    """The order that a text without a verb stands for: `3`, `那就9吧`, `9号是好人吗`."""
    return _Line(text, choices, speaker).without_verb() if choices else None


def mentions(text: str, choices: Sequence[Choice], speaker: Speaker) -> tuple[bool, bool]:
    """Whether a text plainly names one of these verbs, and whether it names a seat."""
    clauses = _Line(text, choices, speaker).clauses
    tokens = [token for clause in clauses for token in clause.tokens]
    named = any(token.sense in ACTS and token.force is Force.PLAIN for token in tokens)
    return named, any(clause.seats for clause in clauses)


class _Line:
    def __init__(self, text: str, choices: Sequence[Choice], speaker: Speaker) -> None:
        self._choices = {choice.name: choice for choice in choices}
        self._speaker = speaker
        self._tokeniser = Tokeniser(choices, speaker)
        self._cut = len(text) > LONGEST
        self._text = normalised(text[-LONGEST:])
        self._names = names_in(self._text, speaker.roster)
        self.clauses = split(self._tokeniser.tokens(self._text, self._names))

    def as_written(self) -> Found | None:
        found = self._weigh(self.clauses)
        # 杀2 may be a player's name and an order, and 三 a name and a seat.
        words = verb_words(list(self._choices.values()))
        clear = {name: seat for name, seat in self._names.items() if not (NUMBER.fullmatch(name) or name[0] in words)}
        if len(clear) == len(self._names):
            return found
        other = self._weigh(split(self._tokeniser.tokens(self._text, clear)))
        if not other or not other.sure or (found and found.wishes == other.wishes and found.sure):
            return found
        return Found(found.wishes, sure=False, says_more=True) if found and found.sure else other

    def by_sound(self) -> Found | None:
        if len(self._text) > _LONGEST_BY_SOUND:
            return None
        for text in islice(self._respellings(), _MOST_RESPELLINGS):
            found = self._weigh(split(self._tokeniser.tokens(text, names_in(text, self._speaker.roster))), heard=True)
            if found:
                return Found(found.wishes, sure=False, says_more=found.says_more)
        return None

    def _respellings(self) -> Iterator[str]:
        named = verb_words(list(self._choices.values())).items()
        yield from sounds.respellings(self._text, tuple(word for word, naming in named if naming.force is Force.PLAIN))
        if any(clause.has(*ACTS) and clause.unknown and not clause.seats for clause in self.clauses):
            names = [normalised(name) for name in self._speaker.roster.names]
            yield from sounds.respellings(self._text, tuple(name for name in names if len(name) > 1))
            for name in (name for name in names if len(name) > 2):  # 小明 for 王小明
                yield from (self._text.replace(part, name) for part in (name[-2:], name[:2]) if part in self._text)

    def _weigh(self, clauses: Sequence[Clause], *, heard: bool = False) -> Found | None:
        """With `heard`, a word has been guessed at, so the rest has to leave no doubt."""
        standing: list[Verdict] = []
        orders = 0
        for at, clause in enumerate(clauses):
            verdict = self._verdict(clauses, at, standing)
            if verdict:
                orders += 1
                standing = self._add(standing, verdict, corrects=_corrects(clauses, at))
            elif at == len(clauses) - 1 and _takes_back(clause):
                return None
            else:
                for earlier in standing:
                    earlier.sure = earlier.sure and not self._unsettles(clause, earlier)
                standing = [earlier for earlier in standing if not _goes_on_speaking(clause, earlier)]
        verdicts = self._compatible(standing)
        if not verdicts or (heard and not all(self._is_clear(verdict) for verdict in verdicts)):
            return None
        says_more = sum(not clause.only(IDLE | {Sense.OOPS, Sense.NEVER_MIND}) for clause in clauses) > orders
        sure = all(
            verdict.sure and self._may_be_sure(verdict, says_more=says_more or orders > 2) for verdict in verdicts
        )
        if not sure and not all(map(self._may_be_asked, verdicts)):
            return None
        return Found(tuple(verdict.wish for verdict in verdicts), sure, says_more or not sure)

    def _is_clear(self, verdict: Verdict) -> bool:
        return verdict.sure or (not self._speaker.public and bool(verdict.wish.targets))

    def _verdict(self, clauses: Sequence[Clause], at: int, standing: Sequence[Verdict]) -> Verdict | None:
        """The verdict on a clause, in the light of those before it."""
        clause, earlier = clauses[at], clauses[:at]
        act = next((token for token in clause.tokens if token.sense in (*ACTS, Sense.WORD)), None)
        if not act or act.verb not in self._choices:
            verdict = self._new_target(clauses, at, standing)
        else:
            mentioned = [seat for each in earlier for seat in each.seats if seat != self._speaker.seat]
            verdict = judge(clause, self._choices[act.verb], self._speaker, list(dict.fromkeys(mentioned)))
        if not verdict or not earlier:
            return verdict
        before = earlier[-1]
        if clause.run_on and (
            before.unknown or before.has(*NO_ORDER, Sense.DONT) or not (standing or before.has(Sense.NOT))
        ):
            return None
        if _is_quoted(earlier, verdict):
            return None
        if verdict.wish.verb == DONE:
            verdict.sure = verdict.sure and not before.has(Sense.NOT) * before.only(IDLE | {Sense.NOT})
        elif any(each.has(Sense.IF) for each in earlier[-2:]) and not clause.has(Sense.RATHER, Sense.BUT):
            return None
        elif self._is_overshadowed(earlier, clause, verdict):
            return None if verdict.faint else replace(verdict, sure=False)
        return verdict

    def _is_overshadowed(self, earlier: Sequence[Clause], clause: Clause, verdict: Verdict) -> bool:
        """Whether what came before may make the clause a plan, a report, a condition or advice."""
        before = earlier[-1]
        said = [each for each in earlier if not each.only(IDLE | {Sense.OOPS, Sense.NEVER_MIND})]
        choice = self._choices[verdict.wish.verb]
        if not said or (choice.collective and before.only(IDLE | {Sense.URGE})):
            return False
        if (before.colon or before.last.sense in _DANGLING) and before is said[-1]:
            return before.colon or before.only(_PEOPLE | {*_DANGLING, Sense.ME}) or before.last.sense is Sense.IS
        if before.only(_PEOPLE) and before is said[-1] and not (verdict.own or verdict.refers_back):
            return True  # 3号，退水
        if any(each.has(Sense.ELSEWHEN) for each in said) and not clause.has(Sense.NOW, Sense.RATHER):
            return True
        texts = [token.text for token in clause.tokens]
        if verdict.own:
            return vocabulary.I_THEN in "".join(texts) and not clause.has(Sense.HAS, Sense.SUGGESTS, Sense.NOW)
        if any(each.has(Sense.SAYS) and not each.has(Sense.ME) for each in said):
            return True
        if choice.collective or not (self._speaker.public or choice.is_grave):
            return False
        personal = not (verdict.wish.targets or verdict.wish.word or choice.name in BALLOTS)
        about_others = said[-1].has(Sense.SEAT, Sense.HIM) and not said[-1].has(Sense.ME)
        return (personal and about_others) or (_calls_on_others(said[-1]) and not verdict.refers_back)

    def _new_target(self, clauses: Sequence[Clause], at: int, standing: Sequence[Verdict]) -> Verdict | None:
        """A correction that leaves the verb out: `不对 改5`, `7改5`, `打错了 是5`."""
        clause = clauses[at]
        if not clause.seats or not _corrects(clauses, at) or clause.has(*NO_ORDER, Sense.NOT, Sense.DONT):
            return None
        aimed = [choice for choice in self._open() if choice.offer.least]
        aimed = [choice for choice in aimed if standing and choice.name == standing[-1].wish.verb] or aimed
        if not aimed or clause.has(Sense.YOU, Sense.OTHERS, Sense.HIM):
            return None
        tokens = clause.tokens
        turning = max((place for place, token in enumerate(tokens) if token.sense is Sense.CHANGE), default=0)
        seats = tuple(Clause(tokens[turning:]).seats)
        choice = aimed[0]
        if not choice.offer.least <= len(seats) <= choice.offer.most:
            return None
        clear = clause.only(_NAMING | {*_SECOND_THOUGHTS, Sense.TOWARDS})
        if clause.unknown > 1 or (self._speaker.public and not clear):
            return None
        # In the group, 7改5 may tell of another's ballot, and whoever has not voted has nothing to change.
        clear = clear and not (
            self._speaker.public and (len(clause.seats) > len(seats) or (choice.offer.listed and not standing))
        )
        alone = bool(standing) or len([each for each in self._open() if each.offer.most or each.offer.about]) == 1
        return Verdict(wish=Wish(choice.name, seats), sure=clear and alone and not choice.is_grave, own=True)

    def _open(self) -> list[Choice]:
        return [choice for choice in self._choices.values() if not choice.offer.closed]

    def _add(self, standing: list[Verdict], new: Verdict, *, corrects: bool) -> list[Verdict]:
        """A second order for one verb replaces the first. That is sure only if it says so, or says the same."""
        kept = []
        for old in standing:
            if old.wish == new.wish and not old.denied:
                new.sure = not new.denied and (new.sure or old.sure or (new.faint and old.faint))
                new.own = new.own or old.own
            elif old.wish.verb == new.wish.verb and new.denied:
                kept.append(old)
            elif old.wish.verb == new.wish.verb:
                new.sure = new.sure and old.wish != new.wish and (corrects or old.denied or old.wish.declined)
            elif corrects and not (old.denied or old.wish.declined):
                new.sure = False
            else:
                kept.append(old)
        return [*kept, new]

    def _unsettles(self, clause: Clause, verdict: Verdict) -> bool:
        """Whether a clause that is no order casts doubt on one that came before it."""
        if clause.only(IDLE):
            return clause.run_on or (
                clause.has(Sense.CHEERS) and self._speaker.public and not verdict.own and bool(verdict.wish.targets)
            )
        length = sum(len(token.text) for token in clause.tokens)
        doubting = (Sense.ASKS, Sense.OR, Sense.VETO, Sense.WAIT, Sense.BUT, *_SECOND_THOUGHTS)
        if verdict.wish.verb == DONE:
            return clause.has(*doubting, Sense.DONT, Sense.NOT, Sense.IF) or clause.unknown > 2
        if clause.run_on or clause.has(*doubting, Sense.IF) or self._choices[verdict.wish.verb].is_grave:
            return True
        if clause.has(Sense.SAYS) and length <= _SHORT:  # 3号说的
            return True
        if clause.only(IDLE | {Sense.ELSEWHEN, Sense.EARLIER, Sense.NOT, Sense.DONT, Sense.MAYBE, Sense.ME}):
            return True
        again = any(token.verb == verdict.wish.verb for token in clause.tokens)
        another = set(clause.seats) - set(verdict.wish.targets)
        if (another and verdict.wish.targets and clause.unknown <= 1 and not clause.has(Sense.ELSEWHEN)) or (
            again and clause.has(Sense.NOT, Sense.DONT) and not another
        ):
            return True
        return (
            self._speaker.public
            and not verdict.own
            and clause.has(Sense.YOU, Sense.OTHERS, Sense.URGE)
            and not self._choices[verdict.wish.verb].collective
        )

    def _compatible(self, standing: list[Verdict]) -> list[Verdict]:
        """The orders that can be given together. Of those that cannot, the last is likely."""
        verdicts = [verdict for verdict in standing if not verdict.denied]
        if any(verdict.sure for verdict in verdicts):
            verdicts = [
                each
                for each in verdicts
                if each.sure or not (each.wish.declined or (each.faint and each is not verdicts[-1]))
            ]
        others = [verdict for verdict in verdicts if verdict.wish.verb != DONE]
        # By day a closing 过 could forfeit what the line asks for.
        if others and not all(
            self._choices[each.wish.verb].verb.secret and not self._choices[DONE].offer.listed
            for each in others
            if DONE in self._choices
        ):
            verdicts = others
        given = [self._choices[verdict.wish.verb] for verdict in others if not verdict.wish.declined]
        names = {choice.name for choice in given}
        clash = any(
            not choice.verb.secret or choice.name == FORGO or names & set(choice.offer.displaces) for choice in given
        )
        if len(given) > 1 and clash:
            others[-1].sure = False
            return others[-1:]
        return verdicts

    def _may_be_sure(self, verdict: Verdict, *, says_more: bool) -> bool:
        speaker = self._speaker
        if verdict.wish.verb == DONE:
            # After last words it also gives up a shot or a badge, so there it has to stand alone.
            return speaker.is_speaking or not says_more
        if speaker.public and speaker.amid_talk and verdict.wish.verb in BALLOTS and says_more:
            return False
        return not self._cut

    def _may_be_asked(self, verdict: Verdict) -> bool:
        """Nobody is asked about what would be refused, or in the group about what they have settled already."""
        offer = self._choices[verdict.wish.verb].offer
        settled = self._speaker.public and not offer.listed and not (verdict.own or verdict.wish.verb in BALLOTS)
        return not (offer.closed or settled) and set(verdict.wish.targets) <= set(offer.targets)

    def without_verb(self) -> Found | None:
        speaker = self._speaker
        said = [clause for clause in self.clauses if not clause.only(IDLE)]
        seats = tuple(dict.fromkeys(seat for clause in said for seat in clause.seats))
        fitting = [choice for choice in self._open() if _takes(choice, seats) and not choice.is_grave]
        if self._cut or any(
            token.force is Force.PLAIN and token.sense in ACTS for each in said for token in each.tokens
        ):
            return None
        if not seats:
            return self._assent_to_rescue()
        if not fitting or (speaker.public and not fitting[0].offer.listed):
            return None
        choice = next((each for each in fitting if each.offer.about), fitting[0])
        wish = Wish(choice.name, seats if choice.takes_seats else ())
        if len(said) == 1 and said[0].only(_NAMING | {Sense.TOWARDS}) and not _introduces(said[0]):
            by_number = all(
                NUMBER.match(token.text) and token.text not in self._names
                for token in said[0].tokens
                if token.sense is Sense.SEAT
            )
            only_one = len([each for each in self._open() if each.offer.most or each.offer.about == seats[0]]) == 1
            plain = (
                not said[0].has(Sense.TOWARDS, Sense.IS, Sense.LINK)
                and choice.takes_seats
                and not re.search(PICTOGRAPH, self._text)
            )
            return Found((wish,), sure=speaker.casual and not speaker.public and by_number and only_one and plain)
        return Found((wish,), sure=False, says_more=True) if self._may_mean(said, choice, seats) else None

    def _may_mean(self, said: Sequence[Clause], choice: Choice, seats: Sequence[Seat]) -> bool:
        """Whether a line that only speaks of a seat is worth a question. It mostly is if nobody else reads it."""
        speaker = self._speaker
        clause = next(clause for clause in reversed(said) if clause.seats)
        if clause.has(Sense.NOT, Sense.DONT, Sense.ELSEWHEN, Sense.EARLIER, Sense.SAYS, Sense.IF, Sense.OR, Sense.YOU):
            return False
        if not (speaker.public or speaker.has_team):
            return True
        if clause.has(Sense.ASKS, Sense.OTHERS) or not set(seats).isdisjoint((*choice.offer.shunned, speaker.seat)):
            return False
        # The seat comes after whatever may be a verb, or stands alone: 3号像狼 is a remark.
        last = next(token for token in reversed(clause.tokens) if token.sense not in IDLE | {Sense.LINK})
        if speaker.public:
            return (
                not speaker.amid_talk
                and last.sense is Sense.SEAT
                and clause.unknown <= (2 if clause.has(Sense.ME) or choice.name not in BALLOTS else 0)
            )
        return last.sense is Sense.SEAT or clause.has(Sense.OBJECT)

    def _assent_to_rescue(self) -> Found | None:
        """`要` or `给他用吧` from someone who has been told whom a skill would save."""
        about = [choice for choice in self._open() if choice.offer.about and not choice.takes_seats]
        tokens = [token for clause in self.clauses for token in clause.tokens]
        known = IDLE | {Sense.ME, Sense.HIM, Sense.TOWARDS, Sense.LINK, Sense.IS}
        willing = any(token.sense not in ENDINGS | {Sense.COURTESY} for token in tokens)
        if about and willing and not self._speaker.public and all(token.sense in known for token in tokens):
            return Found((Wish(about[0].name),), sure=False)
        return None


def _takes(choice: Choice, seats: Sequence[Seat]) -> bool:
    offer = choice.offer
    if offer.about and not offer.most:
        return tuple(seats) == (offer.about,)
    return not choice.words and 0 < offer.least <= len(seats) <= offer.most and set(seats) <= set(offer.targets)


def _introduces(clause: Clause) -> bool:
    """`我3号` and `我是3号` only say who is speaking."""
    senses = [token.sense for token in clause.tokens if token.sense is not Sense.IS]
    return any(pair in ((Sense.ME, Sense.SEAT), (Sense.WE, Sense.SEAT)) for pair in pairwise(senses))


def _corrects(clauses: Sequence[Clause], at: int) -> bool:
    """Whether a clause says, or the one before it says, that it takes the place of something earlier."""
    if clauses[at].has(Sense.OOPS, Sense.CHANGE) or clauses[at].tokens[0].sense is Sense.NEVER_MIND:
        return True
    before = next((clause for clause in reversed(clauses[:at]) if not clause.only(IDLE)), None)
    if before and before.has(Sense.NOT, Sense.DONT) and before.seats and clauses[at].has(Sense.IS):
        return True  # 不是7 是5
    return bool(before and before.last.sense in (*_SECOND_THOUGHTS, Sense.WAIT))


def _calls_on_others(clause: Clause) -> bool:
    first = next(token for token in clause.tokens if token.sense not in IDLE)
    return clause.has(Sense.YOU, Sense.OTHERS) or first.sense is Sense.URGE or first.text in vocabulary.FORBIDDING


def _takes_back(clause: Clause) -> bool:
    return clause.only(_RETRACTING) and not clause.only(IDLE | {Sense.ME})


def _goes_on_speaking(clause: Clause, verdict: Verdict) -> bool:
    """A 过 in the middle of a speech ends nothing."""
    return verdict.wish.verb == DONE and clause.unknown > _SHORT


def _is_quoted(earlier: Sequence[Clause], verdict: Verdict) -> bool:
    """Whether a clause is someone else's words: `小黑说，刀8`, `3号说：我是好人，过`."""
    if earlier[-1].last.sense is Sense.SAYS and not earlier[-1].has(Sense.ME, Sense.DONT, Sense.NOT):
        return verdict.wish.verb != DONE or earlier[-1].only(_PEOPLE | {Sense.SAYS, Sense.EARLIER})
    return any(clause.colon and clause.has(Sense.SAYS) for clause in earlier)

"""Puts a computer's position into a speech: its claims, its side, and whom it would vote out and why."""

from collections.abc import Sequence

from faguan_engine.contract import Seat
from faguan_rules.reasoning import texts
from faguan_rules.reasoning.cards import Cards
from faguan_rules.reasoning.claims import Statement
from faguan_rules.reasoning.lines import Line
from faguan_rules.reasoning.mind import Mind
from faguan_rules.reasoning.reasons import LIKELY_VILLAIN, WORTH_A_WORD, Reasons

_ADDING_A_WORD = 0.6
_A_CHORUS = 2  # who have said a thing, so that the next only agrees
_ONLY_AGREEING = 0.7
_SAID_ENOUGH = 4  # so that where nobody has to speak, the next does not
_ROOM_FOR_MORE = 45  # characters
_LIKELY_GOOD = 0.25
_SURE = 0.8


class Speech:
    def __init__(self, mind: Mind) -> None:
        self._mind = mind
        self._hearsay = mind.hearsay
        self._reasons = Reasons(mind)
        self._say = self._reasons.say
        self._manner = texts.MANNERS[mind.seat % len(texts.MANNERS)]

    def would_only_guess(self, target: Seat) -> bool:
        """Early on the first day, or before someone's turn, there may be nothing to hold against them."""
        mind, hearsay = self._mind, self._hearsay
        if not target:
            return True
        if mind.sight.phase == "pk_debate" or self._reasons.firm(target):
            return False
        if not mind.sight.people.isdisjoint(hearsay.accusers(target)):
            return False
        if hearsay.night > 1:
            return mind.yet_to_speak(target) and mind.guilt(target) < WORTH_A_WORD and not hearsay.accusers(target)
        have_spoken = set(hearsay.spoke).intersection(mind.living)
        return mind.yet_to_speak(target) or 3 * len(have_spoken) < len(mind.living)

    def undecided(self, cards: Cards, target: Seat) -> Line:
        """It accuses nobody, but answers what it has heard so far."""
        mind, hearsay = self._mind, self._hearsay
        opening = (self._cards(cards) or self._defence(target)) + self._side(cards)
        if target and mind.yet_to_speak(target) and (opening or hearsay.night > 1 or self._reasons.chance(0.4)):
            return opening + self._say(texts.WANTS_TO_HEAR, t=target) + self._plan()
        return (
            opening + self._say(texts.WILL_LISTEN if opening or hearsay.night > 1 else texts.NOTHING_YET) + self._plan()
        )

    def interruption(self, cards: Cards) -> Line:
        return Line(texts.INTERRUPTS) + self._cards(cards) + (self._denial(cards) or self._say(texts.SPARE_ME))

    def by_day(self, cards: Cards, target: Seat) -> Line:
        mind = self._mind
        opening = self._cards(cards) or self._defence(target)
        if not target:
            return opening or self._say(texts.WILL_LISTEN)
        if cards.checks.get(target):
            return opening + self._say(texts.RALLIES, t=target) + self._plan()
        if target in cards.checks:
            opening += self._say(texts.DESPITE_A_CHECK)
        if mind.intent not in (0, target):
            return opening + self._on_a_finding_passed_over(target) + self.change_of_mind(target)
        side = self._side(cards)
        opening += side + self._on_a_finding_passed_over(target)
        if self._echoes(target, _A_CHORUS) and not cards and self._reasons.chance(_ONLY_AGREEING):
            convinced = mind.guilt(target) > WORTH_A_WORD
            return opening + self._say(self._manner.echoes if convinced else texts.GOES_ALONG, t=target)
        if side and target in mind.rivals_of(mind.side()):
            # Its reason for the one is its reason against the other.
            line = opening + self._say(self._manner.intents, t=target)
        else:
            intents = self._manner.intents if self._reasons.has_a_ground(target) else texts.GUESSES
            line = opening + self._despite(target) + self._reasons.against(target) + "，" + self._say(intents, t=target)
        if len(line.text) < _ROOM_FOR_MORE and self._manner.thorough:
            line += self._aside(target)
        if not cards and self._manner.openers and self._reasons.chance(_ADDING_A_WORD):
            line = self._say(self._manner.openers) + line
        return line + self._plan()

    def _echoes(self, target: Seat, voices: int) -> bool:
        """Whether so many have accused the target already, and it has no part of its own in the matter."""
        mind, hearsay = self._mind, self._hearsay
        leads = hearsay.roles.get(mind.seat) == mind.lore.checker or target in mind.denouncers()
        return not leads and not mind.vouches_for(target) and len(hearsay.accusers(target)) >= voices

    def adds_nothing(self, cards: Cards, target: Seat) -> bool:
        accused = self._hearsay.accusers(self._mind.seat)
        return not cards and not accused and self._echoes(target, _SAID_ENOUGH)

    def against_a_finding(self, target: Seat) -> Line:
        """With its ballot, so that a check is never voted down without a word."""
        why = self._on_a_finding_passed_over(target)
        return why and why + self._say(self._manner.intents, t=target)

    def _on_a_finding_passed_over(self, target: Seat) -> Line:
        """Why it does not follow an undisputed check, if no computer has taken that up yet."""
        mind, hearsay = self._mind, self._hearsay
        if hearsay.denouncers(target) or mind.lore.checker in (hearsay.roles.get(mind.seat), hearsay.roles.get(target)):
            return Line()
        for report in reversed(hearsay.reports):
            concerned = {report.by, report.target}
            if not report.guilty or mind.seat in concerned or not concerned.issubset(mind.living):
                continue
            since = {seat for seat, line in hearsay.last_line.items() if line > hearsay.last_line[report.by]}
            disputed = set(mind.rivals_of(report.by)).intersection(mind.living)
            if report.by in hearsay.spoke and not disputed and not since - concerned - mind.sight.people:
                wordings = texts.PUTS_OFF_A_FINDING if mind.side() == report.by else texts.DOUBTS_A_FINDING
                return self._say(wordings, c=report.by, t=report.target)
        return Line()

    def change_of_mind(self, target: Seat) -> Line:
        """Why it will not vote as it said it would, or will vote for someone whom it vouched for."""
        mind = self._mind
        if target in self._hearsay.claimants(mind.lore.checker) and (side := self._side(Cards())):
            return side + self._say(self._manner.changes, t=target)
        before = self._say(texts.SECOND_THOUGHTS, g=mind.intent) if mind.intent else self._despite(target)
        outnumbered = len(self._hearsay.accusers(target)) > len(self._hearsay.accusers(mind.intent))
        why = Line() if outnumbered and target == mind.side() else self._reasons.firm(target)
        if why or not outnumbered:
            why = before + (why or self._reasons.against(target))
        elif len(self._hearsay.accusers(target)) > _A_CHORUS:
            why = self._say(texts.GATHERS_TOO)
        else:
            why = before + self._say(texts.VOTES_GATHER, t=target)
        return why + "，" + self._say(self._manner.changes, t=target)

    def in_campaign(self, cards: Cards) -> Line:
        """The speech of one who claims to check."""
        return self._cards(cards) + self._denial(cards) + self._plan(running=True) + self._say(texts.ASKS_FOR_BADGE)

    def standing_down(self) -> Line:
        return self._side(Cards()) + self._say(texts.STANDS_DOWN)

    def on_leaving(self, cards: Cards, target: Seat) -> Line:
        opening = self._cards(cards)
        if not opening and self._mind.seat in self._hearsay.roles:
            opening = self._say(texts.STICKS_TO_IT, role=self._hearsay.roles[self._mind.seat])
        opening = opening or self._say(self._on_its_fate())
        if cards.checks.get(target):
            return opening + self._say(texts.AVENGE, t=target)
        if not target or self._mind.guilt(target) < WORTH_A_WORD:
            return opening + self._say(texts.FAREWELLS)
        return opening + self._reasons.against(target) + "，" + self._say(texts.AVENGE, t=target)

    def _on_its_fate(self) -> Sequence[str]:
        seat, hearsay = self._mind.seat, self._hearsay
        if hearsay.exits[seat].by_night:
            return texts.KILLED
        today = [vote for vote in hearsay.votes if vote.night == hearsay.night and not vote.election]
        return texts.EXILED if any(seat in vote.ballots.values() for vote in today) else texts.STRUCK

    def on_shooting(self, cards: Cards, target: Seat) -> Line:
        return self._cards(cards) + self._say(texts.TAKES_ALONG, t=target)

    def answer(self, by: Seat, said: Statement, suspect: Seat) -> Line:
        """To a person who has asked it something, or accused it."""
        mind, hearsay = self._mind, self._hearsay
        claimed = hearsay.roles.get(mind.seat)
        if mind.seat not in said.asked:
            if by in mind.denouncers():
                return self._say(texts.DENIES_A_FINDING, c=by)
            if claimed in (None, mind.lore.villager):
                return self._say(texts.ANSWERS, by=by) + self._alibi()
            if hearsay.roles.get(by) == claimed and mind.sight.deck.count(claimed) == 1:
                return self._say(texts.CONTESTS, role=claimed) + self._say(texts.RIVAL, t=by) + "。"
            return self._say(texts.HOLDS_ITS_ROLE, by=by, role=claimed)
        if on_topic := self._on_the_topic(said):
            return on_topic
        if said.about:
            return self._opinion(said.about)
        suspect = mind.intent or hearsay.accusing.get(mind.seat) or suspect
        if not suspect or (suspect != mind.intent and self.would_only_guess(suspect)):
            return self._side(Cards(), again=True) or self._say(texts.HAS_NO_SUSPECT)
        return self._reasons.against(suspect) + "，" + self._say(texts.THINKS_BAD, t=suspect)

    def _on_the_topic(self, said: Statement) -> Line:
        """From what it has made public, so that no question draws out a secret."""
        mind, hearsay = self._mind, self._hearsay
        claimed = hearsay.roles.get(mind.seat)
        told = hearsay.reports_by(mind.seat)
        match said.topic:
            case "plan" if claimed == mind.lore.checker and (seat := mind.planned_check() or mind.next_check()):
                return self._say(texts.WILL_CHECK, t=seat)
            case "checks" | "plan":
                return self._results(dict(list(told.items())[-3:])) + "。" if told else self._say(texts.HAS_NO_CHECKS)
            case "why" if said.about in told:
                return self._say(texts.WHY_CHECKED, t=said.about) + self._opinion(said.about)
            case "side" if claimed != mind.lore.checker:
                return self._side(Cards(), again=True) or self._say(texts.TAKES_NO_SIDE_YET)
            case "potions":
                used = ((texts.SAVED, hearsay.saved), (texts.POISONED, hearsay.poisoned))
                reports = [self._say(wordings, t=by[mind.seat]) for wordings, by in used if mind.seat in by]
                return sum(reports, Line()) or self._say(texts.HAS_NO_POTIONS)
            case "role" | "side" if claimed and not said.about:
                return self._say(texts.STICKS_TO_IT, role=claimed)
            case "role" if not said.about:
                return self._say(texts.IS_GOOD) + self._alibi()
        return Line()

    def _opinion(self, seat: Seat) -> Line:
        mind, hearsay = self._mind, self._hearsay
        if seat in (told := hearsay.reports_by(mind.seat)):
            return self._results({seat: told[seat]}) + "。"
        if seat == mind.intent or (mind.guilt(seat) > WORTH_A_WORD and not mind.shields(seat)):
            return self._reasons.against(seat) + "，" + self._say(texts.THINKS_BAD, t=seat)
        if mind.guilt(seat) > _LIKELY_GOOD:
            return self._say(texts.CANNOT_TELL, t=seat)
        checker = self._cleared_by(seat)
        return (self._say(texts.CLEARED, c=checker) if checker else Line()) + self._say(texts.THINKS_GOOD, t=seat)

    def _cleared_by(self, seat: Seat) -> Seat:
        clean = [report.by for report in self._hearsay.reports if report.target == seat and not report.guilty]
        return next(filter(self._reasons.credible, clean), 0)

    def _alibi(self) -> Line:
        mind = self._mind
        if checker := self._cleared_by(mind.seat):
            return self._say(texts.WAS_CLEARED, c=checker)
        closed = [vote for vote in self._hearsay.votes if vote.night < self._hearsay.night and not vote.election]
        named = closed[-1].ballots.get(mind.seat) if closed else 0
        return self._say(texts.VOTED_WELL, g=named) if named and mind.guilt(named) > LIKELY_VILLAIN else Line()

    def _cards(self, cards: Cards) -> Line:
        hearsay, mind = self._hearsay, self._mind
        if not cards:
            return Line()
        rivalled = hearsay.claimants(cards.role) and mind.sight.deck.count(cards.role) == 1
        if cards.role and cards.role != mind.lore.checker:
            line = self._say(texts.CONTESTS if rivalled else texts.COMES_OUT, role=cards.role)
            if cards.checks:
                line += self._results(cards.checks) + "。"
            if cards.saved:
                line += self._say(texts.SAVED, t=cards.saved)
            return line + self._say(texts.POISONED, t=cards.poisoned) if cards.poisoned else line
        results = self._results(cards.checks)
        if len(cards.checks) == 1 and (hearsay.night == 1 or not cards.role):
            ((seat, guilty),) = cards.checks.items()
            results = self._say(texts.FOUND_GUILTY if guilty else texts.FOUND_CLEAN, t=seat)
        claim = self._say(texts.TRUE_CHECKER if rivalled else texts.CHECKER) if cards.role else Line()
        return _listed([claim, results]) + "。"

    def _results(self, checks: dict[Seat, bool]) -> Line:
        return _listed([self._say(texts.GUILTY if guilty else texts.CLEAN, t=seat) for seat, guilty in checks.items()])

    def _denial(self, cards: Cards) -> Line:
        """Of whoever else has claimed its role."""
        mind = self._mind
        role = cards.role or self._hearsay.roles.get(mind.seat, "")
        rivals = [seat for seat in self._hearsay.claimants(role) if seat != mind.seat]
        return self._say(texts.RIVAL, t=rivals[-1]) + "。" if rivals and mind.sight.deck.count(role) == 1 else Line()

    def _plan(self, *, running: bool = False) -> Line:
        """警徽流, from one who claims to check and has the badge or wants it."""
        mind, hearsay = self._mind, self._hearsay
        claims = mind.posing is not None or mind.lore.checker in (mind.role, hearsay.roles.get(mind.seat))
        if not claims or mind.planned_check() or not (running or hearsay.sheriff == mind.seat):
            return Line()
        seat = mind.next_check()
        return self._say(texts.PLANS, t=seat) if seat else Line()

    def _side(self, cards: Cards, *, again: bool = False) -> Line:
        """Which of those who claim to check it believes, unless it has said so already."""
        mind, hearsay = self._mind, self._hearsay
        believed = mind.side()
        if not believed or mind.lore.checker in (cards.role, hearsay.roles.get(mind.seat)):
            return Line()
        stances = hearsay.stances.get(mind.seat, {})
        if stances.get(believed) is False and not again:
            return Line()
        rivals = mind.rivals_of(believed)
        if all(seat in hearsay.exits for seat in (believed, *rivals)) and mind.belief.honesty[believed] < _SURE:
            return Line()
        if not rivals:
            said_enough = len(hearsay.backers(believed)) >= 2 and not again
            alone = len(hearsay.claimants(mind.lore.checker)) == 1
            return Line() if said_enough else self._say(texts.SOLE_CHECKER if alone else texts.SIDES, r=believed)
        only_agrees = len(hearsay.backers(believed)) >= _A_CHORUS and not again and not mind.denouncers()
        turns = any(stances.get(rival) is False for rival in rivals)
        if only_agrees:
            return self._say(texts.TURNS_TOO if turns else texts.SIDES_TOO, r=believed)
        if turns:
            line = self._say(texts.CHANGES_SIDE)
        elif stances.get(believed):
            line = self._say(texts.MISJUDGED, r=believed)
        elif not again and any(vote.election and vote.ballots.get(mind.seat) in rivals for vote in hearsay.votes):
            line = self._say(texts.REGRETS_ITS_BALLOT)
        else:
            line = Line() if hearsay.backers(believed) else self._say(texts.DISPUTE, r=believed, t=rivals[-1])
        return line + self._reasons.for_side(believed, rivals[-1]) + "，" + self._say(texts.SIDES, r=believed)

    def _despite(self, target: Seat) -> Line:
        is_a_change_of_side = target in self._hearsay.claimants(self._mind.lore.checker)
        return (
            self._say(texts.DESPITE_TRUST, t=target)
            if self._mind.vouches_for(target) and not is_a_change_of_side
            else Line()
        )

    def _defence(self, target: Seat) -> Line:
        mind, hearsay = self._mind, self._hearsay
        if target in mind.denouncers() or hearsay.roles.get(mind.seat) == mind.lore.checker:
            return Line()
        # People have had their answer already.
        accusers = [
            seat for seat in hearsay.accusers(mind.seat) if seat in mind.living and seat not in mind.sight.people
        ]
        if denouncers := [seat for seat in mind.denouncers() if seat in mind.living]:
            return self._say(texts.DENIES_A_FINDING, c=denouncers[-1])
        if mind.cornered:
            return self._say(texts.PLEADS) + self._alibi()
        return self._say(texts.SHRUGS, by=accusers[-1]) if accusers else Line()

    def _aside(self, target: Seat) -> Line:
        """A second suspect, where it has a ground for one that its side does not imply."""
        mind = self._mind
        implied = (target, *self._hearsay.claimants(mind.lore.checker))
        others = [
            seat
            for seat in mind.living
            if seat not in implied and not mind.shields(seat) and not mind.vouches_for(seat)
        ]
        second = mind.most_guilty(others, at_least=WORTH_A_WORD)
        reason = self._reasons.firm(second) if second else Line()
        return self._say(texts.BESIDES) + reason + "，" + self._say(texts.ASIDES, t=second) if reason else Line()

    def proposal(self, target: Seat) -> str:
        """To a person in its team, at night."""
        mind, lore = self._mind, self._mind.lore
        verb = lore.kill_word if mind.villain else lore.check_word
        claimed = self._hearsay.roles.get(target, lore.villager)
        why = texts.BECAUSE_CLAIMED.format(role=claimed) if claimed != lore.villager else ""
        return self._say(texts.PROPOSES, verb=verb, t=target, why=why).text

    def consent(self, target: Seat) -> str:
        return self._say(texts.CONSENTS, t=target).text


def _listed(parts: Sequence[Line]) -> Line:
    line = Line()
    for part in filter(None, parts):
        line = line + "，" + part if line else part
    return line

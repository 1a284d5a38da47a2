"""Puts a computer's position into a line. Every reason that it gives is a fact that the whole group has."""

import re
from collections.abc import Sequence
from random import Random

from faguan_engine.contract import Seat
from faguan_rules.reasoning import texts
from faguan_rules.reasoning.cards import Cards
from faguan_rules.reasoning.mind import Mind

_LIKELY_GOOD = 0.2
_LIKELY_VILLAIN = 0.6
_WORTH_A_WORD = 0.45
_ADDING_A_WORD = 0.6
_A_CHORUS = 2
_FIRST_SPEAKERS = 2
_BLANK = re.compile(r"\{\w+\}")


class Speech:
    def __init__(self, mind: Mind) -> None:
        self._mind = mind
        self._hearsay = mind.hearsay
        self._dice = Random(mind.sight.dice.random())  # its own, so that a new wording changes no decision

    def _say(self, wordings: Sequence[str], **blanks: object) -> str:
        """The wording that the table has gone longest without hearing."""
        recent, lore = self._hearsay.recent, self._mind.lore
        shuffled = self._dice.sample(wordings, len(wordings))
        wording = min(shuffled, key=lambda each: recent.rfind(max(_BLANK.split(each), key=len)))
        return wording.format(villain=lore.villain_word, checker=lore.checker, check=lore.check_word, **blanks)

    def would_only_guess(self, target: Seat) -> bool:
        """Early on the first day, or before someone's turn, there may be nothing to hold against them."""
        mind, hearsay = self._mind, self._hearsay
        if not target:
            return True
        if mind.sight.phase == "pk_debate" or self._from_claims(target) or self._from_ballots(target):
            return False
        if not mind.sight.people.isdisjoint(hearsay.accusers(target)):
            return False
        if hearsay.night > 1:
            return mind.yet_to_speak(target) and mind.guilt(target) < _WORTH_A_WORD and not hearsay.accusers(target)
        have_spoken = set(hearsay.spoke).intersection(mind.living)
        return mind.yet_to_speak(target) or 3 * len(have_spoken) < len(mind.living)

    def undecided(self, cards: Cards, target: Seat) -> str:
        """It accuses nobody, but answers what it has heard so far."""
        mind, hearsay = self._mind, self._hearsay
        opening = self._cards(cards) or self._defence(target)
        unheard = target and mind.yet_to_speak(target)
        if opening or hearsay.night > 1:
            return opening + (self._say(texts.WANTS_TO_HEAR, t=target) if unheard else self._say(texts.WILL_LISTEN))
        believed = [seat for seat in mind.believed_checkers() if seat != mind.seat]
        for seat in believed:
            if hearsay.reports_by(seat).get(mind.seat) is False:
                return f"{self._say(texts.CLEARED_MYSELF, c=seat)}。{self._say(texts.WILL_LISTEN)}"
        if believed and not hearsay.trusting.keys() - mind.sight.people:
            return self._say(texts.BELIEVES_FOR_NOW, c=believed[0])
        if unheard and hearsay.spoke and self._dice.random() < _ADDING_A_WORD:
            return self._say(texts.WANTS_TO_HEAR, t=target)
        return self._say(texts.NOTHING_YET)

    def interruption(self, cards: Cards) -> str:
        rivals = self._hearsay.claimants(cards.role)
        if rivals and self._mind.sight.deck.count(cards.role) == 1:
            return f"{texts.INTERRUPTS}{self._cards(cards)}{self._say(texts.RIVAL, t=rivals[-1])}。"
        return texts.INTERRUPTS + self._cards(cards) + self._say(texts.SPARE_ME)

    def by_day(self, cards: Cards, target: Seat, *, again: bool = False) -> str:
        """`again` if it has spoken today already."""
        mind = self._mind
        opening = self._cards(cards) or self._defence(target)
        if not target:
            return opening or self._say(texts.WILL_LISTEN)
        changed = again and mind.memory.intent not in (0, target)
        intent = self._say(texts.CHANGES if changed else texts.INTENTS, t=target)
        if cards.checks.get(target):
            return opening + self._say(texts.RALLIES, t=target)
        leads = self._hearsay.roles.get(mind.seat) == mind.lore.checker or target in mind.denouncers()
        if not (opening or again or leads) and len(self._hearsay.accusers(target)) >= _A_CHORUS:
            wordings = texts.AGREES if mind.guilt(target) > _WORTH_A_WORD else texts.GOES_ALONG
            return self._say(wordings, t=target) + self._aside(target)
        return f"{opening}{self._reason(target)}，{intent}"

    def in_campaign(self, cards: Cards, rival: Seat) -> str:
        if not cards and self._hearsay.roles.get(self._mind.seat) != self._mind.lore.checker:
            return self._say(texts.STANDS_DOWN)
        denial = self._say(texts.RIVAL, t=rival) + "。" if rival else ""
        return self._cards(cards) + denial + self._say(texts.ASKS_FOR_BADGE)

    def on_leaving(self, cards: Cards, target: Seat) -> str:
        opening = self._cards(cards)
        if not opening and self._mind.seat in self._hearsay.roles:
            opening = self._say(texts.STICKS_TO_IT, role=self._hearsay.roles[self._mind.seat])
        opening = opening or self._say(self._on_its_fate())
        if cards.checks.get(target):
            return opening + self._say(texts.AVENGE, t=target)
        if not target or self._mind.guilt(target) < _WORTH_A_WORD:
            return opening + self._say(texts.FAREWELLS)
        return f"{opening}{self._reason(target)}，{self._say(texts.AVENGE, t=target)}"

    def _on_its_fate(self) -> Sequence[str]:
        seat, hearsay = self._mind.seat, self._hearsay
        if hearsay.exits[seat].by_night:
            return texts.KILLED
        today = [vote for vote in hearsay.votes if vote.night == hearsay.night and not vote.election]
        return texts.EXILED if any(seat in vote.ballots.values() for vote in today) else texts.STRUCK

    def on_shooting(self, cards: Cards, target: Seat) -> str:
        return self._cards(cards) + self._say(texts.TAKES_ALONG, t=target)

    def _cards(self, cards: Cards) -> str:
        if not cards:
            return ""
        if cards.role and cards.role != self._mind.lore.checker:
            rivals = self._hearsay.claimants(cards.role)
            claim = self._say(texts.CONTESTS if rivals else texts.COMES_OUT, role=cards.role)
            return claim + (self._say(texts.SAVED, t=cards.saved) if cards.saved else "")
        results = [(texts.GUILTY if guilty else texts.CLEAN).format(t=seat) for seat, guilty in cards.checks.items()]
        if len(cards.checks) == 1 and (self._hearsay.night == 1 or not cards.role):
            ((seat, guilty),) = cards.checks.items()
            results = [self._say(texts.FOUND_GUILTY if guilty else texts.FOUND_CLEAN, t=seat)]
        if cards.role:
            rivalled = self._hearsay.claimants(cards.role) and self._mind.sight.deck.count(cards.role) == 1
            results.insert(0, self._say(texts.TRUE_CHECKER if rivalled else texts.CHECKER))
        return "，".join(results) + "。"

    def _defence(self, target: Seat) -> str:
        mind, hearsay = self._mind, self._hearsay
        if target in mind.denouncers() or hearsay.roles.get(mind.seat) == mind.lore.checker:
            return ""
        accusers = [seat for seat in hearsay.accusers(mind.seat) if seat not in hearsay.exits]
        if people := [seat for seat in accusers if seat in mind.sight.people]:
            return self._say(texts.ANSWERS, by=people[-1])
        if denouncers := [seat for seat in mind.denouncers() if seat in mind.living]:
            return self._say(texts.DENIES_A_FINDING, c=denouncers[-1])
        if mind.cornered:
            return self._say(texts.PLEADS)
        return self._say(texts.SHRUGS, by=accusers[-1]) if accusers else ""

    def _reason(self, target: Seat) -> str:
        return self._from_claims(target) or self._from_ballots(target) or self._from_little(target)

    def _from_claims(self, target: Seat) -> str:
        mind, hearsay = self._mind, self._hearsay
        claimed = hearsay.roles.get(target, mind.lore.plain)
        if hearsay.reports_by(mind.seat).get(target):
            return self._say(texts.OWN_FINDING, t=target)
        if target in mind.denouncers():
            return self._say(texts.DENOUNCED_ME, t=target)
        if target in hearsay.caught:
            return self._say(texts.CAUGHT, t=target)
        if claimed == mind.lore.checker:
            return self._against_checker(target)
        rivals = [seat for seat in hearsay.claimants(claimed) if seat != target]
        if claimed != mind.lore.plain and (rivals or claimed == mind.role) and mind.guilt(target) > _WORTH_A_WORD:
            if others := [seat for seat in rivals if seat != mind.seat and mind.guilt(seat) < _WORTH_A_WORD]:
                return self._say(texts.CONTESTED, t=target, r=others[0], role=claimed)
            if claimed == hearsay.roles.get(mind.seat):
                return self._say(texts.RIVAL, t=target)
        for report in hearsay.reports:
            if report.target == target and report.guilty and report.by != mind.seat and self._credible(report.by):
                return self._say(self._on_a_finding(report.by), t=target, c=report.by)
        return ""

    def _on_a_finding(self, checker: Seat) -> Sequence[str]:
        hearsay = self._hearsay
        if checker not in hearsay.exits:
            return texts.FINDING
        voted_out = any(vote.ballots.get(self._mind.seat) == checker for vote in hearsay.votes if not vote.election)
        return texts.REPENTS if voted_out else texts.LEFT_A_FINDING

    def _credible(self, claimant: Seat) -> bool:
        return self._mind.belief.honesty.get(claimant, 0) > 0.3

    def _against_checker(self, target: Seat) -> str:
        mind, hearsay = self._mind, self._hearsay
        if mind.posing is not None or mind.role == mind.lore.checker:
            return self._say(texts.RIVAL, t=target)
        for seat, guilty in hearsay.reports_by(target).items():
            shown = hearsay.shown.get(seat)
            if shown and (shown in mind.lore.villains) != guilty:
                return self._say(texts.DISPROVED, t=target, g=seat, role=shown)
        rivals = [seat for seat in hearsay.claimants(mind.lore.checker) if seat not in (target, mind.seat)]
        if mind.sight.deck.count(mind.lore.checker) > 1:
            # Several can be honest, so only a quarrel sets one against another.
            rivals = [seat for seat in rivals if {(seat, target), (target, seat)}.intersection(hearsay.rivals)]
        if not rivals:
            return self._say(texts.DOUBTED, t=target)
        rival = max(rivals, key=lambda seat: mind.belief.honesty.get(seat, 0))
        if rival in hearsay.exits and hearsay.exits[rival].by_night:
            return self._say(texts.RIVAL_WAS_KILLED, t=target, r=rival)
        if hearsay.passed_over(target) and rival in hearsay.exits:
            return self._say(texts.STILL_ALIVE, t=target, r=rival)
        if hearsay.reports_by(rival).get(mind.seat) is False:
            return self._say(texts.RIVAL_CLEARED_ME, t=target, r=rival)
        return self._say(texts.PREFERS, t=target, r=rival)

    def _from_ballots(self, target: Seat) -> str:
        mind, hearsay = self._mind, self._hearsay
        for vote in reversed(hearsay.votes):
            named = vote.ballots.get(target)
            if not named or vote.phase_number == hearsay.phase_number:
                continue
            if vote.election:
                if mind.guilt(named) > _LIKELY_VILLAIN:
                    return self._say(texts.ELECTED_A_LIAR, t=target, g=named)
            elif named == mind.seat:
                return self._say(texts.VOTED_ME_OUT if mind.seat in hearsay.exits else texts.VOTED_FOR_ME, t=target)
            elif mind.guilt(named) < _LIKELY_GOOD and vote.ballots.get(mind.seat) != named:
                return self._say(texts.VOTED_FOR_GOOD, t=target, g=named)
            elif missed := self._spared_villain(vote.ballots, named):
                return self._say(texts.SPARED_A_VILLAIN, t=target, g=missed)
        return ""

    def _spared_villain(self, ballots: dict[Seat, Seat], named: Seat) -> Seat:
        """The likely villain for whom it voted itself, if the other did not."""
        own = ballots.get(self._mind.seat)
        return own if own and own != named and self._mind.guilt(own) > _LIKELY_VILLAIN else 0

    def _from_little(self, target: Seat) -> str:
        mind, hearsay = self._mind, self._hearsay
        for report in hearsay.reports:
            if report.target == target and not report.guilty and not self._credible(report.by):
                return self._say(texts.VOUCHED_BY_A_LIAR, t=target, c=report.by)
        leaders = [seat for seat in hearsay.accusers(target) if seat != mind.seat and mind.guilt(seat) < _WORTH_A_WORD]
        if leaders and hearsay.roles.get(mind.seat) != mind.lore.checker:
            return self._say(texts.FOLLOWS, t=target, c=min(leaders, key=mind.guilt))
        if hearsay.accusing.get(target) == mind.seat:
            return self._say(texts.ACCUSED_ME, t=target)
        return self._from_talk(target) or self._by_elimination(target)

    def _from_talk(self, target: Seat) -> str:
        mind, hearsay = self._mind, self._hearsay
        if hearsay.silent(target):
            return self._say(texts.SILENT, t=target)
        if mind.yet_to_speak(target) or mind.seat in hearsay.exits:
            return ""
        if target not in hearsay.spoke:
            return self._say(texts.PASSED, t=target)
        prey = hearsay.accusing.get(target)
        if not prey:
            # Nobody can blame the day's first speakers for having had nothing to say.
            had_the_chance = hearsay.night > 1 or hearsay.spoke.index(target) >= _FIRST_SPEAKERS
            return self._say(texts.UNCOMMITTED if had_the_chance else texts.A_FEELING, t=target)
        return self._say(texts.HASTY, t=target, g=prey) if mind.guilt(prey) < _WORTH_A_WORD else ""

    def _by_elimination(self, target: Seat) -> str:
        mind = self._mind
        cleared = {
            report.target: report.by
            for report in self._hearsay.reports
            if not report.guilty and self._credible(report.by) and report.target in mind.living
            if report.target != target
        }
        if mind.seat in cleared:
            return f"{self._say(texts.CLEARED_MYSELF, c=cleared[mind.seat])}。{self._say(texts.NO_CLUE)}"
        if cleared:
            return self._say(texts.ELIMINATES, g=max(cleared))
        return self._say(texts.NO_CLUE)

    def _aside(self, target: Seat) -> str:
        """A second suspect, where it has a ground for one."""
        mind = self._mind
        others = [seat for seat in mind.living if seat != target and not (mind.villain and seat in mind.team)]
        second = mind.most_guilty(others, at_least=_WORTH_A_WORD)
        if not second or self._dice.random() > _ADDING_A_WORD:
            return ""
        if reason := self._from_ballots(second):
            return texts.BESIDES.format(reason=reason)
        return self._say(texts.ASIDES, t=second) if mind.guilt(second) > _LIKELY_VILLAIN else ""

    def proposal(self, target: Seat) -> str:
        """To a person in its team, at night."""
        mind, lore = self._mind, self._mind.lore
        verb = lore.kill_word if mind.villain else lore.check_word
        claimed = self._hearsay.roles.get(target, lore.plain)
        why = texts.BECAUSE_CLAIMED.format(role=claimed) if claimed != lore.plain else ""
        return self._say(texts.PROPOSES, verb=verb, t=target, why=why)

    def consent(self, target: Seat) -> str:
        return self._say(texts.CONSENTS, t=target)

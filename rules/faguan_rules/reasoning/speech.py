"""Puts a computer's position into a line. Every reason that it gives is a fact that the whole group has."""

from collections.abc import Sequence

from faguan_engine.contract import Seat
from faguan_rules.reasoning.cards import Cards
from faguan_rules.reasoning.mind import Mind
from faguan_rules.reasoning.texts import lines as say

_LIKELY_GOOD = 0.2
_LIKELY_VILLAIN = 0.6
_WORTH_A_WORD = 0.45
_ADDING_A_WORD = 0.6
_A_CHORUS = 2


class Speech:
    def __init__(self, mind: Mind) -> None:
        self._mind = mind
        self._hearsay = mind.hearsay

    def _say(self, wordings: Sequence[str], **blanks: object) -> str:
        """Wordings are taken in turn round the table, so that neighbours do not sound alike."""
        hearsay, lore = self._hearsay, self._mind.lore
        start = sum(hearsay.exits) + len(self._mind.sight.deck) * hearsay.night
        wording = wordings[(start + hearsay.lines) % len(wordings)]
        return wording.format(villain=lore.villain_word, checker=lore.checker, check=lore.check_word, **blanks)

    def would_only_guess(self, target: Seat) -> bool:
        """Early on the first day there may be nothing to hold against anyone. Then it names nobody."""
        mind, hearsay = self._mind, self._hearsay
        early = hearsay.night <= 1 and 2 * len(hearsay.spoke) < len(mind.living) and mind.sight.phase != "pk_debate"
        if not early or not target or mind.guilt(target) > _WORTH_A_WORD:
            return False
        return not self._from_claims(target) and mind.sight.people.isdisjoint(hearsay.accusers(target))

    def interruption(self, cards: Cards) -> str:
        return say.INTERRUPTS + self._cards(cards) + self._say(say.SPARE_ME)

    def by_day(self, cards: Cards, target: Seat, *, again: bool = False) -> str:
        """`again` if it has spoken today already."""
        mind = self._mind
        opening = self._cards(cards) or self._defence(target)
        if not target:
            return opening or self._say(say.NOTHING_YET)
        changed = again and mind.memory.intent not in (0, target)
        intent = self._say(say.CHANGES if changed else say.INTENTS, t=target)
        if cards.checks.get(target):
            return opening + self._say(say.RALLIES, t=target)
        leads = self._hearsay.roles.get(mind.seat) == mind.lore.checker or target in mind.denouncers()
        if not (opening or again or leads) and len(self._hearsay.accusers(target)) >= _A_CHORUS:
            wordings = say.AGREES if mind.guilt(target) > _WORTH_A_WORD else say.GOES_ALONG
            return self._say(wordings, t=target) + self._aside(target)
        return f"{opening}{self._reason(target)}，{intent}"

    def in_campaign(self, cards: Cards, rival: Seat) -> str:
        if not cards and self._hearsay.roles.get(self._mind.seat) != self._mind.lore.checker:
            return self._say(say.STANDS_DOWN)
        denial = self._say(say.RIVAL, t=rival) + "。" if rival else ""
        return self._cards(cards) + denial + self._say(say.ASKS_FOR_BADGE)

    def on_leaving(self, cards: Cards, target: Seat) -> str:
        by_night = self._hearsay.exits[self._mind.seat].by_night
        opening = self._cards(cards)
        if not opening and self._mind.seat in self._hearsay.roles:
            opening = self._say(say.STICKS_TO_IT, role=self._hearsay.roles[self._mind.seat])
        opening = opening or self._say(say.KILLED if by_night else say.EXILED)
        if cards.checks.get(target):
            return opening + self._say(say.AVENGE, t=target)
        if not target or self._mind.guilt(target) < _WORTH_A_WORD:
            return opening + self._say(say.FAREWELLS)
        return f"{opening}{self._reason(target)}，{self._say(say.AVENGE, t=target)}"

    def on_shooting(self, cards: Cards, target: Seat) -> str:
        return self._cards(cards) + self._say(say.TAKES_ALONG, t=target)

    def _cards(self, cards: Cards) -> str:
        if not cards:
            return ""
        if cards.role and cards.role != self._mind.lore.checker:
            rivals = self._hearsay.claimants(cards.role)
            claim = self._say(say.CONTESTS if rivals else say.COMES_OUT, role=cards.role)
            return claim + (self._say(say.SAVED, t=cards.saved) if cards.saved else "")
        results = [(say.GUILTY if guilty else say.CLEAN).format(t=seat) for seat, guilty in cards.checks.items()]
        if len(cards.checks) == 1 and (self._hearsay.night == 1 or not cards.role):
            ((seat, guilty),) = cards.checks.items()
            results = [self._say(say.FOUND_GUILTY if guilty else say.FOUND_CLEAN, t=seat)]
        if cards.role:
            rivalled = self._hearsay.claimants(cards.role) and self._mind.sight.deck.count(cards.role) == 1
            results.insert(0, self._say(say.TRUE_CHECKER if rivalled else say.CHECKER))
        return "，".join(results) + "。"

    def _defence(self, target: Seat) -> str:
        mind, hearsay = self._mind, self._hearsay
        if target in mind.denouncers() or hearsay.roles.get(mind.seat) == mind.lore.checker:
            return ""
        accusers = hearsay.accusers(mind.seat)
        if people := [seat for seat in accusers if seat in mind.sight.people]:
            return self._say(say.ANSWERS, by=people[-1])
        if mind.cornered:
            return self._say(say.PLEADS)
        return self._say(say.SHRUGS, by=accusers[-1]) if accusers else ""

    def _reason(self, target: Seat) -> str:
        return self._from_claims(target) or self._from_ballots(target) or self._from_little(target)

    def _from_claims(self, target: Seat) -> str:
        mind, hearsay = self._mind, self._hearsay
        claimed = hearsay.roles.get(target, mind.lore.plain)
        if hearsay.reports_by(mind.seat).get(target):
            return self._say(say.OWN_FINDING, t=target)
        if target in mind.denouncers():
            return self._say(say.DENOUNCED_ME, t=target)
        if target in hearsay.caught:
            return self._say(say.CAUGHT, t=target)
        if claimed == mind.lore.checker:
            return self._against_checker(target)
        rivals = [seat for seat in hearsay.claimants(claimed) if seat != target]
        if claimed != mind.lore.plain and (rivals or claimed == mind.role) and mind.guilt(target) > _WORTH_A_WORD:
            if others := [seat for seat in rivals if seat != mind.seat and mind.guilt(seat) < _WORTH_A_WORD]:
                return self._say(say.CONTESTED, t=target, r=others[0], role=claimed)
            if claimed == hearsay.roles.get(mind.seat):
                return self._say(say.RIVAL, t=target)
        for report in hearsay.reports:
            if report.target == target and report.guilty and report.by != mind.seat and self._credible(report.by):
                return self._say(
                    say.LEFT_A_FINDING if report.by in hearsay.exits else say.FINDING, t=target, c=report.by
                )
        return ""

    def _credible(self, claimant: Seat) -> bool:
        return self._mind.belief.honesty.get(claimant, 0) > 0.3

    def _against_checker(self, target: Seat) -> str:
        mind, hearsay = self._mind, self._hearsay
        if mind.posing is not None or mind.role == mind.lore.checker:
            return self._say(say.RIVAL, t=target)
        for seat, guilty in hearsay.reports_by(target).items():
            shown = hearsay.shown.get(seat)
            if shown and (shown in mind.lore.villains) != guilty:
                return self._say(say.DISPROVED, t=target, g=seat, role=shown)
        rivals = [seat for seat in hearsay.claimants(mind.lore.checker) if seat not in (target, mind.seat)]
        if mind.sight.deck.count(mind.lore.checker) > 1:
            # Several can be honest, so only a quarrel sets one against another.
            rivals = [seat for seat in rivals if {(seat, target), (target, seat)}.intersection(hearsay.rivals)]
        if not rivals:
            return self._say(say.DOUBTED, t=target)
        rival = max(rivals, key=lambda seat: mind.belief.honesty.get(seat, 0))
        if rival in hearsay.exits and hearsay.exits[rival].by_night:
            return self._say(say.RIVAL_WAS_KILLED, t=target, r=rival)
        if hearsay.reports_by(rival).get(mind.seat) is False:
            return self._say(say.RIVAL_CLEARED_ME, t=target, r=rival)
        return self._say(say.PREFERS, t=target, r=rival)

    def _from_ballots(self, target: Seat) -> str:
        mind, hearsay = self._mind, self._hearsay
        for vote in reversed(hearsay.votes):
            named = vote.ballots.get(target)
            if not named or vote.phase_number == hearsay.phase_number:
                continue
            if vote.election:
                if mind.guilt(named) > _LIKELY_VILLAIN:
                    return self._say(say.ELECTED_A_LIAR, t=target, g=named)
            elif named == mind.seat:
                return self._say(say.VOTED_FOR_ME, t=target)
            elif mind.guilt(named) < _LIKELY_GOOD and vote.ballots.get(mind.seat) != named:
                return self._say(say.VOTED_FOR_GOOD, t=target, g=named)
            elif missed := self._spared_villain(vote.ballots, named):
                return self._say(say.SPARED_A_VILLAIN, t=target, g=missed)
        return ""

    def _spared_villain(self, ballots: dict[Seat, Seat], named: Seat) -> Seat:
        """The likely villain for whom it voted itself, if the other did not."""
        own = ballots.get(self._mind.seat)
        return own if own and own != named and self._mind.guilt(own) > _LIKELY_VILLAIN else 0

    def _from_little(self, target: Seat) -> str:
        mind, hearsay = self._mind, self._hearsay
        for report in hearsay.reports:
            if report.target == target and not report.guilty and not self._credible(report.by):
                return self._say(say.VOUCHED_BY_A_LIAR, t=target, c=report.by)
        leaders = [seat for seat in hearsay.accusers(target) if seat != mind.seat and mind.guilt(seat) < _WORTH_A_WORD]
        if leaders and hearsay.roles.get(mind.seat) != mind.lore.checker:
            return self._say(say.FOLLOWS, t=target, c=min(leaders, key=mind.guilt))
        if hearsay.accusing.get(target) == mind.seat:
            return self._say(say.ACCUSED_ME, t=target)
        cleared = [
            report.target
            for report in hearsay.reports
            if not report.guilty and self._credible(report.by) and report.target in mind.living
            if report.target != target and report.by != mind.seat
        ]
        if mind.seat in cleared:
            return self._say(say.CLEARED_MYSELF)
        if cleared and mind.chance(0.5):
            return self._say(say.ELIMINATES, g=cleared[-1])
        if target not in hearsay.spoke:
            return self._say(say.UNHEARD, t=target)
        if target not in hearsay.accusing:
            return self._say(say.UNCOMMITTED, t=target)
        if (prey := hearsay.accusing[target]) and mind.guilt(prey) < _WORTH_A_WORD:
            return self._say(say.HASTY, t=target, g=prey)
        return self._say(say.NO_CLUE)

    def _aside(self, target: Seat) -> str:
        """A second suspect, where it has a ground for one."""
        mind = self._mind
        others = [seat for seat in mind.living if seat != target and not (mind.villain and seat in mind.team)]
        second = mind.most_guilty(others, at_least=_WORTH_A_WORD)
        if not second or not mind.chance(_ADDING_A_WORD):
            return ""
        if reason := self._from_ballots(second):
            return say.BESIDES.format(reason=reason)
        return self._say(say.ASIDES, t=second) if mind.guilt(second) > _LIKELY_VILLAIN else ""

    def proposal(self, target: Seat) -> str:
        """To a person in its team, at night."""
        mind, lore = self._mind, self._mind.lore
        verb = lore.kill_word if mind.villain else lore.check_word
        claimed = self._hearsay.roles.get(target, lore.plain)
        why = say.BECAUSE_CLAIMED.format(role=claimed) if claimed != lore.plain else ""
        return self._say(say.PROPOSES, verb=verb, t=target, why=why)

"""Finds a computer a reason for its position. Every reason is a fact that the whole group has."""

from collections.abc import Sequence
from itertools import takewhile
from random import Random

from faguan_engine.contract import Seat
from faguan_rules.reasoning import lines, texts
from faguan_rules.reasoning.lines import Line
from faguan_rules.reasoning.mind import Mind

LIKELY_VILLAIN = 0.6
WORTH_A_WORD = 0.45
_LIKELY_GOOD = 0.25
_FIRST_SPEAKERS = 2


class Reasons:
    def __init__(self, mind: Mind) -> None:
        self._mind = mind
        self._hearsay = mind.hearsay
        self._dice = Random(mind.sight.dice.random())  # its own, so that a new wording changes no decision

    def say(self, wordings: Sequence[str], **blanks: object) -> Line:
        lore = self._mind.lore
        wording = lines.freshest(wordings, self._hearsay.recent, self._dice)
        return lines.fill(wording, villain=lore.villain_word, checker=lore.checker, check=lore.check_word, **blanks)

    def chance(self, probability: float) -> bool:
        return self._dice.random() < probability

    def against(self, target: Seat) -> Line:
        return self.firm(target) or self._from_little(target) or self._by_elimination(target)

    def has_a_ground(self, target: Seat) -> bool:
        return bool(self.firm(target) or self._from_little(target))

    def firm(self, target: Seat) -> Line:
        """One that rests on claims or ballots. Empty if there is none."""
        return self._from_claims(target) or self._from_ballots(target) or self._from_sides(target)

    def _from_claims(self, target: Seat) -> Line:
        mind, hearsay = self._mind, self._hearsay
        claimed = hearsay.roles.get(target, mind.lore.villager)
        if hearsay.reports_by(mind.seat).get(target):
            return self.say(texts.OWN_FINDING, t=target)
        if target in mind.denouncers():
            return self.say(texts.DENOUNCED_ME, t=target)
        if target in hearsay.caught:
            return self.say(texts.CAUGHT, t=target)
        if claimed == mind.lore.checker:
            return self._against_checker(target)
        rivals = [seat for seat in hearsay.claimants(claimed) if seat != target]
        if claimed != mind.lore.villager and (rivals or claimed == mind.role) and mind.guilt(target) > WORTH_A_WORD:
            if others := [seat for seat in rivals if seat != mind.seat and mind.guilt(seat) < WORTH_A_WORD]:
                return self.say(texts.CONTESTED, t=target, r=others[0], role=claimed)
            if claimed == hearsay.roles.get(mind.seat):
                return self.say(texts.RIVAL, t=target)
        for report in hearsay.reports:
            if report.target == target and report.guilty and report.by != mind.seat and self.credible(report.by):
                return self.say(self._on_a_finding(report.by), t=target, c=report.by)
        return Line()

    def _on_a_finding(self, checker: Seat) -> Sequence[str]:
        hearsay = self._hearsay
        if checker not in hearsay.exits:
            return texts.FINDING
        voted_out = any(vote.ballots.get(self._mind.seat) == checker for vote in hearsay.votes if not vote.election)
        return texts.REPENTS if voted_out else texts.LEFT_A_FINDING

    def credible(self, claimant: Seat) -> bool:
        """It does not cite one who claims to check while it sides with their rival."""
        mind = self._mind
        opposed = any(rival == mind.side() or mind.vouches_for(rival) for rival in mind.rivals_of(claimant))
        return mind.belief.honesty.get(claimant, 0) > 0.3 and (claimant == mind.side() or not opposed)

    def _against_checker(self, target: Seat) -> Line:
        mind, hearsay = self._mind, self._hearsay
        claimed = hearsay.roles.get(mind.seat) == mind.lore.checker
        if claimed and mind.sight.deck.count(mind.lore.checker) == 1:
            return self.say(texts.TOOK_MY_ROLE, t=target)
        if mind.posing is not None or mind.role == mind.lore.checker:
            return self.say(texts.RIVAL, t=target)
        for seat, guilty in hearsay.reports_by(target).items():
            shown = hearsay.shown.get(seat)
            if shown and (shown in mind.lore.villains) != guilty and not mind.checks_can_err:
                return self.say(texts.DISPROVED, t=target, g=seat)
        return self.say(texts.FALSE_CHECKER if mind.side() not in (0, target) else texts.DOUBTED, t=target)

    def for_side(self, believed: Seat, doubted: Seat) -> Line:
        """Why it believes the one of two who claim to check."""
        mind, hearsay = self._mind, self._hearsay
        blanks = {"r": believed, "t": doubted}
        if doubted in mind.denouncers():
            return self.say(texts.LIAR_DENOUNCED_ME, **blanks)
        if believed in hearsay.exits and hearsay.exits[believed].by_night:
            return self.say(texts.RIVAL_WAS_KILLED, **blanks)
        for seat, guilty in hearsay.reports_by(doubted).items():
            role = hearsay.roles.get(seat, mind.lore.villager)
            if guilty and role not in (mind.lore.villager, mind.lore.checker) and mind.guilt(seat) < WORTH_A_WORD:
                return self.say(texts.LIAR_DENOUNCED_A_ROLE, role=role, **blanks)
        if hearsay.passed_over(doubted) and believed in hearsay.exits:
            return self.say(texts.STILL_ALIVE, **blanks)
        if hearsay.reports_by(believed).get(mind.seat) is False:
            return self.say(texts.RIVAL_CLEARED_ME, **blanks)
        if doubted in hearsay.provoked:
            return self.say(texts.LIAR_WAS_PROVOKED, **blanks)
        daring = {report.by for report in hearsay.reports if report.guilty and report.unheard}
        if believed in daring and doubted not in daring:
            return self.say(texts.RIVAL_DARED, **blanks)
        backers = [seat for seat in hearsay.backers(believed) if seat != mind.seat and mind.guilt(seat) < _LIKELY_GOOD]
        if backers:
            return self.say(texts.RIVAL_HAS_BACKING, g=backers[-1], **blanks)
        return self.say(texts.BY_A_HAIR)

    def _from_sides(self, target: Seat) -> Line:
        mind, hearsay = self._mind, self._hearsay
        believed = mind.side()
        for liar in mind.rivals_of(believed) if believed else ():
            if target in hearsay.backers(liar) and mind.guilt(liar) > LIKELY_VILLAIN:
                return self.say(texts.SIDES_WITH_A_LIAR, t=target, g=liar)
        claimants = hearsay.claimants(mind.lore.checker)
        if believed and mind.rivals_of(believed) and target in hearsay.spoke and target not in claimants:
            heard_both = hearsay.last_line[target] > hearsay.claimed_in[claimants[-1]]
            if heard_both and hearsay.stances.get(target, {}).keys().isdisjoint(claimants):
                return self.say(texts.TAKES_NO_SIDE, t=target)
        return Line()

    def _from_ballots(self, target: Seat) -> Line:
        mind, hearsay = self._mind, self._hearsay
        for vote in reversed(hearsay.votes):
            named = vote.ballots.get(target)
            if not named or vote.phase_number == hearsay.phase_number:
                continue
            if vote.election:
                if mind.guilt(named) > LIKELY_VILLAIN and named not in (mind.seat, vote.ballots.get(mind.seat)):
                    return self.say(texts.ELECTED_A_LIAR, t=target, g=named)
            elif vote.calls.get(target, named) != named:
                return self.say(texts.BROKE_THEIR_WORD, t=target)
            elif named == mind.seat:
                return self.say(texts.VOTED_ME_OUT if mind.seat in hearsay.exits else texts.VOTED_FOR_ME, t=target)
            elif mind.guilt(named) < _LIKELY_GOOD and vote.ballots.get(mind.seat) != named:
                return self.say(texts.VOTED_FOR_GOOD, t=target, g=named)
            elif missed := self._spared_villain(vote.ballots, named):
                return self.say(texts.SPARED_A_VILLAIN, t=target, g=missed)
        return Line()

    def _spared_villain(self, ballots: dict[Seat, Seat], named: Seat) -> Seat:
        """The likely villain for whom it voted itself, if the other did not."""
        own = ballots.get(self._mind.seat)
        return own if own and own != named and self._mind.guilt(own) > LIKELY_VILLAIN else 0

    def _from_little(self, target: Seat) -> Line:
        mind, hearsay = self._mind, self._hearsay
        for report in hearsay.reports:
            if report.target == target and not report.guilty and not self.credible(report.by):
                return self.say(texts.VOUCHED_BY_A_LIAR, t=target, c=report.by)
        earlier = takewhile(lambda seat: seat != mind.seat, hearsay.accusers(target))
        leaders = [seat for seat in earlier if mind.guilt(seat) < WORTH_A_WORD]
        if leaders and hearsay.roles.get(mind.seat) != mind.lore.checker and self.chance(0.5):
            return self.say(texts.FOLLOWS, t=target, c=min(leaders, key=mind.guilt))
        if hearsay.accusing.get(target) == mind.seat:
            return self.say(texts.ACCUSED_ME, t=target)
        return self._from_talk(target)

    def _from_talk(self, target: Seat) -> Line:
        mind, hearsay = self._mind, self._hearsay
        if hearsay.silent(target):
            return self.say(texts.SILENT, t=target)
        if mind.yet_to_speak(target) or mind.seat in hearsay.exits:
            return Line()
        if target not in hearsay.spoke:
            return self.say(texts.PASSED, t=target)
        prey = hearsay.accusing.get(target)
        if not prey:
            # Nobody can blame the day's first speakers for having had nothing to say.
            had_the_chance = hearsay.night > 1 or hearsay.spoke.index(target) >= _FIRST_SPEAKERS
            return self.say(texts.UNCOMMITTED if had_the_chance else texts.A_FEELING, t=target)
        return self.say(texts.HASTY, t=target, g=prey) if mind.guilt(prey) < WORTH_A_WORD else Line()

    def _by_elimination(self, target: Seat) -> Line:
        mind = self._mind
        cleared = {
            report.target: report.by
            for report in self._hearsay.reports
            if not report.guilty and self.credible(report.by) and report.target in mind.living
            if report.target != target
        }
        if mind.seat in cleared:
            return self.say(texts.CLEARED_MYSELF, c=cleared[mind.seat]) + "。" + self.say(texts.NO_CLUE)
        if cleared:
            return self.say(texts.ELIMINATES, g=max(cleared))
        return self.say(texts.NO_CLUE)

"""One computer at one moment: what it knows, what it lets on, and whom it would choose."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property

from msgspec import Struct

from faguan_engine.contract import Move, Seat, Sight
from faguan_rules.reasoning.belief import Belief, believe
from faguan_rules.reasoning.evidence import Standpoint
from faguan_rules.reasoning.hearsay import Hearsay
from faguan_rules.reasoning.lore import Lore

_CROWD = 0.45  # how far the table's mood outweighs a computer's own suspicion
_CROWD_IN_TALK = 0.15
_PERSONS_VOICE = 2.0
_WHIM = 0.05
_KNIFES_WHIM = 0.25
_SETTLING = 0.15  # for settling who really checks
_KEEPING_APART = 0.1  # villains do not pile on together without a ground
_HUNCH = 2.5  # a factor on the odds, at a table of computers alone; people disagree enough of their own accord
_STANDING_BY = 0.03  # likewise, for a teammate who poses as the checker
_A_PERSONS_EVENING = 0.08
_IMPATIENCE = 0.6  # for each day on which the table has been stuck
_UNHEARD = 0.1  # on the first day it would sooner name someone who has had their say
_A_ROLE_AT_STAKE = 0.3  # to exile a role by mistake costs more than to exile a villager
_DODGING = 0.55  # how often villains pass over a checker who may be protected
_OWN_WORD = 0.15  # for voting as it said it would, and against voting for someone whom it has vouched for
_A_TELL = 0.8
_ITS_SIDE = 0.3
_ITS_PATIENT = 1.5  # against voting for whom it saved
_TEAMMATES_WISH = 1.5
_LOYALTIES = (0.1, 0.5, 1.0)  # how unwilling a villain is to turn on a teammate: they differ, so as not to be a block
_BLUFFING = 0.3
_BELIEVED = 0.55
_PLAUSIBLE = 0.35
_FOUND_OUT = 0.85


class Memory(Struct, omit_defaults=True):
    acted: int = 0  # the number of the last phase in which it voted or gave its order
    spoke: int = 0  # likewise
    ordered: int = 0  # likewise, for an order that it gives beside those
    heard: int = 0  # the news that it has thought about
    answered: int = 0  # the last phase in which it spoke a second time
    speeches: int = 0
    wish: Seat = 0  # a teammate's, until the light changes
    wished_in_dark: bool = False
    loyalty: float = 0.0
    bluffs: bool = False
    bluffer: Seat = 0  # who is to pose as the checker, if a teammate has said
    hunches: list[Seat] = []  # whom it dislikes for no reason, so that computers differ and each keeps to its view
    saved: Seat = 0  # from the knife
    poisoned: Seat = 0
    aimed: dict[int, Seat] = {}  # by night: its own skill's target
    proposed: Seat = 0  # what it last told its team


class Mind:
    def __init__(self, lore: Lore, hearsay: Hearsay, memory: Memory, sight: Sight) -> None:
        self.lore = lore
        self.hearsay = hearsay
        self.memory = memory
        self.sight = sight
        self.seat = sight.seat
        self.posing: dict[Seat, bool] | None = None  # the checks that a villain is about to make up
        if not memory.loyalty:
            memory.loyalty = sight.dice.choice(_LOYALTIES)
            memory.bluffs = sight.dice.random() < _BLUFFING
            memory.hunches = sight.dice.sample(sight.roster.seats, len(sight.roster.seats) // 4)

    def chance(self, probability: float) -> bool:
        return self.sight.dice.random() < probability

    @property
    def role(self) -> str:
        return self.sight.view.rows[self.seat - 1].role or self.lore.villager

    @property
    def facts(self) -> dict[str, object]:
        return self.sight.view.rows[self.seat - 1].facts

    @property
    def spared(self) -> set[Seat]:
        """Whom it would never harm."""
        return {self.seat}

    @property
    def villain(self) -> bool:
        return self.role in self.lore.villains

    @property
    def means_to_bluff(self) -> bool:
        return self.memory.bluffer == self.seat if self.memory.bluffer else self.memory.bluffs

    @property
    def living(self) -> list[Seat]:
        return [seat for seat in self.sight.roster.seats if seat not in self.hearsay.exits]

    @cached_property
    def known(self) -> dict[Seat, bool]:
        """True for a villain."""
        return {row.seat: row.side == self.lore.side for row in self.sight.view.rows if row.side}

    @property
    def clues(self) -> dict[Seat, float]:
        """What else it has learned that bears on a seat, as a factor on the odds that the seat is a villain."""
        return {}

    @cached_property
    def team(self) -> frozenset[Seat]:
        """Itself and those who share its secret."""
        if self.villain:
            return frozenset(seat for seat, guilty in self.known.items() if guilty)
        if self.role == self.lore.checker:
            return frozenset(row.seat for row in self.sight.view.rows if row.role == self.role)
        return frozenset([self.seat])

    @cached_property
    def belief(self) -> Belief:
        """A villain's is that of the good player whom it pretends to be, so that its reasons are public ones."""
        lore, claimed = self.lore, self.hearsay.roles.get(self.seat)
        if not self.villain:
            checkers = self.team if self.role == lore.checker else None
            standpoint = Standpoint(
                self.seat, self.role, self.known, checkers, self.memory.saved, self.poisoned, self.clues
            )
        elif claimed == lore.checker or self.posing is not None:
            told = self.hearsay.reports_by(self.seat) | (self.posing or {})
            standpoint = Standpoint(self.seat, lore.checker, told | {self.seat: False}, frozenset([self.seat]))
        else:
            standpoint = Standpoint(self.seat, claimed or lore.villager, {self.seat: False})
        leanings = self._leanings()
        standpoint.clues = leanings | {seat: odds * leanings.get(seat, 1) for seat, odds in standpoint.clues.items()}
        return believe(self.hearsay, standpoint, self.sight.deck, lore, self.sight.people)

    def _leanings(self) -> dict[Seat, float]:
        """Factors on the odds that no evidence gives. Being in its belief, they sway its words and ballots alike."""
        people = self.sight.people
        computers_share = 1 - len(people) / (self.hearsay.seats - 1)
        leanings = {seat: _HUNCH**computers_share for seat in self.memory.hunches if seat not in people}
        if self.villain:
            for mate in self.team.intersection(self.hearsay.claimants(self.lore.checker)) - {self.seat}:
                leanings[mate] = _STANDING_BY ** self._loyalty_to(mate)
        return leanings

    def _loyalty_to(self, mate: Seat) -> float:
        """A person would take it badly to be sold by their own side."""
        return max(_LOYALTIES) if mate in self.sight.people else self.memory.loyalty

    @property
    def poisoned(self) -> Seat:
        return self.memory.poisoned if self.memory.poisoned in self.hearsay.exits else 0

    @property
    def checks_can_err(self) -> bool:
        return self.lore.checks_can_err(self.sight.deck)

    @property
    def intent(self) -> Seat:
        """Whom it has told the group today that it will vote for, while they are still in."""
        called = self.hearsay.calls.get(self.seat, 0)
        return 0 if called in self.hearsay.exits else called

    def vouches_for(self, seat: Seat) -> bool:
        """Whether its last public word on the seat was in their favour."""
        hearsay = self.hearsay
        stance = hearsay.stances.get(self.seat, {}).get(seat, hearsay.reports_by(self.seat).get(seat))
        return hearsay.saved.get(self.seat) == seat if stance is None else not stance

    @property
    def _patient(self) -> Seat:
        """Whom it saved from the knife, unless a check or a false claim has since shown that they knifed themselves."""
        saved = self.memory.saved
        exposed = (
            self.hearsay.denouncers(saved) or self.hearsay.roles.get(saved, self.lore.villager) != self.lore.villager
        )
        return 0 if saved and exposed and self.guilt(saved) > _FOUND_OUT else saved

    def shields(self, seat: Seat) -> bool:
        """Whether it would not bring the seat under suspicion of its own accord."""
        return seat in self.spared or seat == self._patient or (self.villain and seat in self.team)

    def rivals_of(self, claimant: Seat) -> list[Seat]:
        """Who else claims to check, and cannot be honest if this seat is."""
        hearsay, checker = self.hearsay, self.lore.checker
        others = [seat for seat in hearsay.claimants(checker) if seat != claimant]
        if self.sight.deck.count(checker) == 1:
            return others
        return [seat for seat in others if {(seat, claimant), (claimant, seat)}.intersection(hearsay.rivals)]

    def side(self) -> Seat:
        """Whom it believes among those who claim to check. It keeps to the side that it has taken while it is close."""
        honesty = self.belief.honesty
        elected = {vote.ballots.get(self.seat) for vote in self.hearsay.votes if vote.election}
        taken = {seat for seat in honesty if self.vouches_for(seat)} or elected
        scores = {seat: share + _ITS_SIDE * (seat in taken) for seat, share in honesty.items()}
        believed = max(scores, key=lambda seat: scores[seat], default=0)
        return believed if believed and honesty[believed] > _PLAUSIBLE else 0

    def planned_check(self) -> Seat:
        """Whom it has said that it will check in the coming night, or in this one."""
        plan = self.hearsay.plans.get(self.seat)
        night = self.hearsay.night + (not self.sight.dark)
        seats = plan.seats if plan and plan.night == night else []
        return next((seat for seat in seats if seat not in self.hearsay.exits), 0)

    def next_check(self) -> Seat:
        """Whom to promise. A villain chooses by what it pretends to know."""
        told = {*self.hearsay.reports_by(self.seat), *(self.posing or {}), *([] if self.villain else self.known)}
        ruled_out = {self.seat, self.intent, *told, *self.hearsay.claimants(self.lore.checker), *self.hearsay.shown}
        return self.best({seat: self._doubt(seat) for seat in self.living if seat not in ruled_out}, whim=0.15)

    def _doubt(self, seat: Seat) -> float:
        return min(self.guilt(seat), 1.3 * (1 - self.guilt(seat)))

    def pose(self, checks: dict[Seat, bool]) -> None:
        self.posing = checks
        self.__dict__.pop("belief", None)

    def guilt(self, seat: Seat) -> float:
        return self.belief.guilt[seat]

    def believed_checkers(self) -> list[Seat]:
        """The living among them."""
        honesty = self.belief.honesty
        return [seat for seat in honesty if honesty[seat] > _BELIEVED and seat not in self.hearsay.exits]

    @property
    def decisive(self) -> bool:
        """One wrong exile could lose the game for the good side, as a villain can tell."""
        living = self.living
        return len(living) <= 2 * len(self.team.intersection(living)) + 2

    @property
    def outvoted(self) -> bool:
        """As the table is talking, it will be voted out."""
        counts = Counter(self.hearsay.accusing.values())
        leading = counts[self.seat] >= max(2, len(self.living) / 4, *counts.values())
        return leading or self.sight.phase == "pk_debate"

    @property
    def cornered(self) -> bool:
        exits = self.hearsay.exits
        # The word of one whom the table has voted out is no threat.
        return self.outvoted or any(seat not in exits or exits[seat].by_night for seat in self.denouncers())

    def denouncers(self) -> list[Seat]:
        return self.hearsay.denouncers(self.seat)

    def yet_to_speak(self, seat: Seat) -> bool:
        if self.sight.speaker:
            return seat in self.sight.next_speakers
        return self.sight.phase == "day" and seat not in self.hearsay.spoke

    def best(self, scores: Mapping[Seat, float], whim: float = _WHIM) -> Seat:
        """0 if there is nobody to choose from."""
        dice = self.sight.dice
        return max(scores, key=lambda seat: scores[seat] + whim * dice.random(), default=0)

    def suspect(self, among: Iterable[Seat], *, voting: bool = False) -> Seat:
        """Whom it would vote out. In talk it is freer to differ."""
        support = self._support()
        crowd = _CROWD if voting else _CROWD_IN_TALK
        spared = self.spared
        scores = {seat: self.guilt(seat) + crowd * support.get(seat, 0) for seat in among if seat not in spared}
        self._let_people_begin(scores, _A_PERSONS_EVENING)
        for seat in scores:
            if not voting and self.hearsay.night <= 1 and self.yet_to_speak(seat):
                scores[seat] -= _UNHEARD
            if self._holds_its_claim(seat):
                scores[seat] -= _A_ROLE_AT_STAKE
        if (believed := self.side()) in self.living:
            for seat in scores.keys() & self.rivals_of(believed):
                scores[seat] += _SETTLING
        for seat in scores:
            scores[seat] += _OWN_WORD * ((seat == self.intent) - self.vouches_for(seat))
        if self._patient in scores:
            scores[self._patient] -= _ITS_PATIENT
        if self.memory.wish in scores:
            scores[self.memory.wish] += _TEAMMATES_WISH
        if self.villain:
            for seat in self.team.intersection(scores):
                # To turn on a teammate buys trust only where the table has done so.
                is_under_fire = self.hearsay.denouncers(seat) or len(self.hearsay.accusers(seat)) > 1
                scores[seat] -= self._loyalty_to(seat) if is_under_fire and not self.decisive else 2
            if not self.decisive:
                for seat in scores.keys() & {self.hearsay.accusing.get(mate) for mate in self.team - {self.seat}}:
                    scores[seat] -= _KEEPING_APART
        # A tie would feed on its own ballots for ever. So it turns to whoever could have broken it, and to chance.
        impatience = _IMPATIENCE * self.hearsay.days_stuck()
        if impatience:
            for seat in scores.keys() - self._yesterdays_voters():
                scores[seat] += impatience
        chosen = self.best(scores, whim=_WHIM + impatience / 2)
        keeps_its_word = self.intent in scores and not impatience and not self._has_cause_to_turn_on(chosen)
        return self.intent if keeps_its_word else chosen

    def _has_cause_to_turn_on(self, seat: Seat) -> bool:
        """Something that it can tell the table: a claim in dispute, a check, or where the votes are gathering."""
        hearsay = self.hearsay
        claims = hearsay.roles.get(seat, self.lore.villager) != self.lore.villager
        gathering = len(hearsay.accusers(seat)) > len(hearsay.accusers(self.intent))
        cleared = self._holds_its_claim(self.intent) or self.intent == self.side()
        return claims or gathering or cleared or bool(hearsay.denouncers(seat)) or seat == self.memory.wish

    def _yesterdays_voters(self) -> set[Seat]:
        hearsay = self.hearsay
        return {seat for vote in hearsay.votes if vote.night == hearsay.night - 1 for seat in vote.ballots}

    def _holds_its_claim(self, seat: Seat) -> bool:
        """Whether the seat may well be the one holder of a role."""
        claimed = self.hearsay.roles.get(seat, self.lore.villager)
        if claimed == self.lore.checker:
            last_one = all(rival in self.hearsay.exits for rival in self.rivals_of(seat))
            plausible = self.belief.honesty.get(seat, 0) > _PLAUSIBLE
            return self.sight.deck.count(claimed) == 1 and plausible and (last_one or seat == self.side())
        if claimed in (self.lore.villager, self.role) or self.guilt(seat) > _FOUND_OUT:
            return False
        return len(self.hearsay.claimants(claimed)) == 1

    def _let_people_begin(self, scores: dict[Seat, float], by: float) -> None:
        """With nothing to go on yet, it does not end a person's evening by mere chance."""
        if self.hearsay.night <= 1:
            for seat in self.sight.people.intersection(scores):
                scores[seat] -= by

    def _support(self) -> dict[Seat, float]:
        """The share of the table that is against each seat, counting a voice by how far it is trusted."""
        hearsay, sight = self.hearsay, self.sight
        voting = hearsay.votes and hearsay.votes[-1].phase_number == sight.phase_number
        voices = hearsay.accusing | (hearsay.votes[-1].ballots if voting else {})
        pack = self.team if self.villain and self.decisive else ()
        support: dict[Seat, float] = {}
        for seat, target in voices.items():
            if seat != self.seat:
                weight = _PERSONS_VOICE if seat in pack or seat in sight.people else 1
                support[target] = support.get(target, 0) + weight * (1 - self.guilt(seat)) / len(self.living)
        return support

    def most_trusted(self, among: Iterable[Seat]) -> Seat:
        """Whom it would elect, or leave something to."""
        scores = {seat: self.belief.honesty.get(seat, 0) / 2 - self.guilt(seat) for seat in among if seat != self.seat}
        if (believed := self.side()) in scores:
            scores[believed] += _ITS_SIDE
        if self.villain:
            for seat in self.team.intersection(scores):
                scores[seat] += self._loyalty_to(seat)
        return self.best(scores)

    def heir(self, among: Iterable[Seat]) -> Seat:
        """Whom it would leave the badge to, or 0. A checker who dies in the night tells its last result by that."""
        plan, left = self.hearsay.plans.get(self.seat), self.hearsay.exits.get(self.seat)
        heirs = list(among)
        if not plan or not left or not left.by_night or plan.night != left.night or plan.seats[0] not in heirs:
            return self.most_trusted(heirs)
        checked = plan.seats[0]
        calls_good = checked in self.team if self.villain else not self.known.get(checked)
        return checked if calls_good else self.most_trusted(seat for seat in heirs if seat != checked)

    def most_guilty(self, among: Iterable[Seat], at_least: float = 0.0) -> Seat:
        """For a skill that kills. 0 if nobody is suspect enough."""
        spared = {*self.spared, self._patient}
        suspects = [seat for seat in among if seat not in spared and self.guilt(seat) >= at_least]
        return self.best({seat: self.guilt(seat) for seat in suspects})

    def worth_checking(self, among: Iterable[Seat]) -> Seat:
        """The suspect whom it is not yet sure of."""
        seats = list(among)
        for promised in (self.memory.wish, self.planned_check()):
            if promised in seats:
                return promised
        done = {*self.known, *self.memory.aimed.values()}
        return self.best({seat: -1 if seat in done else self._doubt(seat) for seat in seats}, whim=0.15)

    def worth_protecting(self, among: Iterable[Seat]) -> Seat:
        """Whom the villains would most like to be rid of."""
        return self.best({seat: self._standing(seat) for seat in among}, whim=0.3)

    def _standing(self, seat: Seat) -> float:
        claimed = self.hearsay.roles.get(seat, self.lore.villager)
        if claimed == self.lore.checker:
            return 2.5 * self.belief.honesty.get(seat, 0)
        return (1 - self.guilt(seat)) * (1 if claimed == self.lore.villager else 1.5)

    def most_dangerous(self, among: Iterable[Seat], *, spare_checkers: bool = False) -> Seat:
        """A villain's prey: who has a skill, is trusted, or is on its trail. Not whom the table may exile anyway."""
        if self.memory.wish in among:
            return self.memory.wish
        hearsay, lore = self.hearsay, self.lore
        scores = {}
        for seat in among:
            if seat in self.team or seat in self.spared:
                continue
            claimed = self.sight.view.rows[seat - 1].role or hearsay.roles.get(seat)
            scores[seat] = 1 - self.guilt(seat)
            if claimed == lore.checker:
                scores[seat] += -1 if spare_checkers else 2
            elif claimed not in (None, lore.villager):
                scores[seat] += 1
            if self._has_hunted(seat):
                scores[seat] += 0.15
            if lore.checkers_must_live and claimed != lore.checker:
                scores[seat] += self._looks_like_a_checker(seat)
        self._let_people_begin(scores, _KNIFES_WHIM)
        return self.best(scores, whim=_KNIFES_WHIM)

    def prey(self, among: Iterable[Seat]) -> Seat:
        """For the villains' knife."""
        hearsay = self.hearsay
        gone = {hearsay.shown.get(seat) or hearsay.roles.get(seat) for seat in hearsay.exits if seat not in self.team}
        protected = any(role in self.sight.deck and role not in gone for role in self.lore.protectors)
        return self.most_dangerous(among, spare_checkers=protected and self.chance(_DODGING))

    def _looks_like_a_checker(self, seat: Seat) -> float:
        """Checkers know each other, so they give no result on one another, and vote together and never against one."""
        hearsay = self.hearsay
        real = {other for other in hearsay.claimants(self.lore.checker) if other not in self.team}
        ballots = [vote.ballots for vote in hearsay.votes if seat in vote.ballots]
        checked = any(report.by in real and report.target == seat for report in hearsay.reports)
        quarrelled = any(each[seat] in real or seat in map(each.get, real) for each in ballots)
        if checked or quarrelled:
            return -_A_TELL
        alike = [each[seat] == each[other] for each in ballots for other in real if other in each]
        return _A_TELL * (sum(alike) / len(alike) - 0.5) if alike else 0

    def _has_hunted(self, seat: Seat) -> bool:
        votes = [vote for vote in self.hearsay.votes if not vote.election][-1:]
        return any(vote.ballots.get(seat) in self.team for vote in votes)

    def order(self, verb: str, target: Seat) -> list[Move]:
        """Nothing, if there is no target."""
        if not target:
            return []
        offer = self.sight.offers[verb]
        return [Move(f"/{verb} {target}", private=offer.private)]

    def aim(self, verb: str, target: Seat) -> list[Move]:
        """An order that it will remember."""
        if target:
            self.memory.aimed[self.hearsay.night] = target
        return self.order(verb, target)

    def targets(self, verb: str) -> tuple[Seat, ...]:
        """Empty if the verb is not open."""
        offer = self.sight.offers.get(verb)
        return offer.targets if offer else ()

"""A computer's day, which is much the same in every family: it speaks, answers, and votes last."""

from abc import abstractmethod
from collections.abc import Sequence

from faguan_engine.contract import Computer, Move, Post, Prompts, Seat, Sight
from faguan_rules.reasoning import cards, claims, watching
from faguan_rules.reasoning.cards import Cards
from faguan_rules.reasoning.hearsay import Hearsay
from faguan_rules.reasoning.lore import Lore
from faguan_rules.reasoning.mind import Memory, Mind
from faguan_rules.reasoning.prompts import TalkPrompts
from faguan_rules.reasoning.speech import Speech

VOTE = "投票"
DONE = "过"
_MUTING = "禁言"
CONFER = "密谈"
_MOST_ANSWERS = 2  # to one piece of news, besides those whom it concerns


class Reasoner(Computer[Hearsay, Memory]):
    """A family gives its `lore` and its nights, and adds to the day where it has more to do in it."""

    common_type = Hearsay
    memory_type = Memory
    lore: Lore
    mind_type = Mind

    def lore_for(self, deck: Sequence[str]) -> Lore:
        """For a family in which it depends on the deck."""
        return self.lore

    @property
    def prompts(self) -> Prompts:
        return TalkPrompts(self.lore_for)

    def watch(self, common: Hearsay, sight: Sight) -> None:
        watching.watch(common, sight, self.lore_for(sight.deck))

    def play(self, common: Hearsay, memory: Memory, sight: Sight) -> list[Move]:
        if memory.wished_in_dark != sight.dark:
            memory.wish = 0
            memory.wished_in_dark = sight.dark
        for post in sight.heard:
            memory.wish = claims.wish(post.text, sight.roster) or memory.wish
            memory.bluffer = claims.bluffer(post, sight.roster, sight.seat) or memory.bluffer
        if sight.seat in common.exits and not self.lingers(common, sight.seat):
            return []
        mind = self.mind_type(self.lore_for(sight.deck), common, memory, sight)
        return self.by_night(mind) if sight.dark else self.by_day(mind)

    def addressees(self, common: Hearsay, sight: Sight, post: Post) -> Sequence[Seat]:
        said = watching.statement_of(post, sight, self.lore_for(sight.deck))
        denounced = [seat for seat, guilty in said.checks.items() if guilty]
        return [seat for seat in dict.fromkeys([*said.asked, *denounced, said.vote, *said.accused]) if seat]

    def answer(self, common: Hearsay, memory: Memory, sight: Sight, post: Post) -> list[Move]:
        mind = self.mind_type(self.lore_for(sight.deck), common, memory, sight)
        said = watching.statement_of(post, sight, mind.lore)
        return [Speech(mind).answer(post.seat, said, mind.suspect(self.candidates(mind))).aloud()]

    def lingers(self, common: Hearsay, seat: Seat) -> bool:
        """Whether a seat that is out may still have something to do."""
        return common.left_today(seat)

    @abstractmethod
    def by_night(self, mind: Mind) -> list[Move]: ...

    def by_day(self, mind: Mind) -> list[Move]:
        sight = mind.sight
        if mind.seat in mind.hearsay.exits:
            return self.last_words(mind)
        if sight.speaker:
            if sight.speaker != mind.seat:
                return self._interrupt(mind)
            return [self.speak(mind), Move(f"/{DONE}", private=False)]
        if sight.phase == "pk_debate":
            return self._plead(mind)
        moves = self._chat(mind) if sight.phase == "day" else self._interrupt(mind)
        return moves + self.vote(mind) if sight.last_call else moves

    def cards(self, mind: Mind, *, leaving: bool = False) -> Cards:
        return cards.to_show(mind, leaving=leaving)

    def candidates(self, mind: Mind) -> list[Seat]:
        """Who can be voted out today."""
        sight = mind.sight
        if sight.phase == "pk_debate" and mind.hearsay.votes:
            named = list(mind.hearsay.votes[-1].ballots.values())
            if tied := [seat for seat in mind.living if named.count(seat) == max(map(named.count, named), default=1)]:
                return tied
        return list(mind.targets(VOTE)) or mind.living

    def speak(self, mind: Mind, *, again: bool = False) -> Move:
        shown = self.cards(mind)
        target = mind.suspect(self.candidates(mind))
        found = [seat for seat in self.candidates(mind) if shown.checks.get(seat) and not mind.shields(seat)]
        if found and target not in (*found, *mind.hearsay.claimants(mind.lore.checker)):
            target = found[0]  # nobody would believe a result that its giver does not act on
        speech = Speech(mind)
        guessing = not again and not any(shown.checks.values()) and speech.would_only_guess(target)
        mind.memory.speeches += 1
        mind.memory.spoke = mind.sight.phase_number
        mind.memory.heard = mind.hearsay.lines + 1
        return (speech.undecided(shown, target) if guessing else speech.by_day(shown, target)).aloud()

    def campaign(self, mind: Mind) -> tuple[Move, bool]:
        """Its speech for the badge, and whether it stays in the race: only one who claims to check does."""
        shown = self.cards(mind)
        stays = mind.lore.checker in (shown.role, mind.hearsay.roles.get(mind.seat))
        mind.memory.speeches += 1
        return (Speech(mind).in_campaign(shown) if stays else Speech(mind).standing_down()).aloud(), stays

    def last_words(self, mind: Mind, *, shooting: Seat = 0) -> list[Move]:
        sight = mind.sight
        if mind.memory.spoke == sight.phase_number:
            return []
        mind.memory.spoke = sight.phase_number
        if not mind.facts.get("last_words"):
            return []
        shown = self.cards(mind, leaving=True)
        speech = Speech(mind)
        line = speech.on_shooting(shown, shooting) if shooting else speech.on_leaving(shown, mind.suspect(mind.living))
        return [line.aloud()]

    def _interrupt(self, mind: Mind) -> list[Move]:
        """Out of turn only to claim a role: since it spoke, the table has turned on it or another has claimed it."""
        memory, sight = mind.memory, mind.sight
        has_spoken = sight.phase == "speech" and memory.spoke == sight.phase_number
        if not (has_spoken or sight.phase == "vote") or memory.answered == sight.phase_number:
            return []
        provoked = self._is_impersonated(mind) or (has_spoken and mind.outvoted)
        if not provoked or sight.options.on(_MUTING):
            return []
        memory.answered = sight.phase_number
        shown = self.cards(mind)
        return [Speech(mind).interruption(shown).aloud()] if shown.role else []

    def _plead(self, mind: Mind) -> list[Move]:
        offer = mind.sight.offers.get(DONE)
        if not offer or offer.private or mind.memory.spoke == mind.sight.phase_number:
            return []
        return [self.speak(mind), Move(f"/{DONE}", private=False)]

    def _chat(self, mind: Mind) -> list[Move]:
        """Once in a free day, and once more if something happens that concerns it or changes its mind."""
        common, memory, sight = mind.hearsay, mind.memory, mind.sight
        if mind.seat not in common.spoke and memory.spoke != sight.phase_number:
            memory.spoke = sight.phase_number
            memory.heard = common.lines
            return [] if sight.view.rows[mind.seat - 1].silent or self._adds_nothing(mind) else [self.speak(mind)]
        if (
            sight.view.rows[mind.seat - 1].silent
            or memory.heard >= common.news
            or memory.answered == sight.phase_number
        ):
            return []
        memory.heard = common.news
        if memory.acted == sight.phase_number or not self._has_an_answer(mind):
            return []
        memory.answered = sight.phase_number
        return [self.speak(mind, again=True)]

    def _adds_nothing(self, mind: Mind) -> bool:
        """Its ballot will say that it agrees. But to people, a whole game without a word would look like hiding."""
        if mind.seat not in mind.hearsay.last_line and mind.hearsay.night > 1:
            return False
        return Speech(mind).adds_nothing(self.cards(mind), mind.suspect(self.candidates(mind)))

    def _has_an_answer(self, mind: Mind) -> bool:
        common = mind.hearsay
        if common.accusing.get(common.newsmaker) == mind.seat:
            return common.newsmaker not in mind.sight.people or bool(self.cards(mind))  # `answer` is for people
        if self._is_impersonated(mind):
            return True
        answers = common.lines - common.news
        if answers >= _MOST_ANSWERS:
            return False
        # A person should not feel that they are talking to a wall.
        unanswered = not answers and common.newsmaker in mind.sight.people
        return unanswered or mind.suspect(self.candidates(mind)) != mind.intent

    def _is_impersonated(self, mind: Mind) -> bool:
        claimed = mind.hearsay.roles.get(mind.hearsay.newsmaker)
        if claimed in (None, mind.lore.villager) or mind.hearsay.roles.get(mind.seat) == claimed:
            return False
        return claimed == mind.role and bool(self.cards(mind))

    def vote(self, mind: Mind) -> list[Move]:
        if mind.memory.acted == mind.sight.phase_number:
            return []
        mind.memory.acted = mind.sight.phase_number
        offer = mind.sight.offers.get(VOTE)
        if not offer or not offer.listed or not offer.targets:
            return []
        target = self.choose(mind, offer.targets) or offer.targets[0]
        excuse = []
        may_speak = not mind.sight.options.on(_MUTING) and not mind.sight.view.rows[mind.seat - 1].silent
        if self._goes_back_on_its_word(mind, target, offer.targets):
            if may_speak:
                excuse = [Speech(mind).change_of_mind(target).aloud()]
            elif mind.intent in offer.targets:
                target = mind.intent
        elif may_speak and mind.sight.phase in ("day", "vote"):
            excuse = [line.aloud()] if (line := Speech(mind).against_a_finding(target)) else []
        return [*excuse, Move(f"/{VOTE} {target}", private=offer.private or offer.anywhere)]

    def _goes_back_on_its_word(self, mind: Mind, target: Seat, among: Sequence[Seat]) -> bool:
        if mind.sight.phase == watching.ELECTION or target == mind.intent:
            return False
        return mind.intent in among or mind.vouches_for(target)

    def choose(self, mind: Mind, among: tuple[Seat, ...]) -> Seat:
        return mind.suspect(among, voting=True)

    def for_the_team(self, mind: Mind, verb: str, target: Seat) -> list[Move]:
        """An order that binds a team: where a person is in it, a computer only proposes, and waits."""
        sight = mind.sight
        if not sight.last_call:
            return self.tell_the_team(mind, target)
        mind.memory.acted = sight.phase_number
        return mind.aim(verb, target)

    def tell_the_team(self, mind: Mind, target: Seat) -> list[Move]:
        """One computer speaks for them all: it proposes a target, and agrees to any other that a person names."""
        memory, sight = mind.memory, mind.sight
        computers = {mind.seat, *sight.view.team} - sight.people
        if not target or mind.seat != min(computers) or sight.people.isdisjoint(sight.view.team):
            return []
        first = memory.spoke != sight.phase_number
        if not first and target == memory.proposed:
            return []
        memory.spoke = sight.phase_number
        memory.wish = memory.proposed = target
        speech = Speech(mind)
        return [Move(f"/{CONFER} {speech.proposal(target) if first else speech.consent(target)}")]

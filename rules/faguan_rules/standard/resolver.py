"""Works out who dies in a night, from its effects. It knows no role.

Blocks, swaps and checks have done their work as the orders came in, so here they are only explained. Then come the
knife, other harm, reflection and following, in that order. Everyone is still in, so whoever dies has acted too.
"""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from faguan_engine.contract import Roster, Seat
from faguan_rules.standard import exits, texts
from faguan_rules.standard.effects import (
    Antidote,
    Block,
    Bond,
    Check,
    Dance,
    Doom,
    Effect,
    Guard,
    Harm,
    Mask,
    Mirror,
    Poison,
    Shelter,
    Swap,
    all_of,
)
from faguan_rules.standard.state import KNIFE, POISON, Cause, Fates, Game


class Outcome(Struct):
    fates: Fates = {}
    story: list[str] = []  # why, for the chronicle


def resolve(game: Game, effects: Sequence[Effect], roster: Roster) -> Outcome:
    night = _Reckoning(game, effects, roster)
    night.explain_blocks()
    night.explain_swaps()
    night.knife()
    night.poison()
    night.other_harm()
    night.reflect()
    night.follow()
    night.disarm_the_blocked()
    return night.outcome


def falls_on(named: Seat, effects: Sequence[Effect]) -> Seat:
    """Whom a check, the knife or a poison really reaches."""
    for swap in all_of(Swap, effects):
        if named in (swap.one, swap.other):
            return swap.other if named == swap.one else swap.one
    return named


class _Reckoning:
    def __init__(self, game: Game, effects: Sequence[Effect], roster: Roster) -> None:
        self.game = game
        self.effects = effects
        self.roster = roster
        self.outcome = Outcome()

    def explain_blocks(self) -> None:
        for block in all_of(Block, self.effects):
            self._explain(block.why, *block.seats)
            if any(self.game[seat].wolf for seat in block.seats):
                self._explain(texts.STORY_NO_KNIFE)

    def explain_swaps(self) -> None:
        for swap in all_of(Swap, self.effects):
            self._explain(texts.STORY_SWAPPED, swap.one, swap.other)

    def knife(self) -> None:
        victim = self._reached(self.game.night.victim, texts.STORY_KNIFE_FELL)
        if not victim or not self.game[victim].alive or self._is_sheltered(victim, lambda by: by.from_knife):
            return
        guarded = any(guard.target == victim for guard in all_of(Guard, self.effects))
        healed = bool(all_of(Antidote, self.effects))
        if guarded or healed:
            self._explain(texts.PROTECTION[guarded, healed], victim)
        # Either saves, and both together kill.
        if guarded == healed:
            self._kill(victim, KNIFE)

    def poison(self) -> None:
        for poison in all_of(Poison, self.effects):
            victim = self._reached(poison.target, texts.STORY_POISON_FELL)
            if not self._is_sheltered(victim, lambda by: by.from_poison):
                self._kill(victim, POISON)

    def other_harm(self) -> None:
        harms = all_of(Harm, self.effects)
        for dance in all_of(Dance, self.effects):
            harms += [Harm(seat, dance.cause) for seat in self._odd_one_out(dance)]
        for harm in harms:
            if not self._is_sheltered(harm.target, lambda by: by.from_harm):
                self._kill(harm.target, harm.cause)

    def _odd_one_out(self, dance: Dance) -> list[Seat]:
        masked = {mask.seat for mask in all_of(Mask, self.effects)}.intersection(dance.seats)
        for seat in masked:
            self._explain(texts.STORY_MASKED, seat)
        wolfish = {seat: self.game[seat].wolf != (seat in masked) for seat in dance.seats}
        counts = Counter(wolfish.values())
        if len(counts) == 1:
            self._explain(texts.STORY_ONE_SIDE, *dance.seats)
        return [seat for seat in dance.seats if counts[wolfish[seat]] == 1]

    def reflect(self) -> None:
        for mirror in all_of(Mirror, self.effects):
            checks = all_of(Check, self.effects) if mirror.checks_too else []
            poisons = all_of(Poison, self.effects)
            users = [check.by for check in checks if check.target == mirror.seat]
            users += [poison.by for poison in poisons if falls_on(poison.target, self.effects) == mirror.seat]
            holder = self.game[mirror.seat]
            for user in users:
                if mirror.once and holder.reflected:
                    self._explain(texts.STORY_MIRROR_SPENT, user)
                    continue
                holder.reflected = mirror.once
                self._explain(texts.STORY_REFLECTED, user)
                self._kill(user, mirror.cause)

    def follow(self) -> None:
        for doom in all_of(Doom, self.effects):
            self._kill(doom.target, doom.cause)
        self.outcome.fates = exits.with_followers(self.game, self.outcome.fates, all_of(Bond, self.effects))

    def disarm_the_blocked(self) -> None:
        fates = self.outcome.fates
        for seat in fates.keys() & self.game.night.blocked:
            fates[seat] = [replace(cause, disarms=True) for cause in fates[seat]]

    def _reached(self, named: Seat, how: str) -> Seat:
        reached = falls_on(named, self.effects)
        if reached != named:
            self._explain(how, reached)
        return reached

    def _is_sheltered(self, seat: Seat, stops_it: Callable[[Shelter], bool]) -> bool:
        for shelter in all_of(Shelter, self.effects):
            if seat in shelter.seats and stops_it(shelter):
                self._explain(shelter.why, seat)
                return True
        return False

    def _kill(self, seat: Seat, cause: Cause) -> None:
        # A settled order outlives the removal of its target.
        if self.game[seat].alive and cause not in self.outcome.fates.setdefault(seat, []):
            self.outcome.fates[seat].append(cause)

    def _explain(self, template: str, *seats: Seat) -> None:
        line = template.format(who=self.roster.labels(seats))
        if line not in self.outcome.story:
            self.outcome.story.append(line)

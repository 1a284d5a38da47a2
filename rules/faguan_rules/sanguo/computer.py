"""A computer in 三国: it helps its kingdom, and joins in where the kingdom already strikes."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from msgspec import Struct

from faguan_engine.contract import Computer, Move, Offer, Seat, Sight
from faguan_rules.sanguo import texts
from faguan_rules.sanguo.deck import Skill
from faguan_rules.sanguo.verbs import DONE
from faguan_rules.xuetang.verbs import VOTE

_KIND = (Skill.GUARD, Skill.RESCUE, Skill.SUPPLY)
_SPEAKERS = 3  # about so many speak in a day: here a word can only give a kingdom away
_OUTNUMBERED = 3  # a lord left alone submits to a kingdom that is known to have so many


class Memory(Struct, omit_defaults=True):
    spoke: int = 0  # the number of the last phase in which it did
    acted: int = 0
    intent: Seat = 0


class SanguoComputer(Computer[Memory, Memory]):
    common_type = Memory
    memory_type = Memory

    def play(self, common: Memory, memory: Memory, sight: Sight) -> list[Move]:
        if memory.acted == sight.phase_number:
            return []
        moves = [] if sight.dark else _talk(memory, sight)
        if not sight.last_call:
            return moves
        memory.acted = sight.phase_number
        if sight.dark:
            return _orders(sight)
        if VOTE.name in sight.offers:
            moves.append(Move(f"/{VOTE.name} {_foe(memory, sight)}", private=False))
        return moves


def _talk(memory: Memory, sight: Sight) -> list[Move]:
    if memory.spoke == sight.phase_number:
        return []
    memory.spoke = sight.phase_number
    memory.intent = 0
    vote = sight.offers.get(VOTE.name)
    if not vote or sight.dice.random() * len(vote.targets) > _SPEAKERS:
        return []
    memory.intent = _foe(memory, sight)
    wording = texts.INTENTS[(sight.seat + sight.phase_number) % len(texts.INTENTS)]
    return [Move(wording.format(t=memory.intent), private=False)]


def _foe(memory: Memory, sight: Sight) -> Seat:
    """Someone known to serve another kingdom, and of those one whom its own kingdom or the table votes for."""
    view = sight.view
    friends = {sight.seat, *view.team}
    support = Counter(view.votes.values())
    support.update(target for voter, target in view.votes.items() if voter in friends)

    def rank(seat: Seat) -> tuple[bool, bool, bool, int]:
        return seat not in friends, seat == memory.intent, bool(view.rows[seat - 1].side), support[seat]

    targets = sight.offers[VOTE.name].targets
    return max(sight.dice.sample(targets, len(targets)), key=rank)


def _orders(sight: Sight) -> list[Move]:
    offers, view = sight.offers, sight.view
    if DONE.name not in offers:
        return []
    facts = cast("dict[str, list[Seat]]", view.rows[sight.seat - 1].facts)
    first = {
        Skill.ATTACK: facts["besieged"],
        Skill.PIERCE: facts["besieged"],
        Skill.BURN: facts["besieged"],
        Skill.PERSUADE: facts["courted"],
        Skill.RECRUIT: [row.seat for row in view.rows if not row.side],
    }
    aimed = [_aim(sight, offers[skill], first.get(skill, ())) for skill in Skill if skill in offers]
    return [Move(text) for text in (*aimed, _submission(sight), f"/{DONE.name}") if text]


def _aim(sight: Sight, offer: Offer, first: Sequence[Seat]) -> str:
    """Friends for a kind skill and others for the rest, by chance after those in `first`."""
    friends = {sight.seat, *sight.view.team}
    pool = [target for target in offer.targets if (target in friends) == (offer.verb in _KIND)]
    pool = sorted(sight.dice.sample(pool, len(pool)), key=lambda target: target not in first)
    return " ".join([f"/{offer.verb}", *map(str, pool[: offer.most])]) if pool else ""


def _submission(sight: Sight) -> str:
    offer = sight.offers.get(Skill.SUBMIT)
    if not offer or sight.view.team:
        return ""
    sizes = Counter(row.side for row in sight.view.rows if row.alive and row.side in offer.words)
    strong = [kingdom for kingdom, size in sizes.most_common(1) if size >= _OUTNUMBERED]
    return f"/{Skill.SUBMIT} {strong[0]}" if strong else ""

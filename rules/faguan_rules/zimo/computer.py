"""A computer in 紫陌: it spares its team, leans towards the crowd, and hands in its essay."""

from collections import Counter
from random import Random
from typing import cast

from msgspec import Struct

from faguan_engine.contract import Computer, Move, Seat, Sight
from faguan_rules.zimo import texts
from faguan_rules.zimo.essays import LENGTH
from faguan_rules.zimo.state import Phase

_HIRING = 0.08
_FOLLOWING = 0.6
_SPEAKERS = 3  # about so many speak in a day: each line is a relay that the group has to wait for


class Memory(Struct, omit_defaults=True):
    ordered: int = 0  # the number of the last phase in which it did
    voted: int = 0
    intent: Seat = 0  # whom it has said that it will vote for


class ZimoComputer(Computer[Memory, Memory]):
    common_type = Memory
    memory_type = Memory

    def play(self, common: Memory, memory: Memory, sight: Sight) -> list[Move]:
        moves = []
        if memory.ordered != sight.phase_number:
            memory.ordered = sight.phase_number
            moves += _orders(sight) + _talk(memory, sight)
        # A person may owe an essay besides, and to wait for that would tell the group so.
        if memory.voted != sight.phase_number and (sight.last_call or _people_have_voted(sight)):
            memory.voted = sight.phase_number
            moves += _ballot(memory, sight)
        return moves


def _people_have_voted(sight: Sight) -> bool:
    if not sight.people:
        return False
    rows = [sight.view.rows[seat - 1] for seat in sight.people]
    return any(row.alive for row in rows) and all(row.facts["vote"] for row in rows if row.alive)


def _foes(sight: Sight, verb: str) -> list[Seat]:
    """The verb's targets by chance, with its team and itself last."""
    targets = sight.offers[verb].targets
    friends = _friends(sight)
    # With nothing to go on yet, it does not end a person's game by mere chance.
    newcomers = sight.people if all(row.alive for row in sight.view.rows) else ()

    def rank(seat: Seat) -> tuple[bool, bool, bool]:
        return seat == sight.seat, seat in friends, seat in newcomers

    return sorted(sight.dice.sample(targets, len(targets)), key=rank)


def _friends(sight: Sight) -> set[Seat]:
    rows = sight.view.rows
    side = rows[sight.seat - 1].side
    return {sight.seat, *sight.view.team, *(row.seat for row in rows if side and row.side == side)}


def _ballot(memory: Memory, sight: Sight) -> list[Move]:
    offer = sight.offers.get("投票")
    if not offer or not offer.listed or not offer.targets:
        return []
    order = _foes(sight, offer.verb)
    friends = _friends(sight)
    named = Counter(cast("list[Seat]", sight.view.rows[sight.seat - 1].facts["named"]))
    if sight.dice.random() < _FOLLOWING:
        order.sort(key=lambda seat: (seat in friends, -named[seat]))
    order.sort(key=lambda seat: seat != memory.intent)
    return [Move("/投票 " + " ".join(map(str, order[: offer.most])), offer.private)]


def _talk(memory: Memory, sight: Sight) -> list[Move]:
    memory.intent = 0
    offer = sight.offers.get("投票")
    if sight.phase != Phase.DAY or not offer or sight.dice.random() * len(offer.targets) > _SPEAKERS:
        return []
    memory.intent = _foes(sight, offer.verb)[0]
    line = texts.INTENTS[(sight.seat + sight.phase_number) % len(texts.INTENTS)].format(t=memory.intent)
    return [Move(f"/发言 {line}") if sight.options.masked else Move(line, private=False)]


def _orders(sight: Sight) -> list[Move]:
    offers, dice = sight.offers, sight.dice
    moves = []
    if "雇佣" in offers and dice.random() < _HIRING:
        moves.append(Move(f"/雇佣 {_foes(sight, '雇佣')[0]} {dice.choice(texts.REASONS)}"))
    if "目标" in offers:
        moves.append(Move(f"/目标 {_foes(sight, '目标')[0]}"))
    moves += [Move(f"/{verb} {dice.choice(offers[verb].words)}") for verb in ("接单", "归属") if verb in offers]
    if "猜" in offers:
        moves.append(Move("/猜 侠"))  # the commonest kind
    if "接单" in offers or ("杀帖" in offers and not offers["续帖"].listed):
        moves.append(Move(f"/杀帖 {_essay(dice)}"))
    return moves


def _essay(dice: Random) -> str:
    sentences: list[str] = []
    # Punctuation does not count towards the length.
    while sum(len(sentence) - 3 for sentence in sentences) < LENGTH:
        sentences.append(f"{dice.choice(texts.SCENES)}，{dice.choice(texts.DEEDS)}，{dice.choice(texts.ENDS)}。")
    return "".join(sentences)

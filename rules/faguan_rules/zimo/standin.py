"""A simple player, for practice games: it spares its team and leans towards the crowd."""

from collections.abc import Sequence
from random import Random
from typing import cast

from faguan_engine.contract import Move, Offer, Seat, View
from faguan_rules.zimo.essays import LENGTH
from faguan_rules.zimo.texts import offers as say

HIRING_CHANCE = 0.08
FOLLOWING_CHANCE = 0.5


def play(seat: Seat, view: View, offers: Sequence[Offer], dice: Random) -> list[Move]:
    can = {offer.verb: offer for offer in offers if offer.listed and not offer.closed}

    def foes(verb: str) -> list[Seat]:
        """The verb's targets at random, with oneself and one's team last."""
        targets = dice.sample(can[verb].targets, len(can[verb].targets))
        return sorted(targets, key=lambda target: (target == seat, target in view.team))

    moves = []
    if "投票" in can:
        order = foes("投票")
        named = cast("list[Seat]", view.rows[seat - 1].facts["named"])
        backed = [t for t in order if t != seat and t not in view.team and t in named]
        if backed and dice.random() < FOLLOWING_CHANCE:
            order = list(dict.fromkeys(backed + order))
        moves.append(Move("票：" + " ".join(map(str, order[: can["投票"].most])), can["投票"].private))
    if "雇佣" in can and dice.random() < HIRING_CHANCE:
        moves.append(Move(f"/雇佣 {foes('雇佣')[0]} {dice.choice(say.STAND_IN_REASONS)}"))
    if "目标" in can:
        moves.append(Move(f"/目标 {foes('目标')[0]}"))
    moves += [Move(f"/{verb} {dice.choice(can[verb].words)}") for verb in ("接单", "归属") if verb in can]
    if "猜" in can:
        moves.append(Move("/猜 侠"))  # the commonest kind
    if "接单" in can or ("杀帖" in can and "续帖" not in can):
        moves.append(Move(f"/杀帖 {_verses(dice)}"))
    return moves


def _verses(dice: Random) -> str:
    words = "".join(dice.choices(say.STAND_IN_WORDS, k=LENGTH))
    return "".join(f"{words[at : at + 7]}，{words[at + 8 : at + 15]}。" for at in range(0, LENGTH, 16))

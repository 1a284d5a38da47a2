"""守墓人, who learns whether the day's exile was a wolf."""

from faguan_engine.contract import Roster, Seat, Turn
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard import story, texts
from faguan_rules.standard.role import Bearing, Company, Role
from faguan_rules.standard.state import EXILE, Game, Kind, Phase, Player


def _finding(seat: Seat, answer: str, roster: Roster) -> str:
    return f"被放逐的 {roster.label(seat)} 是{answer}。"


def _wake(game: Game, keeper: Player, turn: Turn) -> None:
    if game.phase is not Phase.NIGHT or not keeper.alive:
        return
    for player in game.players:
        if player.exit and (player.exit.seen_as, player.exit.round) == (EXILE.seen_as, game.round - 1):
            answer = texts.IS_WOLF if player.wolf else texts.IS_GOOD
            keeper.learned[player.seat] = answer
            told = _finding(player.seat, answer, turn.roster)
            turn.tell(keeper.seat, told)
            story.record(game, [f"{story.with_role(game, keeper.seat, turn.roster)}得知：{told}"], turn)


def _can_settle_a_dispute(mind: Mind) -> bool:
    """One of two who claimed to check has been exiled, and he knows what they were."""
    claimants = mind.hearsay.claimants(mind.lore.checker)
    return len(claimants) > 1 and any(seat in mind.known for seat in claimants)


ROLE = Role(
    name="守墓人",
    nicknames=("守墓",),
    kind=Kind.GOD,
    text="夜里不用行动。白天有人被放逐，当夜我会告诉你他是好人还是狼人。",
    fine_print="没有人被放逐就没有消息；自爆、中枪和翻牌的白痴都不算。",
    letters={Phase.NIGHT: 1},
    as_part_opens=_wake,
    notes=lambda game, keeper, roster: [_finding(seat, answer, roster) for seat, answer in keeper.learned.items()],
    company=Company.MIXED,
    comes_out=_can_settle_a_dispute,
    bearing=Bearing.OTHER_CHECKER | Bearing.COVER,
)

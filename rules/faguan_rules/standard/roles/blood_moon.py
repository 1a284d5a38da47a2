"""血月使徒, whose self-destruction seals the good for a night, and who outlives the last exile by one."""

from collections.abc import Iterator

from msgspec.structs import replace

from faguan_engine.contract import Move, Seat, Turn
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard import story, tactics, texts
from faguan_rules.standard.effects import (
    Block,
    Doom,
    Effect,
    Strike,
)
from faguan_rules.standard.role import Role
from faguan_rules.standard.roles.wolf import EXPLODE, SELF_DESTRUCTION, died_in_the_night, explode
from faguan_rules.standard.state import (
    EXILE,
    Cause,
    Game,
    Kind,
    Player,
    Side,
)

# In his memory, each with its night.
_SEALS = "seals"
_DOOMED = "doomed"


def _seal(game: Game, apostle: Player, target: Seat) -> Strike:
    strike = explode(game, apostle, target)
    if died_in_the_night(game, apostle):
        return strike
    apostle.memory[_SEALS] = game.round + 1
    return replace(strike, shown={apostle.seat: apostle.role}, told="{by_shown}自爆，今夜好人的技能全部被封印。")


def _stays(game: Game, apostle: Player, turn: Turn) -> bool:
    if game.wolves() != [apostle.seat]:
        return False
    apostle.shown = apostle.role
    apostle.memory[_DOOMED] = game.round + 1
    game.day.anyone_left = True
    who = turn.roster.label(apostle.seat)
    story.publish(game, f"{who} 被放逐，翻牌是血月使徒：他是最后一只狼，今夜还能刀一人，天亮时出局。", turn)
    return True


def _passive(game: Game, apostle: Player) -> Iterator[Effect]:
    if apostle.memory.get(_SEALS) == game.round:
        good = tuple(player.seat for player in game.players if not player.wolf)
        yield Block(good, told="今夜你的技能被封印，不能使用。", why="好人的技能全部被血月封印")
    if apostle.memory.get(_DOOMED) == game.round:
        yield Doom(apostle.seat, Cause(EXILE.word))


def _play(mind: Mind) -> list[Move]:
    # As the last wolf he does better to be exiled.
    has_company = len(mind.team.intersection(mind.living)) > 1
    return tactics.naming(EXPLODE.name) if has_company and mind.outvoted else []


ROLE = Role(
    name="血月使徒",
    aliases=("赤月使徒",),
    nicknames=("血月",),
    kind=Kind.WOLF,
    side=Side.WOLVES,
    in_pack=True,
    text=(
        texts.CARD_KNIFE + "白天发言时可以私聊我「自爆」：亮明身份出局，当夜好人都不能使用技能。"
        "作为最后一只狼被放逐时，你还能再刀一夜，天亮时出局。"
    ),
    fine_print="最后那一夜天亮时达成狼人的获胜条件，仍算狼人胜。昨夜已出局再在竞选时自爆，只亮出「狼人」，没有封印。",
    skills=(replace(SELF_DESTRUCTION, key="seal", hint="自己出局，封印好人今夜的技能", strike=_seal, play=_play),),
    passive=_passive,
    stays_when_exiled=_stays,
)

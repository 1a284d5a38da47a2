"""奇迹商人, who gives one player a skill for one use."""

from collections.abc import Iterator

from msgspec.structs import replace

from faguan_engine.contract import Move, Offer, Turn, Verb
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard import tactics
from faguan_rules.standard.effects import (
    Check,
    Effect,
    Guard,
    Harm,
    Poison,
)
from faguan_rules.standard.role import Bearing, Role
from faguan_rules.standard.roles import guard, seer, witch
from faguan_rules.standard.skill import (
    NightSkill,
    not_oneself,
    wolf_or_good,
)
from faguan_rules.standard.state import (
    Cause,
    Game,
    Kind,
    Phase,
    Player,
    Use,
)
from faguan_rules.standard.verbs import CHECK

TRADE = Verb(
    "交易",
    "目标 查验|毒药|守护",
    "奇迹商人夜里送一人一次技能，全局一次；对方是狼则自己出局",
    "/交易 3 毒药",
    synonyms=("给", "送", "赠送", "卖"),
)
LUCK = Verb(
    "幸运",
    "目标",
    "幸运儿在深夜使用得到的查验、毒药或守护，全局一次",
    "/幸运 3",
    synonyms=("幸运技能", "用礼物"),
    declines=("不用", "先不用", "留着"),
)
_OTHER_WORDS = {"验": "查验", "查": "查验", "验人": "查验", "毒": "毒药", "守": "守护", "盾": "守护", "守卫": "守护"}
_OWNERS = {CHECK.name: seer.ROLE.name, witch.POISON.name: witch.ROLE.name, guard.GUARD.name: guard.ROLE.name}
_TRUSTED = 0.2


def _gift(key: str, name: str, hint: str, verb: Verb) -> NightSkill:
    def offer(game: Game, lucky: Player, usual: Offer) -> Offer:
        """A plain line may use the skill's usual word, unless that is already the player's own."""
        return usual if lucky.role == _OWNERS[verb.name] else replace(usual, synonyms=(verb.name, *verb.aliases))

    return NightSkill(
        key=key,
        verb=LUCK,
        hint=f"{hint}，只能用一次，也可以留到以后",
        part=Phase.LATE_NIGHT,
        spent=f"你得到的{name}已经用过了。",
        action=f"把得到的{name}用于",
        reminder=f"得到的{name}用在了 {{who}}。",
        when_gained=f"你是幸运儿，得到一次{name}：在任何一个深夜私聊我「幸运 3」，{hint}。",
        adjust=offer,
        play=lambda mind: [],
    )


def _play_guard(mind: Mind) -> list[Move]:
    checkers = [seat for seat in mind.believed_checkers() if seat in mind.targets(LUCK.name)]
    return mind.order(LUCK.name, mind.worth_protecting(checkers))


_GIFTS = {
    "查验": replace(
        _gift("lucky_check", "查验", "验一人，立刻出结果", CHECK),
        bars=(not_oneself,),
        answer=wolf_or_good,
        effects=lambda game, use: [Check(use.seat, use.fell_on)],
        play=lambda mind: mind.order(LUCK.name, mind.worth_checking(mind.targets(LUCK.name))),
    ),
    "毒药": replace(
        _gift("lucky_poison", "毒药", "毒死一人", witch.POISON),
        effects=lambda game, use: [Poison(use.seat, use.target)],
        play=lambda mind: mind.order(LUCK.name, tactics.sure_of(mind, LUCK.name)),
    ),
    "守护": replace(
        _gift("lucky_guard", "守护", "替一人挡今夜的刀", guard.GUARD),
        effects=lambda game, use: [Guard(use.target)],
        play=_play_guard,
    ),
}


def _effects(game: Game, use: Use) -> Iterator[Effect]:
    if game[use.target].wolf:
        yield Harm(use.seat, Cause("和狼交易"))


def _play(mind: Mind) -> list[Move]:
    """A wolf would cost it its life, so it waits for someone whom it trusts."""
    partner = mind.most_trusted(mind.targets(TRADE.name))
    if mind.guilt(partner) > _TRUSTED and not tactics.is_known(mind):
        return []
    return tactics.naming(TRADE.name, partner, "毒药" if partner in mind.believed_checkers() else "查验")


_TRADING = NightSkill(
    key="trade",
    verb=TRADE,
    hint="送一人一次技能，全局一次；他是狼则你出局",
    bars=(not_oneself,),
    spent="你已经交易过了。",
    adjust=lambda game, merchant, offer: replace(offer, words=tuple(_GIFTS), other_words=_OTHER_WORDS),
    effects=_effects,
    settles_with_part=True,
    reminder="你的交易：{who}。",
    play=_play,
)


def _deliver(game: Game, merchant: Player, turn: Turn) -> None:
    trade = merchant.use_in(_TRADING.key, game.round)
    if game.phase is Phase.LATE_NIGHT and trade and not game[trade.target].wolf:
        gift = _GIFTS[trade.word]
        game[trade.target].gained.append(gift.key)
        turn.tell(trade.target, gift.when_gained)


ROLE = Role(
    name="奇迹商人",
    nicknames=("商人",),
    kind=Kind.GOD,
    text=(
        "夜里可以私聊我「交易 3 查验」（或 毒药、守护），全局一次：他得到一次这个技能；"
        "他若是狼，则什么也得不到，你当夜出局。"
    ),
    fine_print=(
        "得到技能的人是幸运儿，不知道是谁送的。他在当夜或以后的深夜发「幸运 3」使用，不妨碍自己的技能。"
        "两个守护算一个，和解药同用仍是同守同救。和狼交易的商人守不住也救不了。"
    ),
    skills=(_TRADING,),
    lends=tuple(_GIFTS.values()),
    borrower="幸运儿",
    letters={Phase.LATE_NIGHT: 1},
    as_part_opens=_deliver,
    bearing=Bearing.OTHER_CHECKER | Bearing.SLAYER,
)

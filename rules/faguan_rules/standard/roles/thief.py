"""盗贼, who takes one of the two cards that were dealt to no seat."""

from msgspec.structs import replace

from faguan_engine.contract import Move, Offer, Turn, Verb
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard import tactics, texts
from faguan_rules.standard.role import Company, Role
from faguan_rules.standard.roles import seer, villager
from faguan_rules.standard.skill import FIRST_NIGHT_ONLY, NightSkill
from faguan_rules.standard.state import Card, Game, Kind, Phase, Player

STEAL = Verb(
    "盗取",
    "身份",
    "盗贼在首夜入夜时从两张底牌里选一张，有狼必须选狼",
    "/盗取 预言家",
    synonyms=("盗", "偷", "选", "拿"),
)
_OTHER_WORDS = {alias: role.name for role in (seer.ROLE, villager.ROLE) for alias in (*role.aliases, *role.nicknames)}


def _choices(game: Game) -> dict[str, Card]:
    wolves = [card for card in game.spares if card.kind is Kind.WOLF]
    return {card.role: card for card in wolves or game.spares}


def _offer(game: Game, thief: Player, offer: Offer) -> Offer:
    choices = _choices(game)
    by_place = dict(zip(("第一张", "第二张"), (card.role for card in game.spares), strict=True))
    other_words = {word: role for word, role in (_OTHER_WORDS | by_place).items() if role in choices}
    only_wolf = f"底牌里有狼，必须选狼：/{STEAL.name} {next(iter(choices))}"
    barred = {card.role: only_wolf for card in game.spares if card.role not in choices}
    return replace(offer, words=tuple(choices), other_words=other_words, barred_words=barred)


def _play(mind: Mind) -> list[Move]:
    return tactics.naming(
        STEAL.name, min(mind.sight.offers[STEAL.name].words, key=lambda role: role == mind.lore.villager)
    )


_STEALING = NightSkill(
    key="steal",
    verb=STEAL,
    hint="选一张底牌作你的身份",
    part=Phase.EARLY_NIGHT,
    nights=FIRST_NIGHT_ONLY,
    count=0,
    adjust=_offer,
    settles_with_part=True,
    play=_play,
)


def _take(game: Game, thief: Player, turn: Turn) -> None:
    if (game.phase, game.round) == (Phase.EARLY_NIGHT, 1) and thief.alive:
        choices = _choices(game)
        theft = thief.use_in(_STEALING.key, game.round)
        thief.become(choices[theft.word if theft else next(iter(choices))])


ROLE = Role(
    name="盗贼",
    kind=Kind.VILLAGER,
    text=(
        "首夜入夜时私聊我「盗取 身份」，从两张底牌里选一张作你的身份，当夜就能行动。"
        "有狼必须选狼；不选就拿狼，没有狼就拿第一张。"
    ),
    goal="随你拿到的牌",
    fine_print=(
        "14 张牌发给 12 人，底牌不会是盗贼、丘比特或两张狼，只有盗贼看得到。"
        "狼队在首夜的入夜结束后才见面。只能用于整副「盗贼丘比特」。"
    ),
    skills=(_STEALING,),
    letters={Phase.NIGHT: 1},
    company=Company.WHOLE_BOARD,
    spare_cards=2,
    never_spare=True,
    delays_pack=True,
    as_part_closes=_take,
    notes=lambda game, thief, roster: [texts.SPARES.format(cards="、".join(card.role for card in game.spares))],
)

"""丘比特, whose two lovers leave together, and may be a side of their own."""

from faguan_engine.contract import Turn, Verb
from faguan_rules.standard import story, tactics, texts
from faguan_rules.standard.effects import Bond
from faguan_rules.standard.role import Bearing, Role
from faguan_rules.standard.skill import FIRST_NIGHT_ONLY, NightSkill
from faguan_rules.standard.state import NOBODY, REMOVAL, Cause, Fates, Game, Kind, Phase, Player, Side

LINK = Verb(
    "连",
    "甲 乙",
    "丘比特在首夜入夜时把两人连为情侣",
    "/连 3 5",
    aliases=("连接",),
    synonyms=("链", "连情侣", "牵线", "撮合"),
)
HEARTBREAK = Cause("殉情", follows=True)

_LINKING = NightSkill(
    key="link",
    verb=LINK,
    hint="把两人连为情侣，只有今夜能连",
    part=Phase.EARLY_NIGHT,
    nights=FIRST_NIGHT_ONLY,
    count=2,
    settles_with_part=True,
    reminder="你连的是 {who}。",
    play=lambda mind: tactics.naming(LINK.name, *mind.sight.dice.sample(mind.targets(LINK.name), 2)),
)


def _lovers(game: Game) -> list[Player]:
    return [player for player in game.players if player.lover]


def _link(game: Game, cupid: Player, turn: Turn) -> None:
    link = cupid.use_in(_LINKING.key, game.round)
    if game.phase is not Phase.NIGHT or not link:
        return
    one, other = (game[seat] for seat in link.targets)
    one.lover = other.seat
    other.lover = one.seat
    if one.wolf and other.wolf:
        cupid.joined = Side.WOLVES
    elif one.wolf or other.wolf:
        cupid.joined = one.joined = other.joined = Side.LOVERS
    for lover in (one, other):
        turn.tell(lover.seat, texts.LINKED.format(who=turn.roster.label(lover.lover)))


def _unlink_if_removed(game: Game, cupid: Player, fates: Fates, turn: Turn) -> None:
    lovers = _lovers(game)
    if any(REMOVAL in fates.get(lover.seat, ()) for lover in lovers):
        for player in (cupid, *lovers):
            player.lover = NOBODY
            player.joined = None
        story.record(game, ["情侣的连接解除"], turn)


ROLE = Role(
    name="丘比特",
    kind=Kind.GOD,
    text="首夜入夜时私聊我「连 3 5」，把两人连为情侣，可以连自己：一人出局，另一人随之殉情。不发就没有情侣。",
    goal="随情侣，但不会有人告诉你他们是哪一方：都是好人随好人，都是狼随狼；一狼一好人则你们三人自成一方，要让其他人全部出局",
    fine_print=(
        "情侣只知道对方是谁，不能密谈；殉情的人不能开枪。一狼一好人的情侣都在场时，好人和狼人都不能获胜。"
        "丘比特不论随哪一方都算神。情侣被法官移出，连接解除。有丘比特的局不能交牌。"
    ),
    skills=(_LINKING,),
    letters={Phase.NIGHT: 2},
    never_spare=True,
    bars_concession=True,
    bonds=lambda game, cupid: [Bond(lover.seat, lover.lover, HEARTBREAK) for lover in _lovers(game)],
    as_part_opens=_link,
    after_exits=_unlink_if_removed,
    facts=lambda game, cupid: {"dear": [lover.seat for lover in _lovers(game)]},
    bearing=Bearing.BINDER,
)

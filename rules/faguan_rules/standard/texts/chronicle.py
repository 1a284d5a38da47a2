"""What happened and why, for the judge and for `/复盘`."""

from collections.abc import Mapping

from faguan_engine.contract import Roster, Seat

NIGHT = "第{round}夜"
DAY = "第{round}天"
PK = "第{round}天PK"
ELECTION = "警长"
RUNOFF = "警长PK"
ORDER = "{who}{verb} {target}"
OUT = "{who}出局：{why}"
NO_SHOT = "，不能开枪"
PEACEFUL = "平安夜"
CAUSES = {
    "knife": "被刀",
    "poison": "被毒",
    "charm": "随狼美人殉情",
    "exile": "被放逐",
    "shot": "中枪",
    "explosion": "自爆",
    "taken_along": "被白狼王带走",
    "duel": "决斗落败",
    "removal": "被法官移出",
}
PROTECTION = {  # by whether the knife's target was guarded, and healed
    (True, False): "{who} 被守卫守住",
    (False, True): "{who} 被解药救下",
    (True, True): "{who} 同守同救，守护和解药互相抵消",
}


def pack(choices: Mapping[Seat, Seat], knifed: Seat, roster: Roster) -> str:
    told = f"狼队刀 {roster.label(knifed)}" if knifed else "狼队空刀"
    if len(set(choices.values())) == 1:
        return told
    each = "，".join(f"{wolf}号选{target}号" if target else f"{wolf}号选空刀" for wolf, target in choices.items())
    return f"{told}（{each}）"

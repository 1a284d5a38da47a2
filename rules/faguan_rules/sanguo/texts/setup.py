"""The summary and /规则."""

from collections.abc import Sequence

from faguan_rules.sanguo.deck import CAST, MAX_HP, START_HP, Rank

KINGDOM_MISSING = "这副牌里没有{kingdom}国的人，一开局就会结束。魏、蜀、吴每国至少要有一人。"

_RANKS = {
    Rank.LORD: "征才（列至多三人，招到其中第一位无阵营的谋士为止；几国都列的人作废）；"
    "劝降（同一人累计三次即归顺，对主帅和无阵营者无效）；"
    "称臣（一次，该国当夜的攻击和次日的票对本国无效，自己亮明身份）",
    Rank.VANGUARD: "攻击（扣 3）；防御（挡下一人当夜的伤害）；主帅出局后继承其技能",
    Rank.WARRIOR: "攻击（扣 2）；救援（加 1）",
    Rank.LADY: "查探（别国一人的生命）；会心一击（扣 1，防御挡不住）",
    Rank.STRATEGIST: "被征才前没有技能，夜里的伤害变成生命；之后都能破解（一人当夜技能失效），"
    "另有郭嘉离间（三人次日的票不计）、诸葛亮火攻（三人各扣 1）、周瑜补给（三人各加 1）",
}


def summary(characters: Sequence[str]) -> str:
    ladies = any(CAST[name].rank is Rank.LADY for name in characters)
    return "魏蜀吴三国混战，生命值保密，争夺三位谋士" + ("" if ladies else "；没有女将")


def rules(characters: Sequence[str], *, reveal: bool) -> str:
    ranks = dict.fromkeys(CAST[name].rank for name in characters)
    return "\n".join(
        [
            "【三国】魏、蜀、吴三国各自认识本国成员，三位谋士起初没有阵营。生命扣到 0 即出局；剩多少只有法官知道。",
            *(f"· {rank}（生命 {START_HP[rank]}，上限 {MAX_HP[rank]}）：{_RANKS[rank]}" for rank in ranks),
            "夜里私聊下指令，技能可以同时用，天亮前可以改；也可以填表替全国下，本人的指令优先。",
            "结算顺序：破解、称臣、伤害与治疗、查探、出局、征才与劝降。",
            "白天投票，得票前三名依次扣 3、2、1 点，同票的都按较高名次扣，没有 PK。",
            f"出局{'' if reveal else '不'}公布角色，没有遗言。被劝降的人当天可以 /拒降，为故国阵亡。",
            "一国全灭或主帅投降时，另两国依次比：存活人数、主帅是否存活、先锋是否存活、总生命、各职位的生命；"
            "全都相同为平局。",
        ]
    )

"""Announcements and private news as nights and days open and close."""

from collections.abc import Iterable

from faguan_rules.sanguo.deck import Kingdom, Rank

VOTES_HURT = "得票前三名依次扣 3、2、1 点生命。"

FALLEN = "出局：{who}。"
NOBODY_FELL = "天亮了，昨夜无人出局。"
SUBMITTED = "{who}代表{kingdom}国称臣。"
SUBMITTED_NOTE = "第{round}夜：称臣"
TURNED = "{who} 被劝降，归入{kingdom}国。"
TURNED_NOTE = "第{round}夜：被劝降，归入{kingdom}国"
HURT = "扣 {loss} 点生命：{who}"
NOBODY_HURT = "没有人因投票扣生命。"

SCOUTED = "查探结果：{who} 的生命是 {hp}。"
SCOUTED_NOTHING = "昨夜的查探没有结果。"
RECRUITED = "征才成功：{who}加入本国。"
RECRUITED_NOBODY = "昨夜的征才没有招到人。"
JOINED_BY_PLEA = "劝降成功：{who}加入本国。"
YOU_WERE_RECRUITED = "你被{kingdom}国征才，今夜起可以用技能，现在就可以和队友 /密谈。这件事只有本国知道。"
YOU_TURNED = "你被劝降，现在属于{kingdom}国，/密谈 也改发给新的队友。"
DEMOTED = "你不再是先锋，改任武将，技能是攻击和救援。"
MAY_DEFY = "不愿归降，可以在今天结束前发 /拒降，为{kingdom}国阵亡。"

ENDING = "终局"
DRAW = "平局"
WIPED_OUT = "{kingdoms}全军覆没。"
SURRENDERED = "{kingdom}国投降。"
COMPARED = "{first}国对{second}国：{steps}。"
MEASURE = "{measure} {first} 比 {second}"
MEASURES = ("存活人数", "主帅存活", "先锋存活", "总生命", *(f"{rank}生命" for rank in Rank))
WINNER_AWARD = "获胜国"
OTHER_AWARD = "参战"


def kingdoms(named: Iterable[Kingdom]) -> str:
    return "、".join(f"{kingdom}国" for kingdom in named)

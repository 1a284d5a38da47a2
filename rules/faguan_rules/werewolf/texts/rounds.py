"""Phases, results and the chronicle."""

from faguan_rules.werewolf.state import Due

ELECTION = "选村长"
SUCCESSION = "村长继任"
PACK = "狼人"
PARITY = "狼人的人数已不少于其他人。"
LOVERS_WIN = "情侣获胜"

ELECTION_OPENS = "【选村长】想当村长的请在群里拉票，今天没有人出局。\n私聊我 /选村长 座位号 投暗票，不能选自己。"
MIDDAY_IS = "传位的期限：{when}"
MAYOR_IS = "村长：{who}，一票算两票。"

ELECTOR = "你的村长票投给了 {who}。"
FIRST_WOLF = "{wolf} 把狼队的村长票投给了 {who}。全队只算这一票。"
LATE_WOLF = "你的村长票投给了 {who}，但狼队只算最先投的那一票。"
ABSTAINED = "你已弃权，不参加村长的投票。"
ELECTED = "{who} 当选村长，投票时一票算两票。"
ELECTED_BY_LOT = "没有有效票，抽签决定 {who} 任村长，投票时一票算两票。"
DUE = {Due.DAWN: "下次天亮前", Due.MIDDAY: "白天过半前"}
NAME_AN_HEIR = "村长 {who} 请在{due}私聊我 /传位 座位号，过时抽签。"
BEQUEATHED = "已传位给 {who}。"
HEIR_NAMED = "{old} 把村长传给了 {who}。"
HEIR_DRAWN = "抽签决定 {who} 接替 {old} 任村长。"

LAST_WORDS = "{who} 可在今天截止前留一条遗言。"
OUT = "出局：{who}。"
FOLLOWS = "{who} 随之出局。"
NOBODY_OUT = "无人出局。"

NO_WOLVES = "狼人已全部出局。"
NO_VILLAGERS = "村民已全部出局。"
NO_SPECIALS = "特殊身份已全部出局。"
ONLY_LOVERS = "场上只剩一对情侣。"

FATE = "{who}出局：{causes}"
BITTEN = "被狼人杀死"
OVERDOSED = "遭狼人袭击，同时被守护和好药所救"
POISONED = "被女巫毒死"
TAKEN = "被猎人带走"
HEARTBREAK = "殉情"
VOTED_OUT = "得票最多"
SCAPEGOATED = "平票，替罪"
BLASTED = "爆匪"
IN_BRIEF = {
    BITTEN: "被刀",
    OVERDOSED: "同守同救",
    POISONED: "被毒",
    TAKEN: "被带走",
    VOTED_OUT: "被投出",
    SCAPEGOATED: "替罪",
}
SEEN = "先知（{seer}）验出 {who} 是「{answer}」"
SAVED = "{who} 躲过了狼人的袭击。"
WOUNDED = "大树 {who} 失去一条命。"
TREE_FELL = "从下一阶段起，好人的技能全部失效。"
WITHERED = "大树已出局，好人的技能都不生效。"
LIST_GOVERNS = "替罪羊指定，只计这些人的票：{listed}"


def with_role(who: str, role: str) -> str:
    return f"{who}（{role}）"

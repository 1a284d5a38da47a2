"""What the group hears as phases open and close."""

from collections.abc import Iterable

TITLES = {
    "night": "第{round}夜",
    "late_night": "第{round}夜 深夜",
    "nomination": "第{round}天 上警",
    "campaign": "第{round}天 竞选发言",
    "election": "第{round}天 警长投票",
    "parting": "第{round}天 遗言",
    "speech": "第{round}天 发言",
    "vote": "第{round}天 放逐投票",
    "pk_debate": "第{round}天 PK发言",
    "pk_vote": "第{round}天 PK投票",
}
RUNOFF_TITLES = {"campaign": "第{round}天 警长PK发言", "election": "第{round}天 警长PK投票"}
OPENING = "【{title}】{text}"

NIGHT_FALLS = "天黑请闭眼。夜里有行动的请私聊我。"
WITCH_WAKES = "女巫请睁眼。"

NOMINATE = "先选警长，再公布昨夜的结果。要竞选的发「上警」，群里或私聊都行。"
CAMPAIGN = "顺序：{order}。不选了发「退水」。"
ELECT = "请 {voters} 发「投 座位号」或「弃权」，群里或私聊都行。\n可投：{who}"

LAST_WORDS = "请 {who} 留遗言，有技能先私聊我发动，结束发「过」。"
NO_LAST_WORDS = "{who} 没有遗言。有技能先私聊我发动，结束发「过」。"
BADGE_DUE = "\n警长请先发 /警徽 座位号 移交，或 /撕警徽。"
ARMED = "你出局了，可以开枪。"
UNARMED = "你出局了，这次不能开枪。"
FOLLOWS = "{who} 随之出局。"

SPEECH = "顺序：{order}。"
SHERIFF_MAY_TURN = {False: "警长要换方向请现在发 /发言顺序 逆。", True: "警长要换方向请现在发 /发言顺序 顺。"}
SPEECH_RESUMES = "继续发言，顺序：{order}。"
VOTE = "请发「投 座位号」或「弃权」，群里或私聊都行，全员投完就开票。\n可投：{who}"
DEBATE = "平票，请 {order} 再发言一轮。"
PK_VOTE = "请平票以外的人发「投 座位号」或「弃权」。\n可投：{who}"

EXILED = "{who} 被放逐。"
SPARED = "{who} 翻牌，是白痴：留在场上，此后不能投票。"
NO_VOTES = "没有人得票，今天无人被放逐。"
TIED_AGAIN = "再次平票，今天无人被放逐。"
NOBODY_TO_DECIDE = "平票无法再投，今天无人被放逐。"

ENDING = "结局"
NO_WOLVES = "狼全部出局。"
NO_GOOD = "好人全部出局，狼队获胜。"
NO_GODS = "神全部出局，狼队屠边。"
NO_VILLAGERS = "平民全部出局，狼队屠边。"
STALEMATE = "连续三个昼夜无人出局。"


def dawn(dead: str) -> str:
    return f"天亮了，昨夜出局：{dead}。" if dead else "天亮了，昨夜是平安夜。"


def order(seats: Iterable[int]) -> str:
    return "、".join(map(str, seats)) + "号"

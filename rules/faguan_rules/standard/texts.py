"""What players read in 标准狼人杀."""

from collections.abc import Iterable, Mapping, Sequence

from faguan_engine.contract import Roster, Seat

# The role cards: what to send, and when.

_KNIFE = "每夜私聊我「刀 3」选目标，以多数狼的选择为准；「放弃」是空刀。\n"
_EXPLODE = "白天发言时可以私聊我「自爆」，自己出局并结束白天。"

WOLF = _KNIFE + _EXPLODE
WOLF_KING = _KNIFE + "出局后可以私聊我「开枪 3」带走一人，被毒则不能。白天发言时也可以「自爆」，但不能开枪。"
WHITE_WOLF_KING = _KNIFE + "白天发言时可以私聊我「自爆 3」，带一人一起出局并结束白天。"
WOLF_BEAUTY = _KNIFE + "每夜还可以私聊我「魅惑 3」：你出局时，最近被魅惑的人随你出局。不能自爆，也不能被刀。"
SEER = "每夜私聊我「验 3」，立刻得知他是好人还是狼人。"
WITCH = "狼人行动后的深夜，我会私聊你：回「救」救下被刀的人，或「毒 3」毒死一人。两瓶药各用一次，一夜只能用一瓶。"
HUNTER = "出局后可以私聊我「开枪 3」带走一人，被毒则不能。"
IDIOT = "被放逐时自动翻牌，留在场上继续发言，但不能再投票。"
KNIGHT = "白天发言时可以私聊我「决斗 3」，全局一次：他是狼则他出局并入夜，否则你出局。"
GUARD = "每夜私聊我「守 3」替一人挡刀，可以守自己，不能连续两夜守同一人。"
VILLAGER = "夜里不用行动。白天听发言、找狼，把票投给他。"

SIDES = {"好人方": "好人方", "杀手方": "狼队，即杀手方"}
GOOD_GOAL = "狼全部出局"
WOLVES_GOALS = {"屠边": "神或平民任一类全部出局（屠边）", "屠城": "好人全部出局（屠城）"}
SELF_HEAL = {"首夜": "只有首夜可以自救", "不可": "不能自救", "可以": "可以自救"}

# What happened and why, for the judge and for `/复盘`.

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


# The words in which computers hear and speak of the roles.

VILLAIN = "狼"
CHECK = "验"
KILL = "刀"
CLAIMS = {
    "预言家": "预言家",
    "预言": "预言家",
    "先知": "预言家",
    "女巫": "女巫",
    "猎人": "猎人",
    "守卫": "守卫",
    "白痴": "白痴",
    "白神": "白痴",
    "骑士": "骑士",
    "平民": "平民",
    "村民": "平民",
    "民": "平民",
}

# What is said of the judge's rulings.

LAPSED = "{who} 已出局，你对他的指令作废了。"
VOTE_AGAIN = "投给他的票作废，可以重投。"
BALLOT_LAPSED = "{who} 已出局，你投给他的票作废了，请重投。"

NO_OPEN_VOTE = "现在没有进行中的投票。要改已经截止的投票，请先 /回退。"
DESK_NO_VOTER = "{who} 这一轮没有投票权。"
DESK_NO_CANDIDATE = "这一轮不能投给 {who}。"
NO_BALLOT = "{who} 还没有投票。替他投请发 /代投 {seat} 目标。"
VOIDED = "法官改判：{who} 的票无效。"
VALIDATED = "法官改判：{who} 的票有效。"

# Hints, reminders, and why a verb is closed.

HINTS = {
    "刀": "选今晚刀谁，可以改",
    "验": "验一人，立刻出结果",
    "守": "守一人",
    "魅惑": "魅惑一名好人",
    "救": "用解药救他",
    "毒": "毒死一人；不用药就不必回复",
    "开枪": "带走一人",
    "自爆": "自己出局，结束白天",
    "决斗": "他是狼则他出局，否则你出局",
}
TAKE_ALONG = "带一人一起出局，结束白天"
NO_KNIFE = "空刀"
END_PARTING = "结束，之后不能再用技能或移交警徽"

WHEN = {
    "刀": "现在不能刀人，要等下一个夜晚。",
    "验": "现在不能验人，要等下一个夜晚。",
    "守": "现在不能守人，要等下一个夜晚。",
    "魅惑": "现在不能魅惑，要等下一个夜晚。",
    "救": "深夜才能用药，到时我会私聊你。",
    "毒": "深夜才能用药，到时我会私聊你。",
    "开枪": "只有在自己刚出局的遗言时间才能开枪。",
    "自爆": "只有轮流发言的时候才能自爆。",
    "决斗": "只有白天轮流发言的时候才能决斗，竞选和 PK 时不行。",
}
SPENT = {"救": "解药已经用过了。", "毒": "毒药已经用过了。", "开枪": "你已经开过枪了。", "决斗": "你已经决斗过了。"}

YOU_ARE_OUT = "你已出局。"
NOT_YOURSELF = "不能选自己，请换一个目标。"
NOT_THE_BEAUTY = "不能刀狼美人，请换一个目标。"
NOT_A_WOLF = "不能魅惑狼，请换一个目标。"
CHECKED_ALREADY = "今夜已经验过了，不能改。"
GUARDED_LAST_NIGHT = "不能连续两夜守同一人，请换一个目标。"
NOBODY_TO_HEAL = "今夜没有人需要救。"
NO_SELF_HEAL = "今夜不能自救。"
OFFERS_UNARMED = "你这样出局不能开枪。"
ASLEEP = "现在不用你行动。"

NO_NOMINATION = "现在不是上警的时间。"
NO_CAMPAIGN = "只有上警和竞选发言时才能退水。"
OFFERS_NO_CANDIDATE = "你不是候选人。"
NO_BADGE_TO_PASS = "只有刚出局的警长才能移交或撕掉警徽。"
NOT_THE_SHERIFF = "只有在场的警长才能决定发言顺序。"

NO_VOTE_NOW = "现在还不能投票，等发言结束。"
OFFERS_RAN = "上过警的人不能投警长票。"
OFFERS_TIED = "平票的人不参加 PK 投票。"
OFFERS_SPARED = "翻牌的白痴不能投票。"
SPARED_TARGET = "翻牌的白痴不能被投票，请换一个目标。"
SPARED_HEIR = "翻牌的白痴不能拿警徽，请换一个目标。"
ABSTAIN_INSTEAD = "现在是投票时间，不投人请发 /弃权。"

NOTHING_TO_FORGO = "现在没有可以放弃的行动。"
PASSED_ALREADY = "你已经发过「过」了。"
NOT_YOUR_TURN = "现在是 {who} 发言。"
NOT_SPEAKING = "现在不是你发言。"

ACT = "你今夜还没有行动。"
DECIDE = "要竞选警长请发 /上警。"
TAKE_LEAVE = "你的遗言时间快到了，结束请发「过」。"
SPEAK = "轮到你在群里发言了，说完发「过」。"
CAST = "你还没有投票：/投票 座位号，或 /弃权。"

# Receipts, and what a player learns at night.

IS_WOLF = "狼人"
IS_GOOD = "好人"
CHECKED = "查验结果：{who} 是{answer}。"

TAKEN = "已记下：今夜{verb} {who}。"
ONE_POTION = "一夜只能用一瓶药，刚才的「{verb}」取消了。"
FORGONE = "已记下：今夜不行动。"
NO_CHARM = "已记下：今夜不魅惑。"
STILL_STANDS = "好的。今夜仍是{verb} {who}。"
NOTHING_TO_DECLINE = "不发动的话不用告诉我。"
DONE_TONIGHT = "好的。已发的指令仍然有效，到时间才天亮。"

KNIFED = "今夜被刀的是 {who}。"
KNIFED_HERSELF = "今夜被刀的是你（{who}），你不能自救。"
NOBODY_KNIFED = "今夜没有人被刀。"

FORGONE_IN_PARTING = "好的。结束请发「过」。"
PASS_ALONE = "{who}：要结束请单独发一个「过」，之后不能再用技能或移交警徽。"
AWAITED = "{who} 结束了，还在等 {others}。"
ANNOUNCED = "已在群里公布。"


def _knife(target: Seat, roster: Roster) -> str:
    return f"刀 {roster.label(target)}" if target else "空刀"


def own_choice(target: Seat, roster: Roster) -> str:
    return f"已记下：你选择{_knife(target, roster)}。"


def choice(wolf: Seat, target: Seat, roster: Roster) -> str:
    return f"【狼队】{roster.label(wolf)} 选择{_knife(target, roster)}。"


def knife_stands(target: Seat, roster: Roster) -> str:
    return f"意见不一，目前算{_knife(target, roster)}。"


# What the group hears as phases open and close.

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

ROUNDS_LAST_WORDS = "请 {who} 留遗言，有技能先私聊我发动，结束发「过」。"
NO_LAST_WORDS = "{who} 没有遗言。有技能先私聊我发动，结束发「过」。"
BADGE_DUE = "\n警长请先发 /警徽 座位号 移交，或 /撕警徽。"
ARMED = "你出局了，可以开枪。"
ROUNDS_UNARMED = "你出局了，这次不能开枪。"
FOLLOWS = "{who} 随之出局。"

SPEECH = "顺序：{order}。"
SHERIFF_MAY_TURN = {False: "警长要换方向请现在发 /发言顺序 逆。", True: "警长要换方向请现在发 /发言顺序 顺。"}
SPEECH_RESUMES = "继续发言，顺序：{order}。"
VOTE = "请发「投 座位号」或「弃权」，群里或私聊都行，全员投完就开票。\n可投：{who}"
DEBATE = "平票，请 {order} 再发言一轮。"
PK_VOTE = "请平票以外的人发「投 座位号」或「弃权」。\n可投：{who}"

EXILED = "{who} 被放逐。"
ROUNDS_SPARED = "{who} 翻牌，是白痴：留在场上，此后不能投票。"
ROUNDS_NO_VOTES = "没有人得票，今天无人被放逐。"
ROUNDS_TIED_AGAIN = "再次平票，今天无人被放逐。"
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


# What is said of the game before it is dealt, and by `/规则`.

SUMMARY = "预女猎白等常见板子，有警长，轮流发言"
ONE_SIDED = "配置里至少要有一只狼和一名好人。"

RULES = """【标准狼人杀】狼人夜里刀人，好人白天投票放逐。
夜里：有技能的私聊我行动，女巫在深夜单独行动。
第一天：有警长的局先「上警」竞选，再公布昨夜的结果。
白天：轮流发言，说完发「过」；然后投票，票最多的出局，平票 PK 一轮。
出局：有一段遗言时间，开枪、移交警徽都在这时。
胜负：狼全部出局，好人胜；屠边时神或平民任一类全部出局，屠城时好人全部出局，狼人胜。
细则：/规则 女巫（或其他角色）、/规则 板子、/规则 警长、/规则 投票、/规则 遗言、/规则 胜负"""

ROLE = "【{role}】{side}"
FINE_PRINT = {
    "狼人": "可以刀队友。意见持平时取最早的选择。竞选和 PK 发言时也能自爆，竞选时自爆则没有警长。",
    "狼王": "被决斗出局也不能开枪。开枪时不公布身份。出局时胜负已分则不再开枪。",
    "白狼王": "不带人的自爆只亮出「狼人」。被带走的人可以开枪。",
    "狼美人": "被决斗或被法官移出时不带人。只因魅惑出局的猎人不能开枪。",
    "预言家": "每夜只能验一次，不能改。各种狼的结果都是「狼人」。",
    "女巫": "解药还在才会得知谁被刀。同守同救的人会出局。默认不满 12 人时首夜可以自救，12 人起不能。",
    "猎人": "只因魅惑出局也不能开枪。开枪时不公布身份。出局时胜负已分则不再开枪。",
    "白痴": "翻牌后不能被投票，也不能拿警徽，仍算神。夜里被刀、被毒照常出局。",
    "骑士": "决斗会亮出身份。决斗输了，遗言之后继续发言。",
    "守卫": "挡不住毒药。同守同救的人会出局。",
}

BOARDS = "板子"
BOARD = "【{name}】{players}人：{deck}"
HOW_TO_OPEN = "开一局：/来一局 {name}"

SETUP_SHERIFF = "有警长"
NO_SHERIFF = "没有警长"
GOALS = {"屠边": "狼人屠边获胜", "屠城": "狼人屠城获胜"}
REVEAL = "出局公布身份"

TOPICS = {
    "警长": """【警长】第一天先竞选，再公布昨夜的结果。
发「上警」参选，发言结束前可以「退水」；没上过警的人投票。只剩一人直接当选；平票再来一轮，再平票则没有警长。
警长的放逐票算 1.5 票，最后发言，可以发 /发言顺序 逆 换方向。出局时 /警徽 3 移交或 /撕警徽，不移交就撕掉。""",
    "投票": """【投票】在群里或私聊发「投 3」「弃权」，截止前可以改；私聊投的票到截止才公开。全员投完立即开票。
票最多的出局。平票的人再发言一轮，由其他人在他们之间投票；再平票则无人出局。""",
    "遗言": """【遗言】刚出局的人都有同样的一段时间。白天出局和首夜出局的有遗言。
开枪、移交警徽都在这时。发「过」表示结束，之后不能再开枪或移交；都发了「过」就继续。""",
    "胜负": """【胜负】狼全部出局，好人胜。屠边：神或平民任一类全部出局，狼人胜。屠城：好人全部出局，狼人胜。
先判胜负再开枪；双方同时达成算狼人胜。连续三个昼夜无人出局是平局。""",
}

# What is said of the election and the badge.

YOU_RUN = "你上警了，截止时公布。反悔请发「退水」。"
RUNS = "{who} 上警。"
YOU_DECLINE = "你不上警，可以投警长票。"
DECLINES = "{who} 不上警。"
NOT_RUNNING = "你没有上警，不用退水。"
CANDIDATES = "上警的是：{who}。"
WITHDRAWS = "{who} 退水。"

ELECTED = "{who} 当选警长。"
UNOPPOSED = "{who} 是唯一的候选人，当选警长。"
SHERIFF_NO_CANDIDATE = "没有候选人，本局没有警长。"
SHERIFF_NO_VOTER = "没有人能投警长票，本局没有警长。"
SHERIFF_NO_VOTES = "没有人得票，本局没有警长。"
SHERIFF_TIED_AGAIN = "再次平票，本局没有警长。"
SWALLOWED = "竞选中止，本局没有警长。"

PASSED = "{who} 把警徽交给了 {heir}。"
TORN = "警徽已撕掉，此后没有警长。"

DOWNWARDS = "逆"
DIRECTION_WORDS = ("顺", "逆", "顺序", "逆序")
DIRECTIONS = {False: "顺序（座位号从小到大）", True: "逆序（座位号从大到小）"}
SAME_DIRECTION = "发言方向仍是{direction}。"
NEW_DIRECTION = "从下一次白天发言起改为{direction}。"
TURNED = "警长换了方向，重新开始发言：{order}。"

# What is said of shots, self-destruction and duels.

YOU_SHOT = "已向 {who} 开枪。结束请发「过」。"
SHOT = "{shooter} 开枪带走了 {who}。"

YOU_EXPLODED = "你自爆了，请到群里留遗言。"
EXPLODED = "{wolf}自爆。"
TOOK = "{wolf}自爆，带走了 {who}。"

YOU_DUEL = "已向 {who} 发起决斗，结果见群里。"
DUEL = "骑士 {knight} 与 {who} 决斗。"
DUEL_WON = "{who}出局。"
DUEL_LOST = "对方是好人，{who}出局。"

# The words of `/状态`, `/身份` and `/局面`.

VIEWS_SHERIFF = "警长"
RUNNING = "上警"
NO_VOTE = "无投票权"
VIEWS_LAST_WORDS = "遗言"

VIEWS_TIED = "平票：{who}"
PARTING = "还没发「过」：{who}"

YOU_ARE = "你是{role}（{side}）。"
PACK = "狼队"
LONE_WOLF = "你是唯一的狼。"
TALK_AT_NIGHT = "狼队只能在夜里密谈，这条没有发出。"
POTIONS = {"救": "解药", "毒": "毒药"}
GUARDED = "上一次守的是 {who}。"
CHARMED = "最近魅惑的是 {who}。"

VIEWS_RAN = "已上警：{who}"
UNTOLD = "尚未公布：{line}"


def potions(left: Sequence[str]) -> str:
    return f"还有{'和'.join(left)}，" if left else "药已用完，"


# Receipts for ballots, and the count.

RESULT = "【{title} 结果】"
VOTES = "{who}（{count:g}票）← {voters}"
ABSTAINED = "弃权：{voters}"
SECRET = "已私聊投票：{voters}"
VOID = "废票：{voters}"
MISSING = "未投：{voters}"


def seats(voters: Iterable[Seat], sheriff: Seat = 0) -> str:
    return "、".join(f"{seat}号（警长）" if seat == sheriff else f"{seat}号" for seat in voters)


def _choice(target: Seat, roster: Roster) -> str:
    return f"投 {roster.label(target)}" if target else "弃权"


def ballot(voter: Seat, target: Seat, roster: Roster) -> str:
    return f"{roster.label(voter)} {_choice(target, roster)}。"


def own_ballot(target: Seat, roster: Roster) -> str:
    return f"已记下：你{_choice(target, roster)}。"


def note(title: str, target: Seat, roster: Roster) -> str:
    return f"〔{title}〕{_choice(target, roster)}"

"""What players read in 标准狼人杀. A role's own wording is in its file."""

from collections.abc import Iterable, Mapping

from faguan_engine.contract import Roster, Seat

# What several role cards say.

CARD_KNIFE = "每夜私聊我「刀 3」选目标，以多数狼的选择为准；「放弃」是空刀。\n"
CARD_EXPLODE = "白天发言时可以私聊我「自爆」，自己出局并结束白天。"
CARD_LONE = "你和狼队互不相识，不能密谈，也不能自爆。狼队全部出局后，从下一夜起由你私聊我「刀 3」刀人。"

GOOD_GOAL = "狼全部出局"
WOLVES_GOALS = {"屠边": "神或平民任一类全部出局（屠边）", "屠城": "好人全部出局（屠城）"}
SELF_HEAL = {"首夜": "只有首夜可以自救", "不可": "不能自救", "可以": "可以自救"}


YOU_ARE = "你是{role}。"


def side(*, wolf: bool, in_pack: bool) -> str:
    if not wolf:
        return "好人方"
    return "狼队" if in_pack else "狼人方，不和狼队见面"


# What happened and why, for the judge and for `/复盘`.

NIGHT = "第{round}夜"
DAY = "第{round}天"
PK = "第{round}天PK"
ELECTION = "警长"
RUNOFF = "警长PK"
ORDER = "{who}（{role}）{action} {targets}"
FELL_ON = "，因交换查到 {who}"
WAS_TOLD = "，得知「{answer}」"
BECAME = "{who} 由{was}变成{role}"
MODEL_GIVEN = "{chooser}没有选，榜样是 {who}"
AWAITS_DAWN = "{who}{why}，竞选之后才公布和生效"
OUT = "{who}出局：{why}"
NO_SHOT = "，不能开枪"
PEACEFUL = "平安夜"
BY_KNIFE = "被刀"
BY_POISON = "被毒"
BY_EXILE = "被放逐"
BY_REMOVAL = "被法官移出"

STORY_NO_KNIFE = "狼队因此不能刀人"
STORY_SWAPPED = "{who} 被交换"
STORY_KNIFE_FELL = "因交换，刀落到 {who}"
STORY_POISON_FELL = "因交换，毒落到 {who}"
STORY_MASKED = "{who} 戴着面具，在舞池里算作另一方"
STORY_ONE_SIDE = "舞池里的 {who} 算作同一方，没有人落单"
STORY_REFLECTED = "{who} 的技能被反弹到自己身上"
STORY_MIRROR_SPENT = "反伤已经用过，{who} 不受反伤"
PROTECTION = {  # by whether the knife's target was guarded, and healed
    (True, False): "{who} 被守住",
    (False, True): "{who} 被解药救下",
    (True, True): "{who} 同守同救，守护和解药互相抵消",
}


def knifing(who: str, choices: Mapping[Seat, Seat], knifed: Seat, roster: Roster) -> str:
    told = f"{who}刀 {roster.label(knifed)}" if knifed else f"{who}空刀"
    if len(set(choices.values())) == 1:
        return told
    each = "，".join(f"{wolf}号选{target}号" if target else f"{wolf}号选空刀" for wolf, target in choices.items())
    return f"{told}（{each}）"


# The words in which computers hear and speak of the roles.

VILLAIN_WORD = "狼"
CHECK_WORD = "验"
KILL_WORD = "刀"

# What is said of the judge's rulings.

VOTE_AGAIN = "投给他的票作废，可以重投。"
BALLOT_LAPSED = "{who} 已出局，你投给他的票作废了，请重投。"

NO_OPEN_VOTE = "现在没有进行中的投票。要改已经截止的投票，请先 /回退。"
HAS_NO_VOTE = "{who} 这一轮没有投票权。"
CANNOT_BE_VOTED_FOR = "这一轮不能投给 {who}。"
NO_BALLOT = "{who} 还没有投票。替他投请发 /代投 {seat} 目标。"
VOIDED = "法官改判：{who} 的票无效。"
VALIDATED = "法官改判：{who} 的票有效。"

# Hints, reminders, and why a verb is closed.

KNIFE_HINT = "选今晚刀谁，可以改"
MODEL_HINT = "选一人作榜样，只有今夜能选"
NO_KNIFE = "空刀"
WORDS_FOR_ELECTING = ("警徽", "警徽票", "警长票", "当警长", "做警长", "支持", "上", "选")
WORDS_FOR_EXILING = ("出", "放逐", "挂", "推", "票出", "抬走", "送")
END_PARTING = "结束，之后不能再用技能或移交警徽"

YOU_ARE_OUT = "你已出局。"
NOT_YOURSELF = "不能选自己，请换一个目标。"
NEVER_KNIFED = "不能刀{role}，请换一个目标。"
NOT_A_WOLF = "不能选狼队的人，请换一个目标。"
NO_REPEAT = "不能连续两夜选同一人，请换一个目标。"
NAMED_BEFORE = "每人全局只能选一次，请换一个没选过的。"
TOO_FEW_TARGETS = "可选的人不够了，不能再用这个技能。"
ANSWERED_ALREADY = "今夜已经验过了，不能改。"
NOT_YET = "第{night}夜起才能用「{verb}」，到时我会私聊你。"
FIRST_NIGHT_ONLY = "「{verb}」只能在首夜用，时间已经过了。"
KNIFE_IS_THE_PACKS = "狼队全部出局后，从下一夜起才由你刀人，到时我会私聊你。"
DISARMED = "你这样出局不能开枪。"
ASLEEP = "现在不用你行动。"

NO_NOMINATION = "现在不是上警的时间。"
NO_CAMPAIGN = "只有上警和竞选发言时才能退水。"
NOT_A_CANDIDATE = "你不是候选人。"
NO_BADGE_TO_PASS = "只有刚出局的警长才能移交或撕掉警徽。"
NOT_THE_SHERIFF = "只有在场的警长才能决定发言顺序。"

NO_VOTE_NOW = "现在还不能投票，等发言结束。"
RUNNERS_CANNOT_VOTE = "上过警的人不能投警长票。"
TIED_CANNOT_VOTE = "平票的人不参加 PK 投票。"
SPARED_CANNOT_VOTE = "翻牌的白痴不能投票。"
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


def not_now(verb: str, part: str, *, soon: bool) -> str:
    when = {"early_night": "入夜时", "night": "狼人行动时", "late_night": "深夜"}[part]
    return f"现在不能用「{verb}」，要等{'今夜' if soon else '下一夜'}的{when}，到时我会私聊你。"


# Receipts, and what a player learns at night.

IS_WOLF = "狼人"
IS_GOOD = "好人"
CHECKED = "查验结果：{who} 是{answer}。"

TAKEN = "已记下：今夜{order}。"
DISPLACED = "一夜只能用一瓶药，刚才的「{verb}」取消了。"
FORGONE = "已记下：今夜不行动。"
DECLINED = "已记下：今夜不{verb}。"
STILL_STANDS = "今夜仍是{order}。"
NOTHING_TO_DECLINE = "不发动的话不用告诉我。"
DONE_TONIGHT = "好的。已发的指令仍然有效，到时间才天亮。"

PACK_HAS_NO_KNIFE = "狼队今夜不能刀人。"
THE_KNIFE_IS_YOURS = "狼队已不在场，今夜由你刀人。"
YOU_ARE_NOW = "你现在是{role}。{card}"
LINKED = "你和 {who} 被连在了一起：一人出局，另一人随之殉情。详见 /身份。"
MODEL_ACTION = "选榜样"
MODEL_BY_DEFAULT = "你没有选，榜样是你的下一个座位：{who}。"

FORGONE_IN_PARTING = "好的。结束请发「过」。"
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
    "early_night": "第{round}夜 入夜",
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

NIGHT_FALLS = "天黑请闭眼。"
NIGHT_FALLS_EARLY = "天黑请闭眼。{roles}请先睁眼。"
WOLVES_WAKE = "狼人请睁眼。"
HOW_TO_ACT = "夜里有行动的请私聊我。"
HOW_TO_ACT_EARLY = "行动请私聊我。"
WAKE_LATE = "{roles}请睁眼。"
GROWLS = {True: "熊咆哮了。", False: "熊没有咆哮。"}

NOMINATE = "先选警长，再公布昨夜的结果。"
HOW_TO_RUN = "要竞选的发「上警」，群里或私聊都行。"
CAMPAIGN_RESUMES = "继续竞选，之后再公布昨夜的结果。候选人：{who}。不再发言。"
HOW_TO_WITHDRAW = "不选了发「退水」。"
HOW_TO_ELECT = "请 {voters} 发「投 座位号」或「弃权」，群里或私聊都行。\n可投：{who}"

LAST_WORDS = "请 {who} 留遗言。"
NO_LAST_WORDS = "{who} 没有遗言。"
HOW_TO_PART = "有技能先私聊我发动，结束发「过」。"
BADGE_DUE = "\n警长请先发 /警徽 座位号 移交，或 /撕警徽。"
ARMED = "你出局了，可以开枪。"
UNARMED = "你出局了，这次不能开枪。"
FOLLOWS = "{who} 随之出局。"

SPEECH = "顺序：{order}。"
SHERIFF_MAY_TURN = {False: "警长要换方向请现在发 /发言顺序 逆。", True: "警长要换方向请现在发 /发言顺序 顺。"}
SHERIFF_MAY_START_AT_THE_DEAD = "\n警长可以现在发 /发言顺序 死左 或 死右，从昨夜出局的人旁边开始。"
SPEECH_RESUMES = "继续发言，顺序：{order}。"
HOW_TO_VOTE = "请发「投 座位号」或「弃权」，群里或私聊都行，全员投完就开票。\n可投：{who}"
DEBATE = "平票，请 {order} 再发言一轮。"
PK_VOTE = "平票以外的人再投一次。"
HOW_TO_VOTE_AGAIN = "请发「投 座位号」或「弃权」。\n可投：{who}"

EXILED = "{who} 被放逐。"
NOBODY_EXILED = "没有人得票，今天无人被放逐。"
PK_TIED = "再次平票，今天无人被放逐。"
NOBODY_TO_DECIDE = "平票无法再投，今天无人被放逐。"

ENDING = "结局"
NO_WOLVES = "狼全部出局。"
NO_GOOD = "好人全部出局，狼队获胜。"
NO_GODS = "神全部出局，狼队屠边。"
NO_VILLAGERS = "平民全部出局，狼队屠边。"
ONLY_LOVERS = "场上只剩情侣一方。"
CONCEDED = "狼人交牌认输。"
STALEMATE = "连续三个昼夜无人出局。"


def dawn(dead: str) -> str:
    return f"天亮了，昨夜出局：{dead}。" if dead else "天亮了，昨夜是平安夜。"


def order(seats: Iterable[int]) -> str:
    return "、".join(map(str, seats)) + "号"


# What is said of the game before it is dealt, and by `/规则`.

SUMMARY = "预女猎白等三十多个板子，有警长，轮流发言"
ONE_SIDED = "配置里至少要有一只狼和一名好人。"
REPEATED_ROLES = "有{role}的配置里，只有狼人和平民可以不止一张：{repeated}请各留一张。"
ROLES_CLASH = "{roles}不能同场。{role}可以和这些板子里的身份搭配：{boards}。"
WHOLE_BOARD_ONLY = "{role}只能用于整副「{board}」（{deck}），不能自己配：请写 板子={board}。"
OWN_DECK = "配置"
AUTOMATIC = "自动"

RULES = """【标准狼人杀】狼人夜里刀人，好人白天投票放逐。
夜里：有技能的私聊我行动，轮到你时我会私聊你；女巫在最后的深夜行动。
第一天：有警长的局先「上警」竞选，再公布昨夜的结果。
白天：轮流发言，说完发「过」；然后投票，票最多的出局，平票 PK 一轮。
出局：有一段遗言时间，开枪、移交警徽都在这时。
胜负：狼全部出局，好人胜；屠边时神或平民任一类全部出局，屠城时好人全部出局，狼人胜。
细则：/规则 角色、/规则 女巫（或其他角色）、/规则 板子、/规则 警长、/规则 投票、/规则 遗言、/规则 胜负、/规则 交牌"""

ROLE = "【{role}】{side}"
ON_BOARDS = "板子：{boards}"
ROLES = "角色"
ROLE_LIST = "狼：{wolves}\n神：{gods}\n民：{villagers}\n看其中一个：/规则 魔术师"

BOARDS = "板子"
BOARD = "【{name}】{players}人：{deck}"
HOW_TO_OPEN = "开一局：/来一局 {name}"

WITH_SHERIFF = "有警长"
WITHOUT_SHERIFF = "没有警长"
GOALS = {"屠边": "狼人屠边获胜", "屠城": "狼人屠城获胜"}
WITH_REVEAL = "出局公布身份"
WITH_SPARES = "有 {count} 张底牌"
WITH_SECOND_CHANCE = "双爆吞警徽"
WITH_FROM_THE_DEAD = "可以死左死右"
WITH_CONCESSION = "狼人可以交牌"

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
    "夜晚": """【夜晚】最多分三段：入夜（恐惧、交换、连情侣、盗取）、狼人行动（刀和多数技能）、深夜（女巫等）。
有哪几段只看板子，每段都走满时间。
结算顺序：封技能、交换、查验、狼刀、毒药等伤害、反伤、随之出局。当夜出局的人当夜照样行动。""",
    **dict.fromkeys(
        ("吞警徽", "双爆", "单爆", "双爆吞警徽"),
        """【吞警徽】单爆：竞选时有狼自爆，本局就没有警长。
双爆：第一次自爆只把竞选推迟到第二夜之后，还在场的候选人不再发言，可以退水，然后投票。
再有狼自爆才没有警长。选项：吞警徽=双爆""",
    ),
    **dict.fromkeys(
        ("发言顺序", "警左警右", "警左", "警右", "死左死右", "死左", "死右"),
        """【发言顺序】警长发 /发言顺序 警右（顺，座位号从小到大）或 警左（逆），从自己旁边开始，自己最后发言。
死左死右=开 时，昨夜恰好一人出局，还可以发 死右 或 死左，从他旁边开始。
要在天亮后的遗言时间或第一位发言时发，只管当天。""",
    ),
    "交牌": """【交牌】交牌=开 时，狼可以在白天（竞选除外）私聊我「交牌」认输，反悔发「交牌 取消」，入夜作废。
在场的狼都交了，好人立即获胜；不和狼队见面的狼也要交。电脑狼跟随真人。有丘比特的局不能交牌。""",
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
NO_CANDIDATES = "没有候选人，本局没有警长。"
NO_VOTERS = "没有人能投警长票，本局没有警长。"
NOBODY_ELECTED = "没有人得票，本局没有警长。"
RUNOFF_TIED = "再次平票，本局没有警长。"
PUT_OFF = "竞选推迟到明天，再有狼自爆就没有警长。"
SWALLOWED = "竞选中止，本局没有警长。"

PASSED = "{who} 把警徽交给了 {heir}。"
TORN = "警徽已撕掉，此后没有警长。"

UPWARDS = "顺"
DOWNWARDS = "逆"
UP_FROM_THE_DEAD = "死右"
DOWN_FROM_THE_DEAD = "死左"
_UP = ("顺序", "警右", "右", "右边", "右手边", "往右", "顺时针", "正序", "正着", "顺着", "从小到大")
_DOWN = (
    "逆序",
    "警左",
    "左",
    "左边",
    "左手边",
    "往左",
    "逆时针",
    "倒序",
    "倒着",
    "逆着",
    "逆向",
    "反过来",
    "反着",
    "反向",
    "反方向",
    "往前",
    "从大到小",
)
OTHER_DIRECTION_WORDS = dict.fromkeys(_UP, UPWARDS) | dict.fromkeys(_DOWN, DOWNWARDS)
DIRECTIONS = {False: "顺序（座位号从小到大）", True: "逆序（座位号从大到小）"}
NOT_FROM_THE_DEAD = "现在不能死左死右：须昨夜恰好一人出局，最晚在第一位发言时定，一天只能重排一次。"
FROM_THE_DEAD_IS_OFF = "本局没有死左死右，只能发 /发言顺序 顺 或 逆。"
SAME_DIRECTION = "发言方向仍是{direction}。"
NEW_DIRECTION = "从下一次白天发言起改为{direction}。"
FROM_THE_DEAD = "今天从 {who} 旁边开始发言，{direction}。"
TURNED = "警长换了方向，重新开始发言：{order}。"

# Conceding.

TAKING_BACK = ("取消", "撤回", "撤销", "反悔")
HOW_TO_CONCEDE = "认输请发 /交牌，反悔请发 /交牌 取消。"
CONCESSION_IS_OFF = "本局不能交牌，开局时写 交牌=开 才可以。"
NO_CONCESSION_WITH = "有{role}的局不能交牌。"
CONCEDE_BY_DAY = "白天的遗言、发言和投票时才能交牌，夜里和竞选时不行。"
YOU_CONCEDE = "已记下：你同意交牌，入夜前有效。在场的狼都同意，游戏就结束；反悔发 /交牌 取消。"
YOU_TAKE_IT_BACK = "已记下：你不交牌。"
MATE_CONCEDES = "【狼队】{who} 想交牌。同意请发 /交牌。"
MATE_TAKES_IT_BACK = "【狼队】{who} 不交牌了。"
MAY_CONCEDE = "想认输可以在白天私聊我「交牌」。"
HAVE_CONCEDED = "已同意交牌：{who}"

# The words of `/状态`, `/身份` and `/局面`.

TAG_SHERIFF = "警长"
TAG_RUNNING = "上警"
TAG_NO_VOTE = "无投票权"
TAG_SILENCED = "被禁言"
TAG_WAS = "原为{role}"
TAG_LOVER = "情侣是{seat}号"
TAG_HIDDEN = "隐藏中"
TAG_BLOCKED = "今夜没有技能"
TAG_REFLECTED = "反伤已用"
TAG_CURSED = "被诅咒"
TAG_CONCEDED = "同意交牌"
TAG_LAST_WORDS = "遗言"

TIED_ARE = "平票：{who}"
AT_THE_LAST_DAWN = "最近一次天亮时，"
STILL_PARTING = "还没发「过」：{who}"

PACK = "狼队"
ONLY_WOLF = "你是唯一的狼。"
ALONE_IN_THE_PACK = "狼队里只有你。"
PACK_NOT_MET = "入夜这一段结束后，我再告诉你队友是谁。"
TALK_AT_NIGHT = "狼队只能在夜里密谈，这条没有发出。"
TALK_ONCE_MET = "狼队还没有见面，入夜这一段结束后才能密谈，这条没有发出。"
LONE_WOLVES_CANNOT_TALK = "你不和狼队见面，不能密谈，这条没有发出。"
LAST_NAMED = "上一次{action}的是 {who}。"
MODEL_IS = "你的榜样是 {who}。"
SPARES = "底牌：{cards}。"
YOUR_LOVER = "你的情侣是 {who}，一人出局，另一人殉情。若你们一狼一好人，就和丘比特自成一方，要让其他人全部出局。"

YOU = "你"
HAS_GAINED = "还可以「{verb}」：{hint}。"
HAVE_RUN = "已上警：{who}"
UNTOLD = "尚未公布：{line}"


# Receipts for ballots, and the count.

RESULT = "【{title} 结果】"
VOTES = "{who}（{count:g}票）← {voters}"
CURSE = "诅咒"
ABSTAINED = "弃权：{voters}"
SECRET = "已私聊投票：{voters}"
VOID = "废票：{voters}"
MISSING = "未投：{voters}"
COUNT_COLUMNS = ("投给", "票数", "投票的人")
UNCOUNTED = ("弃权", "废票", "未投")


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

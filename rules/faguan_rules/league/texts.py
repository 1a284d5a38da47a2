"""What the league says."""

from collections.abc import Iterable

from faguan_engine.contract import By, Verb

VERBS = (
    Verb("战绩", "[某人] [赛季]", "看胜场、等级分、金币和勋章", "/战绩 @小马", By.ANYONE, secret=False),
    Verb(
        "账单",
        "[某人]",
        "看最近的金币、威望和贡献的进出",
        "/账单",
        By.ANYONE,
        secret=False,
        aliases=("明细", "流水", "帐单"),
    ),
    Verb(
        "排行",
        "[等级分|金币|胜率|休闲] [版本] [赛季|总榜|本月] [页]",
        "看英雄榜",
        "/排行 胜率 狼人 本月",
        By.ANYONE,
        secret=False,
        aliases=("排行榜", "英雄榜"),
    ),
    Verb("赛季", "[名字]", "看有哪些赛季，或某个赛季的排名", "/赛季", By.ANYONE, secret=False),
    Verb("禁赛名单", "", "看谁在禁赛，还要停几期", "/禁赛名单", By.ANYONE, secret=False, aliases=("禁赛",)),
    Verb(
        "奖励",
        "目标… [奖项] 数额",
        "给优秀发言 5-20 金币；终局后可评贡献奖",
        "/奖励 3 10",
        By.JUDGE,
        secret=False,
    ),
    Verb(
        "调账",
        "某人 ±数额 金币|威望|贡献 理由",
        "给某人加减一笔，记在账上",
        "/调账 @小马 +100 金币 补发奖金",
        By.ADMIN,
        secret=False,
        aliases=("调帐",),
    ),
    Verb("处罚", "目标 事由|数额", "按规则处罚，或自定罚款和禁赛", "/处罚 3 刷屏", By.JUDGE, secret=False, seats=1),
    Verb(
        "赦免",
        "[目标 [编号]]",
        "撤销一条记过及其罚款；不写目标则列出本期的记过",
        "/赦免 3",
        By.JUDGE,
        secret=False,
        seats=1,
    ),
    Verb("解禁", "某人 [理由]", "解除某人的禁赛", "/解禁 @小马", By.ADMIN, secret=False, aliases=("解除禁赛",)),
    Verb("更正", "期数 某人 理由", "收回某人在一期里的胜场和奖金", "/更正 12 @小马 一人多号", By.ADMIN, secret=False),
    Verb("新赛季", "名字", "开始一个新赛季", "/新赛季 2026春", By.ADMIN, secret=False, aliases=("开始赛季", "开赛季")),
    Verb("授勋", "某人 [撤销]", "给高段玩家授法官勋章，或收回", "/授勋 @小马", By.ADMIN, secret=False),
    Verb("废除", "期数", "法官徇私时，废除已结束的一期的全部战绩和奖惩", "/废除 12", By.ADMIN, secret=False),
)

LONGEST_REASON = 60


def amounts(parts: Iterable[tuple[str, int]]) -> str:
    return "、".join(f"{abs(amount)} {kind}" for kind, amount in parts)


SETTLEMENT = "第{number}期 结算"
SETTLEMENT_HEADING = "—— 结算 ——"
SETTLEMENT_COLUMNS = ("玩家", "金币", "等级分", "明细")
UNPAID = "本局不计入战绩，也不发奖金。"
NOT_RANKED = "本局不计战绩"
ABORTED = "对局中止"
JUDGE = "法官 {name}"
JUDGES_PAY = "法官酬劳"
GOOD_POST = "优秀发言"
BEST_POSTS = "优秀发言最高分"
OVERTAKEN = "最高分易主"
MEDAL_EARNED = "{name} 获得{medal}勋章！"
FINISHED = "完成对局"
RATING_CHANGE = "，等级分 {change:+}"
RATING_CHANGES = "等级分：{changes}"
ENDING_UNDONE = "终局已回退"
FALLS_SHORT = "场次或胜场不足"
MEDAL_LOST = "{name} 的场次或胜场不再够{medal}，勋章收回。"

WARNING = "记过一次：{fault}{fine}。有异议请 /问法官。"
LAST_WARNING = "本阶段再犯照此罚款，不再逐次通知。"
OUTSIDER_WARNING = "{name}：对局进行中，旁观者请勿发言{fine}。"
FINE = "，扣 {amounts}"
DROWNED = "溺水（整天没有发言和投票），记过{fine}：{names}"
ABSENT = "未签到的玩家各记过一次。"
BARRED = "{name} 正在禁赛，还要停 {games} 期正式局。有异议请私聊我 /投诉。"
BARRED_FOREVER = "{name} 已被永久禁赛。有异议请私聊我 /投诉。"
SPAM = "{seat}号 {name} 疑似刷屏。认定请发 /处罚 {seat} 刷屏，否则发 /赦免 {seat} 刷屏。"
DISCIPLINE_IS_OFF = "这局休闲局的纪律是「关」，不记处罚。"

BAN = "{length}（{game}{reason}）"
FOR_EVER = "永久"
GAMES_LEFT = "还要停 {games} 期"
UNDER_BAN = "禁赛中：{ban}"
SERVED = "禁赛期间打完的正式局"
BANS = "【禁赛名单】只有打完的正式局才算一期。"
MORE_BANS = "……还有 {count} 人，各人的见 /战绩。"
NOBODY_BANNED = "现在没有人被禁赛。"
HOW_TO_BAN = "看名单只发 /禁赛名单。要禁赛某人，请发 /处罚 某人 禁赛3期 理由。"
NOT_BANNED = "{name} 没有被禁赛。"
NOT_YOUR_OWN = "自己的处罚不能自己撤销，请找另一位管理员。"
LIFTING = "管理员解禁"
LIFTED = "管理员解除了 {name} 的禁赛{why}。记过和罚款不变。"

PUNISH_HOW = (
    "一次罚一人，请写事由或数额，如 /处罚 3 刷屏。事由可写：{faults}；"
    "也可写 30金币 1威望 禁赛3期 理由，各项之间空一格。"
)
CANNOT_READ = "看不懂「{word}」，没有处罚。"
THE_JUDGE = "法官"
ADMIN = "管理员"
PUNISHED = "{by}处罚 {name}：{fault}，记过{fine}{ban}。"
BY_JUDGE = "法官裁定"
BY_ADMIN = "管理员裁定"
BANNED = "，禁赛 {games} 期"
BANNED_FOREVER = "，永久禁赛"
FOURTH_SPAM = "第四次起的刷屏扣 3 到 10 威望，如 /处罚 3 刷屏 5。"
NO_DEMERITS = "本期还没有记过。"
DEMERITS = "本期的记过（撤销发 /赦免 目标 编号）："
DEMERIT = "#{id} {name}：{fault}"
NOTHING_TO_PARDON = "{name} 没有这样一条可赦免的记过。私聊发 /赦免 可看本期的记过。"
LIST_IN_PRIVATE = "对局进行中，查看和撤销记过请私聊我。"
PARDON = "赦免"
PARDONED = "{by}赦免了 {name} 的记过（{faults}）{refund}{ban}。"
REFUNDED = "，罚款退回"
BAN_LIFTED = "，禁赛解除"
PARDON_WHOM = "请写赦免谁，如 /赦免 @小马。"
ONLY_EARLIER = "{name} 本期没有这样一条记过。以前的请写编号，如 /赦免 某人 #12：{demerits}"
SPAM_CLEARED = "好的，不算 {name} 刷屏。"
ALL = "全部"

AWARD_HOW = (
    "请写数额，如 /奖励 3 10（优秀发言，每轮 5-20 金币）；几个人同奖写 /奖励 2 6 7 10，最后一个是数额。"
    "终局后还可以评：{honours}"
)
OUT_OF_RANGE = "{award}的数额是 {low} 到 {high} {kind}。"
ROUND_FULL = "{name} 第{day}天已得 {given} 金币，每天最多 {high}。奖更早的发言，请在最后写第几天。"
NO_SUCH_DAY = "还没有到第{day}天。"
AFTER_THE_END = "{award}要等对局结束后再评。"
NOT_IN_THIS_GAME = "{name} 不是这一期的玩家。"
NOT_YOURSELF = "不能奖励自己。"
NOT_DEALT = "对局还没开始，没有可奖励的人。"
HONOUR_FULL = "{award}的名额已满（{places} 人）。改评请先发 /奖励 目标 {award} 撤销。"
HONOURED_ALREADY = "{name} 已得过{award}，不能再评这一项。"
NO_KINGDOM = "{name} 不属于任何一国，不能评{award}。"
AWARDED = "法官奖励 {name} {amount} {kind}：{award}。"
AWARDED_EACH = "法官奖励 {name} 各 {amount} {kind}：{award}。"
NOT_BOOKED = "本局不发奖金，这笔不入账。"
EACH = "各"
WITHDRAW = "撤销"
WITHDRAWN = "法官撤销了 {name} 的{award}奖励。"
NOTHING_TO_WITHDRAW = "{name} 没有得过{award}奖励。"

NOT_SENIOR = "{name} 还没有高段勋章，不能授法官勋章。"
HAS_MEDAL = "{name} 已有法官勋章。"
APPOINTED = "管理员授予"
HAS_NO_MEDAL = "{name} 没有法官勋章。"
MEDAL_WITHDRAWN = "管理员收回了 {name} 的法官勋章。"

SURE = "确认"
ANNUL_WHICH = "请写期数，如 /废除 12。"
STILL_RUNNING = "第{number}期还在进行。要中止它，请 /接管 后 /结束游戏。"
NOTHING_TO_ANNUL = "第{number}期已经废除，没有可废除的账。"
NO_SUCH_GAME = "没有已结束的第{number}期。"
BANS_FALL = "{names} 的禁赛随之解除。"
ANNUL_PROPOSED = "将冲销第{number}期的战绩、奖金和记过，共 {count} 笔，不能恢复。{lifted}确定请发 /废除 {number} 确认"
ANNULMENT = "管理员废除"  # a stored reason, by which an annulled game is known
ANNULLED = "管理员废除了第{number}期：不计战绩和等级分，奖金收回，罚款退回。{lifted}"
ANNULLED_NOTE = "这一期已被管理员废除，不计战绩，也没有奖金。"
WAS_ANNULLED = "第{number}期已被废除，不再记账。"

CORRECT_HOW = "请写成 /更正 期数 某人 理由，收回此人那一期的胜场和奖金；理由前可写 胜场、奖金 或 全部。"
CORRECT_WHY = "请在最后写上理由（{most} 字以内），如 /更正 12 @小马 一人多号。"
NOTHING_TO_CORRECT = "{name} 在第{number}期没有可收回的胜场或奖金。要连场次一起去掉，请在理由前写「全部」。"
CORRECTION = "更正："  # the start of a stored reason
CORRECTED = "管理员更正第{number}期：收回 {name} 的 {what}（{reason}）。"
CORRECTED_NOTE = "管理员更正：收回了 {name} 的 {what}（{reason}）。"
NOT_CORRECTED = "{name} 在第{number}期没有被更正过。"
RESTORED = "管理员撤销了第{number}期的更正：还给 {name} {what}。"

SEASON_WORD = "赛季"
THIS_SEASON = ("本赛季", "这赛季", "赛季")
LAST_SEASON = ("上赛季", "上个赛季", "上一赛季")
ALL_TIME = ("总榜", "全部", "历史", "生涯")
NAME_THE_SEASON = "请给赛季起个名字（{most} 字以内），如 /新赛季 2026春。"
SEASON_NAME_RESERVED = "「{name}」在 /排行 里另有意思，请换一个名字，如 2026春。"
SEASON_EXISTS = "已经有「{name}」这个赛季了，请换一个名字。"
SEASON_STARTED = (
    "赛季「{name}」开始，积分从零算起；余额、勋章、禁赛和等级分照旧。{running}此前的排名见 /排行 {before}。"
)
GAME_STAYS = "进行中的第{number}期不算在内。"
SEASON_RENAMED = "赛季「{old}」还没有开过局，已改名为「{name}」。"
SEASONS = "【赛季】看排名发 /排行 赛季名，不分赛季发 /排行 总榜。"
SEASON = "{name}：{since} 至 {until}"
TO_THIS_DAY = "今"
NO_SEASONS = "本群还没有赛季。管理员发 /新赛季 名字 即可开始。"
NO_SUCH_SEASON = "没有这个赛季。发 /赛季 看有哪些；开新的由管理员发 /新赛季 名字。"

NO_RECORD = "{name} 在本群还没有战绩。"
RECORD = "【{name} 的战绩】"
SEASON_RECORD = "【{name} 的战绩（{season}）】"
GAMES = "{played} 场 {won} 胜{rate}"
WITH_RATING = "，等级分 {points}"
IN_SEASON = "本赛季（{season}）：{games}"
POINTS_AND_PLACE = "，积分 {points}，第 {place} 名"
EARNINGS = "赛季内：{balances}，记过 {demerits} 次"
BALANCES = "{balances}，记过 {demerits} 次"
BY_VERSION = "按版本：{parts}"
BY_SIDE = "按阵营：{parts}"
PART = "{name} {won}/{played}"
HOSTING = "主持 {games} 期"
MEDALS = "勋章：{medals}"
NO_MEDAL = "无"
NEXT_MEDAL = "距{medal}还差：{needs}"
NEEDS_GAMES, NEEDS_WINS, NEEDS_VERSION = "{} 场", "{} 胜", "{} {} 场"
CASUAL_RECORD = "休闲局：{games}"

STATEMENT = "【{name} 的账单】{balances}。最近 {count} 笔："
STATEMENT_LINE = "{day} {game}{reason} {amount:+} {kind}"
IN_GAME = "第{number}期 "
NO_STATEMENT = "{name} 在本群还没有账目。"
ADJUST_HOW = "请写成 /调账 某人 +100 金币 理由。数额带 + 或 -，科目是金币、威望或贡献。"
ADJUST_WHY = "请在最后写上理由（{most} 字以内），如 /调账 某人 +100 金币 补发奖金。"
IMPORTED = "导入的历史记录"
REACHED_BY_IMPORT = "按导入的场次授予"
ADJUSTMENT = "调账：{reason}（{admin}）"
ADJUSTED = "管理员调账：{name} {changes}（{reason}），现有 {balances}。"

RANKING = "英雄榜{scope}"
RANKING_COLUMNS = ("名次", "玩家")
POINTS_COLUMNS = ("积分", "胜/场", "金币", "记过")
POINTS_LINE = "{} 分，{} 胜，{} 金币，记过 {}"
SCORING = "积分：胜一场 3 分，其余每场 1 分，记过一次扣 1 分。"
RATE_COLUMNS = ("胜率", "胜/场")
RATE_LINE = "{1} 胜，胜率 {0}"
RATE_NOTE = "不满 {fewest} 场的排在后面。"
WINS_NOTE = "按胜场排，相同比胜率。"
RATING_COLUMNS = ("等级分", "计分场次")
RATING_LINE = "等级分 {}，{} 场"
RATING_NOTE = "等级分从 1500 起，已扣除阵营本身的优劣。"
RATING_IS_WHOLE = "等级分不分版本和时段。请发 /排行 等级分，可以加 休闲 或赛季名。"
OWN_PLACE = "你（{name}）在 {count} 人里排第 {place}"
NEXT_PAGE = "共 {pages} 页，下一页发 /排行 {words}"
NO_SUCH_PAGE = "这个榜只有 {pages} 页。"
SEE_ALL_TIME = "不分赛季的请发 /排行 总榜。"
EMPTY_RANKING = "{title}还没有人上榜：只有打完的正式对局才计入。休闲局请发 /排行 休闲。"
EMPTY_CASUAL_RANKING = "{title}还没有人上榜：只有打完的、没有电脑玩家的休闲局才计入。"
CASUAL_BOARDS = "休闲局只记场次、胜场和等级分：请发 /排行 休闲，可以加 胜率 或 等级分。"
BAD_SCOPE = (
    "请写排法、版本或时段，各最多一个，如 /排行 胜率 狼人 本月。"
    "排法：{boards}；版本：{versions}；时段：本周 本月 上月 今年 30天 2026-03 总榜，或赛季名"
)

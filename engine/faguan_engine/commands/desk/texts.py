"""What the judge's commands say."""

# Shared.
REMOVE = "移出 {who}"

# announcements.py
FROM_JUDGE = "法官对你说：{text}"
WHISPERED = "已发给 {who}。"
SAY_WHAT = "请写上内容，如 /私信 {seat} 请注意措辞。"
PROCLAMATION = "【法官公告】{text}"

# confirming.py
NOTHING_TO_CONFIRM = "没有等你确认的操作；过了十分钟或换了阶段的，请重新发起。"
CANCELLED = "已取消，一切照旧。"

# corrections.py
CHART_RULINGS = {"REMOVE": "被移出", "OUT": "改判出局", "BACK": "改判复活"}
PROXY_RECORD = "代 {who} 提交：{order}"
PROXY_NOTICE = "法官代你提交了：{order}"
BAD_PROXY = "请写玩家能发的游戏指令，如 /代 3 /杀 5。"
RULINGS = {"REMOVE": "移出", "OUT": "改判出局", "BACK": "改判复活", "VALID": "改判票有效", "VOID": "改判票无效"}
RULING_RECORD = "{title}：{ruling} {who} {text}"
STILL_IN = "{who} 还在场上。"
BAD_RULING = "请写 /改判 目标 有效、无效、出局 或 复活，如 /改判 3 无效。"

# ending.py
END = "结束本局"
END_PROPOSED = "将中止本局并公布所有身份，不计胜负。确定请发 /确认，否则发 /取消。"
END_RECORD = "{title}：中止本局"
CALL_OFF_PROPOSED = "将取消第{number}期，{count} 人的报名随之作废。确定请发 /确认，否则发 /取消。"
CALLED_OFF = "第{number}期的报名已取消。"

# overview.py
ENDED = "已结束"
BALLOTS = "—— 票型 ——"
PENDING = "还没行动：{names}"
ON_LEAVE = "（请假：{names}）"
NOBODY_PENDING = "能行动的人都已行动。"
HOW_TO_CLEAR = "处理完发 /待办 清空，可清除这些提醒。"
CLEAR = "清空"

# pace.py
SKIP = "跳过 {who} 的发言"
SKIPPED = "法官跳过了 {who} 的发言。"
NOBODY_TO_SKIP = "现在没有人在轮流发言。要结束整个阶段，发 /下一阶段。"
NOT_THE_SPEAKER = "只能跳过正在发言的人，现在是 {who}。"
NEXT_PHASE = "现在就结束【{title}】"
BACK_AT_THE_TABLE = "对局继续：【{title}】"
NOTHING_RUNS = "现在还在报名，没有在计时。人齐后请发 /开始。"
RESUME_FIRST = "暂停中只能按时长延时；要定钟点请先 /继续。"
EXTEND = "延时 {time}"
PAUSE = "暂停"
EXTENDED = "时间已调整。{deadline}"
PAUSED = "对局暂停，还剩{left}。指令和投票照收，"
JUDGE_RESUMES = "法官发 /继续 恢复计时。"
PLAYERS_RESUME = "发「继续」恢复计时；一小时没人出声就算散场。"
PAUSED_ALREADY = "对局已经暂停，发 /继续 恢复。"
NOT_PAUSED = "对局没有暂停。"
RESUMED = "对局继续。{deadline}"
NOBODY_TO_URGE = "大家都已签到。"
CUT_SHORT = "法官 {who} 提前截止了【{title}】。"
CLOSE_PROPOSED = "上一阶段刚刚到点截止，现在已是【{title}】。要把它也立即截止请发 /确认，否则发 /取消。"
ASK_FIRST = "先问"
URGED = "已催。"

# removal.py
AND = "和跟与"
UNITS = ("次", "天", "夜", "晚", "轮", "个", "票", "小时", "分钟")  # a number before one of these is no seat
NOT_ON_THE_LIST = "报名名单里没有这个人，发 /状态 看看名单。"
STRUCK = "已从报名名单移出。"

# substitutes.py
SUBSTITUTE = "由 {name} 接替 {who}"
TAKE_OVER = "由电脑接替 {who}"
ALREADY = "{who} 已经是电脑了。"
TAKES_OVER = "{who} 改由电脑接手。"
SUBSTITUTE_IN_PRIVATE = "马甲局的替补请私聊我安排。"
SUBSTITUTE_NEEDS_JUDGE = "马甲局的替补要由不参赛的法官安排，请先 /副法官 某人。"
SEATED_ALREADY = "这位群友已经在本局里，请换一个人。"
KNOWS_SECRETS = "这位群友知道本局的秘密，不能入座，请换一个人。"
OUT_OF_REACH = "这位群友{lacking}，请他先{ask}，再发一次。"
REACH_UNKNOWN = "{unknown}，请稍后再发一次。"
SUBSTITUTED = "{who} 改由 {name} 接替，座位号和名字不变。"
YOU_TAKE_OVER = "法官请你接替一个座位。"
YOU_ARE_REPLACED = "你在第{number}期的座位已交给别人。请为本局保密。"
EARLIER_TALK = "此前的密谈："

# teams.py
EVERYONE = "全部"
OR_A_TEAM = "也可以写一队人：{teams}"
NO_TEAM_TALK = "还没有这样的密谈。"
WHOSE_TALK = "请写一位玩家或一队人，可以再加页码，如 /看密谈 杀手 2。"

# undo.py
NOTHING_TO_UNDO = "还没有截止过的阶段，不能回退。"
PLAYER_CANNOT_UNDO = "你是本局的玩家，不能重开夜晚；请 /副法官 某人 来处理。"
PLAYER_CANNOT_UNDO_SECRETS = "你是本局的玩家，回退不能涉及收秘密指令的阶段；请 /副法官 某人 来处理。"
PLAYER_CANNOT_UNDO_EXITS = "你是本局的玩家，已经有人出局或亮明身份，不能回退；请 /副法官 某人 来处理。"
PLAYER_CANNOT_RESUME = "你是本局的玩家，身份都已公布，不能回退。"
ORDERS_DROPPED = "你在【{title}】发的指令随回退作废，到时请重发。"
UNDO_PROPOSED = "将重开【{title}】：当时的指令和票保留，重新计时，此后发生的一切作废。确定请发 /确认，否则发 /取消。"
ALREADY_TOLD = "已经公布的结果收不回，以下私聊也已发出："
NOTHING_TOLD = "已经公布的结果收不回；那次截止没有私下告诉玩家别的事。"
TOLD_SINCE = "此后的密谈和指令回执也收不回。"
ALL_REVEALED = "终局已经公布了所有人的身份。"
UNDONE = "法官回退到【{title}】：当时的指令和票仍然有效，此后的指令、票和结果作废。"
UNDO = "回退"
UNDO_RECORD = "法官重开了{title}，上面从那次截止起的记录作废。"

"""What the bot says as a game runs its course."""

# Shared.
OF_GAME = "【第{number}期】{text}"
JOIN = "报名"
NOTHING_TO_DO = "【{title}】你现在没有要做的事。"
UNDELIVERED = "给 {who} 的私聊没能确认送达，我会继续重发。请让他确认能和我私聊，再私聊我 /身份。"
LEFT_GROUP = "{who} 退群了。可以 /替补 或 /移出。"
SAY_WHO = "请写上是谁：@ 他，或写他的账号。"
STRUCK_FOR_BAN = "你已被移出第{number}期的报名：{why}"

# absent_player.py
OFFERED = "{who} 好像不在了。要让电脑接手，大家发 /替补 {seat} 电脑。"
OFFERED_SEVERAL = "{who} 好像不在了。要让电脑接手，大家逐个发，如 /替补 {seat} 电脑。"

# books.py
NAMESAKES = "账上有不止一个「{name}」，请 @ 他或写账号。"
NAME_THE_MASK = "马甲局里请写座位号或马甲；要按账号指人，请私聊我。"

# collector.py
NOT_IN_A_GAME = "你现在不在任何对局里。在群里发 /报名 加入，或者发 /来一局 开一局。"
NO_GAME = "本群现在没有对局。想玩就发 /来一局；正式局由法官发 /开局 版本。"
ADMINS_ONLY = "只有群主和管理员可以这样做。"

# deal.py
NO_SUCH_ROLE = "这个版本没有「{role}」。可用的身份：{roles}"
BEGINS_BRIEFLY = "【第{number}期 {version}】游戏开始。"
BEGINS = "【第{number}期 {version}】游戏开始，身份正在私聊发出；没收到的请私聊我 /身份。"
DECK = "配置：{deck}"
SEAT_COLUMNS = ("座位", "玩家")
SEAT_TITLE = "第{number}期 {version} 座位表"
MAY_WATCH = "本局可以观战：旁观者和出局的人私聊我 /观战，能看到所有身份。"

# deserted_table.py
DESERTED = "已经好几轮没有人行动或投票，对局暂停。"
JUDGE_RESUMES = "法官发 /继续 恢复。"
PLAYERS_RESUME = "玩家发「继续」接着玩，或者发 /来一局 重开；一天后自动结束。"

# floor.py
FLOOR = "请 {who} 发言（{left}），说完发「过」。"
SHORT_FLOOR = "请 {who} 发言（两轮没出声，先给{left}，开口就恢复）。"
NUDGE = "{who} 说完了就发「过」，没说完请继续。"
TIME_TO_CHOOSE = "先等 {who} {left}，之后开始发言。"
NEXT_SPEAKER = "下一位：{who}"
LAST_SPEAKER = "这是最后一位。"

# flow.py
AGAIN = "还想玩就发「再来一局」。"
ONLY_PRACTICE = "练习局不计入战绩。"
ALL_DONE = "{title}：能行动的人都已行动，可以发 /下一阶段 提前截止。"
CHRONICLE = "—— 复盘 ——"
CHRONICLE_IS_LONG = "经过较长，请发 /复盘 查看。"
UNSETTLED = "{title}（未结算）"

# house_rules.py
LEFT_OUT = "没有采用的本群默认：{options}"

# interruptions.py
GROUP_MUTED = "群里开了全员禁言，计时已停，群消息也先留着。解除禁言后自动继续；要照常计时，请私聊我 /继续。"
BOT_MUTED = "机器人在群里被禁言了，计时已停，群消息也先留着。请管理员解除禁言，之后自动继续。"
SENDS_FAIL = "机器人的消息发不出去，计时已停，恢复后自动继续。"
RESUMED = "{since} 起{why}，这段时间已补回；没收到回执的指令请重发。"
RESUMED_BUT_PAUSED = "{since} 起{why}，现已恢复；没收到回执的指令请重发。"
WHILE_GROUP_MUTED = "全员禁言"
WHILE_BOT_MUTED = "机器人被禁言"
WHILE_SENDS_FAILED = "机器人发不出消息"
CLOCK_SET = "机器人的系统时间已校正，剩余时间不变。"

# judge_todo.py
UNANSWERED = "待答（/私信 {seat} 内容）："

# left_group.py
JUDGE_LEFT = "法官 {name} 已退群，不再主持本局。"
NO_JUDGE_LEFT = "对局照常进行；需要法官时请管理员发 /接管。"
NOW_IN_CHARGE = "本局改由 {name} 主持。"

# past_games.py
NO_SUCH_GAME = "本群没有第{number}期。"
TOO_OLD_TO_REOPEN = "第{number}期不能再回退了：只有最近的一局和上一个正式局可以。"
TABLE_IS_TAKEN = "第{current}期还没结束。等它打完或取消报名之后，才能回退第{number}期。"

# people.py
NO_SUCH_MEMBER = "在群里找不到「{word}」，请 @ 他或写他的账号。"
SEAT_UNIT = "号"

# playout.py
ALONE = "场上已经没有真人，电脑直接打完了这一局："
EXITS = "{when}：{who} 出局"
AFTERWARDS = "随后"

# rollcall.py
LEFT_OPEN_TABLE = "{name} 退出报名（{count} 人）"
OPENER_LEFT = "发起的人退出了，第{number}期取消。"
GIVES_WAY = "{name} 让出了座位。"
LEFT = "{name} 退出报名（{count}/{most}）"
PROMOTED = "{names} 由候补转为正选"
YOU_ARE_PROMOTED = "有空位了，你已由候补转为正选。"
ROLL_CALL_OVER = "【点名结束】现有 {count} 人。"
DROPPED = "未签到，已退出：{names}"
YOU_WERE_DROPPED = "你没有签到，已退出报名。还想参加请重新 /报名。"
SOME_PLAYERS = "{count} 位玩家"

# starting.py
CASUAL_TOO_FEW = "现在只有 {count} 人，至少要 {least} 人。再叫几个人发「报名」，或者发「补位」让电脑来坐。"
STRANGERS = "还不能发牌：{names} {lacking}。请先{ask}，再发 /开始。"
STRANGERS_AWAITED = "还不能发牌：{names} {lacking}。{ask}就发牌；没动静就发「开始」。"
RESCALED = "人数和上一局不同，身份牌已按 {count} 人调整。"
NOT_READY = "还不能发牌。{why}然后再发 /开始。"
FORMAL_TOO_FEW = "现在只有 {count} 人，至少要 {least} 人。请等更多人 /报名，或用 /设置 配置=… 自定身份牌。"
TOO_FEW_PRESENT = "只有 {count} 人签了到，至少要 {least} 人。可以发 /催 提醒其他人。"
REACH_UNKNOWN = "{unknown}，没有发牌。请稍后再发 /开始。"
JUDGE_IS_STRANGER = "法官{lacking}，收不到通知，请{ask}。"

# timing.py
LAPSED = "第{number}期的报名很久没有动静，已取消。想玩再发 /来一局。"
SPEAKING = "正在发言：{who}"
WAITING = "还没投票：{names}"
HURRY = "还没行动的请抓紧。"
CLOCK_STARTS = "消息已全部发出，{title}从现在起计时。{deadline}"
GAP = "机器人在 {since} 到 {until} 之间掉线，这段时间的消息都没有收到。没得到回执的指令和投票请重发。"
TIME_BACK = "耽误的{lost}已补回。"

# turn.py
COMPUTER_MAY_NOT = "电脑现在不能发言。"

# undelivered.py
SCREENED_IN_GROUP = "【{title}】有一条发往群里的消息没通过平台的内容审核，没有发出。可能是某个名字或某段发言引起的。"
SCREENED_IN_PRIVATE = "【{title}】给 {who} 的一条私聊没通过平台的内容审核，没有发出。请设法转告。"
SCREENED_FOR_YOU = "有一条给你的消息没通过平台的内容审核。请发 /身份 看看现在的情况。"
SCREENED_ANNOUNCEMENT = "本阶段的公告没通过平台的内容审核，游戏已暂停。请把结果转告群里，再发 /继续。"
SCREENED_ROLE = "有玩家的私聊没通过平台的内容审核，游戏已暂停。请大家私聊我 /身份 确认，再发 /继续。"
SCREENED_HERE = "有一条消息没通过平台的内容审核，没有发出。发 /状态 看现在的情况。"
PAUSED_BY_SCREENING = "有消息没通过平台的内容审核，游戏已暂停。发 /状态 看现在的情况，/继续 恢复。"
UNANNOUNCED = "群里的公告没能确认发出，对局已暂停。我会继续重发；可以在群里发 /状态 试试，恢复后发 /继续。"
GROUP_UNDELIVERED = "有发往群里的消息没能确认送达，账号可能被禁言或风控。新阶段的公告发出之前不计时。"
ARRIVED = "给 {who} 的私聊已经补发成功，不用处理了。"
GROUP_ARRIVED = "先前没发出的群消息已经补发成功。"
STILL_PAUSED = "对局暂停中，发 /继续 恢复。"
YOUR_PROMPT_WAS_MISSED = "你的身份或行动提示没能及时送达，那个阶段已经过了。发 /身份 看现在的情况。"
PROMPT_WAS_MISSED = "给 {who} 的身份或行动提示直到那个阶段结束都没能送达。如果影响了结果，可以 /回退。"

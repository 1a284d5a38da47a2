"""Wording that several groups of commands share."""

# Shared.
UNRANKED = "有电脑的一局不发奖金，也不计战绩。"
DONE = "已办。"
BAD_TIME = "请写时长或还没到的钟点（十四天以内），如 /{verb} 10分钟、/{verb} 明天21:00。"
BY_JUDGE = "法官操作"
OUT_ALREADY = "{who} 已经出局了。"
TAKES_NOTHING = "/{verb} 后面不用写别的，请只发 /{verb}。"
IN_GROUP = "/{verb} 请发在群里。"
NOT_CHECKED_IN = "还没签到：{names}"

# league_verbs.py
NOT_THE_LEAGUES = "群友自己开的局，只有群主和管理员能 /{verb}。"

# majority.py
ONLY_THOSE_IN = "你已出局，/{verb} 要由还在场的人提议。"
REQUESTED = "{who} 提议{what}（{count}/{needed}），同意的也发 {command}"
SECONDED = "{who} 同意{what}（{count}/{needed}）"
REQUESTED_ALREADY = "你已经同意过了，还差 {missing} 人。"
CARRIED = "过半同意{what}。"

# orders.py
NOT_WITH_THAT = "现在 /{verb} 后面不能写别的，这条没有记下。"
NOT_A_WORD = "请写 /{verb} {words}。"
ONE_TARGET = "/{verb} 只能写一个目标，后面不要加别的。"
MOST_TARGETS = "/{verb} 最多写 {most} 个目标，后面不要加别的。"
LEAST_TARGETS = "/{verb} 要写 {least} 个不同的目标。"
TWICE = "{who} 写了两遍，请只留一个。"
TWICE_OF_SEVERAL = "{who} 写了两遍，要选 {count} 个不同的人。"
TARGET_OUT = "{who} 已出局，请换一个目标。"
INELIGIBLE = "现在不能选 {who}。可选：{targets}"
NO_MENTIONS = "马甲局里不能用 @ 指人，请写座位号或马甲。"
IN_PRIVATE = "这条命令只在私聊里有效，发在群里的不算。"
NOT_YOURS = "你现在不能用 /{verb}。"
NOT_YOUR_SKILL = "你的身份不能用 /{verb}。"
NO_FORGOING = "不想用的话，不发指令就可以。"
ONLY_ABOUT = "/{verb} 只能用在 {who} 身上，请只发 /{verb}。"
YOU_CAN = "你现在可以发：{commands}"
ASK_FOR_HELP = "现在没有要你私聊的行动；发 /帮助 看看能做什么。"

# paging.py
PAGE = "（第 {page}/{pages} 页，翻页发 {command} 页码）"
NO_SUCH_PAGE = "只有 {pages} 页，请写 1 到 {pages}。"

# permission.py
NOT_DEALT = "还在报名，没有发牌。"
DEALT = "对局已经开始了。"
OVER = "这一局已经结束，发 /复盘 可以回看。"
JUDGES_ONLY = "只有本局的法官可以用 /{verb}。"
JUDGE_PLAYS = "你是本局的玩家，不能用 /{verb}。"
PLAYERS_ONLY = "本局的玩家才能 /{verb}。"
JOIN_FIRST = "报了名的人才能 /{verb}，请先发「报名」。"
NOT_FOR_PLAYERS = "休闲局里玩家不能 /{verb}。过半的人同意，可以 {requests}。"
HOSTS_ONLY = "休闲局里只有不参赛的法官能 /{verb}。"
MASKED_IN_PRIVATE = "这是马甲局，玩家的命令请私聊我。"
NOT_FROM_A_PAGE = "网页只替你当玩家，/{verb} 请在群里或私聊发。"

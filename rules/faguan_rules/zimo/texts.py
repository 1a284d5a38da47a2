"""What players read in 紫陌."""

from faguan_rules.zimo.state import Exit, Phase, Side

# What computers say and write.

INTENTS = (
    "我准备投{t}号，看看谁来保。",
    "{t}号我一直看不透，这轮投他。",
    "总得有人带个头，我提{t}号。",
    "票别散，免得加时，一起投{t}号吧。",
    "没有更好的人选的话，我投{t}号。",
)
REASONS = ("他一直在跟票", "他话太少了", "看他不像好人")

# An essay's sentences are one of each.
SCENES = (
    "雨下了一整夜",
    "城门刚刚落锁",
    "渡口只剩一条船",
    "更鼓敲过三遍",
    "客栈的灯还亮着",
    "山路上起了雾",
    "雪压断了竹枝",
    "长街上没有行人",
    "月亮躲进云里",
    "酒已经凉透了",
    "庙里的钟停了",
    "风从北面吹过来",
)
DEEDS = (
    "我把斗笠压低了些",
    "他还在等一封回信",
    "我数着他的脚步",
    "他回头看了一眼",
    "我慢慢擦净了剑",
    "他把钱袋放在桌上",
    "我想起师父的话",
    "他问我是不是故人",
    "我在檐下站了很久",
    "他哼着家乡的小调",
    "我认得那件青衫",
)
ENDS = (
    "谁也没有开口",
    "远处传来一声犬吠",
    "这笔账总要算清",
    "天亮还早得很",
    "灯花轻轻爆了一下",
    "江湖从来如此",
    "路已经走到尽头",
    "影子却先动了",
    "只有流水听见",
    "从此再无人提起",
)

# The judge's rulings.

SHOWN = "{who}（{role}）"
UNSHOWN = "{who}（身份随本轮结果公布）"
VOTES_LAPSE = "投给他的票作废，投票人不算自杀，可以改投。"

NOT_A_VOTER = "{who} 现在没有可以改判的票：只能改判正在进行的投票。"
NO_BALLOT = "{who} 还没投票。"
NAME_THE_VOTE = "请写明这张票投给谁：/改判 {seat} 有效 目标。"
RULED_VOID = "的票被法官判为废票，不算自杀"
RULED_VALID = "的票被法官判为有效：投 {names}"

CURRENT_ROUND = "现在是第{round}轮。"
ONLY_JUDGE = "只有法官能改进程。查看请发 /进程。"
ROUND_CHANGED = "法官调整了进程：第{round}轮{plan}。"
CHANGE_TITLE = "调整进程"
DONE = "进程已改。"

# Closed offers, hints and reminders.

NO_CHOICE_NOW = "四轮结束后的定目标阶段，两方战果持平的佣兵才能选阵营。"
NO_NUMBERING = "只有混沌星开启后、下一个白天截止前才能排序。"
NO_ABSTAINING = "紫陌不能弃权，白天不投票算自杀。投票请发「票：名字」。"
JUST_TALK = "本局没有马甲，直接在群里说就行。"
DEAD_ARE_SILENT = "你已出局，不能发言。可用 /密谈 和其他出局的人聊。"
NOT_THE_GUESSER = "现在不该你猜身份，轮到时会私聊通知。"
GUESS_IS_FINAL = "你已经答过了，不能再改。"
HIRED_AIM = "佣兵的目标由雇佣信决定，请用 /接单 编号。"
NOT_YOURSELF = "不能杀自己，请换一个目标。"

GUESS_HINT = "猜 {who} 的身份：猜对他留下，猜错你们一同出局"
WAIVE_HINT = "不猜，按票数出局"
ESSAY_HINT = "交至少 {needed} 字的杀帖；再发一次就是重写"

VOTE_OR_DIE = "你这一轮还没投票，不投票算自杀。"
NOT_VOTED = "你还没投票。"
ESSAY_OWED = "你的杀帖还差 {lacking} 字，请用 /{verb} 交上，否则这一帖作废。"
GUESS_OWED = "你还没猜 {who} 的身份：/猜 身份，或 /弃权。"
SIDE_OWED = "你还没选阵营：/归属 杀 或 /归属 侠，不选则归侠方。"
TARGET_OWED = "你还没定目标：/目标 座位号，否则这一轮不能出帖。"

# Phases, results, stars and teams.

DAY_HELP = "发言、投票、交杀帖的时间，决胜投票也是这么长"
OVERTIME_HELP = "平票后的加时投票"
GUESS_HELP = "诡辩星开启后，领票者猜身份的时间"
AIM_HELP = "公布结果后，下一轮的作者定目标的时间"

TITLES = {
    Phase.DAY: "第{round}轮",
    Phase.OVERTIME: "第{round}轮加时",
    Phase.GUESS: "第{round}轮猜身份",
    Phase.AIM: "第{round}轮定目标",
    Phase.FINAL: "第{round}轮决胜",
}

DAY_OPENS = "【第{round}轮】每人可投 {votes} 人，得票最多的 {exits} 人出局。"
ESSAYS_DUE = "本轮的杀帖：{essays}。"
HIRING_OPENS = "雇佣信：私聊 /雇佣 目标 理由，截止前 {margin}停收。"
SPEAK_IN_PRIVATE = "发言：私聊 /发言 内容。别用自己的账号在群里说。"
MUST_VOTE = "不投票算自杀。"
ESSAY_DUE = "今天截止前请交杀 {who} 的帖：/杀帖 正文，至少 {needed} 字，长了可以 /续帖。"
ABSENCE_EXCUSED = "今天机器人中断过，没投票的不算自杀。"
OUT_ALREADY = "{cause}{names}（身份稍后公布）"
OVERTIME_OPENS = "【加时】{names} 平票，其中 {places} 人出局。在场的人各投一票，再平则先到票数者出局。"
GUESS_OPENS = "【诡辩星】{who} 得票最高，领票的 {guesser} 可以私聊猜他的身份。"
GUESS_TAKEN = "你猜 {who} 是「{kind}」。"
GUESS_WAIVED = "你放弃了猜 {who} 的身份。"
NO_GUESS = "{guesser} 没有猜，按票数出局。"
GUESSED_RIGHT = "{guesser} 猜 {who} 是「{kind}」：猜对了，他留下，按票数顺延。"
GUESSED_WRONG = "{guesser} 猜 {who} 是「{kind}」：猜错了，两人一同出局。"
RESULTS = "第{round}轮结果"
EXITS = {
    Exit.ESSAY: "因杀帖出局：",
    Exit.SUICIDE: "未投票，自杀出局：",
    Exit.VOTE: "被投出局：",
    Exit.GUESS: "猜错出局：",
    Exit.JUDGE: "法官判出局：",
}
IN_BRIEF = {Exit.ESSAY: "帖杀", Exit.SUICIDE: "未投自杀", Exit.VOTE: "被投出", Exit.GUESS: "猜错"}
NOBODY_OUT = "无人出局。"
EARLY_ROUNDS_END = "四轮已过：雇佣结束，明弹和未开启的乱星失效，杀手与刺客联合。"
CHOOSE_SIDE = "你杀的两方人数相同，请在本阶段选阵营：/归属 杀 或 /归属 侠。选后不能改，不选则归侠方。"
AIM_OPENS = "【第{round}轮定目标】存活 {living} 人。轮到出帖的人请私聊我定目标。"
FINAL_OPENS = (
    "【决胜】只剩 {names} 对决。全体玩家（包括已出局的）各投一票，得票多的出局；平票则先到票数者出局，无人投票为平局。"
)
FINAL_RESULTS = "决胜结果"
WIPED_OUT = "{sides}已全部出局。"
ONE_AGAINST_ONE = "两方各剩一人，侠方剩下的不是剑侠。"

STRIKES_TITLE = "第{round}轮杀帖"
LETTER_RECORD = "雇佣信 {number}：{sender} 请杀 {who}"
STRIKE = "{entry}：杀中"
BLOWN_UP = "{entry}：杀到炸弹，一同出局"
POSTED_NO_ESSAY = "{entry}：没有出帖"

STAR_TITLE = "乱星"
CHAOS_FIRED = "混沌星开启：两组杀手联合并自行排序，此后不按顺序出局的杀手显示为游侠。"
SOPHIST_FIRED = "诡辩星开启：此后每轮，最先投最高票者的人可以猜他的身份。"
NUMBER_YOURSELVES = "杀手的顺序暂按座位：{order}。下一个白天截止前可用 /排序 甲 乙… 重排。"
RENUMBERED = "{who} 把杀手的顺序定为：{order}。"
MERGED = "联合了！你在场的队友：{mates}。可用 /密谈 商量。"
MATE_OUT = "{who}（{role}，已出局）"

# The rules in brief, the code names and the schedule.

SUMMARY = "马甲局：白天投票，写文章杀人"
OVER_AT_ONCE = "这个配置一开局就分出胜负了：杀方和侠方都要有人，且不能是一对一。"

RULES_MASKED = "发言（/发言）和投票都私聊机器人，由它以马甲发到群里；直接发在群里的不算。"
RULES_OPEN = "发言和投票都在群里。"
RULES = """\
【紫陌】杀方（杀手 A、B 两组，刺客）对侠方（剑侠、明弹、暗弹、乱星、游侠），清光对方者胜。{where}
每轮：白天 → 平票加时 → 公布结果和身份 → 定目标。各轮每人几票、票出几人见 /进程。
投票：单独一行「票：甲 乙」，不投票算自杀。「改票：甲 乙」最多三次，两次之间隔五分钟。加时再平，先到票数者出局。
杀帖：轮到的人先 /目标，再在白天截止前交 800 字。被杀者当轮的票不算，被两帖以上同杀则算半票。
炸弹：杀到炸弹的人一同出局；明弹第五轮起失效。
联合：杀手剩一半时两组联合；不足一半或四轮后，再与刺客联合。
乱星：前四轮出局即开启。混沌星：杀手联合并排序，不按顺序出局的显示为游侠。诡辩星：领票者可猜最高票者的身份，猜对则他留下、\
顺延一人，猜错则两人同出。暗弹和乱星都以为自己是游侠。
佣兵：前四轮人人可 /雇佣，佣兵每轮可接一单，写 500 字杀人；四轮后杀哪方的人多就归哪方，持平自选。
残局：一对一时杀方胜；若侠方剩的是剑侠，由全体玩家投票决胜。"""

JUDGE_TITLE = "哨子"
USUAL_CODES = "原版"
CODES_HELP = "自定代号，如 代号=杀手:青龙,白虎,刺客:朱雀；不够的用原版补上"
BAD_CODES = "代号请写成 代号=杀手:青龙,白虎,刺客:朱雀，每个最多 {longest} 字，不带标点。"
REPEATED_CODE = "代号「{name}」重复了，请换一个。"
CODES = {
    "杀手": ("玉树临风", "温文尔雅", "才貌双绝", "雅人深致", "足智多谋", "坐怀不乱", "风流倜傥", "助人为乐"),
    "刺客": ("十三妞", "十三姨", "十三宝"),
    "剑侠": ("十三帅", "十三哥"),
    "明弹": ("十三粉帅",),
    "暗弹": ("十三超帅",),
    "混沌星": ("十三",),
    "诡辩星": ("有毒",),
    "佣兵": ("绝命", "无解"),
}

SCHEDULE = "进程（佣兵的帖另算）："
PLAN_VOTES = "票{votes}出{exits}"
PLAN_ROW = "第{round}轮 {plan}"
PLAN_ONWARDS = "第{round}轮起 {plan}"
PLAN_WORDS = {
    "votes": ("票",),
    "exits": ("出",),
    "group_a": ("A杀", "A"),
    "group_b": ("B杀", "B"),
    "assassins": ("刺",),
    "pooled": ("杀刺共", "杀刺", "帖", "贴"),
    "swordsmen": ("剑",),
}
BAD_PLAN = "请写轮次和要改的数，如 /进程 3 票2 出3 A杀1 B杀2 刺1 剑1，或 /进程 5 杀刺共3。"
ROUND_IS_PAST = "第{round}轮已经结束，请改后面的轮次。"
TURNS_ARE_FIXED = "第{round}轮已经开始，只能改「票」和「出」。"
NO_POOL_YET = "前四轮的杀帖请分开写：A杀、B杀、刺。"
ONLY_POOL = "第五轮起杀手和刺客的帖合在一起，请写「杀刺共3」。"
PLAN_RANGE = "每个数最大 {largest}，「票」至少是 1。"

# Notes for `/状态`, `/身份` and `/局面`.

PLAN = "第{round}轮：{plan}"
CANDIDATES = "候选：{names}"
GUESSING = "{guesser} 正在猜 {who} 的身份"
FIRED = "{star}已开启"
LETTERS = "雇佣信：{letters}"
LETTER_LINE = "（{number}）杀 {who}"

NO_SIDE = "阵营未定"
GROUP = "你在 {letter} 组。"
CODE = "代号「{code}」。"
ABILITIES = {
    "杀手": "和队友轮流写杀帖杀人，轮到你时会私聊通知。",
    "刺客": "刺客轮流写杀帖杀人，轮到你时会私聊通知；联合之前不知道队友是谁。",
    "剑侠": "第二到四轮可以写杀帖杀人，剑侠里谁先定目标就由谁写。",
    "明弹": "前四轮里，用杀帖杀你的人会和你一同出局。",
    "暗弹": "用杀帖杀你的人会和你一同出局。",
    "游侠": "靠发言和投票找出杀方。",
    "混沌星": "前四轮出局即开启：杀手联合并排序。",
    "诡辩星": "前四轮出局即开启：领票者可以猜最高票者的身份。",
    "佣兵": "前四轮每轮可以 /接单 一封别人的雇佣信，写 500 字的杀帖杀人。",
}
DUD = "四轮已过，你的炸弹已经失效。"
TURNCOAT = "你每轮都可以写一篇杀帖杀人。"
GOALS = {
    Side.HEROES: "杀方全部出局",
    Side.VILLAINS: "侠方全部出局",
    None: "四轮后你杀哪方的人多就归哪方，持平则自选，随那一方获胜",
}
MATES = "队友：{mates}"
CHANNELS = {Side.HEROES: "剑侠", Side.VILLAINS: "杀方"}
NUMBERING = "杀手的顺序：{order}"
STRIKING = "你的目标是 {who}，杀帖{progress}。"
ON_DUTY = "下一轮轮到你出帖，你还没定目标。"
YOU_HAVE_NO_TARGET = "你这一轮没有目标，不出帖。"

SHOWN_TAG = "公布为{role}"
CODE_TAG = "代号{code}"
GROUP_TAG = "{letter}组"
KILLERS_MERGED = "两组杀手已联合"
ALL_MERGED = "杀手与刺客已联合"
SENDER = "雇佣信 {number} 是 {who} 写的"
TO_READ = "待看的杀帖：{entry}。/看稿 {seat}"

# Ballots.

BLANK = "名字"
HOW_OPEN = "在群里单独发一行（写名字或座位号）：\n票：{names}"
HOW_MASKED = "私聊我发一行（写马甲或座位号）：\n票：{names}"

NO_NAMES = "请写上要投的人，如「票：3」。"
NO_OPEN_VOTE = "现在不是投票时间，请等下一个白天。"
VOTER_IS_OUT = "你已出局，不能投票。"
VOTE_IN_GROUP = "本局没有马甲，请在群里投票。"
NO_MENTIONS = "马甲局不能用 @，请写马甲或座位号。"
TARGET_IS_OUT = "{who} 已出局，这张票没有记，请换人重发。"
ONLY_AMONG = "这次只能投 {names}，请重发。"
ALREADY_VOTED = "你已经投过票了，要改请发「改票：名字」。"
NO_CHANGES_LEFT = "已经改过三次票，不能再改了。"
TOO_SOON = "两次改票要隔五分钟，请 {seconds} 秒后再发。"

CAST = "投 {names}"
CAST_BY_PROXY = "投 {names}（法官代投）"
CHANGED = "改投 {names}（还能改 {left} 次）"
SURPLUS = "（这次限投 {votes} 人，多写的不计）"
RECEIPT = "已记下：{line}"
NOTHING_TO_WITHDRAW = "你现在没有可以作废的票。"
RECALLED = "撤回了投票，记为废票，不算自杀"
ONLY_BALLOT_POSTED = "票以外的话没有发到群里，要说请用 /发言。"
POST_IS_NO_BALLOT = "注意：发言里的「票：」不算投票，请另发一条。"

CLOSED = "【{title}截止】"
TOTALS = "计票：{totals}"
TOTAL = "{who} {votes:g} 票"
NO_VOTES = "无"
ABSENT = "未投：{names}"
MARK_PROXY = "（代投）"
MARK_CHANGED = "（改票 {times} 次）"
MARK_VOID = "（废票）"
MARK_HALF = "（被多帖同杀，算半票）"
MARK_SILENCED = "（被帖杀，不计）"
SHEET_COLUMNS = ("玩家", "票数", "投票人的座位")

# Posts, turns, essays and hiring letters.

EMPTY_POST = "请写上要说的话：/发言 内容。"

YOUR_TURN = "第{round}轮轮到你出帖：现在定目标，白天截止前交 800 字的杀帖。"
SHARED_TURN = "第{round}轮剑侠出帖，谁先定目标就由谁写：白天截止前交 800 字的杀帖。"
TURN_WITHDRAWN = "进程有变，下一轮不用你出帖了。"
NOT_AIM = "现在不能定目标，请等每轮公布结果后的定目标阶段。"
NOT_YOUR_TURN = "这一轮没有轮到你出帖，轮到时会私聊通知。"
TURN_TAKEN = "队友已经先定了目标，这一轮由队友出帖。"
AIMED = "目标定为 {who}，本阶段内还能改。杀帖用 /杀帖 正文 来交，现在就可以写。"
PARTNER_AIMED = "队友 {partner} 这一轮出帖，目标是 {who}。"
TARGET_GONE = "你的目标 {who} 已被法官判出局，对他的帖杀取消。"
AIM_AGAIN = "请重新 /目标。"
TAKE_ANOTHER = "你可以另接一单。"

ESSAYS_CLOSED = "现在不收杀帖，请等下次轮到你。"
TAKE_FIRST = "请先 /接单 编号，再交杀帖。"
AIM_FIRST = "请先 /目标，再交杀帖。"
NO_TARGET = "你这一轮没有目标，不能出帖，请等下次轮到你。"
EMPTY_ESSAY = "请在命令后面写上正文。"
TOO_LONG = "一篇杀帖最多 {longest} 字、分 {parts} 条发，这一条没有收。要重写请用 /杀帖。"
ESSAY_TAKEN = "杀 {who} 的帖已收到，{progress}。发 /看稿 可以重读。"
YOUR_DRAFT = "你的草稿，{progress}："
NO_DRAFT = "你现在没有草稿。"
AIMED_LATE = "目标定为 {who}。"
WRITE_TODAY = "今天截止前请交杀 {who} 的帖：/杀帖 正文"
SHORT = "现有 {length} 字，还差 {lacking} 字，可用 /续帖 补上"
ENOUGH = "现有 {length} 字，字数已够"
ESSAY_HEADING = "【第{round}轮杀帖】{code}"

ENTRY = "{who}（{code}）→ {target}，{length}/{needed} 字"
UNAIMED = "未定目标"
ESSAY_NAME = "第{round}轮 {who} 的稿"
COPIED = "，疑似抄袭：与{source}雷同"
READ_IT = "杀帖：{entry}。/看稿 {seat}"
NO_AUTHORS = "现在没有人要出帖。"
NO_ESSAY = "{who} 没有待发表的杀帖。发 /看稿 可以看到本轮的作者。"
BECAUSE = "（{reason}）"
REJECTED = "已退回 {who} 的杀帖{because}。"
REJECTED_TITLE = "第{round}轮退稿"
WRITE_AGAIN = "法官退回了你的杀帖{because}。目标不变，请在白天截止前用 /杀帖 重写。"

AN_HOUR = "1 小时"
MINUTES = "{} 分钟"
SECONDS = "{} 秒"
NO_HIRING_NOW = "雇佣和接单只在前四轮的白天进行。"
LETTERS_CLOSED = "今天不再收雇佣信了：要在截止前 {margin}发。"
NO_REASON = "请写上理由：/雇佣 目标 理由。"
STUTTER = "雇佣信里同一个字不能连着出现三次，请改掉连续的「{char}」再发。"
WRITING_LETTER = "【雇佣信 {number}】请杀 {who}"
LETTER_SENT = "请杀 {who} 的雇佣信已匿名发出，编号 {number}。"
ONE_LETTER = "每轮只能接一单，你已经接过了。"
NO_LETTERS = "现在没有你能接的雇佣信：自己写的、要杀你的都不能接。"
LETTER_TAKEN = "已接下雇佣信 {number}，目标是 {who}。请在截止前用 /杀帖 交 {needed} 字。"
JOINED = "佣兵「{code}」归属{side}。"
JOINED_TITLE = "佣兵归属"
NOW_HERO = "你已归属侠方，从现在起是游侠。"
NOW_VILLAIN = "你已归属杀方，此后每轮都可以出一篇杀帖。"

"""What the bot says from opening a game to its deal."""

# Shared.
ENOUGH = "人数够了，不再等人就发「开始」。"
ONLY_CASUAL = "/来一局 开的是休闲局。正式局请能开局的人发 /开局 版本。"
FULL = "正选和候补都满了，请等下一局。"
CONFIRMED = "{name} 确认参加"

# board_list.py
BOARDS_FOR = "{count}人：{boards}"
MORE_OF_BOARDS = "看配置：/板子 12；看玩法：/板子 名字；开一局：/来一局 名字"
NO_BOARD_FOR = "没有 {count} 人的板子；不点板子时会按人数配牌。"
NOT_A_BOARD = "「{word}」不是板子。发 /板子 看全部，或发 /规则 {word}。"

# board_names.py
NO_SUCH_BOARD = "没有「{word}」这个板子或版本。板子有：{boards}。发 /板子 看全部。"
OR_A_VERSION = "版本有：{names}"
BOARD_SUFFIXES = "的|局|场|板子|版型|板"

# casual.py
WHICH_VERSION = "请写上版本，如 /来一局 {example}。"
SIZE_OR_VERSION = "要 {size} 个人玩请发 /来一局 {size}人；要 {version} 版请发 /来一局 {version}。"
MEMBERS_MAY_OPEN = "本群任何人都可以发 /来一局。要关闭请发 /自由开局 关。"
MEMBERS_MAY_NOT_OPEN = "本群只有群主、管理员和任命的法官可以开局。要放开请发 /自由开局 开。"
SAY_ON_OR_OFF = "请写 /自由开局 开 或 /自由开局 关。"
GAME = "游戏"  # as in 狼人杀游戏

# filling.py
TWO = ("两", "二")
MEASURE_WORDS = "个位名人电脑局场"
SO_MANY = "{count} 个电脑"
SEATED = "{names}入座，现在 {count} 人。"
HOW_MANY = "要补几个电脑？写一个数，如 /补位 3；不写就补齐。"
TABLE_IS_FULL = "已经坐满了，不用补位。发 /开始 就发牌。"
NO_SEAT_LACKING = "已有 {count} 人，够开局了。发 /开始 就发牌；还想加电脑，写个数，如 /补位 1。"
TOO_MANY = "只剩 {free} 个空位，最多 /补位 {free}。"
TOO_LATE = "已经发牌了。要把一个座位交给电脑，用 /替补 座位号 电脑。"
TO = "到"
AT_SIZE_ALREADY = "已经有 {count} 人了。"
TOO_LARGE = "这一桌最多 {most} 人。"

# game_options.py
PLAYER_CANNOT_HASTEN = "你是本局的玩家，发牌后不能开启 提前结束：夜的长短会透露谁还在场。"
SETTINGS = "本局的选项（法官发 /设置 名称=值 修改）："
SET = "选项已改：{options}"
FIXED_AT_DEAL = "发牌后只能改各阶段的时长、提前结束和禁言。"
MASKS_FIXED = "已有人报名，不能再改马甲。请 /结束游戏 后重新开局。"

# latecomers.py
TOO_LATE_TO_LEAVE = "对局已经开始，不能退出。实在不能继续，请在群里说一声，好安排 /替补。"
SEAT_KEPT = "这一局已经发牌，下一局给 {name} 留座；不等了发「退出」。"
SEAT_GIVEN_UP = "下一局不给 {name} 留座了。"
PLAYING_ALREADY = "你已经在这一局里了。"
KEPT_SEATS = "留了座的 {names} 已报上名，现在 {count} 人。"
KEPT_SEATS_UNDER_MASKS = "上一局留了座的人，也请私聊我报名。"

# member_limits.py
MUTES_NEED_ADMIN = "禁言要管理员允许。请去掉 禁言=开，或者请管理员发 /默认 禁言=开。"
AMOUNTS_NEED_ADMIN = "奖金和罚金的数额由管理员定。请去掉：{options}"
PHASE_TOO_LONG = "群友开的局，每个阶段最长 1 小时。请改短或去掉：{options}"
DEADLINE_TOO_FAR = "最多只能留 {longest}，请写短一些。"

# opening.py
CASUAL_OPENED = "【第{number}期 {version}】开始报名。"
CASUAL_HOW_TO_JOIN = "想玩的发「报名」，并{ask}。"
CASUAL_HOW_TO_JOIN_MASKED = "这是马甲局：想玩的{ask}，再私聊我「报名」。"
DEALS_WHEN_FULL = "满 {size} 人自动发牌。"
STARTS_ON_REQUEST = "够 {least} 人就能开始。"
OR_FILL = "人不够就发「补位」，让电脑来坐。"
CASUAL_CARRIED_OVER = "上一局的 {count} 人已报上名：{names}\n不玩的发「退出」，新来的发「报名」，人齐了发「开始」。"
SIGNING_UP = "第{number}期 {version} 正在报名，发「报名」加入。"
CASUAL_RUNNING = "第{number}期 {version} 还在进行，等它结束再开吧。"
OPEN_YOUR_OWN = "想玩休闲局，谁都可以发 /来一局。"
SWITCHED_OFF = "本群关闭了自由开局，请找群主、管理员或任命的法官来开。"
ABANDONED = "第{number}期已中止，身份和经过见 /复盘 {number}。"
OTHER_VERSION = "这是「{name}」版本；要玩{other}（{summary}）请发 /来一局，或 /开局 {other}。"
NAMELESS_JUDGE = "主持人"  # 法官 is a common card, but nobody's name
VERSIONS = "发 /开局 版本 开始报名，如 /开局 4.0 节奏=快速。\n{versions}"
VERSION = "{name}（{sizes} 人）{summary}"
FORMAL_RUNNING = "本群已有一局（第{number}期 {version}）。请等它结束，或由法官 /结束游戏。"
MAY_NOT_OPEN = "只有群主、管理员和本群任命的法官可以开局。管理员发 /任命 某人 即可授权。"
CANNOT_TELL = "暂时查不到你在群里的身份，请稍后再试。"
FORMAL_OPENED = "【第{number}期 {version}】开始报名，{sizes} 人。{summary}"
OPTIONS = "选项：{options}"
FORMAL_HOW_TO_JOIN = "发 /报名 参加，并{ask}（身份要私聊发给你）。人齐后法官发 /开始。"
FORMAL_HOW_TO_JOIN_MASKED = "这是马甲局：请先{ask}，再私聊我 /报名 马甲名（不写则由我来取）。人齐后法官发 /开始。"
FORMAL_CARRIED_OVER = "上一局的玩家已自动报名，不玩的请发 /退出：{names}"
NO_LAST_GAME = "本群还没有上一局，请发 /来一局 或 /开局 版本。"

# seat_page.py
NO_SEAT_PAGES = "这里不能在网页上入座：要机器人的主人设置网页的地址，而且是群里的对局。"
HOW_TO_TAKE_A_SEAT = "请先打开入座的网页（地址看群公告，或问机器人的主人），再把上面的 /入座 码 发到群里。"
WRONG_SEAT_CODE = "这个码不对、已过期或已有人用过。请照你自己网页上现在的码再发；连错几次要等十分钟。"
PAGE_IS_SEATED = "这个码的网页已经入座了。"
TOO_MANY_PAGES = "本局入座的网页太多了，请用私聊。"
CONFIRM_PAGE = (
    "{name}：入座后，那个网页能看到你在本群这一局（和接着的「再来一局」）里的身份和密谈，并替你行动。"
    "码是你自己打开的网页上的，就发 /确认；是别人给你的，千万别确认。"
)
PAGE_SEATED = "{name} 已在网页入座，请回到网页。发 /离座 可以收回。"
PAGE_DECLINED = "{name} 没有入座。"
HAS_NO_PAGE = "你没有在网页上入座。"
PAGE_GONE = "{name} 的网页已作废，之后改用私聊：请{ask}。私聊发 /身份 可以再看身份。"

# signup.py
JOINED_OPEN_TABLE = "{name} 报名（{count} 人）"
JOIN_IN_PRIVATE = "这是马甲局，报名、退出和签到都请私聊我，发在群里的不算。"
JOINED = "{name} 报名（{count}/{most}）"
NAME_CHANGED = "「{name}」是从原名改的，方便点名；想换发 /报名 新名字。"
OUT_OF_REACH = "{name} {lacking}，请先{ask}，身份要私聊发给你。"
OUT_OF_REACH_MASKED = "你{lacking}，请先{ask}，不然发不了牌。"
JOINED_MASKED = "已有 {count} 人报名"
YOU_JOINED = "已报名第{number}期 {version}，你的名字是「{name}」。想换就再发 /报名 新名字。"
WAITLISTED = "{name} 进入候补（第 {place} 位）"
JOINED_ALREADY = "你已经报名了，名字是「{name}」。想换就发 /报名 新名字。"
RENAMED = "{old} 改名为 {name}"
JUDGE_JOINS = "法官也参加本局，因此看不到任何秘密。"
NOT_JOINED = "你没有报名。"
YOU_LEFT = "已退出报名。"
ROLL_CALL = "【点名】请报名的玩家{where}发 /签到，过时不签视为退出。"
WHERE_MASKED = "私聊我"
NOBODY_TO_CALL = "还没有人报名。"
CALLING_ALREADY = "正在点名。要延长请发 /延时，要提前截止请发 /下一阶段。"
NO_ROLL_CALL = "现在没有点名，不用签到。"
JOIN_INSTEAD = "想参加请发「报名」。"
CHECKED_IN = "{name} 已签到"
CHECKED_IN_ALREADY = "你已经签到了。"
JOIN_FIRST = "你还没有报名，发 /报名 即算签到。"
ALL_CHECKED_IN = "全员到齐，法官可以 /开始。"
REMIND_CHECK_IN = "点名快截止了，请发 /签到。"

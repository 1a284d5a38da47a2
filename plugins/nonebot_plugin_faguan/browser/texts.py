"""What the browser transport says, on its pages and to the host."""

ON_THIS_NETWORK = "同一网络里的手机用这个（朋友请用桌上的邀请，不要给他们这个）：\n    {page}#key={key}\n"
SEAT_PAGES = "QQ 里的玩家可以在网页上入座，请把这个地址告诉他们：\n    {page}\n"

YOU = "新人"
HOST = "房主"
PRACTICE = "练习桌"
TABLE_OF = "{host}的桌"
WHOSE_PAGE = "{name}的座位"
PLACE = "{place} · 第{number}期 {version}"
STAY_HERE = "留在这一页"

# Getting in.
NO_SUCH_TABLE = "这一桌已经收起了，或者你不在这一桌。请向房主要新的邀请。"
BAD_INVITATION = "邀请不对、不完整或已作废，请向房主要新的。"
DISMISSED = "房主已经请你离开这一桌。"
TABLE_IS_FULL = "这一桌人满了，最多 {most} 人。"
TOO_MANY_TABLES = "已有 {most} 桌在玩，请先收起一桌。"
NO_SUCH_GUEST = "桌边没有这个人。"
PRACTICE_ALONE = "练习桌只坐一个人。和朋友玩请另开一桌。"
BAD_SIZE = "人数须是 {sizes}。"
NOT_IN_DECK = "这一局没有{role}，配置是：{deck}。请换一个身份，或者改人数、板子。"
ONLY_THIS_MACHINE = "现在只有这台电脑能打开。要让同一网络的手机加入，请设置 HOST=0.0.0.0 再重启，这一桌会留着。"
SO_MANY_SEATED = "已有 {count} 人入座。"
UNDER_WAY = "现在不在报名，可以先旁观，下一局再入座。"
SIGNUP = "报名中"
ENDED = "已结束"
NO_SEAT_PAGES = "这个机器人没有开放网页入座。"
NO_SEAT = "这一页没有座位了，请刷新后重新入座。"
TOO_MANY_CODES = "取码的人太多了，请过一分钟再试。"

# Sending.
EMPTY = "没有写内容。"
TOO_LONG = "一条最多 {most} 字，请删短一些再发。"
TOO_FAST = "发得太快了，请过一分钟再试。"
MUTED = "本局开了禁言，现在还不能公开说话。"
ONLY_AS_JUDGE = "只有不参赛的法官能用别人的视角看。"
ONLY_IN_PRACTICE = "只有练习桌能快进。"
NOT_OVER = "这一局结束后才有复盘。"

# The table.
SIGNING_UP = "报名 {count}/{size}"
SIGNED_UP = "已报名 {count} 人"
CALLED_OFF = "报名已取消"
MASKED = "蒙面"
ABSENT = "未签到"
TO_VOTE = "待投"
VOTED = "已投"
VOTED_FOR = "→{seats}"
PAUSED = "已暂停"
WAITS_FOR_YOU = "不限时，练习桌会等你"

# What to do now.
NOT_JOINED = "你还没有报名。"
JOINED = "你已入座（{name}），等人到齐。"
MAY_START = "你已入座（{name}），人够了，可以开始。"
RESERVE = "座位满了，你是候补（{name}）。"
JUDGE_WAITS = "你是法官，等大家入座。"
SPEAK = "轮到你发言了"
SPEAK_IN_GROUP = "轮到你了，请到群里发言"
ACT = "轮到你了：{verbs}"
YOUR_TURN = "轮到你了"
SPEAKING = "{who} 正在发言"
NIGHT = "天黑了，现在不用你行动。"
MAY_CHANGE_ORDER = "你已选好，截止前还可以改。"
CHOOSING = "等 {who} 定发言顺序"
HAS_VOTED = "你已投票。"
MAY_CHANGE = "你已投票，截止前还可以改。"
WAIT = "现在不用你行动。"
WATCHING = "你在旁观。"
OUT = "你已出局，可以接着看。"
OVER = "本局结束，身份都已亮出。"
CONFIRM = "请看上面的说明，再确认或取消。"
LOOKING = "这是 {who} 看到的。在「法官席」换回来。"

# Buttons and channels.
BUTTON_HINTS = {  # where the help of a command is about typing it
    "放弃": "这次不行动，已选的也撤回",
    "过": "",
    "投票": "",
    "发言顺序": "「顺」是座位号从小到大，「逆」相反",
    "观战": "看所有人的身份，看过就不能再上场",
    "补位": "请电脑坐满空位",
    "替补": "把一个人的座位交给电脑",
}
DONE_IN_SECRET = "这个阶段不用再等我，已选的仍然有效"
HOW_TO_SPEAK = "在下面打字，或者当面说；说完按「过」"
LABELS = {"补位": "电脑补位"}
OPEN_AGAIN = "重新报名"
SEND_IN_GROUP = "这要在 QQ 群里发：{pattern}"
EXTENSIONS = ("1分钟", "5分钟", "1小时")
COMPUTER = "电脑"
POST = "发言"
PUBLIC = "公开"
PUBLIC_HINT = "对大家说"
TEAM_HINT = "只有队友看得到"
OUT_HINT = "只有出局的人看得到"
DIRECT = "私聊"
DIRECT_HINT = "给机器人的命令"

"""The commands that are no one role's own."""

from faguan_engine.contract import Verb

KILL = Verb(
    "刀",
    "目标",
    "狼人夜里刀一人，以多数狼的选择为准，可以改",
    "/刀 3",
    aliases=("杀",),
    synonyms=("砍", "击杀", "咬", "宰", "干掉", "做掉", "弄死", "下刀", "落刀", "动刀", "杀人", "刀人"),
    declines=("空刀",),
)
CHECK = Verb(
    "验",
    "目标",
    "预言家等每夜查验一人，立刻出结果",
    "/验 3",
    aliases=("查", "查验"),
    synonyms=("摸", "验人", "查人", "查看", "检查", "看看", "看下", "看一下"),
)
MODEL = Verb(
    "榜样",
    "目标",
    "混血儿、野孩子在首夜选一人作榜样",
    "/榜样 3",
    synonyms=("混", "认", "跟", "跟随", "崇拜", "暗恋", "选榜样"),
)
CONCEDE = Verb(
    "交牌",
    "[取消]",
    "狼人在白天认输；在场的狼都交牌，好人获胜",
    "/交牌",
    declines=("不交牌", "取消交牌", "撤回交牌", "不交了"),
    by_day=True,
)

RUN = Verb(
    "上警",
    "",
    "竞选警长",
    secret=False,
    synonyms=("上", "竞选", "竞选警长", "上个警"),
    declines=("不上", "不上警", "不竞选"),
)
WITHDRAW = Verb("退水", "", "退出警长竞选", secret=False, synonyms=("退选", "退出竞选"))
VOTE = Verb("投票", "目标", "投票，截止前可以改；私聊投的票到截止才公开", "/投票 3", secret=False, aliases=("投",))
ABSTAIN = Verb("弃权", "", "这一轮不投人，截止前可以改", secret=False, aliases=("弃票", "撤票"), synonyms=("取消投票",))
BADGE = Verb(
    "警徽",
    "目标",
    "出局的警长把警徽交给一人",
    "/警徽 3",
    secret=False,
    aliases=("移交警徽", "传警徽"),
    synonyms=(
        "传",
        "飞",
        "移交",
        "交给",
        "留给",
        "当警长",
        "接警徽",
        "拿警徽",
        "警徽传",
        "警徽交",
        "警徽飞",
        "警徽移交",
        "飞警徽",
    ),
)
TEAR = Verb(
    "撕警徽",
    "",
    "出局的警长撕掉警徽",
    secret=False,
    synonyms=("撕", "撕徽", "撕掉警徽", "撕毁", "警徽不要了", "警徽不传了", "不传了", "不要警徽了", "警徽撕"),
)
DIRECTION = Verb(
    "发言顺序",
    "顺|逆",
    "警长决定发言的方向：顺（警右）是座位号从小到大，逆（警左）相反；选项允许时还有 死左、死右",
    "/发言顺序 逆",
    secret=False,
    synonyms=("发言", "先说", "先讲", "先来", "说起", "开始", "方向", "从"),
)
FORGO = Verb("放弃", "", "今夜不行动，撤回已发的指令；狼人是空刀", secret=False)
PASS = Verb("过", "", "发言或遗言说完了", secret=False)

PUBLIC_VERBS = (RUN, WITHDRAW, VOTE, ABSTAIN, BADGE, TEAR, DIRECTION, FORGO, PASS)

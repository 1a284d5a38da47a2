"""The commands of 标准狼人杀."""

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
    "预言家每夜验一人，立刻得知是好人还是狼人",
    "/验 3",
    aliases=("查", "查验"),
    synonyms=("摸", "验人", "查人", "查看", "检查", "看看", "看下", "看一下"),
)
GUARD = Verb(
    "守",
    "目标",
    "守卫夜里守一人，不能连续两夜守同一人",
    "/守 3",
    aliases=("守护",),
    synonyms=("守卫", "保护", "保", "盾", "守人"),
    declines=("空守",),
)
HEAL = Verb(
    "救",
    "",
    "女巫在深夜用解药救被刀的人，全局一次",
    "/救",
    synonyms=("救人", "救活", "捞", "解药", "开药", "开解药"),
    declines=("不用药",),
)
POISON = Verb(
    "毒",
    "目标",
    "女巫在深夜毒一人，全局一次",
    "/毒 3",
    synonyms=("毒人", "毒药", "下毒", "撒毒", "开毒"),
    declines=("不用药",),
)
CHARM = Verb("魅惑", "目标", "狼美人夜里魅惑一名好人，自己出局时他随之出局", "/魅惑 3", synonyms=("魅", "连", "睡"))
SHOOT = Verb(
    "开枪",
    "目标",
    "猎人、狼王出局后，在遗言时间带走一人",
    "/开枪 3",
    aliases=("带走",),
    synonyms=("带", "带人", "崩", "枪", "打", "毙"),
    declines=("压枪",),
    by_day=True,
)
EXPLODE = Verb(
    "自爆",
    "[目标]",
    "狼人在发言时自爆出局，结束白天；白狼王可以带走一人",
    "/自爆",
    synonyms=tuple(f"自爆{pause}{take}" for pause in ("", " ", "，") for take in ("带", "带走")),
    by_day=True,
)
DUEL = Verb(
    "决斗", "目标", "骑士在白天发言时与一人决斗，全局一次", "/决斗 3", synonyms=("戳", "撞", "单挑"), by_day=True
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
    synonyms=("传", "警徽传", "警徽交", "警徽飞", "警徽移交", "飞警徽"),
)
TEAR = Verb("撕警徽", "", "出局的警长撕掉警徽", secret=False, synonyms=("撕", "撕徽", "撕掉警徽", "撕了警徽", "警徽撕"))
DIRECTION = Verb("发言顺序", "顺|逆", "警长决定发言的方向：顺是座位号从小到大", "/发言顺序 逆", secret=False)
FORGO = Verb("放弃", "", "今夜不行动，撤回已发的指令；狼人是空刀", secret=False)
PASS = Verb("过", "", "发言或遗言说完了", secret=False)

VERBS = (
    *(KILL, CHECK, GUARD, HEAL, POISON, CHARM, SHOOT, EXPLODE, DUEL),
    *(RUN, WITHDRAW, VOTE, ABSTAIN, BADGE, TEAR, DIRECTION, FORGO, PASS),
)

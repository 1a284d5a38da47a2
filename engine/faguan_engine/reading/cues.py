"""Patterns for what is said to the bot itself: a question, or a request for a game. Spaces part the alternatives."""

import re

from faguan_engine.reading.meaning import Topic


def _any(alternatives: str) -> re.Pattern[str]:
    return re.compile("|".join(alternatives.split()))


# A request for a game. Its name, where it has one, has been replaced by A_GAME.
A_GAME, A_REQUEST = "\ue010", "\ue011"
SIZE = "{count}人"
OPENS_A_GAME = _any("""
    [来开整搞玩打组起约凑](?:一?[把局盘桌场]|一?个[局房桌]|一?个?新的?一?[局把])
    (?:创建|新建|发起|建|开)一?个?(?:房间?|游戏|对局) 开始游戏 游戏开始 玩游戏 开黑 开局
""")
STARTS_SOMETHING = _any(
    "[来开整搞玩打组起约凑](?:一?个|一?下|始)? 启动 走起 安排 发起 创建 gogo start 板子 版本 模式 局"
)

# A question that has no question word, and one that is for the bot whoever else may read it.
ASKS_TO_KNOW = _any("""
    告诉我 [发说报列看查讲问][一个]?下 [发说报列讲]一遍 再[发说报] 忘[了记] 不记得 不知道 没看[到清见] 没听 介绍 解释
    讲讲 提醒 科普 ^规则
""")
FOR_THE_BOT = _any("法官 上帝 机器人 请问 意思 ^规则[^你们大]")
WHAT_IF = _any(r"会\w*(?:吗|么|是吧|对吧|怎么?样|如何) 会不会 能不能 可不可以 (?:能|可以|允许|算)\w+[吗么不]")
ASKS_WHO = _any("谁 几号 哪个 哪位")  # no rule says that

# The first that is found gives the topic. A question about the rules also has to have one of their terms in it.
TOPICS = (
    (
        Topic.RULE,
        _any("(?:什么|啥)(?:意思|技能|作用|用|效果|区别) 什么叫 啥叫 何为 指的是 解释 科普 [算是][几多]少?票"),
    ),
    (
        Topic.BALLOTS,
        _any("""
            票型 票数 (?<!没)投[了的给]?[是给]?(?:谁|几号|哪) 谁投[了的给]? 投票(?:结果|情况|记录) [几多]少?票 得票 上票
            票最多
        """),
    ),
    (Topic.AWAITED, _any("[没未]有?(?:投|上票|交票) 还?[差等缺]着?(?:谁|哪|几|多少) 人[够齐]了?[吗没] 够不够")),
    (
        Topic.TIME,
        _any("""
            多久 多长时间 多少[秒分时] 几[秒分点] 什么时候 啥时候 倒计时 截止 剩余时间 时间还 还[有剩]时间 几[天晚夜轮]
            [么啥个](?:阶段|环节) 白天还是 天[亮黑]了?[吗没] 到哪一?步 进度
        """),
    ),
    (
        Topic.SPEAKER,
        _any("""
            [轮该到换]到?(?:谁|哪|几号|我了|我[说发讲]) (?:谁|哪个人?|哪位|几号)在?(?:先|第一个|接着)?(?:发言|说|讲|麦)
            下一[个位] 发言顺序 [前后]面(?:还有|是)[谁几] 我第几个
        """),
    ),
    (
        Topic.TITLE,
        _any(r"""
            (?:警长|村长|警徽)(?:现在|到底|最后|选出来|选的)?(?:是|在|给了?|归|传给了?|飞给了?)?(?:谁|几号|哪)
            (?:谁|几号|哪个|哪位)\w{0,4}(?:警长|村长|警徽|当选|上警|竞选|退水) 有没有警长 有警长[吗没] 警长(?:选|出来)
            候选人 警上(?:都?有|是) 上警的
        """),
    ),
    (
        Topic.CHECKS,
        _any(r"""
            [查验]人?(?:[了的过]|结果|记录)+\w{0,4}(?:谁|哪|几号|什么|啥|好人|狼|是) [查验]人?的?(?:结果|记录|信息)
            [查验]出
        """),
    ),
    (
        Topic.NOTES,
        _any(r"""
            队友 同伴 同伙 狼队(?:都?有|是) [还另]有?外?(?:谁|哪.)个?是狼 [守毒救刀杀]人?[了的过]+\w{0,4}(?:谁|哪|几号)
            谁被[刀杀] 刀口 我\w{0,4}药 药\w{0,3}[还用剩在] 我的?情侣 我\w{0,3}(?:多少血|生命|血量)
        """),
    ),
    (
        Topic.ROLE,
        _any(r"""
            我\w{0,6}(?:身[份分]|角色|底牌|阵营|什么牌|啥牌|技能) ^身[份分]
            我是(?:不是)?[^\W\d]{2,4}(?:对吧|吗|么|吧|\?) 我\w{0,3}(?:赢|获胜|胜利)
            我(?:这[把局])?是(?:什么|啥|谁|个啥|好人|狼|神|民|哪[边一个])
        """),
    ),
    (
        Topic.OUT,
        _any(r"""
            (?:谁|哪些?个?人?|几号|几个人?)\w{0,3}(?:死|出局|出去|淘汰|倒|走了|没了|挂|被[刀杀放票投])
            (?:死|出局|淘汰|倒|放逐|走|挂|出)[了的掉]+\w{0,3}[谁哪几] 死人 死讯 平安夜 死亡 出局名单
        """),
    ),
    (
        Topic.DECK,
        _any(r"""
            板子 配[置制] [版板]型 阵容 [么啥些]\w?(?:神|角色|身份|职业|版本|模式|局) 多少[个只]?[狼神民] 几人局
            几[个只头匹张]?(?:狼|神|民|平民|村民|杀手|警察) (?:狼|神|民|杀手|警察)人?(?:一共)?有?几
            [局把]\w{0,2}有(?:没有)?\w{2,4}[吗么] 有没有\w{2,4}$
        """),
    ),
    (Topic.SEAT, _any("几号 多少号 号码 座位 号是谁 号叫 位置 还?[活在]着?[吗么没] [死出]局?了[吗么没]")),
    (
        Topic.LIVING,
        _any(r"""
            活着 存活 在场 场上 幸存 剩下?\w?(?:谁|几|多少|哪) [几多]少?个?人 都?有(?:谁|哪些人) 名单 座位 谁报
            没死 还在
        """),
    ),
    (
        Topic.TO_DO,
        _any(r"""
            [该要能以我在]\w{0,2}(?:干[嘛啥吗什]|做[啥什点]|怎么[办做操]|咋[办整弄]) 然后呢 接下来 下一步 什么情况
            啥情况 怎么操作 需要我
        """),
    ),
    (Topic.RULE, _any(".")),
)

RULE_TERMS = "票 遗言 胜利 获胜 赢 技能 发言 出局 自救 自刀 警徽 警长 村长 竞选 狼 神 好人 药 枪 规则"
"""What the rules of any version may be asked about, besides its own roles and verbs."""

IN_THE_RULES = {"赢": "胜", "输": "胜", "死": "出局", "连着": "连续", "多重": "算", "几票": "算 票", "救自己": "自救"}
"""The words that the rules use for what people say."""

WHAT_IS = _any("(?:什么|啥)意思 什么叫 啥叫 何为 指的是")
NO_PART_OF_THE_MATTER = _any("""
    请问 法官 规则 介绍 解释 科普 讲讲 告诉我 一下 是不是 能不能 可不可以 会不会 有没有 什么叫 是什么 什么 意思 指的
    可以 到底 这个 那个 怎么玩 干嘛 干啥 技能 作用 有啥用 [啥吗呢吧啊呀嘛的了是我个叫]
""")

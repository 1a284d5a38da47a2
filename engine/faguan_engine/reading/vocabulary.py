"""The words that the reader knows in any version: the small words of a sentence, each with its sense.

Only a clause whose every word is known can be a sure order. So a word that is missing from it costs only a question.
Typing errors need no entry, since `sounds` finds them.
"""

import re
from collections.abc import Iterable
from enum import IntEnum, auto

# The commands that mean the same in every version.
VOTE, ABSTAIN, FORGO, DONE = "投票", "弃权", "放弃", "过"
OPEN_A_GAME, JOIN, CONFER = "来一局", "报名", "密谈"
BALLOTS = (VOTE, ABSTAIN, "改票", "废票")


class Sense(IntEnum):
    """What a word does in a clause."""

    # What the game supplies.
    VERB = auto()
    DECLINE = auto()  # a phrase that turns a skill down: 空刀
    SEAT = auto()
    WORD = auto()  # one of an offer's words: 逆
    NUMBER = auto()  # a count, or a number that is no seat
    UNKNOWN = auto()

    # Who.
    ME = auto()
    WE = auto()
    SELF = auto()
    HIM = auto()
    YOU = auto()
    OTHERS = auto()

    # When.
    NOW = auto()
    EARLIER = auto()  # it dates its own clause
    ELSEWHEN = auto()  # it may date the following clauses too

    # Whether it is meant.
    NOT = auto()
    DONT = auto()
    ASKS = auto()
    IF = auto()
    SAYS = auto()
    IMAGINES = auto()
    QUOTED = auto()
    OR = auto()
    VETO = auto()
    MAYBE = auto()
    URGE = auto()
    WISH = auto()
    KEEP = auto()

    # Second thoughts.
    OOPS = auto()
    CHANGE = auto()
    RATHER = auto()
    NEVER_MIND = auto()
    WAIT = auto()
    BUT = auto()

    # What joins a verb to its target.
    OBJECT = auto()
    TOWARDS = auto()
    AND = auto()
    LINK = auto()
    TRY = auto()
    OF = auto()
    IS = auto()

    # What changes nothing, or only the tone.
    FILLER = auto()
    FIRST = auto()
    THEN = auto()
    ASSENT = auto()
    COURTESY = auto()
    HAS = auto()  # 了
    SUGGESTS = auto()  # 吧
    CHEERS = auto()  # 啊
    PARTICLE = auto()

    # What parts clauses.
    PAUSE = auto()
    SPACE = auto()
    COLON = auto()


_SMALL_WORDS = {
    Sense.ME: "我 俺 本人 偶 老子 在下 我个人 我这边 我这里 我这儿",
    Sense.WE: "我们 咱们 咱 俺们 狼队 警队 警方 我们队 我们组 本队 全队",
    Sense.SELF: "我自己 自己 自个儿 自个 我本人",
    Sense.HIM: "他 她 它 ta 这个人 那个人 这人 那人 此人 这家伙 那家伙 这货 这小子 他俩 她俩 他们俩 这俩",
    Sense.YOU: "你 您",
    Sense.OTHERS: """你们 大家 大伙 大伙儿 各位 他们 她们 别人 其他人 有人 所有人 全体 全员 兄弟们 兄弟 姐妹们
        家人们 朋友们 队友们 好人们 狼人们 对面 对跳 人家 全票 @某人""",
    Sense.NOW: """今天晚上 今晚上 今晚 今夜 今天 今儿 晚上 这晚 这一晚 这夜 这一夜 本轮 这轮 这一轮 这次 这一次 这回
        这把 这一把 这局 这一局 本局 这盘 这波 这一波 这回合 现在 立刻 立即 第一晚 第一夜 第一天 首夜 首晚 第一轮 首轮
        头一晚 开局 临走前 走之前 死之前 临死前 临走""",
    Sense.EARLIER: """天天 夜夜 晚晚 回回 次次 把把 局局 年年 每天 每晚 每回 每次 每把 每局 整局 全局 总是 老是 经常
        昨天 昨晚 昨夜 前天 前晚 刚才 刚刚 刚 方才 之前 以前 已经 早就 本来 原本 习惯 总爱 一开始 起初 来着 差点 差一点
        上一轮 上轮 后悔""",
    Sense.ELSEWHEN: """明天 明晚 明早 明夜 后天 待会 待会儿 等会 等会儿 一会 一会儿 过会 过会儿 晚点 稍后 回头 以后 之后
        下次 下一次 下回 下把 下一把 下局 下一局 下轮 下一轮 下一晚 下晚 下一夜 下夜 下一盘 下盘 残局 下个晚上 第二晚
        第二天 第二夜 第三晚 第三天 到时 到时候 迟早 早晚 改天 上把 上一把 上局 上一局 上次 上一次 上回 上盘 前一盘
        前一局 前一把 有一回 有一次 最后一晚 最后一夜 视频里 过了今天 那把 那局 一般 通常 平时 从来 最后再 的时候 白天
        天亮""",
    Sense.NOT: "不 谁都不 谁也不 一个都不 不用 不想 不打算 不准备 不使用 不发动 不需要 无需",
    Sense.DONT: """不太 不怎么 不一定 未必 何必 除了 以外 之外 别 不要 不能 不许 不准 不可以 不该 不应该 不会 不敢
        不是 不了 不到 不得 不住 不动 不起 不成 没 没有 没法 还没 未 甭 勿 莫 禁止 拒绝 懒得 舍不得""",
    Sense.ASKS: """吗 么 嘛 呢 谁 啥 什么 几 哪 怎么 怎样 咋 为啥 为什么 为何 凭啥 凭什么 干嘛 干吗 如何 多少 多久
        多大 多重 多长 是否 能否 可否 难道 是吧 对吧 请问 居然 竟然""",
    Sense.IF: """换我 换成我 换作我 测试 如果 如 若 要是 假如 假设 假使 倘若 假定 差点手滑 但凡 前提 真是 若是 待到 真到
        真要 真让 要搁 哪天 哪晚 哪轮 比方 比方说 万一 的话 否则 不然 要不然 只要 只有 除非 一旦 即使 就算 哪怕 等 等到
        才 再不 看情况 比如 例如 举个例子 举例 打个比方 假装 装作 以为 早知道 实在不行 大不了""",
    Sense.SAYS: """说 讲 让 叫 喊 劝 逼 要求 告诉 听说 据说 表示 声称 号召 带节奏 怂恿 撺掇 写着 演示 教我 教过我 盼着
        在刷 在拉票 拉我票 个意思 起哄 指挥 商量 嘀咕 念叨 嚷嚷 催 支招 暗示 巴不得 口头禅 的意思 的意见 的方案 的建议
        的提议 的剧本 格式 那口气 那意思 原话 输入 发送""",
    Sense.IMAGINES: "怕 担心 害怕 猜 梦到 记得是 看到",
    Sense.OR: "或 或者 或是 要么 二选一",
    Sense.VETO: """想都别想 休想 没戏 个鬼 个屁 个头 个锤子 才不 不干 免谈 开什么玩笑 不行 不好 不太好 不太行 不合适
        不妥 不值 不划算 不可能 不至于 不同意 不赞成 不建议 不存在 没用 没意义 没必要 没道理 没门 反对 浪费 亏 危险 风险
        离谱 疯了 做梦 想得美 想多了 免了 可惜 才怪 就输 必输 就完了""",
    Sense.MAYBE: """最后 要不 不如 可能 应该 也许 或许 大概 估计 好像 似乎 觉得 感觉 认为 建议 提议 推荐 考虑 倾向
        倾向于 打算 准备 计划 会 可以 能 也行 都行 也可以 都可以 最好 有点想 比较想 马上 希望 该 值得""",
    Sense.URGE: """快 快点 赶紧 赶快 速度 速速 记得 都 全 一起来 请大家 听我的 信我 相信我 求求 求求了 统一 务必 gkd
        抓紧 麻溜""",
    Sense.WISH: "给我们 想 想要 请 帮 帮我 帮我们 帮忙 给我 替我 麻烦 麻烦你 申请 请求 求",
    Sense.KEEP: "留着 留 留下 保留 存着 捏着 省着",
    Sense.OOPS: """不对 不对不对 错了 打错 打错了 打错字 打错字了 打错号了 看错号了 记错了 重来 说错 说错了 发错 发错了
        按错 按错了 点错 点错了 写错 写错了 搞错 搞错了 弄错了 看错 看错了 输错了 选错了 投错了 投错人了 手滑 手滑了
        手抖 手抖了 口误 哦不 哦不是 啊不是 啊不对 哦不对 啊不 噢不 呸 不不 不不不 更正 更正一下 纠正 反悔 反悔了 改主意
        改主意了 改变主意 改变主意了 不算 作废""",
    Sense.CHANGE: "改 改成 改为 改到 改一下 改下 换 换成 换到 换一下 换个人 换一个 换人 转 重新 挪到 调成",
    Sense.RATHER: "还是",
    Sense.NEVER_MIND: "算了 罢了",
    Sense.WAIT: """等等 等下 等一下 稍等 且慢 慢着 再想想 再看看 再说 想想 想一下 纠结 犹豫 不确定 没想好 待定 暂定 缓缓
        存疑 取消 撤回 撤销 收回 开玩笑 开个玩笑 逗你 逗你们 骗你们 骗你 说着玩 闹着玩 瞎说 乱说 当我没说 假的 狗头 doge
        bushi 划掉""",
    Sense.BUT: "但 但是 不过 可是 然而 只是",
    Sense.OBJECT: "把 将",
    Sense.TOWARDS: "给 对 向 朝 往 冲 对着 对准 用在 用给 在",
    Sense.AND: "和 跟 与 及 还有 以及 & 跟着 跟随 听",
    Sense.LINK: """的底 一瓶 骗个解药 号码牌 被杀的人 被刀的人 喂给 名单 设为 的牌子 的具体身份 具体身份 的真实身份
        做身份 送给 一把 人够了 人齐了 人满了 记给 凑凑热闹 回来 比较稳 上路 记在 给到 定为 下去 小姐姐 小哥哥 老哥 老师
        兄弟俩 俩 骗药 骗个药 骗解药 压压惊 一口 的技能 的能力 的血量 的生命 的阵营 的好坏 的牌 安排 安排上 伺候 当 做
        发起 那张 张牌 这张牌 那张牌 把人 落在 挂在 打 放 丢 扔 着 好点 一命 一下子 一下 一哈 下 一手 手 一个 个 一波
        一发 一次 掉 死 起来 下来 上 走 住 到 出去 出局 在一起 玩家 选手 同学 这位 那位 身上 头上 的身份 的底牌 的成分
        身份 底牌 技能 目标 对象 一起 一块 一块儿 就行 就好 就可以 就完事 就是了 得了 没跑""",
    Sense.TRY: "试试 试一下 试试看 看看 看 玩玩 瞧瞧",
    Sense.OF: "的",
    Sense.IS: "是 就是 为",
    Sense.FILLER: """死也要 随便赌一手 我跟你们 跟你们 跟队友 最后还是 最后决定 翻个牌 错了别怪我 打错别怪我 错了我背锅
        错了算我的 随缘 既然如此 没啥好犹豫的 不犹豫了 老规矩 按老规矩 错了别骂我 别纠结了 别犹豫了 别想了 别吵了 拍板
        别怪我 等我一下 等等我 别等了 毫无疑问 按刚才说的 不装了 含泪 忍痛 闭眼 无脑 大胆 放心 凭感觉 凭直觉 盲猜
        赌 赌一把 赌一手 主动 自愿 临时 及时 当场 原地 那 那么 那个 这 这个 这一 这张 这瓶 也 还 再 又 要 就要 得 来 去
        用 使用 发动 选择 选 决定 确定 确认 定 必须 必 一定 肯定 当然 果断 直接 干脆 索性 只 只能 只好 盲 首 随便 随手
        随机 顺手 顺便 反手 强行 继续 依然 仍然 照样 最终 正式 坚决 坚定 坚持 毫不犹豫 暂时 暂且 姑且 勉强 老老实实 乖乖
        然后 不纠结了 不等他了 没得商量 不解释 有话要说 有话说 私下 悄悄 实际 实际上 听了一圈 听下来 听完 被说服了 推进
        游戏 按 按照 进 进入 起手 同时 并且 并 另外 所以 因此 总之 反正 综上 综上所述 于是 那就 那我就来 想了想 想了一下
        想了半天 想来想去 思来想去 想好了 决定了 不管了 不等了 说实话 说真的 保险起见 稳一点 稳妥起见 没办法 没得说
        不用想 翻牌 亮牌 用药 额 呃 唉 哎 诶 害 emm emmm 哈哈 哈哈哈 嘿嘿 嘻嘻""",
    Sense.FIRST: "先",
    Sense.THEN: "就",
    Sense.ASSENT: """就这么办 就这么定了 就酱 对的 是的 是滴 是啊 对啊 对对 对对对 没错 嗯 恩 嗯嗯 嗯呢 嗯哼 好 好的
        好滴 好吧 好嘞 好了 行 行吧 行了 成 中 ok okay yes y 没问题 没毛病 同意 收到 明白 知道了 了解 懂了 听你的
        听你们的 听大家的""",
    Sense.COURTESY: """记一下 记下 别告诉他 别告诉他们 别告诉别人 请登记 请记录 请保密 记录一下 登记一下 确认一下 法官
        法官大人 上帝 主持人 裁判 你好 您好 大家好 晚上好 哈喽 hi hello 报告 谢谢 谢谢你 谢谢大家 谢谢各位 多谢 感谢
        法官大大 加油 你们加油 大家加油 好人加油 靠你了 靠你们了 你们玩 晚安 下次一定 下把再来 下次再玩 改天再玩 不谢
        不客气 麻烦啦 谢啦 谢了 thx 辛苦 辛苦了 麻烦了 拜托 拜托了 不好意思 抱歉 对不起 对不住 sorry 再见 拜拜
        各位再见""",
    Sense.HAS: "了",
    Sense.SUGGESTS: "吧 呗 叭",
    Sense.CHEERS: "啊 呀 +1",
    Sense.PARTICLE: "啦 咯 喽 啰 哦 噢 喔 哈 哟 嘞 咧 捏 哒 滴",
    # Longer words in which a verb or a small word would otherwise be found.
    Sense.UNKNOWN: """上家 下家 说服 等太久 等了 一看 一听 其他 自家 恩怨 要紧 保命 爆炸 没啥 没什么 听我说 救命 毒瘤
        毒奶 投降 投诉 杀手 狼人杀 查杀 警徽流 票型 冲票 拉票 平票 刀口 刀法 刀型 扎心 过于 难过 上面 上来 上去 上班
        上课 上线 上号 上厕所 警上 警下 开心 开会 打字 带队 保证 说话 说的 说得 说法 特别 分别 区别 别的 告别 不错 不像
        不多 差不多 不少 不信 不懂 不清 会儿 机会 可能性 都是 全是 才是 大哥 对于 对方 相对 绝对 在场 还在 首先 一点
        一定是 十分 一样 一直 一眼 一圈 一半 一边 一切 一句 先说完 等不到 等不及 等半天 一些 唯一 第一""",
}
SMALL_WORDS = {word: sense for sense, words in _SMALL_WORDS.items() for word in words.split()}


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of these words that fits."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


PAUSES = ",.;!~、。…()「」【】[]\n"
QUOTES = '"“”‘’『』《》'
DOUBTING = "?❓❔🤔🤨🧐🤷❌❎✖🚫⛔🛑🙅👎🐶"  # any other emoji only adorns a line

BEFORE_NUMBER = ("玩家", "#")
SEAT_UNITS = ("号位玩家", "号玩家", "号位", "号牌", "号")
MEASURES = ("个", "人", "位", "名", "票", "下", "次", "局", "轮", "天", "晚", "条", "张", "句", "只", "台")
CLOCK_UNITS = ("点", "分钟", "分", "秒", "小时")
UP_TO = ("到", "至", "满", "齐")
TOTAL = "到{count}人"  # how /补位 is told the size of the table
ME, PAST, OF, TARGET = "我", "了", "的", "目标"
ANNOUNCED = ("报名", "签到", "上警", "竞选")  # with 了 these may only say that it is time
TOGETHER = ("一起", "一块")  # before a verb it calls on the others
MATES = ("兄弟们", "兄弟", "队友们", "各位", "家人们")  # 兄弟们刀9 may only call for their attention
ADVISING = ("建议", "提议", "推荐", "希望")
CHANGING = "改"
OOPS_IF_ALONE = ("不", "错")  # 守8 不 守4
AND_THEN_SEE = "再说"  # alone it puts a thing off, but 验了再说 does it first
ONE = ("一个", "个")  # mostly these only soften a verb, as in 上个警
PLEASE = "帮我"  # 能帮我验2号吗 asks for it
ONLY_THEN = "再"  # 被点到了我再爆
FROM = "从"
UNDOING = ("取消", "撤回", "撤销", "收回")
OUGHT = ("必须", "必", "一定", "肯定", "要", "就要", "得", "来", "去", "只能")  # without 我 it may be anyone who ought
SUGGESTING = "吧呗"
SHOULD_BE = "应该"  # 手滑了，应该是5
FOR_ME = ("帮我", "替我", "给我报", "给我留")  # 给我退水 is a demand
USING_A_SKILL = ("发动技能", "使用技能", "用技能", "放技能", "技能给", "技能对", "技能用在")
TOMORROW = "明天"
INTENDING = ("要", "想", "今晚", "今天晚上", "今夜", "选择")  # 要刀的是6号 is no report
AFTER_A_MENTION_OF_IT = "的了吧啊呀呢吗过是"  # 报名的人好少 signs nobody up under the name 的人好少
BALLOT_BY_NUMBER = r"我?投票?给? ?(\d{1,2})号?"
TRIMMINGS = (Sense.COURTESY, Sense.HAS, Sense.SUGGESTS, Sense.CHEERS, Sense.PARTICLE)
TO_THE_JUDGE = ("法官", "上帝", "主持", "裁判", "你好", "您好", "谢", "多谢", "感谢", "麻烦", "请", "记")
ONESELF = "自"  # 自守
NEGATION, NEGATIONS, NOT_SO = "不", "不没", "不是"
ASKING_IF_LAST = ("不", "没", "没有")  # 刀7行不
ASSENTS_IF_ALONE = ("对", "可以")
AS = ("当", "做")  # 认7号当爹
SPANS = ("天", "晚", "夜")  # 过两晚
ADVERB = r"([^\W\d])\1[地的]?|[^\W\d]{2}地"  # 悄悄, 果断地
SIGNATURE = r"(?:(?<!\w)|(?<=法官)|(?<=今晚))本?(?:{role})(?:这边)?"  # 本女巫, 警察这边
TAKING, BOTH, HAVING_TO = "拿", "俩", "我得"
LETTING = "让"  # 让2号先说
A_VOTE = "票"
SOME_PEOPLE = "人狼神民家巫卫长师的份"  # an unknown word that ends so may be whoever is to act: 好人投1
TITLES = SOME_PEOPLE + "友水公"  # or, before a seat, what its player is called: 队友3号, 金水5号
FORBIDDING = ("别", "不要", "不许", "不准")
ONCE = "一"  # 验一验, 给7号一针
ONE_VOTE, ONE_NIGHT = "一票", "一晚"
INFIXES = ("个", "一个", "了", "下", "一下")  # 上个警, 报一下名
PICKING = "选"  # 我选：… opens a rulebook's own ballot line, which is the version's to judge
BEFORE_A_PAST = (
    "听说讲看见验查投想做去玩有没不能可错通路经放跳提聊试用救毒守刀杀出上来打保好超太点着"  # 听过 passes no floor
)
YES = ("对", "是", "确认", "确定", "要", "可以", "就是", "就这样", "就是他", "对头", "正确", "👌", "👍", "✅", "dui")
NO = ("不", "不是", "不对", "不要", "不用", "否", "没有", "算了", "取消", "no", "n")
BORROWED = ("help", "菜单", "加入")  # other plugins are likely to have commands of these names

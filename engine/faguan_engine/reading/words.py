"""The small words around a verb and its target, as people type them.

A line is an order only if these account for all of it. So whatever asks, denies, supposes or reports
(吗, 别, 如果, 他说) needs no entry: being left out is what keeps such a line from being an order.
"""

from faguan_engine.contract import texts


def _words(text: str) -> tuple[str, ...]:
    return tuple(sorted(text.split(), key=len, reverse=True))


# The commands that mean the same in every version, and what else people call them.
VOTE, ABSTAIN, FORGO, DONE = "投票", "弃权", texts.FORGO, texts.DONE
BALLOTS = (VOTE, ABSTAIN, "改票", "废票")
COMMON_SYNONYMS = {
    VOTE: _words("投 票 上票"),
    ABSTAIN: _words("弃票 弃权票 放弃投票 压手"),
    FORGO: _words("不行动 不用技能 不使用技能 不发动技能 放弃行动 放弃技能 都不用 什么都不做 啥也不干"),
    DONE: _words("过过过 过麦 跳过 pass 说完了 讲完了 发言完毕 发言结束 结束发言 完毕"),
}
# In the group there is nothing else to choose. 出4 is more often advice than a ballot.
PICKING = _words("选择 选")
OUSTING = "出"

# Before the verb.
SUBJECTS = _words("我 俺 本人")
ALL_OF_US = _words("我们 咱们 咱")
OPENERS = _words("法官 好的 好吧 好 行吧 行 嗯 恩 额 呃 哦 唉 ok 那么 那")
ASSENTS = _words("听你们的 听你的 没问题 知道了 明白 同意 可以 收到 对")  # only before a pause: 可以验2 asks for leave
CHANGES = _words("改成 改为 改 换成 换")
SETTINGS = _words("就 还是 算了 也 今天晚上 今晚 今夜 今天 晚上 这晚 本轮 这轮 这一轮 这次 这把 现在 直接 然后 同时")
INSTEAD = _words("还是 算了")
RESOLVES = _words("要 选择 选 决定 确定 确认 先 再 来 去 只 必须 首 盲 果断 当然 决定了 继续 最终 这一 这 的 并且 并")
WISHES = _words("想要 想 请 帮我 给我 麻烦")
SO_BE_IT = "就"  # 就3了
CHOOSING = _words("选择 选 要")  # of the resolves, those that may stand before a target alone
USING = _words("使用 发动 用药 用 把")
NEGATIONS = _words("不打算 不使用 不发动 不用 不想 不")
FORBIDDING = _words("不要 别")
ONESELF = "自"  # 自救
ONCE = "一"  # 验一验, 给3号一票

# Between the verb and its target.
LINKS = _words("一下子 一下 一哈 下 一手 一个 个 一票给 一票 给 向 掉 死 出 技能 目标 用在")
PAST = "了"
DISPOSING = _words("把 将")  # 把3刀了
TOWARDS = _words("给 对 向 朝")  # 给3号扎针
GIVE = "给"

# The target.
BEFORE_NUMBER = _words("玩家 第 #")
AFTER_NUMBER = _words("号位玩家 号玩家 号位 号牌 号")
AFTER_NAME = _words("玩家")
SELF = _words("我自己 自己")
ME = "我"
PRONOUNS = _words("这个人 他 她 它 ta")
JOINTS = _words("还有 和 跟 与 及 &")

# At the end.
RESULTS = _words("在一起 起来 下来 一下 下 一手 一票 掉 死 的身份 的底牌 身份 试试 看看")
PARTICLES = _words("就可以了 就可以 就行 就好 好了 算了 得了 吧 啊 呀 啦 了 咯 喽 啰 呗 哦 噢 喔 哈")
SUGGESTING = _words("好了 吧 呗")
SETTLING = _words("一下 下 起来 在一起 了吧 了算了 掉吧 掉算了")  # 3号刀了吧 asks for it, but 3号毒死了 reports it
CHEERING = _words("啊 呀 +1")  # 投4啊 spurs the others on
COURTESIES = _words("谢谢法官 谢谢 多谢 法官 辛苦了 辛苦 +1")
DOUBTING = "❓❔🤔🤨🧐🤷❌❎✖🚫⛔🛑🙅👎🐶"  # any other emoji there only adorns the line

QUOTING = "说:"  # what follows are someone else's words, and so is their 过

# Around a command that takes nothing, such as 报名.
VOLUNTEERING = _words("也 要 想 来 先 就")
POLITE = _words("一下 吧 呗")
EACH = "个"  # 加两个电脑
BORROWED = _words("help 菜单 加入")  # other plugins are likely to have commands of these names
